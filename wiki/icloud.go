package wiki

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"
	"syscall"

	"github.com/idea-leash/leash/server/core/apperr"
)

// iCloud Drive evicts a file to free disk space. Before macOS 14 it leaves a placeholder named
// .NAME.icloud. Later versions keep the name, and a read that may not download fails with EDEADLK.
const placeholderSuffix = ".icloud"

// resolvePlaceholder returns the path of the evicted file that filePath stands for, or else filePath.
func resolvePlaceholder(filePath string) (resolvedPath string, isPlaceholder bool) {
	directory, name := path.Split(filePath)
	if name, hasSuffix := strings.CutSuffix(name, placeholderSuffix); hasSuffix && strings.HasPrefix(name, ".") {
		return directory + name[1:], true
	}
	return filePath, false
}

// IsPlaceholder reports whether the slash-separated filePath stands for an evicted file.
func IsPlaceholder(filePath string) bool {
	_, isPlaceholder := resolvePlaceholder(filePath)
	return isPlaceholder
}

// NewEvictedError returns the KindUnavailable error for an evicted file of the wiki in directory.
func NewEvictedError(directory string) error {
	return apperr.Unavailable("wiki.file_evicted", "directory", directory)
}

func getPlaceholderPath(filePath string) string {
	directory, name := path.Split(filePath)
	return directory + "." + name + placeholderSuffix
}

func (w *Wiki) hasPlaceholder(filePath string) bool {
	_, err := os.Lstat(w.getAbsolutePath(getPlaceholderPath(filePath)))
	return err == nil
}

// readFile returns a KindUnavailable error, and not fs.ErrNotExist, for an evicted file.
func (w *Wiki) readFile(filePath string) ([]byte, error) {
	data, err := os.ReadFile(w.getAbsolutePath(filePath))
	if errors.Is(err, syscall.EDEADLK) || errors.Is(err, fs.ErrNotExist) && w.hasPlaceholder(filePath) {
		return nil, NewEvictedError(w.directory)
	}
	return data, err
}
