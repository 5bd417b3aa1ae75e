package listening

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
)

const maxNoteRunes = 4096

// SharedPosition is a playback position that was shared from another player, with the owner's note.
type SharedPosition struct {
	Seconds float64 `db:"position_s"`
	Note    string
}

// HandlePositionShared stores the position both as a mark and as progress.
func (s *Service) HandlePositionShared(ctx context.Context, tx *db.Tx, shared episode.PositionShared) error {
	return errors.Join(
		tx.Execute(ctx, `INSERT INTO episode_moments (episode_id, position_s, shared_at) VALUES (?, ?, ?)
			ON CONFLICT DO UPDATE SET shared_at = excluded.shared_at`, shared.EpisodeID, shared.Seconds, db.NewTime(s.deps.Now())),
		recordExternalProgress(ctx, tx, shared.EpisodeID, float64(shared.Seconds), s.deps.Now()),
		s.deps.Episodes.RequestQuestion(ctx, tx, shared.EpisodeID, float64(shared.Seconds)),
		s.Changed.Publish(ctx, tx, Changed{EpisodeID: shared.EpisodeID}),
	)
}

// ListSharedPositions returns the shared positions of an episode in ascending order.
func (s *Service) ListSharedPositions(ctx context.Context, q db.Querier, episodeID string) ([]SharedPosition, error) {
	return db.QueryAll[SharedPosition](ctx, q, `SELECT position_s, note FROM episode_moments WHERE episode_id = ? ORDER BY position_s`, episodeID)
}

// AnnotateSharedPosition appends text, once, to the note of the shared position that subject names.
func (s *Service) AnnotateSharedPosition(ctx context.Context, subject, text string) (reply string, err error) {
	if text = strings.TrimSpace(text); text == "" || utf8.RuneCountInString(text) > maxNoteRunes {
		return "", apperr.Invalid("listening.note_length_invalid", "max_runes", maxNoteRunes)
	}
	id, seconds, _ := strings.Cut(strings.TrimPrefix(subject, episode.SharedPositionSubjectPrefix), "@")
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (string, error) {
		found, err := tx.ExecuteChanged(ctx, `UPDATE episode_moments
			SET note = iif(instr(char(10) || note, char(10) || ?1 || char(10)), note, note || ?1 || char(10))
			WHERE episode_id = ?2 AND position_s = ?3`, text, id, seconds)
		if !found {
			return "", cmp.Or(err, apperr.NotFound("listening.shared_position_not_found", "subject", subject))
		}
		return i18n.Format(ctx, "listening.note_saved"), s.Changed.Publish(ctx, tx, Changed{EpisodeID: id})
	})
}
