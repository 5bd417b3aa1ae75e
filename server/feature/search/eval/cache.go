package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/idea-leash/leash/server/adapter/ollama"
	"github.com/idea-leash/leash/server/core/llm"
)

var errBudgetExceeded = errors.New("model time budget exceeded")

// diskCache is a directory of model outputs, which lets a slow evaluation resume.
type diskCache string

func (d diskCache) getOrCompute[T any](key any, compute func() (T, error)) (value T, err error) {
	encodedKey, err := json.Marshal(key)
	if err != nil {
		return value, err
	}
	path := filepath.Join(string(d), fmt.Sprintf("%x.json", sha256.Sum256(encodedKey)))
	if encoded, err := os.ReadFile(path); err == nil && json.Unmarshal(encoded, &value) == nil {
		return value, nil
	}
	if value, err = compute(); err != nil {
		return value, err
	}
	encoded, err := json.Marshal(value)
	return value, errors.Join(err, os.WriteFile(path, encoded, 0o600))
}

type cachedModel struct {
	*ollama.Client
	name     string
	cache    diskCache
	deadline time.Time
	// lastErr exposes the failure that Ask hides by falling back to the passages.
	lastErr error
}

// Load does nothing, because a cached reply needs no model.
func (m *cachedModel) Load(context.Context) error { return nil }

// Complete ignores the timeout of Ask, so that a slow machine does not change the result.
func (m *cachedModel) Complete(ctx context.Context, prompt llm.Prompt) (reply llm.Reply, _ error) {
	reply, m.lastErr = m.cache.getOrCompute([]any{m.name, prompt}, func() (llm.Reply, error) {
		if time.Now().After(m.deadline) {
			return llm.Reply{}, errBudgetExceeded
		}
		return m.Client.Complete(context.WithoutCancel(ctx), prompt)
	})
	return reply, m.lastErr
}

type cachedEmbedder struct {
	embedder llm.Embedder
	name     string
	cache    diskCache
}

func (e cachedEmbedder) Embed(ctx context.Context, role llm.Role, texts ...string) (llm.Embeddings, error) {
	return e.cache.getOrCompute([]any{e.name, role, texts}, func() (llm.Embeddings, error) { return e.embedder.Embed(context.WithoutCancel(ctx), role, texts...) })
}
