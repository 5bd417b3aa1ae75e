package telegram

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// updateRetention is longer than Telegram can redeliver an update, and shorter
// than the week without updates after which it may reuse their IDs.
const updateRetention = 3 * 24 * time.Hour

// nextJob is the result of a handler: the name of the job that continues with the update. Job names are stored.
type nextJob string

const (
	noJob         nextJob = ""
	handleJob     nextJob = "telegram.handle"
	transcribeJob nextJob = "telegram.transcribe"
)

// runInJob calls handle if u is already in handleJob. Otherwise it defers u to
// that job, which routes it again, so that handle does not delay later updates.
func (u *update) runInJob(handle func() error) (nextJob, error) {
	if !u.isInJob {
		return handleJob, nil
	}
	return noJob, handle()
}

// loadUpdate returns the stored update seq. It snoozes the calling job if the bot has no token.
func (b *Bot) loadUpdate(ctx context.Context, seq int64) (*update, error) {
	if b.api == nil {
		return nil, job.Snooze(time.Hour)
	}
	u, err := queryUpdate(ctx, b.deps.Store, `seq = ?`, seq)
	if errors.Is(err, db.ErrNoRows) {
		return nil, apperr.NotFound("telegram.update_not_found", "seq", seq)
	}
	return u, err
}

// notifyInbox does not block: one pending notification covers any number of updates.
func (b *Bot) notifyInbox() {
	select {
	case b.inboxChanged <- struct{}{}:
	default:
	}
}

// handleNextUpdate handles the oldest new update, or waits for one.
func (b *Bot) handleNextUpdate(ctx context.Context) error {
	// The account is read first, so that an empty inbox implies that every update before SyncedAt is handled.
	account, err := accountSetting.Get(ctx, b.deps.Store)
	if err != nil {
		return err
	}
	u, err := queryUpdate(ctx, b.deps.Store, `state = 'new' ORDER BY seq LIMIT 1`)
	if errors.Is(err, db.ErrNoRows) {
		b.waitForUpdate(ctx, account.SyncedAt)
		return nil
	}
	if err != nil {
		return err
	}
	if u.senderID() == 0 || u.senderID() != account.OwnerID {
		return b.rejectUpdate(ctx, u)
	}
	if err := b.handleWithRecover(ctx, u); err == nil || ctx.Err() != nil {
		return err
	}
	// The job retries u and reports a final failure, while later updates proceed.
	return b.recordUpdateResult(ctx, u, handleJob, nil)
}

// waitForUpdate first runs the tasks that require an empty inbox.
func (b *Bot) waitForUpdate(ctx context.Context, syncedAt time.Time) {
	if err := errors.Join(b.endExpiredLiveLocation(ctx, syncedAt), b.resendOpenQuestion(ctx)); err != nil {
		b.deps.Log.Warn("telegram idle tasks failed", "error", err)
	}
	select {
	case <-ctx.Done():
	case <-b.inboxChanged:
	}
}

// rejectUpdate erases the body of an update that is not from the owner. It acts only on a valid pairing code.
func (b *Bot) rejectUpdate(ctx context.Context, u *update) error {
	isPairing := u.message != nil && u.senderID() != 0 && b.pairing.hasValidCode(u.message.Text, b.deps.Now())
	if isPairing {
		ctx = b.selectLanguage(ctx, u)
	}
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if isPairing {
			if err := b.pairOwner(ctx, tx, u.senderID()); err != nil {
				return err
			}
		}
		return tx.Execute(ctx, `UPDATE telegram_updates SET state = 'done', body = '' WHERE seq = ?`, u.Seq)
	})
}

func (b *Bot) handleWithRecover(ctx context.Context, u *update) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("handle update %d: panic: %v\n%s", u.Seq, cause, debug.Stack())
		}
	}()
	return b.handleUpdate(ctx, u)
}

func (b *Bot) runHandleJob(ctx context.Context, seq int64) error {
	u, err := b.loadUpdate(ctx, seq)
	if err != nil {
		return err
	}
	u.isInJob = true
	return b.handleUpdate(ctx, u)
}

func (b *Bot) handleUpdate(ctx context.Context, u *update) error {
	ctx = b.selectLanguage(ctx, u)
	next, err := b.routeUpdate(ctx, u)
	return b.recordUpdateResult(ctx, u, next, err)
}

