package operation

import (
	"context"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/review"
)

// openTurnID selects the open turn in the methods of review.Service.
const openTurnID = 0

// newQuestionResult returns a result whose text ends with a question for the owner.
func newQuestionResult[D any](text string, data D) Result[D] {
	return Result[D]{OK: true, Reply: text, Action: actionAwaitAnswer, Data: data}
}

func newAnswerResult(ctx context.Context, answer review.AnswerResult, err error) (Result[review.AnswerResult], error) {
	switch {
	case err != nil:
		return Result[review.AnswerResult]{}, err
	case answer.Next == nil:
		return newResult(answer.FormatText(ctx), answer), nil
	}
	return newQuestionResult(answer.FormatText(ctx)+"\n\n"+answer.Next.FormatText(ctx), answer), nil
}

type nextArgs struct {
	EpisodeID      string `name:"episode" json:"episode,omitempty" placeholder:"ID" help:"Ask about this episode, not the newest." jsonschema:"an episode's id; the newest if left out"`
	PlayedDuration string `name:"heard" json:"heard,omitempty" placeholder:"20m" help:"Ask only about this much of the episode." jsonschema:"how far the owner listened, such as 20m"`
	Retake         bool   `json:"retake,omitempty" help:"Repeat the last quiz." jsonschema:"repeat the last quiz"`
	Review         bool   `json:"review,omitempty" help:"Ask the questions that are due today." jsonschema:"ask the questions that are due today"`
	Missed         bool   `json:"missed,omitempty" help:"Practise the questions last answered wrongly." jsonschema:"practise the questions last answered wrongly"`
}

func (e *Executor) getNextTurn(ctx context.Context, args nextArgs) (Result[review.Turn], error) {
	playedDuration, err := time.ParseDuration(args.PlayedDuration)
	if args.PlayedDuration != "" && (err != nil || playedDuration <= 0) {
		return Result[review.Turn]{}, apperr.Invalid("operation.invalid_duration", "duration", args.PlayedDuration)
	}
	turn, err := e.deps.Reviews.NextTurn(ctx, review.RoundRequest{
		EpisodeID: args.EpisodeID, PlayedDuration: playedDuration, Retake: args.Retake, Review: args.Review, Missed: args.Missed,
	})
	return newQuestionResult(turn.FormatText(ctx), turn), err
}

func (e *Executor) submitAnswer(ctx context.Context, args textArgs) (Result[review.AnswerResult], error) {
	result, err := e.deps.Reviews.SubmitAnswer(ctx, openTurnID, string(args.Text))
	return newAnswerResult(ctx, result, err)
}

func (e *Executor) skipTurn(ctx context.Context, _ noArgs) (Result[review.AnswerResult], error) {
	result, err := e.deps.Reviews.SkipTurn(ctx, openTurnID)
	return newAnswerResult(ctx, result, err)
}

type retireArgs struct {
	Last bool `json:"last,omitempty" help:"Retire the question just answered, not the open one." jsonschema:"retire the question just answered, not the open one"`
}

func (e *Executor) retireQuestion(ctx context.Context, args retireArgs) (Result[review.AnswerResult], error) {
	if !args.Last {
		result, err := e.deps.Reviews.RetireQuestion(ctx, openTurnID)
		return newAnswerResult(ctx, result, err)
	}
	last, err := e.deps.Reviews.GetLastResult(ctx)
	if err != nil {
		return Result[review.AnswerResult]{}, err
	}
	result, err := e.deps.Reviews.RetireQuestion(ctx, last.TurnID)
	return newAnswerResult(ctx, result, err)
}

type hintData struct {
	Hint string `json:"hint"`
}

func (e *Executor) getHint(ctx context.Context, _ noArgs) (Result[hintData], error) {
	hint, err := e.deps.Reviews.GetHint(ctx, openTurnID)
	return newQuestionResult(hint, hintData{hint}), err
}
