package idea

import (
	"context"
	"fmt"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

// LatestRevision selects the text before the last edit, in RevertText.
const LatestRevision = 0

// Revision is the text that an idea had before an edit.
type Revision struct {
	ID         int64   `json:"id" db:"seq"`
	Text       string  `json:"text"`
	ReplacedAt db.Time `json:"replaced_at"`
}

// ListRevisions returns the earlier texts of an idea, newest first.
func (s *Service) ListRevisions(ctx context.Context, id string) ([]Revision, error) {
	if _, err := loadUndeleted(ctx, s.deps.Store, id); err != nil {
		return nil, err
	}
	return db.QueryAll[Revision](ctx, s.deps.Store, `SELECT seq, text, replaced_at FROM idea_revisions WHERE idea_id = ? ORDER BY seq DESC`, id)
}

// RevertText restores the text and reminder of a revision. The current text becomes a revision, so nothing is lost.
func (s *Service) RevertText(ctx context.Context, id string, revisionID int64) (Idea, error) {
	return s.changeIdea(ctx, id, func(tx *db.Tx, r row) error {
		revision, found, err := db.QueryOptional[struct {
			Text     string
			Reminder db.JSON[Reminder]
		}](ctx, tx, `SELECT text, reminder FROM idea_revisions WHERE idea_id = ?1 AND ?2 IN (seq, ?3) ORDER BY seq DESC LIMIT 1`, id, revisionID, LatestRevision)
		switch {
		case err != nil:
			return fmt.Errorf("load revision %d of idea %s: %w", revisionID, id, err)
		case !found:
			return apperr.NotFound("idea.revision_not_found", "idea_id", id, "revision", revisionID)
		case revision.Text == r.Text:
			return nil
		}
		if err := s.editText(ctx, tx, r, revision.Text); err != nil {
			return err
		}
		return s.storeReminder(ctx, tx, r, revision.Reminder.V)
	})
}

// editText is setText that first keeps the current text of r as a revision.
func (s *Service) editText(ctx context.Context, tx *db.Tx, r row, text string) error {
	if r.Text != "" {
		err := tx.Execute(ctx, `INSERT INTO idea_revisions (idea_id, text, reminder, replaced_at) VALUES (?, ?, ?, ?)`,
			r.ID, r.Text, db.JSON[Reminder]{V: r.buildReminder(time.UTC)}, db.NewTime(s.deps.Now()))
		if err != nil {
			return fmt.Errorf("store revision of idea %s: %w", r.ID, err)
		}
	}
	return s.setText(ctx, tx, r, text)
}
