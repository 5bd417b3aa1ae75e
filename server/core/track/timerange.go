package track

import (
	"slices"
	"time"
)

// TimeRange is a closed interval of time.
type TimeRange struct{ From, To time.Time }

// TimeRangeOf returns the range from the first to the last of normalized fixes.
func TimeRangeOf(fixes []Fix) TimeRange {
	if len(fixes) == 0 {
		return TimeRange{}
	}
	return TimeRange{fixes[0].Time(), fixes[len(fixes)-1].Time()}
}

// Duration is negative for the Overlap of disjoint ranges.
func (r TimeRange) Duration() time.Duration { return r.To.Sub(r.From) }

// Overlap returns the intersection of r and other.
func (r TimeRange) Overlap(other TimeRange) TimeRange {
	return TimeRange{maxTime(r.From, other.From), minTime(r.To, other.To)}
}

// Union returns the shortest range that contains r and other.
func (r TimeRange) Union(other TimeRange) TimeRange {
	return TimeRange{minTime(r.From, other.From), maxTime(r.To, other.To)}
}

// Expand returns r extended by margin at each end.
func (r TimeRange) Expand(margin time.Duration) TimeRange {
	return TimeRange{r.From.Add(-margin), r.To.Add(margin)}
}

func minTime(times ...time.Time) time.Time { return slices.MinFunc(times, time.Time.Compare) }
func maxTime(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
