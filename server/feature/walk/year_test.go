package walk_test

import (
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

// logHistory logs a one-hour walk on each of five days. The day is its ID.
func (f *fixture) logHistory() {
	for day, entry := range map[string]walk.ManualEntry{
		"2020-12-31": {DistanceMeters: 1000, Kind: walk.KindDog},
		"2021-01-01": {DistanceMeters: 2000, DogIDs: []string{"luna"}},
		"2021-01-02": {DistanceMeters: 5000, DogIDs: []string{"rex", "luna"}, Kind: walk.KindPodcast},
		"2021-03-31": {DistanceMeters: 3000},
		"2022-01-01": {DistanceMeters: 4000, DogIDs: []string{"rex"}},
	} {
		start, err := time.Parse(time.DateOnly, day)
		f.requireNoError(err)
		entry.StartedAt, entry.DurationSeconds, entry.Zone = start.Add(12*time.Hour), 3600, "UTC"
		f.logWalk(day, entry)
	}
}

func TestList_AppliesFilter(t *testing.T) {
	f := newFixture(t)
	f.logHistory()
	march, err := f.Walks.ParsePeriod(f.ctx, "2021-03")
	f.requireNoError(err)
	for filter, expected := range map[walk.Filter]string{
		{Kind: walk.KindPodcast}:               "2021-01-02",
		{DogID: "luna"}:                        "2021-01-02 2021-01-01 2020-12-31",
		{DogID: "rex", FirstDay: "2021-01-01"}: "2022-01-01 2021-01-02",
		march:                                  "2021-03-31",
	} {
		walks, err := f.Walks.List(f.ctx, walk.PageRequest{Filter: filter})
		f.requireNoError(err)
		var ids []string
		for _, w := range walks {
			ids = append(ids, w.ID)
		}
		assertEqual(t, "walks", strings.Join(ids, " "), expected)
	}
	_, err = f.Walks.List(f.ctx, walk.PageRequest{LastDay: "March"})
	testutil.AssertError(t, err, apperr.KindInvalid, "not a date")

	assertEqual(t, "dog walks", f.getStats().DogWalkCount, 4)
	f.editWalk("2021-01-02", walk.Change{DogIDs: &[]string{}})
	assertEqual(t, "dog time after edit", f.getStats().DogSeconds, 3*3600)
}

func TestGetYear_SumsOneCalendarYear(t *testing.T) {
	f := newFixture(t)
	f.logHistory()
	year, err := f.Walks.GetYear(f.ctx, 2021)
	f.requireNoError(err)
	assertEqual(t, "January", year.Months[0], walk.Total{DistanceMeters: 7000, OutsideSeconds: 7200, WalkCount: 2})
	testutil.AssertContains(t, year.FormatSummary(f.ctx, f.loadPrefs()),
		"2021: 3 walks on 3 days, 10.0 km, 3 h 00 min outside.", "In 2020: 1.00 km.", "Best streak: 2 days.", "5.00 km, on 2 January (logged by hand)")
	activity, err := f.Walks.GetActivity(f.ctx)
	f.requireNoError(err)
	assertEqual(t, "first day", activity.FirstDay, "2020-12-31")
	_, err = f.Walks.GetYear(f.ctx, 99999)
	testutil.AssertError(t, err, apperr.KindInvalid)
}
