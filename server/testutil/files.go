package testutil

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// FixturePath returns the path of a file in this package's testdata, such as "speech/talk.ogg".
func FixturePath(name string) string {
	_, sourcePath, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(sourcePath), "testdata", name)
}

// CorpusPath returns the path of name in the public corpus, which is not part
// of the repository. It ends the test if LEASH_TESTDATA does not name a directory.
func CorpusPath(t testing.TB, name string) string {
	t.Helper()
	directory := os.Getenv("LEASH_TESTDATA")
	if _, err := os.Stat(directory); err != nil {
		t.Fatalf("LEASH_TESTDATA (%q) must be the corpus directory: %v", directory, err)
	}
	return filepath.Join(directory, name)
}

// Glob returns the paths that match pattern, and ends the test if there are none.
func Glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("no file matches %s: %v", pattern, err)
	}
	return paths
}

// ReadFile returns the content of the file at path.
func ReadFile(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	RequireNoError(t, err)
	return content
}
