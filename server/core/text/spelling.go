package text

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// chatAbbreviations maps the English and Spanish spellings of text messages to the words that they stand for.
var chatAbbreviations = map[string]string{
	"u": "you", "ur": "your", "pls": "please", "plz": "please", "abt": "about", "wat": "what", "wot": "what", "hw": "how", "nxt": "next",
	"tmr": "tomorrow", "tmrw": "tomorrow", "tomoz": "tomorrow", "tonite": "tonight", "2moro": "tomorrow", "2morrow": "tomorrow", "2mrw": "tomorrow",
	"2nite": "tonight", "2night": "tonight", "tdy": "today", "yday": "yesterday", "wk": "week", "wknd": "weekend",
	"q": "que", "ke": "que", "x": "por", "xq": "porque", "pq": "porque", "pa": "para", "xa": "para", "tb": "tambien", "tmb": "tambien", "xfa": "porfa", "prox": "proximo", "mnn": "manana", "mnna": "manana",
}

// ExpandAbbreviation returns the word that a chat abbreviation stands for, or else word. Both are in lower case, without accents.
func ExpandAbbreviation(word string) string { return cmp.Or(chatAbbreviations[word], word) }

// IsTypo reports whether word has the first letter of target, and differs from it by one
// inserted, deleted or replaced letter, or by two adjacent letters transposed.
func IsTypo(word, target string) bool {
	a, b := []rune(word), []rune(target)
	commonLength := 0
	for commonLength < min(len(a), len(b)) && a[commonLength] == b[commonLength] {
		commonLength++
	}
	a, b = a[commonLength:], b[commonLength:]
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return commonLength > 0 && (max(len(a), len(b)) == 1 || len(a) == 2 && slices.Equal(b, []rune{a[1], a[0]}))
}

var hesitationPattern = regexp.MustCompile(`(?:^|,?\s+)(?:(?:[Uu](?:m+|h+m?)|[Ee](?:rm|h+m?)|[Hh]m+|[Mm]mm+)(?:[,.…]*\s+|[,.…]*$))+`)

// RemoveHesitations returns transcript without sounds such as "um" and "eh", and the commas around them.
func RemoveHesitations(transcript string) string {
	return strings.TrimSpace(hesitationPattern.ReplaceAllString(transcript, " "))
}
