package app

import (
	"encoding/csv"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/testutil"
)

func openDemo(t *testing.T) *App {
	t.Helper()
	a, err := OpenDemo(t.Context(), config.Home(t.TempDir()), "", testutil.NewLogger(t))
	testutil.RequireNoError(t, err)
	t.Cleanup(func() { testutil.RequireNoError(t, a.Close()) })
	return a
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestOpenDemo(t *testing.T) {
	a, ctx := openDemo(t), t.Context()
	stats, episodes := must(a.Walks.GetStats(ctx)), must(a.Episodes.List(ctx))

	t.Run("populates every screen", func(t *testing.T) {
		pins, dueCount, notes := must(a.Ideas.ListPins(ctx)), must(a.Reviews.CountDue(ctx, a.Store)), must(a.Episodes.Get(ctx, episodes[0].ID)).Notes
		if stats.WalkCount < 30 || stats.StreakDays < 7 || len(pins) < 10 || dueCount == 0 || len(notes) == 0 || !episodes[0].QuizReady {
			t.Errorf("%+v with %d pins, %d reviews due, %d notes, and %+v", stats, len(pins), dueCount, len(notes), episodes[0])
		}
	})

	t.Run("has a dog, routes and a library", func(t *testing.T) {
		dogs, routes, shows, inbox := must(a.Dogs.List(ctx, a.Store)), must(a.Walks.ListRoutes(ctx)), must(a.Episodes.ListShows(ctx)), must(a.Episodes.ListInbox(ctx))
		if len(dogs) != 1 || len(routes) != 7 || routes[3].Name == "" || len(shows) != 2 || len(inbox) != 2 || len(must(a.Episodes.GetSummary(ctx, "")).Takeaways) == 0 {
			t.Errorf("%d dogs, %d routes, %d shows and %d inbox items", len(dogs), len(routes), len(shows), len(inbox))
		}
	})

	t.Run("exports while open", func(t *testing.T) {
		const formula = "=HYPERLINK(\"x\"), café"
		must(a.Ideas.AddText(ctx, idea.TextInput{Text: formula}))
		dir := t.TempDir()
		counts := must(Export(ctx, ResolveDataPaths(a.config), dir, testutil.NewLogger(t)))
		if counts.Walks != stats.WalkCount || counts.Photos != 3 || counts.Episodes != 2 || counts.Pages < counts.Walks || len(counts.MissingFiles) > 0 {
			t.Errorf("exported %+v", counts)
		}
		readFile := func(name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }
		readTable := func(name string) [][]string { return must(csv.NewReader(strings.NewReader(readFile(name))).ReadAll()) }
		if ideas := readTable("ideas.csv"); ideas[len(ideas)-1][3] != "'"+formula || !strings.Contains(readFile("ideas.json"), `"text": "=HYPERLINK`) {
			t.Errorf("the formula became %q", ideas[len(ideas)-1])
		}
		firstRow := readTable("walks.csv")[1]
		reimported := track.Measure(must(track.ReadRecording(t.Context(), "walk.gpx", strings.NewReader(readFile(firstRow[9])))).Fixes)
		if originalMeters := must(a.Walks.Get(ctx, firstRow[0])).DistanceMeters; reimported.DistanceMeters < 0.98*originalMeters || reimported.DistanceMeters > 1.02*originalMeters {
			t.Errorf("a walk of %.0f m reads back as %.0f m", originalMeters, reimported.DistanceMeters)
		}
		testutil.AssertContains(t, readFile("walks.csv"), ",,,,manual,,Luna", ",app,Oak wood,")
		testutil.AssertContains(t, readFile("dogs.json"), `"photo": "dogs/00001-luna.jpg"`)
		cards := csv.NewReader(strings.NewReader(readFile("anki.txt")))
		cards.Comma, cards.Comment, cards.FieldsPerRecord = '\t', '#', 4
		if rows := must(cards.ReadAll()); len(rows) != counts.Cards || len(rows) < 8 {
			t.Errorf("%d cards were read of %d", len(rows), counts.Cards)
		}
		for _, invalidDirectory := range []string{dir, filepath.Join(a.config.Wiki, "out")} {
			if _, err := Export(ctx, ResolveDataPaths(a.config), invalidDirectory, testutil.NewLogger(t)); err == nil || !apperr.IsPermanent(err) {
				t.Errorf("an export to %s gave %v", invalidDirectory, err)
			}
		}
	})

	t.Run("erasure removes pages and files", func(t *testing.T) {
		for _, e := range episodes {
			testutil.RequireNoError(t, a.Episodes.Delete(ctx, e.ID))
		}
		for _, i := range must(a.Ideas.List(ctx, idea.Filter{Limit: 100})) {
			testutil.RequireNoError(t, a.Ideas.Delete(ctx, i.ID))
		}
		for _, p := range must(a.Photos.ListAll(ctx)) {
			testutil.RequireNoError(t, a.Photos.Delete(ctx, p.ID))
		}
		for _, w := range must(a.Walks.List(ctx, walk.PageRequest{Limit: 100})) {
			testutil.RequireNoError(t, a.Walks.Delete(ctx, w.ID))
		}
		testutil.RequireNoError(t, a.Trash.EraseAll(ctx))
		testutil.RequireNoError(t, filepath.WalkDir(string(a.config.Home), func(path string, entry fs.DirEntry, err error) error {
			text, _ := os.ReadFile(path)
			switch extension := filepath.Ext(path); {
			case extension == ".jpg", extension == ".md" && entry.Name() != "index.md" && entry.Name() != "log.md":
				t.Errorf("%s is still there", path)
			case (extension == ".md" || extension == ".json") && (strings.Contains(string(text), "heron") || strings.Contains(string(text), "acorn")):
				t.Errorf("%s still holds deleted words", path)
			}
			return err
		}))
		if hits := must(a.Search.Search(ctx, "acorn")); len(hits) > 0 {
			t.Errorf("a search still finds %+v", hits)
		}
	})
}
