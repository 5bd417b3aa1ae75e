package search_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

const fact = "An octopus has three hearts, and one stops when it swims."

func (f *fixture) indexSeaEpisode() {
	filler := slices.Repeat([]string{"We will come back to that after a little more small talk about the weather."}, 12)
	f.indexEpisode("sea", "Deep sea", slices.Concat(filler, []string{fact, "So it prefers to crawl."})...)
}

func TestSearch_TracksIdeasPagesAndTranscripts(t *testing.T) {
	f := newFixture(t)
	f.indexSeaEpisode()
	f.indexSeaEpisode()
	f.addIdea("a", "Draw an octopus for the café")
	f.assertHits("Octopus", "idea a, transcript sea")
	f.assertHits("drawings cafe", "idea a")
	f.assertHits("octopus heart surgery", "transcript sea, idea a")
	f.assertHits("crawl octo", "transcript sea")

	f.writeWikiFile("Mine.md", "An **octopus** kite would fly well.")
	page, err := os.ReadFile(f.getWikiPath("ideas/2026-06/draw-an-octopus-for-the-café.md"))
	testutil.RequireNoError(t, err)
	f.writeWikiFile("Moved.md", string(page)+"\nUse charcoal.\n")
	testutil.RequireNoError(t, os.Remove(f.getWikiPath("ideas/2026-06/draw-an-octopus-for-the-café.md")))
	f.assertHits("octopus", "idea a, page file:Mine.md, transcript sea")
	f.assertHits("charcoal", "page idea:a")

	testutil.RequireNoError(t, os.Remove(f.getWikiPath("Mine.md")))
	testutil.RequireNoError(t, f.Ideas.Delete(t.Context(), "a"))
	f.Write(func(tx *db.Tx) error { return tx.Execute(t.Context(), `DELETE FROM episodes`) })
	f.RunPeriodicTasks()
	f.assertHits("octopus", "")
	f.assertHits("charcoal", "page file:Moved.md")
}

func TestSearch_TreatsQuerySyntaxAsText(t *testing.T) {
	f := newFixture(t)
	f.addIdea("a", "Meet near the gate")
	for _, query := range []string{`"gate`, `gate*`, `-gate`, `NEAR(gate`, `gate AND`, `^gate'; --`, "gate\x00", "the"} {
		f.assertHits(query, "idea a")
	}
	for _, query := range []string{`*`, `""`, `text:zebra`, "🐕", "\u0301"} {
		f.assertHits(query, "")
	}
	for query, expected := range map[string]apperr.Kind{" ": apperr.KindInvalid, strings.Repeat("gate ", 101): apperr.KindTooLarge} {
		if _, err := f.Search(t.Context(), query); !apperr.Is(err, expected) {
			t.Errorf("error = %v, expected kind %s", err, expected)
		}
	}
}

func TestResurface_ShowsEveryItemBeforeRepeating(t *testing.T) {
	f := newFixture(t)
	if actual, err := f.Resurface(t.Context()); err != nil || !strings.Contains(actual.FormatSummary(t.Context()), "nothing") {
		t.Errorf("an empty wiki gave %+v, %v", actual, err)
	}
	f.addIdea("errand", "Remind me to buy milk")
	for i := range 4 {
		f.addIdea(fmt.Sprint(i), fmt.Sprint("Thought ", i))
		testutil.RequireNoError(t, f.Wiki.Put(t.Context(), wiki.Page{ID: fmt.Sprint("concept:", i), Title: fmt.Sprint("Concept ", i)}))
		if i == 0 {
			f.AdvanceClock(30 * 24 * time.Hour)
		}
	}
	var ideas, concepts []string
	for round := range 12 {
		actual, err := f.Resurface(t.Context())
		testutil.RequireNoError(t, err)
		from := 0
		if round >= 4 {
			from = round - 2
		}
		if slices.Contains(ideas[from:], actual.Idea.ID) || slices.Contains(concepts[from:], actual.Concept.PageID) || actual.Idea.ID == "errand" {
			t.Fatalf("%s came after %v and %v", actual.FormatSummary(t.Context()), ideas, concepts)
		}
		ideas, concepts = append(ideas, actual.Idea.ID), append(concepts, actual.Concept.PageID)
	}
	if ideas[0] != "0" {
		t.Errorf("idea %s came before the old one", ideas[0])
	}
}

func TestRenderPage_SanitizesHTMLAndRewritesLinks(t *testing.T) {
	f := newFixture(t)
	f.addIdea("a", "Gate")
	f.writeWikiFile("My page.md", "# My page\n\n<script>alert(1)</script>\n\n[js](javascript:alert(1)) <javascript:x> ![pic](https://example.org/t.png) "+
		"[up](../leash.db) [web](https://example.org) [root](/ideas/2026-06/gate.md) [[gate|short]] [[My page]]")
	f.RunPeriodicTasks()
	actual, err := f.RenderPage(t.Context(), "file:My page.md")
	testutil.RequireNoError(t, err)
	const expected = `<!-- raw HTML omitted -->
<p>js javascript:x pic up <a href="https://example.org" target="_blank" rel="noopener noreferrer">web</a> ` +
		`<a href="#/wiki/idea:a">root</a> <a href="#/wiki/idea:a">short</a> <a href="#/wiki/file:My%20page.md">My page</a></p>` + "\n"
	if actual.HTML != expected || actual.Title != "My page" {
		t.Errorf("actual %q:\n%s\nexpected:\n%s", actual.Title, actual.HTML, expected)
	}
	if front, err := f.RenderPage(t.Context(), wiki.IndexID); err != nil || !strings.Contains(front.HTML, "#/wiki/file:ideas%2F2026-06%2Findex.md") {
		t.Errorf("the front page is %+v, %v", front, err)
	}
	if _, err := f.RenderPage(t.Context(), "file:../leash.db"); !apperr.Is(err, apperr.KindNotFound) {
		t.Errorf("a path out of the wiki gave %v", err)
	}
}

