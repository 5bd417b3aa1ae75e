package listening

import (
	"context"
	"errors"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// RemoveMark deletes a mark, until RestoreMark or EraseMark. An unknown id is not an error.
func (s *Service) RemoveMark(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		m, found, err := db.QueryOptional[markRow](ctx, tx, `UPDATE listen_marks SET removed = 1, deleted_at = ?
			WHERE id = ? AND NOT removed RETURNING `+markColumns, db.NewTime(s.deps.Now()), id)
		if !found {
			return err
		}
		return s.publishChanged(ctx, tx, m.EpisodeID, m.At.Time)
	})
}

// RestoreMark undoes RemoveMark.
func (s *Service) RestoreMark(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		m, err := db.QueryOne[markRow](ctx, tx, `UPDATE listen_marks SET removed = 0, deleted_at = NULL
			WHERE id = ? AND (NOT removed OR deleted_at IS NOT NULL) RETURNING `+markColumns, id)
		if errors.Is(err, db.ErrNoRows) {
			return apperr.NotFound("trash.mark_not_found", "mark_id", id)
		} else if err != nil {
			return err
		}
		return s.publishChanged(ctx, tx, m.EpisodeID, m.At.Time)
	})
}

// ListDeletedMarks returns the deleted marks.
func (s *Service) ListDeletedMarks(ctx context.Context, q db.Querier) ([]db.DeletedRow, error) {
	marks, err := db.QueryAll[struct {
		db.DeletedRow
		Seconds float64 `db:"position_s"`
	}](ctx, q, `SELECT m.id, e.title, m.at, m.deleted_at, m.position_s FROM listen_marks m JOIN episodes e ON e.id = m.episode_id WHERE m.deleted_at IS NOT NULL`)
	rows := make([]db.DeletedRow, len(marks))
	for i, m := range marks {
		m.Title = i18n.Format(ctx, "trash.mark_title", "position", prefs.FormatPosition(m.Seconds), "episode", m.Title)
		rows[i] = m.DeletedRow
	}
	return rows, err
}

// EraseMark reduces the deleted mark id to a tombstone, which keeps a repeated upload from recreating it.
func (s *Service) EraseMark(ctx context.Context, tx *db.Tx, id string) error {
	return tx.Execute(ctx, `DELETE FROM episode_marks WHERE (episode_id, position_s) = (SELECT episode_id, position_s FROM listen_marks WHERE id = ?1);
		UPDATE listen_marks SET position_s = 0, at = 0, idea_id = '', title = '', deleted_at = NULL WHERE id = ?1`, id)
}

// HandleEpisodeRestored publishes Changed for the walks on which the episode was played or marked.
func (s *Service) HandleEpisodeRestored(ctx context.Context, tx *db.Tx, restored episode.Restored) error {
	// One time per minute finds each walk without locating every played range.
	times, err := db.QueryAll[int64](ctx, tx, `SELECT max(at) FROM (SELECT at FROM listen_stretches WHERE episode_id = ?1
		UNION ALL SELECT at FROM listen_marks WHERE episode_id = ?1) GROUP BY at / 60000`, restored.EpisodeID)
	for _, unixMillis := range times {
		err = errors.Join(err, s.publishChanged(ctx, tx, restored.EpisodeID, time.UnixMilli(unixMillis)))
	}
	return err
}
