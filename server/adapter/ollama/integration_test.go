package ollama

import (
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/platform/process"
	"github.com/idea-leash/leash/server/testutil"
)

func newTinyModelClient(t testing.TB) *Client {
	if testing.Short() {
		t.Skip("needs a real language model")
	}
	return New(t.Context(), Config{Model: ModelTiny}, slog.New(slog.DiscardHandler))
}

func TestComplete_WorksWithRealModel(t *testing.T) {
	client := prepareClient(t, newTinyModelClient(t))
	complete := func(prompt llm.Prompt) (llm.Reply, error) { return client.Complete(t.Context(), prompt) }

	reply, err := complete(llm.Prompt{
		User:   "What is the capital of France? Reply in JSON.",
		Schema: []byte(`{"type":"object","properties":{"capital":{"type":"string"}},"required":["capital"]}`),
	})
	var answer struct{ Capital string }
	if err != nil || json.Unmarshal([]byte(reply.Text), &answer) != nil || answer.Capital != "Paris" {
		t.Errorf("under a schema: %q, %v; expected Paris", reply.Text, err)
	}

	reply, err = complete(llm.Prompt{User: "Is the sky blue? Answer Yes or No.", MaxTokens: 1, TopTokenCount: 5})
	if err != nil || len(reply.TokenProbabilities) != 5 || reply.TokenProbabilities["Yes"] <= reply.TokenProbabilities["No"] || reply.TokenProbabilities["Yes"] > 1 {
		t.Errorf("token probabilities: %v, %v; expected five, with Yes above No", reply.TokenProbabilities, err)
	}
	if _, err := complete(llm.Prompt{User: "Tell a long story.", MaxTokens: 3}); !errors.Is(err, llm.ErrTruncated) {
		t.Errorf("with three tokens: %v, expected ErrTruncated", err)
	}
	if _, err := complete(llm.Prompt{User: "What is this?", Images: [][]byte{[]byte("jpeg")}}); !errors.Is(err, llm.ErrImagesUnsupported) {
		t.Errorf("with an image: %v, expected ErrImagesUnsupported", err)
	}
	if _, err := complete(llm.Prompt{User: strings.Repeat("1 ", client.ContextTokens())}); !apperr.Is(err, apperr.KindTooLarge) {
		t.Errorf("over ContextTokens: %v, expected TooLarge", err)
	}
	if _, err := os.Stat(filepath.Join(client.config.Dir, "downloads", "smollm2-instruct-135m-q8_0")); err == nil {
		t.Error("the download directory remains after the import")
	}
}

func TestComplete_SuspendsOnlyNonUrgentPrompts(t *testing.T) {
	client := prepareClient(t, newTinyModelClient(t))
	client.config.Suspender = new(process.Suspender)
	resume := client.config.Suspender.Suspend()
	if _, err := client.Complete(t.Context(), llm.Prompt{User: "Hi", MaxTokens: 1, Urgent: true}); err != nil {
		t.Fatalf("an urgent prompt: %v", err)
	}
	completeResult := make(chan error)
	go func() {
		_, err := client.Complete(t.Context(), llm.Prompt{User: "Hi", MaxTokens: 1})
		completeResult <- err
	}()
	var status syscall.WaitStatus
	if _, err := syscall.Wait4(client.serverFinder.child.process.Pid, &status, syscall.WUNTRACED, nil); err != nil || status.Exited() || status.Signaled() {
		t.Fatalf("the server was not suspended: %v, %v", status, err)
	}
	resume()
	if err := <-completeResult; err != nil {
		t.Errorf("after resuming: %v", err)
	}
}

func TestRun_RestartsCrashedChildProcess(t *testing.T) {
	client := runClient(t, newTinyModelClient(t))
	waitForStatus(t, client, health.StateReady, "")
	firstSession := client.activeSession.Load()
	testutil.RequireNoError(t, client.serverFinder.child.process.Kill())
	testutil.WaitUntil(t, "the server has restarted", func() bool { return client.activeSession.Load() != nil && client.activeSession.Load() != firstSession })
	if _, err := client.Complete(t.Context(), llm.Prompt{User: "Hi", MaxTokens: 1}); err != nil {
		t.Errorf("after the restart: %v", err)
	}
}

func TestChildProcess_ExitsWithParent(t *testing.T) {
	client := prepareClient(t, newTinyModelClient(t))
	child := client.serverFinder.child
	_ = child.watchdogPipe.Close() // The kernel closes the pipe in the same way when the parent is killed.
	<-child.exited
	if _, err := client.Complete(t.Context(), llm.Prompt{}); !apperr.Is(err, apperr.KindUnavailable) {
		t.Errorf("after the exit: %v, expected Unavailable", err)
	}
}

// BenchmarkOneToken measures the minimum latency of a prompt: the checks, the request and one token.
func BenchmarkOneToken(b *testing.B) {
	client := newTinyModelClient(b)
	defer client.Close()
	testutil.RequireNoError(b, client.Prepare(b.Context()))
	for b.Loop() {
		if _, err := client.Complete(b.Context(), llm.Prompt{User: "Hi", MaxTokens: 1}); err != nil {
			b.Fatal(err)
		}
	}
}
