package operation

import (
	"context"

	"github.com/idea-leash/leash/server/feature/search"
)

func (e *Executor) searchText(ctx context.Context, args textArgs) (Result[search.Hits], error) {
	hits, err := e.deps.Search.Search(ctx, string(args.Text))
	return newResult(hits.FormatSummary(ctx), hits), err
}

type askArgs struct {
	Text             FreeText `arg:"" json:"text" help:"The owner's words." jsonschema:"the owner's words, unchanged"`
	PreviousQuestion string   `name:"after" json:"after,omitempty" placeholder:"QUESTION" help:"Treat the text as a follow-up to this question." jsonschema:"the previous question, if this one follows up on it"`
}

func (e *Executor) askQuestion(ctx context.Context, args askArgs) (Result[search.Answer], error) {
	answer, err := e.deps.Search.AskAfter(ctx, string(args.Text), search.Turn{Question: args.PreviousQuestion})
	return newResult(answer.Reply, answer), err
}

func (e *Executor) getDigest(ctx context.Context, _ noArgs) (Result[search.Digest], error) {
	digest, err := e.deps.Search.BuildRecentDigest(ctx)
	return newResult(digest.FormatRecent(ctx), digest), err
}
