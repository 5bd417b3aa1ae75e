package telegram

import (
	"cmp"
	"context"
	"strings"

	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// HandleReplied sends reply, if its message came from this chat.
func (b *Bot) HandleReplied(ctx context.Context, tx *db.Tx, reply conversation.Reply) error {
	if !strings.HasPrefix(reply.ID, clientIDPrefix) {
		return nil
	}
	if err := b.applyRevision(ctx, tx, reply); err != nil {
		return err
	}
	sequence := messageSequence{Key: "quiz:" + reply.ID, IsSpoken: reply.IsSpoken}
	switch {
	case reply.Result != nil:
		return b.sendResult(ctx, tx, sequence, reply)
	case reply.Turn != nil:
		return b.replaceQuestion(ctx, tx, sequence, reply.Turn)
	case reply.Intent == intent.GetHint && reply.IsSpoken:
		sequence.Items = []sequenceItem{{Text: reply.Text, Subject: reply.Subject, SpeechText: reply.Text}}
		return b.enqueueSequence(ctx, tx, sequence)
	}
	buttons := append(b.buildPlayButtons(ctx, reply.Excerpts), reply.Buttons...)
	return b.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Key: cmp.Or(reply.Key, "reply:"+reply.ID), Text: reply.Text, Buttons: buttons, Subject: reply.Subject})
}

// applyRevision skips the revision of a message that this chat never had, unless it is the reply itself.
func (b *Bot) applyRevision(ctx context.Context, tx *db.Tx, reply conversation.Reply) error {
	if reply.Revision.Key == "" {
		return nil
	}
	if _, found, err := b.deps.Outbox.FindByKey(ctx, reply.Revision.Key); err != nil || !found && reply.Revision.Key != reply.Key {
		return err
	}
	return b.deps.Outbox.Upsert(ctx, tx, reply.Revision)
}

// HandleIdeaOutlined puts the model's title and outline of a long note in its confirmation, if this chat has one.
func (b *Bot) HandleIdeaOutlined(ctx context.Context, tx *db.Tx, event idea.Outlined) error {
	confirmation, err := b.deps.Conversation.RebuildConfirmation(ctx, event.Idea)
	if err != nil {
		return err
	}
	return b.applyRevision(ctx, tx, conversation.Reply{Revision: confirmation})
}

// HandleIdeaProcessed adds the results of a web search to its confirmation, if the search came from this chat.
func (b *Bot) HandleIdeaProcessed(ctx context.Context, tx *db.Tx, event idea.Processed) error {
	if event.Idea.Query == "" || !strings.HasPrefix(event.Idea.ID, clientIDPrefix) {
		return nil
	}
	return b.deps.Outbox.Upsert(ctx, tx, conversation.BuildConfirmation(ctx, event.Idea))
}
