package walk_test

import (
	"io"
	"math"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

func (f *fixture) logWalk(id string, entry walk.ManualEntry) walk.Walk {
	f.t.Helper()
	logged, err := f.Walks.SaveManual(f.ctx, id, entry)
	f.requireNoError(err)
	return logged
}

func TestSaveManual_CountsAndHasNoTrack(t *testing.T) {
	f := newFixture(t)
	entry := walk.ManualEntry{StartedAt: f.Now().Add(-time.Hour), DurationSeconds: 1800}
	testutil.AssertContains(t, f.logWalk("a", entry).FormatSummary(f.ctx, f.loadPrefs()), "Walk (logged by hand): 30 min.")
	entry.DistanceMeters = 2000
	f.logWalk("a", entry)
	detail := f.editWalk("a", walk.Change{Remeasure: true})
	f.assertTotals(1, 2000)
	if len(detail.Legs)+len(detail.SimplifiedRoute) > 0 || detail.RouteID != 0 || detail.NewCoverageMeters != 0 || len(f.finishedWalks) > 0 {
		t.Errorf("detail = %+v, with %d Finished events", detail, len(f.finishedWalks))
	}
	outdated, err := f.Walks.CountOutdated(f.ctx)
	f.requireNoError(err)
	assertEqual(t, "outdated walks", outdated.WalkCount, 0)
	testutil.AssertError(t, f.Walks.ExportGPX(f.ctx, "a", io.Discard), apperr.KindInvalid, "no track")
	_, err = f.Walks.Upload(f.ctx, "a", newCompleteUpload(f.newWalker(time.Hour).Walk(100)))
	testutil.AssertError(t, err, apperr.KindConflict)

	f.requireNoError(f.Walks.Delete(f.ctx, "a"))
	f.logWalk("a", entry)
	f.assertTotals(0, 0)
	f.requireNoError(f.Walks.Restore(f.ctx, "a"))
	f.assertTotals(1, 2000)
}

func TestSaveManual_RejectsInvalidEntry(t *testing.T) {
	f := newFixture(t)
	for expected, entry := range map[string]walk.ManualEntry{
		"a minute and 24 hours": {DurationSeconds: math.NaN()},
		"cannot be covered":     {DurationSeconds: 1800, DistanceMeters: 2_500_000},
		"must have ended":       {DurationSeconds: 1800, StartedAt: f.Now()},
		"not a kind":            {DurationSeconds: 1800, Kind: "swim"},
	} {
		_, err := f.Walks.SaveManual(f.ctx, "a", entry)
		testutil.AssertError(t, err, apperr.KindInvalid, expected)
	}
}

func TestSaveManual_CountsOnceWithRecording(t *testing.T) {
	f := newFixture(t)
	entry := walk.ManualEntry{StartedAt: f.Now().Add(-time.Hour), DurationSeconds: 1800, DistanceMeters: 3000, DogIDs: []string{"luna"}}
	f.logWalk("logged", entry)
	f.uploadWalk("false-start", newCompleteUpload(f.newWalker(59*time.Minute).Walk(50)))
	f.assertTotals(1, 3000)

	imported := f.importWalk(f.newWalker(55 * time.Minute).Walk(2000))
	f.assertTotals(1, 2000)
	if w := f.getWalk("logged"); w.ID != imported.ID || w.Kind != walk.KindDog || !w.IncludesDog("luna") || w.ElapsedSeconds != 1600 {
		t.Errorf("merged walk = %+v", w.Summary)
	}
	_, err := f.Walks.SaveManual(f.ctx, "again", entry)
	testutil.AssertError(t, err, apperr.KindConflict, "already have a walk")
}

func TestSaveManual_KeepsLongerOfOverlappingEntries(t *testing.T) {
	f := newFixture(t)
	longEntry := walk.ManualEntry{DurationSeconds: 3600, DistanceMeters: 4000}
	f.logWalk("short", walk.ManualEntry{DurationSeconds: 1200, DistanceMeters: 1000})
	_, err := f.Walks.SaveManual(f.ctx, "long", longEntry)
	testutil.AssertError(t, err, apperr.KindConflict, "already have a walk")

	f.requireNoError(f.Walks.Delete(f.ctx, "short"))
	f.logWalk("long", longEntry)
	f.requireNoError(f.Walks.Restore(f.ctx, "short"))
	f.assertTotals(1, 4000)
}

func TestSaveManual_SurvivesRecordingThatWasLeftRunning(t *testing.T) {
	f := newFixture(t)
	f.logWalk("logged", walk.ManualEntry{StartedAt: f.Now().Add(-2 * time.Hour), DurationSeconds: 1800, DistanceMeters: 3000})
	upload := newCompleteUpload(f.newWalker(5 * time.Hour).Walk(1000))
	upload.EndedAt = f.Now()
	f.uploadWalk("forgotten", upload)
	f.assertTotals(2, 4000)
}
