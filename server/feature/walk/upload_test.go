package walk_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func TestUpload_DuplicatePublishesFinishedOnce(t *testing.T) {
	f := newFixture(t)
	upload := newCompleteUpload(f.newWalker(time.Hour).Walk(1500))
	upload.ClipCount = 2
	for range 2 {
		assertEqual(t, "ack", f.uploadWalk("a", upload), walk.UploadAck{ID: "a", FixCount: 1201, State: walk.StateDone})
	}
	f.assertTotals(1, 1500)
	if len(f.finishedWalks) != 1 || f.finishedWalks[0].ClipCount != 2 {
		t.Fatalf("finished = %+v, expected one walk with two clips", f.finishedWalks)
	}
	assertEqual(t, "summary", f.finishedWalks[0].FormatSummary(t.Context(), f.loadPrefs()), "Dog walk: 1.50 km in 20 min. 1.50 km was new ground.")
}

func TestUpload_ResultIsIndependentOfBatchOrder(t *testing.T) {
	f := newFixture(t)
	f.requireNoError(flag.Set("rapid.seed", "1"))
	walkCount := 0
	rapid.Check(t, func(t *rapid.T) {
		walkCount++
		id := fmt.Sprint("walk", walkCount)
		completeUpload := newCompleteUpload(f.newWalker(time.Duration(walkCount) * time.Hour).Walk(400))
		var uploads []walk.Upload
		for fixes := range slices.Chunk(completeUpload.Fixes, rapid.IntRange(100, 400).Draw(t, "batch")) {
			uploads = append(uploads, walk.Upload{StartedAt: completeUpload.StartedAt, Fixes: fixes})
		}
		uploads[len(uploads)-1].EndedAt = completeUpload.EndedAt
		for _, upload := range rapid.Permutation(append(uploads, uploads[0])).Draw(t, "order") {
			f.uploadWalk(id, upload)
		}
		actual := f.getWalk(id)
		if actual.State != walk.StateDone || actual.FixCount != len(completeUpload.Fixes) || actual.ElapsedSeconds != 320 || actual.DistanceMeters != 400 || len(f.finishedWalks) != walkCount {
			t.Fatalf("walk = %+v after %d Finished events", actual.Walk, len(f.finishedWalks))
		}
	})
	f.assertTotals(walkCount, 400*float64(walkCount))
}

func TestUpload_ReopensWalkClosedByInactivityTimeout(t *testing.T) {
	f := newFixture(t)
	upload := newCompleteUpload(f.newWalker(time.Hour).Walk(2000))
	newBatch := func(fixes []track.Fix) walk.Upload { return walk.Upload{StartedAt: upload.StartedAt, Fixes: fixes} }
	f.uploadWalk("a", newBatch(upload.Fixes[:801]))
	f.AdvanceClock(time.Hour)
	f.RunPeriodicTasks()
	f.assertTotals(0, 0)

	f.AdvanceClock(6 * time.Hour)
	f.RunPeriodicTasks()
	f.assertTotals(1, 1000)
	assertEqual(t, "state after a repeat", f.uploadWalk("a", newBatch(upload.Fixes[:801])).State, walk.StateDone)
	assertEqual(t, "state after more fixes", f.uploadWalk("a", newBatch(upload.Fixes[801:1000])).State, walk.StateOpen)
	f.uploadWalk("a", upload)
	f.assertTotals(1, 2000)
	assertEqual(t, "Finished event count", len(f.finishedWalks), 1)
}

func TestUpload_WalkWithoutFixesIsUntracked(t *testing.T) {
	f := newFixture(t)
	f.uploadWalk("a", walk.Upload{Zone: "Mars/Olympus", StartedAt: f.Now().Add(-20 * time.Minute), EndedAt: f.Now(), Fixes: []track.Fix{{Lat: 200}}})
	actual := f.getWalk("a")
	assertEqual(t, "zone", actual.Zone, "UTC")
	assertEqual(t, "summary", actual.FormatSummary(t.Context(), f.loadPrefs()), "Walk: 0.00 km in 20 min. The phone could not track 20 min.")
	assertEqual(t, "streak", f.getStats().StreakDays, 1)
}

func TestUpload_RejectsInvalidInput(t *testing.T) {
	f := newFixture(t)
	tryUpload := func(id string, upload walk.Upload) error { _, err := f.Walks.Upload(f.ctx, id, upload); return err }
	testutil.AssertError(t, tryUpload("../a", walk.Upload{StartedAt: f.Now()}), apperr.KindInvalid, "id must be")
	testutil.AssertError(t, tryUpload("a", walk.Upload{}), apperr.KindInvalid, "start or end time")
	testutil.AssertError(t, tryUpload("a", walk.Upload{StartedAt: f.Now(), Kind: "cat"}), apperr.KindInvalid, `"cat" is not a kind`)
	testutil.AssertError(t, tryUpload("a", walk.Upload{StartedAt: f.Now(), Fixes: make([]track.Fix, walk.MaxUploadFixes+1)}), apperr.KindTooLarge, "at most 5000 fixes at a time, not 5001")
	assertEqual(t, "walks", len(f.listWalks()), 0)
}

