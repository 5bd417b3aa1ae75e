package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/testutil"
)

// startFakeOllama serves /api/chat with chat, and returns the environment that selects it.
func startFakeOllama(t *testing.T, chat http.HandlerFunc) []string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		if r.URL.Path == "/api/chat" {
			chat(w, r)
			return
		}
		fmt.Fprint(w, `{"version":"0.40.4","models":[{"name":"faulty:1b"}],"capabilities":["completion"]}`)
	}))
	t.Cleanup(server.Close)
	return []string{"LEASH_MODEL=faulty:1b", "LEASH_EMBEDDING_MODEL=none", "OLLAMA_HOST=" + server.URL, "HF_ENDPOINT=" + server.URL}
}

func newChatHandler(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(map[string]any{"message": map[string]string{"content": text}, "done": true, "done_reason": "stop"})
	}
}

// playRound answers every question of a round, and returns the last result.
func (d *daemon) playRound() (result review.AnswerResult) {
	d.t.Helper()
	turn := new(review.Turn)
	for d.requireSuccess(request{route: "POST /api/round"}, turn); turn != nil; turn = result.Next {
		text := "A"
		if turn.Kind == quiz.KindField {
			text = "I saw a jay bury an acorn under the hedge in the park, and it looked round to see who was watching."
		}
		result = review.AnswerResult{}
		d.requireSuccess(newAnswerRequest(turn.ID, text), &result)
	}
	return result
}

func TestOllamaFailure_FallsBackToCode(t *testing.T) {
	const hallucination = "Zebras"
	for name, chat := range map[string]http.HandlerFunc{
		"HTTP 503": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"error":"busy"}`, http.StatusServiceUnavailable)
		},
		"out of memory": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"error":"memory"}`, http.StatusInternalServerError)
		},
		"truncated stream": func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, `{"message":{"content":"Zebras"}}`+"\n"+`{"mess`)
		},
		"aborted connection":  func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"ungrounded text":     newChatHandler("Zebras juggle seventeen purple teapots beneath Saturn."),
		"invalid JSON fields": newChatHandler(`{"question":"Zebras?","points":99,"choices":[null]}`),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := startDaemon(t, startFakeOllama(t, chat)...)
			d.waitForComponent("language model", isReady)
			id := d.uploadEpisode("jays.txt", testutil.ReadFile(t, "testdata/jays.txt"))
			var detail episode.Detail
			testutil.WaitUntil(t, "the episode is ready", func() bool {
				detail = getJSON[episode.Detail](d, "/api/episodes/"+id)
				return detail.Stage == episode.StageReady || detail.Stage.IsStopped()
			})
			if visibleText := fmt.Sprint(detail) + d.readWiki("."); detail.MadeBy != quiz.MadeByCode || len(detail.Notes) == 0 || strings.Contains(visibleText, hallucination) {
				t.Errorf("episode = %+v, expected a quiz and notes made by code", detail)
			}
			if last := d.playRound(); last.Result == nil || last.Points > last.MaxPoints || strings.Contains(last.Feedback, hallucination) {
				t.Errorf("the round ended with %+v", last)
			}
		})
	}
}

func TestOllamaStall_BlocksNeitherIdeasNorShutdown(t *testing.T) {
	t.Parallel()
	chatRequests := make(chan struct{}, 1000)
	d := startDaemon(t, startFakeOllama(t, func(_ http.ResponseWriter, r *http.Request) {
		chatRequests <- struct{}{}
		<-r.Context().Done()
	})...)
	d.waitForComponent("language model", isReady)
	d.uploadEpisode("jays.txt", testutil.ReadFile(t, "testdata/jays.txt"))
	<-chatRequests
	d.callOperation(nil, "idea", "Plant an acorn by the gate.")
	testutil.WaitUntil(t, "the idea is in the wiki", func() bool { return strings.Contains(d.readWiki("ideas"), "acorn by the gate") })
}
