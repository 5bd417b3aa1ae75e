//go:build corpus

package track_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/testutil"
)

func readCorpusTrack(t *testing.T, name string) (track.Recording, error) {
	t.Helper()
	return track.ReadRecording(t.Context(), name, bytes.NewReader(testutil.ReadFile(t, testutil.CorpusPath(t, name))))
}

// truthTrack is a row of TRUTH.tsv.
type truthTrack struct {
	name, kind, phone string
	meters            float64
	fixes             []track.Fix
}

func readTruthTracks(t *testing.T) (tracks []truthTrack) {
	table := testutil.ReadFile(t, testutil.CorpusPath(t, "truth/TRUTH.tsv"))
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		row := strings.Split(line, "\t")
		meters, err := strconv.ParseFloat(row[2], 64)
		testutil.RequireNoError(t, err)
		recording, err := readCorpusTrack(t, "truth/"+row[0])
		testutil.RequireNoError(t, err)
		// One phone has two descriptions, which both name its model.
		phone := cmp.Or(regexp.MustCompile(`Redmi|iPhone\d+`).FindString(row[6]), row[6])
		tracks = append(tracks, truthTrack{row[0], row[1], phone, meters, recording.Fixes})
	}
	return tracks
}

func readTruthWalks(t *testing.T) []truthTrack {
	return slices.DeleteFunc(readTruthTracks(t), func(truth truthTrack) bool { return truth.kind != "walk" })
}

func TestCorpus_MeasureIgnoresStationaryReceiversAndDrive(t *testing.T) {
	for _, truth := range readTruthTracks(t) {
		if truth.kind == "walk" {
			continue
		}
		toleranceMeters := map[string]float64{"stationary": 5, "drive": 50}[truth.kind]
		t.Logf("%-32s %4.0f m, baseline %6.0f m", truth.name, track.Measure(truth.fixes).DistanceMeters, measureBaseline(truth.fixes))
		assertNear(t, truth.name, track.Measure(truth.fixes).DistanceMeters, 0, toleranceMeters)
		for i := range truth.fixes {
			truth.fixes[i].Speed = nil
		}
		assertNear(t, truth.name+" without speed", track.Measure(truth.fixes).DistanceMeters, 0, 50)
	}
}

// The published error is that of each phone's walks under the parameters that are best for the other phones.
func TestCorpus_CrossValidatesSmoothing(t *testing.T) {
	walks := readTruthWalks(t)
	var candidates []track.Smoothing
	errorPercents := map[track.Smoothing][]float64{}
	// A window under two seconds fails the tests on simulated noise.
	for _, windowSeconds := range []float64{2, 4, 8} {
		for _, radiusSeconds := range []float64{0, 5, 10, 20} {
			candidate := track.Smoothing{BaseWindowSeconds: windowSeconds, MedianRadiusSeconds: radiusSeconds}
			candidates = append(candidates, candidate)
			for _, walk := range walks {
				errorPercents[candidate] = append(errorPercents[candidate], 100*(candidate.MeasureTrack(walk.fixes, track.TimeRangeOf(walk.fixes)).DistanceMeters/walk.meters-1))
			}
		}
	}
	selectBest := func(heldOutPhone string) track.Smoothing {
		sumErrors := func(candidate track.Smoothing) (sum float64) {
			for i, walk := range walks {
				if walk.phone != heldOutPhone {
					sum += math.Abs(errorPercents[candidate][i])
				}
			}
			return sum
		}
		return slices.MinFunc(candidates, func(a, b track.Smoothing) int { return cmp.Compare(sumErrors(a), sumErrors(b)) })
	}

	var meanError, meanBaselineError, maxError, maxBaselineError float64
	for i, walk := range walks {
		best := selectBest(walk.phone)
		errorPercent, baselinePercent := errorPercents[best][i], 100*(measureBaseline(walk.fixes)/walk.meters-1)
		t.Logf("%-32s %+5.1f%% under %v, default %+5.1f%%, baseline %+5.1f%%", walk.name, errorPercent, best, errorPercents[track.DefaultSmoothing][i], baselinePercent)
		meanError, meanBaselineError = meanError+math.Abs(errorPercent)/float64(len(walks)), meanBaselineError+math.Abs(baselinePercent)/float64(len(walks))
		maxError, maxBaselineError = max(maxError, math.Abs(errorPercent)), max(maxBaselineError, math.Abs(baselinePercent))
	}
	t.Logf("validation error over %d walks: mean %.2f%%, worst %.1f%%; baseline: mean %.2f%%, worst %.1f%%", len(walks), meanError, maxError, meanBaselineError, maxBaselineError)
	if !(meanError < meanBaselineError && maxError < maxBaselineError) {
		t.Error("expected a mean and a worst validation error below the baseline's")
	}
	if best := selectBest(""); best != track.DefaultSmoothing {
		t.Errorf("DefaultSmoothing = %+v, expected the best over all phones, %+v", track.DefaultSmoothing, best)
	}
}

func TestCorpus_MeasureToleratesRepeatedPositions(t *testing.T) {
	walks := readTruthWalks(t)
	for intervalSeconds, maxErrorPercent := range map[int64]float64{2: 3, 5: 3, 15: 7} {
		var meanError, meanBaselineError float64
		for _, walk := range walks {
			fixes := repeatPositions(track.NormalizeFixes(walk.fixes), intervalSeconds)
			meanError += 100 * math.Abs(track.Measure(fixes).DistanceMeters/walk.meters-1) / float64(len(walks))
			meanBaselineError += 100 * math.Abs(measureBaseline(fixes)/walk.meters-1) / float64(len(walks))
		}
		t.Logf("new position every %d s: mean error %.2f%%, baseline %.2f%%", intervalSeconds, meanError, meanBaselineError)
		assertNear(t, fmt.Sprintf("mean error percent, new position every %d s", intervalSeconds), meanError, 0, maxErrorPercent)
	}
}

