package bench

import (
	"flag"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/track/tracktest"
)

var importFileCount = flag.Int("files", 1000, "the number of GPX files to import")

// computeWalkStart spaces walks 12 hours apart, going back from the current time.
func computeWalkStart(walkIndex int) time.Time {
	return time.Now().Add(time.Duration(-12*(walkIndex+1)) * time.Hour)
}

// generateGPX returns a walk of the given length with 2 m of GPS error.
func generateGPX(walkIndex int, meters float64, intervalSeconds int) []byte {
	walker := tracktest.New(computeWalkStart(walkIndex))
	walker.DriftMeters = 2
	walker.Fixes = walker.Turn(float64(walkIndex)).Walk(meters / 2).Turn(90).Walk(meters / 2).Downsample(intervalSeconds)
	return walker.EncodeGPX().Bytes()
}

func BenchmarkImport(b *testing.B) {
	suppressDefaultMetric(b)
	const meters = 1250
	directory, d := b.TempDir(), startDaemon(b)
	for n := range *importFileCount {
		writeFile(b, filepath.Join(directory, fmt.Sprint(n, ".gpx")), generateGPX(n, meters, 1))
	}
	formatAccuracy := func(measuredMeters float64) string {
		return fmt.Sprintf("distance %+.1f%% from the true value", 100*measuredMeters/meters/float64(*importFileCount)-100)
	}
	elapsed := measureDuration(func() { d.runJSON(nil, "import", directory) })
	var totals struct {
		Meters float64 `json:"distance_m"`
	}
	d.callAPI(&totals, "GET /api/activity", nil)
	d.stop()
	peer, _ := runPeer(b, "peers/measure_gpx.py", directory)
	printComparison(fmt.Sprintf("Importing %d GPX files of 1,000 fixes", *importFileCount),
		[]result{{"leash import, storage included", elapsed, formatAccuracy(totals.Meters)}},
		result{"gpxpy, parsing and measuring", peer.duration(), formatAccuracy(peer.Meters)})
}
