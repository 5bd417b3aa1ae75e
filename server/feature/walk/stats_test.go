package walk_test

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const day = 24 * time.Hour

func TestDay_UsesWalkZoneAndDayStartHour(t *testing.T) {
	f := newFixture(t)
	cases := []struct{ start, zone, expectedDay, expectedDayFromHour4 string }{
		{"2025-12-31T21:00:00-05:00", "America/Lima", "2025-12-31", "2025-12-31"},
		{"2026-02-01T23:50:00+09:00", "Asia/Tokyo", "2026-02-01", "2026-02-01"},
		{"2026-03-29T03:30:00+02:00", "Europe/Paris", "2026-03-29", "2026-03-28"},
		{"2025-03-30T04:10:00+02:00", "Europe/Paris", "2025-03-30", "2025-03-30"},
	}
	for i, c := range cases {
		start, err := time.Parse(time.RFC3339, c.start)
		f.requireNoError(err)
		upload := newCompleteUpload(tracktest.New(start).Walk(2250))
		upload.Zone = c.zone
		f.uploadWalk(fmt.Sprint(i), upload)
		assertEqual(t, c.start, f.getWalk(fmt.Sprint(i)).Day, c.expectedDay)
	}
	f.UpdatePrefs(func(p *prefs.Prefs) { p.DayStartsAt = 4 })
	f.RunPeriodicTasks()
	for i, c := range cases {
		assertEqual(t, c.start+" with DayStartsAt 4", f.getWalk(fmt.Sprint(i)).Day, c.expectedDayFromHour4)
	}
}

func TestGetStats_LateUploadJoinsStreaks(t *testing.T) {
	f := newFixture(t)
	for _, daysAgo := range []time.Duration{4, 3, 1} {
		f.uploadWalk(fmt.Sprint(int(daysAgo)), newCompleteUpload(f.newWalker(daysAgo*day).Walk(1000)))
	}
	assertEqual(t, "summary", f.getStats().FormatSummary(t.Context(), f.loadPrefs()), "3 walks, 3.00 km, 40 min outside (40 min with the dog).\n"+
		"Streak: 1 day (your best is 2 days). A walk today keeps it going.\nThis week: 1.00 km of 20.0 km.")
	f.uploadWalk("2", newCompleteUpload(f.newWalker(2*day).Walk(1000)))
	assertEqual(t, "joined streak", f.getStats().StreakDays, 4)
	f.AdvanceClock(day)
	assertEqual(t, "streak after a day without a walk", f.getStats().StreakDays, 0)
}

func TestGetStats_MatchesWalksAfterDeleteAndRestore(t *testing.T) {
	const dayCount = 8
	f := newFixture(t)
	f.requireNoError(flag.Set("rapid.seed", "1"))
	for i := range 2 * dayCount {
		f.uploadWalk(fmt.Sprint(i), newCompleteUpload(f.newWalker(time.Duration(i)*day/2).Walk(500)))
	}
	rapid.Check(t, func(t *rapid.T) {
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 4*dayCount-1), 1, 4).Draw(t, "changes") {
			if i%2 == 0 {
				f.requireNoError(f.Walks.Delete(f.ctx, fmt.Sprint(i/2)))
			} else {
				f.requireNoError(f.Walks.Restore(f.ctx, fmt.Sprint(i/2)))
			}
		}
		walks, hasWalkOnDay := f.listWalks(), map[string]bool{}
		for _, w := range walks {
			hasWalkOnDay[w.Day] = true
		}
		var todayStreak, yesterdayStreak, bestStreak int
		for daysAgo := dayCount - 1; daysAgo >= 0; daysAgo-- {
			if yesterdayStreak, todayStreak = todayStreak, todayStreak+1; !hasWalkOnDay[f.Now().AddDate(0, 0, -daysAgo).Format(time.DateOnly)] {
				todayStreak = 0
			}
			bestStreak = max(bestStreak, todayStreak)
		}
		s := f.getStats()
		if s.WalkCount != len(walks) || s.DistanceMeters != 500*float64(len(walks)) || s.BestStreakDays != bestStreak || s.StreakDays != max(todayStreak, yesterdayStreak) {
			t.Fatalf("stats = %+v for the days %v", s, hasWalkOnDay)
		}
	})
}

