package walk

import (
	"context"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// minCountedSeconds is the minimum OutsideSeconds of a walk that counts by default.
	minCountedSeconds = 5 * 60
	// sparseIntervalSeconds is the mean time between fixes above which the distance is an underestimate.
	sparseIntervalSeconds = 20

	// maxFootSpeed is the mean moving speed, in m/s, above which a track without a sport is a ride.
	maxFootSpeed = 4.5

	maxSimplifiedRoutePoints = 40
	maxRoutePoints           = 250
)

// mergedRecording combines the recording of a primary with those of its duplicates.
type mergedRecording struct {
	fixes []track.Fix
	span  track.TimeRange
}

func loadMergedRecording(ctx context.Context, q db.Querier, primary *record) (mergedRecording, error) {
	duplicates, err := queryRecords(ctx, q, `WHERE duplicate_of = ? AND duplicate_of != '' AND source != ? ORDER BY id`, primary.ID, SourceManual)
	if err != nil {
		return mergedRecording{}, err
	}
	span := primary.recordedSpan()
	var recordings [][]track.Fix
	for _, r := range append([]*record{primary}, duplicates...) {
		fixes, err := loadFixes(ctx, q, r.ID)
		if err != nil {
			return mergedRecording{}, err
		}
		recordings = append(recordings, track.SliceFixes(fixes, r.recordedSpan()))
		span = span.Union(r.recordedSpan())
	}
	return mergedRecording{track.MergeRecordings(recordings), span}, nil
}

// applyTrim returns the part of span inside r's trim, or span if that part is empty.
func (r *record) applyTrim(span track.TimeRange) track.TimeRange {
	if trimmedSpan := span.Overlap(track.TimeRange{From: r.TrimFrom.Time, To: r.TrimTo.Time}); trimmedSpan.Duration() > 0 {
		return trimmedSpan
	}
	return span
}

// measure sets the metrics and geometry of r. It runs only after new fixes, a
// trim or a request to remeasure, so a new algorithm version alone changes no stored walk.
func (r *record) measure(merged mergedRecording) {
	if r.IsManual() {
		r.unsavedGeometry = newRouteGeometry(track.MeasuredTrack{})
		return
	}
	span := r.applyTrim(merged.span)
	measured := track.NewMeasuredTrack(merged.fixes, span)
	r.StartedAt, r.EndedAt = db.NewTime(span.From), db.NewTime(span.To)
	r.Metrics, r.AlgorithmVersion = measured.Metrics, track.AlgorithmVersion
	r.IsShort = r.OutsideSeconds < minCountedSeconds || r.isVehicleRide()
	// An import has already been classified, by its sport if it names one.
	r.IsRide = r.Source != SourceImport && r.exceedsFootSpeed()
	r.IsApproximate = r.FixCount > 1 && r.ElapsedSeconds-r.UntrackedSeconds > sparseIntervalSeconds*float64(r.FixCount) ||
		r.Source == SourceTelegram && r.FixCount < int(r.ElapsedSeconds)/2
	r.unsavedGeometry = newRouteGeometry(measured)
	r.SimplifiedRoute = track.SimplifyPolyline(r.unsavedGeometry.Route, maxSimplifiedRoutePoints)
}

func (r *record) exceedsFootSpeed() bool {
	return !r.IsShort && r.DistanceMeters > maxFootSpeed*r.MovingSeconds
}

func (r *record) isVehicleRide() bool {
	return r.ExcludedMeters > r.DistanceMeters && r.MovingSeconds < minCountedSeconds
}

func (s *Service) measureAndSave(ctx context.Context, tx *db.Tx, r *record) error {
	merged, err := loadMergedRecording(ctx, tx, r)
	if err != nil {
		return err
	}
	r.measure(merged)
	return s.saveRecord(ctx, tx, r)
}
