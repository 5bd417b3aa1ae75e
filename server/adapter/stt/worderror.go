package stt

import (
	"strings"
	"unicode"
)

// CountWordErrors returns the word-level edit distance from hypothesis to
// reference, and the number of words in reference. Case and punctuation are
// ignored, and each Chinese or Japanese character counts as a word.
func CountWordErrors(reference, hypothesis string) (errorCount, wordCount int) {
	referenceWords, hypothesisWords := splitWords(reference), splitWords(hypothesis)
	row := make([]int, len(hypothesisWords)+1)
	for j := range row {
		row[j] = j
	}
	for i := range referenceWords {
		diagonal := row[0]
		row[0] = i + 1
		for j := range hypothesisWords {
			if referenceWords[i] != hypothesisWords[j] {
				diagonal = 1 + min(diagonal, row[j], row[j+1])
			}
			row[j+1], diagonal = diagonal, row[j+1]
		}
	}
	return row[len(hypothesisWords)], len(referenceWords)
}

func splitWords(text string) []string {
	var normalized strings.Builder
	for _, r := range strings.ToLower(text) {
		switch {
		case r == '\'' || r == '’':
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			normalized.WriteString(" " + string(r) + " ")
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			normalized.WriteRune(r)
		default:
			normalized.WriteByte(' ')
		}
	}
	return strings.Fields(normalized.String())
}
