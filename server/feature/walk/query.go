package walk

import (
	"cmp"
	"context"
	"io"
	"math"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
)

// Get returns a walk with its route and profile.
func (s *Service) Get(ctx context.Context, id string) (Detail, error) {
	r, merged, err := s.loadWithFixes(ctx, id)
	if err != nil {
		return Detail{}, err
	}
	trimmedSpan := r.applyTrim(merged.span)
	measured := track.NewMeasuredTrack(merged.fixes, trimmedSpan)
	detail := Detail{Walk: r.Walk, FullSeconds: merged.span.Duration().Seconds(), Legs: measured.BuildLegs(), Profile: measured.BuildProfile()}
	if !r.TrimTo.IsZero() {
		detail.Trim = newTrim(trimmedSpan, merged.span)
	}
	if segments := measured.FindWalkSegments(); len(segments) > 0 {
		walkedSpan := segments[0].Union(segments[len(segments)-1])
		// Untracked time is not idle: it may have been walked.
		idleSeconds := (trimmedSpan.Duration() - walkedSpan.Duration()).Seconds() - r.UntrackedSeconds
		if idleSeconds > track.WalkSegmentGap.Seconds() || track.NewMeasuredTrack(merged.fixes, walkedSpan).ExcludedMeters < measured.ExcludedMeters/2 {
			detail.SuggestedTrim = newTrim(walkedSpan, merged.span)
		}
	}
	if detail.ConcurrentWalkID, err = findConcurrentWalkID(ctx, s.store, r); err != nil {
		return Detail{}, err
	}
	if comparison, found, err := s.CompareWithRoute(ctx, s.store, r.Walk); err != nil {
		return Detail{}, err
	} else if found {
		detail.RouteComparison = &comparison
	}
	detail.NewCoverage, err = clipToNewCoverage(ctx, s.store, detail)
	return detail, err
}

func (s *Service) loadWithFixes(ctx context.Context, id string) (*record, mergedRecording, error) {
	r, err := loadVisiblePrimary(ctx, s.store, id)
	if err != nil {
		return nil, mergedRecording{}, err
	}
	merged, err := loadMergedRecording(ctx, s.store, r)
	return r, merged, err
}

// loadTrack is loadWithFixes for a caller that cannot use a hand-logged walk.
func (s *Service) loadTrack(ctx context.Context, id string) (*record, mergedRecording, error) {
	r, merged, err := s.loadWithFixes(ctx, id)
	if err != nil {
		return nil, mergedRecording{}, err
	}
	return r, merged, r.requireTrack()
}

// ExportGPX writes the raw fixes inside a walk's trim to w.
func (s *Service) ExportGPX(ctx context.Context, id string, w io.Writer) error {
	r, merged, err := s.loadTrack(ctx, id)
	if err != nil {
		return err
	}
	return track.WriteGPX(w, r.Kind.Title(ctx)+", "+r.Day, track.SliceFixes(merged.fixes, r.applyTrim(merged.span)))
}

// ExportGPXWithoutEnds is ExportGPX without the fixes near the start and the end, for sharing.
func (s *Service) ExportGPXWithoutEnds(ctx context.Context, id string, w io.Writer) error {
	r, merged, err := s.loadTrack(ctx, id)
	if err != nil {
		return err
	}
	span := r.applyTrim(merged.span)
	fixes := track.HideEnds(track.SliceFixes(merged.fixes, span), track.NewMeasuredTrack(merged.fixes, span).BuildLegs())
	if len(fixes) < 2 {
		return apperr.Invalid("walk.all_near_ends", "id", r.ID)
	}
	return track.WriteGPX(w, r.Kind.Title(ctx)+", "+r.Day, fixes)
}

// PageRequest selects up to Limit walks that started before Before. The zero value selects the latest 30.
type PageRequest struct {
	Filter
	Before time.Time
	Limit  int
}

// MaxPageSize is the upper bound of PageRequest.Limit.
const MaxPageSize = 100_000

// List returns walks, newest first.
func (s *Service) List(ctx context.Context, page PageRequest) ([]Walk, error) {
	condition, args, err := page.buildCondition()
	if err != nil {
		return nil, err
	}
	return s.queryWalks(ctx, `WHERE `+visibleCondition+` AND `+condition+` AND started_at < coalesce(?, ?) ORDER BY started_at DESC LIMIT ?`,
		append(args, db.NewTime(page.Before), int64(math.MaxInt64), min(cmp.Or(max(page.Limit, 0), 30), MaxPageSize))...)
}

