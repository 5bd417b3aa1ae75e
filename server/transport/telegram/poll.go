package telegram

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// How long Telegram retains unfetched updates, and how many one poll returns.
const (
	callbackTTL  = 150 * time.Second
	messageTTL   = 24 * time.Hour
	maxBatchSize = 100
)

// pollState is the state of one call of pollUpdates.
type pollState struct {
	username     string
	hasSucceeded bool
	// menuLanguage is the language of the published command menu.
	menuLanguage string
	// isLongPoll is false for the first poll and after a failure, so that a working connection is reported immediately.
	isLongPoll bool
}

func (b *Bot) pollUpdates(ctx context.Context) {
	var state pollState
	for failureCount := 0; ; {
		err := b.fetchBatch(ctx, &state)
		if ctx.Err() != nil {
			return
		}
		// A competing poller is detectable only when it terminates a long poll.
		state.isLongPoll = err == nil || isPollerConflict(err)
		if err == nil {
			failureCount, state.hasSucceeded = 0, true
			b.health.Set(health.StateReady, i18n.FormatLazily(ctx, "telegram.status.connected", "username", state.username))
			continue
		}
		b.health.Set(health.StateFailed, func() string { return describePollError(ctx, err) })
		b.deps.Log.Debug("telegram poll failed", "error", err)
		b.waitBeforeRetry(ctx, failureCount, err)
		failureCount++
	}
}

// fetchBatch stores one batch of updates. The offset of the next call confirms them.
func (b *Bot) fetchBatch(ctx context.Context, state *pollState) (err error) {
	if state.username == "" {
		if state.username, err = b.initBot(ctx); err != nil {
			return err
		}
	}
	if current := i18n.GetLanguage(ctx).String(); current != state.menuLanguage {
		if err := b.api.SetCommands(ctx, listMenuCommands(ctx)); err != nil {
			return err
		}
		state.menuLanguage = current
	}
	account, err := accountSetting.Get(ctx, b.deps.Store)
	if err != nil {
		return err
	}
	if b.deps.Now().Sub(account.SyncedAt) > messageTTL {
		account.UpdateOffset = 0 // The updates that it would confirm have expired, and new IDs may be lower.
	}
	updates, err := b.api.GetUpdates(ctx, account.UpdateOffset, state.isLongPoll)
	if err != nil {
		return err
	}
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if err := b.handleDowntime(ctx, tx, account, !state.hasSucceeded); err != nil {
			return err
		}
		return b.storeUpdates(ctx, tx, updates)
	})
}

// initBot verifies the token and initializes the account.
func (b *Bot) initBot(ctx context.Context) (username string, err error) {
	if username, err = b.api.GetUsername(ctx); err != nil {
		return "", err
	}
	b.pairing.setUsername(username)
	if err := b.initAccount(ctx); err != nil {
		return "", err
	}
	return username, nil
}

func (b *Bot) storeUpdates(ctx context.Context, tx *db.Tx, updates []botapi.Update) error {
	now := b.deps.Now()
	// An empty batch resets the offset to 0: it has confirmed its updates, and later IDs may be lower.
	var offset int64
	for _, u := range updates {
		err := tx.Execute(ctx, `INSERT INTO telegram_updates (update_id, body, received_at) VALUES (?, ?, ?)
			ON CONFLICT DO NOTHING`, u.ID, string(u.JSON), db.NewTime(now))
		if err != nil {
			return fmt.Errorf("store update %d: %w", u.ID, err)
		}
		offset = u.ID + 1
	}
	tx.OnCommit(b.notifyInbox)
	return updateSetting(ctx, tx, accountSetting, func(a *accountState) {
		a.UpdateOffset = offset
		if len(updates) < maxBatchSize {
			a.SyncedAt = now
		}
	})
}

// handleDowntime compensates for the updates that expired since account.SyncedAt: it marks
// the open question for a resend and, after messageTTL, tells the owner which period was lost.
func (b *Bot) handleDowntime(ctx context.Context, tx *db.Tx, account accountState, isFirstPoll bool) error {
	now := b.deps.Now()
	downtime := now.Sub(account.SyncedAt)
	if account.OwnerID == 0 || account.SyncedAt.IsZero() || downtime < callbackTTL && !isFirstPoll {
		return nil
	}
	if err := updateSetting(ctx, tx, openQuestionSetting, func(q *openQuestion) { q.NeedsResend = true }); err != nil || downtime <= messageTTL {
		return err
	}
	preferences, err := prefs.Load(ctx, tx)
	if err != nil {
		return err
	}
	formatTime := func(t time.Time) string {
		return i18n.FormatTime(ctx, "format.short_date_time", t.In(preferences.Location()))
	}
	return b.deps.Outbox.Enqueue(ctx, tx, outbox.Message{
		Key:  fmt.Sprint("away:", account.SyncedAt.Unix()),
		Text: i18n.Format(ctx, "telegram.updates_expired", "start", formatTime(account.SyncedAt), "end", formatTime(now.Add(-messageTTL))),
	})
}

func isPollerConflict(err error) bool {
	apiErr := botapi.AsError(err)
	return apiErr.Status == http.StatusConflict && !strings.Contains(apiErr.Description, "webhook")
}

func describePollError(ctx context.Context, err error) string {
	switch apiErr := botapi.AsError(err); {
	case apiErr.Status == http.StatusUnauthorized || apiErr.Status == http.StatusNotFound:
		return i18n.Format(ctx, "telegram.status.token_rejected")
	case isPollerConflict(err):
		return i18n.Format(ctx, "telegram.status.poller_conflict")
	case apiErr.Status == http.StatusConflict:
		return i18n.Format(ctx, "telegram.status.webhook_conflict")
	case apiErr.Description != "":
		return i18n.Format(ctx, "telegram.status.unreachable")
	}
	return i18n.Format(ctx, "telegram.status.storage_failed", "reason", apperr.UserMessage(ctx, err))
}

func listMenuCommands(ctx context.Context) (commands []models.BotCommand) {
	for name := range strings.FieldsSeq("quiz review summary digest queue ideas reminders tasks undo walks stats badges missed retake resurface ask find status help") {
		commands = append(commands, models.BotCommand{Command: name, Description: i18n.Format(ctx, "telegram.menu."+name)})
	}
	return commands
}
