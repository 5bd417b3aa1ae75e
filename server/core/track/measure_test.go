package track_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/testutil"
)

func newStartTime() time.Time { return time.Date(2026, time.June, 10, 12, 0, 0, 0, time.UTC) }

func assertNear(t *testing.T, name string, actual, expected, tolerance float64) {
	t.Helper()
	if !(math.Abs(actual-expected) <= tolerance) {
		t.Errorf("%s = %.1f, expected %.1f ± %.1f", name, actual, expected, tolerance)
	}
}

func TestMeasure_IgnoresStationaryDriftAndOutliers(t *testing.T) {
	for _, reportsSpeed := range []bool{false, true} {
		walker := tracktest.New(newStartTime())
		walker.ReportsSpeed, walker.Accuracy, walker.DriftMeters = reportsSpeed, 10, 2
		walker.Walk(500).DriftMeters = 10
		walker.Stand(10 * time.Minute).DriftMeters = 2
		walker.Turn(90).Walk(500)
		for i := range 3 {
			walker.Fixes[100+i].Lat += 0.018
			walker.Fixes[100+i].Accuracy = 600
			walker.Fixes[200+i].Lat += 0.018 // These outliers report good accuracy.
		}
		metrics := track.Measure(walker.Fixes)
		assertNear(t, "distance", metrics.DistanceMeters, 1000, 50)
		assertNear(t, "excluded", metrics.ExcludedMeters, 0, 0)
		assertNear(t, "outside", metrics.OutsideSeconds, 1400, 1)
		assertNear(t, "moving", metrics.MovingSeconds, 800, 120)
	}
}

func TestMeasure_CountsConstantPositionAsTrackedStop(t *testing.T) {
	metrics := track.Measure(tracktest.New(newStartTime()).Walk(500).Stand(10 * time.Minute).Walk(500).Stand(time.Minute).Fixes)
	assertNear(t, "distance", metrics.DistanceMeters, 1000, 5)
	assertNear(t, "moving", metrics.MovingSeconds, 800, 5)
	assertNear(t, "outside", metrics.OutsideSeconds, 1460, 0)
	assertNear(t, "untracked", metrics.UntrackedSeconds, 0, 0)
}

func TestMeasure_CountsWalkWithFrequentStops(t *testing.T) {
	walker := tracktest.New(newStartTime())
	walker.DriftMeters = 2.5
	for range 20 {
		walker.Move(46, 0.92).Stand(22 * time.Second).Turn(15)
	}
	metrics := track.Measure(walker.Fixes)
	assertNear(t, "distance", metrics.DistanceMeters, 920, 46)
	assertNear(t, "outside", metrics.OutsideSeconds, 24*60, 1)
}

func TestMeasuredTrack_InterpolatesAndReportsGap(t *testing.T) {
	walker := tracktest.New(newStartTime()).Walk(300)
	walker.SuppressFixes(func() { walker.Walk(270).Turn(90).Walk(180) }).Walk(300)
	measured := track.NewMeasuredTrack(walker.Fixes, track.TimeRangeOf(walker.Fixes))
	assertNear(t, "untracked", measured.UntrackedSeconds, 360, 2)
	assertNear(t, "bridged", measured.BridgedMeters, math.Hypot(270, 180), 2)
	assertNear(t, "distance", measured.DistanceMeters, 600+measured.BridgedMeters, 2)

	var kinds []track.LegKind
	for _, leg := range measured.BuildLegs() {
		kinds = append(kinds, leg.Kind)
	}
	if expected := []track.LegKind{track.LegWalked, track.LegGap, track.LegWalked}; !slices.Equal(kinds, expected) {
		t.Errorf("legs = %v, expected %v", kinds, expected)
	}
	if _, found := measured.FindLocation(newStartTime().Add(7 * time.Minute)); found {
		t.Error("FindLocation found a location in the middle of the gap")
	}
}

func TestMeasure_ExcludesRideAndOvernightStop(t *testing.T) {
	walker := tracktest.New(newStartTime())
	walker.DriftMeters = 2
	walker.Walk(2000).Stand(time.Minute).Move(40, 4).Move(6000, 14).Stand(90*time.Second).Move(60, 1.5).Move(6000, 14).Move(40, 4)
	walker.DriftMeters = 8
	metrics := track.Measure(walker.Stand(10 * time.Hour).Fixes)
	assertNear(t, "distance", metrics.DistanceMeters, 2000, 60)
	assertNear(t, "excluded", metrics.ExcludedMeters, 12_140, 100)
	assertNear(t, "outside", metrics.OutsideSeconds, 1660, 120)
}

