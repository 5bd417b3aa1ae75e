package walk

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const maxYearRoutes = 3

// Year summarizes the counted walks of one calendar year. It has no coordinates.
type Year struct {
	Year int `json:"year"`
	Total
	NewCoverageMeters float64 `json:"new_ground_m" db:"new_ground_m"`
	ClimbMeters       float64 `json:"climb_m" db:"climb_m"`
	// ManualCount is the number of those walks that were logged by hand.
	ManualCount    int `json:"manual_walks"`
	BestStreakDays int `json:"best_streak_days"`
	// Previous is the year before. If IsPartial, it ends on the same date as this one.
	Previous Total `json:"previous"`
	// IsPartial is true for the current year.
	IsPartial bool `json:"partial"`
	// Longest is nil if no walk has a distance.
	Longest *Summary `json:"longest" db:"-"`
	// Months has twelve elements, from January.
	Months []Total `json:"months"`
	// Days omits days without a counted walk. The oldest is first.
	Days []DayTotal `json:"days,omitzero"`
	// Routes are the most walked ones.
	Routes []RouteCount `json:"routes"`
}

// RouteCount is the number of walks on one route.
type RouteCount struct {
	ID        int64  `json:"id"`
	Name      string `json:"name"`
	WalkCount int    `json:"walks"`
}

// NewYearFilter selects the walks of year.
func NewYearFilter(year int) Filter {
	return Filter{FirstDay: fmt.Sprintf("%04d-01-01", year), LastDay: fmt.Sprintf("%04d-12-31", year)}
}

// GetYear summarizes year, or the current year if it is 0.
func (s *Service) GetYear(ctx context.Context, year int) (Year, error) {
	preferences, err := prefs.Load(ctx, s.store)
	if err != nil {
		return Year{}, err
	}
	today := preferences.GetDayStart(s.now())
	if year == 0 {
		year = today.Year()
	}
	if year > today.Year() || !track.IsPlausibleTime(time.Date(year, time.July, 1, 0, 0, 0, 0, time.UTC)) {
		return Year{}, apperr.Invalid("walk.year.out_of_range", "year", year, "current_year", today.Year())
	}
	const inYear = `counts AND day BETWEEN ? AND ?`
	period, previousPeriod := NewYearFilter(year), NewYearFilter(year-1)
	y, err := db.QueryOne[Year](ctx, s.store, `SELECT `+totalColumns+`, total(new_ground_m) AS new_ground_m, round(total(climb_m)) AS climb_m,
		count(*) FILTER (WHERE source = ?) AS manual_count FROM walks WHERE `+inYear, SourceManual, period.FirstDay, period.LastDay)
	if err != nil {
		return Year{}, fmt.Errorf("sum walks of %d: %w", year, err)
	}
	if y.Year, y.IsPartial = year, year == today.Year(); y.IsPartial {
		previousPeriod.LastDay = today.AddDate(-1, 0, 0).Format(time.DateOnly)
	}
	var previousErr, daysErr, routesErr error
	y.Previous, previousErr = s.Sum(ctx, s.store, previousPeriod)
	y.Days, daysErr = s.sumByDay(ctx, period.FirstDay, period.LastDay)
	y.Routes, routesErr = db.QueryAll[RouteCount](ctx, s.store, `SELECT r.id, name, count(*) AS walk_count FROM walks CROSS JOIN walk_routes r ON r.id = route_id
		WHERE `+inYear+` GROUP BY r.id HAVING walk_count > 1 ORDER BY walk_count DESC, r.id LIMIT ?`, period.FirstDay, period.LastDay, maxYearRoutes)
	longest, longestErr := s.queryWalks(ctx, `WHERE `+inYear+` AND distance_m > 0 ORDER BY distance_m DESC LIMIT 1`, period.FirstDay, period.LastDay)
	if len(longest) > 0 {
		y.Longest = &longest[0].Summary
	}
	return y, errors.Join(previousErr, daysErr, routesErr, longestErr, y.accumulateDays())
}

// accumulateDays derives Months and BestStreakDays from Days.
func (y *Year) accumulateDays() error {
	y.Months = make([]Total, 12)
	var current streak
	for _, total := range y.Days {
		day, err := parseEpochDay(total.Day)
		if err != nil {
			return err
		}
		y.Months[day.toTime().Month()-time.January].add(total.Total)
		if day != current.LastDay+1 {
			current.FirstDay = day
		}
		current.LastDay = day
		y.BestStreakDays = max(y.BestStreakDays, int(day-current.FirstDay)+1)
	}
	return nil
}

// FormatSummary describes the year in the owner's units.
func (y Year) FormatSummary(ctx context.Context, preferences prefs.Prefs) string {
	if y.WalkCount == 0 {
		return i18n.Format(ctx, "walk.year.empty", "year", y.Year)
	}
	lines := []string{i18n.Format(ctx, "walk.year.totals", "year", y.Year, "is_partial", y.IsPartial,
		"walks", formatPlural(ctx, "walk.walk_count", y.WalkCount), "days", formatPlural(ctx, "walk.day_count", len(y.Days)),
		"distance", preferences.FormatDistance(y.DistanceMeters), "duration", formatSeconds(ctx, y.OutsideSeconds))}
	if y.ManualCount > 0 {
		lines = append(lines, formatPlural(ctx, "walk.year.manual", y.ManualCount))
	}
	if y.Previous.WalkCount > 0 {
		lines = append(lines, i18n.Format(ctx, "walk.year.previous", "year", y.Year-1, "is_partial", y.IsPartial, "distance", preferences.FormatDistance(y.Previous.DistanceMeters)))
	}
	lines = append(lines, i18n.Format(ctx, "walk.year.streak", "days", formatPlural(ctx, "walk.day_count", y.BestStreakDays)))
	if y.Longest != nil {
		lines = append(lines, i18n.FormatTime(ctx, "walk.year.longest", Walk{Summary: *y.Longest}.LocalStart(),
			"distance", preferences.FormatDistance(y.Longest.DistanceMeters), "is_manual", y.Longest.IsManual()))
	}
	if y.NewCoverageMeters > 0 {
		lines = append(lines, i18n.Format(ctx, "walk.summary.new_coverage", "distance", preferences.FormatDistance(y.NewCoverageMeters)))
	}
	if len(y.Routes) > 0 {
		lines = append(lines, i18n.Format(ctx, "walk.year.route", "title", formatRouteTitle(ctx, y.Routes[0].Name), "walks", formatPlural(ctx, "walk.walk_count", y.Routes[0].WalkCount)))
	}
	return strings.Join(lines, "\n")
}