// recordUpdateResult enqueues next, or marks u as done. An internal handlerErr
// is returned for a retry, and any other becomes the reply.
func (b *Bot) recordUpdateResult(ctx context.Context, u *update, next nextJob, handlerErr error) error {
	if apperr.Is(handlerErr, apperr.KindInternal) {
		return handlerErr
	}
	if handlerErr != nil {
		if err := b.sendText(ctx, u, apperr.UserMessage(ctx, handlerErr)); err != nil {
			return err
		}
	}
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if next == noJob || handlerErr != nil {
			return tx.Execute(ctx, `UPDATE telegram_updates SET state = 'done' WHERE seq = ?`, u.Seq)
		}
		if err := tx.Execute(ctx, `UPDATE telegram_updates SET state = 'slow' WHERE seq = ?`, u.Seq); err != nil {
			return err
		}
		return b.updateJobs[next].Enqueue(ctx, tx, u.Seq)
	})
}

// reportFinalFailure replies with cause, or with a generic message if cause is internal.
func (b *Bot) reportFinalFailure(ctx context.Context, seq int64, cause error) error {
	if apperr.Is(cause, apperr.KindInternal) {
		cause = apperr.Conflict("telegram.update_failed", "seq", seq)
	}
	return b.recordUpdateResult(ctx, &update{Seq: seq}, noJob, cause)
}

// sendReply enqueues message. Its default key allows one reply to u, however often u is handled.
func (b *Bot) sendReply(ctx context.Context, u *update, message outbox.Message) error {
	message.Key = cmp.Or(message.Key, fmt.Sprint("reply:", u.Seq))
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error { return b.deps.Outbox.Enqueue(ctx, tx, message) })
}

func (b *Bot) sendText(ctx context.Context, u *update, text string, buttons ...outbox.Button) error {
	return b.sendReply(ctx, u, outbox.Message{Text: text, Buttons: [][]outbox.Button{buttons}})
}

func (b *Bot) pruneUpdates(ctx context.Context) error {
	cutoff := b.deps.Now().Add(-updateRetention)
	return errors.Join(b.pruneFiles(cutoff), b.deps.Store.Execute(ctx, `DELETE FROM telegram_updates WHERE state = 'done' AND received_at < ?`, db.NewTime(cutoff)))
}

// update is a row of telegram_updates. It is handled at least once, so handlers are idempotent.
type update struct {
	Seq  int64
	Body string
	// Transcript is nil until a voice note has been transcribed.
	Transcript *string `db:"heard"`
	// TurnID is the question that the update answers. Only release 0.2.0 and earlier set it.
	TurnID int64

	// At most one of message and callback is set.
	message  *models.Message
	callback *models.CallbackQuery
	content  botapi.Content
	isEdit   bool
	// isInJob is true in handleJob, where a slow handler delays no other update.
	isInJob bool
}

// queryUpdate returns the update that matches the SQL condition. One with a malformed body has no sender.
func queryUpdate(ctx context.Context, store *db.DB, condition string, args ...any) (*update, error) {
	u, err := db.QueryOne[update](ctx, store, `SELECT seq, body, heard, turn_id FROM telegram_updates WHERE `+condition, args...)
	var decoded models.Update
	if err == nil && json.Unmarshal([]byte(u.Body), &decoded) == nil {
		u.message, u.isEdit, u.callback = cmp.Or(decoded.Message, decoded.EditedMessage), decoded.EditedMessage != nil, decoded.CallbackQuery
	}
	if u.message != nil {
		u.content = botapi.ReadContent(u.message)
	}
	return &u, err
}

// senderID is 0 unless u is a callback or a user's message in a private chat.
func (u *update) senderID() int64 {
	switch {
	case u.callback != nil:
		return u.callback.From.ID
	case u.message != nil && u.message.From != nil && u.message.Chat.Type == models.ChatTypePrivate:
		return u.message.From.ID
	}
	return 0
}

// selectLanguage returns a context with the language in which to answer u, which must be from the owner.
func (b *Bot) selectLanguage(ctx context.Context, u *update) context.Context {
	var code string
	if u.callback != nil {
		code = u.callback.From.LanguageCode
	} else if u.message != nil && u.message.From != nil {
		code = u.message.From.LanguageCode
	}
	ctx, err := prefs.SelectLanguage(ctx, b.deps.Store, code)
	if err != nil && ctx.Err() == nil {
		b.deps.Log.Warn("language selection failed", "error", err)
	}
	return ctx
}

// text is the transcript of a voice note, or else the words of the message.
func (u *update) text() string {
	if u.Transcript != nil {
		return strings.TrimSpace(*u.Transcript)
	}
	return u.content.Text
}

func (u *update) sentAt() time.Time { return time.Unix(int64(u.message.Date), 0) }
