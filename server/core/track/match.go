package track

import (
	"iter"
	"math"
)

const (
	// pathToleranceMeters covers both sides of a wide street and the error of two receivers, but not the next street.
	pathToleranceMeters = 35
	// pathSampleCount is the number of evenly spaced points that represent a polyline.
	pathSampleCount = 100
	// maxOffPathSamples allows a short detour, or a gap in the track.
	maxOffPathSamples = 12
)

// IsSamePath reports whether nearly all of each polyline lies close to the other. It ignores
// the direction, the starting point and the number of laps, so callers also compare distances.
func IsSamePath(a, b []Point) bool {
	return len(a) > 1 && len(b) > 1 && followsPath(a, b) && followsPath(b, a)
}

// ComputeCentroid returns the mean position along line, which must not be empty.
func ComputeCentroid(line []Point) Point {
	centroid, count := line[0], 0.0
	for sample := range sampleEvenly(line) {
		count++
		centroid = centroid.Interpolate(sample, 1/count)
	}
	return centroid
}

// followsPath reports whether at most maxOffPathSamples of line are beyond pathToleranceMeters from path.
func followsPath(line, path []Point) bool {
	projectPoint := newProjection(path[0])
	vertices := make([]planarPoint, len(path))
	for i, p := range path {
		vertices[i] = projectPoint(p)
	}
	offPathCount := 0
	for sample := range sampleEvenly(line) {
		if projectPoint(sample).isNearPolyline(vertices) {
			continue
		}
		if offPathCount++; offPathCount > maxOffPathSamples {
			return false
		}
	}
	return true
}

// planarPoint is a position in meters east and north of an origin.
type planarPoint struct{ x, y float64 }

// newProjection returns an equirectangular projection, which is accurate near origin.
func newProjection(origin Point) func(Point) planarPoint {
	longitudeScale := math.Cos(toRadians(origin.Lat()))
	return func(p Point) planarPoint {
		return planarPoint{wrapLongitude(p.Lon()-origin.Lon()) * longitudeScale * MetersPerDegree, (p.Lat() - origin.Lat()) * MetersPerDegree}
	}
}

func (p planarPoint) isNearPolyline(vertices []planarPoint) bool {
	for i, end := range vertices[1:] {
		start := vertices[i]
		x, y, endX, endY := p.x-start.x, p.y-start.y, end.x-start.x, end.y-start.y
		fraction := min(max((x*endX+y*endY)/max(endX*endX+endY*endY, 1e-9), 0), 1)
		if x, y = x-fraction*endX, y-fraction*endY; x*x+y*y <= pathToleranceMeters*pathToleranceMeters {
			return true
		}
	}
	return false
}

// sampleEvenly yields pathSampleCount points at equal distances along line, or none if its length is zero.
func sampleEvenly(line []Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		projectPoint := newProjection(line[0])
		segmentMeters, totalMeters := make([]float64, len(line)-1), 0.0
		for i := range segmentMeters {
			start, end := projectPoint(line[i]), projectPoint(line[i+1])
			segmentMeters[i] = math.Hypot(end.x-start.x, end.y-start.y)
			totalMeters += segmentMeters[i]
		}
		intervalMeters := totalMeters / pathSampleCount
		nextMeters := intervalMeters / 2
		for i, meters := range segmentMeters {
			for ; nextMeters < meters; nextMeters += intervalMeters {
				if !yield(line[i].Interpolate(line[i+1], nextMeters/meters)) {
					return
				}
			}
			nextMeters -= meters
		}
	}
}
