package telegram

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const maxPlayButtonsPerRow = 4

// buildPlayButtons returns a button for each excerpt that has audio, labelled with the position that the reply shows.
func (b *Bot) buildPlayButtons(ctx context.Context, excerpts []conversation.Excerpt) [][]outbox.Button {
	var buttons []outbox.Button
	for _, excerpt := range excerpts {
		if b.deps.Episodes.CheckExcerpt(ctx, excerpt.EpisodeID, excerpt.StartSeconds) == nil {
			buttons = append(buttons, outbox.Button{
				Label: "▶ " + prefs.FormatPosition(excerpt.StartSeconds),
				Data:  fmt.Sprintf("%s%.0f:%.0f:%s", callbackPlay, math.Floor(excerpt.StartSeconds), math.Ceil(excerpt.EndSeconds), excerpt.EpisodeID),
			})
		}
	}
	return slices.Collect(slices.Chunk(buttons, maxPlayButtonsPerRow))
}

// sendExcerpt answers a button of buildPlayButtons with a voice message.
func (b *Bot) sendExcerpt(ctx context.Context, u *update, argument string) error {
	var excerpt conversation.Excerpt
	if _, err := fmt.Sscanf(argument, "%g:%g:%s", &excerpt.StartSeconds, &excerpt.EndSeconds, &excerpt.EpisodeID); err != nil {
		return apperr.Invalid("conversation.invalid_action", "action", callbackPlay+argument)
	}
	if err := b.deps.Episodes.CheckExcerpt(ctx, excerpt.EpisodeID, excerpt.StartSeconds); err != nil {
		return err
	}
	sequence := messageSequence{Key: fmt.Sprint(callbackPlay, u.Seq), Items: []sequenceItem{buildExcerptItem(ctx, excerpt)}}
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error { return b.enqueueSequence(ctx, tx, sequence) })
}

func buildExcerptItem(ctx context.Context, excerpt conversation.Excerpt) sequenceItem {
	return sequenceItem{Text: i18n.Format(ctx, "telegram.excerpt_caption", "position", prefs.FormatPosition(excerpt.StartSeconds)), Excerpt: &excerpt}
}
