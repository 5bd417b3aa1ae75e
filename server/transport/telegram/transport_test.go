package telegram_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/testutil"
)

func TestRun_WithoutTokenDropsMessagesAndCallsNoAPI(t *testing.T) {
	f := newFixture(t, fixtureOptions{})
	f.upsertMessages(outbox.Message{Text: "for nobody"})
	f.waitForEmptyOutbox()
	assertEqual(t, "state", f.bot.Status(t.Context()).State, health.StateOff)
	assertEqual(t, "calls", f.server.CountCalls("getMe")+f.server.CountCalls("sendMessage"), 0)
}

func TestPairingLink_IsSingleUseAndExpires(t *testing.T) {
	f := newFixture(t, fixtureOptions{token: botapitest.Token})
	unpairedUser := f.server.GetUser(7)
	expired := f.waitForStatus("pair").Link
	f.upsertMessages(outbox.Message{Text: "from before"})
	f.AdvanceClock(61 * time.Minute)
	link := f.bot.Status(t.Context()).Link

	unpairedUser.OpenStartLink(expired)
	unpairedUser.SendText("/start ")
	f.owner.OpenStartLink(link)
	unpairedUser.OpenStartLink(link)
	f.owner.WaitForText("Paired")
	f.waitUntilHandled()

	assertEqual(t, "messages to the unpaired user", len(unpairedUser.ListMessages()), 0)
	assertEqual(t, "messages from before pairing", f.countMessages("from before"), 0)
	assertEqual(t, "status", f.bot.Status(t.Context()), health.Status{Component: "telegram", State: health.StateReady, Detail: "Connected as @leash_test_bot."})

	testutil.RequireNoError(t, f.bot.Unpair(t.Context()))
	f.owner.SendText("no longer mine")
	f.owner.OpenStartLink(link)
	unpairedUser.OpenStartLink(f.bot.Status(t.Context()).Link)
	unpairedUser.WaitForText("Paired")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "")
}

func TestRejectUpdate_ErasesUnpairedUserAndGroupUpdates(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	messageID := f.owner.SendText("paint the gate")
	confirmation, unpairedUser := f.owner.WaitForText("paint the gate"), f.server.GetUser(7)

	unpairedUser.SendText("intruding")
	unpairedUser.PressButton(confirmation, "Undo")
	unpairedUser.EditText(unpairedUser.SendReply(messageID, "intruding"), "intruding again")
	f.owner.SendMessage(models.Message{Text: "intruding", Chat: models.Chat{ID: -100, Type: models.ChatTypeGroup}})
	f.waitUntilHandled()

	storedCount, err := db.QueryOne[int](t.Context(), f.Store, `SELECT count(*) FROM telegram_updates WHERE body LIKE '%intruding%'`)
	testutil.RequireNoError(t, err)
	assertEqual(t, "stored update count", storedCount, 0)
	assertEqual(t, "ideas", f.joinIdeaTexts(), "paint the gate")
	assertEqual(t, "messages to the unpaired user", len(unpairedUser.ListMessages()), 0)
}

func TestStatus_DescribesEachConnectionError(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.server.SetWebhook(true)
	f.waitForStatus("webhook")
	f.server.SetWebhook(false)
	f.waitForStatus("Connected")

	competingClient, err := botapi.New(botapitest.Token, f.server.URL)
	testutil.RequireNoError(t, err)
	testutil.WaitUntil(t, "the competing poller is reported", func() bool {
		_, _ = competingClient.GetUpdates(t.Context(), 0, false) // The server may terminate either poll.
		return strings.Contains(f.bot.Status(t.Context()).Detail, "Another program")
	})

	f.server.SetDown(true)
	assertEqual(t, "state", f.waitForStatus("not answering").State, health.StateFailed)
}

func TestStatus_DescribesRejectedToken(t *testing.T) {
	f := newFixture(t, fixtureOptions{token: "1:wrong"})
	assertEqual(t, "state", f.waitForStatus("refuses the bot token").State, health.StateFailed)
}

func TestInbox_SavesOnceInOrderAfterReplayAndCrash(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	for n := range 5 {
		f.owner.SendText(fmt.Sprint("paint door ", n))
	}
	f.owner.WaitForText("door 4")
	f.crashAfterLastUpdate()
	f.server.WaitUntilConfirmed()
	f.server.ReplayUpdates()
	f.server.WaitUntilConfirmed()
	f.waitUntilHandled()

	assertEqual(t, "ideas", f.joinIdeaTexts(), "paint door 0|paint door 1|paint door 2|paint door 3|paint door 4")
	assertEqual(t, "confirmation count", f.countMessages("Saved"), 5)
	assertEqual(t, "pairing reply count", f.countMessages("Paired"), 1)
}

func TestPoll_DoesNotConfirmUnstoredUpdate(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `CREATE TRIGGER broken BEFORE INSERT ON telegram_updates BEGIN SELECT RAISE(FAIL, 'no room'); END`)
	})
	f.owner.SendText("oil the hinges")
	f.waitForStatus("cannot be stored")
	f.server.WaitForCalls("getUpdates", f.server.CountCalls("getUpdates")+2)

	f.Write(func(tx *db.Tx) error { return tx.Execute(t.Context(), `DROP TRIGGER broken`) })
	f.owner.WaitForText("Saved: oil the hinges")
}

