package timeparse

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/idea-leash/leash/server/core/text"
)

const (
	// separator is the token for any punctuation mark.
	separator = ","
	// ordinalSuffix is the token that follows the number of an ordinal: "21st" and "twenty-first" are "21 th".
	ordinalSuffix = "th"
	// maxMatchTokens bounds the input of one pattern, which keeps parsing linear in the length of the text.
	maxMatchTokens = 20
)

var tokenPattern = regexp.MustCompile(`(?i)[ap]\. ?m\b\.?|(?:utc|gmt) ?[+-]\d\d?\b|\b2(?:m[or]+w?|nite|night)\b|\d+(?:[:./-]\d+)*|[\pL\pM]+(?:['’]\pL+)?|[,.;:!?\n—–@+]`)

// token is a correctly spelled word in lower case without accents, a number in digits, or separator.
type token struct {
	word       string
	start, end int // Byte offsets in the source text.
}

// sentence is a text and its tokens. Its methods take token indices.
type sentence struct {
	source string
	tokens []token
}

// span is the tokens in [start, end).
type span struct{ start, end int }

func tokenize(source string) sentence {
	source = text.RemoveHesitations(source)
	s := sentence{source: source}
	for _, offsets := range tokenPattern.FindAllStringIndex(source, -1) {
		s.appendToken(token{correctSpelling(normalizeWord(source[offsets[0]:offsets[1]])), offsets[0], offsets[1]})
	}
	return s
}

func normalizeWord(word string) string {
	if strings.Contains(clauseSeparators, word) {
		return separator
	}
	isNumber := isDigit(word)
	return strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case unicode.Is(unicode.Mn, r), !isNumber && (r == '.' || r == ' '):
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}

func isDigit(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

// appendToken appends next, converting number words to digits and ordinal suffixes to ordinalSuffix.
func (s *sentence) appendToken(next token) {
	count := len(s.tokens)
	previous := s.getWord(count - 1)
	if isDigit(previous) && s.tokens[count-1].end == next.start && slices.Contains(ordinalSuffixes, next.word) {
		next.word = ordinalSuffix
	}
	ordinal, isOrdinal := ordinalWords[next.word]
	cardinal, isCardinal := cardinalWords[next.word]
	// "Once" is eleven only after a Spanish word.
	if !isOrdinal && !isCardinal || next.word == "once" && !slices.Contains(wordsBeforeEleven, previous) {
		s.tokens = append(s.tokens, next)
		return
	}
	value := ordinal + cardinal
	tensIndex := count - 1
	if previous == "y" {
		tensIndex--
	}
	if value < 10 && tensIndex >= 0 {
		tensToken := s.tokens[tensIndex]
		if tens := cardinalWords[normalizeWord(s.source[tensToken.start:tensToken.end])]; tens >= 20 && tens%10 == 0 {
			value, next.start, s.tokens = tens+value, tensToken.start, s.tokens[:tensIndex]
		}
	}
	s.tokens = append(s.tokens, token{strconv.Itoa(value), next.start, next.end})
	if isOrdinal {
		s.tokens = append(s.tokens, token{ordinalSuffix, next.end, next.end})
	}
}

// getWord returns the word at index, or "" if index is out of range.
func (s sentence) getWord(index int) string {
	if index < 0 || index >= len(s.tokens) {
		return ""
	}
	return s.tokens[index].word
}

// joinWords returns the words of tokens, each followed by a space.
func (s sentence) joinWords(tokens span) string {
	var joined strings.Builder
	for index := tokens.start; index < min(tokens.end, len(s.tokens)); index++ {
		joined.WriteString(s.tokens[index].word)
		joined.WriteByte(' ')
	}
	return joined.String()
}

// getSource returns the source text of tokens, which must not be empty.
func (s sentence) getSource(tokens span) string {
	return s.source[s.tokens[tokens.start].start:s.tokens[tokens.end-1].end]
}

// removeSpans returns the source text without the spans, which are disjoint, and without
// the punctuation that their removal leaves at either end.
func (s sentence) removeSpans(spans ...span) string {
	const punctuation = " \n,.;:—–"
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	var pieces []string
	offset := 0
	for _, removed := range spans {
		if removed.start < removed.end {
			pieces = append(pieces, s.source[offset:max(offset, s.tokens[removed.start].start)])
			offset = s.tokens[removed.end-1].end
		}
	}
	pieces = append(pieces, s.source[offset:])
	for index, piece := range pieces {
		pieces[index] = strings.Trim(piece, punctuation+"¿?¡!")
	}
	return strings.Join(strings.Fields(strings.Join(pieces, " ")), " ")
}

// pattern is a regular expression over words, compiled on first use. It matches the longest
// sequence of whole tokens at a given index.
type pattern func() *regexp.Regexp

// newPattern expands each "{field}" in expression to a named group of fieldPatterns[field].
func newPattern(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp {
		for name, fieldPattern := range fieldPatterns {
			expression = strings.ReplaceAll(expression, "{"+string(name)+"}", "(?P<"+string(name)+">"+fieldPattern+")")
		}
		compiled := regexp.MustCompile(`^(?:` + expression + `) `)
		compiled.Longest()
		return compiled
	})
}

// capture returns the end and the fields of the match of p at start. Without a match, end is start.
func (s sentence) capture(p pattern, start int) (end int, captured fields) {
	return p.capture(s.joinWords(span{start, start + maxMatchTokens}), start)
}

func (p pattern) capture(words string, start int) (end int, captured fields) {
	match := p().FindStringSubmatch(words)
	if match == nil {
		return start, nil
	}
	captured = fields{}
	for index, name := range p().SubexpNames() {
		if name != "" && match[index] != "" {
			captured[field(name)] = match[index]
		}
	}
	return start + strings.Count(match[0], " "), captured
}

// skip returns the index after the match of p at start, or start.
func (s sentence) skip(p pattern, start int) int {
	end, _ := s.capture(p, start)
	return end
}

func (s sentence) matches(p pattern, start int) bool { return s.skip(p, start) > start }

// find returns the first index in tokens at which p matches, or -1.
func (s sentence) find(p pattern, tokens span) int {
	for index := tokens.start; index < tokens.end; index++ {
		if s.matches(p, index) {
			return index
		}
	}
	return -1
}

// clauseSeparators are the tokens that end a clause.
const clauseSeparators = ",.;:!?\n—–"
