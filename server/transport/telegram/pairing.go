package telegram

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
)

const pairingCodeTTL = time.Hour

// accountState is the stored state of the bot that the token identifies.
type accountState struct {
	BotID int64 `json:"bot_id"`
	// OwnerID is the paired user's ID, which is also the ID of their private chat, or 0.
	OwnerID      int64 `json:"owner"`
	UpdateOffset int64 `json:"offset"`
	// SyncedAt is when a poll last returned every pending update.
	SyncedAt time.Time `json:"caught_up"`
}

var accountSetting = db.Setting[accountState]{Key: "telegram.account"}

func updateSetting[T any](ctx context.Context, tx *db.Tx, setting db.Setting[T], mutate func(*T)) error {
	value, err := setting.Get(ctx, tx)
	if err != nil {
		return err
	}
	mutate(&value)
	return setting.Set(ctx, tx, value)
}

// pairingState holds the pairing code in memory only, so that no backup contains it.
type pairingState struct {
	mu        sync.Mutex
	username  string
	isEnabled bool
	code      string
	expiresAt time.Time
}

func (p *pairingState) setUsername(username string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.username = username
}

// setEnabled also invalidates the current code.
func (p *pairingState) setEnabled(isEnabled bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.isEnabled, p.expiresAt = isEnabled, time.Time{}
}

// getLink returns the pairing link, with a new code if the last has expired, or "" if pairing is disabled.
func (p *pairingState) getLink(now time.Time) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.isEnabled {
		return ""
	}
	if !now.Before(p.expiresAt) {
		p.code, p.expiresAt = rand.Text(), now.Round(0).Add(pairingCodeTTL) // Round(0) strips the monotonic clock, which stops during system sleep.
	}
	return "https://t.me/" + p.username + "?start=" + p.code
}

func (p *pairingState) hasValidCode(text string, now time.Time) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return now.Before(p.expiresAt) && subtle.ConstantTimeCompare([]byte(strings.TrimPrefix(text, "/start ")), []byte(p.code)) == 1
}

// pairOwner makes userID the owner, and drops the messages that were enqueued before pairing.
func (b *Bot) pairOwner(ctx context.Context, tx *db.Tx, userID int64) error {
	if err := updateSetting(ctx, tx, accountSetting, func(a *accountState) { a.OwnerID = userID }); err != nil {
		return err
	}
	tx.OnCommit(func() { b.pairing.setEnabled(false) })
	if err := b.deps.Outbox.DropBefore(ctx, tx, b.deps.Now().Add(time.Second)); err != nil {
		return err
	}
	return b.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Text: i18n.Format(ctx, "telegram.paired", "help", i18n.Format(ctx, "conversation.help"))})
}

// Unpair removes the owner. Status then returns a new pairing link.
func (b *Bot) Unpair(ctx context.Context) error {
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error {
		tx.OnCommit(func() {
			b.pairing.setEnabled(true)
			b.isBlocked.Store(false)
		})
		return updateSetting(ctx, tx, accountSetting, func(a *accountState) { a.OwnerID = 0 })
	})
}

// initAccount resets the stored state if the token identifies a different bot, and enables pairing if there is no owner.
func (b *Bot) initAccount(ctx context.Context) error {
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error {
		account, err := accountSetting.Get(ctx, tx)
		if err != nil {
			return err
		}
		tx.OnCommit(func() { b.pairing.setEnabled(account.OwnerID == 0) })
		if account.BotID == b.api.BotID() {
			return nil
		}
		account = accountState{BotID: b.api.BotID()}
		// Each bot numbers its messages from 1, so stored IDs would collide with new ones.
		return errors.Join(
			tx.Execute(ctx, `DELETE FROM telegram_updates`),
			b.deps.Outbox.ClearMessageIDs(ctx, tx),
			openQuestionSetting.Set(ctx, tx, openQuestion{}),
			liveLocationSetting.Set(ctx, tx, liveLocation{}),
			accountSetting.Set(ctx, tx, account),
		)
	})
}

// getOwnerID returns 0 if the bot is unpaired or has no token.
func (b *Bot) getOwnerID(ctx context.Context) (int64, error) {
	if b.api == nil {
		return 0, nil
	}
	account, err := accountSetting.Get(ctx, b.deps.Store)
	return account.OwnerID, err
}
