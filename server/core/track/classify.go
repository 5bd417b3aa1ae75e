package track

// LegKind classifies a part of a track.
type LegKind string

// The kinds of leg. Only LegWalked and LegGap add distance.
const (
	LegWalked LegKind = "walked"
	// LegGap is an interval without fixes, interpolated as a straight line.
	LegGap     LegKind = "gap"
	legVehicle LegKind = "vehicle"
	// legPaused is a paused recording, or a gap longer than maxStopSeconds.
	legPaused LegKind = "paused"
	// legJump is a position change that is too fast to be on foot and is not part of a ride.
	legJump LegKind = "leap"
)

func (k LegKind) isOnFoot() bool { return k == LegWalked || k == LegGap }

const (
	// The bounds of computeGapThreshold.
	minGapSeconds = 60
	maxGapSeconds = 600

	// speedWindowSeconds is the averaging window for speed. It is longer than a sprint.
	speedWindowSeconds = 20
	// confirmationSeconds is the shortest averaging window that one noisy fix cannot dominate.
	confirmationSeconds = 5
	// minRideMeters is the shortest distance above maxRunningSpeed that counts as a ride.
	minRideMeters = 200
	// maxRideStopSeconds is the longest stationary or slow period within one ride.
	maxRideStopSeconds = 180
	// maxAccelerationSeconds is the longest time that a vehicle takes to accelerate or brake.
	maxAccelerationSeconds = 90
)

// computeGapThreshold returns the seconds between nodes that count as a gap. It
// scales with the sampling interval, so that a slow logger's track is not all gaps.
func computeGapThreshold(nodes []node) float64 {
	var intervals []float64
	for i := 1; i < len(nodes); i++ {
		intervals = append(intervals, nodes[i].offsetSeconds-nodes[i-1].offsetSeconds)
	}
	return min(max(minGapSeconds, 4*estimateMedian(intervals)), maxGapSeconds)
}

// classifySteps returns the kind of each step. Step i ends at nodes[i].
func classifySteps(nodes []node, gapSeconds float64) []LegKind {
	kinds := make([]LegKind, len(nodes))
	for i := 1; i < len(nodes); i++ {
		a, b := &nodes[i-1], &nodes[i]
		seconds := b.offsetSeconds - a.offsetSeconds
		switch {
		case b.isResumed:
			kinds[i] = legPaused
		case seconds > gapSeconds && approximateDistance(a, b) > maxWalkingSpeed*seconds && !isReachableAtRecentSpeed(nodes, i):
			kinds[i] = legVehicle
		case seconds > maxStopSeconds:
			kinds[i] = legPaused
		case seconds > gapSeconds:
			kinds[i] = LegGap
		case !isReachable(a, b):
			kinds[i] = legJump
		default:
			kinds[i] = LegWalked
		}
	}
	labelRides(nodes, kinds)
	return kinds
}

// isReachableAtRecentSpeed reports whether the gap that ends at nodes[i] was
// crossed at about the speed just before it, as by a runner in a tunnel.
func isReachableAtRecentSpeed(nodes []node, i int) bool {
	recentSpeed := computeSpeedBefore(nodes, i-1, speedWindowSeconds)
	return recentSpeed < maxRunningSpeed && computeSpeedBefore(nodes, i, speedWindowSeconds) < min(1.5*recentSpeed, maxRunningSpeed)
}

// computeSpeedBefore returns the straight-line speed in m/s over the windowSeconds before nodes[i].
func computeSpeedBefore(nodes []node, i int, windowSeconds float64) float64 {
	first := i
	for first > 0 && nodes[i].offsetSeconds-nodes[first].offsetSeconds < windowSeconds && !nodes[first].isResumed {
		first--
	}
	if first == i {
		return 0
	}
	return approximateDistance(&nodes[first], &nodes[i]) / (nodes[i].offsetSeconds - nodes[first].offsetSeconds)
}

// labelRides sets kinds to legVehicle for each run of steps above maxRunningSpeed, including
// its acceleration and braking. Runs within maxRideStopSeconds of each other are merged.
func labelRides(nodes []node, kinds []LegKind) {
	previousRideEnd := -1
	for i := 1; i < len(nodes); i++ {
		start, meters, fastStepCount := i, 0.0, 0
		for ; i < len(nodes) && kinds[i] != legPaused && computeSpeedBefore(nodes, i, speedWindowSeconds) > maxRunningSpeed; i++ {
			if stepMeters := approximateDistance(&nodes[i-1], &nodes[i]); stepMeters > maxWalkingSpeed*(nodes[i].offsetSeconds-nodes[i-1].offsetSeconds) {
				meters += stepMeters
				fastStepCount++
			}
		}
		// A single fast step is a position correction by the receiver.
		if meters < minRideMeters || fastStepCount < 2 {
			continue
		}
		first, last := extendRide(nodes, start, i-1)
		if previousRideEnd >= 0 && nodes[first-1].offsetSeconds-nodes[previousRideEnd].offsetSeconds <= maxRideStopSeconds {
			first = min(first, previousRideEnd+1)
		}
		for k := first; k <= last; k++ {
			if kinds[k] != legPaused {
				kinds[k] = legVehicle
			}
		}
		previousRideEnd = last
	}
}

// extendRide moves first and last to the outermost steps within maxAccelerationSeconds
// that exceed maxWalkingSpeed. The averaged speed lags, so last may decrease.
func extendRide(nodes []node, first, last int) (int, int) {
	// The second window rejects a single noisy step.
	isFast := func(i int) bool {
		return min(computeSpeedBefore(nodes, i, 0.5), computeSpeedBefore(nodes, i, confirmationSeconds)) > maxWalkingSpeed
	}
	minOffset, maxOffset := nodes[first].offsetSeconds-maxAccelerationSeconds, nodes[last].offsetSeconds+maxAccelerationSeconds
	for last > first && !isFast(last) {
		last--
	}
	for i := first - 1; i > 0 && nodes[i].offsetSeconds >= minOffset; i-- {
		if isFast(i) {
			first = i
		}
	}
	for i := last + 1; i < len(nodes) && nodes[i-1].offsetSeconds <= maxOffset; i++ {
		if isFast(i) {
			last = i
		}
	}
	return first, last
}
