package operation

import (
	"context"

	"github.com/idea-leash/leash/server/feature/episode"
)

type summaryArgs struct {
	Episode FreeText `arg:"" optional:"" json:"episode,omitempty" help:"An episode's id or title; the newest if left out." jsonschema:"an episode's id or title; the newest if left out"`
}

func (e *Executor) getSummary(ctx context.Context, args summaryArgs) (result Result[episode.TitledSummary], err error) {
	var episodeID string
	if args.Episode != "" {
		if episodeID, err = e.deps.Episodes.FindByReference(ctx, string(args.Episode)); err != nil {
			return result, err
		}
	}
	summary, err := e.deps.Episodes.GetSummary(ctx, episodeID)
	return newResult(summary.FormatText(ctx), summary), err
}
