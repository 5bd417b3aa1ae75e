package operation

import (
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/search"
)

// webSearchTimeout limits the wait for the web search that an idea requests.
const webSearchTimeout = 15 * time.Second

func (e *Executor) addIdea(ctx context.Context, args textArgs) (Result[idea.Content], error) {
	saved, err := e.deps.Ideas.AddText(ctx, idea.TextInput{Text: string(args.Text)})
	if err == nil {
		saved, err = e.deps.Ideas.WaitUntilProcessed(ctx, saved.ID, webSearchTimeout)
	}
	return newResult(strings.TrimSpace(saved.FormatConfirmation(ctx)+"\n\n"+e.deps.Search.FormatEcho(ctx, saved.ID)), saved.Content), err
}

type resurfaceData struct {
	Concept *search.Concept `json:"concept"`
	Idea    *idea.Content   `json:"idea"`
}

func (e *Executor) resurfaceNotes(ctx context.Context, _ noArgs) (Result[resurfaceData], error) {
	resurfaced, err := e.deps.Search.Resurface(ctx)
	data := resurfaceData{Concept: resurfaced.Concept}
	if resurfaced.Idea != nil {
		data.Idea = &resurfaced.Idea.Content
	}
	return newResult(resurfaced.FormatSummary(ctx), data), err
}
