package conversation

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// exchangeRetention is how long a message can be retried, edited or reinterpreted with a button.
	exchangeRetention = 3 * 24 * time.Hour
	// contextWindow is how long a message gives meaning to the next one, such as "and last week?".
	contextWindow = 30 * time.Minute
)

// request is the interpretation of a message. It is stored as JSON.
type request struct {
	Intent intent.Kind `json:"intent"`
	// Text is the words that the intent applies to.
	Text string `json:"text,omitempty"`
	// Topic is the part of Text that names a task, a reminder, an episode or a subject, if the language model found one.
	Topic string `json:"topic,omitempty"`
	// SourceID is the message that Text is from, if a later message has reinterpreted it.
	SourceID string `json:"source_id,omitempty"`
	// ReplacesIdea is true if the message was saved as an idea before it was given this intent.
	ReplacesIdea bool `json:"replaces_idea,omitempty"`
	// IsQuoted is true if Text is someone else's words.
	IsQuoted bool `json:"quoted,omitempty"`
	// TargetID is the idea, episode, quiz turn or earlier message that the intent applies to.
	TargetID string `json:"target_id,omitempty"`
	// Candidates are the possible targets, if Text does not single one out.
	Candidates []target `json:"candidates,omitempty"`
	// EarlierTurn is the question to the notes that Text may follow up.
	EarlierTurn search.Turn `json:"earlier_turn,omitzero"`
	// Choice is the argument of a button, such as the letter of an answer.
	Choice string `json:"choice,omitempty"`
	// Period selects walks or ideas, and Baseline is a period to compare it with.
	Period   *timeparse.Period   `json:"period,omitempty"`
	Baseline *timeparse.Period   `json:"baseline,omitempty"`
	Round    intent.RoundOptions `json:"round,omitzero"`
	// IsGuess is true if the message may have been a note although Intent says otherwise.
	IsGuess bool `json:"guess,omitempty"`
	// Alternatives are the other readings of a message that is saved as an idea.
	Alternatives []intent.Kind `json:"alternatives,omitempty"`
	// NeedsModel is true if the language model should choose among Intent and Alternatives.
	NeedsModel bool `json:"needs_model,omitempty"`
	// NeedsGrading is true for a free-text answer, which the language model grades.
	NeedsGrading bool `json:"needs_grading,omitempty"`
}

// isSlow reports whether the handler of r waits for a model or another host.
func (r request) isSlow() bool {
	return r.NeedsGrading || r.Intent == intent.AskNotes || r.Intent == intent.SearchNotes || r.Intent == intent.AddEpisode || r.Intent == intent.FollowShow ||
		r.Intent == intent.EditQueue
}

// exchange is a message with its interpretation and outcome.
type exchange struct {
	Message  Message `json:"message"`
	Language string  `json:"language"`
	Request  request `json:"request"`
	// Change is what Undo reverses. It is stored before the handler makes the change.
	Change *Change `json:"change,omitempty"`
	// AskedTurn is the question to the notes with its answer, for a follow-up.
	AskedTurn search.Turn `json:"asked_turn,omitzero"`
	// Reply is nil until the handler has returned.
	Reply *Reply `json:"reply,omitempty"`
}

// getSourceID returns the ID of the message that has the words of x.
func (x *exchange) getSourceID() string { return cmp.Or(x.Request.SourceID, x.Message.ID) }

// isEarlierCondition matches the exchanges before the one whose ID is its argument, or all if that is not stored yet.
const isEarlierCondition = `seq < (SELECT coalesce(min(seq), 9e18) FROM conversation_exchanges WHERE id = ?)`

// findExchange returns the newest exchange that satisfies the SQL condition, and whether there is one.
func (s *Service) findExchange(ctx context.Context, condition string, args ...any) (*exchange, bool, error) {
	row, found, err := db.QueryOptional[struct{ Body db.JSON[*exchange] }](ctx, s.deps.Store,
		`SELECT body FROM conversation_exchanges WHERE `+condition+` ORDER BY seq DESC LIMIT 1`, args...)
	return row.Body.V, found, err
}

