package setup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/wiki"
)

const (
	// lastWikiFile, in the home directory, holds the path of the most recently used wiki directory.
	lastWikiFile = "last-wiki"
	// finderMetadataFile is created by the macOS Finder in any directory that it displays.
	finderMetadataFile = ".DS_Store"
)

func (s Service) verifyWikiDirectory(ctx context.Context, c config.Config) (string, error) {
	directory, err := s.Home.ResolvePath(c.Wiki)
	if err != nil {
		return "", err
	}
	lastDirectory := ReadLastWikiDirectory(s.Home)
	switch {
	case lastDirectory != "" && strings.HasPrefix(filepath.Clean(directory), lastDirectory+string(filepath.Separator)):
		return "", apperr.Invalid("setup.wiki_directory_nested", "directory", directory)
	case filepath.Clean(directory) != lastDirectory && !isWiki(directory) && !isEmpty(directory):
		return "", apperr.Invalid("setup.wiki_directory_not_empty", "directory", directory, "suggestion", filepath.Join(directory, "Idea Leash"))
	}
	if err := CheckWiki(s.Home, directory); err != nil {
		return "", err
	}
	if err := EnsureWritable(directory); err != nil {
		return "", err
	}
	if lastDirectory != "" && isWiki(lastDirectory) && !isWiki(directory) {
		return i18n.Format(ctx, "setup.wiki_copy_pending", "directory", directory), nil
	}
	return i18n.Format(ctx, "setup.wiki_verified", "directory", directory), nil
}

// EnsureWritable creates directory if necessary, and verifies that a file can be created in it.
func EnsureWritable(directory string) error {
	err := os.MkdirAll(directory, 0o700)
	if err == nil {
		var probeFile *os.File
		if probeFile, err = os.CreateTemp(directory, ".probe-"); err == nil {
			return errors.Join(probeFile.Close(), os.Remove(probeFile.Name()))
		}
	}
	return apperr.Invalid("setup.directory_not_writable", "directory", directory, "cause", errors.Unwrap(err))
}

// PrepareWiki creates the wiki at c.Wiki if that directory has not been used before. If it is also
// empty, it gets a copy of the previous wiki. Call it while no server is writing pages.
func PrepareWiki(c config.Config) error {
	lastDirectory, directory := ReadLastWikiDirectory(c.Home), filepath.Clean(c.Wiki)
	if !isNewWiki(c.Home, directory) {
		return nil
	}
	if lastDirectory != "" && isWiki(lastDirectory) && isEmpty(directory) {
		if err := copyDirectory(lastDirectory, directory); err != nil {
			return fmt.Errorf("copy the wiki to %s: %w", directory, err)
		}
	}
	if err := wiki.Create(directory); err != nil {
		return err
	}
	// A relative path stays valid when the home directory is moved.
	return atomicfile.Write(c.Home.Path(lastWikiFile), []byte(strings.TrimPrefix(directory, string(c.Home)+string(filepath.Separator))))
}

// CheckWiki returns a KindUnavailable error if directory should hold the wiki of home, but cannot be used.
func CheckWiki(home config.Home, directory string) error {
	if isNewWiki(home, filepath.Clean(directory)) {
		return nil
	}
	return wiki.CheckDirectory(directory)
}

// isNewWiki is also true for a missing directory directly inside home, which cannot be on an unmounted disk.
func isNewWiki(home config.Home, directory string) bool {
	_, err := os.Lstat(directory)
	return directory != ReadLastWikiDirectory(home) || errors.Is(err, fs.ErrNotExist) && filepath.Dir(directory) == filepath.Clean(string(home))
}

// copyDirectory copies source to the empty directory target atomically.
func copyDirectory(source, target string) error {
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	tempDirectory := filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+".copying")
	if err := os.RemoveAll(tempDirectory); err != nil {
		return err
	}
	if err := os.MkdirAll(tempDirectory, 0o700); err != nil {
		return err
	}
	if err := os.CopyFS(tempDirectory, os.DirFS(source)); err != nil {
		return err
	}
	_ = os.Remove(filepath.Join(target, finderMetadataFile))
	if err := atomicfile.Remove(target); err != nil {
		return err
	}
	return os.Rename(tempDirectory, target)
}

// ReadLastWikiDirectory returns the most recently used wiki directory, or "" for a new home.
func ReadLastWikiDirectory(home config.Home) string {
	directory, _ := os.ReadFile(home.Path(lastWikiFile))
	if filepath.IsLocal(string(directory)) {
		return home.Path(string(directory))
	}
	return string(directory)
}

func isWiki(directory string) bool {
	_, err := os.Stat(filepath.Join(directory, wiki.StateDirectory))
	return err == nil
}

// isEmpty is also true for a missing directory.
func isEmpty(directory string) bool {
	entries, _ := os.ReadDir(directory)
	return len(entries) == 0 || len(entries) == 1 && entries[0].Name() == finderMetadataFile
}