func TestEdit_OverrideCountsShortWalk(t *testing.T) {
	f := newFixture(t)
	f.uploadWalk("short", newCompleteUpload(f.newWalker(time.Hour).Walk(300)))
	f.assertTotals(0, 0)
	if summary := f.finishedWalks[0].FormatSummary(t.Context(), f.loadPrefs()); !strings.Contains(summary, "count it anyway") {
		t.Errorf("summary = %q, expected an offer to count it", summary)
	}
	f.editWalk("short", walk.Change{IsCounted: new(true)})
	f.assertTotals(1, 300)
}

func TestGet_ExcludesVehicleRideAndSuggestsTrim(t *testing.T) {
	f := newFixture(t)
	w := f.newWalker(12*time.Hour).Walk(2000).Move(12_000, 14).Stand(10 * time.Hour)
	upload := newCompleteUpload(w)
	upload.Fixes = w.Downsample(10)
	f.uploadWalk("a", upload)
	f.assertTotals(1, 2000)
	assertNear(t, "time with the dog", f.getStats().DogSeconds, 1600, 60)
	original := f.getWalk("a")
	if summary := original.FormatSummary(t.Context(), f.loadPrefs()); !strings.Contains(summary, "Left out 12.0 km") || original.SuggestedTrim == nil {
		t.Fatalf("summary = %q, suggested trim = %v", summary, original.SuggestedTrim)
	}

	trimmed := f.editWalk("a", walk.Change{Trim: original.SuggestedTrim})
	assertNear(t, "elapsed", trimmed.ElapsedSeconds, 1600, 20)
	assertEqual(t, "excluded meters", trimmed.ExcludedMeters, 0)
	assertEqual(t, "trim", *trimmed.Trim, *original.SuggestedTrim)

	untrimmed := f.editWalk("a", walk.Change{Trim: &walk.Trim{ToSeconds: original.FullSeconds}})
	assertEqual(t, "metrics", untrimmed.Metrics, original.Metrics)
	assertEqual(t, "trim", untrimmed.Trim, nil)
	_, err := f.Walks.Edit(f.ctx, "a", walk.Change{Trim: &walk.Trim{FromSeconds: 9, ToSeconds: 3}})
	testutil.AssertError(t, err, apperr.KindInvalid, "A trim must keep")
}

func TestEdit_KeepsOldMetricsUntilRemeasure(t *testing.T) {
	f := newFixture(t)
	upload := newCompleteUpload(f.newWalker(time.Hour).Walk(1000))
	f.uploadWalk("a", upload)
	f.Write(func(tx *db.Tx) error { return tx.Execute(f.ctx, `UPDATE walks SET method = 0, distance_m = 1234`) })

	f.uploadWalk("a", upload)
	f.editWalk("a", walk.Change{Kind: new(walk.KindPodcast)})
	f.requireNoError(f.Walks.Delete(f.ctx, "a"))
	f.requireNoError(f.Walks.Restore(f.ctx, "a"))
	f.RunPeriodicTasks()
	f.assertTotals(1, 1234)
	assertEqual(t, "algorithm version", f.editWalk("a", walk.Change{Remeasure: true}).AlgorithmVersion, track.AlgorithmVersion)
	f.assertTotals(1, 1000)
}

func TestDelete_SurvivesRepeatedUploadAndErasesRouteAfterRestorePeriod(t *testing.T) {
	f := newFixture(t)
	upload := newCompleteUpload(f.newWalker(time.Hour).Walk(1000))
	f.uploadWalk("a", upload)
	f.requireNoError(f.Walks.Delete(f.ctx, "a"))
	f.requireNoError(f.Walks.Delete(f.ctx, "a"))
	f.uploadWalk("a", upload)
	f.assertTotals(0, 0)
	_, err := f.Walks.Get(f.ctx, "a")
	testutil.AssertError(t, err, apperr.KindNotFound)

	f.AdvanceClock(31 * 24 * time.Hour)
	f.RunPeriodicTasks()
	testutil.AssertError(t, f.Walks.Restore(f.ctx, "a"), apperr.KindNotFound)
	routeDataCount, err := db.QueryOne[int](f.ctx, f.Store, `SELECT (SELECT count(*) FROM walk_fixes) + (SELECT count(*) FROM walk_shapes)
		+ (SELECT count(*) FROM walk_ground) + (SELECT sum(length(sketch)) FROM walks)`)
	f.requireNoError(err)
	assertEqual(t, "remaining route data", routeDataCount, 0)
}

func TestFindLocation_ReturnsWalkAndCoordinates(t *testing.T) {
	f := newFixture(t)
	w := f.newWalker(time.Hour).Walk(1000)
	f.uploadWalk("a", newCompleteUpload(w))
	location, found, err := f.Walks.FindLocation(f.ctx, f.Store, w.Fixes[402].Time())
	if err != nil || !found || location.WalkID != "a" || location.Lat == nil {
		t.Fatalf("FindLocation = %+v, %v, %v; expected a location on the walk", location, found, err)
	}
	assertNear(t, "error in meters", track.Haversine(track.Point{*location.Lat, *location.Lon}, w.Fixes[402].Point()), 0, 1)
	_, found, err = f.Walks.FindLocation(f.ctx, f.Store, f.Now())
	f.requireNoError(err)
	assertEqual(t, "found after the walk", found, false)
}
