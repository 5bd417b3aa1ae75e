package golden

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// ownerID is the Telegram user that the bot in testdata is paired with.
const ownerID = 7

// fakeServices is one loopback server that stands in for a podcast host, SearXNG, Ollama and Telegram.
type fakeServices struct {
	t       *testing.T
	address string
	mux     *http.ServeMux

	mu sync.Mutex
	// updates holds the Telegram updates that the bot has not confirmed.
	updates      []map[string]any
	lastUpdateID int
	// messages holds the latest version of each message sent or edited since takeMessages, by ID.
	messages      map[int]map[string]any
	lastMessageID int
}

// IDs from firstFreshID on collide with none in testdata.
const firstFreshID = 1000

func newFakeServices(t *testing.T) *fakeServices {
	f := &fakeServices{t: t, mux: http.NewServeMux(), messages: map[int]map[string]any{}, lastUpdateID: firstFreshID, lastMessageID: firstFreshID}
	for pattern, body := range map[string]string{
		"/chapters.json": `{"version":"1.2.0","chapters":[{"startTime":0,"title":"Opening"},{"startTime":300,"title":"Middle"}]}`,
		"/search":        `{"results":[{"title":"Dog boots","url":"https://example.org/boots"}]}`,
		"/api/version":   `{"version":"0.40.0"}`,
		"/api/tags":      `{"models":[{"name":"fake:latest","model":"fake:latest"}]}`,
		"/api/show":      `{"capabilities":["completion","vision"]}`,
		// One reply serves both the prompt for an idea's title and that for a photo's labels.
		"/api/chat":               `{"message":{"content":"{\"title\":\"Garden gate\",\"tags\":[\"gate\"],\"labels\":[\"stripes\"]}"},"done":true,"done_reason":"stop"}`,
		"/file/bot1:golden/voice": readInput(t, "silence.ogg"),
		"/audio/{title}":          readInput(t, "silence.flac"),
	} {
		f.mux.HandleFunc(pattern, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) })
	}
	f.mux.HandleFunc("/feeds/{titles}", f.serveFeed)
	f.mux.HandleFunc("/transcripts/{name}", f.serveTranscript)
	f.mux.HandleFunc("/bot1:golden/{method}", f.serveBotAPI)
	server := httptest.NewServer(f.mux)
	t.Cleanup(server.Close)
	f.address = server.Listener.Addr().String()
	return f
}

// serveFeed lists one episode for each of the comma-separated titles. A title that starts with
// Missing has no transcript and no audio, so its episode fails before any randomly seeded step.
func (f *fakeServices) serveFeed(w http.ResponseWriter, r *http.Request) {
	titles := strings.Split(r.PathValue("titles"), ",")
	w.Header().Set("Content-Type", "application/rss+xml")
	fmt.Fprintf(w, `<rss version="2.0" xmlns:podcast="https://podcastindex.org/namespace/1.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
		<channel><title>%sShow</title>`, titles[0])
	for i, title := range titles {
		fmt.Fprintf(w, `<item><title>%[1]s</title><guid>guid-%[1]s</guid><link>https://example.org/episode</link><description>Show notes.</description>
			<pubDate>%[2]d May 2025 06:00:00 GMT</pubDate><itunes:duration>60</itunes:duration>`, title, 20-i)
		if strings.HasPrefix(title, "Missing") {
			fmt.Fprintf(w, `<enclosure url="http://%s/missing/%s.flac" type="audio/flac" length="2000"/></item>`, r.Host, title)
			continue
		}
		transcript := cmp.Or(map[string]string{"Oaks": "oaks", "PendingRemoval": "lanes"}[title], "paths")
		fmt.Fprintf(w, `<enclosure url="http://%[1]s/audio/%[2]s.flac" type="audio/flac" length="2000"/>
			<podcast:transcript url="http://%[1]s/transcripts/%[3]s" type="text/vtt"/>
			<podcast:chapters url="http://%[1]s/chapters.json" type="application/json+chapters"/></item>`, r.Host, title, transcript)
	}
	fmt.Fprint(w, `</channel></rss>`)
}

