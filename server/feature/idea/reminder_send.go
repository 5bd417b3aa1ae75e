package idea

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/wiki"
)

// ReminderKeyPrefix starts the key of a reminder's message in the outbox, and the data of its buttons.
const ReminderKeyPrefix = "reminder:"

// lateThreshold is the delay above which a reminder states its due time.
const lateThreshold = 10 * time.Minute

// reminderButtonFormat holds the idea's seq, because its ID may exceed the limit on button
// data; the occurrence in Unix seconds; and the minutes to snooze, or 0 for Done.
const reminderButtonFormat = ReminderKeyPrefix + "%d:%d:%d"

// sendReminder sends the occurrence that is due, and advances a recurrence. Occurrences
// that were missed while the server was off are sent as one message.
func (s *Service) sendReminder(ctx context.Context, subject string) error {
	return apperr.IgnoreNotFound(s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		r, reminder, err := loadReminder(ctx, tx, strings.TrimPrefix(subject, wiki.TypeIdea.FormatID("")))
		if err != nil || !reminder.isPending() {
			return err
		}
		now := s.deps.Now().In(reminder.DueAt.Location())
		if remaining := reminder.DueAt.Sub(now); remaining > 0 {
			return job.Snooze(remaining)
		}
		if err := s.deps.Outbox.Enqueue(ctx, tx, buildReminderMessage(ctx, r, reminder, now)); err != nil {
			return err
		}
		reminder.SentAt = reminder.DueAt
		if next := reminder.getRecurrence().FindNext(now); !next.IsZero() {
			reminder.DueAt = next
		}
		return s.storeReminder(ctx, tx, r, reminder)
	}))
}

// askForReminderTime sends the question of an unscheduled reminder. A clip has no reply that could carry it.
func (s *Service) askForReminderTime(ctx context.Context, tx *db.Tx, id string) error {
	r, reminder, err := loadReminder(ctx, tx, id)
	if err != nil || reminder.State != ReminderUnscheduled {
		return apperr.IgnoreNotFound(err)
	}
	return s.deps.Outbox.Enqueue(ctx, tx, outbox.Message{
		Key: ReminderKeyPrefix + r.formatSubject() + ":question", Text: reminder.FormatConfirmation(ctx, r.At.Time), Subject: r.formatSubject(), AppPath: r.formatAppPath(),
	})
}

func (r row) formatAppPath() string { return "/ideas/" + r.ID }

func buildReminderMessage(ctx context.Context, r row, reminder Reminder, now time.Time) outbox.Message {
	content := i18n.Format(ctx, "idea.reminder.due", "task", reminder.Task)
	if now.Sub(reminder.DueAt) > lateThreshold {
		content = i18n.Format(ctx, "idea.reminder.late", "task", reminder.Task, "due", FormatDueTime(ctx, reminder.DueAt))
	}
	buildButton := func(labelID string, snoozeMinutes int) outbox.Button {
		return outbox.Button{Label: i18n.Format(ctx, labelID), Data: fmt.Sprintf(reminderButtonFormat, r.Seq, reminder.DueAt.Unix(), snoozeMinutes)}
	}
	return outbox.Message{
		Key: fmt.Sprintf("%s%s:%d", ReminderKeyPrefix, r.formatSubject(), reminder.DueAt.Unix()), Text: content, Subject: r.formatSubject(),
		AppPath: r.formatAppPath(),
		Buttons: [][]outbox.Button{
			{buildButton("idea.reminder.button.done", 0)},
			{
				buildButton("idea.reminder.button.snooze_minutes", 10), buildButton("idea.reminder.button.snooze_hour", 60),
				buildButton("idea.reminder.button.snooze_day", 24*60),
			},
		},
	}
}

// HandleReminderButton runs the Done or Snooze button whose data starts with
// ReminderKeyPrefix. It returns the reply, and the reminder as it was before, for RestoreReminder.
func (s *Service) HandleReminderButton(ctx context.Context, data string) (reply string, previous Reminder, err error) {
	var seq, dueSeconds, snoozeMinutes int64
	if _, err := fmt.Sscanf(data, reminderButtonFormat, &seq, &dueSeconds, &snoozeMinutes); err != nil {
		return "", Reminder{}, apperr.Invalid("idea.reminder.not_found", "data", data, "cause", err)
	}
	id, _, err := db.QueryOptional[string](ctx, s.deps.Store, `SELECT id FROM ideas WHERE seq = ?`, seq)
	if err != nil {
		return "", Reminder{}, err
	}
	replyID := "idea.reminder.outdated"
	reminder, err := s.changeReminder(ctx, id, func(reminder *Reminder, now time.Time) error {
		previous = *reminder
		switch due := time.Unix(dueSeconds, 0); {
		case reminder.State != ReminderScheduled || !isSameTime(reminder.SentAt, due):
		case snoozeMinutes == 0:
			replyID = "idea.reminder.done"
			reminder.complete(due)
		default:
			replyID = "idea.reminder.snoozed"
			reminder.DueAt, reminder.SentAt = now.Add(time.Duration(snoozeMinutes)*time.Minute), time.Time{}
		}
		return nil
	})
	return i18n.Format(ctx, replyID, "task", truncateForReply(reminder.Task), "due", FormatDueTime(ctx, reminder.DueAt)), previous, err
}
