// Package text tokenizes and stems text, builds FTS5 queries from it, and counts
// matching terms. Terms are quoted, so input cannot inject query syntax.
package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

// maxTerms bounds the cost of one query.
const maxTerms = 24

// extraStopWords extends the stemmer's list with contraction suffixes and the words that frame a question.
const extraStopWords = " d ll m re ve isn aren wasn didn doesn would could also really maybe " +
	"say says said tell told mention mentioned know please anything something many much "

var numeralPattern = regexp.MustCompile(`\d+(?:[.,]\d+)*`)

// SplitLowerWords is SplitWords in lower case.
func SplitLowerWords(text string) []string { return SplitWords(strings.ToLower(text)) }

// SplitWords returns the words of text in NFC, preserving case.
func SplitWords(text string) []string {
	return strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
}

// IsStopWord reports whether the lower-case word is an English stop word.
func IsStopWord(word string) bool {
	return english.IsStopWord(word) || strings.Contains(extraStopWords, " "+word+" ")
}

// Terms are the distinct words of a query.
type Terms []string

// ExtractKeywords returns up to maxTerms words of text that have distinct stems and are not stop words.
func ExtractKeywords(text string) Terms {
	return deduplicateByStem(slices.DeleteFunc(SplitLowerWords(text), IsStopWord))
}

// ParseQuery returns the keywords of text, or its stop words if it has no keywords.
func ParseQuery(text string) Terms {
	if terms := ExtractKeywords(text); len(terms) > 0 {
		return terms
	}
	return deduplicateByStem(SplitLowerWords(text))
}

func deduplicateByStem(words []string) Terms {
	var terms Terms
	seen := map[string]bool{}
	for _, word := range words {
		if stem := stemUnaccented(word); !seen[stem] {
			seen[stem] = true
			if terms = append(terms, word); len(terms) == maxTerms {
				break
			}
		}
	}
	return terms
}

// BuildAllQuery returns an FTS5 query that matches rows with every term.
func (t Terms) BuildAllQuery() string { return `"` + strings.Join(t, `" "`) + `"` }

// BuildPrefixQuery is BuildAllQuery with a prefix match on the last term.
func (t Terms) BuildPrefixQuery() string { return t.BuildAllQuery() + "*" }

// CountMatches returns the number of terms that occur in text, ignoring inflection and accents.
func (t Terms) CountMatches(text string) int {
	words, count := SplitLowerWords(text), 0
	for i, word := range words {
		words[i] = RemoveAccents(word)
	}
	for _, term := range t {
		stem := stemUnaccented(term)
		// Stem is slow and rewrites at most the last two letters of its result, so filter by prefix first.
		prefix := stem[:max(len(stem)-2, min(len(stem), 1))]
		if slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, prefix) && Stem(word) == stem }) {
			count++
		}
	}
	return count
}

// HasUnsupportedEntity reports whether sentence contains a name or a number that source does not.
func HasUnsupportedEntity(sentence, source string) bool {
	sourceNumerals, sourceStems := map[string]bool{}, map[string]bool{}
	for _, numeral := range numeralPattern.FindAllString(source, -1) {
		sourceNumerals[strings.ReplaceAll(numeral, ",", "")] = true
	}
	for _, numeral := range numeralPattern.FindAllString(sentence, -1) {
		if !sourceNumerals[strings.ReplaceAll(numeral, ",", "")] {
			return true
		}
	}
	for _, word := range SplitLowerWords(source) {
		sourceStems[stemUnaccented(word)] = true
	}
	return slices.ContainsFunc(SplitWords(sentence), func(word string) bool {
		lower := strings.ToLower(word)
		isEntity := word != lower && !IsStopWord(lower) || quantityWord.MatchString(lower)
		return isEntity && !sourceStems[stemUnaccented(lower)]
	})
}

// Stem returns the English Snowball (Porter2) stem of word.
func Stem(word string) string { return english.Stem(word, true) }

func stemUnaccented(word string) string { return Stem(RemoveAccents(word)) }

// RemoveAccents returns text in NFD without its combining marks.
func RemoveAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

// Truncate collapses whitespace and, if text exceeds maxRunes, cuts it at a word boundary and appends "…".
func Truncate(text string, maxRunes int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= maxRunes {
		return string(runes)
	}
	truncated := string(runes[:maxRunes])
	if spaceIndex := strings.LastIndexByte(truncated, ' '); spaceIndex > len(truncated)/2 {
		truncated = truncated[:spaceIndex]
	}
	return strings.TrimRight(truncated, ",;:.") + "…"
}
