package conversation_test

import (
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/testutil"
)

func (f *fixture) getReminder(id string) idea.Reminder {
	reminder, err := f.Ideas.GetReminder(f.t.Context(), id)
	testutil.RequireNoError(f.t, err)
	return reminder
}

// sendReminder advances the clock until the reminder id has been sent, and returns it.
func (f *fixture) sendReminder(id string) idea.Reminder {
	f.AdvanceClock(f.getReminder(id).DueAt.Sub(f.Now()))
	f.DrainJobs()
	return f.getReminder(id)
}

func TestReminder_SnoozeInWordsKeepsRecurrence(t *testing.T) {
	f := newFixture(t)
	id := f.assertReply("Remind me every day at 8 am to take my pills", intent.SetReminder).IdeaID
	sent := f.sendReminder(id)
	for _, step := range [][2]string{{"remind me again in an hour", "09:00"}, {"make that 11 am", "11:00"}} {
		f.handle(conversation.Message{Text: step[0], Subject: conversation.ReminderSubjectPrefix + id})
		if actual := f.getReminder(id); actual.Rule != sent.Rule || actual.DueAt.Format("2 15:04") != "11 "+step[1] {
			t.Errorf("after %q, reminder = %+v; expected day 11 at %s with the rule %s", step[0], actual, step[1], sent.Rule)
		}
	}
	if next := f.sendReminder(id); !next.DueAt.Equal(sent.DueAt) {
		t.Errorf("the next occurrence is at %s, expected %s", next.DueAt, sent.DueAt)
	}
}

func TestReminder_ReplyAppliesOnlyToItsSubject(t *testing.T) {
	f := newFixture(t)
	vetID := f.assertReply("Remind me tomorrow at 9 am to call the vet", intent.SetReminder).IdeaID
	f.assertReply("Remind me tomorrow at 9 am to water the ferns", intent.SetReminder)
	testutil.RequireNoError(t, f.Ideas.CompleteReminder(t.Context(), vetID, f.sendReminder(vetID).SentAt))
	reply := f.handle(conversation.Message{Text: "remind me again in an hour", Subject: conversation.ReminderSubjectPrefix + vetID})
	testutil.AssertContains(t, reply.Text, "10:00: call the vet")
}

func TestReminder_IsCorrectedByReplyWithSameTask(t *testing.T) {
	f := newFixture(t)
	subject := conversation.IdeaSubjectPrefix + f.assertReply("Remind me tomorrow at 5 pm to call the vat", intent.SetReminder).IdeaID
	for _, text := range []string{"Remind me tomorrow at 6 pm to call the vet", "Remind me tomorrow at 7 pm to buy milk"} {
		f.handle(conversation.Message{Text: text, Subject: subject})
	}
	testutil.AssertNotContains(t, f.assertReply("my reminders", intent.ListReminders, "18:00: call the vet", "buy milk").Text, "vat")
}

func TestReminder_NewTimeCountsFromMessage(t *testing.T) {
	f := newFixture(t)
	f.assertReply("Remind me on Saturday at 9 am to call the vet", intent.SetReminder)
	sentAt := f.Now().Add(time.Minute)
	f.AdvanceClock(20 * time.Hour)
	testutil.AssertContains(t, f.handle(conversation.Message{Text: "move the vet reminder to tomorrow at 3 pm", At: sentAt}).Text, "Thu 11 Jun at 15:00")
}

func TestUndo_SelectsLatestChangeOrRefuses(t *testing.T) {
	f := newFixture(t)
	f.assertReply("Remind me on Friday at 9 am to call the vet", intent.SetReminder)
	f.assertReply("cancel the vet reminder", intent.CancelReminder)
	_, err := f.Conversation.Handle(t.Context(), conversation.Message{Text: "undo", FollowsPending: true})
	testutil.AssertError(t, err, apperr.KindConflict, "previous message")

	f.AdvanceClock(time.Minute)
	_, err = f.Ideas.AddText(t.Context(), idea.TextInput{Text: "From the app"})
	testutil.RequireNoError(t, err)
	f.assertReply("undo", intent.Undo, "Removed: From the app")
}
