package telegram

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"os"
	"time"
	"unicode/utf8"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/platform/outbox"
)

const (
	// Telegram allows about one message per second. The burst covers the replies to one update.
	messagesPerSecond = 1
	maxBurstMessages  = 4
	// shutdownGracePeriod lets a request in flight finish. If it were cancelled, its message could be sent twice.
	shutdownGracePeriod  = 3 * time.Second
	maxCallbackDataBytes = 64
)

// deliverNextMessage sends the oldest message in the outbox, or drops it if the bot is unpaired.
func (b *Bot) deliverNextMessage(ctx context.Context) error {
	pending, err := b.deps.Outbox.Next(ctx)
	if err != nil {
		return err
	}
	ownerID, err := b.getOwnerID(ctx)
	if err != nil {
		return err
	}
	if ownerID == 0 {
		return b.deps.Outbox.Drop(ctx, pending)
	}
	messageID, err := b.deliverMessage(ctx, ownerID, pending)
	if err != nil && !isRejected(err) {
		return err
	}
	b.isBlocked.Store(botapi.AsError(err).Status == http.StatusForbidden)
	if err != nil {
		b.deps.Log.Warn("telegram rejected message", "key", pending.Key, "error", err)
		return b.deps.Outbox.Drop(ctx, pending)
	}
	// Telegram does not deduplicate messages, so only MarkSent is retried.
	for failureCount := 0; ; failureCount++ {
		if err = b.deps.Outbox.MarkSent(context.WithoutCancel(ctx), pending, messageID); err == nil || ctx.Err() != nil {
			return err
		}
		b.waitBeforeRetry(ctx, failureCount, err)
	}
}

// deliverMessage splits a long text, and returns the ID of the last part, which has the buttons.
func (b *Bot) deliverMessage(ctx context.Context, chatID int64, pending outbox.PendingMessage) (messageID int, err error) {
	message := botapi.OutgoingMessage{ChatID: chatID, Text: pending.Text, Keyboard: buildKeyboard(pending.Buttons)}
	parts := botapi.SplitText(pending.Text)

	if path := cmp.Or(pending.VoicePath, pending.PhotoPath); path != "" {
		hasCaption := utf8.RuneCountInString(pending.Text) <= botapi.MaxCaptionRunes
		caption := botapi.OutgoingMessage{ChatID: chatID}
		if hasCaption {
			caption = message
		}
		// If the file is missing or rejected, the text is still sent.
		if messageID, err = b.sendFile(ctx, path, pending.VoicePath != "", caption); err == nil && hasCaption {
			return messageID, nil
		}
	} else if pending.MessageID != 0 && len(parts) == 1 {
		messageID, err = b.sendWithRetry(ctx, func(ctx context.Context) (int, error) {
			return pending.MessageID, b.api.EditText(ctx, pending.MessageID, message)
		})
		// Editing a message that the owner has deleted fails with 400, and a new message replaces it.
		if botapi.AsError(err).Status != http.StatusBadRequest {
			return messageID, err
		}
	}

	for i, text := range parts {
		part := botapi.OutgoingMessage{ChatID: chatID, Text: text}
		if i == len(parts)-1 {
			part.Keyboard = message.Keyboard
		}
		if messageID, err = b.sendWithRetry(ctx, func(ctx context.Context) (int, error) { return b.api.SendText(ctx, part) }); err != nil {
			return 0, err
		}
	}
	return messageID, nil
}

func (b *Bot) sendFile(ctx context.Context, path string, isVoice bool, caption botapi.OutgoingMessage) (int, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	send := b.api.SendPhoto
	if isVoice {
		send = b.api.SendVoice
	}
	return b.sendWithRetry(ctx, func(ctx context.Context) (int, error) { return send(ctx, caption, bytes.NewReader(content)) })
}

// sendWithRetry waits for the rate limiter, then calls send until Telegram accepts or rejects the request.
func (b *Bot) sendWithRetry(ctx context.Context, send func(context.Context) (int, error)) (int, error) {
	now := b.deps.Now()
	if delay := b.rateLimiter.ReserveN(now, 1).DelayFrom(now); delay > 0 {
		b.deps.Sleep(ctx, delay)
	}
	requestCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(shutdownGracePeriod, cancel) })()

	for failureCount := 0; ctx.Err() == nil; failureCount++ {
		messageID, err := send(requestCtx)
		if err == nil || isRejected(err) {
			return messageID, err
		}
		b.waitBeforeRetry(ctx, failureCount, err)
	}
	return 0, ctx.Err()
}

// isRejected reports whether a retry of the same request would also fail.
func isRejected(err error) bool {
	status := botapi.AsError(err).Status
	return status == http.StatusBadRequest || status == http.StatusForbidden
}

// buildKeyboard omits a button whose data exceeds maxCallbackDataBytes, for which Telegram would reject the whole message.
func buildKeyboard(rows [][]outbox.Button) (keyboard botapi.Keyboard) {
	for _, row := range rows {
		var buttons []models.InlineKeyboardButton
		for _, button := range row {
			if len(button.Data) <= maxCallbackDataBytes {
				buttons = append(buttons, models.InlineKeyboardButton{Text: button.Label, CallbackData: button.Data})
			}
		}
		if buttons != nil {
			keyboard = append(keyboard, buttons)
		}
	}
	return keyboard
}
