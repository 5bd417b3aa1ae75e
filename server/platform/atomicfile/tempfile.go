package atomicfile

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	tempFilePrefix = "incoming-"
	// tempFileTTL exceeds the duration of any upload.
	tempFileTTL = 24 * time.Hour
)

// EncodeName returns a deterministic file name for id that is valid on every file system.
func EncodeName(id string) string {
	sum := sha256.Sum256([]byte(id))
	return hex.EncodeToString(sum[:10])
}

// TempFile is a synced upload with mode 0600. The zero value is no file.
//
// Call Commit inside the transaction that records the upload: the client deletes
// its copy once acknowledged. A crash before Commit leaves a file for
// RemoveStaleTempFiles. A crash between Commit and the transaction's commit leaves
// a file that the client's retry replaces, provided that EncodeName named it.
type TempFile struct {
	Size int64
	path string
}

// WriteTemp writes content to a temporary file in directory, which it creates if necessary.
func WriteTemp(directory string, content io.Reader) (TempFile, error) {
	if err := os.MkdirAll(directory, 0o700); err != nil {
		return TempFile{}, err
	}
	file, err := os.CreateTemp(directory, tempFilePrefix)
	if err != nil {
		return TempFile{}, err
	}
	size, err := io.Copy(file, content)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(file.Name())
		return TempFile{}, err
	}
	return TempFile{size, file.Name()}, nil
}

// Commit renames the file to path, which must be in the same directory.
func (f TempFile) Commit(path string) error {
	if f.path == "" {
		return nil
	}
	if err := os.Rename(f.path, path); err != nil {
		return err
	}
	return Sync(filepath.Dir(path))
}

// Link is like Commit, but fails with fs.ErrExist if path exists. The caller must still call Discard.
func (f TempFile) Link(path string) error { return os.Link(f.path, path) }

// Discard removes an uncommitted file. If that fails, RemoveStaleTempFiles removes it later.
func (f TempFile) Discard() { _ = os.Remove(f.path) }

// RemoveStaleTempFiles removes the temporary files in directory that are older than
// tempFileTTL. It never removes a committed file, so recordings survive the loss of the database.
func RemoveStaleTempFiles(directory string, now time.Time) error {
	entries, err := os.ReadDir(directory)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), tempFilePrefix) {
			continue
		}
		if info, statErr := entry.Info(); statErr == nil && now.Sub(info.ModTime()) > tempFileTTL {
			err = errors.Join(err, Remove(filepath.Join(directory, entry.Name())))
		}
	}
	return err
}
