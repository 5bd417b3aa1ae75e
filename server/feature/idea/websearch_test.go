package idea_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/websearch/websearchtest"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

func TestParseSearchQuery_RecognizesRequests(t *testing.T) {
	for text, expected := range map[string]string{
		"Search for grey herons.":               "grey herons",
		"search the web for grey herons":        "grey herons",
		"Search on the web about herons?":       "herons",
		"Do a web search on herons":             "herons",
		"Web search: C++ & herons":              "C++ & herons",
		"Web search forests":                    "forests",
		" Okay, um, look up, heron\nnests.":     "heron nests",
		"Look upstream for the heron":           "",
		"I should search for my keys":           "",
		"Search for...":                         "",
		"Busca en internet garzas reales.":      "garzas reales",
		"Oye, búscame información sobre garzas": "garzas",
		"Haz una búsqueda web de garzas":        "garzas",
		"Busca dentistas en Cádiz":              "dentistas en Cádiz",
		"Busca el fontanero en mis notas":       "",
		"Buscar las llaves del trastero":        "",
		"Look up!":                              "",
	} {
		actual, _ := idea.ParseSearchQuery(text)
		assertEqual(t, text, actual, expected)
	}
}

func TestSearchWeb_PublishesProcessedOnceWithResults(t *testing.T) {
	f := newFixture(t)
	f.addClip(idea.Clip{ID: "a"}, "Look up hair ons.")
	assertEqual(t, "processed", len(f.processed), 1)
	testutil.AssertContains(t, f.processed[0].FormatConfirmation(t.Context()), "“hair ons”", "3. Result 3 for hair ons\nhttps://example.org/3")

	f.updateText("a", "Look up herons.")
	f.updateText("a", "Look up Herons")
	assertEqual(t, "queries", fmt.Sprint(f.SearchServer.ListQueries()), "[hair ons herons]")
	testutil.AssertContains(t, f.readPage("a"), "- [Result 1 for herons](https://example.org/1)")
}

func TestSearchWeb_EnforcesWalkAndDayLimits(t *testing.T) {
	f := newFixture(t)
	f.UpdatePrefs(func(p *prefs.Prefs) { p.SearchesPerWalk, p.SearchesPerDay = 2, 3 })
	for i, note := range []string{"", "", "2 a walk", "", "3 a day"} {
		actual := f.addClip(idea.Clip{ID: fmt.Sprint(i), WalkID: fmt.Sprint("walk-", i/3)}, "Look up herons")
		testutil.AssertContains(t, actual.SearchNote, note)
		assertEqual(t, fmt.Sprint("results of search ", i), len(actual.Results) == 3, note == "")
	}
	f.AdvanceClock(12 * time.Hour)
	assertEqual(t, "results the next day", len(f.addText("Look up owls").Results), 3)
	assertEqual(t, "queries", len(f.SearchServer.ListQueries()), 4)
}

func TestSearchWeb_FailureKeepsIdeaAndQuota(t *testing.T) {
	f := newFixture(t)
	f.UpdatePrefs(func(p *prefs.Prefs) { p.SearchesPerDay = 1 })
	f.SearchServer.SetMode(websearchtest.ModeQuotaExceeded)
	testutil.AssertContains(t, f.addText("Look up herons").FormatConfirmation(t.Context()), "Saved: Look up herons", "run out of searches")
	assertEqual(t, "queries", len(f.SearchServer.ListQueries()), 1)

	f.SearchServer.SetMode(websearchtest.ModeUnavailable)
	retrying := f.addText("Look up owls")
	assertEqual(t, "processed while it is retried", retrying.Processed, false)
	f.AdvanceClock(time.Minute)
	testutil.AssertContains(t, f.getIdea(retrying.ID).SearchNote, "503")

	f.SearchServer.SetMode(websearchtest.ModeEmpty)
	testutil.AssertContains(t, f.addText("Look up dodos").SearchNote, "found nothing")
	assertEqual(t, "processed", len(f.processed), 3)
}

func TestRetrySearch_RunsFailedSearchOnce(t *testing.T) {
	f := newFixture(t)
	f.SearchServer.SetMode(websearchtest.ModeQuotaExceeded)
	id := f.addText("Look up herons").ID
	f.SearchServer.SetMode(websearchtest.ModeResults)
	for range 2 {
		_, err := f.Ideas.RetrySearch(t.Context(), id)
		testutil.RequireNoError(t, err)
		assertEqual(t, "results", len(f.getIdea(id).Results), 3)
	}
	assertEqual(t, "queries", len(f.SearchServer.ListQueries()), 2)
}

func TestSearchWeb_SkipsDeletedIdeaUntilRestored(t *testing.T) {
	f := newFixture(t)
	_, err := f.Ideas.AddClip(t.Context(), idea.Clip{ID: "spoken"}, strings.NewReader("Look up herons"))
	testutil.RequireNoError(t, err)
	_, err = f.Ideas.AddText(t.Context(), idea.TextInput{ID: "typed", Text: "Look up owls"})
	testutil.RequireNoError(t, err)
	ids := []string{"spoken", "typed"}
	for _, id := range ids {
		testutil.RequireNoError(t, f.Ideas.Delete(t.Context(), id))
	}
	f.DrainJobs()
	assertEqual(t, "queries", len(f.SearchServer.ListQueries()), 0)

	for _, id := range ids {
		testutil.RequireNoError(t, f.Ideas.Restore(t.Context(), id))
		assertEqual(t, "results of "+id, len(f.getIdea(id).Results), 3)
	}
}
