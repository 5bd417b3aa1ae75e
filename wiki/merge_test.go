package wiki_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func TestPut_PreservesOwnerRenameAndEdits(t *testing.T) {
	for _, shouldReopen := range []bool{false, true} {
		f := newFixture(t)
		f.putPage("concept:tides", "Tides", "")
		f.putPage("source:a", "Episode", "First note.\n\nSecond note on "+wiki.FormatLink("concept:tides", "tides")+".", "sea", "moon")
		f.putPage("idea:i", "Idea", wiki.FormatLink("source:a", "heard"))
		f.editPage("source:a", "First note.", "First note, as I recall it.", "", "\nMy paragraph.\n",
			"type: Source\n", "type: Source\nrating: 5 # of 5\n", "  - moon\n", "  - moon\n  - mine\n", "title: Episode", `title: "My title"`)
		f.moveFile("sources/2026/episode.md", "Best (so far)/My favourite.md")
		if shouldReopen {
			f.reopenWiki()
		}

		for range 2 {
			f.putPage("source:a", "Episode 1", "First note.\n\nSecond note on "+wiki.FormatLink("concept:tides", "tides")+".\n\nThird note.", "sea", "salt")
		}
		content := f.readFile("Best (so far)/My favourite.md")
		f.assertContainsOnce(content, "First note", "as I recall it", "[tides](../concepts/t/tides.md)", "Third note.", "\n\nMy paragraph.\n",
			"rating: 5 # of 5", "- mine", "- salt", "- sea", `title: "My title"`, "# Episode 1", "[Idea](../ideas/")
		testutil.AssertNotContains(t, content, "moon")
		if pageCount := f.validateWiki(); pageCount != 3 {
			t.Errorf("%d pages, expected 3", pageCount)
		}
		if readDocument := f.readDocument("source:a"); strings.Join(strings.Fields(readDocument.OwnerText), " ") != "First note, as I recall it. My paragraph." {
			t.Errorf("Own = %q, expected only the owner's lines", readDocument.OwnerText)
		}
	}
}

func TestPut_KeepsBothVersionsOfConflictingLine(t *testing.T) {
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Oil the gait.")
	f.editPage("idea:a", "Oil the gait.", "Oil the hinge.")
	f.putPage("idea:a", "Gate", "Oil the gate.")
	f.assertContainsOnce(f.readDocument("idea:a").Body, "Oil the gate.", "Oil the hinge.")
	testutil.AssertNotContains(t, f.readDocument("idea:a").Body, "gait")
}

func TestPut_MergesFilesReformattedByEditors(t *testing.T) {
	for name, reformat := range map[string]func(string) string{
		"Windows":             func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") },
		"no final newline":    strings.TrimSpace,
		"quoted id":           func(s string) string { return strings.Replace(s, "idea:a", `"idea:a"`, 1) },
		"broken front matter": func(s string) string { return strings.Replace(s, "title: Gate", "title: [Gate: my", 1) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.putPage("idea:a", "Gate", "Old.")
			pagePath := f.readDocument("idea:a").Path
			f.writeFile(pagePath, reformat(f.readFile(pagePath)+"\nMine.\n"))
			f.putPage("idea:a", "Gate", "New.", "tag")
			f.assertContainsOnce(f.readFile(pagePath), "New.", "Mine.", "# Gate", "idea:a")
			testutil.AssertNotContains(t, f.readFile(pagePath), "Old.")
		})
	}
}

