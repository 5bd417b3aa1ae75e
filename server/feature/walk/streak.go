package walk

import (
	"context"

	"github.com/idea-leash/leash/server/platform/db"
)

// streak is a range of consecutive days with a counted walk. Streaks are
// updated incrementally, so that reading one does not scan the walks.
type streak struct{ FirstDay, LastDay epochDay }

// findLatestStreak returns the last streak that began on or before day, or the zero streak.
func findLatestStreak(ctx context.Context, q db.Querier, day epochDay) (streak, error) {
	latest, _, err := db.QueryOptional[streak](ctx, q, `SELECT * FROM walk_streaks WHERE first_day <= ? ORDER BY first_day DESC LIMIT 1`, day)
	return latest, err
}

func saveStreaks(ctx context.Context, tx *db.Tx, r *record) (err error) {
	if r.stored.IsCounted == r.IsCounted && r.stored.Day == r.Day {
		return nil
	}
	if r.stored.IsCounted {
		err = removeStreakDay(ctx, tx, r.stored.Day)
	}
	if err != nil || !r.IsCounted {
		return err
	}
	return addStreakDay(ctx, tx, r.Day)
}

// addStreakDay merges date with the adjacent streaks.
func addStreakDay(ctx context.Context, tx *db.Tx, date string) error {
	day, err := parseEpochDay(date)
	if err != nil {
		return err
	}
	merged := streak{day, day}
	for _, adjacentDay := range [...]epochDay{day - 1, day + 1} {
		adjacent, err := findLatestStreak(ctx, tx, adjacentDay)
		if err != nil {
			return err
		}
		if adjacent.LastDay >= adjacentDay {
			merged = streak{min(merged.FirstDay, adjacent.FirstDay), max(merged.LastDay, adjacent.LastDay)}
		}
	}
	return replaceStreaks(ctx, tx, merged, merged)
}

// removeStreakDay splits the streak that contains date, unless date has another counted walk.
func removeStreakDay(ctx context.Context, tx *db.Tx, date string) error {
	day, err := parseEpochDay(date)
	if err != nil {
		return err
	}
	hasCountedWalk, err := db.QueryOne[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM walks WHERE counts AND day = ?)`, date)
	if err != nil || hasCountedWalk {
		return err
	}
	latest, err := findLatestStreak(ctx, tx, day)
	if err != nil || latest.LastDay < day {
		return err
	}
	return replaceStreaks(ctx, tx, latest, streak{latest.FirstDay, day - 1}, streak{day + 1, latest.LastDay})
}

// replaceStreaks deletes the streaks that begin in dayRange, and inserts the non-empty replacements.
func replaceStreaks(ctx context.Context, tx *db.Tx, dayRange streak, replacements ...streak) error {
	err := tx.Execute(ctx, `DELETE FROM walk_streaks WHERE first_day BETWEEN ? AND ?`, dayRange.FirstDay, dayRange.LastDay)
	for _, s := range replacements {
		if err == nil && s.FirstDay <= s.LastDay {
			err = tx.Execute(ctx, `INSERT INTO walk_streaks (first_day, last_day) VALUES (?, ?)`, s.FirstDay, s.LastDay)
		}
	}
	return err
}

// queryCurrentStreak returns the length of the streak that includes today or
// yesterday. It may include tomorrow, the date of a walk in a zone further east.
func queryCurrentStreak(ctx context.Context, q db.Querier, today epochDay) (dayCount int, walkedToday bool, err error) {
	latest, err := findLatestStreak(ctx, q, today)
	if err != nil || latest.LastDay < today-1 {
		return 0, false, err
	}
	return int(min(latest.LastDay, today+1)-latest.FirstDay) + 1, latest.LastDay >= today, nil
}
