package ollama

import (
	"context"
	"log/slog"

	"github.com/ollama/ollama/api"
	"golang.org/x/sync/singleflight"

	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/llm"
)

// Client implements llm.Model and llm.Loader. They work after Prepare has succeeded, or while Run
// is running. It is safe for concurrent use.
type Client struct {
	*manager
	promptLock priorityLock
	loadGroup  singleflight.Group
}

// New returns a client that connects when Prepare or Run is called.
func New(ctx context.Context, config Config, log *slog.Logger) *Client {
	return &Client{manager: newManager(ctx, config, languageModels, log)}
}

// ContextTokens implements llm.Loader.
func (c *Client) ContextTokens() int {
	if s := c.activeSession.Load(); s != nil {
		return s.contextTokens
	}
	return llm.MinContextTokens
}

// Load implements llm.Loader. The status is StateWorking while the model loads.
func (c *Client) Load(ctx context.Context) error {
	loaded := c.loadGroup.DoChan("", func() (any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), replyTimeout)
		defer cancel()
		return nil, c.loadModel(ctx)
	})
	select {
	case result := <-loaded:
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *Client) loadModel(ctx context.Context) error {
	s, err := c.verifySession(ctx)
	if err != nil {
		return err
	}
	contextTokens, isLoaded := s.selectContext(ctx)
	if isLoaded {
		return nil
	}
	if c.Status().State == health.StateReady {
		formatDetail := i18n.FormatLazily(ctx, "ollama.loading", "model", s.model)
		c.tracker.Set(health.StateWorking, formatDetail)
		defer func() {
			if c.Status().Detail == formatDetail() {
				c.tracker.Set(health.StateReady, s.formatReadyDetail)
			}
		}()
	}
	// A request without messages only loads the model.
	request := &api.ChatRequest{Model: s.model, Options: map[string]any{"num_ctx": contextTokens}}
	return s.mapRequestError(s.api.Chat(ctx, request, func(api.ChatResponse) error { return nil }))
}

// selectContext returns the context size that the model is loaded with, if that is large enough.
// Requesting any other size would make Ollama reload a model that another client also uses.
func (s *session) selectContext(ctx context.Context) (contextTokens int, isLoaded bool) {
	ctx, cancel := context.WithTimeout(ctx, metadataTimeout)
	defer cancel()
	running, err := s.api.ListRunning(ctx)
	if err != nil { // The request that follows reports the failure.
		return s.contextTokens, false
	}
	for _, loadedModel := range running.Models {
		if isSameModel(loadedModel.Name, s.model) && loadedModel.ContextLength >= s.contextTokens {
			return loadedModel.ContextLength, true
		}
	}
	return s.contextTokens, false
}
