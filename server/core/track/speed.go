package track

import (
	"math"
	"slices"
)

// Smoothing holds the parameters that are fitted to wheel-measured walks, by TestCorpus_CrossValidatesSmoothing.
type Smoothing struct {
	// BaseWindowSeconds is the velocity window of a track without jitter.
	BaseWindowSeconds float64
	// MedianRadiusSeconds is the radius of the median filter on speed.
	MedianRadiusSeconds float64
}

// DefaultSmoothing is repeated in pwa/src/recording/distance.ts, like the constants below and in rest.go.
var DefaultSmoothing = Smoothing{BaseWindowSeconds: 2, MedianRadiusSeconds: 10}

const (
	// windowSecondsPerJitterMeter widens the velocity window, so that noise adds about 1% to a walk's length.
	windowSecondsPerJitterMeter = 6
	// jitterRadiusSeconds is the radius over which jitter is averaged.
	jitterRadiusSeconds = 30
	// maxJitterMeters bounds the influence of one outlier.
	maxJitterMeters = 20
	// roundingTolerance is the deviation from the median speed that is left as it is. Rounding
	// errors cancel in a sum but not in a median.
	roundingTolerance = 0.05
)

// vector is an offset east and north in meters, or a velocity in m/s.
type vector struct{ x, y float64 }

