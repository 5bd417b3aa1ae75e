package idea_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

func TestSendReminder_SendsOnceAndStatesDueTimeWhenLate(t *testing.T) {
	f := apptest.New(t)
	upsertIdea := func(id, text string) {
		_, err := f.Ideas.AddText(t.Context(), idea.TextInput{ID: id, Text: text})
		testutil.RequireNoError(t, err)
		_, err = f.Ideas.UpdateText(t.Context(), id, text)
		testutil.RequireNoError(t, err)
	}
	assertSentAfter := func(delay time.Duration, expected string) {
		t.Helper()
		f.AdvanceClock(delay)
		f.DrainJobs()
		var actual string
		for _, message := range f.DrainOutbox() {
			actual += message.Text
		}
		if actual != expected {
			t.Errorf("sent %q, expected %q", actual, expected)
		}
	}
	upsertIdea("a", "Remind me in one hour to feed the dog")
	upsertIdea("b", "Remind me to call the vet at 12:30")
	upsertIdea("b", "Remind me to call the vet")
	assertSentAfter(59*time.Minute, "")
	assertSentAfter(time.Minute, "Reminder: feed the dog")
	upsertIdea("a", "Remind me in one hour to feed Biscuit")
	assertSentAfter(72*time.Hour, "Reminder: call the vet\nIt was due Thu 11 Jun at 09:00.")
}

func TestSendReminder_UsesOwnerZoneAndSkipsDeletedIdea(t *testing.T) {
	f := newFixture(t)
	f.UpdatePrefs(func(p *prefs.Prefs) { p.Zone = "America/New_York" })
	actual := f.addClip(idea.Clip{ID: "a"}, "Remind me to call the vet at 5.")
	testutil.AssertContains(t, actual.FormatConfirmation(t.Context()), "Reminder set for Wed 10 Jun at 17:00")
	f.addClip(idea.Clip{ID: "b"}, "Remind me to buy rope at 5.")
	testutil.RequireNoError(t, f.Ideas.Delete(t.Context(), "b"))

	f.AdvanceClock(9*time.Hour - time.Minute)
	f.DrainJobs()
	assertEqual(t, "messages before it is due", len(f.DrainOutbox()), 0)
	f.AdvanceClock(time.Minute)
	f.DrainJobs()
	if sent := f.DrainOutbox(); len(sent) != 1 || sent[0].Text != "Reminder: call the vet" || sent[0].Subject != "idea:a" {
		t.Errorf("sent %+v", sent)
	}
}

func TestListReminders_OmitsCompleted(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	listTasks := func() string {
		reminders, err := f.Ideas.ListReminders(ctx)
		testutil.RequireNoError(t, err)
		var tasks []string
		for _, r := range reminders {
			tasks = append(tasks, r.Task)
		}
		return strings.Join(tasks, "; ")
	}
	f.addText("A bench that faces the heron")
	vet, dog := f.addText("Remind me in 2 hours to call the vet"), f.addText("Remind me in 1 hour to feed the dog")
	f.AdvanceClock(3 * time.Hour)
	f.DrainJobs()
	assertEqual(t, "after they fired", listTasks(), "feed the dog; call the vet")

	for range 2 {
		testutil.RequireNoError(t, f.Ideas.CompleteReminder(ctx, dog.ID, *dog.RemindAt))
	}
	f.updateText(dog.ID, "Remind me in 1 hour to feed Biscuit")
	assertEqual(t, "after completion and an edit", listTasks(), "call the vet")

	f.updateText(dog.ID, "Remind me in 5 hours to feed Biscuit")
	testutil.RequireNoError(t, f.Ideas.CompleteReminder(ctx, dog.ID, *dog.RemindAt))
	testutil.RequireNoError(t, f.Ideas.Delete(ctx, vet.ID))
	assertEqual(t, "after rescheduling, a stale completion and a deletion", listTasks(), "feed Biscuit")

	f.AdvanceClock(31 * 24 * time.Hour)
	assertEqual(t, "a month later", listTasks(), "feed Biscuit")
}

// drainTexts advances the clock by delay, and returns the texts of the messages that are then sent.
func (f *fixture) drainTexts(delay time.Duration) string {
	f.AdvanceClock(delay)
	f.DrainJobs()
	var texts []string
	for _, message := range f.DrainOutbox() {
		texts = append(texts, message.Text)
	}
	return strings.Join(texts, "|")
}

func (f *fixture) formatReminder(id string) string {
	return f.getIdea(id).FormatConfirmation(f.t.Context())
}

