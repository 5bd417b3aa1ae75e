package conversation

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// The prefixes of button data, each with the form of its argument. Buttons in existing chats send them, so they must not change.
const (
	actionTurn        = "turn:"         // TURN_ID:LETTER, or a turnAction in place of the letter.
	actionProgress    = "heard:"        // SECONDS:EPISODE_ID
	actionDeleteIdea  = "idea:undo:"    // IDEA_ID
	actionRestoreIdea = "idea:restore:" // IDEA_ID
	actionRecoverIdea = "chat:recover:" // IDEA_ID. Unlike actionRestoreIdea, it gets a reply of its own.
	actionUndo        = "chat:undo:"    // MESSAGE_ID
	actionReinterpret = "chat:as:"      // INTENT:MESSAGE_ID
	actionPickTarget  = "chat:pick:"    // INDEX:MESSAGE_ID
	actionSetTime     = "chat:time:"    // INDEX:IDEA_ID. An empty index asks for the time.

	turnActionHint   = "hint"
	turnActionSkip   = "skip"
	turnActionRetire = "bad"
)

func buildButton(ctx context.Context, labelID, data string) outbox.Button {
	return outbox.Button{Label: i18n.Format(ctx, labelID), Data: data}
}

func buildReadingButton(ctx context.Context, kind intent.Kind, messageID string) outbox.Button {
	return buildButton(ctx, "conversation.reading."+string(kind), actionReinterpret+string(kind)+":"+messageID)
}

// interpretAction returns the request of the button whose data is action.
func (s *Service) interpretAction(ctx context.Context, action string) (request, error) {
	var argument, head, tail string
	hasPrefix := func(prefix string) (found bool) {
		argument, found = strings.CutPrefix(action, prefix)
		head, tail, _ = strings.Cut(argument, ":")
		return found
	}
	isPositive := func(text string) bool { return parseIndex(text) > 0 }
	switch {
	case hasPrefix(actionTurn) && isPositive(head):
		kinds := map[string]intent.Kind{turnActionHint: intent.GetHint, turnActionSkip: intent.SkipQuestion, turnActionRetire: intent.RetireQuestion}
		return request{Intent: cmp.Or(kinds[tail], intent.AnswerQuestion), TargetID: head, Choice: tail}, nil
	case hasPrefix(actionProgress) && isPositive(head):
		return request{Intent: intent.StartQuiz, TargetID: tail, Round: intent.RoundOptions{PlayedDuration: time.Duration(parseIndex(head)) * time.Second}}, nil
	case hasPrefix(episode.CallbackQuiz):
		return request{Intent: intent.StartQuiz, TargetID: argument}, nil
	case hasPrefix(report.CallbackReview):
		return request{Intent: intent.StartReview}, nil
	case hasPrefix(episode.CallbackPick):
		return request{Intent: intent.AddEpisode, Choice: argument}, nil
	case hasPrefix(idea.ReminderKeyPrefix):
		return request{Intent: intent.SnoozeReminder, Choice: action}, nil
	case hasPrefix(actionDeleteIdea):
		return request{Intent: intent.Undo, TargetID: IdeaSubjectPrefix + argument, Choice: actionDeleteIdea}, nil
	case hasPrefix(actionRestoreIdea):
		return request{Intent: intent.RestoreIdea, TargetID: argument, Choice: actionRestoreIdea}, nil
	case hasPrefix(actionRecoverIdea):
		return request{Intent: intent.RestoreIdea, TargetID: argument}, nil
	case hasPrefix(actionUndo):
		return request{Intent: intent.Undo, TargetID: argument}, nil
	case hasPrefix(actionSetTime) && parseIndex(head) < len(timeOptions):
		r := request{Intent: intent.MoveReminder, TargetID: tail}
		if index := parseIndex(head); index >= 0 {
			r.Text = timeOptions[index].phrase
		}
		return r, nil
	case hasPrefix(actionPickTarget):
		return s.pickTarget(ctx, tail, parseIndex(head))
	case hasPrefix(actionReinterpret) && (intentDescriptions[intent.Kind(head)] != "" || intent.Kind(head) == intent.SaveIdea || intent.Kind(head) == intent.CorrectIdea):
		source, err := s.loadExchange(ctx, tail)
		if err != nil {
			return request{}, err
		}
		return s.reinterpretExchange(ctx, source, request{Intent: intent.Kind(head)})
	}
	return request{}, apperr.Invalid("conversation.invalid_action", "action", action)
}

// parseIndex returns -1 unless text is a non-negative 32-bit integer.
func parseIndex(text string) int {
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return -1
	}
	return max(int(number), -1)
}

func (s *Service) pickTarget(ctx context.Context, messageID string, index int) (request, error) {
	source, err := s.loadExchange(ctx, messageID)
	if err != nil {
		return request{}, err
	}
	if index < 0 || index >= len(source.Request.Candidates) {
		return request{}, apperr.Invalid("conversation.invalid_action", "index", index)
	}
	return request{Intent: source.Request.Intent, Text: source.Request.Text, TargetID: source.Request.Candidates[index].ID}, nil
}

// reinterpretExchange completes r, which is another reading of the message of source.
func (s *Service) reinterpretExchange(ctx context.Context, source *exchange, r request) (request, error) {
	if source.Message.Text == "" {
		return r, apperr.NotFound("conversation.message_not_found", "message_id", source.Message.ID)
	}
	r.Text, r.SourceID, r.IsQuoted = source.Message.Text, source.Message.ID, source.Request.IsQuoted
	if r.Intent == intent.SaveIdea {
		return r, nil
	}
	in, err := s.loadSituation(ctx, source.Message)
	if err != nil {
		return r, err
	}
	r.ReplacesIdea = true
	switch {
	case r.Intent == intent.CorrectIdea:
		r.TargetID = strings.TrimPrefix(source.Message.Subject, IdeaSubjectPrefix)
		return r, nil
	case r.Intent == intent.AnswerQuestion && in.question.Kind != quiz.KindField:
		return r, apperr.NotFound("conversation.no_open_question")
	}
	return s.bindArguments(ctx, in, r)
}
