// Package ollamatest provides the real small embedding model to tests.
package ollamatest

import (
	"context"
	"log/slog"
	"os"
	"sync"
	"testing"

	"github.com/idea-leash/leash/server/adapter/ollama"
	"github.com/idea-leash/leash/server/core/llm"
)

// prepareEmbedder never calls Close, because the child server exits with the test process.
var prepareEmbedder = sync.OnceValues(func() (*ollama.Embedder, error) {
	ctx := context.Background()
	embedder := ollama.NewEmbedder(ctx, ollama.Config{Model: ollama.ModelSmall, Host: os.Getenv("LEASH_TEST_OLLAMA_HOST")}, slog.New(slog.DiscardHandler))
	return embedder, embedder.Prepare(ctx)
})

// GetEmbedder returns the small embedding model, which all tests of a process share, and skips t
// under -short. The first use on a machine installs it in the user's cache. It runs on the Ollama
// at LEASH_TEST_OLLAMA_HOST if that is set, and otherwise on a child server.
func GetEmbedder(t testing.TB) llm.Embedder {
	t.Helper()
	if testing.Short() {
		t.Skip("needs a real embedding model")
	}
	embedder, err := prepareEmbedder()
	if err != nil {
		t.Fatalf("prepare embedding model: %v", err)
	}
	return untimedEmbedder{embedder}
}

// untimedEmbedder ignores the caller's deadline, so that a test's result does not depend on CPU load.
type untimedEmbedder struct{ llm.Embedder }

func (e untimedEmbedder) Embed(ctx context.Context, role llm.Role, texts ...string) (llm.Embeddings, error) {
	return e.Embedder.Embed(context.WithoutCancel(ctx), role, texts...)
}
