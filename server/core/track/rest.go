package track

import "math"

const (
	// maxStationarySpeed is the highest speed of a step that is not movement, in m/s.
	maxStationarySpeed = 0.2
	// maxDriftSpeed is the highest speed that a receiver's drift sustains, in m/s.
	maxDriftSpeed = 0.5
	// maxStrideSeconds is the longest time that a logger's minimum displacement takes to walk. A longer step includes a stop.
	maxStrideSeconds = 20

	// Coherent motion keeps minSpeedRatio of its speed over half a window, and turns at under maxTurnRate, in radians per second.
	minSpeedRatio = 0.7
	maxTurnRate   = 25 * math.Pi / 180
	// A turn at the end of a row is also coherent: within maxReversalSeconds, it is a reversal to within reversalTolerance radians.
	maxReversalSeconds = 9
	reversalTolerance  = 20 * math.Pi / 180

	// Drift stays within driftRadiusMeters, plus half of the reported accuracy, over progressSeconds.
	driftRadiusMeters = 18
	progressSeconds   = 120

	// transitionCost is the evidence that a change between rest and walking costs.
	transitionCost = 10
)

// zeroRestingSpeeds sets the speed to 0 in the periods of rest, and in the brief stops between them. It finds the most
// likely sequence of two states, resting and walking, by the Viterbi algorithm, so that an isolated step decides nothing.
func zeroRestingSpeeds(steps []step) {
	// scores[i] is the advantage of the best sequence that is walking at step i over the best that is resting.
	scores := make([]float64, len(steps))
	earlier, before, after := cursor{steps: steps}, cursor{steps: steps}, cursor{steps: steps}
	var score float64
	for i := range steps {
		s := &steps[i]
		evidence := 1.0
		if !isProgressing(s, &before, &after) {
			evidence = computeEvidence(s, earlier.seek(min(s.midSeconds()-s.windowSeconds/2, s.startSeconds-minStepSeconds/2)))
		}
		// The steps within one window are not independent.
		score = min(max(score, -transitionCost), transitionCost) + evidence*s.seconds/math.Sqrt(max(s.windowSeconds, s.seconds))
		scores[i] = score
	}
	isWalking := score > 0
	for i := len(steps) - 1; i >= 0; i-- {
		if math.Abs(scores[i]) > transitionCost {
			isWalking = scores[i] > 0
		}
		if !isWalking || !exceedsNoise(&steps[i]) {
			steps[i].speed = 0
		}
	}
}

// isProgressing reports whether the path both arrives at s from beyond the range of drift and continues beyond it.
func isProgressing(s *step, before, after *cursor) bool {
	seconds, radiusMeters := max(progressSeconds, s.seconds/2), driftRadiusMeters+s.accuracyMeters/2
	position, _ := s.interpolate(s.midSeconds())
	arrival, departure := position.minus(before.findPosition(s.midSeconds()-seconds)), after.findPosition(s.midSeconds()+seconds).minus(position)
	return min(arrival.length(), departure.length(), arrival.plus(departure).length()/2) > radiusMeters
}

// computeEvidence returns a positive value if s is walking and a negative one if it is resting. Drift is either slow
// or erratic, whereas a walker keeps speed and heading from earlier to s, even within a small yard, or retraces a line.
func computeEvidence(s, earlier *step) (evidence float64) {
	seconds, dotProduct, speedProduct := s.midSeconds()-earlier.midSeconds(), s.velocity.dot(earlier.velocity), s.speed*earlier.speed
	isSteady := min(s.speed, earlier.speed) > minSpeedRatio*max(s.speed, earlier.speed) &&
		dotProduct >= math.Cos(min(maxTurnRate*seconds, math.Pi))*speedProduct-1e-9
	isReversal := seconds < maxReversalSeconds && dotProduct < -math.Cos(reversalTolerance)*speedProduct
	switch {
	case s.speed <= maxDriftSpeed:
		// This is weak evidence, so that a walk with frequent stops remains a walk.
		evidence = -0.25
	case s == earlier, isSteady, isReversal:
		evidence = 1
	default:
		evidence = -1
	}
	if s.isReportedStill {
		return min(evidence, 0) - 0.5
	}
	return evidence
}

// exceedsNoise reports whether s is faster than a stationary receiver with its jitter would appear.
func exceedsNoise(s *step) bool {
	noiseSpeed := maxDriftSpeed
	if !s.isReportedStill {
		noiseSpeed = min(max(2*s.jitterMeters/s.seconds, maxStationarySpeed), maxDriftSpeed)
	}
	return s.speed*max(1, s.seconds/maxStrideSeconds) > noiseSpeed
}
