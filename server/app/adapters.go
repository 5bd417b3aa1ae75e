package app

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/adapter/huggingface"
	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/adapter/tts"
	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/process"
)

// adapters holds the clients of external programs and services.
type adapters struct {
	transcriber *stt.Engine
	model       Model
	embedder    Embedder
	speaker     *tts.Speaker
	podcasts    *podcast.Client
	webSearch   *websearch.Client
}

func newAdapters(ctx context.Context, cfg config.Config, log *slog.Logger) adapters {
	// An urgent request to either model suspends the other's process.
	var transcriberSuspender, modelSuspender process.Suspender
	return adapters{
		transcriber: newTranscriber(ctx, cfg, log, &transcriberSuspender, &modelSuspender),
		model:       newModel(ctx, cfg, log, &modelSuspender, &transcriberSuspender),
		embedder:    NewEmbedder(ctx, cfg, log),
		speaker:     tts.New(tts.Config{HuggingFace: huggingface.New(""), Offline: cfg.Offline}, log),
		podcasts:    NewPodcastClient(cfg),
		webSearch:   websearch.New(websearch.Config{SearXNGURL: cfg.Search.SearXNGURL, SerpAPIKey: cfg.Search.SerpAPIKey}),
	}
}

// NewTranscriber returns the speech-to-text engine that cfg selects.
func NewTranscriber(ctx context.Context, cfg config.Config, log *slog.Logger) *stt.Engine {
	return newTranscriber(ctx, cfg, log, nil, nil)
}

func newTranscriber(ctx context.Context, cfg config.Config, log *slog.Logger, suspender, competingSuspender *process.Suspender) *stt.Engine {
	return stt.New(ctx, stt.Config{Model: cfg.SpeechModel, Offline: cfg.Offline, Suspender: suspender, CompetingSuspender: competingSuspender}, log)
}

// NewPodcastClient returns the client that fetches feeds and episodes.
func NewPodcastClient(cfg config.Config) *podcast.Client {
	return podcast.New(podcast.Config{AllowHosts: cfg.Episodes.AllowHosts})
}

// NewSetup returns the service that changes the settings of home.
func NewSetup(home config.Home) setup.Service {
	return setup.Service{Home: home, CheckBotToken: checkBotToken}
}

// checkBotToken returns the username of the bot. It fetches no updates, so a running bot is unaffected.
func checkBotToken(ctx context.Context, settings config.Telegram) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	api, err := botapi.New(settings.Token, settings.ServerURL)
	if err != nil {
		return "", err
	}
	username, err := api.GetUsername(ctx)
	switch status := botapi.AsError(err).Status; {
	case status == http.StatusUnauthorized || status == http.StatusNotFound:
		return "", apperr.Invalid("app.telegram_token_rejected", "status", status)
	case err != nil:
		return "", apperr.Unavailable("app.telegram_unreachable", "status", status)
	}
	return username, nil
}
