package backup

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
)

const (
	maxExtractedBytes = 1 << 40
	maxManifestBytes  = 1 << 16
	maxFileCount      = 1_000_000
	// entrySignature starts each entry in a zip file's central directory.
	entrySignature = "PK\x01\x02"
)

// archive is an open backup whose manifest has been read.
type archive struct {
	*zip.Reader
	io.Closer
	manifest
}

func openArchive(path string) (*archive, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, apperr.NotFound("backup.archive_not_found", "path", path)
	} else if err != nil {
		return nil, apperr.Forbidden("backup.archive_unreadable", "path", path, "cause", err)
	}
	a := &archive{Closer: file}
	if a.Reader, err = readZipDirectory(file); apperr.Is(err, apperr.KindInternal) {
		err = apperr.Invalid("backup.invalid_zip", "path", path, "cause", err)
	} else if err == nil && a.readManifest() != nil {
		err = apperr.Invalid("backup.invalid_manifest", "path", path)
	}
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return a, nil
}

func (a *archive) readManifest() error {
	// Reader.Open would first index every name.
	i := slices.IndexFunc(a.File, func(entry *zip.File) bool { return entry.Name == manifestName })
	if i < 0 {
		return fs.ErrNotExist
	}
	file, err := a.File[i].Open()
	if err != nil {
		return err
	}
	defer file.Close()
	return json.NewDecoder(io.LimitReader(file, maxManifestBytes)).Decode(&a.manifest)
}

// validateEntries checks the header of every entry. Reading an entry later enforces the size and checksum in its header.
func (a *archive) validateEntries(freeBytes uint64) error {
	if a.FormatVersion > formatVersion || slices.ContainsFunc(a.Sections, func(s ArchiveSection) bool { return !slices.Contains(ListSections(), s) }) {
		return apperr.Conflict("backup.archive_too_new", "format", a.FormatVersion, "sections", a.Sections)
	}
	var totalBytes uint64
	seenNames := map[string]bool{}
	for _, entry := range a.listFiles() {
		if !entry.Mode().IsRegular() || !a.isAllowedName(entry.Name) || seenNames[entry.Name] {
			return apperr.Invalid("backup.unexpected_entry", "name", entry.Name)
		}
		seenNames[entry.Name] = true
		if totalBytes += min(entry.UncompressedSize64, maxExtractedBytes+1); totalBytes > maxExtractedBytes {
			return apperr.TooLarge("backup.size_limit_exceeded", "total_bytes", totalBytes)
		}
	}
	switch {
	case !seenNames[databaseName]:
		return apperr.Invalid("backup.missing_database_entry")
	case totalBytes > freeBytes:
		return apperr.TooLarge("backup.insufficient_disk_space", "required_mb", totalBytes/1e6, "free_mb", freeBytes/1e6)
	}
	return nil
}

// listFiles omits directory entries, which other zip programs write.
func (a *archive) listFiles() []*zip.File {
	return slices.DeleteFunc(slices.Clone(a.File), func(entry *zip.File) bool { return entry.Mode().IsDir() })
}

func (a *archive) isAllowedName(name string) bool {
	firstSegment, relativePath, isNested := strings.Cut(name, "/")
	section := ArchiveSection(firstSegment)
	switch {
	case name == manifestName || name == databaseName:
		return true
	case !filepath.IsLocal(name) || filepath.Clean(name) != name || strings.ContainsRune(name, 0) || !slices.Contains(a.Sections, section):
		return false
	case section == SectionSettings:
		return !isNested
	}
	return isNested && section.includesPath(relativePath)
}

func (a *archive) extractFiles(ctx context.Context, directory string) error {
	for _, entry := range a.listFiles() {
		if err := ctx.Err(); err != nil {
			return err
		}
		err := extractFile(entry, filepath.Join(directory, entry.Name))
		if _, isFileSystemError := errors.AsType[*fs.PathError](err); isFileSystemError {
			return err
		} else if err != nil {
			return apperr.Invalid("backup.corrupt_entry", "name", entry.Name, "cause", err)
		}
	}
	return nil
}

func extractFile(entry *zip.File, targetPath string) error {
	source, err := entry.Open()
	if err != nil {
		return err
	}
	defer source.Close()
	if err := os.MkdirAll(filepath.Dir(targetPath), 0o700); err != nil {
		return err
	}
	target, err := os.OpenFile(targetPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	// Hiding ReadFrom prevents a read error from being wrapped in the *fs.PathError of target.
	_, err = io.Copy(struct{ io.Writer }{target}, source)
	if err := errors.Join(err, target.Close()); err != nil {
		return err
	}
	return os.Chtimes(targetPath, entry.Modified, entry.Modified)
}

// readZipDirectory fails after maxFileCount entries. archive/zip alone loads every
// entry into memory, regardless of the count that the file declares.
func readZipDirectory(file *os.File) (*zip.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	counter := &entryCounter{file: file, isCounting: true}
	reader, err := zip.NewReader(counter, info.Size())
	counter.isCounting = false
	if err == nil && len(reader.File) > maxFileCount {
		err = newFileLimitError()
	}
	return reader, err
}

// entryCounter counts entries approximately: it misses a signature that spans two
// reads, and counts the last few entries twice.
type entryCounter struct {
	file       io.ReaderAt
	isCounting bool
	entryCount int
}

func (c *entryCounter) ReadAt(buffer []byte, offset int64) (int, error) {
	n, err := c.file.ReadAt(buffer, offset)
	if c.isCounting {
		if c.entryCount += bytes.Count(buffer[:n], []byte(entrySignature)); c.entryCount > maxFileCount {
			return 0, newFileLimitError()
		}
	}
	return n, err
}

func newFileLimitError() error {
	return apperr.TooLarge("backup.file_limit_exceeded", "limit", i18n.Integer(maxFileCount))
}
