package conversation

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/outbox"
)

const (
	// answerWindow is how long after a question free text may be its answer.
	answerWindow = 30 * time.Minute
	// maxClockSkew is how far a sender's clock may be behind the local clock.
	maxClockSkew = time.Minute
	// maxAnswerFrameWords limits the words around a choice, as in "my answer is B".
	maxAnswerFrameWords = 4
)

// FormatTurnSubject returns the subject of every message about turnID, so that a reply to any of them answers it.
func FormatTurnSubject(turnID int64) string { return fmt.Sprint("turn:", turnID) }

// openQuestion is the open turn, as it relates to one message. The zero value means that none is open.
type openQuestion struct {
	review.Turn
	// isRecent is true if the message soon follows the question, which has no answer waiting to be graded.
	isRecent bool
}

func (s *Service) loadOpenQuestion(ctx context.Context, message Message) (openQuestion, error) {
	turn, isOpen, err := s.deps.Reviews.GetOpenTurn(ctx)
	if !isOpen {
		return openQuestion{}, err
	}
	_, isGrading, err := s.findExchange(ctx, `body ->> '$.request.needs_grading' AND body ->> '$.request.target_id' = ?`, fmt.Sprint(turn.ID))
	elapsed := message.At.Sub(turn.AskedAt)
	return openQuestion{turn, !isGrading && elapsed > -maxClockSkew && elapsed < answerWindow}, err
}

// isAnsweredBy reports whether message replies to q, or names one of its choices and little else.
func (q openQuestion) isAnsweredBy(message Message) bool {
	if q.ID == 0 || message.Subject == FormatTurnSubject(q.ID) {
		return q.ID != 0
	}
	if _, isChoice := quiz.ParseChoice(message.Text, q.Choices); !isChoice {
		return false
	}
	if !q.isRecent {
		return len(strings.Fields(message.Text)) <= maxAnswerFrameWords
	}
	return q.countExtraWords(message.Text) <= 1
}

// countExtraWords counts the topic words that text adds to the words of a choice, as "buy bait to catch fish"
// does to "To catch fish". It is 0 for a choice that is named by its letter or number.
func (q openQuestion) countExtraWords(text string) int {
	index, isChoice := quiz.ParseChoice(text, q.Choices)
	if !isChoice {
		return intent.CountTopicWords(text)
	}
	if intent.CountSharedWords(text, q.Choices[index]) == 0 {
		return 0
	}
	return intent.CountTopicWords(text) - intent.CountSharedWords(text, q.Choices[index]+" "+q.Prompt)
}

// bindTurn sets the target of a request about the open question.
func (s *Service) bindTurn(ctx context.Context, r request) (request, error) {
	turn, isOpen, err := s.deps.Reviews.GetOpenTurn(ctx)
	if isOpen {
		r.TargetID, r.NeedsGrading = fmt.Sprint(turn.ID), r.Intent == intent.AnswerQuestion && turn.Kind == quiz.KindField
	}
	return r, err
}

func (s *Service) startRound(ctx context.Context, x *exchange) (Reply, error) {
	r := x.Request
	round := review.RoundRequest{
		EpisodeID: r.TargetID, PlayedDuration: r.Round.PlayedDuration,
		Retake: r.Intent == intent.RetakeQuiz, Review: r.Intent == intent.StartReview, Missed: r.Intent == intent.PractiseMissed,
	}
	// The progress prompt needs a button, and a spoken round is hands-free.
	if !r.Round.IsSpoken {
		if prompt, isNeeded, err := s.deps.Reviews.PromptForProgress(ctx, round); err != nil || isNeeded {
			return buildProgressReply(prompt), err
		}
	}
	turn, err := s.deps.Reviews.NextTurn(ctx, round)
	return buildQuestionReply(ctx, turn, r.Round.IsSpoken), err
}

func buildProgressReply(prompt review.ProgressPrompt) Reply {
	var buttons []outbox.Button
	for _, option := range prompt.Options {
		buttons = append(buttons, outbox.Button{Label: option.Label, Data: fmt.Sprintf("%s%d:%s", actionProgress, option.Seconds, prompt.EpisodeID)})
	}
	return Reply{Text: prompt.Text, Buttons: slices.Collect(slices.Chunk(buttons, 2))}
}

func buildQuestionReply(ctx context.Context, turn review.Turn, isSpoken bool) Reply {
	return Reply{Text: turn.FormatText(ctx), Buttons: BuildTurnButtons(ctx, turn), Turn: &turn, IsSpoken: isSpoken}
}

func (s *Service) repeatQuestion(ctx context.Context, x *exchange) (Reply, error) {
	turn, isOpen, err := s.deps.Reviews.GetOpenTurn(ctx)
	if !isOpen {
		return Reply{}, cmp.Or(err, apperr.NotFound("conversation.no_open_question"))
	}
	return buildQuestionReply(ctx, turn, x.Message.IsRoundSpoken), nil
}

// applyToTurn gives a hint for the target turn, or ends it.
func (s *Service) applyToTurn(ctx context.Context, x *exchange) (Reply, error) {
	turnID, err := strconv.ParseInt(x.Request.TargetID, 10, 64)
	if err != nil {
		return Reply{}, apperr.NotFound("conversation.no_open_question")
	}
	var result review.AnswerResult
	switch x.Request.Intent {
	case intent.GetHint:
		hint, err := s.deps.Reviews.GetHint(ctx, turnID)
		return Reply{Text: hint, Subject: FormatTurnSubject(turnID), IsSpoken: x.Message.IsRoundSpoken}, err
	case intent.SkipQuestion:
		result, err = s.deps.Reviews.SkipTurn(ctx, turnID)
	case intent.RetireQuestion:
		result, err = s.deps.Reviews.RetireQuestion(ctx, turnID)
	default:
		result, err = s.deps.Reviews.SubmitAnswer(ctx, turnID, cmp.Or(x.Request.Choice, x.Request.Text))
	}
	if err != nil {
		return Reply{}, err
	}
	x.Change = &Change{Kind: ChangeIrreversible}
	reply := Reply{Text: result.FormatText(ctx), Result: &result, Turn: result.Next, IsSpoken: x.Message.IsRoundSpoken}
	if result.Next != nil {
		reply.Text, reply.Buttons = reply.Text+"\n\n"+result.Next.FormatText(ctx), BuildTurnButtons(ctx, *result.Next)
	}
	return reply, nil
}

// BuildTurnButtons labels the choices with letters, because phones truncate long labels.
func BuildTurnButtons(ctx context.Context, turn review.Turn) (rows [][]outbox.Button) {
	var choices []outbox.Button
	for index := range turn.Choices {
		letter := review.FormatChoiceLetter(index)
		choices = append(choices, buildTurnButton(letter, turn.ID, letter))
	}
	if choices != nil {
		rows = append(rows, choices)
	}
	return append(rows, []outbox.Button{
		buildTurnButton(i18n.Format(ctx, "conversation.button.hint"), turn.ID, turnActionHint),
		buildTurnButton(i18n.Format(ctx, "conversation.button.skip"), turn.ID, turnActionSkip),
		BuildRetireButton(ctx, turn.ID),
	})
}

// BuildRetireButton returns the button that retires the question of turnID.
func BuildRetireButton(ctx context.Context, turnID int64) outbox.Button {
	return buildTurnButton(i18n.Format(ctx, "conversation.button.bad_question"), turnID, turnActionRetire)
}

func buildTurnButton(label string, turnID int64, action string) outbox.Button {
	return outbox.Button{Label: label, Data: fmt.Sprintf("%s%d:%s", actionTurn, turnID, action)}
}