func TestWiki_NeverModifiesOwnerFiles(t *testing.T) {
	f := &fixture{t: t, directory: t.TempDir()}
	ownerFiles := map[string]string{
		"index.md": "My home page\n", "log.md": "My diary\n", "ideas/2026-06/gate.md": "---\nid: 7\n---\nMy gate\n",
		"ideas/2026-06/index.md": "My ideas\n", ".obsidian/app.json": "{}",
	}
	for name, text := range ownerFiles {
		f.writeFile(name, text)
	}
	f.reopenWiki()
	f.putPage("idea:a", "Gate", "Oil it.")
	copyContent := f.readFile("ideas/2026-06/gate-2.md")
	f.writeFile("a copy.md", copyContent)
	testutil.RequireNoError(t, f.Scan(t.Context()))
	f.putPage("idea:a", "Gate", "Paint it.")
	f.assertContainsOnce(f.readFile("ideas/2026-06/gate-2.md"), "Paint it.")
	testutil.RequireNoError(t, f.Remove(t.Context(), "idea:a"))
	ownerFiles["a copy.md"] = copyContent
	files := f.readAllFiles()
	delete(files, ".leash/wiki.json")
	if diff := cmp.Diff(ownerFiles, files); diff != "" {
		t.Error(diff)
	}
}

func TestPut_PreservesOwnerLinesInIndex(t *testing.T) {
	f := newFixture(t)
	f.editPage(wiki.IndexID, "# Idea Leash\n", "# Idea Leash\n\nStart with the dogs.\n")
	f.putPage("idea:a", "Gate", "")
	f.assertContainsOnce(f.readFile("index.md"), "Start with the dogs.", "June 2026")
}

func TestPut_SkipsDeletedFileUntilRestored(t *testing.T) {
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Old.")
	f.putPage("walk:w", "Walk", wiki.FormatLink("idea:a", "the gate"))
	f.moveFile("ideas/2026-06/gate.md", ".trash/gate.txt")
	f.putPage("idea:a", "Gate", "New.")
	f.reopenWiki()
	f.putPage("idea:a", "Gate", "Newer.")
	if _, err := f.Read(t.Context(), "idea:a"); !errors.Is(err, fs.ErrNotExist) || f.validateWiki() != 1 {
		t.Errorf("Read error = %v, expected the page to stay deleted", err)
	}

	f.moveFile(".trash/gate.txt", "gate.md")
	testutil.RequireNoError(t, f.Scan(t.Context()))
	f.assertContainsOnce(f.readFile("gate.md"), "Newer.")
	f.assertContainsOnce(f.readDocument("walk:w").Body, "[the gate](../../gate.md)")
	f.validateWiki()
}

func TestRemove_KeepsOwnerEditsUnderNeutralNameUntilPageReturns(t *testing.T) {
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Oil it.", "garden")
	f.editPage("idea:a", "", "\nMine.\n", "type: Idea\n", "type: Idea\nrating: 5\n")
	testutil.RequireNoError(t, f.Remove(t.Context(), "idea:a"))
	notePath := testutil.Glob(t, filepath.Join(f.directory, "notes/kept/note-*.md"))[0]
	if actual, expected := string(testutil.ReadFile(t, notePath)), "---\ntype: Note\nrating: 5\n---\n\nMine.\n"; actual != expected {
		t.Errorf("content = %q, expected %q", actual, expected)
	}

	f.putPage("idea:a", "Gate", "Oil it.", "garden")
	f.assertContainsOnce(f.readFile("ideas/2026-06/gate.md"), "type: Idea", "id: idea:a", "rating: 5", "Oil it.\n\nMine.\n")
	if pageCount := f.validateWiki(); pageCount != 1 {
		t.Errorf("%d pages, expected 1", pageCount)
	}
}

func TestPut_AdoptsFileAfterStateDirectoryLoss(t *testing.T) {
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Oil it.")
	f.editPage("idea:a", "", "\nMine.\n")
	testutil.RequireNoError(t, os.RemoveAll(filepath.Join(f.directory, ".leash")))
	f.reopenWiki()
	f.putPage("idea:a", "Gate", "Oil it.")
	f.assertContainsOnce(f.readDocument("idea:a").Body, "# Gate", "Oil it.", "Mine.")
	f.assertContainsOnce(f.readFile("log.md"), "# Log", "[Gate]")
	if pageCount := f.validateWiki(); pageCount != 1 {
		t.Errorf("%d pages, expected 1", pageCount)
	}
}

