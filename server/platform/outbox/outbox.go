// Package outbox is the durable, ordered queue of messages for the owner. A feature
// enqueues a message in the transaction that stores its cause; a transport delivers it.
package outbox

import (
	"context"
	"fmt"
	"time"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
)

// Message is plain text with optional buttons and attachments. It is stored as JSON.
type Message struct {
	// Key is an optional deduplication key: enqueueing it again sends nothing.
	Key     string     `json:"key,omitempty"`
	Text    string     `json:"text"`
	Buttons [][]Button `json:"buttons,omitempty"`
	// VoicePath and Photo are paths of files to send.
	VoicePath string `json:"voice,omitempty"`
	PhotoPath string `json:"photo,omitempty"`
	// Subject identifies the entity that a reply refers to, such as "idea:7f3a".
	Subject string `json:"subject,omitempty"`
	// AppPath is the screen of the app that the message is about, such as "/walks/7f3a".
	// A message that has one, and a Key, is also sent as a push notification.
	AppPath string `json:"app_path,omitempty"`
}

// Button is an inline button. Data is its callback data, at most 64 bytes.
type Button struct {
	Label string `json:"label"`
	Data  string `json:"data"`
}

// PendingMessage is a message whose latest revision has not been delivered.
type PendingMessage struct {
	Message
	// MessageID identifies the delivered message to edit, or is 0 for a new message.
	MessageID int
	PostedAt  time.Time

	id, revision int64
}

// Outbox holds messages until they are delivered.
type Outbox struct {
	// Added is published for a new message, and not for a revision.
	Added event.Topic[Message]

	database *db.DB
	now      func() time.Time
	wakeups  chan struct{}
}

// New returns the outbox stored in database.
func New(database *db.DB, now func() time.Time) *Outbox {
	return &Outbox{database: database, now: now, wakeups: make(chan struct{}, 1)}
}

// Enqueue queues message, unless its Key was enqueued before.
func (o *Outbox) Enqueue(ctx context.Context, tx *db.Tx, message Message) error {
	return o.insertMessage(ctx, tx, message, `DO NOTHING`)
}

// Upsert revises the message that has message.Key, or enqueues message if there is none.
func (o *Outbox) Upsert(ctx context.Context, tx *db.Tx, message Message) error {
	return o.insertMessage(ctx, tx, message, `DO UPDATE SET message = excluded.message, revision = revision + 1 WHERE message != excluded.message`)
}

func (o *Outbox) insertMessage(ctx context.Context, tx *db.Tx, message Message, onConflict string) error {
	revision, _, err := db.QueryOptional[int64](ctx, tx, `INSERT INTO notices (key, message, posted_at) VALUES (nullif(?, ''), ?, ?) ON CONFLICT (key) `+onConflict+` RETURNING revision`,
		message.Key, db.JSON[Message]{V: message}, db.NewTime(o.now()))
	if err != nil {
		return fmt.Errorf("enqueue outbox message: %w", err)
	}
	tx.OnCommit(func() {
		select {
		case o.wakeups <- struct{}{}:
		default:
		}
	})
	if revision != 1 {
		return nil
	}
	return o.Added.Publish(ctx, tx, message)
}

// Peek returns the oldest pending message, and whether there is one.
func (o *Outbox) Peek(ctx context.Context) (PendingMessage, bool, error) {
	row, found, err := db.QueryOptional[struct {
		ID, Revision int64
		Message      db.JSON[Message]
		MessageID    int
		PostedAt     db.Time
	}](ctx, o.database, `SELECT id, revision, message, message_id, posted_at FROM notices
		WHERE revision > delivered ORDER BY id LIMIT 1`)
	return PendingMessage{row.Message.V, row.MessageID, row.PostedAt.Time, row.ID, row.Revision}, found, err
}

// Next blocks until a message is pending and returns the oldest. It returns the same
// message until that is passed to MarkSent or Drop. Only one goroutine may call it.
func (o *Outbox) Next(ctx context.Context) (PendingMessage, error) {
	for {
		if pending, found, err := o.Peek(ctx); found || err != nil {
			return pending, err
		}
		select {
		case <-ctx.Done():
			return PendingMessage{}, ctx.Err()
		case <-o.wakeups:
		}
	}
}

// MarkSent records that pending was delivered with the ID messageID.
func (o *Outbox) MarkSent(ctx context.Context, pending PendingMessage, messageID int) error {
	return o.database.Execute(ctx, `UPDATE notices SET delivered = ?, message_id = ? WHERE id = ?`, pending.revision, messageID, pending.id)
}

// Drop abandons the delivery of pending.
func (o *Outbox) Drop(ctx context.Context, pending PendingMessage) error {
	return o.MarkSent(ctx, pending, pending.MessageID)
}

// DropBefore abandons every pending message enqueued before cutoff.
func (o *Outbox) DropBefore(ctx context.Context, tx *db.Tx, cutoff time.Time) error {
	return tx.Execute(ctx, `UPDATE notices SET delivered = revision WHERE revision > delivered AND posted_at < ?`, db.NewTime(cutoff))
}

// FindDelivered returns the message that was sent with the ID messageID, or db.ErrNoRows.
func (o *Outbox) FindDelivered(ctx context.Context, q db.Querier, messageID int) (Message, error) {
	row, err := db.QueryOne[struct{ Message db.JSON[Message] }](ctx, q,
		`SELECT message FROM notices WHERE message_id = ? ORDER BY id DESC LIMIT 1`, messageID)
	return row.Message.V, err
}

// FindByKey returns the latest revision of the message that has key, and whether there is one.
func (o *Outbox) FindByKey(ctx context.Context, key string) (Message, bool, error) {
	row, found, err := db.QueryOptional[struct{ Message db.JSON[Message] }](ctx, o.database, `SELECT message FROM notices WHERE key = ?`, key)
	return row.Message.V, found, err
}

// ClearMessageIDs must be called when the chat changes. A later revision is then sent as a new message.
func (o *Outbox) ClearMessageIDs(ctx context.Context, tx *db.Tx) error {
	return tx.Execute(ctx, `UPDATE notices SET message_id = 0 WHERE message_id != 0`)
}

// Prune deletes delivered messages older than three months. Their keys can then be
// enqueued again, and replies to them have no Subject.
func (o *Outbox) Prune(ctx context.Context) error {
	return o.database.Execute(ctx, `DELETE FROM notices WHERE revision = delivered AND posted_at < ?`, db.NewTime(o.now().AddDate(0, -3, 0)))
}
