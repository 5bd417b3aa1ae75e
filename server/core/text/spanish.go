package text

import (
	"strings"

	"github.com/kljensen/snowball/spanish"
)

// spanishQuestionWords extends the stemmer's list of stop words.
const spanishQuestionWords = " cómo cuál cuáles cuándo cuánto cuánta cuántos cuántas dónde adónde quién quiénes "

// IsSpanishStopWord reports whether the lower-case word is a Spanish stop word.
func IsSpanishStopWord(word string) bool {
	return spanish.IsStopWord(word) || strings.Contains(spanishQuestionWords, " "+word+" ")
}

// ScoreSpanish is positive if sentence looks Spanish, and negative if it looks English.
// It compares counts of stop words, because statistical detection fails on one sentence.
func ScoreSpanish(sentence string) int {
	score := strings.Count(sentence, "¿")
	for _, word := range SplitLowerWords(sentence) {
		if IsSpanishStopWord(word) {
			score++
		}
		if IsStopWord(word) {
			score--
		}
	}
	return score
}
