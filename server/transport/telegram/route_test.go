package telegram_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/websearch/websearchtest"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

func TestMenuCommands_ReplyAndCreateNoIdea(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{listStatuses: func() []health.Status {
		return []health.Status{{Component: "tailnet", State: health.StateWorking, Detail: "Log in.", Link: "https://login.example/secret"}}
	}})
	if len(f.server.ListCommands()) == 0 {
		t.Fatal("no menu was published")
	}
	for _, command := range f.server.ListCommands() {
		f.owner.SendText("/" + command.Command)
		reply := f.owner.WaitForMessage("a reply to /"+command.Command, func(botapitest.Message) bool { return true })
		if strings.Contains(reply.Text, "no command") || strings.Contains(reply.Text, "secret") {
			t.Errorf("reply to /%s = %q", command.Command, reply.Text)
		}
	}
	assertEqual(t, "ideas", f.joinIdeaTexts(), "")
}

func TestIdeaCallbacks_DeleteAndRestore(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendText("review the *lease* <b>soon</b>")
	confirmation := f.owner.WaitForText("Saved: review the *lease* <b>soon</b>")

	f.owner.PressButton(confirmation, "Undo")
	f.owner.PressButton(confirmation, "Undo")
	removed := f.owner.WaitForEdit("Removed")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "")

	f.owner.PressButton(removed, "Restore")
	f.owner.WaitForEdit("Saved")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "review the *lease* <b>soon</b>")
}

func TestCorrectIdea_ByReplyOrEdit(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	messageID := f.owner.SendText("call Shivon")
	confirmation := f.owner.WaitForText("Saved")
	f.waitForEmptyOutbox()

	f.owner.EditText(messageID, "call Shivaun")
	f.owner.WaitForText("Corrected. Saved: call Shivaun")
	f.owner.SendReply(messageID, "call Siobhan")
	f.owner.WaitForText("call Siobhan")
	f.owner.EditText(f.owner.SendReply(confirmation.ID, "call Siobhán"), "call Siobhán today")
	f.owner.WaitForText("call Siobhán today")
	f.owner.EditText(f.owner.SendText("stats"), "Buy a statistics book")
	f.waitUntilHandled()

	assertEqual(t, "ideas", f.joinIdeaTexts(), "call Siobhán today|Buy a statistics book")
}

func TestVoiceNote_WaitsForTranscriberAndRoutesAsText(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.isTranscriberDown.Store(true)
	f.owner.SendVoice([]byte("A bench by the weir."))
	f.owner.WaitForText("still downloading")
	f.waitUntilHandled()
	f.isTranscriberDown.Store(false)
	f.owner.WaitForText("Saved: A bench by the weir.")

	f.owner.SendVoice([]byte(" Help."))
	f.owner.WaitForText("Reminders and tasks")
	f.owner.SendVoice([]byte("wind"))
	f.owner.WaitForText("no speech")

	ideas, err := f.Ideas.List(t.Context(), idea.Filter{})
	testutil.RequireNoError(t, err)
	if len(ideas) != 1 || !ideas[0].HasAudio {
		t.Errorf("actual = %+v, expected one idea with its audio", ideas)
	}
}

func TestWebSearch_AddsResultsToConfirmation(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{search: websearchtest.New(t).SearXNGConfig()})
	f.owner.SendText("/search dog boots")
	f.owner.WaitForMessage("results", func(m botapitest.Message) bool { return strings.Contains(m.Text, "3. ") })
	assertEqual(t, "messages with the query", f.countMessages("dog boots"), 1)

	f.owner.SendText("remind me to buy them")
	f.owner.WaitForText("Reminder set for Thu 11 Jun")
}

func TestAskCommand_CanBeSavedAsIdea(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendText("Ask when the vet is open")
	reply := f.owner.WaitForMessage("an answer", func(m botapitest.Message) bool { return len(m.Buttons) == 1 })
	f.owner.PressButton(reply, "Save my message as an idea")
	f.owner.WaitForText("Saved: Ask when the vet is open")
}

