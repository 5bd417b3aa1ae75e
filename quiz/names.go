package quiz

import (
	"slices"
	"strings"
	"unicode"
)

const maxNameWords, maxNamesPerKind = 8, 12

// filterNames returns those of names that occur in text with the same spelling, and are not all in lower case.
func filterNames(names []string, text string) (found []string) {
	for _, name := range names {
		name = cleanText(name, maxNameWords)
		isLowerCase := strings.ContainsFunc(name, unicode.IsLower) && !strings.ContainsFunc(name, unicode.IsUpper)
		if name != "" && !isLowerCase && strings.Contains(text, name) && containsPhrase(text, name) {
			found = append(found, name)
		}
	}
	return found
}

// collectNames merges the names of all sections. People excludes the guests and the other speakers.
func (w *writer) collectNames() (guests []string, mentions Mentions) {
	for _, s := range w.outline.Sections {
		guests = append(guests, s.Guests...)
		mentions.People = append(mentions.People, s.Mentions.People...)
		mentions.Books = append(mentions.Books, s.Mentions.Books...)
		mentions.Tools = append(mentions.Tools, s.Mentions.Tools...)
	}
	speakers := slices.Clone(guests)
	for _, p := range w.sentences {
		if !slices.Contains(speakers, p.Speaker) {
			speakers = append(speakers, p.Speaker)
		}
	}
	people := mergeNames(mentions.People, speakers)
	books := mergeNames(mentions.Books, slices.Concat(speakers, people))
	return mergeNames(guests, nil), Mentions{people, books, mergeNames(mentions.Tools, slices.Concat(speakers, people, books))}
}

// mergeNames returns names without duplicates, and without those that are part
// of a longer one or of one in excluded.
func mergeNames(names, excluded []string) []string {
	merged := []string{}
	for _, name := range names {
		containsName := func(other string) bool { return containsPhrase(other, name) }
		hasLongerForm := slices.ContainsFunc(names, func(other string) bool { return countWords(other) > countWords(name) && containsName(other) })
		if len(merged) < maxNamesPerKind && !hasLongerForm && !slices.ContainsFunc(merged, containsName) && !slices.ContainsFunc(excluded, containsName) {
			merged = append(merged, name)
		}
	}
	return merged
}
