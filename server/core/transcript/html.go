package transcript

import (
	"fmt"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/parselimit"
)

// minPageWords distinguishes a transcript without speakers or times from an error page.
const minPageWords = 200

// parseHTML parses the cite, time and p elements of Podcasting 2.0, and plain pages of paragraphs.
func parseHTML(text string) (Transcript, error) {
	if parselimit.CheckHTML(strings.NewReader(text)) != nil {
		return Transcript{}, newTooLongError()
	}
	page, err := html.Parse(strings.NewReader(text))
	if err != nil {
		return Transcript{}, apperr.Invalid("transcript.malformed_html", "cause", err)
	}
	var prose strings.Builder
	writeProse(&prose, page)
	t, err := parseProse(prose.String())
	if err != nil {
		return Transcript{}, err
	}
	if !t.Timed && countWords(t.Segments) < minPageWords && !strings.Contains(text, "<cite") {
		return Transcript{}, apperr.Invalid("transcript.html_without_transcript")
	}
	return t, nil
}

// writeProse writes node to w in the Markdown that parseProse accepts.
func writeProse(w *strings.Builder, node *html.Node) {
	if node.Type == html.TextNode {
		w.WriteString(strings.ReplaceAll(node.Data, "\n", " "))
		return
	}
	switch node.DataAtom {
	case atom.Head, atom.Script, atom.Style, atom.Noscript, atom.Nav, atom.Header, atom.Footer, atom.Aside, atom.Form, atom.H1:
		return
	case atom.Cite:
		fmt.Fprintf(w, "\n**%s:**\n", strings.TrimSuffix(extractText(node), ":"))
		return
	case atom.Time:
		fmt.Fprintf(w, "\n%s\n", extractText(node))
		return
	case atom.P, atom.Div, atom.Br, atom.Li, atom.Tr, atom.H2, atom.H3:
		w.WriteByte('\n')
		defer w.WriteByte('\n')
	}
	for child := range node.ChildNodes() {
		writeProse(w, child)
	}
}

func extractText(node *html.Node) string {
	var text strings.Builder
	for child := range node.Descendants() {
		if child.Type == html.TextNode {
			text.WriteString(child.Data)
		}
	}
	return collapseWhitespace(text.String())
}