func TestMeasure_DistanceWithin15Meters(t *testing.T) {
	withSpeedFactor := func(factor float64) func(*tracktest.Walker) {
		return func(walker *tracktest.Walker) {
			for i := range walker.Walk(1000).Fixes {
				walker.Fixes[i].Speed = new(1.25 * factor)
			}
		}
	}
	for name, simulate := range map[string]func(*tracktest.Walker){
		"run":                func(walker *tracktest.Walker) { walker.Move(1000, 4) },
		"sprint for the bus": func(walker *tracktest.Walker) { walker.Walk(460).Move(78, 6.5).Walk(462) },
		"run through a tunnel": func(walker *tracktest.Walker) {
			walker.Move(300, 4).SuppressFixes(func() { walker.Move(400, 4) }).Move(300, 4)
		},
		"train between streets": func(walker *tracktest.Walker) {
			walker.Walk(500).SuppressFixes(func() { walker.Move(5000, 10) }).Walk(500)
		},
		"cached first fix":     func(walker *tracktest.Walker) { walker.Walk(1000).Fixes[0].Lat += 0.05 },
		"outlying last fix":    func(walker *tracktest.Walker) { walker.Walk(1000).Fixes[800].Lat += 0.05 },
		"receiver that resets": func(walker *tracktest.Walker) { walker.Walk(500).Position[0] += 0.003; walker.Walk(500) },
		"fix every 40 seconds": func(walker *tracktest.Walker) { walker.Fixes = walker.Walk(1000).Downsample(40) },
		"coarse receiver":      func(walker *tracktest.Walker) { walker.Accuracy = 40; walker.Fixes = walker.Walk(1000).Fixes[1:] },
		"antimeridian": func(walker *tracktest.Walker) {
			walker.Fixes, walker.Position = nil, track.Point{-17, 179.996}
			walker.Turn(90).Walk(1000)
		},
		"position repeated for 18 seconds": func(walker *tracktest.Walker) {
			walker.Fixes = repeatPositions(walker.Walk(1000).Fixes, 18)
		},
		"run, position repeated for 10 seconds": func(walker *tracktest.Walker) {
			walker.Fixes = repeatPositions(walker.Move(1000, 4).Fixes, 10)
		},
		"speed stuck at zero":    withSpeedFactor(0),
		"speed in km/h":          withSpeedFactor(3.6),
		"speed a fifth too high": withSpeedFactor(1.2),
		"pause": func(walker *tracktest.Walker) {
			walker.Walk(500).SuppressFixes(func() { walker.Walk(300) }).Walk(500).Fixes[401].Resumed = true
		},
		"20 m laps": func(walker *tracktest.Walker) {
			walker.ReportsSpeed = true
			for range 50 {
				walker.Walk(20).Turn(180)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			walker := tracktest.New(newStartTime())
			simulate(walker)
			assertNear(t, "distance", track.Measure(walker.Fixes).DistanceMeters, 1000, 15)
		})
	}
}

// walkLaps walks lapCount times through legs of the given lengths, which turn by equal angles.
func walkLaps(walker *tracktest.Walker, lapCount int, speed float64, legMeters ...float64) {
	for range lapCount {
		for _, meters := range legMeters {
			walker.Move(meters, speed).Turn(360 / float64(len(legMeters)))
		}
	}
}

func roundCoordinates(fixes []track.Fix) {
	for i, f := range fixes {
		fixes[i].Lat, fixes[i].Lon, fixes[i].Accuracy = math.Round(f.Lat*1e4)/1e4, math.Round(f.Lon*1e4)/1e4, 0
	}
}

// repeatPositions returns a copy of fixes whose position changes only once in each interval.
func repeatPositions(fixes []track.Fix, intervalSeconds int64) []track.Fix {
	fixes = slices.Clone(fixes)
	for i := 1; i < len(fixes); i++ {
		if f, previous := &fixes[i], fixes[i-1]; f.UnixMilli/1000/intervalSeconds == previous.UnixMilli/1000/intervalSeconds {
			f.Lat, f.Lon, f.Accuracy = previous.Lat, previous.Lon, previous.Accuracy
		}
	}
	return fixes
}

