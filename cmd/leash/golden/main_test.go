package golden

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

var (
	binaryPath = flag.String("binary", "../../../bin/leash", "path of the program under test")
	update     = flag.Bool("update", false, "rewrite testdata/expected from the program's output")
)

// releases names the data directories in testdata, oldest first.
var releases = []string{"v0.1.0", latestRelease}

const (
	latestRelease = "v0.2.0"
	// pollTimeout only bounds a failing test, so it allows for a heavily loaded machine.
	pollTimeout = 2 * time.Minute
)

func TestMain(m *testing.M) {
	// The tests mostly wait for the program's timers, so the default of one per core is too low.
	_ = flag.Set("test.parallel", "8")
	flag.Parse()
	path, err := filepath.Abs(*binaryPath)
	if err == nil {
		_, err = os.Stat(path)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "find the program under test: %v; run make build or pass -binary\n", err)
		os.Exit(1)
	}
	*binaryPath = path
	m.Run()
}

// runForEachRelease runs test in parallel on a copy of each release's data directory.
func runForEachRelease(t *testing.T, test func(*testing.T, *instance)) {
	t.Parallel()
	for _, release := range releases {
		t.Run(release, func(t *testing.T) {
			t.Parallel()
			test(t, newInstance(t).load(release))
		})
	}
}

func requireNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func waitUntil(t *testing.T, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(pollTimeout); !condition(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out after %s waiting until %s", pollTimeout, description)
		}
	}
}

func readFile(t *testing.T, pathElements ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(pathElements...))
	requireNoError(t, err)
	return string(content)
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	requireNoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	requireNoError(t, os.WriteFile(path, []byte(content), 0o600))
}

// readInput returns a file of testdata/input.
func readInput(t *testing.T, name string) string {
	t.Helper()
	return readFile(t, "testdata", "input", name)
}

// readTree returns the content of every file under directory, by relative path.
func readTree(t *testing.T, directory string) map[string]string {
	t.Helper()
	files := map[string]string{}
	requireNoError(t, filepath.WalkDir(directory, func(path string, entry os.DirEntry, err error) error {
		var content []byte
		if err == nil && !entry.IsDir() {
			if content, err = os.ReadFile(path); err == nil {
				files[path[len(directory)+1:]] = string(content)
			}
		}
		if errors.Is(err, fs.ErrNotExist) && path != directory { // A running server renamed or removed it.
			return nil
		}
		return err
	}))
	return files
}
