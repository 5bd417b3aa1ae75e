package telegram

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// clientIDPrefix starts the ID of every message, idea and photo that comes from this chat.
	clientIDPrefix = "tg-"
	// The suffixes distinguish a caption or a file from the other content of its message.
	captionIDSuffix = "-caption"
	fileIDSuffix    = "-file"
)

// formatClientID is deterministic, so that a repeated or edited message refers to the same record.
func (b *Bot) formatClientID(key any) string {
	return fmt.Sprintf("%s%d-%v", clientIDPrefix, b.api.BotID(), key)
}

// routeUpdate calls the handler for an update from the owner.
func (b *Bot) routeUpdate(ctx context.Context, u *update) (nextJob, error) {
	switch {
	case u.callback != nil:
		return noJob, b.handleCallback(ctx, u)
	case u.message.Location != nil && u.message.Venue == nil:
		return noJob, b.handleLocation(ctx, u)
	case u.isEdit:
		return noJob, b.handleEdit(ctx, u)
	case u.Transcript != nil && u.text() == "":
		return noJob, apperr.Invalid("telegram.no_speech")
	case u.Transcript == nil && u.content.Attachment.Kind != botapi.AttachmentNone:
		return b.handleAttachment(ctx, u)
	}
	return noJob, b.handleText(ctx, u)
}

// handleAttachment handles the caption first, so that it outlives a file that is refused.
func (b *Bot) handleAttachment(ctx context.Context, u *update) (nextJob, error) {
	if err := b.handleText(ctx, u); err != nil {
		return noJob, err
	}
	switch u.content.Attachment.Kind {
	case botapi.AttachmentSpeech:
		return b.handleVoiceNote(ctx, u)
	case botapi.AttachmentPhoto:
		return u.runInJob(func() error { return b.addPhoto(ctx, u) })
	case botapi.AttachmentFile:
		return u.runInJob(func() error { return b.importFile(ctx, u) })
	default:
		return noJob, apperr.Invalid("telegram.unsupported_media")
	}
}

// handleText passes the words of u, if it has any, to the conversation. HandleReplied sends the reply.
func (b *Bot) handleText(ctx context.Context, u *update) error {
	if u.text() == "" {
		return nil
	}
	message, err := b.buildMessage(ctx, u)
	if err == nil {
		_, err = b.deps.Conversation.Handle(ctx, message)
	}
	return err
}

func (b *Bot) handleEdit(ctx context.Context, u *update) error {
	message, err := b.buildMessage(ctx, u)
	if err != nil {
		return err
	}
	if message.At = time.Unix(int64(u.message.EditDate), 0); message.Role != "" {
		message.Role = conversation.RoleCaption // A photo keeps its first caption.
	}
	return b.deps.Conversation.HandleEdit(ctx, message, u.sentAt())
}

func (b *Bot) buildMessage(ctx context.Context, u *update) (conversation.Message, error) {
	message := conversation.Message{ID: b.formatClientID(u.message.ID), Text: u.text(), At: u.sentAt(), IsForwarded: u.content.IsForwarded}
	switch kind := u.content.Attachment.Kind; {
	case u.Transcript != nil:
		message.AudioPath = b.getAttachmentPath(u)
	case kind == botapi.AttachmentSpeech:
		message.ID, message.Role = message.ID+captionIDSuffix, conversation.RoleCaption
	case kind == botapi.AttachmentPhoto:
		message.Role = conversation.RolePhotoCaption
	case kind != botapi.AttachmentNone:
		message.Role = conversation.RoleCaption
	}
	question, err := openQuestionSetting.Get(ctx, b.deps.Store)
	if err != nil {
		return message, err
	}
	message.IsRoundSpoken = question.IsSpoken
	message.FollowsPending, err = db.QueryOne[bool](ctx, b.deps.Store, `SELECT EXISTS (SELECT 1 FROM telegram_updates WHERE state = 'slow' AND seq < ?)`, u.Seq)
	if err != nil {
		return message, err
	}
	message.Subject, err = b.findReplySubject(ctx, u)
	return message, err
}

// findReplySubject returns the subject of the message that u replies to, or "".
func (b *Bot) findReplySubject(ctx context.Context, u *update) (string, error) {
	if u.TurnID != 0 {
		return conversation.FormatTurnSubject(u.TurnID), nil
	}
	original := u.message.ReplyToMessage
	if original == nil {
		return "", nil
	}
	delivered, err := b.deps.Outbox.FindDelivered(ctx, b.deps.Store, original.ID)
	if errors.Is(err, db.ErrNoRows) { // The message is the owner's own.
		saved, err := b.deps.Ideas.Get(ctx, b.formatClientID(original.ID))
		if err != nil {
			return "", apperr.IgnoreNotFound(err)
		}
		return conversation.IdeaSubjectPrefix + saved.ID, nil
	}
	if strings.HasPrefix(delivered.Key, idea.ReminderKeyPrefix) {
		return conversation.ReminderSubjectPrefix + strings.TrimPrefix(delivered.Subject, conversation.IdeaSubjectPrefix), err
	}
	return delivered.Subject, err
}
