package walk

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
)

// maxWalkDuration bounds the index range that is scanned for overlapping recordings.
const maxWalkDuration = 7 * 24 * time.Hour

// minSharedDuration is the overlap above which two recordings are not merely consecutive.
const minSharedDuration = 30 * time.Second

// findConcurrentWalkID returns the ID of a counted walk that overlaps the counted walk r in time, or "".
func findConcurrentWalkID(ctx context.Context, q db.Querier, r *record) (string, error) {
	if !r.IsCounted {
		return "", nil
	}
	id, _, err := db.QueryOptional[string](ctx, q, `SELECT id FROM walks INDEXED BY walks_shown
		WHERE `+visibleCondition+` AND started_at BETWEEN ? AND ? AND ended_at > ? AND counts AND id != ? LIMIT 1`,
		db.NewTime(r.StartedAt.Add(-maxWalkDuration)), db.NewTime(r.EndedAt.Add(-minSharedDuration)), db.NewTime(r.StartedAt.Add(minSharedDuration)), r.ID)
	return id, err
}

// queryOverlappingRecords returns the records whose recorded span overlaps span, oldest first.
func queryOverlappingRecords(ctx context.Context, q db.Querier, span track.TimeRange) ([]*record, error) {
	return queryRecords(ctx, q, `INDEXED BY walks_recorded WHERE recorded_from BETWEEN ? AND ? AND recorded_to >= ? ORDER BY recorded_from`,
		db.NewTime(span.From.Add(-maxWalkDuration)), db.NewTime(span.To), db.NewTime(span.From))
}

// saveAndMergeDuplicates saves r after its fixes have changed, merges it with other recordings
// of the same walk, and returns the primary. A measurement by the caller is reused if nothing merges.
func (s *Service) saveAndMergeDuplicates(ctx context.Context, tx *db.Tx, r *record) (primary *record, err error) {
	if r.DuplicateOf != "" {
		if err := s.saveRecord(ctx, tx, r); err != nil {
			return nil, err
		}
		if r, err = loadRecord(ctx, tx, r.DuplicateOf); err != nil {
			return nil, err
		}
	}
	primary, wasMerged, err := s.mergeDuplicates(ctx, tx, r)
	if err != nil {
		return nil, err
	}
	if primary.unsavedGeometry != nil && !wasMerged {
		return primary, s.saveRecord(ctx, tx, primary)
	}
	return primary, s.measureAndSave(ctx, tx, primary)
}

// mergeDuplicates merges r with other recordings of the same walk. If wasMerged, the caller must measure and save primary.
func (s *Service) mergeDuplicates(ctx context.Context, tx *db.Tx, r *record) (primary *record, wasMerged bool, err error) {
	if !r.isVisible() {
		return r, false, nil
	}
	candidates, err := queryOverlappingRecords(ctx, tx, r.recordedSpan())
	if err != nil {
		return nil, false, err
	}
	for _, candidate := range candidates {
		id := cmp.Or(candidate.DuplicateOf, candidate.ID)
		if id == r.ID {
			continue
		}
		existing, err := loadRecord(ctx, tx, id)
		if err != nil {
			return nil, false, err
		}
		if !existing.isVisible() {
			continue
		}
		isDuplicate, err := isSameWalk(ctx, tx, r, existing)
		if isDuplicate {
			wasMerged = true
			r, err = s.mergeRecords(ctx, tx, existing, r)
		}
		if err != nil {
			return nil, false, err
		}
	}
	return r, wasMerged, nil
}

// replacesRecord reports whether incoming becomes the primary. A recording or a longer entry replaces a hand-logged
// walk, and a recording from the app, whose uploads and clips refer to its ID, replaces any other.
func replacesRecord(incoming, existing *record) bool {
	if existing.IsManual() {
		return !incoming.IsManual() || incoming.ElapsedSeconds > existing.ElapsedSeconds
	}
	return existing.Source != SourceApp && incoming.Source == SourceApp
}

// mergeRecords marks one record as a duplicate of the other and returns the primary.
func (s *Service) mergeRecords(ctx context.Context, tx *db.Tx, existing, incoming *record) (*record, error) {
	primary, duplicate := existing, incoming
	if replacesRecord(incoming, existing) {
		primary, duplicate = incoming, existing
	}
	if primary.Kind == KindPlain {
		primary.Kind = duplicate.Kind
	}
	primary.setDogIDs(slices.Concat(primary.DogIDs.V, duplicate.DogIDs.V))
	primary.CountedOverride = cmp.Or(primary.CountedOverride, duplicate.CountedOverride)
	if primary.TrimTo.IsZero() {
		primary.TrimFrom, primary.TrimTo = duplicate.TrimFrom, duplicate.TrimTo
	}
	if err := tx.Execute(ctx, `UPDATE walks SET duplicate_of = ? WHERE duplicate_of = ? AND duplicate_of != ''`, primary.ID, duplicate.ID); err != nil {
		return nil, err
	}
	duplicate.DuplicateOf = primary.ID
	return primary, s.measureAndSave(ctx, tx, duplicate)
}

// isSameWalk reports whether a and b overlap in time after their trims, and are within
// maxSeparationMeters at no fewer than half of the sampled times when both have a location.
// Without such a time, the overlap must exceed half of the shorter one.
func isSameWalk(ctx context.Context, q db.Querier, a, b *record) (bool, error) {
	if a.IsManual() {
		return matchesManualWalk(ctx, q, b, a)
	}
	if b.IsManual() {
		return matchesManualWalk(ctx, q, a, b)
	}
	const sampleCount, maxSeparationMeters = 9, 150
	mergedA, errA := loadMergedRecording(ctx, q, a)
	mergedB, errB := loadMergedRecording(ctx, q, b)
	spanA, spanB := a.applyTrim(mergedA.span), b.applyTrim(mergedB.span)
	overlap := spanA.Overlap(spanB)
	isMostlyShared := overlap.Duration() > min(spanA.Duration(), spanB.Duration())/2
	if err := cmp.Or(errA, errB); err != nil || !isMostlyShared && overlap.Duration() <= minSharedDuration {
		return false, err
	}
	trackA, trackB := track.NewMeasuredTrack(mergedA.fixes, mergedA.span), track.NewMeasuredTrack(mergedB.fixes, mergedB.span)
	var matchCount, mismatchCount int
	for i := range sampleCount {
		t := overlap.From.Add(overlap.Duration() * time.Duration(i) / (sampleCount - 1))
		pointA, foundA := trackA.FindLocation(t)
		pointB, foundB := trackB.FindLocation(t)
		switch {
		case !foundA || !foundB:
		case track.Haversine(pointA, pointB) <= maxSeparationMeters:
			matchCount++
		default:
			mismatchCount++
		}
	}
	return matchCount >= mismatchCount && (isMostlyShared || matchCount > 0), nil
}