func TestPoll_AcceptsResetUpdateIDs(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.server.WaitUntilConfirmed()
	f.stopBot()
	f.AdvanceClock(8 * 24 * time.Hour)
	f.server.ResetUpdateIDs()
	f.owner.SendText("after a quiet week")
	f.startBot()
	f.owner.WaitForText("Saved: after a quiet week")
}

func TestPoll_ReportsExpiredPeriodAfterDowntime(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.waitForEmptyOutbox()
	f.server.SetDown(true)
	f.waitForStatus("not answering")
	f.owner.SendText("lost")
	f.upsertMessages(outbox.Message{Text: "first"}, outbox.Message{Text: "second"})
	f.AdvanceClock(30 * time.Hour)
	f.owner.SendText("kept")
	f.server.SetDown(false)

	f.owner.WaitForText("Saved: kept")
	texts := f.owner.ListTexts()[1:]
	if len(texts) != 4 || texts[0] != "first" || texts[1] != "second" || !strings.Contains(texts[2], "between Wed 10 Jun 12:00 and Wed 10 Jun 18:00") {
		t.Errorf("messages = %q, expected both queued messages, the expired period and one confirmation", texts)
	}
}

func TestInbox_ContinuesAfterHandlerPanic(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{listStatuses: func() []health.Status { panic("broken part") }})
	f.owner.SendText("status")
	f.owner.SendText("paint the gate")
	f.owner.WaitForText("Saved: paint the gate")
}

func TestDeliver_RateLimitsOnlyAfterBurst(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	assertEqual(t, "sleeps before the first message", len(f.server.ListSleepDurations()), 0)
	for n := range 9 {
		f.upsertMessages(outbox.Message{Text: fmt.Sprint("flood ", n)})
	}
	f.owner.WaitForText("flood 8")
	assertEqual(t, "delay of the tenth message", slices.Max(f.server.ListSleepDurations()), 6*time.Second)
}

func TestDeliver_HonorsRetryAfterInOrder(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.server.FailNextCall("sendMessage", botapitest.APIError{Status: http.StatusTooManyRequests, Description: "Too Many Requests", RetryAfterSeconds: 37})
	f.upsertMessages(outbox.Message{Text: "first https://example.org"}, outbox.Message{Text: "second"})
	second, first := f.owner.WaitForText("second"), f.owner.WaitForText("first")

	assertEqual(t, "in order", first.ID < second.ID, true)
	assertEqual(t, "previews", first.HasLinkPreview, false)
	assertEqual(t, "slept for retry_after", slices.Contains(f.server.ListSleepDurations(), 37*time.Second), true)
}

func TestDeliver_HandlesLongTextMissingFileAndEmptyMessage(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	buttons := [][]outbox.Button{{{Label: "Fine", Data: "x"}, {Label: "Too long", Data: strings.Repeat("x", 65)}}}
	f.upsertMessages(
		outbox.Message{Text: "begins " + strings.Repeat("🐕 ", 3000) + "ends", Buttons: buttons},
		outbox.Message{Text: "the file is gone", VoicePath: "missing.ogg"},
		outbox.Message{},
		outbox.Message{Text: "last"},
	)
	assertEqual(t, "buttons on the first part", len(f.owner.WaitForText("begins").Buttons), 0)
	assertEqual(t, "buttons on the last part", fmt.Sprint(f.owner.WaitForText("ends").ListButtonLabels()), "[Fine]")
	f.owner.WaitForText("the file is gone")
	f.owner.WaitForText("last")
}

func TestDeliver_EditsMessageOrReplacesDeletedOne(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.upsertMessages(outbox.Message{Key: "progress", Text: "10%"})
	sent := f.owner.WaitForText("10%")
	f.upsertMessages(outbox.Message{Key: "progress", Text: "50%"})
	assertEqual(t, "edited message", f.owner.WaitForEdit("50%").ID, sent.ID)

	f.upsertMessages(outbox.Message{Key: "progress", Text: "50%", Subject: "the same words"})
	f.waitForEmptyOutbox()
	assertEqual(t, "messages", f.countMessages("50%"), 1)

	f.server.FailNextCall("editMessageText", botapitest.APIError{Status: http.StatusBadRequest, Description: "Bad Request: message to edit not found"})
	f.upsertMessages(outbox.Message{Key: "progress", Text: "done"})
	f.owner.WaitForText("done")
}

func TestDeliver_DropsMessageAndReportsBlockedBot(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.server.FailNextCall("sendMessage", botapitest.APIError{Status: http.StatusForbidden, Description: "Forbidden: bot was blocked by the user"})
	f.upsertMessages(outbox.Message{Text: "unwelcome"})
	f.waitForStatus("blocked")

	f.waitUntilHandled()
	f.waitForStatus("Connected")
	assertEqual(t, "retries", f.countMessages("unwelcome"), 0)
}
