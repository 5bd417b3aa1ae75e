package dog

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// Total is the sum of a dog's counted walks in some period.
type Total struct {
	Dog
	walk.Total
}

// Progress is a dog's Total for today.
type Progress struct {
	Total
	// DayEndsAt lets a client without a connection tell that the total has expired.
	DayEndsAt time.Time `json:"day_ends_at"`
}

// SumWalks returns, for each dog, the total of its walks among those that filter selects.
func (s *Service) SumWalks(ctx context.Context, q db.Querier, filter walk.Filter) ([]Total, error) {
	dogs, err := s.List(ctx, q)
	totals := make([]Total, len(dogs))
	for i, d := range dogs {
		filter.DogID, totals[i].Dog = d.ID, d
		if totals[i].Total, err = s.deps.Walks.Sum(ctx, q, filter); err != nil {
			return nil, err
		}
	}
	return totals, err
}

// ListProgress returns every dog with today's walks.
func (s *Service) ListProgress(ctx context.Context) ([]Progress, error) {
	preferences, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return nil, err
	}
	dayStart := preferences.GetDayStart(s.deps.Now())
	dayEnd := dayStart.AddDate(0, 0, 1)
	totals, err := s.SumWalks(ctx, s.deps.Store, walk.NewPeriodFilter(dayStart, dayEnd))
	progress := make([]Progress, len(totals))
	for i, total := range totals {
		progress[i] = Progress{total, dayEnd.UTC()}
	}
	return progress, err
}

// FormatProgress returns one line for each dog.
func FormatProgress(ctx context.Context, progress []Progress) string {
	lines := make([]string, len(progress))
	for i, p := range progress {
		lines[i] = p.formatToday(ctx)
	}
	return cmp.Or(strings.Join(lines, "\n"), i18n.Format(ctx, "dog.none"))
}

// DescribeWalk returns a line for each dog on the counted walk w, with its total for that walk's day.
func (s *Service) DescribeWalk(ctx context.Context, q db.Querier, w walk.Walk) ([]string, error) {
	preferences, err := prefs.Load(ctx, q)
	if err != nil || !w.IsCounted {
		return nil, err
	}
	dayStart, err := preferences.ParseDayStart(w.Day)
	if err != nil {
		return nil, err
	}
	totals, err := s.SumWalks(ctx, q, walk.Filter{FirstDay: w.Day, LastDay: w.Day})
	var lines []string
	for _, t := range slices.DeleteFunc(totals, func(t Total) bool { return !w.IncludesDog(t.ID) }) {
		if dayStart.Before(preferences.GetDayStart(s.deps.Now())) {
			lines = append(lines, i18n.FormatTime(ctx, "dog.past_progress", dayStart, "name", t.Name, "minutes", t.roundMinutes(), "goal", t.GoalMinutes))
		} else {
			lines = append(lines, t.formatToday(ctx))
		}
	}
	return lines, err
}

func (t Total) roundMinutes() int { return int(math.Round(t.OutsideSeconds / 60)) }

func (t Total) formatToday(ctx context.Context) string {
	messageID := "dog.progress_below_goal"
	switch {
	case t.GoalMinutes == 0:
		messageID = "dog.progress"
	case t.roundMinutes() >= t.GoalMinutes:
		messageID = "dog.progress_goal_met"
	}
	return i18n.Format(ctx, messageID, "name", t.Name, "minutes", t.roundMinutes(), "goal", t.GoalMinutes)
}

// FormatSummary states the number of walks and the time outside.
func (t Total) FormatSummary(ctx context.Context) string {
	return i18n.Format(ctx, "dog.total", "name", t.Name, "count", t.WalkCount, "duration", prefs.FormatDuration(ctx, time.Duration(t.OutsideSeconds)*time.Second))
}

// FormatLoggedWalk confirms a hand-logged walk: its time and figures, then the progress of its dogs.
func (s *Service) FormatLoggedWalk(ctx context.Context, w walk.Walk) (string, error) {
	preferences, prefsErr := prefs.Load(ctx, s.deps.Store)
	lines, err := s.DescribeWalk(ctx, s.deps.Store, w)
	return strings.Join(slices.Insert(lines, 0, walk.FormatList(ctx, []walk.Walk{w}, preferences)), "\n"), cmp.Or(prefsErr, err)
}
