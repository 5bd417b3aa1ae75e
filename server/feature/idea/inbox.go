package idea

import (
	"context"

	"github.com/idea-leash/leash/server/platform/db"
)

// SetPinned pins an idea to the top of the inbox, which takes it out of the archive, or unpins it.
func (s *Service) SetPinned(ctx context.Context, id string, isPinned bool) (Idea, error) {
	return s.changeIdea(ctx, id, func(tx *db.Tx, _ row) error {
		return tx.Execute(ctx, `UPDATE ideas SET pinned = ?1, archived = archived AND NOT ?1 WHERE id = ?2`, isPinned, id)
	})
}

// SetArchived moves an idea out of the inbox, or back. It keeps its page and reminder, and search still finds it.
func (s *Service) SetArchived(ctx context.Context, id string, isArchived bool) (Idea, error) {
	return s.changeIdea(ctx, id, func(tx *db.Tx, _ row) error {
		return tx.Execute(ctx, `UPDATE ideas SET archived = ? WHERE id = ?`, isArchived, id)
	})
}

// changeIdea applies change to an undeleted idea in a transaction, and returns the result.
func (s *Service) changeIdea(ctx context.Context, id string, change func(*db.Tx, row) error) (Idea, error) {
	err := s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		r, err := loadUndeleted(ctx, tx, id)
		if err != nil {
			return err
		}
		return change(tx, r)
	})
	if err != nil {
		return Idea{}, err
	}
	return s.Get(ctx, id)
}
