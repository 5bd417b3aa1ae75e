package idea

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const maxTaskRunes = 1000

// ReminderState is the state of a reminder.
type ReminderState string

// The states of a reminder. ReminderUnscheduled means that its time could not be read, so the owner is asked for one.
const (
	ReminderUnscheduled ReminderState = "unscheduled"
	ReminderScheduled   ReminderState = "scheduled"
	ReminderDone        ReminderState = "done"
	ReminderCancelled   ReminderState = "cancelled"
)

// Reminder is the reminder that an idea requested. Its ID is the idea's, and its times are in the owner's zone.
type Reminder struct {
	ID    string        `json:"id"`
	Task  string        `json:"task"`
	State ReminderState `json:"state"`
	// DueAt is the only occurrence, or the next one of a recurrence.
	DueAt time.Time `json:"due_at,omitzero"`
	// SentAt is the due time of the last occurrence that was sent and is not done.
	SentAt time.Time `json:"sent_at,omitzero"`
	// Repeat names Rule: "none", "daily", "weekdays", "weekly:monday", "monthly".
	Repeat string `json:"repeat"`
	// Rule is a timeparse.Recurrence.
	Rule string `json:"rule,omitempty"`
}

func (r Reminder) getRecurrence() timeparse.Recurrence { return timeparse.Recurrence(r.Rule) }

func (r Reminder) getSchedule() timeparse.Schedule {
	return timeparse.Schedule{Due: r.DueAt, Recurrence: r.getRecurrence()}
}

func (r *Reminder) setSchedule(schedule timeparse.Schedule) {
	r.State, r.DueAt, r.Rule, r.SentAt = ReminderScheduled, schedule.Due, string(schedule.Recurrence), time.Time{}
	if schedule.IsZero() {
		r.State = ReminderUnscheduled
	}
}

// isPending reports whether the occurrence at DueAt has yet to be sent.
func (r Reminder) isPending() bool { return r.State == ReminderScheduled && !r.SentAt.Equal(r.DueAt) }

// IsReminderRequest reports whether content requests a reminder.
func IsReminderRequest(content string) bool { return timeparse.IsReminderRequest(content) }

func (r row) requestsReminder() bool {
	return r.Kind == KindReminder || r.Kind == "" && IsReminderRequest(r.Text)
}

// buildReminder returns the reminder of r, whose State is empty if r has none.
func (r row) buildReminder(location *time.Location) Reminder {
	reminder := Reminder{ID: r.ID, Task: r.RemindTask, State: r.RemindState, Rule: string(r.RemindRule), Repeat: r.RemindRule.Describe().String()}
	if !r.RemindAt.IsZero() {
		reminder.DueAt = r.RemindAt.In(location)
	}
	if !r.RemindSentAt.IsZero() {
		reminder.SentAt = r.RemindSentAt.In(location)
	}
	if reminder.State != "" && reminder.Task == "" { // Release 0.2.0 did not keep the task.
		reminder.Task = text.Truncate(timeparse.ParseReminder(r.Text, r.At.Time).Task, maxTaskRunes)
	}
	return reminder
}

func loadLocation(ctx context.Context, q db.Querier) (*time.Location, error) {
	owner, err := prefs.Load(ctx, q)
	return owner.Location(), err
}

// updateReminderFromText makes the reminder of r the one that r.Text requests, if any. The
// first text counts from when it was spoken and an edit from now, so an edit cannot set a
// past time. An edit that leaves the time phrase alone keeps the schedule.
func (s *Service) updateReminderFromText(ctx context.Context, tx *db.Tx, r row, previousText string) error {
	if !r.requestsReminder() {
		if r.RemindState == "" {
			return nil
		}
		return s.storeReminder(ctx, tx, r, Reminder{})
	}
	location, err := loadLocation(ctx, tx)
	if err != nil {
		return err
	}
	reminder, spokenAt := r.buildReminder(location), r.At.In(location)
	parsed := timeparse.ParseReminder(r.Text, spokenAt)
	reminder.Task = text.Truncate(parsed.Task, maxTaskRunes)
	if previousText == "" {
		reminder.setSchedule(parsed.Schedule)
	} else if previous := timeparse.ParseReminder(previousText, spokenAt); reminder.State == "" || !previous.Equal(parsed.Schedule) {
		reminder.setSchedule(timeparse.ParseReminder(r.Text, s.deps.Now().In(location)).Schedule)
	}
	return s.storeReminder(ctx, tx, r, reminder)
}

