package publish

import (
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/wiki"
)

const clockLayout = "15:04"

// formatSection returns the non-empty blocks under a heading, or "" if there are none.
func formatSection(heading string, blocks ...string) string {
	body := wiki.JoinParagraphs(blocks...)
	if body == "" {
		return ""
	}
	return "## " + heading + "\n\n" + body
}

// formatList returns a bulleted list, or "" for no items.
func formatList(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "- " + strings.Join(items, "\n- ")
}

// formatPassage returns a block quotation, or "" for an empty passage.
func formatPassage(passage string) string {
	if passage == "" {
		return ""
	}
	return wiki.FormatQuote(passage)
}

// formatTime renders messageID with the weekday, date and clock of t, and params.
func formatTime(ctx context.Context, messageID string, t time.Time, params ...any) string {
	return i18n.FormatTime(ctx, messageID, t, append(params, "date", i18n.FormatTime(ctx, "format.date", t))...)
}
