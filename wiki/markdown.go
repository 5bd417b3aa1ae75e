package wiki

import (
	"cmp"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const linkScheme = "leash:"

var (
	// inlineLinkPattern captures the text and the destination of a markdown link.
	inlineLinkPattern = regexp.MustCompile(`\[((?:\\.|[^\\\[\]\n])*)\]\(([^()\s]*)\)`)
	// wikilinkPattern captures the page and the optional text of [[page#heading|text]].
	wikilinkPattern = regexp.MustCompile(`\[\[([^\[\]|#\n]+)(?:#[^\[\]|\n]*)?(?:\|([^\[\]\n]+))?\]\]`)
	// inlineMarkupPattern matches the inline syntax of markdown and Obsidian.
	inlineMarkupPattern = regexp.MustCompile("[\\\\`*_\\[\\]<>|~#$]|==|%%|&#?\\w+;")
	// blockMarkerPattern matches a list marker or a setext heading underline.
	blockMarkerPattern = regexp.MustCompile(`(?m)^(\d*)([-+=]|\b[.)](?:\s|$))`)
)

// FormatLink returns a link to the page id, for use in a Page.Body. It renders as
// plain text while that page does not exist.
func FormatLink(id, text string) string {
	return "[" + EscapeText(collapseWhitespace(text)) + "](" + linkScheme + url.QueryEscape(id) + ")"
}

// FormatWebLink returns a link to rawURL, or only text if rawURL is not an HTTP or HTTPS URL.
func FormatWebLink(rawURL, text string) string {
	text = EscapeText(collapseWhitespace(text))
	parsedURL, err := url.Parse(rawURL)
	if err != nil || parsedURL.Scheme != "http" && parsedURL.Scheme != "https" {
		return text
	}
	escaper := strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C")
	return "[" + text + "](" + escaper.Replace(parsedURL.String()) + ")"
}

// EscapeText escapes text so that it renders literally, never as markdown.
func EscapeText(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = collapseWhitespace(line)
	}
	text = inlineMarkupPattern.ReplaceAllStringFunc(strings.Join(lines, "\n"), func(match string) string {
		if match == "==" || match == "%%" {
			return match[:1] + `\` + match[1:]
		}
		return `\` + match
	})
	return blockMarkerPattern.ReplaceAllStringFunc(text, func(match string) string {
		marker := strings.TrimLeft(match, "0123456789")
		if marker != match && marker[0] != '.' && marker[0] != ')' {
			return match
		}
		return strings.TrimSuffix(match, marker) + `\` + marker
	})
}

// FormatQuote returns text, escaped, as a block quote.
func FormatQuote(text string) string {
	return "> " + strings.ReplaceAll(EscapeText(text), "\n", "\n> ")
}

// ConvertWikilinks rewrites Obsidian's [[wikilinks]] as markdown links.
func ConvertWikilinks(markdown string) string {
	return wikilinkPattern.ReplaceAllStringFunc(markdown, func(link string) string {
		match := wikilinkPattern.FindStringSubmatch(link)
		return "[" + cmp.Or(match[2], match[1]) + "](" + formatRelativeLink(".", strings.TrimSuffix(match[1], ".md")+".md") + ")"
	})
}

func collapseWhitespace(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}

// rewriteLinks replaces each link's destination with the result of rewrite. If rewrite
// returns false, the link becomes plain text.
func rewriteLinks(markdown string, rewrite func(destination string) (string, bool)) string {
	if !strings.Contains(markdown, "](") {
		return markdown
	}
	return inlineLinkPattern.ReplaceAllStringFunc(markdown, func(link string) string {
		separatorIndex := strings.LastIndex(link, "](")
		text := link[1:separatorIndex]
		destination, ok := rewrite(link[separatorIndex+2 : len(link)-1])
		if !ok {
			return text
		}
		return "[" + text + "](" + destination + ")"
	})
}

// parseLinkID returns the page ID in a destination written by FormatLink.
func parseLinkID(destination string) (string, bool) {
	escaped, ok := strings.CutPrefix(destination, linkScheme)
	id, err := url.QueryUnescape(escaped)
	return id, ok && err == nil
}

// listLinkTargets returns the distinct IDs that body links to.
func listLinkTargets(body string) (ids []string) {
	for _, link := range inlineLinkPattern.FindAllStringSubmatch(body, -1) {
		if id, ok := parseLinkID(link[2]); ok {
			ids = append(ids, strings.Clone(id)) // A substring would retain the whole body in memory.
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// formatRelativeLink returns the link destination from sourcePath to targetPath. It is
// relative, so that it also works if the wiki is a subdirectory of an Obsidian vault.
func formatRelativeLink(sourcePath, targetPath string) string {
	relative, _ := filepath.Rel(filepath.Dir("/"+sourcePath), "/"+targetPath) // Cannot fail: both are absolute.
	segments := strings.Split(filepath.ToSlash(relative), "/")
	for i, segment := range segments {
		segments[i] = strings.ReplaceAll(url.PathEscape(segment), ":", "%3A")
	}
	return strings.Join(segments, "/")
}

// JoinParagraphs joins the non-empty blocks with blank lines.
func JoinParagraphs(blocks ...string) string {
	var paragraphs []string
	for _, block := range blocks {
		if block = strings.TrimSpace(block); block != "" {
			paragraphs = append(paragraphs, block)
		}
	}
	return strings.Join(paragraphs, "\n\n")
}
