package track

import (
	"math"
	"time"
)

// AlgorithmVersion must be incremented by any change that gives different Metrics for the same fixes.
const AlgorithmVersion = 3

const (
	// maxStopSeconds is the longest stop that counts toward OutsideSeconds.
	maxStopSeconds = 90 * 60
	// minMovingSpeed is the lowest speed that counts as moving, in m/s.
	minMovingSpeed = 0.4
)

// Metrics holds the measurements of one track.
type Metrics struct {
	// DistanceMeters is the distance on foot, BridgedMeters included.
	DistanceMeters float64 `json:"distance_m" db:"distance_m"`
	// ElapsedSeconds is the length of the measured time range.
	ElapsedSeconds float64 `json:"elapsed_s" db:"elapsed_s"`
	// OutsideSeconds is ElapsedSeconds without pauses, rides and stops longer than 90 minutes.
	OutsideSeconds float64 `json:"outside_s" db:"outside_s"`
	MovingSeconds  float64 `json:"moving_s" db:"moving_s"`
	// UntrackedSeconds is the time without usable fixes.
	UntrackedSeconds float64 `json:"untracked_s" db:"untracked_s"`
	// BridgedMeters is the straight-line distance across gaps.
	BridgedMeters float64 `json:"bridged_m" db:"bridged_m"`
	// ExcludedMeters is the distance covered in a vehicle.
	ExcludedMeters float64 `json:"left_out_m" db:"left_out_m"`
	ClimbMeters    float64 `json:"climb_m" db:"climb_m"`
	FixCount       int     `json:"fixes" db:"fixes"`
}

// MeasuredTrack is a cleaned track and its Metrics.
type MeasuredTrack struct {
	Metrics
	start  time.Time
	points []trackPoint
}

// Measure returns the Metrics of fixes, which need not be normalized.
func Measure(fixes []Fix) Metrics {
	fixes = NormalizeFixes(fixes)
	return NewMeasuredTrack(fixes, TimeRangeOf(fixes)).Metrics
}

// NewMeasuredTrack cleans and measures the normalized fixes within timeRange, in
// linear time. It is the source of every distance in the application.
func NewMeasuredTrack(fixes []Fix, timeRange TimeRange) MeasuredTrack {
	return DefaultSmoothing.MeasureTrack(fixes, timeRange)
}

// MeasureTrack is NewMeasuredTrack under s.
func (s Smoothing) MeasureTrack(fixes []Fix, timeRange TimeRange) MeasuredTrack {
	fixes = SliceFixes(fixes, timeRange)
	nodes := removeOutliers(filterByAccuracy(fixes, timeRange.From.UnixMilli()))
	gapSeconds := computeGapThreshold(nodes)
	measured := MeasuredTrack{start: timeRange.From, points: buildPoints(nodes, classifySteps(nodes, gapSeconds), s)}
	measured.FixCount, measured.ElapsedSeconds = len(fixes), max(0, timeRange.Duration().Seconds())
	measured.accumulateSteps()
	measured.accumulateEnds(gapSeconds)
	measured.ClimbMeters = computeClimb(measured.points)
	for _, metric := range []*float64{
		&measured.DistanceMeters, &measured.ElapsedSeconds, &measured.OutsideSeconds, &measured.MovingSeconds,
		&measured.UntrackedSeconds, &measured.BridgedMeters, &measured.ExcludedMeters, &measured.ClimbMeters,
	} {
		*metric = roundToTenth(*metric)
	}
	return measured
}

// trackPoint is a point of the cleaned track, with the kind and length of the leg that ends at it.
type trackPoint struct {
	node
	kind   LegKind
	meters float64
}

// buildSteps returns a step for each node that is reached on foot.
func buildSteps(nodes []node, kinds []LegKind) []step {
	steps := make([]step, 0, len(nodes))
	for i := 1; i < len(nodes); i++ {
		if a, b := &nodes[i-1], &nodes[i]; kinds[i].isOnFoot() {
			seconds := b.offsetSeconds - a.offsetSeconds
			steps = append(steps, step{
				seconds: seconds, displacement: computeDisplacement(a, b), accuracyMeters: b.accuracyMeters, odometerMeters: b.odometerMeters - a.odometerMeters,
				isReportedStill: b.speed <= maxStationarySpeed && seconds <= maxStrideSeconds,
			})
		}
	}
	return steps
}

