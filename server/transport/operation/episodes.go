package operation

import (
	"context"
	"os"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/episode"
)

type ingestArgs struct {
	Source       FreeText `arg:"" name:"link-or-file" json:"source" help:"A link, a podcast app's share text, or a file." jsonschema:"a link, a podcast app's share text, or a file path"`
	ChoiceNumber int      `name:"pick" json:"pick,omitempty" placeholder:"N" help:"Take the Nth episode of those the link offers; 1 is the newest." jsonschema:"the number of an episode that an earlier reply offered"`
	WaitForQuiz  bool     `name:"wait" json:"wait,omitempty" help:"Return when the quiz is ready." jsonschema:"return only when the quiz is ready, which can take minutes"`
	WaitForNotes bool     `name:"notes" json:"notes,omitempty" help:"Return when the notes are in the wiki as well." jsonschema:"return only when the notes are in the wiki as well"`
	files        Files
}

func (a *ingestArgs) setFiles(files Files) { a.files = files }

func (a *ingestArgs) listPaths() []string {
	if _, err := os.Stat(string(a.Source)); err != nil && episode.HasLink(string(a.Source)) {
		return nil
	}
	return []string{string(a.Source)}
}

func (e *Executor) ingestEpisode(ctx context.Context, args ingestArgs) (Result[episode.IngestResult], error) {
	ingested, err := e.submitSource(ctx, args)
	result, shouldWait := newResult(ingested.Reply, ingested), args.WaitForQuiz || args.WaitForNotes
	switch {
	case err != nil:
	case len(ingested.Choices) > 0:
		result.Action += " Then call ingest again with the same link, and pick set to the number that the owner chooses."
	case ingested.Pending:
		result.OK = !shouldWait // The link is saved, but for a caller that waits, OK means that the quiz is ready.
		result.Action += " Do not send the link again. Call episodes later to see whether it has arrived."
	case ingested.Episode == nil:
	case !shouldWait:
		result.Action += " Call episodes to see its progress, and next once its quiz is ready."
	default:
		return e.waitForEpisode(ctx, ingested, args.WaitForNotes)
	}
	return result, err
}

func (e *Executor) submitSource(ctx context.Context, args ingestArgs) (episode.IngestResult, error) {
	if args.files != nil {
		return e.deps.Episodes.IngestFiles(ctx, args.files)
	}
	ingested, err := e.deps.Episodes.Ingest(ctx, string(args.Source))
	switch {
	case err != nil || args.ChoiceNumber == 0 || len(ingested.Choices) == 0:
		return ingested, err
	case args.ChoiceNumber < 1 || args.ChoiceNumber > len(ingested.Choices):
		return ingested, apperr.Invalid("operation.choice_out_of_range", "pick", args.ChoiceNumber, "choice_count", len(ingested.Choices))
	}
	return e.deps.Episodes.IngestChoice(ctx, ingested.Choices[args.ChoiceNumber-1].Token)
}

func (e *Executor) waitForEpisode(ctx context.Context, ingested episode.IngestResult, includeNotes bool) (Result[episode.IngestResult], error) {
	wait := e.deps.Episodes.WaitForQuiz
	if includeNotes {
		wait = e.deps.Episodes.WaitForNotes
	}
	prepared, err := wait(ctx, ingested.Episode.ID)
	if err == nil && includeNotes {
		err = e.deps.Search.CompleteEpisodeIndex(ctx, prepared.ID)
	}
	ingested.Episode, ingested.Reply = &prepared, prepared.FormatStatus(ctx)
	result := newResult(ingested.Reply, ingested)
	if result.OK = prepared.QuizReady; result.OK {
		result.Action += " Call next when the owner wants the quiz."
	}
	return result, err
}