func TestWiki_RejectsPathsOutsideDirectory(t *testing.T) {
	f := newFixture(t)
	f.writeFile("secret.md", "Outside.")
	f.directory = filepath.Join(f.directory, "wiki")
	f.reopenWiki()
	testutil.RequireNoError(t, os.Symlink("../secret.md", filepath.Join(f.directory, "link.md")))
	testutil.RequireNoError(t, f.Scan(t.Context()))
	for _, name := range []string{"../secret.md", "/../secret.md", "link.md"} {
		_, err := f.Read(t.Context(), "file:"+name)
		if _, found := f.ResolveLink("index.md", name); found || !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s was resolved; Read error = %v", name, err)
		}
	}
}

// This covers every combination of keeping, deleting or adding five lines on either side.
func TestMergeLines_KeepsChangesOfBothSides(t *testing.T) {
	// Each pattern says whether a line is in base, theirs, ours and the result. The last is for a blank line.
	membershipPatterns := []string{"yyyy", "y-y-", "yy--", "-y-y", "--yy", "-yyy", "yyy-"}
	for caseIndex := range 7 * 7 * 7 * 7 * 7 {
		var base, theirs, ours, expected []string
		for i := range 5 {
			patternIndex, line := caseIndex%7, fmt.Sprint("line ", i)
			if caseIndex /= 7; patternIndex == 6 {
				line = ""
			}
			for side, lines := range []*[]string{&base, &theirs, &ours, &expected} {
				if membershipPatterns[patternIndex][side] == 'y' {
					*lines = append(*lines, line)
				}
			}
		}
		actual := slices.DeleteFunc(slices.Sorted(slices.Values(wiki.MergeLines(base, theirs, ours))), func(line string) bool { return line == "" })
		if !slices.Equal(actual, expected) {
			t.Fatalf("base %q, theirs %q and ours %q: merged %q, expected %q", base, theirs, ours, actual, expected)
		}
	}
}

func TestListChanges_ReportsPagesUntilAcknowledged(t *testing.T) {
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Paint it.")
	f.putPage("idea:b", "Fence", "Mend it.")
	consumedRevisions := wiki.Revisions{"idea:gone": "1-1"}
	assertChanges := func(expected ...string) {
		t.Helper()
		testutil.RequireNoError(t, f.Scan(t.Context()))
		changes := f.ListChanges(100)
		var actual []string
		for id, revision := range changes {
			if consumedRevisions[id] != revision {
				consumedRevisions[id], actual = revision, append(actual, id)
			}
			if revision == "" {
				delete(consumedRevisions, id)
			}
		}
		f.AcknowledgeChanges(changes)
		if slices.Sort(actual); !slices.Equal(actual, expected) || len(f.ListChanges(100)) > 0 {
			t.Errorf("changes = %q, expected %q; pending = %v", actual, expected, f.ListChanges(100))
		}
	}
	f.TrackChanges(consumedRevisions)
	assertChanges("idea:a", "idea:b", "idea:gone")

	f.writeFile("Copy.md", f.readFile(f.readDocument("idea:a").Path))
	assertChanges("file:Copy.md")
	testutil.RequireNoError(t, os.Remove(filepath.Join(f.directory, f.readDocument("idea:a").Path)))
	f.editPage("idea:b", "", "With wire.\n")
	assertChanges("idea:a", "idea:b")

	f.writeFile("Mine.md", "A kite.")
	assertChanges("file:Mine.md")
	f.reopenWiki()
	if f.TrackChanges(consumedRevisions); len(f.ListChanges(100)) > 0 {
		t.Errorf("changes after reopening = %v, expected none", f.ListChanges(100))
	}

	f.putPage("idea:c", "Shed", "Paint it red.")
	outdatedChanges := f.ListChanges(100)
	f.putPage("idea:c", "Shed", "Paint it yellow.")
	f.AcknowledgeChanges(outdatedChanges)
	testutil.RequireNoError(t, f.Remove(t.Context(), "idea:b"))
	assertChanges("file:notes/kept/note-b2e3a6ad750a.md", "idea:b", "idea:c")
}
