package outbox

import (
	"context"
	"time"

	"github.com/idea-leash/leash/server/platform/db"
)

// EraseMessages removes the content of the messages that may quote the entity entityID, and abandons their delivery:
// those that refer to it, and those posted before deletedAt, except a pending one about another Subject.
// Keys and subjects remain, for deduplication and for replies.
func (o *Outbox) EraseMessages(ctx context.Context, tx *db.Tx, entityID string, deletedAt time.Time) error {
	return tx.Execute(ctx, `UPDATE notices SET delivered = revision, message = json_object('key', key, 'subject', message ->> 'subject')
		WHERE message GLOB '*:' || ? || '[:@"]*' OR posted_at <= ? AND (delivered = revision OR message ->> 'subject' IS NULL)`,
		entityID, db.NewTime(deletedAt))
}
