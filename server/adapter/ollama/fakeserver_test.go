package ollama

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ollama/ollama/api"
	"github.com/ollama/ollama/types/model"

	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/testutil"
)

const (
	testModel  = "gemma4:e2b"
	validReply = `{"message":{"content":"Hello"},"done":true,"done_reason":"stop"}`
)

// fakeState holds the fake server's configuration and the requests that it has received.
type fakeState struct {
	isDown     bool
	hasVision  bool
	installed  []api.ListModelResponse
	chatStatus int
	chatBody   string
	// isMLX makes a chat request with a format fail with status 501. No runner of the fake applies stop.
	isMLX bool
	// loadedContextTokens is zero until a chat request loads the model. One with another num_ctx reloads it.
	loadedContextTokens, loadCount int
	// beforeLoad and beforeReply, if set, delay a chat request. A disconnect during beforeLoad cancels the load.
	beforeLoad, beforeReply func()
	// handlePull writes the progress of a pull, and reports whether it succeeds.
	handlePull func(w io.Writer) bool

	chatRequests  []string
	pulledModels  []string
	embeddedTexts []string
}

// fakeServer simulates the failures and pulls that a test cannot cause in a real Ollama.
type fakeServer struct {
	*httptest.Server
	mu    sync.Mutex
	state fakeState
}

func newFakeServer(t *testing.T, installed ...string) *fakeServer {
	s := &fakeServer{state: fakeState{chatStatus: http.StatusOK, chatBody: validReply}}
	for _, name := range installed {
		s.state.installed = append(s.state.installed, api.ListModelResponse{Name: name})
	}
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

// updateState calls mutate under the lock, and returns a copy of the state.
func (s *fakeServer) updateState(mutate func(*fakeState)) fakeState {
	s.mu.Lock()
	defer s.mu.Unlock()
	mutate(&s.state)
	return s.state
}

func (s *fakeServer) getState() fakeState { return s.updateState(func(*fakeState) {}) }

func (s *fakeServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	state := s.getState()
	if state.isDown {
		panic(http.ErrAbortHandler)
	}
	switch r.URL.Path {
	case "/api/version":
		fmt.Fprint(w, `{"version":"0.40.4"}`)
	case "/api/tags":
		listed := slices.Clone(state.installed)
		for i, m := range listed {
			if m.Details.Format == "safetensors" {
				listed[i].Details.Family, listed[i].Details.ParameterSize = "", ""
			}
		}
		_ = json.NewEncoder(w).Encode(api.ListResponse{Models: listed})
	case "/api/show":
		var request api.ShowRequest
		_ = json.Unmarshal(body, &request)
		installed, found := findModel(state.installed, request.Model)
		if !found {
			http.NotFound(w, r)
			return
		}
		response := api.ShowResponse{Details: installed.Details, Capabilities: []model.Capability{model.CapabilityCompletion}}
		if state.hasVision {
			response.Capabilities = append(response.Capabilities, model.CapabilityVision)
		}
		_ = json.NewEncoder(w).Encode(response)
	case "/api/chat":
		s.serveChat(w, r, body)
	case "/api/ps":
		var running api.ProcessResponse
		if state.loadedContextTokens > 0 {
			running.Models = []api.ProcessModelResponse{{Name: state.installed[0].Name, ContextLength: state.loadedContextTokens}}
		}
		_ = json.NewEncoder(w).Encode(running)
	case "/api/embed":
		var request struct{ Input []string }
		_ = json.Unmarshal(body, &request)
		s.updateState(func(s *fakeState) { s.embeddedTexts = append(s.embeddedTexts, request.Input...) })
		_ = json.NewEncoder(w).Encode(api.EmbedResponse{Embeddings: slices.Repeat([][]float32{{1, 0}}, len(request.Input))})
	case "/api/pull":
		var request api.PullRequest
		_ = json.Unmarshal(body, &request)
		s.updateState(func(s *fakeState) { s.pulledModels = append(s.pulledModels, request.Model) })
		if state.handlePull != nil && state.handlePull(w) {
			s.updateState(func(s *fakeState) { s.installed = append(s.installed, api.ListModelResponse{Name: request.Model}) })
			fmt.Fprintln(w, `{"status":"success"}`)
		}
	default:
		http.Error(w, `{"error":"not found"}`, http.StatusNotFound)
	}
}

func (s *fakeServer) serveChat(w http.ResponseWriter, r *http.Request, body []byte) {
	var request api.ChatRequest
	_ = json.Unmarshal(body, &request)
	state := s.updateState(func(s *fakeState) { s.chatRequests = append(s.chatRequests, string(body)) })
	if contextTokens := int(request.Options["num_ctx"].(float64)); contextTokens != state.loadedContextTokens {
		if state.beforeLoad != nil {
			state.beforeLoad()
		}
		if r.Context().Err() != nil {
			return
		}
		s.updateState(func(s *fakeState) { s.loadedContextTokens, s.loadCount = contextTokens, s.loadCount+1 })
	}
	if state.beforeReply != nil {
		state.beforeReply()
	}
	switch {
	case len(request.Messages) == 0:
		fmt.Fprint(w, `{"done":true,"done_reason":"load"}`)
	case state.isMLX && request.Format != nil:
		http.Error(w, `{"error":"structured output is unavailable"}`, http.StatusNotImplemented)
	default:
		w.WriteHeader(state.chatStatus)
		fmt.Fprint(w, state.chatBody)
	}
}

// newClient also uses the fake server as Hugging Face, so the client connects to no other host.
func (s *fakeServer) newClient(t *testing.T, model string) *Client {
	return New(t.Context(), Config{Model: model, Host: s.URL, HubURL: s.URL, Dir: t.TempDir()}, slog.New(slog.DiscardHandler))
}

func prepareClient(t *testing.T, c *Client) *Client {
	t.Helper()
	t.Cleanup(c.Close)
	testutil.RequireNoError(t, c.Prepare(t.Context()))
	return c
}

func runClient(t *testing.T, c *Client) *Client {
	runResult := make(chan error)
	go func() { runResult <- c.Run(t.Context()) }()
	t.Cleanup(func() {
		if err := <-runResult; err != nil {
			t.Errorf("Run returned %v", err)
		}
	})
	return c
}

func waitForStatus(t *testing.T, c *Client, state health.State, substring string) {
	t.Helper()
	testutil.WaitUntil(t, fmt.Sprintf("the status is %s with %q", state, substring), func() bool {
		status := c.Status()
		return status.State == state && strings.Contains(status.Detail, substring)
	})
}
