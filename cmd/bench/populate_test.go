package bench

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

// sourceEpisodeCount is the number of episodes that the daemon ingests. The others are SQL copies of them.
const sourceEpisodeCount = 10

// populateHome writes years of data to home. It bypasses the transports and
// the job queue where possible, because through them it would take almost an hour.
func populateHome(b *testing.B, home string, walkCount int) {
	generator, ctx := newTextGenerator(b, 1), b.Context()
	d := startDaemon(b, "LEASH_HOME="+home)
	for range sourceEpisodeCount {
		d.callAPI(nil, "POST /api/episodes/upload", formFile(generator.writeTranscript(b, b.TempDir())))
	}
	waitUntil(b, "the episodes are ready", func() bool {
		var items []struct{ Stage string }
		d.callAPI(&items, "GET /api/episodes", nil)
		time.Sleep(time.Second)
		return !slices.ContainsFunc(items, func(e struct{ Stage string }) bool { return e.Stage != "ready" })
	})
	d.stop()

	cfg := config.Config{Home: config.Home(home), Wiki: config.Home(home).Path("wiki"), Model: app.NoModel}
	a, err := app.Open(ctx, cfg, slog.New(slog.DiscardHandler))
	testutil.RequireNoError(b, err)
	_, err = a.Walks.ImportAll(ctx, func(importFile func(string, io.Reader) error) error {
		for n := range walkCount {
			testutil.RequireNoError(b, importFile("walk.gpx", bytes.NewReader(generateGPX(n, 1000, 10))))
		}
		return nil
	})
	testutil.RequireNoError(b, err)
	var pages []wiki.Page
	testutil.RequireNoError(b, a.Store.Write(ctx, func(tx *db.Tx) error {
		pages = slices.Concat(buildWalkPages(b, tx), insertIdeas(b, tx, generator, 2*walkCount), copyEpisodes(b, tx, generator, walkCount/10/sourceEpisodeCount-1))
		return tx.Execute(ctx, `DELETE FROM stale_pages`)
	}))
	testutil.RequireNoError(b, a.Close())
	wikiStore, err := wiki.Open(b.Context(), cfg.Wiki)
	testutil.RequireNoError(b, err)
	testutil.RequireNoError(b, wikiStore.PutAll(b.Context(), pages))

	d = startDaemon(b, "LEASH_HOME="+home) // The daemon indexes the pages at startup.
	d.waitUntilIdle(2 * time.Second)
	d.stop()
}

func buildWalkPages(b *testing.B, tx *db.Tx) (pages []wiki.Page) {
	ids, err := db.QueryAll[string](b.Context(), tx, `SELECT id FROM walks`)
	testutil.RequireNoError(b, err)
	for n, id := range ids {
		pages = append(pages, wiki.Page{ID: wiki.TypeWalk.FormatID(id), Title: fmt.Sprint("Walk ", n), At: computeWalkStart(n), Body: "1.0 km in 13 min."})
	}
	return pages
}

func insertIdeas(b *testing.B, tx *db.Tx, generator textGenerator, count int) (pages []wiki.Page) {
	for n := range count {
		id, content, createdAt := db.NewID(), generator.generateIdea(), computeWalkStart(n/2).Add(time.Duration(n%2)*time.Minute)
		title := text.Truncate(content, 60)
		testutil.RequireNoError(b, tx.Execute(b.Context(), `INSERT INTO ideas (id, at, state, text, title, lat, lon) VALUES (?, ?, 'ready', ?, ?, 51, 0.01)`, id, db.NewTime(createdAt), content, title))
		pages = append(pages, wiki.Page{ID: wiki.TypeIdea.FormatID(id), Title: title, At: createdAt, Body: wiki.EscapeText(content)})
	}
	return pages
}

// copyEpisodes makes copyCount copies of each episode, with its transcript, notes, questions and search passages.
func copyEpisodes(b *testing.B, tx *db.Tx, generator textGenerator, copyCount int) (pages []wiki.Page) {
	ctx := b.Context()
	for _, table := range []string{"episodes", "episode_segments", "episode_notes", "episode_quotes", "episode_summaries", "questions", "passages"} {
		keyColumn := "episode_id"
		if table == "episodes" {
			keyColumn = "id"
		}
		otherColumns, err := db.QueryAll[string](ctx, tx, `SELECT name FROM pragma_table_info(?) WHERE NOT pk AND name != ?`, table, keyColumn)
		testutil.RequireNoError(b, err)
		testutil.RequireNoError(b, tx.Execute(ctx, fmt.Sprintf(`WITH RECURSIVE copy (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM copy WHERE number < ?1)
			INSERT INTO %[1]s (%[2]s, %[3]s) SELECT %[2]s || '-' || number, %[3]s FROM copy CROSS JOIN %[1]s WHERE %[2]s IS NOT NULL AND number <= ?1`,
			table, keyColumn, strings.Join(otherColumns, ", ")), copyCount))
	}
	ids, err := db.QueryAll[string](ctx, tx, `SELECT id FROM episodes ORDER BY rowid LIMIT -1 OFFSET ?`, sourceEpisodeCount)
	testutil.RequireNoError(b, err)
	for n, id := range ids {
		pages = append(pages, wiki.Page{ID: wiki.TypeSource.FormatID(id), Title: "Talk " + id, At: computeWalkStart(10 * n), Body: wiki.FormatQuote(generator.generateText(600))})
	}
	return pages
}