func (s *Service) loadExchange(ctx context.Context, messageID string) (*exchange, error) {
	x, found, err := s.findExchange(ctx, `id = ?`, messageID)
	if err == nil && !found {
		err = apperr.NotFound("conversation.message_not_found", "message_id", messageID)
	}
	return x, err
}

// loadPrevious returns the exchange that message may refer to, or one with only zero values.
func (s *Service) loadPrevious(ctx context.Context, message Message) (*exchange, error) {
	x, found, err := s.findExchange(ctx, isEarlierCondition+` AND body -> 'reply' IS NOT NULL AND body ->> '$.request.intent' != ?`, message.ID, intent.Smalltalk)
	if !found || message.At.Sub(x.Message.At).Abs() > contextWindow {
		x = &exchange{Reply: &Reply{}}
	}
	return x, err
}

// insertExchange returns the stored exchange, which is not x if its message was stored concurrently.
func (s *Service) insertExchange(ctx context.Context, x *exchange) (*exchange, error) {
	err := s.deps.Store.Execute(ctx, `INSERT INTO conversation_exchanges (id, received_at, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`,
		x.Message.ID, db.NewTime(s.deps.Now()), db.JSON[*exchange]{V: x})
	if err != nil {
		return nil, fmt.Errorf("store message %s: %w", x.Message.ID, err)
	}
	return s.loadExchange(ctx, x.Message.ID)
}

func updateExchange(ctx context.Context, tx *db.Tx, x *exchange) error {
	return tx.Execute(ctx, `UPDATE conversation_exchanges SET body = ? WHERE id = ?`, db.JSON[*exchange]{V: x}, x.Message.ID)
}

func (s *Service) saveExchange(ctx context.Context, x *exchange) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return updateExchange(ctx, tx, x) })
}

// endPending keeps the reply to messageID as it is. It leaves the rest of the exchange alone, which an Undo may have changed.
func (s *Service) endPending(ctx context.Context, messageID string) error {
	return s.deps.Store.Execute(ctx, `UPDATE conversation_exchanges SET body = json_remove(body, '$.reply.pending') WHERE id = ?`, messageID)
}

// storeReply also publishes reply, and enqueues the job that completes a pending one.
func (s *Service) storeReply(ctx context.Context, x *exchange, reply Reply) (Reply, error) {
	reply.ID, reply.Intent = x.Message.ID, cmp.Or(reply.Intent, x.Request.Intent)
	x.Reply = &reply
	return reply, s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if err := updateExchange(ctx, tx, x); err != nil {
			return err
		}
		if reply.IsPending {
			if err := s.completeJob.Enqueue(ctx, tx, reply.ID); err != nil {
				return err
			}
		}
		if reply.Text == "" {
			return nil
		}
		return s.Replied.Publish(ctx, tx, reply)
	})
}

func (s *Service) pruneExchanges(ctx context.Context) error {
	return s.deps.Store.Execute(ctx, `DELETE FROM conversation_exchanges WHERE received_at < ? AND body ->> '$.reply.pending' IS NULL`,
		db.NewTime(s.deps.Now().Add(-exchangeRetention)))
}

// HandleItemErased removes the words of the finished exchanges up to the deletion of item, any
// of which may quote it. Their IDs remain, so that a repeated message does nothing.
func HandleItemErased(ctx context.Context, tx *db.Tx, item trash.Item) error {
	return tx.Execute(ctx, `UPDATE conversation_exchanges
		SET body = json_object('message', json_object('id', id), 'request', json_object('intent', ''), 'reply', json_object('id', id))
		WHERE received_at <= ? AND body -> 'reply' IS NOT NULL AND body ->> '$.reply.pending' IS NULL`, db.NewTime(item.DeletedAt))
}
