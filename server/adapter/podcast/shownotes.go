package podcast

import (
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Paragraph is one line or block of show notes. It holds no markup, so it is safe to display.
type Paragraph struct {
	Spans      []Span `json:"spans"`
	IsListItem bool   `json:"list_item,omitempty"`
}

// Span is plain text, a link or a timestamp.
type Span struct {
	Text string `json:"text"`
	// URL has the scheme http or https.
	URL          string   `json:"url,omitempty"`
	StartSeconds *float64 `json:"start_s,omitempty"`
}

// ParseDescription converts HTML or plain text to paragraphs without timestamps.
func ParseDescription(description string) []Paragraph { return ParseShowNotes(description, 0) }

// ParseShowNotes is ParseDescription, but detects the timestamps that are less than durationSeconds.
func ParseShowNotes(description string, durationSeconds float64) []Paragraph {
	paragraphs := append([]Paragraph{}, splitParagraphs(description)...)
	for i, paragraph := range paragraphs {
		paragraphs[i].Spans = nil
		for _, span := range paragraph.Spans {
			paragraphs[i].Spans = append(paragraphs[i].Spans, splitSpan(span, durationSeconds)...)
		}
	}
	return paragraphs
}

// ExtractText returns HTML or plain text as plain text, with one line per paragraph.
func ExtractText(description string) string {
	var builder strings.Builder
	for _, paragraph := range splitParagraphs(description) {
		for _, span := range paragraph.Spans {
			builder.WriteString(span.Text)
		}
		builder.WriteByte('\n')
	}
	return strings.TrimSpace(builder.String())
}

// splitParagraphs keeps only the text and the links of description. A line feed ends a
// paragraph unless it is inside a block element.
func splitParagraphs(description string) []Paragraph {
	var builder paragraphBuilder
	var linkURL string
	var blockDepth, hiddenDepth int
	tokenizer := html.NewTokenizer(strings.NewReader(description))
	for tokenizer.Next() != html.ErrorToken {
		token := tokenizer.Token()
		depthChange := depthChanges[token.Type]
		switch token.DataAtom {
		case atom.Script, atom.Style, atom.Iframe, atom.Noscript, atom.Noembed, atom.Template, atom.Textarea, atom.Title, atom.Svg, atom.Object:
			hiddenDepth = max(0, hiddenDepth+depthChange)
		case atom.P, atom.Div, atom.Li, atom.Tr, atom.Blockquote, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
			blockDepth = max(0, blockDepth+depthChange)
			builder.endParagraph()
			if token.DataAtom == atom.Li {
				builder.current.IsListItem = depthChange > 0
			}
		case atom.Br, atom.Hr:
			builder.endParagraph()
		case atom.Td, atom.Th:
			builder.addText(" ", "")
		case atom.A:
			linkURL = findLinkURL(token)
		}
		if token.Type != html.TextToken || hiddenDepth > 0 {
			continue
		}
		for line := range strings.Lines(token.Data) {
			if builder.addText(line, linkURL); blockDepth == 0 && strings.HasSuffix(line, "\n") {
				builder.endParagraph()
			}
		}
	}
	builder.endParagraph()
	return builder.paragraphs
}

var depthChanges = map[html.TokenType]int{html.StartTagToken: 1, html.EndTagToken: -1}

// findLinkURL returns the href of token if it is an absolute HTTP URL, and otherwise "".
func findLinkURL(token html.Token) string {
	for _, attribute := range token.Attr {
		if u, err := url.Parse(strings.TrimSpace(attribute.Val)); attribute.Key == "href" && err == nil && isHTTPURL(u) {
			return u.String()
		}
	}
	return ""
}

// paragraphBuilder collapses white space as a browser does, and omits empty paragraphs.
type paragraphBuilder struct {
	paragraphs      []Paragraph
	current         Paragraph
	hasPendingSpace bool
}

func (b *paragraphBuilder) addText(text, linkURL string) {
	collapsed := strings.Join(strings.Fields(text), " ")
	hasLeadingSpace := b.hasPendingSpace || collapsed == "" || text[0] != collapsed[0]
	b.hasPendingSpace = collapsed == "" || text[len(text)-1] != collapsed[len(collapsed)-1]
	if collapsed == "" {
		return
	}
	if hasLeadingSpace && len(b.current.Spans) > 0 {
		b.appendSpan(Span{Text: " "})
	}
	b.appendSpan(Span{Text: collapsed, URL: linkURL})
}

func (b *paragraphBuilder) appendSpan(span Span) {
	if last := len(b.current.Spans) - 1; last >= 0 && b.current.Spans[last].URL == span.URL {
		b.current.Spans[last].Text += span.Text
	} else {
		b.current.Spans = append(b.current.Spans, span)
	}
}

func (b *paragraphBuilder) endParagraph() {
	if len(b.current.Spans) > 0 {
		b.paragraphs, b.current = append(b.paragraphs, b.current), Paragraph{}
	}
}

// spanPattern captures a URL, or matches a timestamp. It includes "am" or "pm", so that a time of day does not parse.
var spanPattern = regexp.MustCompile(`(https?://[^\s<>"]*[^\s<>".,;:!?)\]])|\b(?:\d{1,2}:[0-5]\d|\d{1,3}):[0-5]\d(?i: ?[ap]\.?m)?\b`)

// splitSpan separates the bare URLs and the timestamps in span from the text around them.
func splitSpan(span Span, durationSeconds float64) []Span {
	var spans []Span
	start := 0
	for _, indexes := range spanPattern.FindAllStringSubmatchIndex(span.Text, -1) {
		match := Span{Text: span.Text[indexes[0]:indexes[1]]}
		seconds, isTimestamp := parseTimestamp(match.Text)
		switch isURL := indexes[2] >= 0; {
		case isURL && span.URL == "":
			match.URL = match.Text
		case !isURL && isTimestamp && seconds < durationSeconds:
			match.StartSeconds = &seconds
		default:
			continue
		}
		if start < indexes[0] {
			spans = append(spans, Span{Text: span.Text[start:indexes[0]], URL: span.URL})
		}
		spans, start = append(spans, match), indexes[1]
	}
	if start < len(span.Text) {
		spans = append(spans, Span{Text: span.Text[start:], URL: span.URL})
	}
	return spans
}