func TestFollowCommand_SlowFeedDoesNotBlockUpdates(t *testing.T) {
	requested, release := make(chan struct{}, 8), make(chan struct{})
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requested <- struct{}{}
		select {
		case <-release:
		case <-r.Context().Done():
		}
		w.Header().Set("Content-Type", "application/rss+xml")
		fmt.Fprintf(w, `<rss version="2.0"><channel><title>Field Notes</title><item><title>Herons</title><guid>1</guid>
			<enclosure url="http://%s/1.mp3" type="audio/mpeg"/></item></channel></rss>`, r.Host)
	}))
	t.Cleanup(host.Close)
	f := newPairedFixture(t, fixtureOptions{podcasts: podcast.Config{AllowHosts: []string{host.Listener.Addr().String()}}})

	f.owner.SendText("follow " + host.URL + "/feed")
	<-requested
	f.waitUntilHandled()
	close(release)
	f.owner.WaitForText("Following “Field Notes”")
}

func TestImportFile_RoutesByType(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	gpx := "\ufeff" + `<?xml version="1.0"?><gpx version="1.1"><trk><trkseg>`
	for n := range 120 {
		gpx += fmt.Sprintf(`<trkpt lat="%f" lon="0.1"><time>2026-06-09T08:%02d:%02dZ</time></trkpt>`, 51+float64(n)*0.00006, n/12, n%12*5)
	}
	gpx += `</trkseg></trk></gpx>`

	f.server.FailNextCall("getFile", botapitest.APIError{Status: http.StatusBadRequest, Description: "Bad Request: wrong file_id"})
	f.owner.SendFile("walk.gpx", []byte(gpx))
	f.owner.WaitForText("would not hand over")
	f.owner.SendFile("../../Walk.GPX", []byte(gpx))
	f.owner.WaitForText("Imported")
	f.owner.SendFile("export.xml", []byte(gpx))
	f.owner.WaitForText("already have that walk")

	f.owner.SendFile("Herons.srt", []byte("1\r\n00:00:01,000 --> 00:00:09,000\r\n"+strings.Repeat("Herons stand still so that fish come near them. ", 20)+"\r\n"))
	f.owner.WaitForText("Herons")
	f.owner.SendMessage(models.Message{Audio: &models.Audio{FileID: "big", FileSize: 21 << 20}})
	f.owner.WaitForText("over 20 MB")
	f.owner.SendMessage(models.Message{Video: &models.Video{FileID: "video"}})
	f.owner.WaitForText("cannot use video")
}

// simulateWalk moves a live location 45 m north every 35 s, as Android does, for 900 m.
func (f *fixture) simulateWalk(messageID int) {
	for n := 1; n <= 20; n++ {
		f.AdvanceClock(35 * time.Second)
		f.owner.UpdateLocation(messageID, 51+float64(n)*45/111_195, 0.1)
	}
}

func TestLiveLocation_UsesMessageTimestamps(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.ShareLocation(51, 0.1, 0)
	f.owner.WaitForText("single place")
	f.waitForEmptyOutbox()

	f.stopBot()
	messageID := f.owner.ShareLocation(51, 0.1, time.Hour)
	f.simulateWalk(messageID)
	f.owner.StopSharing(messageID)
	f.AdvanceClock(5 * time.Minute)
	f.startBot()

	summary := f.owner.WaitForText("Walk: about 0.")
	if !strings.Contains(summary.Text, "in 12 min") || strings.Contains(summary.Text, "51.") {
		t.Errorf("summary = %q, expected 12 min and no coordinates", summary.Text)
	}
}

func TestLiveLocation_ExpiryEndsWalk(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.simulateWalk(f.owner.ShareLocation(51, 0.1, 15*time.Minute))
	f.waitUntilHandled()
	walks, err := f.Walks.List(t.Context(), walk.PageRequest{})
	testutil.RequireNoError(t, err)
	if len(walks) != 1 || walks[0].State != walk.StateOpen {
		t.Fatalf("actual = %+v, expected one open walk", walks)
	}

	f.AdvanceClock(4 * time.Minute)
	f.waitUntilHandled()
	f.owner.WaitForText("Walk: about")
}

func TestCallback_DisablesNudgesAndRejectsInvalidData(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.upsertMessages(outbox.Message{Text: "a nudge", Buttons: [][]outbox.Button{{{Label: "Off", Data: report.CallbackMute}, {Label: "Old", Data: "turn:0:A"}}}})
	nudge := f.owner.WaitForText("a nudge")
	f.owner.PressButton(nudge, "Off")
	f.owner.WaitForText("No more nudges")
	p, err := prefs.Load(t.Context(), f.Store)
	testutil.RequireNoError(t, err)
	assertEqual(t, "nudges", p.NudgesEnabled, false)

	f.owner.PressButton(nudge, "Old")
	f.owner.WaitForText("no longer works")
}
