package wiki

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/testutil"
)

func openWiki(t *testing.T, directory string) *Wiki {
	w, err := Open(t.Context(), directory)
	testutil.RequireNoError(t, err)
	return w
}

func copyDirectory(t *testing.T, source string) (target string) {
	target = t.TempDir()
	testutil.RequireNoError(t, os.CopyFS(target, os.DirFS(source)))
	return target
}

// A page is created and then removed. After a crash at any step, the next operation may be either of the two.
func TestCrash_NeitherLosesPageNorKeepsRemovedWords(t *testing.T) {
	const word = "zorblat"
	ctx, page := t.Context(), Page{ID: "idea:1", Title: "Plant " + word, Body: FormatLink("concept:oaks", "Oaks")}
	w := openWiki(t, t.TempDir())
	testutil.RequireNoError(t, w.Put(ctx, Page{ID: "concept:oaks", Title: "Oaks"}))
	var crashDirectories []string
	w.beforeFileChange = func() { crashDirectories = append(crashDirectories, copyDirectory(t, w.directory)) }
	testutil.RequireNoError(t, w.Put(ctx, page))
	testutil.RequireNoError(t, w.Remove(ctx, page.ID))

	for step, directory := range crashDirectories {
		restored := openWiki(t, copyDirectory(t, directory))
		testutil.RequireNoError(t, restored.Put(ctx, page))
		for _, id := range []string{page.ID, "concept:oaks"} {
			if document, err := restored.Read(ctx, id); err != nil || !strings.Contains(document.Title+document.Body, word) {
				t.Errorf("Put after a crash at step %d: page %s = %q, %v; expected it to hold %q", step, id, document.Body, err, word)
			}
		}

		testutil.RequireNoError(t, openWiki(t, directory).Remove(ctx, page.ID))
		testutil.RequireNoError(t, filepath.WalkDir(directory, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.Contains(string(testutil.ReadFile(t, path)), word) {
				t.Errorf("Remove after a crash at step %d: %s holds %q", step, path, word)
			}
			return err
		}))
	}
}
