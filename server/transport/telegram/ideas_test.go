package telegram_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/platform/db"
)

func TestReply_AcknowledgementDoesNotCorrectIdea(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendText("remind me to buy rope")
	confirmation := f.owner.WaitForText("Reminder set")
	f.waitForEmptyOutbox()
	for text, expected := range map[string]string{"Thanks!": "welcome", "Gracias": "welcome", "👍": "All right"} {
		reply := f.owner.SendReply(confirmation.ID, text)
		f.owner.WaitForText(expected)
		f.owner.EditText(reply, text)
	}
	f.waitUntilHandled()
	assertEqual(t, "ideas", f.joinIdeaTexts(), "remind me to buy rope")
}

func TestEdit_UpdatesReminderCommand(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	messageID := f.owner.SendText("/remind to call the vet at 5 pm")
	f.owner.WaitForText("17:00")
	f.owner.EditText(messageID, "/remind to call the vet at 5 pm")
	f.owner.EditText(messageID, "/remind to call the vet at 6 pm")
	f.owner.WaitForText("18:00")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "Remind me to call the vet at 6 pm")
	assertEqual(t, "corrections", f.countMessages("Corrected"), 1)
}

func TestIngestLink_NonEpisodeIsSavedAsIdea(t *testing.T) {
	site := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(site.Close)
	f := newPairedFixture(t, fixtureOptions{podcasts: podcast.Config{AllowHosts: []string{site.Listener.Addr().String()}}})
	note := "Harness, size M " + site.URL + "/harness"
	f.owner.SendText(note)
	f.owner.WaitForText("Saved: Harness")
	assertEqual(t, "ideas", f.joinIdeaTexts(), note)
}

func TestInitAccount_NewBotClearsMessageIDs(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendText("a bench by the weir")
	confirmation := f.owner.WaitForText("Saved")
	f.waitForEmptyOutbox()
	f.stopBot()
	f.Write(func(tx *db.Tx) error {
		return db.Setting[map[string]int]{Key: "telegram.account"}.Set(t.Context(), tx, map[string]int{"bot_id": 1})
	})
	f.startBot()
	f.waitForStatus("pair")
	if delivered, err := f.Outbox.FindDelivered(t.Context(), f.Store, confirmation.ID); !errors.Is(err, db.ErrNoRows) {
		t.Errorf("FindDelivered = %+v, %v, expected ErrNoRows for the previous bot's message", delivered, err)
	}
}
