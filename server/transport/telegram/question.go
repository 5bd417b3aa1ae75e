package telegram

import (
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// questionTTL is how long after it was sent a question may be resent automatically.
const questionTTL = 2 * 24 * time.Hour

// openQuestion is the question that the chat shows as open. Package review owns the state of the round.
type openQuestion struct {
	TurnID     int64     `json:"turn_id"`
	MessageKey string    `json:"key"`
	Text       string    `json:"text"`
	SentAt     time.Time `json:"at"`
	IsSpoken   bool      `json:"aloud"`
	// NeedsResend is true if Telegram may have discarded a callback for this question.
	NeedsResend bool `json:"missed"`
	WasResent   bool `json:"again"`
}

var openQuestionSetting = db.Setting[openQuestion]{Key: "telegram.offer"}

// replaceQuestion sends sequence and then turn, which becomes the open question. A nil turn leaves none open.
func (b *Bot) replaceQuestion(ctx context.Context, tx *db.Tx, sequence messageSequence, turn *review.Turn) error {
	previous, err := openQuestionSetting.Get(ctx, tx)
	if err != nil {
		return err
	}
	var next openQuestion
	if turn != nil {
		next = openQuestion{
			TurnID: turn.ID, MessageKey: sequence.formatKey(len(sequence.Items)), Text: turn.FormatText(ctx), SentAt: b.deps.Now(), IsSpoken: sequence.IsSpoken,
		}
		sequence.Items = append(sequence.Items, buildQuestionItem(ctx, *turn))
	}
	// The previous question loses its buttons. A voice message has no text to edit, so it keeps them, with no effect.
	if previous.TurnID != 0 && previous.MessageKey != next.MessageKey && !previous.IsSpoken {
		closed := outbox.Message{Key: previous.MessageKey, Text: previous.Text, Subject: conversation.FormatTurnSubject(previous.TurnID)}
		if err := b.deps.Outbox.Upsert(ctx, tx, closed); err != nil {
			return err
		}
	}
	if err := openQuestionSetting.Set(ctx, tx, next); err != nil {
		return err
	}
	return b.enqueueSequence(ctx, tx, sequence)
}

// sendResult ignores a repeated answer, unless the chat still shows its
// question as open, as it does after a crash or an answer in the app.
func (b *Bot) sendResult(ctx context.Context, tx *db.Tx, sequence messageSequence, reply conversation.Reply) error {
	result := *reply.Result
	question, err := openQuestionSetting.Get(ctx, tx)
	if err != nil || result.Repeated && question.TurnID != result.TurnID {
		return err
	}
	sequence.Items = buildResultItems(ctx, result)
	resultButtons := reply.Buttons
	if result.Next != nil {
		resultButtons = resultButtons[len(conversation.BuildTurnButtons(ctx, *result.Next)):]
	}
	sequence.Items[0].Buttons = append(sequence.Items[0].Buttons, resultButtons...)
	if result.Retired && question.TurnID != 0 && question.TurnID != result.TurnID {
		return b.enqueueSequence(ctx, tx, sequence) // Retiring an earlier question does not close the open one.
	}
	return b.replaceQuestion(ctx, tx, sequence, result.Next)
}

// resendOpenQuestion resends a question once after downtime, because Telegram discards a callback after callbackTTL.
func (b *Bot) resendOpenQuestion(ctx context.Context) error {
	question, err := openQuestionSetting.Get(ctx, b.deps.Store)
	if err != nil || !question.NeedsResend || question.WasResent || b.deps.Now().Sub(question.SentAt) > questionTTL {
		return err
	}
	preferences, err := prefs.Load(ctx, b.deps.Store)
	if err != nil || preferences.IsQuietTime(b.deps.Now()) {
		return err
	}
	turn, isOpen, err := b.deps.Reviews.GetOpenTurn(ctx)
	if err != nil || !isOpen || turn.ID != question.TurnID {
		return err
	}
	explanation := sequenceItem{Text: i18n.Format(ctx, "telegram.question_resent")}
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if err := b.replaceQuestion(ctx, tx, messageSequence{Key: question.MessageKey + ":again", Items: []sequenceItem{explanation}}, &turn); err != nil {
			return err
		}
		return updateSetting(ctx, tx, openQuestionSetting, func(q *openQuestion) { q.WasResent = true })
	})
}

func buildQuestionItem(ctx context.Context, turn review.Turn) sequenceItem {
	return sequenceItem{
		Text: turn.FormatText(ctx), Buttons: conversation.BuildTurnButtons(ctx, turn), Subject: conversation.FormatTurnSubject(turn.ID),
		SpeechText: turn.FormatSpeech(ctx),
	}
}

func buildResultItems(ctx context.Context, result review.AnswerResult) []sequenceItem {
	text := result.FormatText(ctx)
	item := sequenceItem{Text: text, SpeechText: text}
	if result.Kind != quiz.KindChoice || result.Correct || result.Retired {
		return []sequenceItem{item}
	}
	// The owner can detect a wrong answer key only after reading the quote.
	item.Buttons = [][]outbox.Button{{conversation.BuildRetireButton(ctx, result.TurnID)}}
	if !result.HasAudio {
		return []sequenceItem{item}
	}
	item.SpeechText, _, _ = strings.Cut(text, "\n") // The excerpt replaces the spoken quote.
	if score := result.Result; score != nil {
		item.SpeechText += " " + i18n.Format(ctx, "telegram.spoken_score", "score", score.Score, "max_score", score.OutOf)
	}
	return []sequenceItem{item, buildExcerptItem(ctx, conversation.Excerpt{EpisodeID: result.EpisodeID, StartSeconds: result.StartSeconds, EndSeconds: result.EndSeconds})}
}
