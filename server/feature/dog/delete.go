package dog

import (
	"context"

	"github.com/idea-leash/leash/server/platform/db"
)

// Delete hides a dog, until Restore or Erase. Its walks are unchanged.
func (s *Service) Delete(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		return updateDog(ctx, tx, `UPDATE dogs SET deleted_at = coalesce(deleted_at, ?2) WHERE id = ?1 AND NOT is_erased`, id, db.NewTime(s.deps.Now()))
	})
}

// Restore undoes Delete. It fails if another dog has since taken the name.
func (s *Service) Restore(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if err := updateDog(ctx, tx, `UPDATE dogs SET deleted_at = NULL WHERE id = ? AND NOT is_erased`, id); err != nil {
			return err
		}
		return s.checkConstraints(ctx, tx)
	})
}

// ListDeleted returns the deleted dogs.
func (s *Service) ListDeleted(ctx context.Context, q db.Querier) ([]db.DeletedRow, error) {
	return db.QueryAll[db.DeletedRow](ctx, q, `SELECT id, name AS title, added_at AS at, deleted_at FROM dogs WHERE deleted_at IS NOT NULL`)
}

// Erase reduces the deleted dog id to a tombstone, which keeps a repeated Save from recreating it.
func (s *Service) Erase(ctx context.Context, tx *db.Tx, id string) error {
	return tx.Execute(ctx, `UPDATE dogs SET is_erased = 1, deleted_at = NULL, name = '', goal_min = 0, photo_hash = '', photo = NULL WHERE id = ?`, id)
}
