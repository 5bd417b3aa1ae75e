package telegram

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// messageSequence is a list of messages that arrive in order, even if some
// need audio generated first. It is stored as the argument of Bot.sequenceJob.
type messageSequence struct {
	Key      string         `json:"key"`
	IsSpoken bool           `json:"aloud"`
	Items    []sequenceItem `json:"lines"`
}

type sequenceItem struct {
	outbox.Message // Embedded, because stored jobs have its keys at this level.
	// SpeechText is synthesized if the sequence is spoken.
	SpeechText string                `json:"spoken,omitempty"`
	Excerpt    *conversation.Excerpt `json:"stretch,omitempty"`
}

func (s messageSequence) formatKey(itemIndex int) string { return fmt.Sprint(s.Key, ":", itemIndex) }

// enqueueSequence adds a text-only sequence to the outbox, and defers one with audio to a job.
func (b *Bot) enqueueSequence(ctx context.Context, tx *db.Tx, sequence messageSequence) error {
	for i := range sequence.Items {
		sequence.Items[i].Key = sequence.formatKey(i)
	}
	if sequence.IsSpoken || slices.ContainsFunc(sequence.Items, func(item sequenceItem) bool { return item.Excerpt != nil }) {
		return b.sequenceJob.Enqueue(ctx, tx, sequence)
	}
	for _, item := range sequence.Items {
		if err := b.deps.Outbox.Enqueue(ctx, tx, item.Message); err != nil {
			return err
		}
	}
	return nil
}

// runSequenceJob skips an excerpt that fails, and falls back to text if speech synthesis fails.
func (b *Bot) runSequenceJob(ctx context.Context, sequence messageSequence) error {
	if err := os.MkdirAll(b.fileDirectory, 0o700); err != nil {
		return err
	}
	for _, item := range sequence.Items {
		path := filepath.Join(b.fileDirectory, "out-"+db.NewID()+".ogg")
		var speechErr error
		if excerpt := item.Excerpt; excerpt != nil {
			if err := b.deps.Episodes.WriteExcerpt(ctx, excerpt.EpisodeID, excerpt.StartSeconds, excerpt.EndSeconds, path); err != nil {
				b.deps.Log.Warn("telegram audio excerpt failed", "episode", excerpt.EpisodeID, "error", err)
				continue
			}
			item.VoicePath = path
		} else if sequence.IsSpoken {
			if speechErr = b.deps.Speaker.Speak(ctx, item.SpeechText, path); speechErr == nil {
				item.VoicePath = path
			}
		}
		err := b.deps.Store.Write(ctx, func(tx *db.Tx) error {
			if speechErr != nil {
				sequence.IsSpoken = false
				if err := b.disableSpeech(ctx, tx, sequence.Key, speechErr); err != nil {
					return err
				}
			}
			return b.deps.Outbox.Enqueue(ctx, tx, item.Message)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// disableSpeech switches the round to text and reports cause to the owner.
func (b *Bot) disableSpeech(ctx context.Context, tx *db.Tx, sequenceKey string, cause error) error {
	if err := updateSetting(ctx, tx, openQuestionSetting, func(q *openQuestion) { q.IsSpoken = false }); err != nil {
		return err
	}
	text := i18n.Format(ctx, "telegram.speech_failed", "reason", apperr.UserMessage(ctx, cause))
	return b.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Key: sequenceKey + ":silent", Text: text})
}
