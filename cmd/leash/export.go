package main

import (
	"context"
	"path/filepath"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/export"
	"github.com/idea-leash/leash/server/platform/config"
)

type exportCommand struct {
	Directory string `arg:"" name:"dir" help:"A new or empty folder."`
}

func (c exportCommand) Run(ctx context.Context, term *terminal, cfg config.Config) error {
	directory, err := filepath.Abs(c.Directory)
	if err != nil {
		return err
	}
	counts, err := app.Export(ctx, app.ResolveDataPaths(cfg), directory, term.newLogger())
	if err != nil {
		return err
	}
	text := i18n.Format(ctx, "cli.export_summary", "directory", directory, "walks", counts.Walks, "ideas", counts.Ideas,
		"photos", counts.Photos, "episodes", counts.Episodes, "cards", counts.Cards, "pages", counts.Pages)
	return term.printResult(struct {
		Directory string `json:"dir"`
		export.Counts
	}{directory, counts}, text+formatList(i18n.Format(ctx, "cli.export_missing_files"), counts.MissingFiles))
}
