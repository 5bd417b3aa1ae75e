// Command eval measures ask and related items on labelled questions and ideas, with real models.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/idea-leash/leash/server/adapter/ollama"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/wiki"
)

type evaluation struct {
	modelName, embedderName, host string
	split, transcriptDirectory    string
	// modelBudget is how long uncached prompts may be started.
	modelBudget time.Duration
	isVerbose   bool

	store   *db.DB
	service *search.Service
	model   *cachedModel
	// texts maps the file name of each indexed transcript, which is its episode ID, to its text.
	texts map[string]string
}

func main() {
	e := evaluation{texts: map[string]string{}}
	flag.StringVar(&e.modelName, "model", cmp.Or(os.Getenv("LEASH_MODEL"), ollama.ModelSmall), `an Ollama model, "small" or "none"`)
	flag.StringVar(&e.embedderName, "embedder", cmp.Or(os.Getenv("LEASH_EMBEDDING_MODEL"), ollama.ModelSmall), `an Ollama embedding model, "small" or "none"`)
	flag.StringVar(&e.host, "host", os.Getenv("OLLAMA_HOST"), "the Ollama server; without it, one is started")
	flag.StringVar(&e.split, "split", "validation", `"validation" or "tuning"`)
	flag.StringVar(&e.transcriptDirectory, "transcripts", filepath.Join(os.Getenv("LEASH_TESTDATA"), "transcripts"), "the corpus's transcripts")
	flag.DurationVar(&e.modelBudget, "budget", 24*time.Hour, "the time after which only questions with cached replies are asked")
	flag.BoolVar(&e.isVerbose, "show", false, "print every answer")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := e.run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "eval:", err)
		os.Exit(1)
	}
}

func (e *evaluation) run(ctx context.Context) error {
	home, err := os.MkdirTemp("", "leash-eval")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	if e.store, err = db.Open(ctx, filepath.Join(home, "leash.db")); err != nil {
		return err
	}
	defer e.store.Close()
	queue, queueErr := job.Open(e.store, slog.Default())
	emptyWiki, wikiErr := wiki.Open(ctx, filepath.Join(home, "wiki"))
	cache := diskCache(filepath.Join(native.CacheDir(), "eval", "ask"))
	if err := errors.Join(queueErr, wikiErr, os.MkdirAll(string(cache), 0o700)); err != nil {
		return err
	}
	deps := search.Deps{Store: e.store, Queue: queue, Now: time.Now, Wiki: emptyWiki}
	e.model = &cachedModel{name: e.modelName, cache: cache, deadline: time.Now().Add(e.modelBudget)}
	if e.modelName != "none" {
		e.model.Client = ollama.New(ctx, ollama.Config{Model: e.modelName, Host: e.host}, slog.Default())
		defer e.model.Close()
		deps.Model, err = e.model, e.model.Prepare(ctx)
	}
	if e.embedderName != "none" {
		embedder := ollama.NewEmbedder(ctx, ollama.Config{Model: e.embedderName, Host: e.host}, slog.Default())
		defer embedder.Close()
		deps.Embedder, err = cachedEmbedder{embedder, e.embedderName, cache}, errors.Join(err, embedder.Prepare(ctx))
	}
	if err != nil {
		return err
	}
	e.service = search.NewService(deps)
	fmt.Printf("Ask: %s split, model %s, embedding model %s\n", e.split, e.modelName, e.embedderName)
	if err := e.measureQuestions(ctx); err != nil || deps.Embedder == nil {
		return err
	}
	return e.measureRelatedItems(ctx)
}

// indexTranscript adds the transcript in the file name, unless it has been added.
func (e *evaluation) indexTranscript(ctx context.Context, name string) error {
	if _, isIndexed := e.texts[name]; isIndexed || name == noTranscript {
		return nil
	}
	file, err := os.Open(filepath.Join(e.transcriptDirectory, name))
	if err != nil {
		return err
	}
	defer file.Close()
	parsed, err := transcript.Parse(file)
	if err != nil {
		return fmt.Errorf("parse %s: %w", name, err)
	}
	e.texts[name] = parsed.Text()
	return e.store.Write(ctx, func(tx *db.Tx) error {
		return errors.Join(tx.Execute(ctx, `INSERT INTO episodes (id, title) VALUES (?1, ?1)`, name),
			search.IndexTranscript(ctx, tx, episode.Transcribed{EpisodeID: name, Title: name, Transcript: parsed}))
	})
}
