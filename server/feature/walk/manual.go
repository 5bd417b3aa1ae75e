package walk

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	minManualDuration = time.Minute
	maxManualDuration = 24 * time.Hour
	// maxManualSpeed, in m/s, rejects a distance that was typed in the wrong unit.
	maxManualSpeed = 6
)

// ManualEntry is a walk that the owner logs by hand. It has no track.
type ManualEntry struct {
	// Kind defaults to KindDog if there are DogIDs, and otherwise to KindPlain.
	Kind Kind `json:"kind,omitempty"`
	// StartedAt defaults to DurationSeconds before now.
	StartedAt       time.Time `json:"started_at,omitzero"`
	DurationSeconds float64   `json:"duration_s"`
	// DistanceMeters is 0 if unknown.
	DistanceMeters float64 `json:"distance_m,omitempty"`
	// Zone is an IANA name. An unknown one falls back to the owner's zone.
	Zone   string   `json:"zone,omitempty"`
	DogIDs []string `json:"dog_ids,omitempty"`
}

// IsManual reports whether the owner logged the walk by hand.
func (s Summary) IsManual() bool { return s.Source == SourceManual }

// SaveManual creates or replaces the hand-logged walk with the client-generated id. It returns
// a KindConflict error if another walk already covers most of that time.
func (s *Service) SaveManual(ctx context.Context, id string, entry ManualEntry) (Walk, error) {
	if entry.Kind == "" && len(entry.DogIDs) > 0 {
		entry.Kind = KindDog
	}
	entry.Kind = cmp.Or(entry.Kind, KindPlain)
	span, err := entry.resolveSpan(s.now())
	if err := cmp.Or(validateWalkID(id), err, entry.Kind.validate(), validateDogIDs(entry.DogIDs)); err != nil {
		return Walk{}, err
	}
	return s.store.WriteValue(ctx, func(tx *db.Tx) (Walk, error) {
		r, err := loadOrCreateRecord(ctx, tx, id, SourceManual, entry.Zone, span.From)
		if err != nil {
			return Walk{}, err
		}
		if !r.isVisible() { // A repeated request must not undo a deletion or a merge.
			return r.Walk, nil
		}
		r.Kind, r.State, r.IsStopped, r.IsFinishPublished, r.LastReceivedAt = entry.Kind, StateDone, true, true, db.NewTime(s.now())
		r.setDogIDs(entry.DogIDs)
		r.setRecordedSpan(span)
		r.StartedAt, r.EndedAt = r.RecordedFrom, r.RecordedTo
		r.Metrics = track.Metrics{DistanceMeters: entry.DistanceMeters, ElapsedSeconds: entry.DurationSeconds, OutsideSeconds: entry.DurationSeconds}
		r.unsavedGeometry = newRouteGeometry(track.MeasuredTrack{})
		if err := checkNotCovered(ctx, tx, r); err != nil {
			return Walk{}, err
		}
		err = s.saveRecord(ctx, tx, r)
		return r.Walk, err
	})
}

// resolveSpan validates the figures of e, and returns its time range.
func (e ManualEntry) resolveSpan(now time.Time) (track.TimeRange, error) {
	if !(e.DurationSeconds >= minManualDuration.Seconds() && e.DurationSeconds <= maxManualDuration.Seconds()) {
		return track.TimeRange{}, apperr.Invalid("walk.manual.invalid_duration", "duration_s", e.DurationSeconds)
	}
	if !(e.DistanceMeters >= 0 && e.DistanceMeters <= maxManualSpeed*e.DurationSeconds) {
		return track.TimeRange{}, apperr.Invalid("walk.manual.invalid_distance", "distance_m", e.DistanceMeters, "duration_s", e.DurationSeconds)
	}
	duration := time.Duration(e.DurationSeconds*1000) * time.Millisecond
	start := cmp.Or(e.StartedAt, now.Add(-duration)).Truncate(time.Millisecond).UTC()
	if !track.IsPlausibleTime(start) || start.Add(duration).After(now.Add(clockSkewTolerance)) {
		return track.TimeRange{}, apperr.Invalid("walk.manual.invalid_start", "started_at", start)
	}
	return track.TimeRange{From: start, To: start.Add(duration)}, nil
}

// ParseStart reads a time in the owner's zone: 2006-01-02T15:04, or 15:04 for its latest occurrence.
func (s *Service) ParseStart(ctx context.Context, text string) (time.Time, error) {
	preferences, err := prefs.Load(ctx, s.store)
	if err != nil {
		return time.Time{}, err
	}
	const layout = "2006-01-02T15:04"
	now := s.now().In(preferences.Location())
	if start, err := time.ParseInLocation(layout, strings.Replace(text, " ", "T", 1), now.Location()); err == nil {
		return start, nil
	}
	start, err := time.ParseInLocation(layout, now.Format(time.DateOnly)+"T"+text, now.Location())
	switch {
	case err != nil:
		return time.Time{}, apperr.Invalid("walk.manual.unreadable_start", "time", text)
	case start.After(now):
		return start.AddDate(0, 0, -1), nil
	}
	return start, nil
}

func checkNotCovered(ctx context.Context, q db.Querier, manual *record) error {
	others, err := queryOverlappingRecords(ctx, q, manual.recordedSpan())
	for _, other := range others {
		if other.ID == manual.ID || !other.isVisible() {
			continue
		}
		if isDuplicate, err := matchesManualWalk(ctx, q, other, manual); isDuplicate || err != nil {
			return cmp.Or(err, apperr.Conflict("walk.manual.already_stored", "id", other.ID))
		}
	}
	return err
}

// matchesManualWalk reports whether r, after its trim, overlaps more than half of the hand-logged walk, or of the shorter
// one if both are hand-logged. A recording also needs a fix near that time, which one that was left running lacks.
func matchesManualWalk(ctx context.Context, q db.Querier, r, manual *record) (bool, error) {
	const fixMargin = 20 * time.Minute
	span := manual.recordedSpan()
	sharedDuration := r.applyTrim(r.recordedSpan()).Overlap(span).Duration()
	if r.IsManual() {
		return sharedDuration > min(span.Duration(), r.recordedSpan().Duration())/2, nil
	}
	if sharedDuration <= span.Duration()/2 {
		return false, nil
	}
	merged, err := loadMergedRecording(ctx, q, r)
	return len(track.SliceFixes(merged.fixes, track.TimeRange{From: span.From.Add(-fixMargin), To: span.To.Add(fixMargin)})) > 0, err
}

// requireTrack returns a KindInvalid error for a hand-logged walk.
func (r *record) requireTrack() error {
	if r.IsManual() {
		return apperr.Invalid("walk.manual.no_track", "id", r.ID)
	}
	return nil
}
