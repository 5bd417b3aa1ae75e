package operation

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
)

type episodesArgs struct {
	Show  string `json:"show,omitempty" placeholder:"LINK" help:"List every episode of this show, prepared or not." jsonschema:"a link to a show, or its id or title from shows; lists every episode of it, prepared or not"`
	Query string `json:"query,omitempty" placeholder:"TEXT" help:"With --show, list only episodes with these words." jsonschema:"with show, words to look for in its episodes"`
	Limit int    `json:"limit,omitempty" placeholder:"N" help:"List only the newest N." jsonschema:"how many episodes to list, newest first; 20 if left out"`
}

func (a *episodesArgs) applyMCPDefaults() { a.Limit = cmp.Or(a.Limit, defaultListLimit) }

// episodeEntry is an episode, or an item of a show. An item that has not been added has no Episode.
type episodeEntry struct {
	ID              string  `json:"id"`
	Title           string  `json:"title"`
	PublishedAt     db.Time `json:"published_at,omitzero"`
	DurationSeconds float64 `json:"duration_s"`
	*episode.Episode
}

func newEpisodeEntry(e episode.Episode) episodeEntry {
	return episodeEntry{e.ID, e.Title, e.PublishedAt, e.DurationSeconds, &e}
}

func (e *Executor) listEpisodes(ctx context.Context, args episodesArgs) (Result[[]episodeEntry], error) {
	switch {
	case args.Show != "":
		return e.listShowItems(ctx, args)
	case args.Query != "":
		return Result[[]episodeEntry]{}, apperr.Invalid("operation.library.query_without_show")
	}
	episodes, err := e.deps.Episodes.ListNewest(ctx, args.Limit)
	inbox, inboxErr := e.deps.Episodes.ListInbox(ctx)
	entries := make([]episodeEntry, len(episodes))
	for i, listed := range episodes {
		entries[i] = newEpisodeEntry(listed)
	}
	var lines []string
	for _, listed := range selectReplyItems(episodes) {
		lines = append(lines, fmt.Sprintf("%s [%s]", listed.FormatStatus(ctx), listed.ID))
	}
	if len(inbox) > 0 {
		lines = append(lines, i18n.Format(ctx, "operation.library.inbox_header", "count", len(inbox)), formatItems(ctx, inbox))
	}
	return newListResult(cmp.Or(strings.Join(lines, "\n"), i18n.Format(ctx, "operation.no_episodes")), entries, args.Limit), cmp.Or(err, inboxErr)
}

func (e *Executor) listShowItems(ctx context.Context, args episodesArgs) (Result[[]episodeEntry], error) {
	show, err := e.deps.Episodes.OpenShow(ctx, args.Show)
	if err != nil {
		return Result[[]episodeEntry]{}, err
	}
	items, err := e.deps.Episodes.ListItems(ctx, show.ID, episode.ItemFilter{Query: args.Query, Limit: args.Limit})
	entries := make([]episodeEntry, len(items))
	for i, item := range items {
		entries[i] = episodeEntry{ID: item.ID, Title: item.Title, PublishedAt: item.PublishedAt, DurationSeconds: item.DurationSeconds}
		if item.Episode != nil {
			entries[i] = newEpisodeEntry(*item.Episode)
		}
	}
	header := i18n.Format(ctx, "operation.library.show_header", "title", show.Title, "count", show.ItemCount, "problem", show.ErrorMessage)
	result := newListResult(header+"\n"+cmp.Or(formatItems(ctx, items), i18n.Format(ctx, "operation.library.no_match")), entries, args.Limit)
	result.Action += " To prepare one, call queue with command add and its id."
	return result, err
}

func formatItems(ctx context.Context, items []episode.Item) string {
	var lines []string
	for _, item := range selectReplyItems(items) {
		id := item.ID
		if item.Episode != nil {
			id = item.Episode.ID
		}
		lines = append(lines, i18n.Format(ctx, "operation.library.item", "title", item.Title, "detail", item.FormatDetail(ctx), "id", id))
	}
	if omittedCount := len(items) - len(lines); omittedCount > 0 {
		lines = append(lines, i18n.Format(ctx, "operation.library.items_omitted", "count", omittedCount))
	}
	return strings.Join(lines, "\n")
}

type showsArgs struct {
	Search string `json:"search,omitempty" placeholder:"NAME" help:"Look for this name in Apple's podcast directory." jsonschema:"a name to look for in Apple's podcast directory, only if the owner asked to search"`
}

func (e *Executor) listShows(ctx context.Context, args showsArgs) (Result[[]episode.Show], error) {
	shows, err := e.deps.Episodes.ListShows(ctx)
	if args.Search != "" {
		shows, err = e.deps.Episodes.FindShows(ctx, args.Search)
	}
	var lines []string
	for _, show := range shows {
		lines = append(lines, i18n.Format(ctx, "operation.library.item", "title", show.Title, "detail", cmp.Or(show.ErrorMessage, show.Author), "id", show.ID))
	}
	result := newResult(cmp.Or(strings.Join(lines, "\n"), i18n.Format(ctx, "operation.library.no_shows")), shows)
	result.Action += " follow and episodes accept the id of a show."
	return result, err
}

type followArgs struct {
	Link       string `arg:"" json:"link" help:"A feed, any link to the show, or its ID from shows." jsonschema:"a feed, any link to the show, or its id from shows"`
	IsListOnly bool   `name:"list-only" json:"list_only,omitempty" help:"List its new episodes without preparing them." jsonschema:"list its new episodes without preparing them"`
}

func (e *Executor) followShow(ctx context.Context, args followArgs) (Result[episode.Show], error) {
	show, err := e.deps.Episodes.OpenShow(ctx, args.Link)
	if err == nil {
		show, err = e.deps.Episodes.UpdateShow(ctx, show.ID, episode.ShowChange{Followed: new(true), AutoPrepare: new(!args.IsListOnly)})
	}
	return newResult(show.FormatConfirmation(ctx), show.Show), err
}

type queueArgs struct {
	Command string   `arg:"" optional:"" name:"add-or-remove" json:"command,omitempty" help:"Leave out to list the queue." jsonschema:"add or remove; leave out to list the queue"`
	Episode FreeText `arg:"" optional:"" json:"episode,omitempty" help:"An episode's ID, words of its title, or its link." jsonschema:"an episode's id, words of its title, or its link"`
}

func (e *Executor) editQueue(ctx context.Context, args queueArgs) (Result[[]episode.QueueEntry], error) {
	var err error
	switch reference := string(args.Episode); {
	case args == queueArgs{}:
	case args.Command == "add" && reference != "":
		err = e.deps.Episodes.EnqueueByReference(ctx, reference)
	case args.Command == "remove" && reference != "":
		var id string
		if id, err = e.deps.Episodes.FindByReference(ctx, reference); err == nil {
			err = e.deps.Episodes.Dequeue(ctx, id)
		}
	default:
		err = apperr.Invalid("operation.library.queue_args_invalid", "command", args.Command)
	}
	if err != nil {
		return Result[[]episode.QueueEntry]{}, err
	}
	entries, err := e.deps.Episodes.ListQueue(ctx)
	return newResult(episode.FormatQueue(ctx, entries), entries), err
}
