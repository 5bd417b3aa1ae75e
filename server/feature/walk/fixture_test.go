package walk_test

import (
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

// fixture wraps the calls of walk.Service and ends the test on any error.
type fixture struct {
	*apptest.Fixture
	t             testing.TB
	ctx           context.Context
	finishedWalks []walk.Walk
}

func newFixture(t testing.TB) *fixture {
	f := &fixture{Fixture: apptest.New(t), t: t, ctx: t.Context()}
	f.Walks.Finished.Subscribe(func(_ context.Context, _ *db.Tx, e walk.Finished) error {
		f.finishedWalks = append(f.finishedWalks, e.Walk)
		return nil
	})
	return f
}

func (f *fixture) requireNoError(err error) {
	f.t.Helper()
	testutil.RequireNoError(f.t, err)
}

// newWalker returns a Walker whose first fix is age before the current time.
func (f *fixture) newWalker(age time.Duration) *tracktest.Walker {
	return tracktest.New(f.Now().Add(-age))
}

func newCompleteUpload(w *tracktest.Walker) walk.Upload {
	return walk.Upload{Kind: walk.KindDog, Zone: "UTC", StartedAt: w.Fixes[0].Time(), EndedAt: w.Now, Fixes: w.Fixes}
}

func (f *fixture) uploadWalk(id string, upload walk.Upload) walk.UploadAck {
	f.t.Helper()
	ack, err := f.Walks.Upload(f.ctx, id, upload)
	f.requireNoError(err)
	return ack
}

func (f *fixture) streamFixes(source string, fixes []track.Fix, batchSize int) {
	f.t.Helper()
	for batch := range slices.Chunk(fixes, batchSize) {
		f.requireNoError(f.Walks.AppendStream(f.ctx, source, batch))
	}
}

func (f *fixture) importWalk(w *tracktest.Walker) walk.ImportedWalk {
	f.t.Helper()
	imported, err := f.Walks.Import(f.ctx, "walk.gpx", w.EncodeGPX())
	f.requireNoError(err)
	return imported[0]
}

func (f *fixture) editWalk(id string, change walk.Change) walk.Detail {
	f.t.Helper()
	detail, err := f.Walks.Edit(f.ctx, id, change)
	f.requireNoError(err)
	return detail
}

func (f *fixture) getWalk(id string) walk.Detail {
	f.t.Helper()
	detail, err := f.Walks.Get(f.ctx, id)
	f.requireNoError(err)
	return detail
}

func (f *fixture) listWalks() []walk.Walk {
	f.t.Helper()
	walks, err := f.Walks.List(f.ctx, walk.PageRequest{Limit: walk.MaxPageSize})
	f.requireNoError(err)
	return walks
}

func (f *fixture) getStats() walk.Stats {
	f.t.Helper()
	stats, err := f.Walks.GetStats(f.ctx)
	f.requireNoError(err)
	return stats
}

func (f *fixture) loadPrefs() prefs.Prefs {
	f.t.Helper()
	preferences, err := prefs.Load(f.ctx, f.Store)
	f.requireNoError(err)
	return preferences
}

// assertTotals checks the number of counted walks, and their distance within 3%.
func (f *fixture) assertTotals(expectedCount int, expectedMeters float64) {
	f.t.Helper()
	if s := f.getStats(); s.WalkCount != expectedCount || math.Abs(s.DistanceMeters-expectedMeters) > 0.03*expectedMeters {
		f.t.Errorf("totals = %d walks, %.0f m; expected %d, %.0f m", s.WalkCount, s.DistanceMeters, expectedCount, expectedMeters)
	}
}

func assertEqual[T comparable](t testing.TB, description string, actual, expected T) {
	t.Helper()
	if actual != expected {
		t.Errorf("%s = %v, expected %v", description, actual, expected)
	}
}

func assertNear(t testing.TB, description string, actual, expected, tolerance float64) {
	t.Helper()
	if !(math.Abs(actual-expected) <= tolerance) {
		t.Errorf("%s = %.4f, expected %.4f ± %g", description, actual, expected, tolerance)
	}
}
