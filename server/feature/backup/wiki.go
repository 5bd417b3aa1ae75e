package backup

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/wiki"
)

// validateWikiRestore detects, before a restore is committed, errors that would interrupt it.
func validateWikiRestore(stagedDirectory, liveDirectory string) error {
	err := os.MkdirAll(liveDirectory, 0o750)
	if err == nil {
		var probeDirectory string
		if probeDirectory, err = os.MkdirTemp(liveDirectory, tempDirectoryPrefix); err == nil {
			err = os.Remove(probeDirectory)
		}
	}
	if err == nil {
		_, err = appendWikiSteps(nil, stagedDirectory, liveDirectory, "")
	}
	if err != nil {
		return apperr.Invalid("backup.wiki_not_restorable", "directory", liveDirectory, "cause", err)
	}
	return nil
}

// appendWikiSteps restores file by file, because liveDirectory also holds the owner's
// files. Generated pages revert to their archived state. Any other file is written
// only if it is missing, and is never modified or removed.
func appendWikiSteps(steps []restoreStep, stagedDirectory, liveDirectory, replacedDirectory string) ([]restoreStep, error) {
	liveNames, err := wiki.ListManagedFiles(liveDirectory)
	if err != nil {
		return nil, err
	}
	stagedNames, err := wiki.ListManagedFiles(stagedDirectory)
	if err != nil {
		return nil, err
	}
	slices.Sort(stagedNames)
	for _, name := range liveNames {
		if pagePath := filepath.Join(liveDirectory, name); !pathExists(filepath.Join(stagedDirectory, name)) {
			steps = append(steps, newPreserveStep(pagePath, filepath.Join(replacedDirectory, name)), func() error { return atomicfile.Remove(pagePath) })
		}
	}
	err = fs.WalkDir(os.DirFS(stagedDirectory), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return ignoreNotExist(err)
		}
		sourcePath, targetPath := filepath.Join(stagedDirectory, name), filepath.Join(liveDirectory, name)
		if _, err := os.Lstat(targetPath); !errors.Is(err, fs.ErrNotExist) {
			if _, isManaged := slices.BinarySearch(stagedNames, name); err != nil || !isManaged {
				return err
			}
			if isEqual, err := hasEqualContent(sourcePath, targetPath); isEqual || err != nil {
				return err
			}
			steps = append(steps, newPreserveStep(targetPath, filepath.Join(replacedDirectory, name)))
		}
		steps = append(steps, func() error { return copyFile(sourcePath, targetPath) })
		return nil
	})
	return steps, err
}

// appendPreserveSteps copies the generated files of liveDirectory to replacedDirectory. It is for
// a backup without pages, after whose restore the server regenerates or removes each of them.
func appendPreserveSteps(steps []restoreStep, liveDirectory, replacedDirectory string) ([]restoreStep, error) {
	names, err := wiki.ListManagedFiles(liveDirectory)
	for _, name := range names {
		steps = append(steps, newPreserveStep(filepath.Join(liveDirectory, name), filepath.Join(replacedDirectory, name)))
	}
	return steps, err
}

func hasEqualContent(firstPath, secondPath string) (bool, error) {
	first, firstErr := os.ReadFile(firstPath)
	second, secondErr := os.ReadFile(secondPath)
	return bytes.Equal(first, second), errors.Join(firstErr, secondErr)
}
