// Package ollama runs a local language model and an embedding model through Ollama. It finds or starts
// a server, installs each model, and rejects any model that would send text to a cloud service.
package ollama

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/platform/process"
)

// DefaultHost is Ollama's default listen address.
const DefaultHost = "127.0.0.1:11434"

// The retry delay grows exponentially from minRetryDelay to a maximum that depends on the failure.
const (
	minRetryDelay         = 250 * time.Millisecond
	maxServerRetryDelay   = 30 * time.Second
	maxDownloadRetryDelay = time.Hour
)

// Config selects the server and the model.
type Config struct {
	// Model is an Ollama model name, ModelSmall or ModelTiny. Empty selects the best Gemma that fits,
	// or EmbeddingGemma for an Embedder.
	Model string
	// Host, in the format of OLLAMA_HOST, is the only server to use.
	Host string
	// ProbeHost, normally DefaultHost, is tried if Host is empty. If ProbeHost is empty or does not
	// respond, the client starts a child server.
	ProbeHost string
	// InstalledModelsDir is the model directory of the Ollama at ProbeHost. If it holds models, Run
	// waits for that server to start, and a child server uses them instead of downloading its own.
	InstalledModelsDir string
	// HubURL is the base URL for downloading ModelSmall and ModelTiny, as for huggingface.New.
	HubURL string
	// Dir holds downloads and the child server's models. Empty selects a directory in the user's
	// cache, which all instances share.
	Dir string
	// Offline reports a missing model instead of downloading it.
	Offline bool
	// Suspender can suspend the child server during a prompt that is not urgent. An urgent prompt
	// suspends the processes of CompetingSuspender.
	Suspender, CompetingSuspender *process.Suspender
}

// manager keeps one model installed on a running server.
type manager struct {
	config       Config
	catalog      catalog
	tracker      *health.Tracker
	serverFinder *serverFinder

	prepareLock   priorityLock
	activeSession atomic.Pointer[session]
	// sessionInvalidated wakes Run when a request finds that the server or the model is missing.
	sessionInvalidated chan struct{}
}

// session is a model known to be installed on a server.
type session struct {
	*server
	model string
	// contextTokens is the context size to request, unless the model is loaded with a larger one.
	contextTokens int
	// formatReadyDetail returns the status detail while the model is ready.
	formatReadyDetail func() string
	failureHistory
}

func newManager(ctx context.Context, config Config, models catalog, log *slog.Logger) *manager {
	config.Dir = cmp.Or(config.Dir, filepath.Join(native.CacheDir(), "ollama"))
	return &manager{
		config:             config,
		catalog:            models,
		tracker:            health.NewTracker(ctx, models.component, log),
		serverFinder:       &serverFinder{host: config.Host, probeHost: config.ProbeHost, dir: config.Dir, installedModelsDir: config.InstalledModelsDir},
		sessionInvalidated: make(chan struct{}, 1),
	}
}

// Status reports the active model, or why there is none.
func (m *manager) Status() health.Status { return m.tracker.Status() }

// Prepare finds or starts a server and installs the model, which may need a long download. Unless
// it calls Run, the caller must call Close.
func (m *manager) Prepare(ctx context.Context) error {
	if err := m.prepareSession(ctx); !errors.Is(err, errUsingFallback) {
		return err
	}
	return nil
}

func (m *manager) prepareSession(ctx context.Context) error {
	if err := m.prepareLock.acquire(ctx, false); err != nil {
		return err
	}
	defer m.prepareLock.release()
	err := m.connectAndInstall(ctx)
	if err != nil && !errors.Is(err, errUsingFallback) && ctx.Err() == nil {
		m.activeSession.Store(nil)
		m.tracker.SetError(ctx, err)
	}
	return err
}

func (m *manager) connectAndInstall(ctx context.Context) error {
	if isCloudName(m.config.Model) {
		return newCloudModelError(m.config.Model)
	}
	server, err := m.serverFinder.findServer(ctx)
	if err != nil {
		return err
	}
	if m.config.Model == "" {
		return m.installDefaultModel(ctx, server)
	}
	return m.installModel(ctx, server, m.config.Model, "")
}

// Run keeps the model prepared until ctx is done: it retries an unreachable server or a failed
// download, and restarts the child server. It does not poll while the model is ready.
func (m *manager) Run(ctx context.Context) error {
	defer m.Close()
	m.serverFinder.waitForInstalledServer(ctx, func() { m.tracker.Set(health.StateWorking, i18n.FormatLazily(ctx, "ollama.waiting_for_server")) })
	retryDelay := minRetryDelay
	for ctx.Err() == nil {
		err := m.prepareSession(ctx)
		var retryTimer <-chan time.Time
		switch {
		case err == nil:
			retryDelay = minRetryDelay
		case errors.Is(err, errUsingFallback):
			retryTimer = time.After(maxDownloadRetryDelay)
		case errors.As(err, new(connectionError)):
			retryDelay = min(2*retryDelay, maxServerRetryDelay)
			retryTimer = time.After(retryDelay)
		default:
			retryDelay = min(4*retryDelay, maxDownloadRetryDelay)
			retryTimer = time.After(retryDelay)
		}
		m.waitForRetry(ctx, retryTimer)
	}
	return nil
}

// waitForRetry blocks until ctx is done, retryTimer fires, the session is invalidated or the child
// server exits.
func (m *manager) waitForRetry(ctx context.Context, retryTimer <-chan time.Time) {
	var exited <-chan struct{}
	s := m.activeSession.Load()
	if s != nil {
		exited = s.exited
	}
	select {
	case <-ctx.Done():
	case <-retryTimer:
	case <-m.sessionInvalidated:
	case <-exited:
		_ = m.invalidateSession(ctx, s, apperr.Unavailable("ollama.restarting"))
	}
}

// verifySession checks the model before every request, because its name can become an alias of a
// cloud model at any time.
func (m *manager) verifySession(ctx context.Context) (*session, error) {
	s := m.activeSession.Load()
	if s == nil {
		return nil, apperr.Unavailable(m.catalog.notReadyMessageID, "detail", m.Status().Detail)
	}
	isInstalled, err := s.hasModel(ctx, s.model)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, m.invalidateSession(ctx, s, apperr.Unavailable("ollama.model_check_failed", "cause", err))
	case !isInstalled:
		return nil, m.invalidateSession(ctx, s, apperr.Unavailable("ollama.model_removed", "model", s.model))
	}
	return s, nil
}

// invalidateSession ends the session s, so that later requests fail immediately, and returns cause.
func (m *manager) invalidateSession(ctx context.Context, s *session, cause error) error {
	if m.activeSession.CompareAndSwap(s, nil) {
		m.tracker.SetError(ctx, cause)
		select {
		case m.sessionInvalidated <- struct{}{}:
		default:
		}
	}
	return cause
}

// Close stops the child server, if there is one.
func (m *manager) Close() {
	m.activeSession.Store(nil)
	m.serverFinder.stopChild()
}
