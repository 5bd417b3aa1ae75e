package idea

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/timeparse"
)

// FormatDueTime formats due as "Thu 11 Jun at 09:00".
func FormatDueTime(ctx context.Context, due time.Time) string {
	return i18n.FormatTime(ctx, "format.due_time", due)
}

// FormatSchedule returns the due time and recurrence of r. It includes the year unless that is the year of now.
func (r Reminder) FormatSchedule(ctx context.Context, now time.Time) string {
	due := FormatDueTime(ctx, r.DueAt)
	if r.DueAt.Year() != now.In(r.DueAt.Location()).Year() {
		due = i18n.FormatTime(ctx, "format.due_time_with_year", r.DueAt)
	}
	pattern := r.getRecurrence().Describe()
	if pattern.Frequency == timeparse.RepeatNone {
		return due
	}
	weekdays := make([]string, len(pattern.Weekdays))
	for index, weekday := range pattern.Weekdays {
		weekdays[index] = i18n.Format(ctx, "idea.weekday."+strings.ToLower(weekday.String()))
	}
	repeat := i18n.Format(ctx, "idea.repeat."+pattern.Frequency, "count", pattern.Interval, "weekdays", strings.Join(weekdays, ", "))
	if pattern.Until.IsZero() {
		return i18n.Format(ctx, "idea.reminder.recurring", "due", due, "repeat", repeat)
	}
	return i18n.Format(ctx, "idea.reminder.recurring_until", "due", due, "repeat", repeat, "until", FormatDueTime(ctx, r.getRecurrence().FindLast(r.DueAt.Location())))
}

// FormatConfirmation returns the reply that states what was understood, or asks for the time if r is unscheduled.
func (r Reminder) FormatConfirmation(ctx context.Context, now time.Time) string {
	return i18n.Format(ctx, "idea.reminder.state."+string(r.State), "due", r.FormatSchedule(ctx, now), "task", truncateForReply(r.Task))
}

// SummarizeReminders returns the scheduled reminders, and a reply that lists them and those that need a time.
func (s *Service) SummarizeReminders(ctx context.Context) (reply string, scheduled []Reminder, err error) {
	scheduled, scheduledErr := s.ListReminders(ctx)
	unscheduled, unscheduledErr := s.ListUnscheduledReminders(ctx)
	return FormatReminders(ctx, slices.Concat(scheduled, unscheduled), s.deps.Now()), scheduled, errors.Join(scheduledErr, unscheduledErr)
}

// FormatReminders returns one line for each of reminders.
func FormatReminders(ctx context.Context, reminders []Reminder, now time.Time) string {
	if len(reminders) == 0 {
		return i18n.Format(ctx, "idea.reminder.list.empty")
	}
	lines := make([]string, len(reminders))
	for index, r := range reminders {
		messageID := "idea.reminder.list.upcoming"
		if r.State == ReminderUnscheduled {
			messageID = "idea.reminder.list.unscheduled"
		} else if !r.DueAt.After(now) {
			messageID = "idea.reminder.list.overdue"
		}
		lines[index] = i18n.Format(ctx, messageID, "due", r.FormatSchedule(ctx, now), "task", truncateForReply(r.Task))
	}
	return strings.Join(lines, "\n")
}
