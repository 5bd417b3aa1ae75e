// Package atomicfile writes files atomically and durably: after a crash or a
// power failure, a file has either its old content or all of its new content.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/google/renameio/v2"
)

// Write replaces the file at path with content, with mode 0600. The temporary
// file is in the same directory, so a crash leaves no private data in a shared one.
func Write(path string, content []byte) error {
	return WriteStream(path, filepath.Dir(path), func(file *os.File) error {
		_, err := file.Write(content)
		return err
	})
}

// WriteStream passes write a temporary file with mode 0600 in tempDirectory, and
// renames it to path if write returns nil. Both must be on one file system.
func WriteStream(path, tempDirectory string, write func(*os.File) error) error {
	pending, err := renameio.NewPendingFile(path, renameio.WithTempDir(tempDirectory), renameio.WithStaticPermissions(0o600))
	if err != nil {
		return err
	}
	defer func() { _ = pending.Cleanup() }()
	if err := write(pending.File); err != nil {
		return err
	}
	return pending.CloseAtomicallyReplace()
}

// Remove deletes the file at path. A missing file is not an error.
func Remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Sync calls fsync on each file or directory in paths.
func Sync(paths ...string) error {
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		if err := errors.Join(file.Sync(), file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// GetFreeBytes returns the space available on the file system that holds directory.
func GetFreeBytes(directory string) (uint64, error) {
	var stats syscall.Statfs_t
	err := syscall.Statfs(directory, &stats)
	return stats.Bavail * uint64(stats.Bsize), err
}
