package walk

import (
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// PeriodTotal is the Total of a range of days.
type PeriodTotal struct {
	Total
	LongestMeters float64 `db:"longest_m"`
	DogSeconds    float64 `db:"dog_s"`
}

// SumDays sums the counted walks from the date of start up to, but not including, the date of end.
func (s *Service) SumDays(ctx context.Context, start, end time.Time) (PeriodTotal, error) {
	return db.QueryOne[PeriodTotal](ctx, s.store, `SELECT count(*) AS walks, total(distance_m) AS distance_m, total(outside_s) AS outside_s,
		coalesce(max(distance_m), 0) AS longest_m, total(outside_s) FILTER (WHERE with_dog) AS dog_s
		FROM walks WHERE counts AND day >= ? AND day < ?`, start.Format(time.DateOnly), end.Format(time.DateOnly))
}

// ListByDays returns the newest limit of the walks that SumDays sums.
func (s *Service) ListByDays(ctx context.Context, start, end time.Time, limit int) ([]Walk, error) {
	return s.queryWalks(ctx, `WHERE counts AND day >= ? AND day < ? ORDER BY started_at DESC LIMIT ?`, start.Format(time.DateOnly), end.Format(time.DateOnly), limit)
}

// ParsePeriod returns the filter for a year, a month or a date in ISO form, or for a phrase such as "last week".
func (s *Service) ParsePeriod(ctx context.Context, period string) (Filter, error) {
	if start, err := time.Parse("2006", period); err == nil {
		return NewYearFilter(start.Year()), nil
	}
	if start, err := time.Parse("2006-01", period); err == nil {
		return NewPeriodFilter(start, start.AddDate(0, 1, 0)), nil
	}
	preferences, err := prefs.Load(ctx, s.store)
	if err != nil {
		return Filter{}, err
	}
	parsed, rest, found := timeparse.FindPeriod(period, preferences.GetDayStart(s.now()))
	if !found || strings.TrimSpace(rest) != "" {
		return Filter{}, apperr.Invalid("walk.invalid_period", "period", period)
	}
	return NewPeriodFilter(parsed.Start, parsed.End), nil
}
