package intent

import (
	"strings"

	"github.com/idea-leash/leash/server/core/text"
)

// expandAbbreviations returns the lower-case words, separated by single spaces, with each chat abbreviation written out.
func expandAbbreviations(message string) string {
	words := strings.Fields(message)
	for index, word := range words {
		words[index] = text.ExpandAbbreviation(word)
	}
	return strings.Join(words, " ")
}