// ListByMonth returns the counted walks of a month such as 2006-01, oldest first.
func (s *Service) ListByMonth(ctx context.Context, month string) ([]Walk, error) {
	return s.queryWalks(ctx, `WHERE counts AND day BETWEEN ?1 || '-01' AND ?1 || '-31' ORDER BY started_at`, month)
}

func (s *Service) queryWalks(ctx context.Context, clauses string, args ...any) ([]Walk, error) {
	records, err := queryRecords(ctx, s.store, clauses, args...)
	walks := make([]Walk, len(records))
	for i, r := range records {
		walks[i] = r.Walk
	}
	return walks, err
}

// MapLine is the polyline of one walk on the map of all walks.
type MapLine struct {
	ID     string   `json:"id"`
	Day    string   `json:"day"`
	Kind   Kind     `json:"kind"`
	Points Polyline `json:"points"`
}

// ListMapLines returns the routes of the latest 100 walks, and the simplified routes
// of up to 900 older ones that added coverage. Other walks would only overlap these.
func (s *Service) ListMapLines(ctx context.Context) ([]MapLine, error) {
	return db.QueryAll[MapLine](ctx, s.store, `
		WITH latest AS MATERIALIZED (SELECT id, day, kind, started_at FROM walks WHERE `+visibleCondition+` ORDER BY started_at DESC LIMIT 100)
		SELECT id, day, kind, route AS points FROM latest CROSS JOIN walk_shapes ON walk_id = id WHERE route != x''
		UNION ALL
		SELECT * FROM (SELECT id, day, kind, sketch FROM walks
			WHERE new_ground_m > 0 AND started_at < (SELECT min(started_at) FROM latest) ORDER BY started_at DESC LIMIT 900)`)
}

// Find returns the recording id, even if it is a duplicate. DuplicateOf then names its primary.
func (s *Service) Find(ctx context.Context, q db.Querier, id string) (Walk, error) {
	r, err := loadRecord(ctx, q, id)
	if err != nil {
		return Walk{}, err
	}
	if !r.DeletedAt.IsZero() {
		return Walk{}, newNotFoundError(id)
	}
	return r.Walk, nil
}

// ListRecordingIDs returns the IDs by which a client may refer to a walk: its duplicates' and its own.
func (s *Service) ListRecordingIDs(ctx context.Context, q db.Querier, id string) (db.JSON[[]string], error) {
	duplicateIDs, err := db.QueryAll[string](ctx, q, `SELECT id FROM walks WHERE duplicate_of = ? AND duplicate_of != ''`, id)
	return db.JSON[[]string]{V: append(duplicateIDs, id)}, err
}

// FindPrimary returns the primary of the recording id, and false if it is unknown or deleted.
func (s *Service) FindPrimary(ctx context.Context, q db.Querier, id string) (Walk, bool, error) {
	r, err := loadVisiblePrimary(ctx, q, id)
	if err != nil {
		return Walk{}, false, apperr.IgnoreNotFound(err)
	}
	return r.Walk, true, nil
}

// Location is a position on a walk. Lat and Lon are nil if the walk was untracked at the time.
type Location struct {
	WalkID   string
	Lat, Lon *float64
}

// FindLocation returns the position at t, and false if no walk was in progress.
func (s *Service) FindLocation(ctx context.Context, q db.Querier, t time.Time) (Location, bool, error) {
	const tolerance = 2 * time.Minute
	records, err := queryRecords(ctx, q, `WHERE `+visibleCondition+` AND started_at BETWEEN ? AND ? AND ended_at >= iif(state = 'open', ?, ?)
		ORDER BY ? BETWEEN started_at AND ended_at DESC, started_at DESC LIMIT 1`,
		db.NewTime(t.Add(-maxWalkDuration)), db.NewTime(t.Add(tolerance)), db.NewTime(t.Add(-track.WalkSegmentGap)), db.NewTime(t.Add(-tolerance)), db.NewTime(t))
	if err != nil || len(records) == 0 {
		return Location{}, false, err
	}
	merged, err := loadMergedRecording(ctx, q, records[0])
	if err != nil {
		return Location{}, false, err
	}
	location := Location{WalkID: records[0].ID}
	window := track.TimeRange{From: t, To: t}.Expand(track.WalkSegmentGap)
	if point, found := track.NewMeasuredTrack(merged.fixes, window).FindLocation(t); found {
		location.Lat, location.Lon = new(point.Lat()), new(point.Lon())
	}
	return location, true, nil
}

// HasOpenWalk reports whether a walk is being recorded.
func (s *Service) HasOpenWalk(ctx context.Context) (bool, error) {
	return db.QueryOne[bool](ctx, s.store, `SELECT EXISTS (SELECT 1 FROM walks WHERE state = 'open' AND deleted_at IS NULL)`)
}
