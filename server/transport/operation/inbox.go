package operation

import (
	"cmp"
	"context"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/idea"
)

func (e *Executor) listReminders(ctx context.Context, _ noArgs) (Result[[]idea.Reminder], error) {
	reply, reminders, err := e.deps.Ideas.SummarizeReminders(ctx)
	return newResult(reply, reminders), err
}

func (e *Executor) listTasks(ctx context.Context, _ noArgs) (Result[[]idea.Task], error) {
	tasks, err := e.deps.Ideas.ListTasks(ctx)
	return newResult(idea.FormatTasks(ctx, tasks), tasks), err
}

type listIdeasArgs struct {
	Limit int    `json:"limit,omitempty" help:"How many to list (default 10)." jsonschema:"how many to list; 10 by default"`
	Tag   string `json:"tag,omitempty" help:"List only ideas with this tag." jsonschema:"list only ideas with this tag"`
}

func (e *Executor) listIdeas(ctx context.Context, args listIdeasArgs) (Result[[]idea.Content], error) {
	const defaultLimit = 10
	ideas, err := e.deps.Ideas.List(ctx, idea.Filter{Tag: args.Tag, View: idea.ViewInbox, Limit: cmp.Or(args.Limit, defaultLimit)})
	contents, blocks := make([]idea.Content, len(ideas)), make([]string, len(ideas))
	for index, i := range ideas {
		contents[index], blocks[index] = i.Content, i.FormatDetails(ctx)
	}
	return newResult(cmp.Or(strings.Join(blocks, "\n\n"), i18n.Format(ctx, "idea.list.empty")), contents), err
}
