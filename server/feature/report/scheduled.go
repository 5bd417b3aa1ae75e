package report

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	// nudgeStartHour is when nudges start, unless quiet hours would leave less than minNudgeLeadTime.
	nudgeStartHour     = 18
	minNudgeLeadTime   = 2 * time.Hour
	minNudgeStreakDays = 2
	// reviewNudgeInterval keeps the review nudge from repeating daily.
	reviewNudgeInterval = 70 * time.Hour
)

// notificationState records the last scheduled messages.
type notificationState struct {
	Week        string    `json:"week"`
	NudgeDay    string    `json:"nudge_day"`
	ReviewNudge time.Time `json:"review_nudge"`
}

var notificationStateSetting = db.Setting[notificationState]{Key: "recap.spoken"}

// SetNudges turns the weekly recap and the nudges on or off.
func (s *Service) SetNudges(ctx context.Context, enabled bool) error {
	_, err := prefs.Update(ctx, s.deps.Store, func(p *prefs.Prefs) error {
		p.NudgesEnabled = enabled
		return nil
	})
	return err
}

func (s *Service) sendScheduledMessages(ctx context.Context) error {
	p, err := prefs.Load(ctx, s.deps.Store)
	if err != nil || !p.NudgesEnabled || p.IsQuietTime(s.deps.Now()) {
		return err
	}
	now := s.deps.Now().In(p.Location())
	return errors.Join(s.sendWeeklyRecap(ctx, p, now), s.sendNudge(ctx, p, now))
}

func (s *Service) sendNudge(ctx context.Context, p prefs.Prefs, now time.Time) error {
	if now.Hour() < nudgeStartHour && (now.Hour() < 12 || !p.IsQuietTime(now.Add(minNudgeLeadTime))) {
		return nil
	}
	state, err := notificationStateSetting.Get(ctx, s.deps.Store)
	today := p.GetDayStart(now).Format(time.DateOnly)
	if err != nil || state.NudgeDay == today {
		return err
	}
	state.NudgeDay = today

	streakDays, err := s.countStreakDaysAtRisk(ctx)
	if err != nil {
		return err
	}
	if streakDays >= minNudgeStreakDays {
		return s.sendScheduledMessage(ctx, state, i18n.Format(ctx, "report.streak_nudge", "count", streakDays))
	}
	if now.Sub(state.ReviewNudge) < reviewNudgeInterval {
		return nil
	}
	if dueCount, err := s.deps.Reviews.CountDue(ctx, s.deps.Store); err != nil || dueCount == 0 {
		return err
	}
	state.ReviewNudge = now
	return s.sendScheduledMessage(ctx, state, i18n.Format(ctx, "report.review_nudge"), outbox.Button{Label: i18n.Format(ctx, "report.review_button"), Data: CallbackReview})
}

// countStreakDaysAtRisk returns the streak that ends tonight, or 0 if a walk was started today.
func (s *Service) countStreakDaysAtRisk(ctx context.Context) (int, error) {
	stats, err := s.deps.Walks.GetStats(ctx)
	if err != nil || stats.WalkedToday {
		return 0, err
	}
	latest, err := s.deps.Walks.List(ctx, walk.PageRequest{Limit: 1})
	if err != nil || len(latest) == 1 && latest[0].State == walk.StateOpen {
		return 0, err
	}
	return stats.StreakDays, nil
}

// sendScheduledMessage stores state, and sends text, unless it is empty, with a button that disables such messages.
func (s *Service) sendScheduledMessage(ctx context.Context, state notificationState, text string, buttons ...outbox.Button) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if err := notificationStateSetting.Set(ctx, tx, state); err != nil || text == "" {
			return err
		}
		buttons = append(buttons, outbox.Button{Label: i18n.Format(ctx, "report.mute_button"), Data: CallbackMute})
		return s.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Text: text, Buttons: [][]outbox.Button{buttons}})
	})
}

const (
	// The recap is sent from firstRecapHour on Monday, for recapWindowDays.
	firstRecapHour  = 8
	recapWindowDays = 3
	maxRecapIdeas   = 3
)

func (s *Service) sendWeeklyRecap(ctx context.Context, p prefs.Prefs, now time.Time) error {
	if now.Hour() < max(firstRecapHour, p.DayStartsAt) {
		return nil
	}
	activity, err := s.deps.Walks.GetActivity(ctx)
	if err != nil {
		return err
	}
	recent := activity.Weeks[len(activity.Weeks)-3:]
	previousWeek, week, current := recent[0], recent[1], recent[2]
	end, err := p.ParseDayStart(current.Start)
	if err != nil || !now.Before(end.AddDate(0, 0, recapWindowDays)) {
		return err
	}
	state, err := notificationStateSetting.Get(ctx, s.deps.Store)
	if err != nil || state.Week >= week.Start {
		return err
	}
	digest, err := s.deps.Search.BuildDigest(ctx, timeparse.Period{Start: end.AddDate(0, 0, -7), End: end})
	if err != nil {
		return err
	}
	if state.Week = week.Start; week.WalkCount == 0 {
		return s.sendScheduledMessage(ctx, state, digest.Format(ctx))
	}
	ideas, err := s.deps.Ideas.List(ctx, idea.Filter{Before: end, Limit: maxRecapIdeas})
	if err != nil {
		return err
	}
	ideas = slices.DeleteFunc(filterByState(ideas, idea.StateReady), func(i idea.Idea) bool { return i.At.Before(end.AddDate(0, 0, -7)) })
	return s.sendScheduledMessage(ctx, state, strings.TrimSpace(formatWeeklyRecap(ctx, week, previousWeek, ideas, p)+"\n\n"+digest.Format(ctx)))
}

func formatWeeklyRecap(ctx context.Context, week, previousWeek walk.WeekTotal, ideas []idea.Idea, p prefs.Prefs) string {
	lines := []string{i18n.Format(ctx, "report.week", "count", week.WalkCount,
		"distance", p.FormatDistance(week.DistanceMeters), "duration", prefs.FormatDuration(ctx, time.Duration(week.OutsideSeconds)*time.Second))}
	if previousWeek.WalkCount > 0 {
		lines = append(lines, i18n.Format(ctx, "report.previous_week", "distance", p.FormatDistance(previousWeek.DistanceMeters)))
	}
	if p.WeeklyGoalMeters > 0 && week.DistanceMeters >= p.WeeklyGoalMeters {
		lines = append(lines, i18n.Format(ctx, "report.goal_reached", "distance", p.FormatDistance(p.WeeklyGoalMeters)))
	}
	if len(ideas) > 0 {
		lines = append(lines, "", i18n.Format(ctx, "report.week_ideas_heading"))
	}
	for _, i := range ideas {
		lines = append(lines, "• "+i.Title)
	}
	return strings.Join(lines, "\n")
}