// serveTranscript spreads the sentences of a text in testdata/input over 16 minutes, as WebVTT.
func (f *fakeServices) serveTranscript(w http.ResponseWriter, r *http.Request) {
	sentences := strings.SplitAfter(strings.TrimSuffix(readInput(f.t, r.PathValue("name")+".txt"), ".\n"), ".")
	sentences[len(sentences)-1] += "."
	formatTime := func(index int) string {
		return time.Unix(int64(index*960/len(sentences)), 0).UTC().Format("15:04:05.000")
	}
	fmt.Fprint(w, "WEBVTT\n")
	for i, sentence := range sentences {
		fmt.Fprintf(w, "\n%s --> %s\n<v Host>%s\n", formatTime(i), formatTime(i+1), strings.TrimSpace(sentence))
	}
}

func (f *fakeServices) serveBotAPI(w http.ResponseWriter, r *http.Request) {
	var result any = true
	switch method := r.PathValue("method"); method {
	case "getMe":
		result = map[string]any{"id": 1, "is_bot": true, "username": "golden_bot"}
	case "getFile":
		result = map[string]any{"file_id": "voice", "file_path": "voice"}
	case "getUpdates":
		result = f.pollUpdates(r)
	case "sendMessage", "sendVoice", "sendPhoto", "editMessageText":
		result = map[string]any{"message_id": f.storeMessage(method, r)}
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"ok": true, "result": result})
}

func (f *fakeServices) pollUpdates(r *http.Request) []map[string]any {
	offset, _ := strconv.Atoi(r.FormValue("offset"))
	for {
		f.mu.Lock()
		f.updates = slices.DeleteFunc(f.updates, func(update map[string]any) bool { return update["update_id"].(int) < offset })
		updates := slices.Clone(f.updates)
		f.mu.Unlock()
		if len(updates) > 0 || r.FormValue("timeout") == "" || r.Context().Err() != nil {
			return updates
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (f *fakeServices) storeMessage(method string, r *http.Request) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	message := map[string]any{"method": method, "chat": r.FormValue("chat_id"), "text": r.FormValue("text") + r.FormValue("caption")}
	if markup := r.FormValue("reply_markup"); markup != "" {
		var keyboard struct {
			Rows [][]struct {
				Text string `json:"text"`
				Data string `json:"callback_data"`
			} `json:"inline_keyboard"`
		}
		if err := json.Unmarshal([]byte(markup), &keyboard); err != nil {
			f.t.Errorf("parse reply_markup %q: %v", markup, err)
		}
		message["buttons"] = keyboard.Rows
	}
	id, _ := strconv.Atoi(r.FormValue("message_id"))
	switch {
	case id == 0:
		f.lastMessageID++
		id = f.lastMessageID
	case id < firstFreshID:
		message["edits_released_message"] = id
	case f.messages[id] != nil: // Whether two revisions are delivered as one depends on timing.
		message["method"] = f.messages[id]["method"]
	}
	f.messages[id] = message
	return id
}

// takeMessages returns the messages sent or edited since the last call, by ID.
func (f *fakeServices) takeMessages() []map[string]any {
	f.mu.Lock()
	defer f.mu.Unlock()
	messages := []map[string]any{}
	for _, id := range slices.Sorted(maps.Keys(f.messages)) {
		messages = append(messages, f.messages[id])
	}
	clear(f.messages)
	return messages
}

// sendUpdate gives the bot an update from the owner, and returns once the bot has stored it.
// kind is message, edited_message or callback_query; fields is a JSON object.
func (in *instance) sendUpdate(kind, fields string) {
	in.t.Helper()
	f := in.services
	f.mu.Lock()
	f.lastUpdateID++
	payload := map[string]any{
		"id": "query", "message_id": firstFreshID + f.lastUpdateID, "date": time.Now().Unix(),
		"from": map[string]any{"id": ownerID}, "chat": map[string]any{"id": ownerID, "type": "private"},
	}
	maps.Copy(payload, parseJSON(in.t, in.expandAliases(fields)).(map[string]any))
	f.updates = append(f.updates, map[string]any{"update_id": f.lastUpdateID, kind: payload})
	f.mu.Unlock()
	waitUntil(in.t, "the bot confirms the update", func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		return len(f.updates) == 0
	})
}