func TestMeasure_CountsWalkingWithoutReportedSpeed(t *testing.T) {
	for name, test := range map[string]struct {
		driftMeters, tolerancePercent float64
		simulate                      func(*tracktest.Walker)
	}{
		"yard":       {0, 2, func(w *tracktest.Walker) { walkLaps(w, 20, 1.2, 18, 12, 18, 12) }},
		"noisy yard": {2, 10, func(w *tracktest.Walker) { walkLaps(w, 20, 1.2, 18, 12, 18, 12) }},
		"yard, fix every 5 seconds": {1, 10, func(w *tracktest.Walker) {
			walkLaps(w, 20, 1.2, 18, 12, 18, 12)
			w.Fixes = w.Downsample(5)
		}},
		"yard, position repeated for 3 seconds": {1, 10, func(w *tracktest.Walker) {
			walkLaps(w, 20, 1.2, 18, 12, 18, 12)
			w.Fixes = repeatPositions(w.Fixes, 3)
		}},
		"lawn":              {1, 10, func(w *tracktest.Walker) { walkLaps(w, 50, 0.8, 12, 12) }},
		"short lawn, brisk": {1, 10, func(w *tracktest.Walker) { walkLaps(w, 75, 1.6, 8, 8) }},
		"yard between rests": {1, 10, func(w *tracktest.Walker) {
			walkLaps(w.Stand(20*time.Minute), 20, 1.2, 18, 12, 18, 12)
			w.Stand(20 * time.Minute)
		}},
		"slow switchbacks": {0, 10, func(w *tracktest.Walker) {
			for range 40 {
				w.Move(15, 0.375).Turn(110).Move(15, 0.375).Turn(-110)
			}
		}},
		"four decimals":            {0, 5, func(w *tracktest.Walker) { roundCoordinates(w.Turn(20).Walk(1200).Fixes) }},
		"four decimals, due north": {0, 5, func(w *tracktest.Walker) { roundCoordinates(w.Walk(1200).Fixes) }},
		"four decimals, near equator": {0, 5, func(w *tracktest.Walker) {
			w.Fixes, w.Position = nil, track.Point{1, 1}
			roundCoordinates(w.Turn(45).Walk(1200).Fixes)
		}},
	} {
		walker := tracktest.New(newStartTime())
		walker.DriftMeters = test.driftMeters
		test.simulate(walker)
		assertNear(t, name, track.Measure(walker.Fixes).DistanceMeters, 1200, 12*test.tolerancePercent)
	}
}

func TestMeasure_IgnoresDriftWithoutReportedSpeed(t *testing.T) {
	for _, driftMeters := range []float64{1, 3, 6, 10} {
		for _, intervalSeconds := range []int{1, 5, 30} {
			walker := tracktest.New(newStartTime())
			walker.DriftMeters = driftMeters
			distanceMeters := track.Measure(walker.Stand(time.Hour).Downsample(intervalSeconds)).DistanceMeters
			assertNear(t, fmt.Sprintf("drift of %g m, sampled every %d s", driftMeters, intervalSeconds), distanceMeters, 0, 50)
		}
	}
}

func TestMeasure_UsesOdometerUnlessItContradictsPositions(t *testing.T) {
	for odometerMeters, expectedMeters := range map[float64]float64{1080: 1080, 900: 900, 0: 1000, 1609: 1000} {
		fixes := tracktest.New(newStartTime()).Walk(1000).Fixes
		for i := range fixes {
			// The odometer restarts halfway, as in a second activity.
			fixes[i].Odometer = new(odometerMeters * float64(i%500) / 800)
		}
		stored, err := track.UnpackFixes(track.PackFixes(fixes))
		testutil.RequireNoError(t, err)
		assertNear(t, "distance", track.Measure(stored).DistanceMeters, expectedMeters, 1)
	}
}

func TestMeasure_SumsEachAscentFromMinimum(t *testing.T) {
	walker := tracktest.New(newStartTime()).Walk(4000)
	for i := range walker.Fixes {
		walker.Fixes[i].Elevation = new(25 + 5*math.Cos(4*2*math.Pi*float64(i)/float64(len(walker.Fixes))))
	}
	assertNear(t, "climb of four 10 m hills", track.Measure(walker.Fixes).ClimbMeters, 40, 2)
}

func TestMeasure_IgnoresElevationNoise(t *testing.T) {
	walker := tracktest.New(newStartTime()).Walk(2000)
	for i := range walker.Fixes {
		walker.Fixes[i].Elevation = new(float64(min(i, 1600-i))/8 + 3*math.Sin(float64(i)))
	}
	assertNear(t, "climb", track.Measure(walker.Fixes).ClimbMeters, 100, 10)
}

func TestFindWalkSegments_ExcludesStopsAndRides(t *testing.T) {
	walker := tracktest.New(newStartTime())
	walker.DriftMeters = 4
	walker.Stand(time.Hour).Walk(1500).Stand(time.Hour).Move(4000, 5).Stand(time.Hour).Move(9000, 15).Walk(750).Stand(time.Hour)
	fixes := walker.Downsample(10)
	segments := track.NewMeasuredTrack(fixes, track.TimeRangeOf(fixes)).FindWalkSegments()
	if len(segments) != 2 {
		t.Fatalf("segments = %v, expected 2", segments)
	}
	assertNear(t, "first", segments[0].Duration().Seconds(), 1200, 90)
	assertNear(t, "second", segments[1].Duration().Seconds(), 600, 90)
}

