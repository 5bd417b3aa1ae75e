package track

import (
	"math"
	"slices"
	"time"
)

// WalkSegmentGap is the time without walking that ends a walk segment.
const WalkSegmentGap = 15 * time.Minute

// The minimum length of a walk segment and distance from its origin, which exclude movement indoors.
const (
	minSegmentMeters       = 200
	minSegmentRadiusMeters = 75
)

// FindWalkSegments returns the walks in a continuous track that also has stationary periods and rides.
func (m MeasuredTrack) FindWalkSegments() []TimeRange {
	var segments []TimeRange
	var origin *node
	var startOffset, endOffset, meters, movingSeconds, radiusMeters float64
	endSegment := func() {
		if meters >= minSegmentMeters && radiusMeters >= minSegmentRadiusMeters && meters <= maxWalkingSpeed*movingSeconds {
			segments = append(segments, TimeRange{m.toTime(startOffset), m.toTime(endOffset)})
		}
		origin, meters, movingSeconds, radiusMeters = nil, 0, 0, 0
	}
	for i := 1; i < len(m.points); i++ {
		previous, point := &m.points[i-1], &m.points[i]
		seconds := point.offsetSeconds - previous.offsetSeconds
		if point.kind == legVehicle || point.offsetSeconds-endOffset > WalkSegmentGap.Seconds() {
			endSegment()
		}
		if !point.kind.isOnFoot() || point.meters < maxStationarySpeed*seconds || seconds > WalkSegmentGap.Seconds() {
			continue
		}
		if origin == nil {
			origin, startOffset = &previous.node, previous.offsetSeconds
		}
		endOffset, meters, movingSeconds, radiusMeters = point.offsetSeconds, meters+point.meters, movingSeconds+seconds, max(radiusMeters, approximateDistance(origin, &point.node))
	}
	endSegment()
	return segments
}

func (m MeasuredTrack) toTime(seconds float64) time.Time {
	return m.start.Add(time.Duration(math.Round(seconds*1000)) * time.Millisecond)
}

// MergeRecordings merges normalized recordings of one walk. The recording with the most fixes is kept
// intact and the others only fill its gaps, because interleaving two receivers would inflate the distance.
func MergeRecordings(recordings [][]Fix) []Fix {
	recordings = slices.Clone(recordings)
	slices.SortStableFunc(recordings, func(a, b []Fix) int { return len(b) - len(a) })
	var merged []Fix
	for _, other := range recordings {
		merged = fillGaps(merged, other)
	}
	return merged
}

func fillGaps(base, other []Fix) []Fix {
	const marginMilli = minGapSeconds * 1000 / 2
	if len(base) == 0 {
		return other
	}
	filled := make([]Fix, 0, len(base))
	next := 0
	for _, f := range other {
		for ; next < len(base) && base[next].UnixMilli <= f.UnixMilli; next++ {
			filled = append(filled, base[next])
		}
		isAfterPrevious := next == 0 || f.UnixMilli-base[next-1].UnixMilli > marginMilli
		isBeforeNext := next == len(base) || base[next].UnixMilli-f.UnixMilli > marginMilli && !base[next].Resumed
		if isAfterPrevious && isBeforeNext {
			filled = append(filled, f)
		}
	}
	return append(filled, base[next:]...)
}