// storeReminder replaces the reminder of r, and queues its next occurrence.
func (s *Service) storeReminder(ctx context.Context, tx *db.Tx, r row, reminder Reminder) error {
	err := tx.Execute(ctx, `UPDATE ideas SET remind_state = ?, remind_task = ?, remind_at = ?, remind_sent_at = ?, remind_rule = ? WHERE id = ?`,
		reminder.State, reminder.Task, db.NewTime(reminder.DueAt), db.NewTime(reminder.SentAt), reminder.Rule, r.ID)
	if err != nil {
		return fmt.Errorf("store reminder %s: %w", r.ID, err)
	}
	return s.enqueueReminder(ctx, tx, r, reminder)
}

func (s *Service) enqueueReminder(ctx context.Context, tx *db.Tx, r row, reminder Reminder) error {
	if r.isDeleted() || !reminder.isPending() {
		return nil
	}
	return s.reminderJob.EnqueueAt(ctx, tx, r.formatSubject(), reminder.DueAt)
}

// syncReminder queues the reminder of r again after a restore: its job ends without sending while r is deleted.
func (s *Service) syncReminder(ctx context.Context, tx *db.Tx, r row) error {
	if r.RemindState == "" && !r.isDeleted() { // Release 0.2.0 cleared the reminder of a deleted idea.
		return s.updateReminderFromText(ctx, tx, r, "")
	}
	return s.enqueueReminder(ctx, tx, r, r.buildReminder(time.UTC))
}

// GetReminder returns the reminder of idea id, in any state.
func (s *Service) GetReminder(ctx context.Context, id string) (Reminder, error) {
	_, reminder, err := loadReminder(ctx, s.deps.Store, id)
	return reminder, err
}

// ListReminders returns the scheduled reminders, earliest first. One that was sent stays
// listed until it is done, and future ones let the app show them on time while offline.
func (s *Service) ListReminders(ctx context.Context) ([]Reminder, error) {
	return s.ListRemindersByState(ctx, ReminderScheduled)
}

// SelectDueReminders returns those of reminders that are due in period, earliest first, each with
// its first occurrence there as DueAt. A period that includes now also has the overdue ones.
func SelectDueReminders(reminders []Reminder, period timeparse.Period, now time.Time) (selected []Reminder) {
	for _, r := range reminders {
		if r.DueAt.Before(period.Start) && now.Before(period.Start) {
			r.DueAt = r.getRecurrence().FindNext(period.Start.In(r.DueAt.Location()).Add(-time.Second))
		}
		if !r.DueAt.IsZero() && r.DueAt.Before(period.End) {
			selected = append(selected, r)
		}
	}
	slices.SortStableFunc(selected, func(a, b Reminder) int { return a.DueAt.Compare(b.DueAt) })
	return selected
}

// ListUnscheduledReminders returns the reminders that wait for the owner to give a time, oldest first.
func (s *Service) ListUnscheduledReminders(ctx context.Context) ([]Reminder, error) {
	return s.ListRemindersByState(ctx, ReminderUnscheduled)
}

// ListRemindersByState returns the reminders in state, earliest first.
func (s *Service) ListRemindersByState(ctx context.Context, state ReminderState) ([]Reminder, error) {
	location, locationErr := loadLocation(ctx, s.deps.Store)
	rows, err := db.QueryAll[row](ctx, s.deps.Store, `SELECT * FROM ideas
		WHERE remind_state = ? AND remind_state != '' AND deleted_at IS NULL ORDER BY remind_at, seq`, state)
	if err := cmp.Or(locationErr, err); err != nil {
		return nil, fmt.Errorf("list %s reminders: %w", state, err)
	}
	reminders := make([]Reminder, len(rows))
	for index, r := range rows {
		reminders[index] = r.buildReminder(location)
	}
	return reminders, nil
}
