package podcast

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"net/url"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/idea-leash/leash/server/core/i18n"
)

// DeriveTitleFromFileName returns name without its directory and extension, and with spaces for
// underscores.
func DeriveTitleFromFileName(ctx context.Context, name string) string {
	name = path.Base(strings.ReplaceAll(name, `\`, "/"))
	name = strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "_", " ")
	return cmp.Or(normalizeTitle(strings.Trim(name, "/")), i18n.Format(ctx, "podcast.untitled_episode"))
}

// deriveTitleFromLink uses the last path segment only if it has an extension, because any other
// segment may be an access token.
func deriveTitleFromLink(ctx context.Context, link string) string {
	u, err := url.Parse(link)
	switch {
	case err != nil:
		return i18n.Format(ctx, "podcast.untitled_episode")
	case path.Ext(u.Path) == "":
		return i18n.Format(ctx, "podcast.episode_from_host", "host", u.Hostname())
	}
	return DeriveTitleFromFileName(ctx, u.Path)
}

func normalizeTitle(title string) string {
	return truncateRunes(strings.Join(strings.Fields(html.UnescapeString(title)), " "), maxTitleRunes)
}

func truncateRunes(text string, maxRunes int) string { return fmt.Sprintf("%.*s", maxRunes, text) }

// isSameTitle compares only letters and digits, because directories differ in quotes, dashes and case.
func isSameTitle(a, b string) bool {
	a = foldTitle(a)
	return a != "" && a == foldTitle(b)
}

func foldTitle(title string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(title))
}
