package main

import (
	"context"
	"io"
	"strings"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/app"
)

type feedCommand struct {
	Source string `arg:"" name:"file-or-url" help:"An RSS or Atom feed."`
}

func (c feedCommand) Run(ctx context.Context, term *terminal) error {
	feed, err := c.readFeed(ctx)
	if err != nil {
		return err
	}
	lines := []string{feed.Title}
	feed.Description = podcast.ExtractText(feed.Description)
	for i, episode := range feed.Episodes {
		feed.Episodes[i].Description = podcast.ExtractText(episode.Description)
		lines = append(lines, "  "+episode.Title, "    "+episode.AudioURL)
	}
	return term.printResult(feed, strings.Join(lines, "\n"))
}

func (c feedCommand) readFeed(ctx context.Context) (podcast.Feed, error) {
	if !strings.Contains(c.Source, "://") {
		return readFile(ctx, c.Source, func(file io.Reader) (podcast.Feed, error) { return podcast.ReadFeed(ctx, file) })
	}
	cfg, err := loadConfig()
	if err != nil {
		return podcast.Feed{}, err
	}
	return app.NewPodcastClient(cfg).FetchFeed(ctx, c.Source)
}
