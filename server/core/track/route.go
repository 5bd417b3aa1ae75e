package track

import (
	"iter"
	"math"
	"slices"
	"time"
)

// Leg is a polyline of one kind.
type Leg struct {
	Kind   LegKind `json:"kind"`
	Points []Point `json:"points"`
}

// ProfileSample is one point of a walk's pace and elevation profile.
type ProfileSample struct {
	AtSeconds      float64 `json:"at_s"`
	DistanceMeters float64 `json:"distance_m"`
	// PaceSecondsPerKm is nil while stationary, in a vehicle or in a gap.
	PaceSecondsPerKm *float64 `json:"pace_s_per_km"`
	ElevationMeters  *float64 `json:"ele_m"`
}

// BuildLegs returns the cleaned track as polylines, omitting pauses and jumps.
func (m MeasuredTrack) BuildLegs() []Leg {
	const maxLegPoints = 1500
	legs := []Leg{}
	for i := 1; i < len(m.points); i++ {
		kind := m.points[i].kind
		if kind == legPaused || kind == legJump {
			continue
		}
		if m.points[i-1].kind != kind {
			legs = append(legs, Leg{kind, []Point{m.points[i-1].Point}})
		}
		leg := &legs[len(legs)-1]
		leg.Points = append(leg.Points, m.points[i].Point)
	}
	for i := range legs {
		legs[i].Points = SimplifyPolyline(legs[i].Points, maxLegPoints)
	}
	return legs
}

// BuildRoute returns the walk as one polyline of at most maxPoints points. If rides split the
// walk, it returns the longest part, because a line across a ride would look like walking.
func (m MeasuredTrack) BuildRoute(maxPoints int) []Point {
	var longest []trackPoint
	var first int
	var meters, longestMeters float64
	for i, point := range m.points {
		if point.kind == legVehicle {
			first, meters = i, 0
		} else if meters += point.meters; meters > longestMeters {
			longest, longestMeters = m.points[first:i+1], meters
		}
	}
	route := make([]Point, len(longest))
	for i, point := range longest {
		route[i] = point.Point
	}
	return SimplifyPolyline(route, maxPoints)
}

// SamplePoints yields a point every intervalMeters along the legs of kind LegWalked.
func (m MeasuredTrack) SamplePoints(intervalMeters float64) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		nextMeters := intervalMeters / 2
		for i, point := range m.points {
			if point.kind != LegWalked {
				continue
			}
			for ; nextMeters < point.meters; nextMeters += intervalMeters {
				if !yield(m.points[i-1].Interpolate(point.Point, nextMeters/point.meters)) {
					return
				}
			}
			nextMeters -= point.meters
		}
	}
}

// BuildProfile returns up to about 200 samples. Each has the mean pace since the previous one.
func (m MeasuredTrack) BuildProfile() []ProfileSample {
	intervalSeconds := max(30, m.ElapsedSeconds/200)
	samples := []ProfileSample{}
	var totalMeters, meters, previousOffset float64
	for i, point := range m.points {
		if point.kind.isOnFoot() {
			totalMeters += point.meters
		}
		if point.kind == LegWalked {
			meters += point.meters
		}
		if i > 0 && i < len(m.points)-1 && point.offsetSeconds-previousOffset < intervalSeconds {
			continue
		}
		sample := ProfileSample{AtSeconds: roundToTenth(point.offsetSeconds), DistanceMeters: roundToTenth(totalMeters)}
		if seconds := point.offsetSeconds - previousOffset; meters > minMovingSpeed*seconds {
			sample.PaceSecondsPerKm = new(math.Round(1000 * seconds / meters))
		}
		if !math.IsNaN(point.elevationMeters) {
			sample.ElevationMeters = new(roundToTenth(point.elevationMeters))
		}
		samples, meters, previousOffset = append(samples, sample), 0, point.offsetSeconds
	}
	return samples
}

// FindLocation returns the interpolated location at t. It reports false if t is
// outside the tracked legs and more than toleranceSeconds from the nearest point.
func (m MeasuredTrack) FindLocation(t time.Time) (Point, bool) {
	const toleranceSeconds = 120
	offsetSeconds := t.Sub(m.start).Seconds()
	if len(m.points) == 0 {
		return Point{}, false
	}
	next := slices.IndexFunc(m.points, func(point trackPoint) bool { return point.offsetSeconds >= offsetSeconds })
	if next < 0 {
		next = len(m.points) - 1
	}
	a, b := m.points[max(0, next-1)], m.points[next]
	if a.offsetSeconds < offsetSeconds && offsetSeconds <= b.offsetSeconds && b.kind != legPaused {
		return a.Interpolate(b.Point, (offsetSeconds-a.offsetSeconds)/(b.offsetSeconds-a.offsetSeconds)).roundCoordinates(), b.kind != LegGap || min(offsetSeconds-a.offsetSeconds, b.offsetSeconds-offsetSeconds) <= toleranceSeconds
	}
	if math.Abs(offsetSeconds-a.offsetSeconds) < math.Abs(offsetSeconds-b.offsetSeconds) {
		b = a
	}
	return b.roundCoordinates(), math.Abs(offsetSeconds-b.offsetSeconds) <= toleranceSeconds
}
