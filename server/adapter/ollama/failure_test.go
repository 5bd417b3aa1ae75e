package ollama

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ollama/ollama/api"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/testutil"
)

// failingTransport is an in-memory Ollama. It uses no socket, so it runs on synctest's fake clock.
type failingTransport struct {
	// handleFailure handles the chat requests that contain failureTrigger.
	handleFailure  http.HandlerFunc
	failureTrigger string
	failureCount   int
}

func (f *failingTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	if r.URL.Path != "/api/chat" {
		fmt.Fprintf(w, `{"models":[{"name":%q}]}`, testModel)
	} else if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), f.failureTrigger) {
		f.failureCount++
		f.handleFailure(w, r)
	} else {
		fmt.Fprint(w, validReply)
	}
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return w.Result(), nil
}

func runForEachFailureMode(t *testing.T, failureTrigger string, test func(*testing.T, *failingTransport, *Client)) {
	for name, handleFailure := range map[string]http.HandlerFunc{
		"crash": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"error":"the runner died"}`, http.StatusInternalServerError)
		},
		"stall": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				fake, baseURL := &failingTransport{handleFailure: handleFailure, failureTrigger: failureTrigger}, &url.URL{Scheme: "http", Host: "ollama.test"}
				client := New(t.Context(), Config{Dir: t.TempDir()}, slog.New(slog.DiscardHandler))
				s := &server{baseURL: baseURL, api: api.NewClient(baseURL, &http.Client{Transport: fake})}
				testutil.RequireNoError(t, client.installModel(t.Context(), s, testModel, ""))
				test(t, fake, client)
			})
		})
	}
}

func TestComplete_RejectsPromptAfterRepeatedFailures(t *testing.T) {
	runForEachFailureMode(t, "failing prompt", func(t *testing.T, fake *failingTransport, client *Client) {
		for attempt, expected := range []apperr.Kind{apperr.KindUnavailable, apperr.KindUnavailable, apperr.KindInvalid, apperr.KindInvalid} {
			if _, err := client.Complete(t.Context(), llm.Prompt{User: "failing prompt"}); !apperr.Is(err, expected) {
				t.Errorf("attempt %d: error = %v, expected kind %s", attempt+1, err, expected)
			}
		}
		if fake.failureCount != maxPromptFailures {
			t.Errorf("the prompt was sent %d times, expected %d", fake.failureCount, maxPromptFailures)
		}
		if _, err := client.Complete(t.Context(), llm.Prompt{User: "valid prompt"}); err != nil || client.Status().State != health.StateReady {
			t.Errorf("next prompt: error = %v, status = %+v", err, client.Status())
		}
	})
}

func TestComplete_StaysRetryableWhileModelIsDown(t *testing.T) {
	runForEachFailureMode(t, "", func(t *testing.T, fake *failingTransport, client *Client) {
		prompt := llm.Prompt{User: "valid prompt"}
		for attempt := range 3 * maxPromptFailures {
			start := time.Now()
			_, err := client.Complete(t.Context(), prompt)
			if !apperr.Is(err, apperr.KindUnavailable) || client.Status().State != health.StateFailed {
				t.Fatalf("attempt %d: error = %v with the status %+v, expected KindUnavailable and StateFault", attempt+1, err, client.Status())
			}
			if elapsed := time.Since(start); attempt > 0 && elapsed > probeTimeout {
				t.Errorf("attempt %d blocked other prompts for %v", attempt+1, elapsed)
			}
		}
		fake.failureTrigger = "failing prompt"
		if _, err := client.Complete(t.Context(), prompt); err != nil || client.Status().State != health.StateReady {
			t.Errorf("after recovery: error = %v, status = %+v", err, client.Status())
		}
	})
}
