package walk_test

import (
	"slices"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

func TestAppendStream_SegmentsFixesIntoWalks(t *testing.T) {
	f := newFixture(t)
	w := f.newWalker(6 * time.Hour)
	w.DriftMeters = 4
	w.Stand(time.Hour).Walk(1000).Stand(6*time.Minute).Turn(90).Walk(1000).Stand(time.Hour).Move(9000, 15).Stand(time.Hour).Walk(1500)
	f.streamFixes("overland", w.Downsample(10), 12)
	f.assertTotals(1, 2000)
	assertEqual(t, "the latest walk", f.listWalks()[0].State, walk.StateOpen)

	f.AdvanceClock(16 * time.Minute)
	f.RunPeriodicTasks()
	f.streamFixes("overland", w.Downsample(10), 200)
	f.assertTotals(2, 3500)
	assertEqual(t, "walks", len(f.listWalks()), 2)
	assertEqual(t, "Finished event count", len(f.finishedWalks), 2)

	f.requireNoError(f.Walks.Delete(f.ctx, f.listWalks()[0].ID))
	f.AdvanceClock(8 * day)
	f.RunPeriodicTasks()
	f.streamFixes("overland", w.Downsample(10), 200)
	f.assertTotals(1, 2000)
}

func TestAppendStream_MergesOutOfOrderBatches(t *testing.T) {
	f := newFixture(t)
	batches := slices.Collect(slices.Chunk(f.newWalker(2*time.Hour).Walk(6000).Downsample(10), 161))
	for _, i := range []int{2, 0, 1} {
		f.requireNoError(f.Walks.AppendStream(f.ctx, "overland", batches[i]))
	}
	f.requireNoError(f.Walks.EndStream(f.ctx, "overland"))
	f.assertTotals(1, 6000)
}

func TestAppendDeviceStream_TwoPhonesGiveOneWalk(t *testing.T) {
	for name, simulateOther := range map[string]func(*tracktest.Walker){
		"one stationary": func(w *tracktest.Walker) { w.Stand(15 * time.Minute) },
		"both walking":   func(w *tracktest.Walker) { w.Position[1] += 0.0001; w.Walk(1000) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			other := f.newWalker(time.Hour - 5*time.Second)
			simulateOther(other)
			otherFixes := other.Downsample(10)
			for i, fix := range f.newWalker(time.Hour).Walk(1000).Downsample(10) {
				f.requireNoError(f.Walks.AppendDeviceStream(f.ctx, "owntracks", "a", []track.Fix{fix}))
				f.requireNoError(f.Walks.AppendDeviceStream(f.ctx, "owntracks", "b", otherFixes[i:i+1]))
			}
			f.requireNoError(f.Walks.EndStream(f.ctx, "owntracks"))
			f.assertTotals(1, 1000)
			assertEqual(t, "Finished event count", len(f.finishedWalks), 1)
		})
	}
}

func TestAppendStream_MarksTelegramLocationApproximate(t *testing.T) {
	f := newFixture(t)
	w := f.newWalker(time.Hour).Walk(700)
	w.SuppressFixes(func() { w.Walk(50) }).Walk(700)
	f.streamFixes(walk.SourceTelegram, w.Downsample(35), 1)
	f.requireNoError(f.Walks.EndStream(f.ctx, walk.SourceTelegram))
	assertEqual(t, "summary", f.finishedWalks[0].FormatSummary(t.Context(), f.loadPrefs()), "Walk: about 1.45 km in 19 min. 1.45 km was new ground.")
}

func TestDuplicates_WalkFromSeveralSourcesCountsOnce(t *testing.T) {
	sendBySource := map[rune]func(*fixture, *tracktest.Walker){
		// The app records only the first two minutes, as when the screen is off.
		'a': func(f *fixture, w *tracktest.Walker) {
			upload := newCompleteUpload(w)
			upload.Fixes = upload.Fixes[:120]
			f.uploadWalk("app", upload)
		},
		'l': func(f *fixture, w *tracktest.Walker) { f.streamFixes("owntracks", w.Downsample(10), 20) },
		'f': func(f *fixture, w *tracktest.Walker) { f.importWalk(w) },
	}
	for _, order := range []string{"al", "la", "af", "fal", "lfa", "flf"} {
		t.Run(order, func(t *testing.T) {
			f := newFixture(t)
			for _, source := range order {
				sendBySource[source](f, f.newWalker(time.Hour).Walk(1000).Turn(120).Walk(1000))
			}
			f.AdvanceClock(time.Hour)
			f.RunPeriodicTasks()
			f.assertTotals(1, 2000)
			walks := f.listWalks()
			assertEqual(t, "walks", len(walks), 1)
			assertEqual(t, "untracked", walks[0].UntrackedSeconds, 0)
			assertNear(t, "new coverage", f.getStats().NewCoverageMeters, 2000, 60)
			if order != "flf" {
				assertEqual(t, "id", walks[0].ID, "app")
				assertEqual(t, "Finished event count", len(f.finishedWalks), 1)
			}
		})
	}
}

func TestDuplicates_SimultaneousDistantWalksStaySeparate(t *testing.T) {
	f := newFixture(t)
	f.importWalk(f.newWalker(time.Hour).Walk(1000))
	f.importWalk(f.newWalker(time.Hour).Turn(180).Walk(1000))
	f.assertTotals(2, 2000)
}

func TestCheckLoggerToken_AcceptsOnlyCurrentToken(t *testing.T) {
	f := newFixture(t)
	testutil.AssertError(t, f.Walks.CheckLoggerToken(f.ctx, ""), apperr.KindForbidden)
	token, err := f.Walks.GetLoggerToken(f.ctx)
	f.requireNoError(err)
	_, err = f.Walks.GetLoggerToken(f.ctx)
	f.requireNoError(err)
	f.requireNoError(f.Walks.CheckLoggerToken(f.ctx, token))

	newToken, err := f.Walks.ResetLoggerToken(f.ctx)
	f.requireNoError(err)
	f.requireNoError(f.Walks.CheckLoggerToken(f.ctx, newToken))
	testutil.AssertError(t, f.Walks.CheckLoggerToken(f.ctx, token), apperr.KindForbidden)
}
