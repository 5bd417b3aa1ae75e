package main

import (
	"context"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/backup"
	"github.com/idea-leash/leash/server/platform/config"
)

type backupCommand struct {
	File         string `arg:"" help:"The file to write."`
	EpisodeAudio bool   `negatable:"" default:"true" help:"Include the episodes' audio, which is most of the size."`
}

func (c backupCommand) Run(ctx context.Context, term *terminal, cfg config.Config) error {
	sections := slices.DeleteFunc(backup.ListSections(), func(section backup.ArchiveSection) bool {
		return section == backup.SectionEpisodeAudio && !c.EpisodeAudio
	})
	archive, err := backup.Write(ctx, app.ResolveDataPaths(cfg), c.File, sections, time.Now())
	if err != nil {
		return err
	}
	text := i18n.Format(ctx, "cli.backup_saved", "file_count", archive.FileCount, "megabytes", float64(archive.SizeBytes)/1e6, "path", archive.Path)
	return term.printResult(archive, text+formatList(i18n.Format(ctx, "cli.backup_skipped_links"), archive.SkippedLinks))
}

type restoreCommand struct {
	File string `arg:"" help:"A backup, or a nightly copy from the home's backups folder."`
}

func (c restoreCommand) Run(ctx context.Context, term *terminal, cfg config.Config) error {
	plan, err := app.Restore(ctx, cfg, c.File)
	if err != nil {
		return err
	}
	text := i18n.Format(ctx, "cli.backup_restored", "time", i18n.FormatTime(ctx, "format.date_time", plan.CreatedAt.Local()))
	if slices.Contains(plan.Sections, backup.SectionWiki) {
		text += "\n" + i18n.Format(ctx, "cli.wiki_directory", "directory", plan.Wiki)
	}
	return term.printResult(plan, text+"\n"+i18n.Format(ctx, "cli.replaced_directory", "directory", plan.ReplacedDirectory))
}
