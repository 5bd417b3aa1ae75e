// Package backup archives a home directory as one zip file, and restores it.
//
// A restore has two phases. StageRestore validates the archive, extracts it next to
// the live data and commits with one rename. FinishRestore swaps the data in while
// no server has the home open, and can be repeated after a crash at any point.
package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/wiki"
)

// ArchiveSection is an optional file or directory of a backup. Its value is its name
// in the archive and, except for SectionWiki, in the home directory.
type ArchiveSection string

// The sections that need special handling.
const (
	SectionSettings     ArchiveSection = "config.toml"
	SectionWiki         ArchiveSection = "wiki"
	SectionEpisodeAudio ArchiveSection = "episodes"
	sectionClips        ArchiveSection = "clips"
	sectionPhotos       ArchiveSection = "photos"
)

// ListSections returns every section. Tokens and tailnet keys are excluded, because they are specific to one machine.
func ListSections() []ArchiveSection {
	return []ArchiveSection{SectionSettings, SectionWiki, SectionEpisodeAudio, sectionClips, sectionPhotos, "pictures", "telegram"}
}

const (
	formatVersion = 1
	manifestName  = "leash-backup.json"
	databaseName  = "leash.db"
)

type manifest struct {
	FormatVersion int              `json:"format"`
	CreatedAt     time.Time        `json:"made_at"`
	Sections      []ArchiveSection `json:"parts"`
}

// DataPaths holds the directories of the owner's data.
type DataPaths struct {
	Home config.Home
	Wiki string
}

// Result describes a completed backup.
type Result struct {
	Path      string `json:"path"`
	FileCount int    `json:"files"`
	SizeBytes int64  `json:"bytes"`
	// SkippedLinks lists the symbolic links that were skipped.
	SkippedLinks []string `json:"links_left_out"`
}

// Write archives the database and sections of source, and atomically writes the
// result to archivePath with mode 0600. A server may be running concurrently.
func Write(ctx context.Context, source DataPaths, archivePath string, sections []ArchiveSection, now time.Time) (Result, error) {
	if err := validateDestination(archivePath); err != nil {
		return Result{}, err
	}
	// Every file is stored before its row, so copying the database first leaves no row without its file.
	snapshotPath, removeSnapshot, err := CreateSnapshot(ctx, source.Home)
	if err != nil {
		return Result{}, err
	}
	defer removeSnapshot()
	w, directory := &archiveWriter{result: Result{Path: archivePath, SkippedLinks: []string{}}}, filepath.Dir(archivePath)
	err = atomicfile.WriteStream(archivePath, directory, func(file *os.File) (err error) {
		w.zip = zip.NewWriter(file)
		if err := w.writeEntries(ctx, source, snapshotPath, manifest{formatVersion, now, sections}); err != nil {
			return fmt.Errorf("write the backup: %w", err)
		}
		w.result.SizeBytes, err = file.Seek(0, io.SeekCurrent)
		return err
	})
	if w.zip == nil { // The temporary file could not be created.
		err = apperr.Invalid("backup.destination_not_writable", "directory", directory, "cause", errors.Unwrap(err))
	}
	return w.result, err
}

// validateDestination rejects an archivePath that exists, unless it is an empty file or an earlier backup.
func validateDestination(archivePath string) error {
	if info, err := os.Stat(archivePath); err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil //nolint:nilerr // Creating the file reports an invalid path.
	}
	existing, err := openArchive(archivePath)
	if err != nil {
		return apperr.Conflict("backup.destination_exists", "path", archivePath, "cause", err)
	}
	return existing.Close()
}

// CreateSnapshot writes a consistent copy of home's database to a temporary file, which removeSnapshot deletes.
func CreateSnapshot(ctx context.Context, home config.Home) (path string, removeSnapshot func(), err error) {
	if IsRestorePending(home) {
		return "", nil, newRestorePendingError(home)
	}
	if !pathExists(home.DatabasePath()) {
		return "", nil, apperr.NotFound("backup.home_has_no_database", "home", home)
	}
	directory, err := createTempDirectory(home)
	if err != nil {
		return "", nil, err
	}
	path, removeSnapshot = filepath.Join(directory, databaseName), func() { _ = os.RemoveAll(directory) }
	if err := db.WriteSnapshot(ctx, home.DatabasePath(), path); err != nil {
		removeSnapshot()
		return "", nil, err
	}
	return path, removeSnapshot, nil
}

type archiveWriter struct {
	zip    *zip.Writer
	result Result
}

func (w *archiveWriter) writeEntries(ctx context.Context, source DataPaths, snapshotPath string, manifest manifest) error {
	entry, err := w.zip.Create(manifestName)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(entry).Encode(manifest); err != nil {
		return err
	}
	if err := w.addFile(databaseName, snapshotPath); err != nil {
		return err
	}
	for _, section := range manifest.Sections {
		switch section {
		case SectionSettings:
			err = w.addFile(string(section), source.Home.SettingsPath())
		case SectionWiki:
			// The check follows the copy, so that it also detects a disk that was unmounted meanwhile.
			err = w.addDirectory(ctx, section, source.Wiki)
			if checkErr := setup.CheckWiki(source.Home, source.Wiki); checkErr != nil {
				err = apperr.Unavailable("backup.wiki_unavailable", "cause", checkErr)
			}
		default:
			err = w.addDirectory(ctx, section, source.Home.Path(string(section)))
		}
		if err != nil {
			return err
		}
	}
	return w.zip.Close()
}

func (w *archiveWriter) addDirectory(ctx context.Context, section ArchiveSection, directory string) error {
	return fs.WalkDir(os.DirFS(directory), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || ctx.Err() != nil:
			return errors.Join(ignoreNotExist(err), ctx.Err())
		case section == SectionWiki && wiki.IsPlaceholder(name):
			return apperr.Unavailable("backup.wiki_unavailable", "cause", wiki.NewEvictedError(directory))
		case name != "." && !section.includesPath(name) && entry.IsDir():
			return fs.SkipDir
		case !section.includesPath(name):
		case entry.Type().IsRegular():
			return w.addFile(path.Join(string(section), name), filepath.Join(directory, name))
		case entry.Type() == fs.ModeSymlink:
			w.result.SkippedLinks = append(w.result.SkippedLinks, filepath.Join(directory, name))
		}
		return nil
	})
}

// includesPath reports whether relativePath is archived. It excludes incomplete downloads
// and hidden files, which are temporary or belong to other programs (.git, .obsidian).
func (s ArchiveSection) includesPath(relativePath string) bool {
	segments := strings.Split(relativePath, "/")
	if s == SectionWiki && segments[0] == wiki.StateDirectory {
		segments = segments[1:]
	}
	if s == SectionEpisodeAudio && len(segments) > 1 {
		return false
	}
	return !slices.ContainsFunc(segments, func(segment string) bool { return strings.HasPrefix(segment, ".") })
}

// addFile skips a sourcePath that was deleted concurrently.
func (w *archiveWriter) addFile(name, sourcePath string) error {
	file, err := os.Open(sourcePath)
	if err != nil {
		return ignoreNotExist(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := &zip.FileHeader{Name: name, Modified: info.ModTime()}
	header.SetMode(0o600)
	if slices.Contains([]string{".db", ".md", ".json"}, path.Ext(name)) { // Audio and images are already compressed.
		header.Method = zip.Deflate
	}
	entry, err := w.zip.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(entry, file)
	}
	w.result.FileCount++
	return err
}
