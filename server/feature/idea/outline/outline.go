// Package outline turns a long note into a cleaned text, separate thoughts and tasks. A
// model writes them; code copies every quote, and replaces what the note does not support.
package outline

import (
	"regexp"
	"strings"
)

// MadeByCode is Result.MadeBy when no model contributed.
const MadeByCode = "code"

const (
	minWords = 45
	// maxSentenceWords is the length at which unpunctuated speech is cut.
	maxSentenceWords = 40
	maxItemRunes     = 140
)

// Thought is one point of a note, or one task.
type Thought struct {
	Text string `json:"text"`
	// Quote is the exact words of the note that Text is based on.
	Quote string `json:"quote"`
}

// Result is the outline of a note.
type Result struct {
	// CleanedText has one paragraph for each thought.
	CleanedText     string
	Thoughts, Tasks []Thought
	MadeBy          string
}

func (r *Result) appendParagraph(paragraph string) {
	r.CleanedText = strings.TrimSpace(r.CleanedText + "\n\n" + paragraph)
}

// IsLong reports whether note is long enough to outline.
func IsLong(note string) bool { return len(strings.Fields(note)) >= minWords }

// passage is consecutive sentences of a note. Each includes the white space after it.
type passage []string

// String returns the exact words of p.
func (p passage) String() string { return strings.TrimSpace(strings.Join(p, "")) }

var (
	wordPattern        = regexp.MustCompile(`\S+\s*`)
	sentenceEndPattern = regexp.MustCompile(`[.!?…]["”)]?\s*$|\n\s*$`)
	// abbreviationPattern ends with a full stop that does not end a sentence.
	abbreviationPattern = regexp.MustCompile(`(?i)^(?:[ap]\.m|[a-z]|mrs?|ms|dra?|sra?|st|e\.g|i\.e)\. $`)
)

func splitSentences(note string) passage {
	var sentences passage
	var start, wordCount int
	for _, word := range wordPattern.FindAllStringIndex(note, -1) {
		content := note[word[0]:word[1]]
		isEnd := sentenceEndPattern.MatchString(content) && !abbreviationPattern.MatchString(content)
		if wordCount++; isEnd || wordCount == maxSentenceWords || word[1] == len(note) {
			sentences, start, wordCount = append(sentences, note[start:word[1]]), word[1], 0
		}
	}
	return sentences
}
