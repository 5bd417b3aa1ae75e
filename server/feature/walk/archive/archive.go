// Package archive reads the tracks in an upload: one track file, or a ZIP archive such as the account
// export of Strava, Apple Health or Garmin. It holds one track in memory at a time, and extracts nothing by name.
package archive

import (
	"archive/zip"
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
)

const (
	maxArchiveBytes = 8 << 30
	// maxDirectoryBytes limits the central directory, which archive/zip holds in memory. It fits about 150,000 files.
	maxDirectoryBytes = 16 << 20
	// The tracks of an archive may expand to minExpansionBytes plus maxExpansionRatio times its size. Real ones expand about 20 times.
	maxExpansionRatio = 100
	minExpansionBytes = 2 * track.MaxFileBytes
	// maxDepth allows one archive inside another, as in Garmin's export.
	maxDepth = 2
)

var (
	signaturePattern = regexp.MustCompile(`^PK(\x03\x04|\x05\x06)`)
	entryNamePattern = regexp.MustCompile(`(?i)^[^.].*\.((gpx|fit|tcx|csv)(\.gz)?|zip)$`)

	errStopped           = errors.New("iteration stopped")
	errDirectoryTooLarge = errors.New("central directory exceeds maxDirectoryBytes")
)

// Entry is one track file, or the reason to reject it.
type Entry struct {
	track.Recording
	// Name is the file's base name.
	Name string
	// IsInArchive is false for the upload itself.
	IsInArchive bool
	Err         error
}

// ReadEntries yields each track file in content. An error that ends an archive is yielded last, as an
// Entry for the upload itself. An archive is buffered in an unlinked file in tempDirectory.
func ReadEntries(ctx context.Context, tempDirectory, name string, content io.Reader) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		name, buffered := path.Base(name), bufio.NewReader(content)
		if header, _ := buffered.Peek(4); !signaturePattern.Match(header) {
			recording, err := track.ReadRecording(ctx, name, buffered)
			yield(Entry{Recording: recording, Name: name, Err: err})
			return
		}
		r := reader{tempDirectory: tempDirectory, uploadName: name, yield: yield, indexBudgetBytes: maxIndexBytes}
		if err := r.readArchive(ctx, name, buffered, 1); err != nil && !errors.Is(err, errStopped) {
			yield(Entry{Name: name, Err: err})
		}
	}
}

// reader reads one uploaded archive. Its budgets are the decompressed bytes that it may still produce.
type reader struct {
	tempDirectory, uploadName          string
	yield                              func(Entry) bool
	trackBudgetBytes, indexBudgetBytes int64
}

func (r *reader) yieldEntry(entry Entry) error {
	if entry.IsInArchive = true; !r.yield(entry) {
		return errStopped
	}
	return nil
}

// chargeBudget subtracts byteCount from budgetBytes, and returns an error if that exhausts it.
func (r *reader) chargeBudget(budgetBytes *int64, byteCount uint64) error {
	if byteCount > uint64(*budgetBytes) {
		return apperr.TooLarge("walk.archive.expands_too_much", "file_name", r.uploadName)
	}
	*budgetBytes -= int64(byteCount)
	return nil
}

func (r *reader) readArchive(ctx context.Context, name string, content io.Reader, depth int) error {
	file, err := os.CreateTemp(r.tempDirectory, ".import-")
	if err != nil {
		return fmt.Errorf("buffer archive %s: %w", name, err)
	}
	defer file.Close()
	// An unlinked file does not survive a crash.
	if err := os.Remove(file.Name()); err != nil {
		return fmt.Errorf("buffer archive %s: %w", name, err)
	}
	size, err := io.Copy(file, io.LimitReader(content, maxArchiveBytes+1))
	switch {
	case err != nil:
		return apperr.New(apperr.KindOf(err), "track.read_failed", "file_name", name, "cause", err)
	case size > maxArchiveBytes:
		return apperr.TooLarge("walk.archive.too_large", "file_name", name, "limit_gb", maxArchiveBytes>>30)
	case depth == 1:
		r.trackBudgetBytes = minExpansionBytes + maxExpansionRatio*size
	}
	files, err := listFiles(name, file, size)
	if err != nil {
		return err
	}
	index, err := r.readIndex(ctx, files)
	if err != nil {
		return err
	}
	for _, f := range files {
		baseName := getBaseName(f.Name)
		if !entryNamePattern.MatchString(baseName) || index.skipped.CountIfNotOnFoot(index.sportByFileName[baseName]) {
			continue
		}
		if err := r.readFile(ctx, f, index.sportByFileName[baseName], depth); err != nil {
			return err
		}
	}
	return r.yieldEntry(Entry{Skipped: index.skipped, Name: name})
}

