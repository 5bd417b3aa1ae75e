package wiki_test

import (
	"fmt"
	"html"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"

	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func TestPut_WritesPageIndexAndLog(t *testing.T) {
	f := newFixture(t)
	f.putPage("concept:tides", "Tides", "")
	p := newPage("source:a", `Q&A #12: "AI/ML" | part 2?`, "On "+wiki.FormatLink("concept:tides", "tides")+".", "sea")
	p.Description, p.Resource = "An episode.", "https://example.org/12"
	testutil.RequireNoError(t, f.Put(t.Context(), p))

	const link = `[Q&A \#12: "AI/ML" \| part 2?]`
	for name, expected := range map[string]string{
		"sources/2026/q-a-12-ai-ml-part-2.md": `---
type: Source
id: source:a
title: 'Q&A #12: "AI/ML" | part 2?'
description: An episode.
resource: https://example.org/12
tags:
  - sea
generated:
  by: process:idea-leash
  at: 2026-06-10T12:00:00Z
---

# Q&A \#12: "AI/ML" \| part 2?

On [tides](../../concepts/t/tides.md).
`,
		"sources/2026/index.md": "# Sources: 2026\n\n* " + link + "(q-a-12-ai-ml-part-2.md) - An episode.\n\n<!-- Kept up to date by Idea Leash. -->\n",
	} {
		if diff := cmp.Diff(expected, f.readFile(name)); diff != "" {
			t.Error(name, diff)
		}
	}
	f.assertContainsOnce(f.readFile("concepts/t/tides.md"), "## Linked from\n\n- "+link+"(../../sources/2026/q-a-12-ai-ml-part-2.md)")
	f.assertContainsOnce(f.readFile("index.md"), `okf_version: "0.2"`, "* [2026](sources/2026/index.md)")
	f.assertContainsOnce(f.readFile("log.md"), "## 2026-06-10\n", "* **Source**: "+link)
	f.validateWiki()
}

func TestFormatLink_RendersAsTextWhileTargetIsMissing(t *testing.T) {
	f := newFixture(t)
	f.putPage("idea:a", "Gate", "Seen on "+wiki.FormatLink("walk:w", "a walk")+".")
	f.assertContainsOnce(f.readDocument("idea:a").Body, "Seen on a walk.")

	f.reopenWiki()
	f.putPage("walk:w", "Morning walk", "2 km")
	f.assertContainsOnce(f.readDocument("idea:a").Body, "Seen on [a walk](../../walks/2026-06/morning-walk.md).")
	f.assertContainsOnce(f.readDocument("walk:w").Body, "[Gate](")

	f.editPage("idea:a", "Seen on", "Spotted on")
	testutil.RequireNoError(t, f.Remove(t.Context(), "walk:w"))
	f.assertContainsOnce(f.readDocument("idea:a").Body, "on a walk.", "Spotted")
	f.validateWiki()

	testutil.RequireNoError(t, f.Remove(t.Context(), "idea:a"))
	testutil.RequireNoError(t, f.Remove(t.Context(), "idea:a"))
	for _, content := range f.readAllFiles() {
		testutil.AssertNotContains(t, content, "Gate", "Morning")
	}
	f.validateWiki()
}

func TestPut_RepairsBacklinksWhenRepeatedAfterCrash(t *testing.T) {
	f := newFixture(t)
	f.putPage("concept:dogs", "Dogs", "")
	originalFiles := f.readAllFiles()
	f.putPage("idea:a", "Fetch", wiki.FormatLink("concept:dogs", "dogs"))
	for name, text := range originalFiles {
		f.writeFile(name, text) // Simulates a crash after writing only the idea's file and record.
	}
	f.reopenWiki()
	f.putPage("idea:a", "Fetch", wiki.FormatLink("concept:dogs", "dogs"))
	f.assertContainsOnce(f.readDocument("concept:dogs").Body, "[Fetch]")
}

func TestPut_DerivesSafeFileNameFromAnyTitle(t *testing.T) {
	f := newFixture(t)
	titles := []string{
		"", "...", "../../up", "INDEX", "log", "CON", "a/b\\c:d", "Same", "same", "SAME!", "🐕", "散歩のアイデア", "𝔘𝔫𝔦",
		"two\nlines\x00", "---", "[x](y.md)", "caf\xe9", strings.Repeat("é", 900),
	}
	for i, title := range titles {
		id := wiki.TypeConcept.FormatID(fmt.Sprint(wiki.Slugify(title[:min(len(title), 40)]), i))
		f.putPage(id, title, wiki.EscapeText(title))
		name := path.Base(f.readDocument(id).Path)
		if len(name) > 100 || strings.ContainsAny(name, "\\/:*?\"<>|#^[] \n\x00") || name[0] == '.' || name == "con.md" {
			t.Errorf("title %q has the unsafe file name %q", title, name)
		}
	}
	if pageCount := f.validateWiki(); pageCount != len(titles) {
		t.Errorf("%d titles produced %d pages", len(titles), pageCount)
	}
}

func FuzzEscapeText_RendersLiterally(f *testing.F) {
	for _, seed := range []string{
		"# a", "1. a", "12) a", "- a", "+ a", "a\n===", "a\n---", "> a", "    a", "*a* _b_ `c`", "<script>", "[a](b)", "![a](b)",
		"[[a]]", "&amp; &#35;", `a\`, "[a]: b", "3.5 km", "5-a-side", "%%a%% ==b==", "~~~",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if strings.ContainsFunc(s, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') }) {
			t.Skip("control characters are dropped")
		}
		var rendered strings.Builder
		if err := goldmark.Convert([]byte(wiki.EscapeText(s)), &rendered); err != nil {
			t.Fatal(err)
		}
		actual := html.UnescapeString(strings.NewReplacer("<p>", "", "</p>", "").Replace(rendered.String()))
		if diff := cmp.Diff(strings.Fields(s), strings.Fields(actual)); diff != "" {
			t.Errorf("%q was escaped as %q: %s", s, wiki.EscapeText(s), diff)
		}
	})
}

func TestPut_PersistsConcurrentWrites(t *testing.T) {
	f := newFixture(t)
	f.putPage("concept:dogs", "Dogs", "")
	var writers sync.WaitGroup
	for i := range 12 {
		writers.Go(func() {
			if err := f.Put(t.Context(), newPage(fmt.Sprint("idea:", i), "Same title", wiki.FormatLink("concept:dogs", "dogs"))); err != nil {
				t.Error(err)
			}
			if err := f.Scan(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if pageCount, backlinkCount := f.validateWiki(), strings.Count(f.readDocument("concept:dogs").Body, "[Same title]"); pageCount != 13 || backlinkCount != 12 {
		t.Errorf("%d pages and %d backlinks, expected 13 and 12", pageCount, backlinkCount)
	}
}

func TestFindConcepts_MatchesWholeWords(t *testing.T) {
	f := newFixture(t)
	for _, title := range []string{"Art", "Tide pool", "Crabs"} {
		f.putPage(wiki.TypeConcept.FormatID(wiki.Slugify(title)), title, "")
	}
	var actual []string
	for _, ref := range f.FindConcepts("Start with a crab in the TIDE POOLS.") {
		actual = append(actual, ref.Title)
	}
	if diff := cmp.Diff([]string{"Tide pool", "Crabs"}, actual); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkWiki(b *testing.B) {
	for _, pageCount := range []int{100, 30_000} {
		f := newFixture(b)
		newDatedPage := func(n int) wiki.Page {
			p := newPage(fmt.Sprint("idea:", n), fmt.Sprint("Idea ", n), wiki.FormatLink(fmt.Sprint("idea:", n/2), "an older idea"))
			p.At = p.At.Add(time.Duration(n) * 3 * time.Hour)
			return p
		}
		pages := make([]wiki.Page, pageCount)
		for n := range pages {
			pages[n] = newDatedPage(n)
		}
		testutil.RequireNoError(b, f.PutAll(b.Context(), pages))
		f.reopenWiki()
		testutil.RequireNoError(b, f.Scan(b.Context()))
		for _, operation := range []struct {
			name string
			run  func()
		}{
			{"open", f.reopenWiki},
			{"scan", func() { testutil.RequireNoError(b, f.Scan(b.Context())) }},
			{"put", func() { pageCount++; testutil.RequireNoError(b, f.Put(b.Context(), newDatedPage(pageCount))) }},
		} {
			b.Run(fmt.Sprint(operation.name, "/", pageCount), func(b *testing.B) {
				for b.Loop() {
					operation.run()
				}
			})
		}
	}
}