func TestQueries_ReturnActivityPageAndRoutes(t *testing.T) {
	f := newFixture(t)
	for i, age := range []time.Duration{time.Hour, 2 * time.Hour, 2 * day, 3 * day, 400 * day} {
		f.uploadWalk(fmt.Sprint(i), newCompleteUpload(f.newWalker(age).Walk(1000)))
	}
	activity, err := f.Walks.GetActivity(f.ctx)
	f.requireNoError(err)
	assertEqual(t, "days", len(activity.Days), 3)
	assertEqual(t, "today", activity.Days[2], walk.DayTotal{Day: "2026-06-10", DistanceMeters: 2000, OutsideSeconds: 1600, WalkCount: 2})
	assertEqual(t, "this week", activity.Weeks[11], walk.WeekTotal{Start: "2026-06-08", DistanceMeters: 3000, OutsideSeconds: 2400, WalkCount: 3})
	assertEqual(t, "last week's walks", activity.Weeks[10].WalkCount, 1)
	assertEqual(t, "goal", activity.Week, walk.Week{DistanceMeters: 3000, GoalMeters: 20_000})

	page, err := f.Walks.List(f.ctx, walk.PageRequest{Before: f.getWalk("1").StartedAt.Time, Limit: 1})
	f.requireNoError(err)
	assertEqual(t, "page", walk.FormatList(t.Context(), page, f.loadPrefs()), "Mon 8 Jun 2026, 12:00 · Dog walk: 1.00 km in 13 min")
	routes, err := f.Walks.ListMapLines(f.ctx)
	f.requireNoError(err)
	assertEqual(t, "routes", len(routes), 5)
	assertNear(t, "a route's start", routes[0].Points[0].Lat(), 51, 1e-6)
}

func TestCoverage_CountsOnlyFirstVisit(t *testing.T) {
	f := newFixture(t)
	f.uploadWalk("first", newCompleteUpload(f.newWalker(3*day).Walk(1000)))
	repeatWalker := f.newWalker(2 * day)
	repeatWalker.DriftMeters = 6
	f.uploadWalk("repeat", newCompleteUpload(repeatWalker.Walk(1000)))
	f.uploadWalk("extended", newCompleteUpload(f.newWalker(day).Walk(1000).Turn(90).Walk(1000)))
	assertNear(t, "first", f.getWalk("first").NewCoverageMeters, 1000, 1)
	assertNear(t, "the same street again", f.getWalk("repeat").NewCoverageMeters, 0, 0)
	assertNear(t, "extended", f.getWalk("extended").NewCoverageMeters, 1000, 100)
	for _, id := range []string{"first", "repeat", "extended"} {
		detail, clippedMeters := f.getWalk(id), 0.0
		for _, polyline := range detail.NewCoverage {
			for i, point := range polyline[1:] {
				clippedMeters += track.Haversine(polyline[i], point)
			}
		}
		assertNear(t, "length of NewCoverage for "+id, clippedMeters, detail.NewCoverageMeters, 25)
	}

	f.requireNoError(f.Walks.Delete(f.ctx, "extended"))
	assertNear(t, "total", f.getStats().NewCoverageMeters, 1000, 1)
	f.uploadWalk("replacement", newCompleteUpload(f.newWalker(time.Hour).Walk(1000).Turn(90).Walk(1000)))
	assertNear(t, "coverage that a deleted walk had covered", f.getWalk("replacement").NewCoverageMeters, 1000, 100)
}

func TestCoverage_ReassignsCellsToEarliestRemainingWalk(t *testing.T) {
	f := newFixture(t)
	f.uploadWalk("first", newCompleteUpload(f.newWalker(3*day).Walk(2000)))
	f.uploadWalk("half", newCompleteUpload(f.newWalker(2*day).Walk(1000)))
	f.uploadWalk("last", newCompleteUpload(f.newWalker(day).Walk(2000)))

	f.editWalk("first", walk.Change{Trim: &walk.Trim{ToSeconds: f.getWalk("first").ElapsedSeconds * 3 / 4}})
	assertNear(t, "after a trim", f.getWalk("last").NewCoverageMeters, 500, 100)
	f.requireNoError(f.Walks.Delete(f.ctx, "first"))
	assertNear(t, "the earlier remaining walk", f.getWalk("half").NewCoverageMeters, 1000, 1)
	assertNear(t, "the later remaining walk", f.getWalk("last").NewCoverageMeters, 1000, 100)
	f.requireNoError(f.Walks.Restore(f.ctx, "first"))
	assertNear(t, "total", f.getStats().NewCoverageMeters, 2000, 100)
}
