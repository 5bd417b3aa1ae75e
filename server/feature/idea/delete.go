package idea

import (
	"context"
	"errors"
	"slices"

	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/db"
)

// Delete hides an idea and cancels its reminder, until Restore or Erase.
func (s *Service) Delete(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		r, err := loadRow(ctx, tx, id)
		if err != nil || r.isDeleted() {
			return err
		}
		return s.setDeletedAt(ctx, tx, r, db.NewTime(s.deps.Now()))
	})
}

// Restore undoes Delete.
func (s *Service) Restore(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		r, err := loadRow(ctx, tx, id)
		if err != nil || !r.isDeleted() {
			return err
		}
		return s.setDeletedAt(ctx, tx, r, db.Time{})
	})
}

func (s *Service) setDeletedAt(ctx context.Context, tx *db.Tx, r row, at db.Time) error {
	r.DeletedAt = at
	if err := tx.Execute(ctx, `UPDATE ideas SET deleted_at = ? WHERE id = ?`, at, r.ID); err != nil {
		return err
	}
	if err := s.syncReminder(ctx, tx, r); err != nil {
		return err
	}
	if err := s.requestSearch(ctx, tx, r); err != nil {
		return err
	}
	return s.publishChanged(ctx, tx, r.ID)
}

// ListDeleted returns the deleted ideas.
func (s *Service) ListDeleted(ctx context.Context, q db.Querier) ([]db.DeletedRow, error) {
	rows, err := db.QueryAll[db.DeletedRow](ctx, q, `SELECT id, iif(title = '', text, title) AS title, at, deleted_at FROM ideas WHERE deleted_at IS NOT NULL`)
	for i := range rows {
		rows[i].Title = text.Truncate(rows[i].Title, maxTitleRunes)
	}
	return rows, err
}

// Erase removes the recording and the rows of the deleted idea id, and the vocabulary that no other idea uses.
func (s *Service) Erase(ctx context.Context, tx *db.Tx, id string) error {
	audioFile, err := db.QueryOne[string](ctx, tx, `DELETE FROM ideas WHERE id = ? RETURNING audio`, id)
	if err != nil {
		return err
	}
	// The file is removed before the commit, so a crash leaves a row to retry from and no orphaned file.
	return errors.Join(s.removeClip(audioFile),
		tx.Execute(ctx, `DELETE FROM taught_words WHERE NOT EXISTS (SELECT 1 FROM ideas WHERE instr(lower(text), lower(word)))`))
}

// ClearMissingAudio clears the recording of each idea for whose file fileExists is false,
// as after restoring a backup without media.
func ClearMissingAudio(ctx context.Context, store *db.DB, fileExists func(name string) bool) error {
	names, err := db.QueryAll[string](ctx, store, `SELECT audio FROM ideas WHERE audio != ''`)
	if err != nil {
		return err
	}
	missingNames := db.JSON[[]string]{V: slices.DeleteFunc(names, fileExists)}
	return store.Execute(ctx, `UPDATE ideas SET audio = '' WHERE audio IN (SELECT value FROM json_each(?))`, missingNames)
}