func (v vector) plus(w vector) vector        { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector       { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(factor float64) vector { return vector{v.x * factor, v.y * factor} }
func (v vector) dot(w vector) float64        { return v.x*w.x + v.y*w.y }
func (v vector) length() float64             { return math.Sqrt(v.dot(v)) }

// step is the movement on foot between two consecutive nodes.
type step struct {
	seconds        float64
	displacement   vector
	accuracyMeters float64
	// isReportedStill is true if the receiver's own speed says that it is not moving.
	isReportedStill bool
	// odometerMeters is the length by the device's odometer, or NaN.
	odometerMeters float64

	// The path of all steps, without the pauses, rides and jumps between them, has this
	// time and position at the start of the step. integral is the position's integral over time.
	startSeconds       float64
	position, integral vector

	jitterMeters, windowSeconds float64
	velocity                    vector
	// speed is the length of velocity, or 0 at rest.
	speed float64
	// meters is the result of measureSteps.
	meters float64
}

func (s *step) midSeconds() float64 { return s.startSeconds + s.seconds/2 }

// measureSteps sets the meters of each step. It averages velocity over a window that grows with
// the local jitter, zeroes the steps at rest, and takes the running median of the remaining speeds.
func measureSteps(steps []step, parameters Smoothing) {
	if len(steps) == 0 {
		return
	}
	for i := 1; i < len(steps); i++ {
		previous := &steps[i-1]
		steps[i].startSeconds = previous.startSeconds + previous.seconds
		steps[i].position, steps[i].integral = previous.interpolate(steps[i].startSeconds)
	}
	estimateJitter(steps)
	estimateVelocities(steps, parameters.BaseWindowSeconds)
	zeroRestingSpeeds(steps)
	applyMedianSpeeds(steps, parameters.MedianRadiusSeconds)
}

// interpolate returns the path's position and its integral at atSeconds, clamped to s.
func (s *step) interpolate(atSeconds float64) (position, integral vector) {
	seconds := min(max(atSeconds-s.startSeconds, 0), s.seconds)
	position = s.position.plus(s.displacement.times(seconds / s.seconds))
	return position, s.integral.plus(s.position.plus(position).times(seconds / 2))
}

// cursor finds steps by time, in amortized constant time if successive times are close.
type cursor struct {
	steps []step
	index int
}

// seek returns the step that contains atSeconds, or the nearest one.
func (c *cursor) seek(atSeconds float64) *step {
	for c.index > 0 && c.steps[c.index].startSeconds > atSeconds {
		c.index--
	}
	for c.index+1 < len(c.steps) && c.steps[c.index+1].startSeconds <= atSeconds {
		c.index++
	}
	return &c.steps[c.index]
}

func (c *cursor) findPosition(atSeconds float64) vector {
	position, _ := c.seek(atSeconds).interpolate(atSeconds)
	return position
}

func (c *cursor) findIntegral(atSeconds float64) vector {
	_, integral := c.seek(atSeconds).interpolate(atSeconds)
	return integral
}

// slideWindow calls visit for each step, after add and remove have updated the window to the steps within radiusSeconds of it.
func slideWindow(steps []step, radiusSeconds float64, add, remove, visit func(index int)) {
	first, end := 0, 0
	for i := range steps {
		for ; end < len(steps) && steps[end].midSeconds() <= steps[i].midSeconds()+radiusSeconds; end++ {
			add(end)
		}
		for ; steps[first].midSeconds() < steps[i].midSeconds()-radiusSeconds; first++ {
			remove(first)
		}
		visit(i)
	}
}

// estimateJitter sets jitterMeters to the local RMS change in step length. Noise changes it twice in a row,
// whereas a change of pace does so once and a turn does not, so the smaller of two consecutive changes is used.
func estimateJitter(steps []step) {
	squares := make([]float64, len(steps))
	var previousChange float64
	for i := 1; i < len(steps); i++ {
		a, b := &steps[i-1], &steps[i]
		change := min(math.Abs(b.displacement.length()/b.seconds-a.displacement.length()/a.seconds)*min(a.seconds, b.seconds), maxJitterMeters)
		noise := min(change, previousChange)
		squares[i], previousChange = noise*noise, change
	}
	var sum, count float64
	slideWindow(steps, jitterRadiusSeconds,
		func(i int) { sum, count = sum+squares[i], count+1 },
		func(i int) { sum, count = sum-squares[i], count-1 },
		func(i int) { steps[i].jitterMeters = math.Sqrt(max(sum, 0) / count) })
}

// estimateVelocities sets each velocity from the mean positions in the two halves of the step's window.
func estimateVelocities(steps []step, baseWindowSeconds float64) {
	last := &steps[len(steps)-1]
	before, middle, after := cursor{steps: steps}, cursor{steps: steps}, cursor{steps: steps}
	for i := range steps {
		s := &steps[i]
		s.windowSeconds = baseWindowSeconds + windowSecondsPerJitterMeter*s.jitterMeters
		from, to := max(s.midSeconds()-s.windowSeconds/2, 0), min(s.midSeconds()+s.windowSeconds/2, last.startSeconds+last.seconds)
		halfSeconds := (to - from) / 2
		s.velocity = after.findIntegral(to).plus(before.findIntegral(from)).minus(middle.findIntegral(from + halfSeconds).times(2)).times(1 / (halfSeconds * halfSeconds))
		s.speed = s.velocity.length()
	}
}

// applyMedianSpeeds sets meters from the median of the nearby nonzero speeds. A walker's speed is steady and position
// errors come in bursts, so this removes them, and restores the corners that the window cuts. A step at
// under half of the median is the walker slowing down, and keeps its speed.
func applyMedianSpeeds(steps []step, radiusSeconds float64) {
	var sorted []float64
	add := func(i int) {
		if speed := steps[i].speed; speed > 0 {
			index, _ := slices.BinarySearch(sorted, speed)
			sorted = slices.Insert(sorted, index, speed)
		}
	}
	remove := func(i int) {
		if index, found := slices.BinarySearch(sorted, steps[i].speed); found {
			sorted = slices.Delete(sorted, index, index+1)
		}
	}
	slideWindow(steps, radiusSeconds, add, remove, func(i int) {
		s := &steps[i]
		if s.speed == 0 {
			return
		}
		s.meters = s.speed * s.seconds
		if median := (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2; s.speed >= median/2 && math.Abs(s.speed-median) > roundingTolerance*median {
			s.meters = median * s.seconds
		}
	})
}
