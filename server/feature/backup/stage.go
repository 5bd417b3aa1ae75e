package backup

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// stagingDirectory exists from the commit of a restore until its completion.
	stagingDirectory      = "restoring"
	replacedRootDirectory = "replaced"
	planName              = "plan.json"
)

// RestorePlan describes a restore that has been validated and committed.
type RestorePlan struct {
	CreatedAt time.Time        `json:"made_at"`
	Sections  []ArchiveSection `json:"parts"`
	// Wiki is the target directory of the pages. It comes from this home, never from the archive.
	Wiki string `json:"wiki"`
	// ReplacedDirectory receives the files that the restore replaces.
	ReplacedDirectory string `json:"kept"`
}

// IsRestorePending reports whether a restore is waiting for FinishRestore.
func IsRestorePending(home config.Home) bool { return pathExists(home.Path(stagingDirectory)) }

func newRestorePendingError(home config.Home) error {
	return apperr.Conflict("backup.restore_pending", "home", home)
}

// StageRestore validates the backup at archivePath and extracts it for FinishRestore.
// On error, target is unchanged. A server may be running concurrently.
func StageRestore(ctx context.Context, target DataPaths, archivePath string, now time.Time) (RestorePlan, error) {
	a, err := openArchive(archivePath)
	if err != nil {
		return RestorePlan{}, err
	}
	defer a.Close()
	if IsRestorePending(target.Home) {
		return RestorePlan{}, newRestorePendingError(target.Home)
	}
	if err := setup.CheckWiki(target.Home, target.Wiki); err != nil {
		return RestorePlan{}, apperr.Unavailable("backup.wiki_unavailable", "cause", err)
	}
	if err := target.Home.Create(); err != nil {
		return RestorePlan{}, err
	}
	freeBytes, err := atomicfile.GetFreeBytes(string(target.Home))
	if err == nil {
		err = a.validateEntries(freeBytes)
	}
	if err != nil {
		return RestorePlan{}, err
	}
	directory, err := createTempDirectory(target.Home)
	if err != nil {
		return RestorePlan{}, err
	}
	defer os.RemoveAll(directory)
	if err := a.extractFiles(ctx, directory); err != nil {
		return RestorePlan{}, err
	}
	staged := config.Home(directory)
	for _, section := range append(slices.Clone(a.Sections), SectionEpisodeAudio, sectionClips, sectionPhotos) { // An empty section also replaces the live directory.
		if section == SectionSettings {
			continue
		}
		if err := os.MkdirAll(staged.Path(string(section)), 0o700); err != nil {
			return RestorePlan{}, err
		}
	}
	if err := prepareDatabase(ctx, staged, target.Home); err != nil {
		return RestorePlan{}, err
	}
	if err := prepareSettings(ctx, staged, target); err != nil {
		return RestorePlan{}, err
	}
	plan := RestorePlan{a.CreatedAt, a.Sections, target.Wiki, target.Home.Path(replacedRootDirectory, now.Format("2006-01-02-150405-")+db.NewID())}
	if slices.Contains(plan.Sections, SectionWiki) {
		if err := validateWikiRestore(staged.Path(string(SectionWiki)), target.Wiki); err != nil {
			return RestorePlan{}, err
		}
	}
	return plan, commitRestore(directory, target.Home, plan)
}

// prepareDatabase migrates the staged database, checks its integrity, and makes it agree with the
// staged media: a file that the backup lacks is hard-linked from live, or else its reference is cleared.
func prepareDatabase(ctx context.Context, staged, live config.Home) error {
	if info, err := os.Stat(staged.DatabasePath()); err != nil || info.Size() == 0 {
		return apperr.Invalid("backup.corrupt_database")
	}
	database, err := db.Open(ctx, staged.DatabasePath())
	switch {
	case apperr.Is(err, apperr.KindConflict):
		return apperr.Conflict("backup.archive_too_new", "cause", err)
	case ctx.Err() != nil || apperr.Is(err, apperr.KindUnavailable):
		return errors.Join(ctx.Err(), err)
	case err != nil:
		return apperr.Invalid("backup.corrupt_database", "cause", err)
	}
	defer database.Close()
	if err := db.CheckIntegrity(ctx, staged.DatabasePath()); errors.Is(err, db.ErrCorrupt) {
		return apperr.Invalid("backup.corrupt_database", "cause", err)
	} else if err != nil {
		return err
	}
	stageFilesOf := func(section ArchiveSection) func(name string) bool {
		return func(name string) bool {
			livePath, stagedPath := live.Path(string(section), name), staged.Path(string(section), name)
			return filepath.IsLocal(name) && (pathExists(stagedPath) || os.Link(livePath, stagedPath) == nil || copyFile(livePath, stagedPath) == nil)
		}
	}
	return errors.Join(
		episode.ClearMissingAudio(ctx, database, stageFilesOf(SectionEpisodeAudio)),
		idea.ClearMissingAudio(ctx, database, stageFilesOf(sectionClips)),
		photo.ClearMissingFiles(ctx, database, stageFilesOf(sectionPhotos)),
		publish.MarkRestored(ctx, database),
	)
}

// prepareSettings sets the staged wiki setting to target.Wiki. It keeps an equivalent value.
func prepareSettings(ctx context.Context, staged config.Home, target DataPaths) error {
	if !pathExists(staged.SettingsPath()) {
		return nil
	}
	wikiSetting := target.Wiki
	if wikiSetting == target.Home.Path(string(SectionWiki)) {
		wikiSetting = ""
	}
	err := config.Update(staged, func(c *config.Config) error {
		if directory, err := target.Home.ResolvePath(cmp.Or(c.Wiki, string(SectionWiki))); err != nil || filepath.Clean(directory) != filepath.Clean(target.Wiki) {
			c.Wiki = wikiSetting
		}
		return nil
	})
	if apperr.Is(err, apperr.KindInvalid) {
		return apperr.Invalid("backup.invalid_settings", "reason", strings.TrimPrefix(apperr.UserMessage(ctx, err), string(staged)+"/"))
	}
	return err
}

func commitRestore(directory string, home config.Home, plan RestorePlan) error {
	encoded, err := json.Marshal(plan)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(directory, planName), encoded, 0o600); err != nil {
		return err
	}
	var syncGroup errgroup.Group // Concurrent fsync calls share one disk flush.
	syncGroup.SetLimit(32)
	err = filepath.WalkDir(directory, func(path string, _ fs.DirEntry, err error) error {
		syncGroup.Go(func() error { return atomicfile.Sync(path) })
		return err
	})
	if err := cmp.Or(err, syncGroup.Wait()); err != nil {
		return err
	}
	if err := os.Rename(directory, home.Path(stagingDirectory)); errors.Is(err, fs.ErrExist) {
		return newRestorePendingError(home)
	} else if err != nil {
		return err
	}
	return atomicfile.Sync(string(home))
}
