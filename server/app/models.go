package app

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/idea-leash/leash/server/adapter/ollama"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/process"
)

// NoModel is the value of a model setting that disables that model.
const NoModel = "none"

// modelLifecycle installs a model and reports its health.
type modelLifecycle interface {
	// Prepare blocks until the model is installed.
	Prepare(context.Context) error
	// Run keeps the model available until ctx ends.
	Run(context.Context) error
	// Close stops an Ollama that Prepare started.
	Close()
	Status() health.Status
}

// disabledModel is the modelLifecycle of NoModel.
type disabledModel struct{ *health.Tracker }

func newDisabledModel(ctx context.Context, component, messageID string) disabledModel {
	tracker := health.NewTracker(ctx, component, slog.New(slog.DiscardHandler))
	tracker.Set(health.StateOff, i18n.FormatLazily(ctx, messageID))
	return disabledModel{tracker}
}

func (disabledModel) Prepare(context.Context) error { return nil }
func (disabledModel) Run(context.Context) error     { return nil }
func (disabledModel) Close()                        {}

// Model is the configured language model.
type Model struct {
	modelLifecycle
	completer llm.Model
}

// NewModel returns the language model that cfg selects.
func NewModel(ctx context.Context, cfg config.Config, log *slog.Logger) Model {
	return newModel(ctx, cfg, log, nil, nil)
}

func newModel(ctx context.Context, cfg config.Config, log *slog.Logger, suspender, competingSuspender *process.Suspender) Model {
	if cfg.Model == NoModel {
		return Model{modelLifecycle: newDisabledModel(ctx, "language model", "app.model_disabled")}
	}
	settings := buildOllamaConfig(cfg, cfg.Model)
	settings.Suspender, settings.CompetingSuspender = suspender, competingSuspender
	client := ollama.New(ctx, settings, log)
	return Model{client, client}
}

// Completer returns the llm.Model for features, or nil if the model is disabled.
func (m Model) Completer() llm.Model { return m.completer }

// Embedder is the configured embedding model.
type Embedder struct {
	modelLifecycle
	embedder llm.Embedder
}

// NewEmbedder returns the embedding model that cfg selects.
func NewEmbedder(ctx context.Context, cfg config.Config, log *slog.Logger) Embedder {
	name := selectEmbeddingModel(cfg)
	if name == NoModel {
		return Embedder{modelLifecycle: newDisabledModel(ctx, "embedding model", "app.embedder_disabled")}
	}
	embedder := ollama.NewEmbedder(ctx, buildOllamaConfig(cfg, name), log)
	return Embedder{embedder, embedder}
}

// Embedder returns the llm.Embedder for features, or nil if the model is disabled.
func (e Embedder) Embedder() llm.Embedder { return e.embedder }

// selectEmbeddingModel returns the configured model, or else the one that suits the language model.
// The empty string selects the adapter's default.
func selectEmbeddingModel(cfg config.Config) string {
	implied := map[string]string{NoModel: NoModel, ollama.ModelSmall: ollama.ModelSmall, ollama.ModelTiny: ollama.ModelSmall}
	return cmp.Or(cfg.EmbeddingModel, implied[cfg.Model])
}

func buildOllamaConfig(cfg config.Config, model string) ollama.Config {
	settings := ollama.Config{Model: model, Host: cfg.OllamaHost, Offline: cfg.Offline}
	if !cfg.OwnOllama {
		settings.ProbeHost = ollama.DefaultHost
		if userHome, err := os.UserHomeDir(); err == nil {
			settings.InstalledModelsDir = cmp.Or(os.Getenv("OLLAMA_MODELS"), filepath.Join(userHome, ".ollama", "models"))
		}
	}
	return settings
}