// buildPoints returns points whose lengths sum to the track's distance. A period of rest is one point, where it began.
func buildPoints(nodes []node, kinds []LegKind, parameters Smoothing) []trackPoint {
	if len(nodes) == 0 {
		return nil
	}
	steps := buildSteps(nodes, kinds)
	measureSteps(steps, parameters)
	applyOdometer(steps)
	points := append(make([]trackPoint, 0, len(nodes)), trackPoint{node: nodes[0], kind: legPaused})
	for i := 1; i < len(nodes); i++ {
		point, last := trackPoint{node: nodes[i], kind: kinds[i]}, &points[len(points)-1]
		switch {
		case point.kind == legVehicle:
			point.meters = Haversine(nodes[i-1].Point, point.Point)
		case point.kind.isOnFoot():
			point.meters, steps = steps[0].meters, steps[1:]
		}
		if point.kind == LegWalked && point.meters == 0 {
			if point.Point = last.Point; last.kind == LegWalked && last.meters == 0 {
				*last = point
				continue
			}
		}
		points = append(points, point)
	}
	return points
}

func (m *MeasuredTrack) accumulateSteps() {
	var stopSeconds float64
	endStop := func() {
		if stopSeconds <= maxStopSeconds {
			m.OutsideSeconds += stopSeconds
		}
		stopSeconds = 0
	}
	for i := 1; i < len(m.points); i++ {
		point := m.points[i]
		seconds := point.offsetSeconds - m.points[i-1].offsetSeconds
		switch point.kind {
		case legVehicle:
			m.ExcludedMeters += point.meters
			continue
		case legPaused:
			if !point.isResumed {
				m.UntrackedSeconds += seconds
			}
			continue
		case LegGap:
			m.UntrackedSeconds += seconds
			m.BridgedMeters += point.meters
		}
		movingSeconds := min(seconds, point.meters/minMovingSpeed)
		m.DistanceMeters += point.meters
		m.MovingSeconds += movingSeconds
		m.OutsideSeconds += movingSeconds
		if stopSeconds += seconds - movingSeconds; movingSeconds == seconds {
			endStop()
		}
	}
	endStop()
}

// accumulateEnds adds the time before the first point and after the last.
func (m *MeasuredTrack) accumulateEnds(gapSeconds float64) {
	endDurations := []float64{m.ElapsedSeconds}
	if len(m.points) > 0 {
		endDurations = []float64{m.points[0].offsetSeconds, m.ElapsedSeconds - m.points[len(m.points)-1].offsetSeconds}
	}
	for _, seconds := range endDurations {
		if seconds > gapSeconds || len(m.points) == 0 {
			m.UntrackedSeconds += seconds
		}
		if seconds <= maxStopSeconds {
			m.OutsideSeconds += seconds
		}
	}
}

func roundToTenth(value float64) float64 { return math.Round(value*10) / 10 }

const (
	// minClimbMeters is the smallest elevation change that is distinguishable from noise.
	minClimbMeters = 6
	// smoothingWindowMeters is the distance over which elevation is averaged.
	smoothingWindowMeters = 30
)

// computeClimb returns the total ascent on foot in meters, counting each rise from
// its minimum to its maximum. Changes under minClimbMeters are ignored.
func computeClimb(points []trackPoint) float64 {
	var totalMeters float64
	var isAscending bool
	// extremum is the maximum of the current ascent, or the minimum of the current descent.
	smoothed, extremum := math.NaN(), math.NaN()
	for _, point := range points {
		if math.IsNaN(point.elevationMeters) {
			continue
		}
		if math.IsNaN(smoothed) || !point.kind.isOnFoot() {
			smoothed, extremum, isAscending = point.elevationMeters, point.elevationMeters, false
		}
		smoothed += (point.elevationMeters - smoothed) * min(1, point.meters/smoothingWindowMeters)
		switch delta := smoothed - extremum; {
		case delta >= minClimbMeters, isAscending && delta > 0:
			totalMeters, extremum, isAscending = totalMeters+delta, smoothed, true
		case delta <= -minClimbMeters, !isAscending && delta < 0:
			extremum, isAscending = smoothed, false
		}
	}
	return totalMeters
}
