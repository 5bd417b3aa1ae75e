package atomicfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/testutil"
)

func TestWriteStream_FailureLeavesOnlyOldContent(t *testing.T) {
	directory := t.TempDir()
	path := filepath.Join(directory, "file")
	testutil.RequireNoError(t, atomicfile.Write(path, []byte("old")))

	err := atomicfile.WriteStream(path, directory, func(file *os.File) error {
		_, err := file.WriteString("partial")
		return errors.Join(err, io.ErrUnexpectedEOF)
	})

	if !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("error = %v, expected %v", err, io.ErrUnexpectedEOF)
	}
	if actual := string(testutil.ReadFile(t, path)); actual != "old" {
		t.Errorf("content = %q, expected the old content", actual)
	}
	if paths := testutil.Glob(t, filepath.Join(directory, "*")); len(paths) != 1 {
		t.Errorf("files = %v, expected no temporary file", paths)
	}
}

func TestRemoveStaleTempFiles_RemovesOnlyExpiredUncommittedFiles(t *testing.T) {
	directory := t.TempDir()
	committedPath, pattern := filepath.Join(directory, "committed"), filepath.Join(directory, "*")
	_, uncommittedErr := atomicfile.WriteTemp(directory, strings.NewReader("uncommitted"))
	file, err := atomicfile.WriteTemp(directory, strings.NewReader("committed"))
	testutil.RequireNoError(t, errors.Join(uncommittedErr, err, file.Commit(committedPath)))

	testutil.RequireNoError(t, atomicfile.RemoveStaleTempFiles(directory, time.Now()))
	if paths := testutil.Glob(t, pattern); len(paths) != 2 {
		t.Errorf("files before expiry = %v, expected both", paths)
	}
	testutil.RequireNoError(t, atomicfile.RemoveStaleTempFiles(directory, time.Now().Add(48*time.Hour)))
	if paths := testutil.Glob(t, pattern); !slices.Equal(paths, []string{committedPath}) {
		t.Errorf("files after expiry = %v, expected only %s", paths, committedPath)
	}
}
