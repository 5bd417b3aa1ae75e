package track

import (
	"math"
	"slices"
)

// SimplifyPolyline reduces line to at most maxPoints points, always keeping both ends. It adds the point
// with the largest deviation first (Douglas-Peucker), and stops at a deviation of about one meter.
func SimplifyPolyline(line []Point, maxPoints int) []Point {
	const toleranceDegrees = 1e-5
	simplified := []Point{}
	if len(line) == 0 {
		return simplified
	}
	chords := []chord{newChord(line, 0, len(line)-1)}
	for len(chords)+1 < maxPoints {
		worstIndex := 0
		for i := range chords {
			if chords[i].squaredDeviation > chords[worstIndex].squaredDeviation {
				worstIndex = i
			}
		}
		worst := chords[worstIndex]
		if worst.squaredDeviation < toleranceDegrees*toleranceDegrees {
			break
		}
		chords = slices.Replace(chords, worstIndex, worstIndex+1, newChord(line, worst.first, worst.farthest), newChord(line, worst.farthest, worst.last))
	}
	for _, c := range chords {
		simplified = append(simplified, line[c.first].roundCoordinates())
	}
	return append(simplified, line[len(line)-1].roundCoordinates())
}

// chord joins line[first] to line[last]. line[farthest] deviates from it most.
type chord struct {
	first, last, farthest int
	squaredDeviation      float64 // in degrees of latitude
}

func newChord(line []Point, first, last int) chord {
	origin, longitudeScale := line[first], math.Cos(toRadians(line[first].Lat()))
	projectPoint := func(p Point) (x, y float64) {
		return wrapLongitude(p.Lon()-origin.Lon()) * longitudeScale, p.Lat() - origin.Lat()
	}
	endX, endY := projectPoint(line[last])
	squaredLength := max(endX*endX+endY*endY, 1e-20)
	c := chord{first: first, last: last}
	for i := first + 1; i < last; i++ {
		x, y := projectPoint(line[i])
		fraction := min(max((x*endX+y*endY)/squaredLength, 0), 1)
		x, y = x-fraction*endX, y-fraction*endY
		if squaredDeviation := x*x + y*y; squaredDeviation > c.squaredDeviation {
			c.squaredDeviation, c.farthest = squaredDeviation, i
		}
	}
	return c
}

// roundCoordinates keeps six decimals, which is about 0.1 m.
func (p Point) roundCoordinates() Point {
	return Point{math.Round(p.Lat()*1e6) / 1e6, math.Round(p.Lon()*1e6) / 1e6}
}

// ClipPolyline returns the parts of line that satisfy shouldKeep, to a resolution of stepMeters.
func ClipPolyline(line []Point, shouldKeep func(Point) bool) [][]Point {
	const stepMeters = 5
	var parts [][]Point
	var part []Point
	// An interpolated point is collinear with the next point, which replaces it.
	var isLastInterpolated bool
	endPart := func() {
		if len(part) > 1 {
			parts = append(parts, part)
		}
		part, isLastInterpolated = nil, false
	}
	for i, to := range line {
		from := line[max(i-1, 0)]
		stepCount := max(1, math.Ceil(Haversine(from, to)/stepMeters))
		for step := 1.0; step <= stepCount; step++ {
			p := from.Interpolate(to, step/stepCount).roundCoordinates()
			if !shouldKeep(p) {
				endPart()
				continue
			}
			if isLastInterpolated {
				part = part[:len(part)-1]
			}
			isLastInterpolated = step < stepCount && len(part) > 0
			part = append(part, p)
		}
	}
	endPart()
	return parts
}