// readFile yields the tracks in f. It returns only the errors that end the upload.
func (r *reader) readFile(ctx context.Context, f *zip.File, declaredSport track.Sport, depth int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	name := getBaseName(f.Name)
	content, err := f.Open()
	if err != nil {
		return r.yieldEntry(Entry{Name: name, Err: apperr.Invalid("walk.archive.corrupt_entry", "file_name", name, "cause", err)})
	}
	defer content.Close()
	buffered := bufio.NewReaderSize(content, track.CSVHeaderBytes)
	switch strings.ToLower(path.Ext(name)) {
	case ".zip":
		return r.readNestedArchive(ctx, f, buffered, depth+1)
	case ".csv":
		// An account export has dozens of other tables.
		if header, _ := buffered.Peek(track.CSVHeaderBytes); !track.HasCSVHeader(header) {
			return nil
		}
	}
	entry := Entry{Name: name}
	data, byteCount, err := track.ReadContent(name, buffered)
	if err := r.chargeBudget(&r.trackBudgetBytes, uint64(byteCount)); err != nil {
		return err
	}
	switch {
	case err == nil:
		entry.Recording, entry.Err = track.ParseRecording(ctx, name, data, declaredSport)
	case apperr.IsPermanent(err):
		entry.Err = err
	default:
		entry.Err = apperr.Invalid("walk.archive.corrupt_entry", "file_name", name, "cause", err)
	}
	return r.yieldEntry(entry)
}

func (r *reader) readNestedArchive(ctx context.Context, f *zip.File, content io.Reader, depth int) error {
	name := getBaseName(f.Name)
	if depth > maxDepth {
		return r.yieldEntry(Entry{Name: name, Err: apperr.Invalid("walk.archive.nested_too_deep", "file_name", name)})
	}
	// archive/zip fails a read past the declared size.
	if err := r.chargeBudget(&r.trackBudgetBytes, f.UncompressedSize64); err != nil {
		return err
	}
	err := r.readArchive(ctx, name, content, depth)
	if apperr.Is(err, apperr.KindInvalid) {
		return r.yieldEntry(Entry{Name: name, Err: err})
	}
	return err
}

// getBaseName also splits at the backslashes that some Windows tools write, and truncates an overlong name.
func getBaseName(entryName string) string {
	const maxNameBytes = 255
	name := entryName[strings.LastIndexAny(entryName, `/\`)+1:]
	return strings.ToValidUTF8(name[max(0, len(name)-maxNameBytes):], "\uFFFD")
}

func listFiles(name string, content io.ReaderAt, size int64) ([]*zip.File, error) {
	limited := &limitedReaderAt{content, maxDirectoryBytes}
	zipReader, err := zip.NewReader(limited, size)
	switch {
	case errors.Is(err, errDirectoryTooLarge):
		return nil, apperr.TooLarge("walk.archive.too_many_entries", "file_name", name, "limit_mb", maxDirectoryBytes>>20)
	case err != nil:
		return nil, apperr.Invalid("walk.archive.corrupt", "file_name", name, "cause", err)
	}
	limited.remainingBytes = math.MaxInt64
	return zipReader.File, nil
}

// limitedReaderAt fails with errDirectoryTooLarge once it has read remainingBytes in total.
type limitedReaderAt struct {
	source         io.ReaderAt
	remainingBytes int64
}

// ReadAt implements io.ReaderAt.
func (l *limitedReaderAt) ReadAt(buffer []byte, offset int64) (int, error) {
	if l.remainingBytes -= int64(len(buffer)); l.remainingBytes < 0 {
		return 0, errDirectoryTooLarge
	}
	return l.source.ReadAt(buffer, offset)
}
