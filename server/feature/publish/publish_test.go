package publish_test

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func TestWriteStalePages_FailedPageDoesNotBlockOthersAndSurvivesRestart(t *testing.T) {
	f := apptest.New(t)
	hasPage := func(id string) bool { _, err := f.Wiki.Read(t.Context(), id); return err == nil }
	blockingFile := filepath.Join(f.Home, "wiki", "ideas")
	testutil.RequireNoError(t, os.WriteFile(blockingFile, nil, 0o600))

	saved, err := f.Ideas.AddText(t.Context(), idea.TextInput{Text: "Plant an oak."})
	testutil.RequireNoError(t, err)
	imported, err := f.Walks.Import(t.Context(), "walk.gpx", tracktest.New(f.Now().AddDate(0, 0, -1)).Walk(1000).EncodeGPX())
	testutil.RequireNoError(t, err)
	ideaPageID, walkPageID := wiki.TypeIdea.FormatID(saved.ID), wiki.TypeWalk.FormatID(imported[0].ID)

	f.DrainJobs()
	f.AdvanceClock(publish.WalkDebounce)
	f.DrainJobs()
	if hasPage(ideaPageID) || !hasPage(walkPageID) {
		t.Fatalf("idea page exists = %t, walk page exists = %t, expected only the walk page", hasPage(ideaPageID), hasPage(walkPageID))
	}

	testutil.RequireNoError(t, os.Remove(blockingFile))
	f.Restart()
	f.RunPeriodicTasks()
	if !hasPage(ideaPageID) {
		t.Error("the idea page was not written by the retry")
	}
}

// observedContext calls onLookup whenever a value is read from it, which every query does.
type observedContext struct {
	context.Context
	onLookup func()
}

func (c observedContext) Value(key any) any {
	c.onLookup()
	return c.Context.Value(key)
}

func TestFlush_SucceedsIfItemIsDeletedBetweenQueries(t *testing.T) {
	const maxLookupCount = 12 // It covers the queries that render a photo's page.
	f, ctx := apptest.New(t), t.Context()
	var picture bytes.Buffer
	testutil.RequireNoError(t, jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	_, err := f.Photos.Add(ctx, photo.Upload{ID: "p", At: f.Now()}, &picture)
	testutil.RequireNoError(t, err)
	for deletionIndex := range int32(maxLookupCount) {
		var lookupCount atomic.Int32
		err := f.Publisher.Flush(observedContext{ctx, func() {
			if isWriterIdle := f.Store.Writer().Stats().InUse == 0; isWriterIdle && lookupCount.Add(1)-1 == deletionIndex {
				testutil.RequireNoError(t, f.Photos.Delete(ctx, "p"))
			}
		}})
		if _, readErr := f.Wiki.Read(ctx, "photo:p"); err != nil || readErr == nil {
			t.Fatalf("deletion at lookup %d: Flush = %v, page exists = %t; expected no error and no page", deletionIndex, err, readErr == nil)
		}
		testutil.RequireNoError(t, f.Photos.Restore(ctx, "p"))
	}
}
