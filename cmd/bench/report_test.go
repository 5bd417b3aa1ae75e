package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// result is the duration and output quality of one program.
type result struct {
	name     string
	duration time.Duration
	quality  string
}

// printComparison prints leashResults, then peers with each duration as a multiple of each of leash's.
func printComparison(title string, leashResults []result, peers ...result) {
	fmt.Printf("\n%s\n", title)
	for _, r := range slices.Concat(leashResults, peers) {
		var ratios string
		if slices.Contains(peers, r) {
			for _, leashResult := range leashResults {
				ratios += fmt.Sprintf("%.2fx ", r.duration.Seconds()/leashResult.duration.Seconds())
			}
		}
		fmt.Printf("  %-42s %8.2f s  %-13s %s\n", r.name, r.duration.Seconds(), ratios, r.quality)
	}
}

// suppressDefaultMetric omits ns/op, which would include the peers' time.
func suppressDefaultMetric(b *testing.B) { b.ReportMetric(0, "ns/op") }

func measureDuration(run func()) time.Duration {
	start := time.Now()
	run()
	return time.Since(start)
}

// computePercentile uses the nearest-rank method.
func computePercentile(durations []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(durations))[(len(durations)*percent+99)/100-1]
}

func toMilliseconds(d time.Duration) float64 { return 1000 * d.Seconds() }
