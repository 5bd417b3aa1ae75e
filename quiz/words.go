package quiz

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/transcript"
)

// wordSet is a set of words. Its text form is space-separated.
type wordSet map[string]bool

func (s *wordSet) UnmarshalText(text []byte) error {
	*s = newWordSet(strings.Fields(string(text)))
	return nil
}

func newWordSet(words []string) wordSet {
	set := make(wordSet, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

func (s wordSet) subtract(other wordSet) wordSet {
	difference := wordSet{}
	for word := range s {
		if !other[word] {
			difference[word] = true
		}
	}
	return difference
}

func (s wordSet) countShared(other wordSet) int { return len(s) - len(s.subtract(other)) }

// computeCoverage returns the fraction of s that is in other, or 0 if s is empty.
func (s wordSet) computeCoverage(other wordSet) float64 {
	return float64(s.countShared(other)) / float64(max(1, len(s)))
}

// phraseSet indexes phrases by their first word. Its text form is comma-separated.
type phraseSet map[string][][]string

func (p *phraseSet) UnmarshalText(text []byte) error {
	*p = phraseSet{}
	for phrase := range strings.SplitSeq(string(text), ",") {
		words := splitKeys(phrase)
		(*p)[words[0]] = append((*p)[words[0]], words)
	}
	return nil
}

// matchPrefix returns the word count of the first phrase that is a prefix of words, or 0.
func (p phraseSet) matchPrefix(words []string) int {
	if len(words) > 0 {
		for _, phrase := range p[words[0]] {
			if len(phrase) <= len(words) && slices.Equal(words[:len(phrase)], phrase) {
				return len(phrase)
			}
		}
	}
	return 0
}

func (p phraseSet) countMatches(words []string) int {
	count := 0
	for i := range words {
		if p.matchPrefix(words[i:]) > 0 {
			count++
		}
	}
	return count
}

func (p phraseSet) occursIn(words []string) bool { return p.countMatches(words) > 0 }

// splitKeys returns the normalized words of text.
func splitKeys(text string) []string {
	words := transcript.SplitWords(text)
	keys := make([]string, len(words))
	for i, word := range words {
		keys[i] = word.Key
	}
	return keys
}

// normalize returns the normalized words of text, joined by spaces.
func normalize(text string) string { return strings.Join(splitKeys(text), " ") }

// containsPhrase reports whether the words of phrase occur consecutively in text.
func containsPhrase(text, phrase string) bool {
	return strings.Contains(" "+normalize(text)+" ", " "+normalize(phrase)+" ")
}

// countWords counts two characters of an unspaced script as one word.
func countWords(text string) int {
	words := splitKeys(text)
	if strings.ContainsFunc(text, transcript.IsUnspacedScript) {
		return len(words) / 2
	}
	return len(words)
}

func countRunes(text string) int { return utf8.RuneCountInString(text) }

func isCapitalized(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

func capitalize(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// scoreIf returns score if condition is true, and 0 otherwise.
func scoreIf(condition bool, score float64) float64 {
	if condition {
		return score
	}
	return 0
}
