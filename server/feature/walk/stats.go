package walk

import (
	"context"
	"fmt"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	calendarDayCount = 371
	chartWeekCount   = 12
)

// Stats are the totals of the counted walks.
type Stats struct {
	WalkCount         int     `json:"walks" db:"walks"`
	DistanceMeters    float64 `json:"distance_m" db:"distance_m"`
	OutsideSeconds    float64 `json:"outside_s" db:"outside_s"`
	DogSeconds        float64 `json:"dog_s" db:"dog_s"`
	DogWalkCount      int     `json:"dog_walks" db:"dog_walks"`
	NewCoverageMeters float64 `json:"new_ground_m" db:"new_ground_m"`
	LongestMeters     float64 `json:"longest_m" db:"longest_m"`
	// StreakDays is the length of the streak that includes today or yesterday.
	StreakDays     int    `json:"streak_days"`
	BestStreakDays int    `json:"best_streak_days"`
	Today          string `json:"today"`
	WalkedToday    bool   `json:"walked_today"`
	Week           Week   `json:"week"`
}

// Week is the distance since Monday and the weekly goal. A GoalMeters of 0 means no goal.
type Week struct {
	DistanceMeters float64 `json:"distance_m" db:"distance_m"`
	GoalMeters     float64 `json:"goal_m"`
}

// GetStats returns the totals. Its cost is independent of the number of walks.
func (s *Service) GetStats(ctx context.Context) (Stats, error) { return s.QueryStats(ctx, s.store) }

// QueryStats is GetStats on q, which may be a transaction.
func (s *Service) QueryStats(ctx context.Context, q db.Querier) (Stats, error) {
	preferences, err := prefs.Load(ctx, q)
	if err != nil {
		return Stats{}, err
	}
	today := toEpochDay(s.now().In(preferences.Location()), preferences.DayStartsAt)
	stats, err := db.QueryOne[Stats](ctx, q, `SELECT sum(walks) AS walks,
		abs(round(sum(distance_m), 1)) AS distance_m,
		abs(round(sum(outside_s))) AS outside_s,
		abs(round(sum(new_ground_m))) AS new_ground_m,
		abs(round(sum(dog_s))) AS dog_s,
		sum(dog_walks) AS dog_walks,
		(SELECT coalesce(max(distance_m), 0) FROM walks WHERE counts) AS longest_m,
		(SELECT coalesce(max(last_day - first_day) + 1, 0) FROM walk_streaks) AS best_streak_days,
		(SELECT round(total(distance_m), 1) FROM walks WHERE counts AND day BETWEEN ? AND ?) AS "week.distance_m"
		FROM walk_totals`, today.truncateToMonday().String(), (today.truncateToMonday() + 6).String())
	if err != nil {
		return Stats{}, fmt.Errorf("query walk totals: %w", err)
	}
	stats.Today, stats.Week.GoalMeters = today.String(), preferences.WeeklyGoalMeters
	stats.StreakDays, stats.WalkedToday, err = queryCurrentStreak(ctx, q, today)
	return stats, err
}

// Activity is Stats with daily totals for a year and weekly totals for a quarter.
type Activity struct {
	Stats
	// FirstDay is the day of the first counted walk, or Today if there is none.
	FirstDay string `json:"first_day"`
	// Days omits days without a counted walk. The oldest is first.
	Days []DayTotal `json:"days"`
	// Weeks begin on Monday, oldest first, and include the empty ones.
	Weeks []WeekTotal `json:"weeks"`
}

// Total is the sum over a set of counted walks.
type Total struct {
	DistanceMeters float64 `json:"distance_m" db:"distance_m"`
	OutsideSeconds float64 `json:"outside_s" db:"outside_s"`
	WalkCount      int     `json:"walks" db:"walks"`
}

// totalColumns selects a Total from walks.
const totalColumns = `count(*) AS walks, round(total(distance_m)) AS distance_m, round(total(outside_s)) AS outside_s`

func (t *Total) add(other Total) {
	t.DistanceMeters += other.DistanceMeters
	t.OutsideSeconds += other.OutsideSeconds
	t.WalkCount += other.WalkCount
}

// DayTotal is the Total of one day.
type DayTotal struct {
	Day string `json:"day"`
	Total
}

// WeekTotal is the Total of the week that begins on Start.
type WeekTotal struct {
	Start string `json:"start"`
	Total
}

// GetActivity returns the data of the activity screen.
func (s *Service) GetActivity(ctx context.Context) (Activity, error) {
	stats, err := s.GetStats(ctx)
	if err != nil {
		return Activity{}, err
	}
	today, err := parseEpochDay(stats.Today)
	if err != nil {
		return Activity{}, err
	}
	days, err := s.sumByDay(ctx, (today - calendarDayCount + 1).String(), (today + 1).String())
	if err != nil {
		return Activity{}, fmt.Errorf("query walks by day: %w", err)
	}
	firstDay, err := db.QueryOne[string](ctx, s.store, `SELECT coalesce(min(day), ?) FROM walks WHERE counts`, stats.Today)
	return Activity{stats, firstDay, days, sumByWeek(days, today)}, err
}

// sumByDay returns the days from firstDay through lastDay that have a counted walk, oldest first.
func (s *Service) sumByDay(ctx context.Context, firstDay, lastDay string) ([]DayTotal, error) {
	return db.QueryAll[DayTotal](ctx, s.store, `SELECT day, `+totalColumns+` FROM walks WHERE counts AND day BETWEEN ? AND ? GROUP BY day ORDER BY day`, firstDay, lastDay)
}

func sumByWeek(days []DayTotal, today epochDay) []WeekTotal {
	weeks := make([]WeekTotal, chartWeekCount)
	for i := range weeks {
		start := today.truncateToMonday() - epochDay(7*(chartWeekCount-1-i))
		week, nextWeekStart := &weeks[i], (start + 7).String()
		week.Start = start.String()
		for _, d := range days {
			if d.Day >= week.Start && d.Day < nextWeekStart {
				week.add(d.Total)
			}
		}
	}
	return weeks
}
