package whisper

import (
	"regexp"
	"strings"
)

// sentenceEndPattern matches a period only after a longer word, so "Mr." and "U.S." do not end a sentence.
var sentenceEndPattern = regexp.MustCompile(`(?:(?:[\pL\pN]{4}|\P{Lu}\p{Ll}{2,3}| \p{Ll}{2})\.|[?!])["”']? |[。？！]`)

// maxSentenceBytes is about twelve seconds of English.
const maxSentenceBytes = 200

// findSentenceEnd returns the byte index after the first sentence of text, or
// after a clause if the sentence exceeds maxSentenceBytes.
func findSentenceEnd(text string) int {
	end := len(text)
	if match := sentenceEndPattern.FindStringIndex(text); match != nil {
		end = match[1]
	}
	if end <= maxSentenceBytes {
		return end
	}
	const minClauseBytes = maxSentenceBytes / 4
	for _, separator := range []string{"; ", ", ", "、", "，", " "} {
		if i := strings.LastIndex(text[minClauseBytes:min(maxSentenceBytes, end-minClauseBytes)], separator); i >= 0 {
			return minClauseBytes + i + len(separator)
		}
	}
	return end
}

// splitSentences divides text into sentences, without their timestamps.
func splitSentences(text string) (sentences []Sentence) {
	for text != "" {
		end := findSentenceEnd(text)
		sentences = append(sentences, Sentence{Text: strings.TrimSpace(text[:end])})
		text = strings.TrimSpace(text[end:])
	}
	return sentences
}
