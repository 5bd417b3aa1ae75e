package track_test

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/testutil"
)

// referencePath is also read by pwa/src/recording/odometer.test.ts, which compares the app's live distance with it.
const referencePath = "testdata/reference_distances.json"

var shouldUpdate = flag.Bool("update", false, "rewrite "+referencePath)

// referenceTrack is a simulated recording and its final distance.
type referenceTrack struct {
	Name   string  `json:"name"`
	Meters float64 `json:"meters"`
	// Steps has each fix's change from the previous one, in seconds and microdegrees north and
	// east, then its accuracy in meters and its speed in cm/s, or -1.
	Steps [][5]int `json:"steps"`
}

func newReferenceTrack(name string, fixes []track.Fix) referenceTrack {
	reference := referenceTrack{Name: name}
	toMicrodegrees := func(degrees float64) int { return int(math.Round(degrees * 1e6)) }
	var previous track.Fix
	for _, f := range fixes {
		speed := -1
		if f.Speed != nil {
			speed = int(math.Round(*f.Speed * 100))
		}
		reference.Steps = append(reference.Steps, [5]int{
			int(f.UnixMilli-previous.UnixMilli) / 1000, toMicrodegrees(f.Lat) - toMicrodegrees(previous.Lat), toMicrodegrees(f.Lon) - toMicrodegrees(previous.Lon), int(f.Accuracy), speed,
		})
		previous = f
	}
	reference.Meters = track.Measure(reference.decodeFixes()).DistanceMeters
	return reference
}

func (r referenceTrack) decodeFixes() (fixes []track.Fix) {
	var seconds, lat, lon int
	for _, step := range r.Steps {
		seconds, lat, lon = seconds+step[0], lat+step[1], lon+step[2]
		fix := track.Fix{UnixMilli: int64(seconds) * 1000, Lat: float64(lat) / 1e6, Lon: float64(lon) / 1e6, Accuracy: float64(step[3])}
		if step[4] >= 0 {
			fix.Speed = new(float64(step[4]) / 100)
		}
		fixes = append(fixes, fix)
	}
	return fixes
}

func simulateReferenceTracks() (references []referenceTrack) {
	simulate := func(name string, driftMeters float64, intervalSeconds int, move func(*tracktest.Walker)) {
		walker := tracktest.New(newStartTime())
		walker.DriftMeters = driftMeters
		move(walker)
		references = append(references, newReferenceTrack(name, walker.Downsample(intervalSeconds)))
	}
	simulate("frequent stops", 2.5, 1, func(w *tracktest.Walker) {
		for range 7 {
			w.Move(46, 0.92).Stand(22 * time.Second).Turn(40)
		}
	})
	simulate("yard laps", 1.5, 1, func(w *tracktest.Walker) { walkLaps(w, 7, 1.2, 18, 12, 18, 12) })
	simulate("lawn rows", 1, 1, func(w *tracktest.Walker) { walkLaps(w, 20, 1.6, 8, 8) })
	simulate("long rest", 6, 4, func(w *tracktest.Walker) { w.Walk(500).Stand(12 * time.Minute).Turn(90).Walk(500) })
	simulate("reported speed, outliers and gap", 3, 2, func(w *tracktest.Walker) {
		w.ReportsSpeed = true
		w.Walk(300).Stand(2 * time.Minute).SuppressFixes(func() { w.Walk(200) }).Turn(90).Walk(300)
		w.Fixes[100].Lat += 0.002
		w.Fixes[200].Lon, w.Fixes[200].Accuracy = 0.02, 600
	})
	simulate("coarse receiver", 8, 5, func(w *tracktest.Walker) { w.Fixes, w.Accuracy = nil, 40; w.Walk(1000) })
	simulate("repeated positions", 2, 1, func(w *tracktest.Walker) {
		w.Fixes = repeatPositions(w.Move(300, 1.6).Turn(90).Move(300, 1.6).Fixes, 15)
	})
	return references
}

func TestMeasure_MatchesReferenceDistances(t *testing.T) {
	if *shouldUpdate {
		encoded, err := json.Marshal(simulateReferenceTracks())
		testutil.RequireNoError(t, err)
		testutil.RequireNoError(t, os.WriteFile(referencePath, append(encoded, '\n'), 0o644))
	}
	var references []referenceTrack
	testutil.RequireNoError(t, json.Unmarshal(testutil.ReadFile(t, referencePath), &references))
	for _, reference := range references {
		assertNear(t, reference.Name+" (rerun with -update after a change of algorithm)", track.Measure(reference.decodeFixes()).DistanceMeters, reference.Meters, 0.5)
	}
}
