//go:build corpus

package walk_test

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

func TestCorpus_ImportAllStoresEachWalkOnce(t *testing.T) {
	var names []string
	var files [][]byte
	for _, path := range testutil.Glob(t, testutil.CorpusPath(t, "tracks/*/*")) {
		names, files = append(names, filepath.Base(path)), append(files, testutil.ReadFile(t, path))
	}
	newFixture(t).assertBatchImportsOnce(names, files, "coros_walk.gpx", "car_not_a_walk.gpx")
}

func readCorpusFixes(t *testing.T, path string) []track.Fix {
	recording, err := track.ReadRecording(t.Context(), path, bytes.NewReader(testutil.ReadFile(t, path)))
	if err != nil {
		return nil
	}
	return recording.Fixes
}

// uploadOnDay uploads fixes shifted to start daysAgo before now, and returns the walk's route.
func (f *fixture) uploadOnDay(daysAgo int, fixes []track.Fix) (routeID int64) {
	id, fixes := fmt.Sprint("day-", daysAgo), slices.Clone(fixes)
	offsetMillis := f.Now().AddDate(0, 0, -daysAgo).UnixMilli() - fixes[0].UnixMilli
	for i := range fixes {
		fixes[i].UnixMilli += offsetMillis
	}
	f.uploadWalk(id, walk.Upload{StartedAt: fixes[0].Time(), EndedAt: fixes[len(fixes)-1].Time(), Fixes: fixes})
	return f.getWalk(id).RouteID
}

// The groups are model-labelled from a plot. Several other walks share part of a street with them, or run parallel to it.
func TestCorpus_RoutesGroupRepeatedWalks(t *testing.T) {
	f, namesByRoute := newFixture(t), map[int64][]string{}
	for i, path := range testutil.Glob(t, testutil.CorpusPath(t, "truth/wheel_*")) {
		if !strings.Contains(path, "iphone") { // Their coordinates were moved to a common origin.
			routeID := f.uploadOnDay(i+1, readCorpusFixes(t, path))
			namesByRoute[routeID] = append(namesByRoute[routeID], filepath.Base(path))
		}
	}
	maps.DeleteFunc(namesByRoute, func(_ int64, names []string) bool { return len(names) == 1 })
	assertEqual(t, "groups", fmt.Sprint(slices.Collect(maps.Values(namesByRoute))), "[[wheel_fast_speed_2.csv wheel_low_speed_1.csv wheel_normal_speed_1.csv]]")
}

// degradeFixes reverses a track, keeps a fix every 5 s at most, and adds about 10 m of slowly varying error.
func degradeFixes(fixes []track.Fix) (degraded []track.Fix) {
	mirrorMillis := fixes[0].UnixMilli + fixes[len(fixes)-1].UnixMilli
	for _, fix := range slices.Backward(fixes) {
		unixMilli := mirrorMillis - fix.UnixMilli
		if len(degraded) == 0 || unixMilli-degraded[len(degraded)-1].UnixMilli >= 5000 {
			phase, amplitude := float64(unixMilli)/60_000, 10.0/track.MetersPerDegree
			degraded = append(degraded, track.Fix{
				UnixMilli: unixMilli, Accuracy: fix.Accuracy,
				Lat: fix.Lat + amplitude*math.Sin(phase), Lon: fix.Lon + amplitude*math.Cos(0.7*phase)/math.Cos(fix.Lat*math.Pi/180),
			})
		}
	}
	return degraded
}

// A track that is mostly gaps, or is split by rides, may miss its route.
func TestCorpus_RoutesMatchDegradedCopies(t *testing.T) {
	f, trackCount, missCount := newFixture(t), 0, 0
	for i, path := range slices.Concat(testutil.Glob(t, testutil.CorpusPath(t, "tracks/*/*")), testutil.Glob(t, testutil.CorpusPath(t, "truth/wheel_*"))) {
		fixes := readCorpusFixes(t, path)
		if len(fixes) < 2 || len(fixes) > walk.MaxUploadFixes || strings.Contains(path, "not_a_walk") {
			continue
		}
		if routeID := f.uploadOnDay(20*i+20, fixes); routeID != 0 {
			trackCount++
			if f.uploadOnDay(20*i+10, degradeFixes(fixes)) != routeID {
				missCount++
				t.Logf("the copy of %s missed its route", filepath.Base(path))
			}
		}
	}
	if trackCount < 30 || missCount > 4 {
		t.Errorf("%d of %d copies missed their route, expected at most 4 of at least 30", missCount, trackCount)
	}
}
