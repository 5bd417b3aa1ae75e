// Package llm defines the interface between features and a language model adapter.
package llm

import (
	"context"
	"encoding/json"
	"errors"
)

// Prompt is one request. System and Examples are sent first and should be constant
// across calls, so that they stay in the model's prefix cache.
type Prompt struct {
	System   string
	Examples []Example
	User     string
	// Images are JPEG files attached to User.
	Images [][]byte
	// Schema, if set, constrains decoding to matching JSON. It is not part of the model's input.
	Schema      json.RawMessage
	MaxTokens   int
	Temperature float64
	Seed        int
	// TopTokenCount is the number of candidates to return in Reply.TokenProbabilities.
	TopTokenCount int
	// Urgent gives an interactive request priority over background requests.
	Urgent bool
}

// Example is a few-shot request and its expected reply.
type Example struct{ User, Reply string }

// Reply is a completed response.
type Reply struct {
	// Model is the name of the model that generated Text.
	Model string
	Text  string
	// TokenProbabilities maps each candidate first token to its probability.
	TokenProbabilities map[string]float64
}

// ErrTruncated reports a reply that reached MaxTokens. It is not returned when MaxTokens is 1.
var ErrTruncated = errors.New("model reply truncated at MaxTokens")

// ErrImagesUnsupported reports that a prompt was not sent because it has Images and the model is text-only.
var ErrImagesUnsupported = errors.New("model does not support image input")

// Model completes prompts. While no model is reachable, Complete fails immediately
// with an error of kind apperr.KindUnavailable.
type Model interface {
	Complete(ctx context.Context, p Prompt) (Reply, error)
}

// MinContextTokens is the context size that every Model supports.
const MinContextTokens = 4096

// Loader is a Model that runs in memory of a known size.
type Loader interface {
	// ContextTokens returns the limit for a prompt and its reply together.
	ContextTokens() int
	// Load blocks until the model is in memory. Loading continues if ctx ends first.
	Load(ctx context.Context) error
}

// GetContextTokens returns the context size of model, which changes only when the model does.
func GetContextTokens(model Model) int {
	if loader, ok := model.(Loader); ok {
		return loader.ContextTokens()
	}
	return MinContextTokens
}

// Load blocks until model, which may be nil, is in memory. Call it before a prompt that has a
// timeout, because cancelling a prompt also cancels the load that it started.
func Load(ctx context.Context, model Model) error {
	if loader, ok := model.(Loader); ok {
		return loader.Load(ctx)
	}
	return nil
}

// Preload starts Load and returns at once. The next prompt reports any failure.
func Preload(ctx context.Context, model Model) {
	go func() { _ = Load(ctx, model) }()
}
