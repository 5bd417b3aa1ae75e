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
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/platform/atomicfile"
)

// cachedModel caches each reply on disk, so that an interrupted evaluation can resume.
type cachedModel struct {
	*ollama.Client
	modelName, directory string
	// deadline, unless zero, is when the model stops receiving new prompts.
	deadline time.Time
	// totalDuration includes cache hits, with their original durations.
	totalDuration time.Duration
	// err joins the errors other than invalid replies.
	err error
}

type cachedReply struct {
	Request  string
	Reply    llm.Reply
	Duration time.Duration
	// IsInvalid is set if the reply was truncated or malformed.
	IsInvalid bool
}

func (c *cachedModel) Complete(ctx context.Context, prompt llm.Prompt) (llm.Reply, error) {
	entry, err := c.loadOrComplete(ctx, prompt)
	if err != nil {
		c.err = errors.Join(c.err, err)
		return llm.Reply{}, err
	}
	c.totalDuration += entry.Duration
	if entry.IsInvalid {
		return entry.Reply, llm.ErrTruncated
	}
	return entry.Reply, nil
}

func (c *cachedModel) loadOrComplete(ctx context.Context, prompt llm.Prompt) (cachedReply, error) {
	request, err := json.Marshal([]any{c.modelName, prompt})
	if err != nil {
		return cachedReply{}, fmt.Errorf("encode prompt: %w", err)
	}
	path := filepath.Join(c.directory, fmt.Sprintf("%x.json", sha256.Sum256(request)))
	entry := cachedReply{Request: prompt.User}
	if data, err := os.ReadFile(path); err == nil {
		return entry, json.Unmarshal(data, &entry)
	}
	if !c.deadline.IsZero() && time.Now().After(c.deadline) {
		return entry, apperr.Unavailable("apperr.verbatim", "message", "The time limit was reached. Run the same command to resume.")
	}
	start := time.Now()
	entry.Reply, err = c.Client.Complete(ctx, prompt)
	entry.Duration, entry.IsInvalid = time.Since(start), errors.Is(err, llm.ErrTruncated) || errors.Is(err, ollama.ErrInvalidOutput)
	if err != nil && !entry.IsInvalid {
		return entry, err
	}
	data, err := json.Marshal(entry)
	if err != nil {
		return entry, fmt.Errorf("encode reply: %w", err)
	}
	return entry, atomicfile.Write(path, data)
}
