// Package parselimit rejects a document that is within its byte limit but would make a parser allocate
// gigabytes: an empty element can take a hundred times its size. Each check runs before the parser, uses
// little memory, and leaves syntax errors to the parser. Its errors have the kind apperr.KindTooLarge.
package parselimit

import (
	"io"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
)

func newLimitError(messageID string, limit int) error {
	return apperr.TooLarge(messageID, "limit", i18n.Integer(limit))
}

// CheckJSON returns an error if the arrays in document have more than maxItems items in total.
func CheckJSON[Text string | []byte](document Text, maxItems int) error {
	itemCount, inString := 0, false
	for i := 0; i < len(document); i++ {
		switch c := document[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
		case c == '[' || c == '{' || c == ',': // An array item or an object member follows.
			itemCount++
		case c == ':': // The previous item was an object member.
			itemCount--
		}
		if itemCount > maxItems+1 { // The last item counted may still be an object member.
			return newLimitError("parselimit.too_many_items", maxItems)
		}
	}
	return nil
}

// Twelve hours of speech with one tag per word is about 350,000 nodes.
const maxNodes = 500_000

// CheckHTML returns an error if the parse tree of page would exceed maxNodes.
func CheckHTML(page io.Reader) error {
	// The parser clones each unclosed formatting element into every later paragraph.
	openCounts := map[atom.Atom]int{}
	nodeCount, cloneCount := 0, 0
	for tokenizer := html.NewTokenizer(page); nodeCount <= maxNodes; {
		tokenType := tokenizer.Next()
		name, hasAttributes := tokenizer.TagName()
		tag := atom.Lookup(name)
		switch {
		case tokenType == html.ErrorToken:
			return nil
		case tokenType == html.EndTagToken && openCounts[tag] > 0:
			openCounts[tag]--
			cloneCount--
		case tokenType == html.EndTagToken:
		case hasAttributes && isFormatting(tag): // The parser clones at most three without attributes.
			openCounts[tag]++
			cloneCount++
			nodeCount++
		default:
			nodeCount += 1 + cloneCount
		}
	}
	return newLimitError("parselimit.too_many_nodes", maxNodes)
}

func isFormatting(tag atom.Atom) bool {
	switch tag {
	case atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.S, atom.Small, atom.Strike, atom.Strong, atom.Tt, atom.U:
		return true
	}
	return false
}