// This export concentrates each stretch of the walk in one long step, between seconds of little or no movement.
func TestCorpus_MeasureCountsUnevenSteps(t *testing.T) {
	recording, err := readCorpusTrack(t, "tracks/gpx/strava_bom.gpx")
	testutil.RequireNoError(t, err)
	percent := 100 * track.Measure(recording.Fixes).DistanceMeters / measureBaseline(recording.Fixes)
	t.Logf("%.1f%% of the baseline", percent)
	assertNear(t, "percent of the baseline", percent, 100, 6)
}

// foldIntoRows returns fixes that keep their times and step lengths but go up and down a line of rowMeters, without speed.
func foldIntoRows(fixes []track.Fix, rowMeters float64) []track.Fix {
	metersPerDegree := track.Haversine(track.Point{10, 10}, track.Point{11, 10})
	var folded []track.Fix
	var pathMeters float64
	for i, f := range fixes {
		if i > 0 && max(fixes[i-1].Accuracy, f.Accuracy) <= 25 {
			pathMeters += track.Haversine(fixes[i-1].Point(), f.Point())
		}
		northMeters := math.Abs(math.Remainder(pathMeters, 2*rowMeters))
		folded = append(folded, track.Fix{UnixMilli: f.UnixMilli, Lat: 10 + northMeters/metersPerDegree, Lon: 10, Accuracy: f.Accuracy})
	}
	return folded
}

func TestCorpus_MeasureCountsRowsOfLawn(t *testing.T) {
	for _, walk := range readTruthWalks(t) {
		fixes := track.NormalizeFixes(walk.fixes)
		computePercent := func(rowMeters float64) float64 {
			return 100 * track.Measure(foldIntoRows(fixes, rowMeters)).DistanceMeters / track.Measure(fixes).DistanceMeters
		}
		t.Logf("%-32s %3.0f%%, %3.0f%% and %3.0f%% counted in rows of 12, 20 and 30 m", walk.name, computePercent(12), computePercent(20), computePercent(30))
		// The iPhones record every 4 s, which is too few fixes for a short row.
		if walk.phone == "Redmi" {
			assertNear(t, walk.name+", percent counted in rows of 20 m", computePercent(20), 100, 10)
			assertNear(t, walk.name+", percent counted in rows of 12 m", computePercent(12), 100, 25)
		}
	}
}

func TestCorpus_MeasureMatchesWatchTotals(t *testing.T) {
	for name, watch := range map[string]struct{ meters, tolerancePercent float64 }{
		"fit/coros_walk.fit":           {9601.25, 2},
		"fit/developer_fields_run.fit": {6753.99, 2},
		"fit/fenix5_walk_short.fit":    {67.85, 2},
		"fit/garmin_walk_7km.fit":      {7390.13, 2},
		"tcx/fr910xt_run.tcx":          {14332.3, 2},
		"tcx/polar_v800_run.tcx":       {4156.7, 2},
		"tcx/vivoactive_walk.tcx":      {3988.8, 2},
		// The watch's total excludes pauses that the file does not record.
		"tcx/fr220_short_with_pauses.tcx": {158.7, 6},
	} {
		recording, err := readCorpusTrack(t, "tracks/"+name)
		testutil.RequireNoError(t, err)
		errorPercent := 100 * (track.Measure(recording.Fixes).DistanceMeters/watch.meters - 1)
		assertNear(t, name+", error percent", errorPercent, 0, watch.tolerancePercent)

		for i := range recording.Fixes {
			recording.Fixes[i].Odometer = nil
		}
		positionErrorPercent := 100 * (track.Measure(recording.Fixes).DistanceMeters/watch.meters - 1)
		t.Logf("%-32s %+.1f%%, by position %+.1f%%", name, errorPercent, positionErrorPercent)
		// Only the odometer shows the pauses that a file does not record.
		if !strings.Contains(name, "with_pauses") {
			assertNear(t, name+", error percent by position", positionErrorPercent, 0, watch.tolerancePercent)
		}
	}
}

func TestCorpus_ReadRecordingAcceptsOrExplainsEachFile(t *testing.T) {
	expectedErrors := map[string]string{
		"no_gps_run.fit":               "no GPS positions",
		"mojstrovka_hike.gpx":          "no real time",
		"odd_alltrails_planned.gpx":    "made-up times",
		"odd_bom_no_encoding.gpx":      "waypoints",
		"odd_gpx10_all_fields.gpx":     "fewer than two",
		"odd_latin1.gpx":               "waypoints",
		"odd_no_times.gpx":             "no real time",
		"odd_no_xml_declaration.gpx":   "no real time",
		"odd_route_only.gpx":           "planned route",
		"odd_strava_route_untimed.gpx": "no real time",
		"odd_timezone_offset.gpx":      "fewer than two",
	}
	for _, path := range testutil.Glob(t, testutil.CorpusPath(t, "tracks/*/*")) {
		name := filepath.Base(path)
		recording, err := readCorpusTrack(t, filepath.Join("tracks", filepath.Base(filepath.Dir(path)), name))
		if expected, found := expectedErrors[name]; found {
			testutil.AssertError(t, err, apperr.KindInvalid, expected)
			continue
		}
		testutil.RequireNoError(t, err)
		if metrics := track.Measure(recording.Fixes); metrics.DistanceMeters > 5*metrics.MovingSeconds || metrics.ElapsedSeconds <= 0 {
			t.Errorf("%s: metrics = %+v, expected a positive duration and at most 5 m/s", name, metrics)
		}
	}
}