func drawTrack(t *rapid.T) []track.Fix {
	walker := tracktest.New(newStartTime())
	walker.ReportsSpeed, walker.DriftMeters = rapid.Bool().Draw(t, "speed"), rapid.Float64Range(0, 20).Draw(t, "drift")
	for range rapid.IntRange(0, 6).Draw(t, "moves") {
		speed, seconds := rapid.Float64Range(0.1, 20).Draw(t, "m/s"), rapid.Float64Range(1, 300).Draw(t, "s")
		move := func() { walker.Turn(100).Move(speed*seconds, speed) }
		if rapid.Bool().Draw(t, "suppressed") {
			walker.SuppressFixes(move)
		} else {
			move()
		}
	}
	return walker.Fixes
}

func TestMeasure_HoldsInvariantsOnRandomTracks(t *testing.T) {
	testutil.RequireNoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		fixes := drawTrack(t)
		metrics := track.Measure(fixes)
		if !(metrics.BridgedMeters >= 0 && metrics.BridgedMeters <= metrics.DistanceMeters && metrics.MovingSeconds <= metrics.OutsideSeconds &&
			metrics.OutsideSeconds <= metrics.ElapsedSeconds && metrics.UntrackedSeconds <= metrics.ElapsedSeconds) {
			t.Fatalf("a component exceeds its total: %+v", metrics)
		}

		reordered := slices.Concat(fixes, fixes[len(fixes)/2:])
		slices.Reverse(reordered)
		if diff := cmp.Diff(metrics, track.Measure(reordered)); diff != "" {
			t.Fatalf("reordering and duplicating fixes changed the metrics:\n%s", diff)
		}

		unpacked, err := track.UnpackFixes(track.PackFixes(fixes))
		if err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(fixes, unpacked, func(a, b track.Fix) bool {
			return a.UnixMilli == b.UnixMilli && a.Accuracy == b.Accuracy && (a.Speed == nil) == (b.Speed == nil) && track.Haversine(a.Point(), b.Point()) < 0.01
		}) {
			t.Fatal("UnpackFixes(PackFixes(fixes)) differs from fixes")
		}

		if route := track.NewMeasuredTrack(fixes, track.TimeRangeOf(fixes)).BuildRoute(10); len(route) > 10 {
			t.Fatalf("route has %d points, expected at most 10", len(route))
		}
	})
}

// Each generated receiver is within the tolerance that the corpus test applies to real ones.
func TestMeasure_IsMoreAccurateThanBaselineFilter(t *testing.T) {
	const expectedMeters = 2000
	var totalError, totalBaselineError float64
	for _, driftMeters := range []float64{1, 2, 3} {
		for _, reportsSpeed := range []bool{false, true} {
			walker := tracktest.New(newStartTime())
			walker.DriftMeters, walker.ReportsSpeed = driftMeters, reportsSpeed
			assertNear(t, "stationary distance", track.Measure(walker.Stand(10*time.Minute).Fixes).DistanceMeters, 0, 5)
			for range 4 {
				walker.Walk(expectedMeters / 4).Turn(90).Stand(5 * time.Minute)
			}
			actual := track.Measure(walker.Fixes).DistanceMeters
			assertNear(t, "distance", actual, expectedMeters, 0.06*expectedMeters)
			totalError += math.Abs(actual - expectedMeters)
			totalBaselineError += math.Abs(measureBaseline(walker.Fixes) - expectedMeters)
		}
	}
	if totalError > 0.8*totalBaselineError {
		t.Errorf("total error = %.0f m, expected at most 80%% of the baseline's %.0f m", totalError, totalBaselineError)
	}
}

// measureBaseline is the conventional filter: it drops fixes with an accuracy over 25 m and ignores steps under 4 m.
func measureBaseline(fixes []track.Fix) (meters float64) {
	var last *track.Fix
	for _, f := range fixes {
		switch {
		case f.Accuracy > 25:
		case last == nil:
			last = &f
		case track.Haversine(last.Point(), f.Point()) >= 4:
			meters, last = meters+track.Haversine(last.Point(), f.Point()), &f
		}
	}
	return meters
}

// BenchmarkMeasure shows that the time per fix is independent of the track's length.
func BenchmarkMeasure(b *testing.B) {
	for _, duration := range []time.Duration{time.Hour, 24 * time.Hour} {
		walker := tracktest.New(newStartTime())
		walker.DriftMeters = 4
		for range duration / time.Hour {
			walker.Walk(3000).Turn(70).Stand(20 * time.Minute)
		}
		b.Run(duration.String(), func(b *testing.B) {
			for b.Loop() {
				track.Measure(walker.Fixes)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(walker.Fixes)), "ns/fix")
		})
	}
}
