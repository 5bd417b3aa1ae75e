package transcript

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// A sentence longer than maxSentenceBytes, as in unpunctuated automatic captions,
// is split into chunks of minChunkBytes to maxChunkBytes.
const (
	maxSentenceBytes = 480
	minChunkBytes    = 70
	maxChunkBytes    = 210
)

var (
	// abbreviation matches a word whose period does not end a sentence.
	abbreviation = regexp.MustCompile(`^\(?(?:[A-HJ-Z]|(?:\pL\.)+\pL|Dr|Mrs?|Ms|Prof|St|Sra?|vs|bzw|ca|Nr|z)\.$`)
	// clauseConjunctions groups the words that begin a clause, in order of decreasing probability.
	clauseConjunctions = [][]string{
		{"but", "however", "now", "so", "aber", "also", "pero", "entonces", "mais", "donc", "alors"},
		{"and", "because", "if", "when", "which", "und", "weil", "wenn", "y", "porque", "cuando", "et", "quand"},
	}
)

// SplitSentences returns one segment per sentence. A sentence may span segments but not speakers.
func (t Transcript) SplitSentences() []Segment {
	line := t.buildTimeline()
	var sentences []Segment
	from := 0
	for i, segment := range line.segments {
		if i+1 < len(line.segments) && line.segments[i+1].Speaker == segment.Speaker {
			continue
		}
		to := line.offsets[i] + len(segment.Text)
		for _, sentence := range splitSentences(line.text[from:to]) {
			if text := strings.TrimRight(sentence, " "); text != "" {
				sentences = append(sentences, line.sliceSegment(from, from+len(text)))
			}
			from += len(sentence)
		}
		from++
	}
	return sentences
}

// splitSentences returns substrings whose concatenation is text.
func splitSentences(text string) []string {
	var sentences []string
	from, state := 0, -1
	for rest := text; rest != ""; {
		_, rest, state = uniseg.FirstSentenceInString(rest, state)
		to := len(text) - len(rest)
		if rest != "" && EndsInAbbreviation(text[from:to]) {
			continue
		}
		sentences = append(sentences, splitLongSentence(text[from:to])...)
		from = to
	}
	return sentences
}

// EndsInAbbreviation reports whether the final period of sentence belongs to an abbreviation, such as "Dr.".
func EndsInAbbreviation(sentence string) bool {
	sentence = strings.TrimRight(sentence, " ")
	return abbreviation.MatchString(sentence[strings.LastIndexByte(sentence, ' ')+1:])
}

func splitLongSentence(text string) []string {
	if len(text) <= maxSentenceBytes {
		return []string{text}
	}
	var chunks []string
	from, splitIndex, splitRank := 0, 0, len(clauseConjunctions)
	words := SplitWords(text)
	for i := 0; i < len(words); i++ {
		length := words[i].From - from
		if length < minChunkBytes {
			continue
		}
		if rank := rankConjunction(words[i].Key); rank < splitRank || splitRank == len(clauseConjunctions) {
			splitIndex, splitRank = i, rank
		}
		if length >= maxChunkBytes {
			chunks = append(chunks, text[from:words[splitIndex].From])
			from, i, splitRank = words[splitIndex].From, splitIndex, len(clauseConjunctions)
		}
	}
	return append(chunks, text[from:])
}

func rankConjunction(word string) int {
	for rank, words := range clauseConjunctions {
		if slices.Contains(words, word) {
			return rank
		}
	}
	return len(clauseConjunctions)
}
