// Package botapitest is a fake Telegram Bot API server on loopback. It enforces
// the limits and delivery rules of the real service, and lets a test act as the
// bot's users.
//
//	server := botapitest.New(t)
//	deps.Sleep = server.Sleep
//	bot := telegram.New(config.Telegram{Token: botapitest.Token, ServerURL: server.URL}, deps)
//	owner := server.GetUser(42)
//	owner.OpenStartLink(bot.Status().Link)
//	owner.SendText("quiz me")
//	owner.PressButton(owner.WaitForText("Question 1"), "B")
package botapitest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/testutil"
)

// The credentials of the only bot on the server.
const (
	Token    = "7000001:fake-bot-token"
	Username = "leash_test_bot"
)

// APIError is an error response of the Bot API.
type APIError struct {
	Status            int
	Description       string
	RetryAfterSeconds int
}

// Server is the fake server. Set its exported fields before the bot starts.
type Server struct {
	URL string
	// Now is the clock for message dates and update expiry.
	Now func() time.Time
	// WaitTimeout is how long User.WaitForMessage waits before it fails the test.
	WaitTimeout time.Duration

	t            testing.TB
	mu           sync.Mutex
	stateChanged chan struct{} // Closed and replaced at every change.

	lastUpdateID, lastMessageID      int
	pendingUpdates, confirmedUpdates []queuedUpdate
	latestPollID                     int
	files                            map[string][]byte
	messages                         []Message // The bot's messages with edits applied.
	unreadMessages                   []Message // Messages and edits that WaitForMessage has not returned.
	commands                         []models.BotCommand
	pendingErrors                    map[string][]APIError
	callCounts                       map[string]int
	sleepDurations                   []time.Duration
	isDown, hasWebhook               bool
}

type queuedUpdate struct {
	update    models.Update
	expiresAt time.Time
}

// New starts a Server that is closed when the test ends.
func New(t testing.TB) *Server {
	s := &Server{
		Now: time.Now, WaitTimeout: time.Minute, t: t, stateChanged: make(chan struct{}), lastUpdateID: 5000,
		files: map[string][]byte{}, pendingErrors: map[string][]APIError{}, callCounts: map[string]int{},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/{bot}/{method}", s.serveCall)
	mux.HandleFunc("GET /file/bot"+Token+"/files/{id}", s.serveFile)
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		s.SetDown(true)
		server.Close()
	})
	s.URL = server.URL
	return s
}

// FailNextCall makes the next call of method fail with apiErr.
func (s *Server) FailNextCall(method string, apiErr APIError) {
	s.updateState(func() { s.pendingErrors[method] = append(s.pendingErrors[method], apiErr) })
}

// SetDown starts or ends an outage, during which a gateway answers every call with an HTML page.
func (s *Server) SetDown(isDown bool) { s.updateState(func() { s.isDown = isDown }) }

// SetWebhook simulates another program that sets or deletes a webhook for the bot.
func (s *Server) SetWebhook(isActive bool) { s.updateState(func() { s.hasWebhook = isActive }) }

// ReplayUpdates delivers every confirmed update again.
func (s *Server) ReplayUpdates() {
	s.updateState(func() {
		s.pendingUpdates, s.confirmedUpdates = append(s.confirmedUpdates, s.pendingUpdates...), nil
		for i := range s.pendingUpdates {
			s.pendingUpdates[i].expiresAt = s.Now().Add(messageTTL)
		}
	})
}

// ResetUpdateIDs continues update IDs from a lower number, as Telegram may after a week without updates.
func (s *Server) ResetUpdateIDs() { s.updateState(func() { s.lastUpdateID /= 10 }) }

// Sleep is a fake for telegram.Deps.Sleep. It records duration and returns after a millisecond.
func (s *Server) Sleep(_ context.Context, duration time.Duration) {
	s.updateState(func() { s.sleepDurations = append(s.sleepDurations, duration) })
	time.Sleep(time.Millisecond) // Prevents a retry loop from saturating the CPU.
}

// ListSleepDurations returns the durations passed to Sleep.
func (s *Server) ListSleepDurations() []time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.sleepDurations)
}

// ListCommands returns the published commands.
func (s *Server) ListCommands() []models.BotCommand {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands)
}

// CountCalls returns the number of calls of method, including failed ones.
func (s *Server) CountCalls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.callCounts[method]
}

// WaitForCalls waits until method has been called callCount times.
func (s *Server) WaitForCalls(method string, callCount int) {
	s.t.Helper()
	testutil.WaitUntil(s.t, fmt.Sprintf("%s is called %d times", method, callCount), func() bool { return s.CountCalls(method) >= callCount })
}

// WaitUntilConfirmed waits until the bot has confirmed every update.
func (s *Server) WaitUntilConfirmed() {
	s.t.Helper()
	testutil.WaitUntil(s.t, "every update is confirmed", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.pendingUpdates) == 0
	})
}

func (s *Server) updateState(mutate func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	mutate()
	close(s.stateChanged)
	s.stateChanged = make(chan struct{})
}

// waitForState calls condition with s.mu held, after every state change, and reports whether it was true before ctx was done.
func (s *Server) waitForState(ctx context.Context, condition func() bool) bool {
	for {
		s.mu.Lock()
		ok, changed := condition(), s.stateChanged
		s.mu.Unlock()
		if ok {
			return true
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return false
		}
	}
}

func (s *Server) serveCall(w http.ResponseWriter, r *http.Request) {
	result, apiErr := s.handleCall(r)
	reply := map[string]any{"ok": true, "result": result}
	if apiErr != nil {
		if apiErr.Status == http.StatusBadGateway {
			http.Error(w, "<html><body>502 Bad Gateway</body></html>", apiErr.Status)
			return
		}
		w.WriteHeader(apiErr.Status)
		reply = map[string]any{
			"ok": false, "error_code": apiErr.Status, "description": apiErr.Description,
			"parameters": map[string]int{"retry_after": apiErr.RetryAfterSeconds},
		}
	}
	_ = json.NewEncoder(w).Encode(reply) // The client may have disconnected.
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	content, ok := s.files[r.PathValue("id")]
	s.mu.Unlock()
	if !ok {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(content) // The client may have disconnected.
}