func TestSendReminder_RecursAndSendsMissedOccurrencesOnce(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	id := f.addText("Recuérdame todos los días a las 10 de la noche cargar el collar").ID
	assertEqual(t, "confirmation", f.formatReminder(id), "Reminder set for Wed 10 Jun at 22:00, then every day: cargar el collar")
	assertEqual(t, "first", f.drainTexts(10*time.Hour), "Reminder: cargar el collar")
	assertEqual(t, "after three days off", f.drainTexts(73*time.Hour), "Reminder: cargar el collar\nIt was due Thu 11 Jun at 22:00.")

	sentAt := f.getIdea(id).Reminder.SentAt
	for range 2 {
		testutil.RequireNoError(t, f.Ideas.CompleteReminder(ctx, id, sentAt))
	}
	assertEqual(t, "after Done", f.formatReminder(id), "Reminder set for Sun 14 Jun at 22:00, then every day: cargar el collar")
	assertEqual(t, "sent_at is cleared", f.getIdea(id).Reminder.SentAt.IsZero(), true)

	previous := *f.getIdea(id).Reminder
	_, err := f.Ideas.CancelReminder(ctx, id)
	testutil.RequireNoError(t, err)
	assertEqual(t, "after Cancel", f.drainTexts(23*time.Hour), "")
	_, err = f.Ideas.RestoreReminder(ctx, previous)
	testutil.RequireNoError(t, err)
	assertEqual(t, "after undo", f.drainTexts(0), "Reminder: cargar el collar")
}

func TestHandleReminderButton_SnoozesOnceThenCompletes(t *testing.T) {
	f := newFixture(t)
	f.addText("Remind me in 1 hour to stir the stew")
	pressButton := func(message outbox.Message, rowIndex int) string {
		reply, _, err := f.Ideas.HandleReminderButton(t.Context(), message.Buttons[rowIndex][0].Data)
		testutil.RequireNoError(t, err)
		return reply
	}
	receiveAfter := func(delay time.Duration) outbox.Message {
		f.AdvanceClock(delay)
		f.DrainJobs()
		return f.DrainOutbox()[0]
	}
	first := receiveAfter(time.Hour)
	assertEqual(t, "Snooze", pressButton(first, 1), "Snoozed until Wed 10 Jun at 13:10: stir the stew")
	assertEqual(t, "second Snooze", pressButton(first, 1), "That reminder has changed since this message: stir the stew")
	assertEqual(t, "Done", pressButton(receiveAfter(10*time.Minute), 0), "Done: stir the stew")
}

func TestRescheduleReminder_SchedulesUnreadableTime(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	id := f.addClip(idea.Clip{ID: "a"}, "Remind me an hour before the concert to print the tickets").ID
	testutil.AssertContains(t, f.drainTexts(0), "When should I remind you?")
	assertEqual(t, "sent without a time", f.drainTexts(24*time.Hour), "")

	_, err := f.Ideas.RescheduleReminder(ctx, id, "whenever", f.Now())
	assertEqual(t, "unreadable answer", apperr.KindOf(err), apperr.KindInvalid)
	_, err = f.Ideas.MoveReminder(ctx, id, idea.ReminderTime{DueAt: f.Now()})
	assertEqual(t, "past time", apperr.KindOf(err), apperr.KindInvalid)
	for _, phrase := range []string{"on 3 May 2028 at 6 pm", "make that 5pm"} {
		_, err = f.Ideas.RescheduleReminder(ctx, id, phrase, f.Now())
		testutil.RequireNoError(t, err)
	}
	f.updateText(id, "Remind me an hour before the concert to print both tickets")
	testutil.RequireNoError(t, errors.Join(f.Ideas.Delete(ctx, id), f.Ideas.Restore(ctx, id)))
	assertEqual(t, "after an edit and a restore", f.formatReminder(id), "Reminder set for Wed 3 May 2028 at 17:00: print both tickets")
}

func TestUpdateText_CountsNewTimeFromEdit(t *testing.T) {
	f := newFixture(t)
	id := f.addText("Remind me tomorrow at 3 to call the vet").ID
	f.drainTexts(7 * 24 * time.Hour)
	f.updateText(id, "Remind me tomorrow at 4 to call the vet")
	assertEqual(t, "confirmation", f.formatReminder(id), "Reminder set for Thu 18 Jun at 16:00: call the vet")
	assertEqual(t, "sent at once", f.drainTexts(0), "")
}
