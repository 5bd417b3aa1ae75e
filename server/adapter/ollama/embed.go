package ollama

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ollama/ollama/api"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/llm"
)

const (
	// embeddingBatchSize bounds the wait of a query, because Ollama embeds texts in arrival order.
	embeddingBatchSize = 8
	// maxEmbeddingTextBytes exceeds the context of the default models, at which Ollama truncates.
	maxEmbeddingTextBytes = 16 << 10
	// embedderKeepAlive is long because the model is small and every search needs it.
	embedderKeepAlive = time.Hour
)

// rolePrefixes maps a substring of a model's name to the prefixes that the model was trained with.
var rolePrefixes = map[string]map[llm.Role]string{
	"embeddinggemma": {
		llm.RoleDocument: "title: none | text: ", llm.RoleQuery: "task: search result | query: ", llm.RoleSimilarity: "task: sentence similarity | query: ",
	},
	"nomic-embed-text": {llm.RoleDocument: "search_document: ", llm.RoleQuery: "search_query: ", llm.RoleSimilarity: "clustering: "},
}

// Embedder implements llm.Embedder. Embed works after Prepare has succeeded, or while Run is
// running. It shares no lock or child server with a Client, so it never waits for a prompt. It is
// safe for concurrent use.
type Embedder struct {
	*manager
	requestLock priorityLock
	// scales caches an llm.Scale for each scaleKey.
	scales sync.Map
}

type scaleKey struct {
	model string
	role  llm.Role
}

// NewEmbedder returns an Embedder that connects when Prepare or Run is called.
func NewEmbedder(ctx context.Context, config Config, log *slog.Logger) *Embedder {
	return &Embedder{manager: newManager(ctx, config, embeddingModels, log)}
}

// Embed truncates a text that exceeds the model's context. A single text has priority over longer
// batches. Without texts, it returns only the model's name and scale.
func (e *Embedder) Embed(ctx context.Context, role llm.Role, texts ...string) (llm.Embeddings, error) {
	s, err := e.verifySession(ctx)
	if err != nil {
		return llm.Embeddings{}, err
	}
	isUrgent := len(texts) == 1
	embeddings := llm.Embeddings{Model: s.model}
	if embeddings.Scale, err = e.getScale(ctx, s, role, isUrgent); err != nil {
		return llm.Embeddings{}, err
	}
	embeddings.Vectors, err = e.embedTexts(ctx, s, role, texts, isUrgent)
	return embeddings, err
}

func (e *Embedder) getScale(ctx context.Context, s *session, role llm.Role, isUrgent bool) (llm.Scale, error) {
	key := scaleKey{s.model, role}
	if scale, isCached := e.scales.Load(key); isCached {
		return scale.(llm.Scale), nil
	}
	scale, err := llm.MeasureScale(role, func(role llm.Role, texts []string) ([]llm.Vector, error) {
		return e.embedTexts(ctx, s, role, texts, isUrgent)
	})
	if err == nil {
		e.scales.Store(key, scale)
	}
	return scale, err
}

func (e *Embedder) embedTexts(ctx context.Context, s *session, role llm.Role, texts []string, isUrgent bool) ([]llm.Vector, error) {
	vectors := make([]llm.Vector, 0, len(texts))
	for batch := range slices.Chunk(texts, embeddingBatchSize) {
		if err := e.requestLock.acquire(ctx, isUrgent); err != nil {
			return nil, err
		}
		response, err := s.sendEmbed(ctx, role, batch)
		e.requestLock.release()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err := e.reportOutcome(ctx, s, err); err != nil {
			return nil, fmt.Errorf("embed %d texts with %s: %w", len(batch), s.model, err)
		}
		if len(response.Embeddings) != len(batch) {
			return nil, fmt.Errorf("%w: %d embeddings for %d texts", ErrInvalidOutput, len(response.Embeddings), len(batch))
		}
		for _, vector := range response.Embeddings {
			vectors = append(vectors, vector)
		}
	}
	return vectors, nil
}

// reportOutcome updates the status after a request, and converts its error to an application error.
func (e *Embedder) reportOutcome(ctx context.Context, s *session, cause error) error {
	err := s.mapRequestError(cause)
	if getHTTPStatus(cause) == http.StatusNotImplemented {
		err = apperr.Unavailable("ollama.embedding_unsupported", "model", s.model)
	}
	if apperr.Is(err, apperr.KindUnavailable) {
		e.tracker.SetError(ctx, err)
	} else if err == nil && e.Status().State == health.StateFailed {
		e.tracker.Set(health.StateReady, s.formatReadyDetail)
	}
	return err
}

func (s *session) sendEmbed(ctx context.Context, role llm.Role, texts []string) (*api.EmbedResponse, error) {
	var prefix string
	for family, prefixes := range rolePrefixes {
		if strings.Contains(strings.ToLower(s.model), family) {
			prefix = prefixes[role]
		}
	}
	inputs := make([]string, len(texts))
	for i, text := range texts {
		inputs[i] = prefix + strings.ToValidUTF8(text[:min(len(text), maxEmbeddingTextBytes)], "")
		if inputs[i] == "" { // Ollama rejects an empty input.
			inputs[i] = " "
		}
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	return s.api.Embed(ctx, &api.EmbedRequest{Model: s.model, Input: inputs, KeepAlive: &api.Duration{Duration: embedderKeepAlive}})
}
