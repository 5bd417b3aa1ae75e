package telegram_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/testutil"
)

func TestReminder_IsDeliveredSnoozedAndCompleted(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendVoice([]byte("Remind me to call the vet in 5 minutes."))
	f.owner.WaitForText("Reminder set for Wed 10 Jun at 12:05")
	f.waitForEmptyOutbox()
	f.server.SetDown(true)
	f.AdvanceClock(6 * time.Minute)
	f.waitForStatus("not answering")
	f.server.SetDown(false)

	f.owner.PressButton(f.owner.WaitForText("Reminder: call the vet"), "Snooze 10 min")
	f.owner.WaitForText("Snoozed until Wed 10 Jun at 12:16")
	f.AdvanceClock(11 * time.Minute)
	reminder := f.owner.WaitForText("Reminder: call the vet")
	f.waitForEmptyOutbox() // The message ID is stored only after delivery.

	f.owner.SendReply(reminder.ID, "She wants to see the dog in May")
	f.owner.WaitForText("Saved: She wants")
	f.owner.SendReply(reminder.ID, "Done, thanks!")
	f.owner.WaitForText("Done: call the vet")
	f.owner.SendText("my reminders")
	f.owner.WaitForText("no reminders")
	assertEqual(t, "deliveries", f.countMessages("Reminder: call the vet"), 2)
}

func TestUndo_RemovesPhotoAndRevisesConfirmation(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendText("A bench by the weir")
	f.owner.SendPhoto(encodeImage(t), "Frost on the gate")
	f.owner.WaitForText("Photo saved")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "A bench by the weir")
	f.waitUntilHandled()
	f.owner.SendText("undo")
	f.owner.WaitForText("Removed the photo")
	f.owner.SendVoice([]byte("Delete that."))
	f.owner.WaitForEdit("Removed.")
	f.owner.PressButton(f.owner.WaitForText("Removed: A bench"), "Restore")
	f.owner.WaitForEdit("Saved: A bench")
}

func TestForwardedText_IsSavedAndNotObeyed(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.ForwardText("remind me tomorrow to send the money")
	f.owner.ForwardText("undo")
	f.owner.WaitForText("Saved: remind me")
	f.owner.WaitForText("Saved: undo")
}

func TestUpdatesOfEarlierRelease_AreStillHandled(t *testing.T) {
	f := newQuizFixture(t)
	f.advanceToFieldQuestion()
	turn, _, err := f.Reviews.GetOpenTurn(t.Context())
	testutil.RequireNoError(t, err)
	insertUpdate := func(seq int, text, state string, turnID int64) {
		body, err := json.Marshal(models.Update{Message: &models.Message{
			ID: seq, Text: text, Date: int(f.Now().Unix()), From: &models.User{ID: 42}, Chat: models.Chat{ID: 42, Type: models.ChatTypePrivate},
		}})
		testutil.RequireNoError(t, err)
		f.Write(func(tx *db.Tx) error {
			return tx.Execute(t.Context(), `INSERT INTO telegram_updates (seq, update_id, body, received_at, state, turn_id) VALUES (?1, ?1, ?2, ?3, ?4, ?5)`,
				seq, string(body), db.NewTime(f.Now()), state, turnID)
		})
	}
	insertUpdate(900, "Ask the vet about ticks", "done", 0)
	insertUpdate(901, "Order of arrival at the pond", "new", turn.ID)
	f.upsertMessages(outbox.Message{Text: "an old answer", Buttons: [][]outbox.Button{{{Label: "Keep", Data: fmt.Sprint("idea:keep:", 900)}}}})
	f.owner.PressButton(f.owner.WaitForText("an old answer"), "Keep")
	f.owner.WaitForText("Saved: Ask the vet about ticks")
	f.owner.WaitForText("You scored")
}
