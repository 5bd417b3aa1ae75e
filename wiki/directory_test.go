package wiki_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

const gatePath = "ideas/2026-06/gate.md"

func (f *fixture) scanFiles() {
	f.t.Helper()
	testutil.RequireNoError(f.t, f.Scan(f.t.Context()))
}

func (f *fixture) renameFile(sourcePath, targetPath string) {
	f.t.Helper()
	testutil.RequireNoError(f.t, os.Rename(filepath.Join(f.directory, sourcePath), filepath.Join(f.directory, targetPath)))
}

func TestWiki_NeverAdoptsOwnerCopyOfPage(t *testing.T) {
	for name, changeFiles := range map[string]func(*fixture) (copyPath string){
		"original deleted": func(f *fixture) string { f.renameFile(gatePath, "gate.txt"); return "copy.md" },
		"original renamed": func(f *fixture) string { f.renameFile(gatePath, "z.md"); return "copy.md" },
		"both renamed": func(f *fixture) string {
			f.renameFile(gatePath, "z.md")
			f.renameFile("copy.md", "a.md")
			return "a.md"
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.putPage("idea:a", "Gate", "Oil it.")
			expected := f.readFile(gatePath) + "\nMy copy.\n"
			f.writeFile("copy.md", expected)
			f.scanFiles()
			copyPath := changeFiles(f)
			f.reopenWiki()
			f.putPage("idea:a", "Gate", "Paint it.")
			testutil.RequireNoError(t, f.Remove(t.Context(), "idea:a"))
			f.scanFiles()
			f.putPage("idea:a", "Gate", "Restored.")
			if files := f.readAllFiles(); files[copyPath] != expected || files["z.md"] != "" {
				t.Errorf("copy = %q, renamed original = %q; expected an unchanged copy and no original", files[copyPath], files["z.md"])
			}
		})
	}
}

func TestPut_FailsWithoutWritingWhileDiskIsUnmounted(t *testing.T) {
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Old.")
	unmountedPath := filepath.Join(t.TempDir(), "disk")
	testutil.RequireNoError(t, errors.Join(os.Rename(f.directory, unmountedPath), os.Mkdir(f.directory, 0o700)))
	f.scanFiles()
	testutil.AssertError(t, f.Err(), apperr.KindUnavailable, "Connect its disk")
	testutil.AssertError(t, f.Put(t.Context(), newPage("idea:a", "Gate", "New.")), apperr.KindUnavailable)
	testutil.AssertError(t, f.Remove(t.Context(), "idea:a"), apperr.KindUnavailable)
	testutil.AssertError(t, f.Detach(t.Context(), "a.jpg"), apperr.KindUnavailable)

	testutil.RequireNoError(t, errors.Join(os.Remove(f.directory), os.Rename(unmountedPath, f.directory)))
	f.putPage("idea:a", "Gate", "New.")
	f.assertContainsOnce(f.readFile(gatePath), "New.")
	testutil.RequireNoError(t, f.Err())
}

func TestConnect_NamesMacOSPermissionUntilItIsGranted(t *testing.T) {
	directory := t.TempDir()
	var accessErr error = &fs.PathError{Op: "mkdir", Path: directory, Err: syscall.EPERM}
	w := wiki.New(directory, func() error { return errors.Join(accessErr, wiki.Create(directory)) })
	testutil.AssertError(t, w.Put(t.Context(), newPage("idea:a", "Gate", "")), apperr.KindUnavailable, "Full Disk Access")
	accessErr = nil
	testutil.RequireNoError(t, w.Put(t.Context(), newPage("idea:a", "Gate", "")))
}

func TestScan_KeepsPageThatICloudEvicted(t *testing.T) {
	const placeholderPath = "ideas/2026-06/.gate.md.icloud"
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Old.")
	f.putPage("walk:w", "Walk", wiki.FormatLink("idea:a", "the gate"))
	f.renameFile(gatePath, placeholderPath)
	f.reopenWiki()
	f.scanFiles()
	f.assertContainsOnce(f.readDocument("walk:w").Body, "[the gate](")
	testutil.AssertError(t, f.Remove(t.Context(), "idea:a"), apperr.KindUnavailable, "Keep Downloaded")
	testutil.AssertError(t, f.Put(t.Context(), newPage("idea:a", "Gate", "New.")), apperr.KindUnavailable, "Keep Downloaded")

	f.renameFile(placeholderPath, gatePath)
	f.scanFiles()
	f.assertContainsOnce(f.readFile(gatePath), "New.")
}

func TestRemove_KeepsEditsInFileThatOwnerNamed(t *testing.T) {
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Oil it.")
	f.editPage("idea:a", "", "\nMine.\n")
	f.renameFile(gatePath, "Weekend jobs.md")
	testutil.RequireNoError(t, f.Remove(t.Context(), "idea:a"))
	if actual, expected := f.readFile("Weekend jobs.md"), "---\ntype: Note\n---\n\nMine.\n"; actual != expected {
		t.Errorf("content = %q, expected %q", actual, expected)
	}
}
