package idea

import (
	"cmp"
	"context"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/platform/db"
)

// ReminderTime is a time chosen with a picker.
type ReminderTime struct {
	DueAt  time.Time `json:"due_at" doc:"The next occurrence, which must be in the future."`
	Repeat string    `json:"repeat,omitempty" doc:"none, daily, weekdays, weekly, monthly or yearly. If omitted, the recurrence is kept."`
}

// MoveReminder schedules the reminder of idea id at target, whatever its state.
func (s *Service) MoveReminder(ctx context.Context, id string, target ReminderTime) (Reminder, error) {
	return s.changeReminder(ctx, id, func(reminder *Reminder, now time.Time) error {
		if !target.DueAt.After(now) {
			return apperr.Invalid("idea.reminder.in_past", "due_at", target.DueAt)
		}
		due := target.DueAt.In(now.Location())
		rule, isValid := reminder.getRecurrence().MoveTo(due), true
		if target.Repeat != "" {
			rule, isValid = timeparse.NewRecurrence(target.Repeat, due)
		}
		if !isValid {
			return apperr.Invalid("idea.reminder.invalid_repeat", "repeat", target.Repeat)
		}
		reminder.setSchedule(timeparse.Schedule{Due: due, Recurrence: rule})
		return nil
	})
}

// snoozeWindow is how long after an occurrence is sent a new time applies to it alone.
const snoozeWindow = 3 * time.Hour

// RescheduleReminder is MoveReminder for a time in the owner's words, said at saidAt: an answer to "when?",
// "make that 5 pm" or "an hour later". It returns a KindInvalid error if phrase has no readable future time.
// An occurrence that was just sent or snoozed moves without its recurrence.
func (s *Service) RescheduleReminder(ctx context.Context, id, phrase string, saidAt time.Time) (Reminder, error) {
	phrase, err := normalizeText(phrase)
	if err != nil {
		return Reminder{}, err
	}
	return s.changeReminder(ctx, id, func(reminder *Reminder, now time.Time) error {
		current, rule := reminder.getSchedule(), reminder.getRecurrence()
		switch {
		case rule == "" || current.IsZero():
		case saidAt.Sub(reminder.SentAt) < snoozeWindow:
			current = timeparse.Schedule{Due: reminder.SentAt}
		case !isSameTime(rule.FindNext(current.Due.Add(-time.Second)), current.Due):
			current.Recurrence = ""
		}
		schedule := timeparse.ParseSchedule(phrase, current, saidAt.In(now.Location()))
		if schedule.IsZero() {
			return apperr.Invalid("idea.reminder.unreadable_time")
		}
		if !current.IsZero() && current.Recurrence == "" {
			schedule.Recurrence = cmp.Or(schedule.Recurrence, rule)
		}
		reminder.setSchedule(schedule)
		return nil
	})
}

// SnoozeReminder sends the reminder of idea id again at until, or at once if that has
// passed. Its recurrence continues afterwards. It does nothing unless the reminder is scheduled.
func (s *Service) SnoozeReminder(ctx context.Context, id string, until time.Time) (Reminder, error) {
	if until.IsZero() {
		return Reminder{}, apperr.Invalid("idea.reminder.until_required", "idea_id", id)
	}
	return s.changeReminder(ctx, id, func(reminder *Reminder, _ time.Time) error {
		if reminder.State == ReminderScheduled && !isSameTime(reminder.SentAt, until) {
			reminder.setSchedule(timeparse.Schedule{Due: until, Recurrence: reminder.getRecurrence()})
		}
		return nil
	})
}

// CompleteReminder marks the occurrence at due, which is the reminder's SentAt or DueAt, as
// done. A recurrence continues. It does nothing if the reminder has no such occurrence, so it is idempotent.
func (s *Service) CompleteReminder(ctx context.Context, id string, due time.Time) error {
	if due.IsZero() {
		return apperr.Invalid("idea.reminder.due_at_required", "idea_id", id)
	}
	_, err := s.changeReminder(ctx, id, func(reminder *Reminder, now time.Time) error {
		reminder.complete(due.In(now.Location()))
		return nil
	})
	return apperr.IgnoreNotFound(err)
}

func (r *Reminder) complete(due time.Time) {
	switch {
	case r.State != ReminderScheduled:
	case isSameTime(r.DueAt, due):
		if next := r.getRecurrence().FindNext(r.DueAt); next.IsZero() {
			r.State, r.SentAt = ReminderDone, time.Time{}
		} else {
			r.DueAt, r.SentAt = next, time.Time{}
		}
	case isSameTime(r.SentAt, due):
		r.SentAt = time.Time{}
	}
}

// isSameTime ignores fractions of a second, which clients and button data drop.
func isSameTime(a, b time.Time) bool { return a.Sub(b).Abs() < time.Second }

// CancelReminder stops the reminder of idea id and its recurrence. The idea stays.
func (s *Service) CancelReminder(ctx context.Context, id string) (Reminder, error) {
	return s.changeReminder(ctx, id, func(reminder *Reminder, _ time.Time) error {
		reminder.State = ReminderCancelled
		return nil
	})
}

// RestoreReminder undoes later changes to previous, which GetReminder returned.
func (s *Service) RestoreReminder(ctx context.Context, previous Reminder) (Reminder, error) {
	return s.changeReminder(ctx, previous.ID, func(reminder *Reminder, _ time.Time) error {
		previous.Task = reminder.Task
		*reminder = previous
		return nil
	})
}

// changeReminder applies change to the reminder of idea id and returns the result. now is in the owner's zone.
func (s *Service) changeReminder(ctx context.Context, id string, change func(reminder *Reminder, now time.Time) error) (Reminder, error) {
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (Reminder, error) {
		r, reminder, err := loadReminder(ctx, tx, id)
		if err != nil {
			return Reminder{}, err
		}
		location, err := loadLocation(ctx, tx)
		if err != nil {
			return Reminder{}, err
		}
		if err := change(&reminder, s.deps.Now().In(location)); err != nil {
			return Reminder{}, err
		}
		if err := s.storeReminder(ctx, tx, r, reminder); err != nil {
			return Reminder{}, err
		}
		if err := s.publishChanged(ctx, tx, id); err != nil {
			return Reminder{}, err
		}
		_, reminder, err = loadReminder(ctx, tx, id)
		return reminder, err
	})
}

// loadReminder returns an undeleted idea and its reminder, or a KindNotFound error.
func loadReminder(ctx context.Context, q db.Querier, id string) (row, Reminder, error) {
	r, err := loadUndeleted(ctx, q, id)
	if err != nil {
		return row{}, Reminder{}, err
	}
	if r.RemindState == "" {
		return row{}, Reminder{}, apperr.NotFound("idea.reminder.not_found", "idea_id", id)
	}
	location, err := loadLocation(ctx, q)
	return r, r.buildReminder(location), err
}
