package ollama

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/llm"
)

const (
	// maxPromptFailures allows one retry, because a first failure may be transient.
	maxPromptFailures = 2
	// probeTimeout covers loading the model and generating one token.
	probeTimeout = 3 * time.Minute
)

// failureHistory records the prompts that crashed the model or timed out. It distinguishes a model
// that cannot run, which is retried indefinitely, from a prompt that always fails, which is not.
// Client.promptLock guards it.
type failureHistory struct {
	// isModelDown is true while the probe prompt fails.
	isModelDown   bool
	failureCounts map[promptHash]int
}

type promptHash [sha256.Size]byte

func hashPrompt(prompt llm.Prompt) promptHash { return sha256.Sum256(fmt.Append(nil, prompt)) }

// checkKnownFailures fails fast if prompt or the model is known to fail, so that queued prompts do
// not wait for a timeout.
func (c *Client) checkKnownFailures(ctx context.Context, s *session, prompt llm.Prompt) error {
	if len(s.failureCounts) > 0 && s.failureCounts[hashPrompt(prompt)] >= maxPromptFailures {
		return apperr.Invalid("ollama.prompt_always_fails", "model", s.model)
	}
	if s.isModelDown {
		return c.probeModel(ctx, s)
	}
	return nil
}

// probeModel sends a one-token prompt to test whether the model runs, and updates the status.
func (c *Client) probeModel(ctx context.Context, s *session) error {
	_, err := s.sendChat(ctx, llm.Prompt{User: "Hello", MaxTokens: 1}, probeTimeout)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	s.isModelDown = err != nil
	if s.isModelDown {
		err = s.mapRequestError(err)
		c.tracker.SetError(ctx, err)
	} else if c.Status().State == health.StateFailed {
		c.tracker.Set(health.StateReady, s.formatReadyDetail)
	}
	return err
}

// recordFailure attributes cause to prompt or to the model, and returns it as an application error.
func (c *Client) recordFailure(ctx context.Context, s *session, prompt llm.Prompt, cause error) error {
	isCrashOrTimeout := getHTTPStatus(cause) == http.StatusInternalServerError || errors.Is(cause, context.DeadlineExceeded)
	if isCrashOrTimeout && c.probeModel(ctx, s) == nil {
		s.failureCounts[hashPrompt(prompt)]++
	}
	return s.mapRequestError(cause)
}

// mapRequestError converts the known failures of a chat or embedding request to application errors.
func (s *session) mapRequestError(cause error) error {
	switch status := getHTTPStatus(cause); {
	case status == http.StatusServiceUnavailable:
		return apperr.Unavailable("ollama.server_busy")
	case status == http.StatusBadRequest && strings.Contains(cause.Error(), "context"):
		return newContextExceededError(s.contextTokens)
	case status == http.StatusInternalServerError:
		return apperr.Unavailable("ollama.model_failed", "model", s.model, "cause", cause)
	case errors.Is(cause, context.DeadlineExceeded):
		return apperr.Unavailable("ollama.reply_timeout")
	}
	return cause
}
