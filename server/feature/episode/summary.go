package episode

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/notes"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

func loadNotes(ctx context.Context, q db.Querier, id string) ([]quiz.Note, error) {
	stored, err := db.QueryOne[db.JSON[[]quiz.Note]](ctx, q, `SELECT json_group_array(json(note) ORDER BY part, id) FROM episode_notes WHERE episode_id = ?`, id)
	return stored.V, err
}

// addNotes sets the notes, the summary and the generated chapters of detail.
func (s *Service) addNotes(ctx context.Context, detail *Detail, r record) (err error) {
	if detail.Notes, err = loadNotes(ctx, s.deps.Store, r.ID); err != nil {
		return err
	}
	summary, found, err := notes.FindSummary(ctx, s.deps.Store, r.ID)
	if !found {
		return err
	}
	detail.Summary = &summary
	if r.Timed && len(detail.Chapters) == 0 {
		for _, chapter := range summary.Chapters {
			detail.Chapters = append(detail.Chapters, podcast.Chapter{Title: chapter.Title, StartSeconds: chapter.StartSeconds})
		}
	}
	return nil
}

// TitledSummary is a summary and its episode.
type TitledSummary struct {
	EpisodeID string `json:"episode_id"`
	Title     string `json:"title"`
	quiz.Summary

	isTimed bool
}

// GetSummary returns the summary of episode id, or of the newest episode if id is empty.
func (s *Service) GetSummary(ctx context.Context, id string) (TitledSummary, error) {
	if id == "" {
		newest, err := s.ListNewest(ctx, 1)
		if len(newest) == 0 {
			return TitledSummary{}, cmp.Or(err, apperr.NotFound("summary.no_episodes"))
		}
		id = newest[0].ID
	}
	r, err := loadRecord(ctx, s.deps.Store, id)
	if err != nil {
		return TitledSummary{}, err
	}
	summary, found, err := notes.FindSummary(ctx, s.deps.Store, id)
	if !found && err == nil {
		err = apperr.NotFound("summary.pending", "title", r.Title, "status", r.FormatStatus(ctx))
	}
	return TitledSummary{id, r.Title, summary, r.Timed}, err
}

// maxChatQuoteRunes keeps a summary with eight takeaways within one chat message.
const maxChatQuoteRunes = 200

// FormatText returns s as a chat message.
func (s TitledSummary) FormatText(ctx context.Context) string {
	formatPosition := func(seconds float64) string {
		if !s.isTimed {
			return ""
		}
		return " (" + prefs.FormatPosition(seconds) + ")"
	}
	takeaways := []string{i18n.Format(ctx, "summary.takeaways_heading")}
	for _, takeaway := range s.Takeaways {
		line := "• " + takeaway.Text
		if s.MadeBy != quiz.MadeByCode { // The fallback's takeaways are their quotes.
			line += "\n  “" + text.Truncate(takeaway.Quote, maxChatQuoteRunes) + "”"
		}
		takeaways = append(takeaways, line+formatPosition(takeaway.StartSeconds))
	}
	chapters := []string{i18n.Format(ctx, "summary.chapters_heading")}
	for _, chapter := range s.Chapters {
		chapters = append(chapters, "• "+chapter.Title+formatPosition(chapter.StartSeconds))
	}
	paragraphs := []string{s.Title, s.Text}
	for _, list := range [][]string{takeaways, chapters} {
		if len(list) > 1 {
			paragraphs = append(paragraphs, strings.Join(list, "\n"))
		}
	}
	paragraphs = append(paragraphs, strings.Join(FormatNames(ctx, s.Summary), "\n"), FormatNotesCredit(ctx, s.MadeBy))
	return strings.Join(slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" }), "\n\n")
}

// FormatNames returns one line for each kind of name that summary has.
func FormatNames(ctx context.Context, summary quiz.Summary) (lines []string) {
	for _, kind := range []struct {
		messageID string
		names     []string
	}{{"summary.guests", summary.Guests}, {"summary.people", summary.People}, {"summary.books", summary.Books}, {"summary.tools", summary.Tools}} {
		if len(kind.names) > 0 {
			lines = append(lines, i18n.Format(ctx, kind.messageID, "names", strings.Join(kind.names, ", ")))
		}
	}
	return lines
}

// FormatNotesCredit says who wrote a summary or a note.
func FormatNotesCredit(ctx context.Context, madeBy string) string {
	if madeBy == quiz.MadeByCode {
		return i18n.Format(ctx, "summary.by_code")
	}
	return i18n.Format(ctx, "summary.by_model", "model", madeBy)
}