func TestSearch_RanksAllPassages(t *testing.T) {
	f := newFixture(t)
	f.indexEpisode("old", "Sea", "Tide after tide after tide.")
	f.indexEpisode("middle", "Boats", "We spoke at some length about boats and ropes and sails, and at last about the tide.")
	f.indexEpisode("new", "Chatter")
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 5100)
			INSERT INTO passages (origin, episode_id, title, text) SELECT 'transcript', 'new', 'Chatter', 'And so back to the tide.' FROM numbers`)
	})
	f.assertHits("tide", "transcript old, transcript new, transcript middle")
}

func TestSearch_FindsPhraseInUnspacedScript(t *testing.T) {
	f := newFixture(t)
	f.addIdea("park", "明天早上去公园散步的时候记得给花浇水")
	f.addIdea("company", "公司的花园很大，我们用Python写程序")
	f.indexEpisode("tea", "茶", "今天天气很好。", "绿茶不能用开水泡。")
	f.writeWikiFile("Tokyo.md", "東京で美味しいラーメンを食べた")
	for query, expected := range map[string]string{"公园": "idea park", "散步 浇水": "idea park", "python": "idea company", "开水": "transcript tea", "ラーメン": "page file:Tokyo.md", "园公": ""} {
		f.assertHits(query, expected)
	}
	if actual := f.ask("绿茶不能用什么水泡？").Quote; !strings.Contains(actual, "绿茶不能用开水泡。") {
		t.Errorf("quote = %q, expected the sentence about tea", actual)
	}
}

func TestSearch_ReturnsTimeOfMatchingSentence(t *testing.T) {
	f := newFixture(t)
	filler := strings.Repeat("We will come back to that soon. ", 40)
	f.indexEpisode("sea", "Deep sea", "Hello.", filler+fact+" "+filler) // The second segment lasts from 60 s to 120 s.
	hits, err := f.Search(t.Context(), "octopus")
	testutil.RequireNoError(t, err)
	if hit := hits[0]; !strings.HasPrefix(hit.Snippet, fact) || *hit.StartSeconds < 88 || *hit.StartSeconds > 91 {
		t.Errorf("hit %q starts at %g s, expected the fact at about 90 s", hit.Snippet, *hit.StartSeconds)
	}
	opened, err := f.GetPassageContext(t.Context(), "sea", hits[0].PassageID)
	if err != nil || !strings.Contains(opened.Text, fact) || len(opened.Before) != 3 || len(opened.After) != 3 {
		t.Errorf("GetPassageContext = %+v, %v; expected the fact and three passages on each side", opened, err)
	}
	if _, err := f.GetPassageContext(t.Context(), "other", hits[0].PassageID); !apperr.Is(err, apperr.KindNotFound) {
		t.Errorf("passage of another episode: error = %v, expected NotFound", err)
	}
}

func TestSearch_RanksOnAnyWordWithoutFullMatch(t *testing.T) {
	f := newFixture(t)
	f.addIdea("one", "A zebra crossing")
	f.addIdea("two", "A zebra and a quagga")
	f.addIdea("none", "A horse")
	f.assertHits("zebra quagga okapi giraffe tapir", "idea two, idea one")
}

func TestSearch_IndexesQueuedTranscript(t *testing.T) {
	f := newFixture(t)
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `INSERT INTO episodes (id, title, transcribed, timed) VALUES ('sea', 'Deep sea', 1, 1);
			INSERT INTO episode_segments (episode_id, start_s, end_s, text, speaker) VALUES ('sea', 5, 9, ?, '');
			INSERT INTO unindexed_episodes VALUES ('sea')`, fact)
	})
	f.assertHits("octopus", "transcript sea")
}

func TestMergeSegments_ReducesIndexSegments(t *testing.T) {
	f := newFixture(t)
	for n := range 12 {
		f.indexEpisode(fmt.Sprint(n), "Talk", fmt.Sprint("Heron number h", n))
	}
	segments := func() int {
		count, err := db.QueryOne[int](t.Context(), f.Store, `SELECT count(DISTINCT segid) FROM passages_fts_idx`)
		testutil.RequireNoError(t, err)
		return count
	}
	before := segments()
	f.RunPeriodicTasks()
	if after := segments(); before != 12 || after != 1 {
		t.Errorf("%d segments became %d, expected 12 and 1", before, after)
	}
	f.assertHits("h7", "transcript 7")
}
