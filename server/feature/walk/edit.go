package walk

import (
	"cmp"
	"context"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
)

// Change is a partial update of a walk. A nil field is left unchanged.
type Change struct {
	Kind *Kind `json:"kind"`
	// IsCounted overrides the five-minute minimum, in either direction.
	IsCounted *bool `json:"counts"`
	// Trim restricts the walk to a time range. A range that covers the whole recording removes the trim.
	Trim *Trim `json:"trim"`
	// DogIDs replaces the dogs on the walk.
	DogIDs *[]string `json:"dog_ids"`
	// Remeasure applies the current measuring algorithm.
	Remeasure bool `json:"remeasure"`
}

// Edit applies change to a walk, and updates the totals and streaks.
func (s *Service) Edit(ctx context.Context, id string, change Change) (Detail, error) {
	err := s.store.Write(ctx, func(tx *db.Tx) error {
		r, err := loadVisiblePrimary(ctx, tx, id)
		if err != nil {
			return err
		}
		if change.Kind != nil {
			if err := change.Kind.validate(); err != nil {
				return err
			}
			r.Kind = *change.Kind
		}
		if change.DogIDs != nil {
			if err := validateDogIDs(*change.DogIDs); err != nil {
				return err
			}
			r.setDogIDs(*change.DogIDs)
		}
		r.CountedOverride = cmp.Or(change.IsCounted, r.CountedOverride)
		if change.Trim != nil {
			if err := r.setTrim(ctx, tx, *change.Trim); err != nil {
				return err
			}
		}
		if change.Trim != nil || change.Remeasure {
			return s.measureAndSave(ctx, tx, r)
		}
		return s.saveRecord(ctx, tx, r)
	})
	if err != nil {
		return Detail{}, err
	}
	return s.Get(ctx, id)
}

// setTrim converts trim to timestamps, which stay valid when earlier fixes arrive.
func (r *record) setTrim(ctx context.Context, q db.Querier, trim Trim) error {
	merged, err := loadMergedRecording(ctx, q, r)
	if err := cmp.Or(err, r.requireTrack()); err != nil {
		return err
	}
	fullSeconds := merged.span.Duration().Seconds()
	fromSeconds, toSeconds := trim.FromSeconds, min(trim.ToSeconds, fullSeconds)
	if fromSeconds < 0 || fromSeconds+1 > toSeconds {
		return apperr.Invalid("walk.invalid_trim", "from_s", fromSeconds, "to_s", trim.ToSeconds, "full_seconds", fullSeconds)
	}
	r.TrimFrom, r.TrimTo = db.Time{}, db.Time{}
	if fromSeconds > 0 || toSeconds <= fullSeconds-1 {
		toTimestamp := func(seconds float64) db.Time {
			return db.NewTime(merged.span.From.Add(time.Duration(seconds*1000) * time.Millisecond))
		}
		r.TrimFrom, r.TrimTo = toTimestamp(fromSeconds), toTimestamp(toSeconds)
	}
	return nil
}

func newTrim(trimmedSpan, fullSpan track.TimeRange) *Trim {
	return &Trim{trimmedSpan.From.Sub(fullSpan.From).Seconds(), trimmedSpan.To.Sub(fullSpan.From).Seconds()}
}
