// Package apptest builds the fixture of every feature and transport test: all
// features, wired as in the daemon, on real SQLite and with fake adapters.
package apptest

import (
	"context"
	"path/filepath"
	"testing"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/adapter/websearch/websearchtest"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

// Fixture is a wired application whose jobs run only when the test drains them.
type Fixture struct {
	*testutil.Env
	*app.Services
	Wiki          *wiki.Wiki
	PodcastServer *podcasttest.Server
	SearchServer  *websearchtest.Server

	t    testing.TB
	deps app.Deps
}

// Transcriber is a fake speech-to-text adapter.
type Transcriber func(context.Context, stt.Request) (stt.Result, error)

// Transcribe calls f.
func (f Transcriber) Transcribe(ctx context.Context, request stt.Request) (stt.Result, error) {
	return f(ctx, request)
}

// Model is a fake language model.
type Model func(context.Context, llm.Prompt) (llm.Reply, error)

// Complete calls f.
func (f Model) Complete(ctx context.Context, prompt llm.Prompt) (llm.Reply, error) {
	return f(ctx, prompt)
}

// Embedder is a fake embedding model.
type Embedder func(text string) llm.Vector

// Embed calls f for each text.
func (f Embedder) Embed(_ context.Context, _ llm.Role, texts ...string) (llm.Embeddings, error) {
	embeddings := llm.Embeddings{Model: "fake"}
	for _, text := range texts {
		embeddings.Vectors = append(embeddings.Vectors, f(text))
	}
	return embeddings, nil
}

// New returns a Fixture that is removed when the test ends. It has no language
// model and its transcriber is unavailable, unless an option sets them.
func New(t testing.TB, options ...func(*app.Deps)) *Fixture {
	t.Helper()
	f := &Fixture{Env: testutil.NewEnv(t), PodcastServer: podcasttest.New(t), SearchServer: websearchtest.New(t), t: t}
	var err error
	f.Wiki, err = wiki.Open(t.Context(), filepath.Join(f.Home, "wiki"))
	testutil.RequireNoError(t, err)
	f.deps = app.Deps{
		Store: f.Store, Now: f.Now, Log: f.Log, Home: f.Home, Wiki: f.Wiki,
		Podcasts: podcast.New(f.PodcastServer.Config()), WebSearch: websearch.New(f.SearchServer.SerpAPIConfig()),
		Transcriber: Transcriber(func(context.Context, stt.Request) (stt.Result, error) {
			return stt.Result{}, apperr.Unavailable("apperr.verbatim", "message", "The test has no transcriber.")
		}),
	}
	f.Restart(options...)
	return f
}

// Restart constructs the job queue and the features again on the same data, with options applied.
func (f *Fixture) Restart(options ...func(*app.Deps)) {
	f.t.Helper()
	for _, option := range options {
		option(&f.deps)
	}
	var err error
	f.Queue, err = job.Open(f.Store, f.deps.Log)
	testutil.RequireNoError(f.t, err)
	f.Outbox = outbox.New(f.Store, f.Now) // The earlier features stay subscribed to the earlier outbox.
	f.deps.Queue, f.deps.Outbox = f.Queue, f.Outbox
	f.Services = app.NewServices(f.deps)
}
