package track

import (
	"math"
	"slices"
)

// The bounds of the accuracy limit, which filterByAccuracy raises for a track that is coarse throughout.
const (
	minAccuracyLimitMeters = 25
	maxAccuracyLimitMeters = 100
)

const (
	maxWalkingSpeed = 2.5 // m/s
	maxRunningSpeed = 6.0 // m/s, sustained over speedWindowSeconds
)

const (
	// maxOutlierFixes is the longest run of outliers that removeOutliers detects.
	maxOutlierFixes = 10
	// minJumpMeters is the smallest excess displacement that is a jump. Coordinates with four decimals change by up to 16 m.
	minJumpMeters = 12
	// minStepSeconds is the shortest time between two nodes.
	minStepSeconds = 0.5
)

// node is a fix that passed the accuracy filter.
type node struct {
	Point
	offsetSeconds   float64 // since the start of the measured time range
	accuracyMeters  float64
	speed           float64 // NaN when unknown
	elevationMeters float64 // NaN when unknown
	odometerMeters  float64 // NaN when unknown
	isResumed       bool
	// longitudeScale caches the cosine of the latitude for computeDisplacement.
	longitudeScale float64
}

// computeDisplacement returns the offset from a to a nearby b.
func computeDisplacement(a, b *node) vector {
	degrees := vector{wrapLongitude(b.Lon()-a.Lon()) * (a.longitudeScale + b.longitudeScale) / 2, b.Lat() - a.Lat()}
	return degrees.times(toRadians(earthRadiusMeters))
}

// approximateDistance returns the meters between nearby nodes, faster than Haversine.
func approximateDistance(a, b *node) float64 { return computeDisplacement(a, b).length() }

// filterByAccuracy returns a node for each fix within the accuracy limit that is not redundant.
func filterByAccuracy(fixes []Fix, startUnixMilli int64) []node {
	accuracies := make([]float64, len(fixes))
	for i, f := range fixes {
		accuracies[i] = f.Accuracy
	}
	limitMeters := min(max(minAccuracyLimitMeters, 2*estimateQuantile(accuracies, 0.25)), maxAccuracyLimitMeters)

	nodes := make([]node, 0, len(fixes))
	isResumed := false
	for _, f := range fixes {
		isResumed = isResumed || f.Resumed
		offsetSeconds := float64(f.UnixMilli-startUnixMilli) / 1000
		next := node{f.Point(), offsetSeconds, f.Accuracy, dereferenceOrNaN(f.Speed), dereferenceOrNaN(f.Elevation), dereferenceOrNaN(f.Odometer), isResumed, math.Cos(toRadians(f.Lat))}
		if f.Accuracy > limitMeters || len(nodes) > 0 && isRedundant(&nodes[len(nodes)-1], &next) {
			continue
		}
		nodes, isResumed = append(nodes, next), false
	}
	return nodes
}

// isRedundant reports whether next follows previous too soon, or repeats its position. Some apps record
// the last position every second until the receiver updates it, which would appear as stops and jumps.
func isRedundant(previous, next *node) bool {
	seconds := next.offsetSeconds - previous.offsetSeconds
	return seconds < minStepSeconds || seconds < maxStrideSeconds && next.Point == previous.Point && !next.isResumed
}

// isReachable reports whether b can be reached from a on foot, allowing for their accuracy.
func isReachable(a, b *node) bool {
	return approximateDistance(a, b) <= maxRunningSpeed*math.Abs(b.offsetSeconds-a.offsetSeconds)+max(a.accuracyMeters+b.accuracyMeters, minJumpMeters)
}

// removeOutliers removes, in place, runs of nodes that jump away from the track
// and return, and a stale cached position at either end.
func removeOutliers(nodes []node) []node {
	inliers := nodes[:0]
	for i := 0; i < len(nodes); i++ {
		if len(inliers) > 0 && !isReachable(&inliers[len(inliers)-1], &nodes[i]) {
			last, outlier := &inliers[len(inliers)-1], &nodes[i]
			lookahead := nodes[i:min(i+maxOutlierFixes+1, len(nodes))]
			returnIndex := slices.IndexFunc(lookahead, func(n node) bool {
				return n.isResumed || isReachable(last, &n) && approximateDistance(last, &n) < approximateDistance(last, outlier)/2
			})
			switch {
			case returnIndex >= 0:
				i += returnIndex
			case i == len(nodes)-1 && i > 1 && isReachable(&inliers[max(0, len(inliers)-2)], last):
				return inliers
			case len(inliers) == 1 && len(lookahead) > 1 && isReachable(outlier, &lookahead[1]):
				inliers = inliers[:0]
			}
		}
		inliers = append(inliers, nodes[i])
	}
	return inliers
}

// estimateQuantile sorts at most maxSampleCount evenly spaced values, so that measuring stays linear.
func estimateQuantile(values []float64, fraction float64) float64 {
	const maxSampleCount = 2048
	if len(values) == 0 {
		return 0
	}
	sample := make([]float64, min(len(values), maxSampleCount))
	for i := range sample {
		sample[i] = values[i*len(values)/len(sample)]
	}
	slices.Sort(sample)
	return sample[int(fraction*float64(len(sample)-1))]
}

func estimateMedian(values []float64) float64 { return estimateQuantile(values, 0.5) }

func dereferenceOrNaN(value *float64) float64 {
	if value == nil {
		return math.NaN()
	}
	return *value
}
