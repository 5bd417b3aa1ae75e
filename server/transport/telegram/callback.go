package telegram

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// The callback data prefixes of this package's buttons. Buttons in existing chats send them, so they must not change.
const (
	// callbackSaveAsIdea precedes the seq of an update. Only release 0.2.0 and earlier made this button.
	callbackSaveAsIdea   = "idea:keep:"
	callbackEnableNudges = "nudges:on"
	// callbackPlay precedes START_SECONDS:END_SECONDS:EPISODE_ID.
	callbackPlay = "play:"
)

const callbackAckTimeout = 2 * time.Second

// handleCallback passes a button to the conversation, unless it acts on a notification of this chat.
func (b *Bot) handleCallback(ctx context.Context, u *update) error {
	if !u.isInJob {
		ackCtx, cancel := context.WithTimeout(ctx, callbackAckTimeout)
		_ = b.api.AnswerCallback(ackCtx, u.callback.ID) // An expired callback cannot be acknowledged, but is still handled.
		cancel()
	}
	for prefix, handle := range map[string]func(context.Context, *update, string) error{
		callbackSaveAsIdea:     b.saveUpdateAsIdea,
		callbackEnableNudges:   b.enableNudges,
		callbackPlay:           b.sendExcerpt,
		report.CallbackMute:    b.disableNudges,
		report.CallbackTrim:    b.trimWalk,
		report.CallbackCount:   b.includeWalkInTotals,
		episode.CallbackRetry:  b.retryEpisode,
		episode.CallbackCancel: b.cancelEpisode,
	} {
		if argument, ok := strings.CutPrefix(u.callback.Data, prefix); ok {
			return handle(ctx, u, argument)
		}
	}
	question, err := openQuestionSetting.Get(ctx, b.deps.Store)
	if err == nil {
		_, err = b.deps.Conversation.Handle(ctx, conversation.Message{
			ID: b.formatClientID(fmt.Sprint("b", u.Seq)), Action: u.callback.Data, IsRoundSpoken: question.IsSpoken,
		})
	}
	return err
}

func (b *Bot) saveUpdateAsIdea(ctx context.Context, _ *update, seqText string) error {
	seq, _ := strconv.ParseInt(seqText, 10, 64) // No update has the seq 0.
	original, err := b.loadUpdate(ctx, seq)
	if err != nil {
		return err
	}
	if original.message == nil {
		return apperr.NotFound("telegram.update_not_found", "seq", seq)
	}
	message, err := b.buildMessage(ctx, original)
	if err == nil {
		message.Text = "/idea " + strings.TrimPrefix(message.Text, "/")
		_, err = b.deps.Conversation.Handle(ctx, message)
	}
	return err
}

func (b *Bot) disableNudges(ctx context.Context, u *update, _ string) error {
	if err := b.deps.Reports.SetNudges(ctx, false); err != nil {
		return err
	}
	button := outbox.Button{Label: i18n.Format(ctx, "telegram.button.enable_nudges"), Data: callbackEnableNudges}
	return b.sendText(ctx, u, i18n.Format(ctx, "telegram.nudges_disabled"), button)
}

func (b *Bot) enableNudges(ctx context.Context, u *update, _ string) error {
	if err := b.deps.Reports.SetNudges(ctx, true); err != nil {
		return err
	}
	return b.sendText(ctx, u, i18n.Format(ctx, "telegram.nudges_enabled"))
}

// The following handlers send no reply, because the feature edits the message that has the button.

func (b *Bot) trimWalk(ctx context.Context, _ *update, walkID string) error {
	return b.deps.Reports.ApplySuggestedTrim(ctx, walkID)
}

func (b *Bot) includeWalkInTotals(ctx context.Context, _ *update, walkID string) error {
	_, err := b.deps.Walks.Edit(ctx, walkID, walk.Change{IsCounted: new(true)})
	return err
}

func (b *Bot) retryEpisode(ctx context.Context, _ *update, episodeID string) error {
	_, err := b.deps.Episodes.Retry(ctx, episodeID)
	return err
}

func (b *Bot) cancelEpisode(ctx context.Context, _ *update, episodeID string) error {
	_, err := b.deps.Episodes.Cancel(ctx, episodeID)
	return err
}
