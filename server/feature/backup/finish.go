package backup

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/config"
)

// restoreStep is one file system change. The remaining steps are derived from the
// file system, so a restore resumes after a crash.
type restoreStep func() error

// FinishRestore completes the restore that StageRestore committed, if any. Call it
// while holding the home's lock, before the database is opened.
func FinishRestore(ctx context.Context, home config.Home) error {
	if !IsRestorePending(home) {
		return nil
	}
	steps, err := listRemainingSteps(home)
	for ; err == nil && len(steps) > 0; steps = steps[1:] {
		err = steps[0]()
	}
	if err != nil {
		return apperr.Unavailable("backup.restore_interrupted", "reason", apperr.UserMessage(ctx, err))
	}
	return nil
}

func listRemainingSteps(home config.Home) (steps []restoreStep, err error) {
	staged := config.Home(home.Path(stagingDirectory))
	var plan RestorePlan
	encoded, err := os.ReadFile(staged.Path(planName))
	if err == nil {
		err = json.Unmarshal(encoded, &plan)
	}
	if err != nil {
		return nil, fmt.Errorf("read restore plan: %w", err)
	}
	replaced := config.Home(home.Path(replacedRootDirectory, filepath.Base(plan.ReplacedDirectory))) // home may have moved since staging.
	steps = append(steps, func() error { return os.MkdirAll(string(replaced), 0o700) })
	if slices.Contains(plan.Sections, SectionWiki) {
		steps, err = appendWikiSteps(steps, staged.Path(string(SectionWiki)), plan.Wiki, replaced.Path(string(SectionWiki)))
	} else {
		steps, err = appendPreserveSteps(steps, plan.Wiki, replaced.Path(string(SectionWiki)))
	}
	if err != nil {
		return nil, err
	}
	if pathExists(staged.SettingsPath()) {
		// The old settings are copied, not moved: without a settings file, a server would start with the defaults.
		steps = append(steps, newPreserveStep(home.SettingsPath(), replaced.SettingsPath()), newMoveStep(staged.SettingsPath(), home.SettingsPath()))
	}
	// Media is always swapped, so that it holds exactly the files that the database references.
	for _, section := range ListSections() {
		if name := string(section); section != SectionSettings && section != SectionWiki && pathExists(staged.Path(name)) {
			steps = append(steps, newMoveStep(home.Path(name), replaced.Path(name)), newMoveStep(staged.Path(name), home.Path(name)))
		}
	}
	if pathExists(staged.DatabasePath()) {
		for _, suffix := range []string{"", "-wal", "-shm"} {
			steps = append(steps, newMoveStep(home.DatabasePath()+suffix, replaced.DatabasePath()+suffix))
		}
		steps = append(steps, newMoveStep(staged.DatabasePath(), home.DatabasePath()))
	}
	obsoleteDirectory := home.Path(tempDirectoryPrefix + filepath.Base(plan.ReplacedDirectory))
	return append(steps, newMoveStep(string(staged), obsoleteDirectory), func() error { return os.RemoveAll(obsoleteDirectory) }), nil
}

// newMoveStep renames sourcePath, if it exists, and syncs both directories before the next step.
func newMoveStep(sourcePath, targetPath string) restoreStep {
	return func() error {
		if !pathExists(sourcePath) {
			return nil
		}
		if err := os.Rename(sourcePath, targetPath); err != nil {
			return err
		}
		return atomicfile.Sync(filepath.Dir(targetPath), filepath.Dir(sourcePath))
	}
}

// newPreserveStep copies sourcePath unless targetPath exists: only the first copy has the original content.
func newPreserveStep(sourcePath, targetPath string) restoreStep {
	return func() error {
		if pathExists(targetPath) {
			return nil
		}
		return ignoreNotExist(copyFile(sourcePath, targetPath))
	}
}
