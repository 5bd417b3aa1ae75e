package listening

import (
	"cmp"
	"context"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
)

// MarkChange holds the new title of a mark.
type MarkChange struct {
	Title string `json:"title"`
}

// GetMarkTitle returns the title that a mark is shown with.
func (s *Service) GetMarkTitle(ctx context.Context, id string) (string, error) {
	marks, err := s.listMarks(ctx, `id = ?`, id)
	if len(marks) == 0 {
		return "", cmp.Or(err, apperr.NotFound("listening.mark_not_found", "mark_id", id))
	}
	return marks[0].Title, err
}

// UpdateMark applies change to a mark.
func (s *Service) UpdateMark(ctx context.Context, id string, change MarkChange) error {
	title, err := episode.NormalizeTitle(change.Title)
	if err != nil {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		m, found, err := db.QueryOptional[markRow](ctx, tx, `UPDATE listen_marks SET title = ? WHERE id = ? AND NOT removed RETURNING `+markColumns, title, id)
		if !found {
			return cmp.Or(err, apperr.NotFound("listening.mark_not_found", "mark_id", id))
		}
		return s.publishChanged(ctx, tx, m.EpisodeID, m.At.Time)
	})
}

// deriveMarkTitle returns the title of a mark at seconds that the owner has not renamed.
func deriveMarkTitle(marked episode.Detail, seconds float64, passage string) string {
	// A mark follows the words that prompted it, which may have ended a chapter.
	const reactionSeconds, maxRunes = 10, 48
	for _, chapter := range slices.Backward(marked.Chapters) {
		if chapter.StartSeconds <= max(0, seconds-reactionSeconds) {
			return chapter.Title
		}
	}
	return text.Truncate(passage, maxRunes)
}
