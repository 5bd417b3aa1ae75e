package backup

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/config"
)

const tempDirectoryPrefix = ".backup-"

// createTempDirectory creates a private directory on home's file system. WriteNightly removes those that a crash leaves.
func createTempDirectory(home config.Home) (string, error) {
	return os.MkdirTemp(string(home), tempDirectoryPrefix)
}

func pathExists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func ignoreNotExist(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// copyFile atomically writes targetPath, which may be on another file system. It preserves
// the modification time of sourcePath and the mode of an existing targetPath.
func copyFile(sourcePath, targetPath string) error {
	source, err := os.Open(sourcePath)
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(targetPath), 0o750); err != nil {
		return err
	}
	return atomicfile.WriteStream(targetPath, filepath.Dir(targetPath), func(target *os.File) error {
		_, err := io.Copy(target, source)
		if existing, statErr := os.Lstat(targetPath); statErr == nil && existing.Mode().IsRegular() {
			err = errors.Join(err, target.Chmod(existing.Mode().Perm()))
		}
		return errors.Join(err, os.Chtimes(target.Name(), info.ModTime(), info.ModTime()))
	})
}
