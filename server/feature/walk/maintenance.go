package walk

import (
	"context"
	"time"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	// appInactivityTimeout closes a walk that the app has stopped uploading. It is
	// long because the phone may have no signal; a later fix reopens the walk.
	appInactivityTimeout = 6 * time.Hour
	// streamRetention is how long a stream's fixes outside any walk are stored.
	streamRetention = 7 * 24 * time.Hour
)

func (s *Service) closeInactiveWalks(ctx context.Context) error {
	now := s.now()
	return s.closeWalks(ctx, `heard_at < iif(source = ?, ?, ?)`, SourceApp, db.NewTime(now.Add(-appInactivityTimeout)), db.NewTime(now.Add(-track.WalkSegmentGap)))
}

// closeWalks ends the open walks that match the SQL condition.
func (s *Service) closeWalks(ctx context.Context, condition string, args ...any) error {
	return s.store.Write(ctx, func(tx *db.Tx) error {
		records, err := queryRecords(ctx, tx, `WHERE state = 'open' AND `+condition, args...)
		if err != nil {
			return err
		}
		for _, r := range records {
			r.State = StateDone
			if err := s.saveRecord(ctx, tx, r); err != nil {
				return err
			}
		}
		return nil
	})
}

// RecomputeDays updates the Day of each walk if the DayStartsAt preference has changed.
func (s *Service) RecomputeDays(ctx context.Context) error {
	appliedHour := db.Setting[int]{Key: "walk.day_starts_at"}
	return s.store.Write(ctx, func(tx *db.Tx) error {
		preferences, err := prefs.Load(ctx, tx)
		if err != nil {
			return err
		}
		if hour, err := appliedHour.Get(ctx, tx); err != nil || hour == preferences.DayStartsAt {
			return err
		}
		records, err := queryRecords(ctx, tx, ``)
		if err != nil {
			return err
		}
		for _, r := range records {
			if r.Day == toEpochDay(r.LocalStart(), preferences.DayStartsAt).String() {
				continue
			}
			if err := s.saveRecord(ctx, tx, r); err != nil {
				return err
			}
		}
		return appliedHour.Set(ctx, tx, preferences.DayStartsAt)
	})
}
