package httpapi_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/httpapi"
)

func TestUndo_ReversesEditsInReverseOrder(t *testing.T) {
	f, ctx := apptest.New(t), t.Context()
	walks, err := f.Walks.Import(ctx, "walk.gpx", tracktest.New(f.Now().Add(-time.Hour)).Walk(900).EncodeGPX())
	testutil.RequireNoError(t, err)
	for id, text := range map[string]string{"note": "Paint the gate", "vet": "Remind me tomorrow at 3 pm to call the vet", "todo": "To do: buy nails"} {
		_, err := f.Ideas.AddText(ctx, idea.TextInput{ID: id, Text: text})
		testutil.RequireNoError(t, err)
	}
	tasks, err := f.Ideas.ListTasks(ctx)
	testutil.RequireNoError(t, err)
	testutil.RequireNoError(t, f.Store.Execute(ctx, `INSERT INTO episodes (id, title, stage, duration_s, resume_s, queue_rank) VALUES ('herons', 'Herons', 'ready', 900, 60, 4)`))
	testutil.RequireNoError(t, f.Listening.AddMark(ctx, "mark", listening.MarkInput{EpisodeID: "herons", At: f.Now()}))
	send := func(method, path, body string) string {
		f.AdvanceClock(time.Second)
		response := sendRequest(httpapi.Deps{Registry: f.Registry, Store: f.Store, Log: f.Log}, method, path, body)
		if response.Code >= http.StatusBadRequest {
			t.Fatalf("%s %s: %d %s", method, path, response.Code, response.Body)
		}
		return response.Body.String()
	}

	walkPath := "/api/walks/" + walks[0].ID
	edits := []struct{ request, statePath, expectedReply string }{
		{`PATCH /api/ideas/note {"text":"Paint the fence"}`, "/api/ideas/note", "Paint the gate"},
		{`PUT /api/ideas/note/pinned {"pinned":true}`, "/api/ideas/note", "Paint the fence"},
		{`DELETE /api/ideas/note`, "/api/ideas", "Restored: Paint the fence"},
		{`PUT /api/reminders/vet {"due_at":"2030-01-01T09:00:00Z","repeat":"daily"}`, "/api/reminders", "15:00"},
		{`DELETE /api/reminders/vet`, "/api/reminders", "2030"},
		{`PATCH /api/tasks/` + tasks[0].ID + ` {"done":true}`, "/api/tasks", "☐ buy nails"},
		{`PUT /api/dogs/rex {"name":"Rex"}`, "/api/dogs", "Removed: Rex"},
		{`PATCH ` + walkPath + ` {"kind":"dog","dog_ids":["rex"],"trim":{"from_s":0,"to_s":400}}`, walkPath, "0.90 km"},
		{`PUT /api/walks/logged/manual {"duration_s":600}`, "/api/walks", "Removed"},
		{`PUT /api/walks/logged/manual {"duration_s":900,"distance_m":800}`, "/api/walks/logged", "Undid"},
		{`DELETE ` + walkPath, "/api/walks", "Restored"},
		{`DELETE /api/marks/mark`, "/api/trash", "Restored"},
		{`PATCH /api/episodes/herons {"title":"Egrets","played":true}`, "/api/queue", "Herons"},
		{`PUT /api/prefs {"units":"mi"}`, "/api/prefs", "preferences"},
	}
	// A restored playback position counts from the Undo.
	readState := func(path string) string {
		return resumeTimePattern.ReplaceAllString(send(http.MethodGet, path, ""), "")
	}
	states := make([]string, len(edits))
	for index, edit := range edits {
		states[index] = readState(edit.statePath)
		words := append(strings.SplitN(edit.request, " ", 3), "")
		send(words[0], words[1], words[2])
	}
	send(http.MethodPut, "/api/prefs", `{"units":"mi"}`) // A repeated request is not a change.
	for index, edit := range slices.Backward(edits) {
		reply, err := f.Conversation.Handle(ctx, conversation.Message{Text: "undo"})
		testutil.RequireNoError(t, err)
		testutil.AssertContains(t, reply.Text, edit.expectedReply)
		if actual := readState(edit.statePath); actual != states[index] {
			t.Errorf("after undoing %s, %s =\n%s\nexpected\n%s", edit.request, edit.statePath, actual, states[index])
		}
	}
}

var resumeTimePattern = regexp.MustCompile(`,"resume_at":"[^"]*"`)
