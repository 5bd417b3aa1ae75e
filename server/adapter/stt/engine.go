// Package stt transcribes recordings locally into timed text. whisper.cpp runs
// in a worker process, so a native crash fails only one request, and an idle
// model's memory is released.
package stt

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/idea-leash/leash/server/adapter/huggingface"
	"github.com/idea-leash/leash/server/adapter/stt/whisper"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/process"
)

// Above these limits, concurrent segments only compete for memory.
const (
	maxCoreCount   = 8
	gpuConcurrency = 2
)

// Config holds the speech settings.
type Config struct {
	// Model is a size such as "base", a Hugging Face repository, or the path of
	// a ggml file. Empty selects sizes for this computer.
	Model string
	// Offline reports a missing model instead of downloading it.
	Offline bool
	// Suspender controls the background worker. An urgent request suspends both it and CompetingSuspender.
	Suspender, CompetingSuspender *process.Suspender
}

// Engine transcribes recordings. It is safe for concurrent use.
type Engine struct {
	config        Config
	log           *slog.Logger
	statusTracker *health.Tracker
	hubClient     *huggingface.Client
	coreCount     int
	// detectorPath is the file of the voice detector's weights, which may be missing.
	detectorPath string
	// Only backgroundWorker is registered with config.Suspender.
	backgroundWorker, urgentWorker *processSupervisor

	prepareMu sync.Mutex
	prepared  atomic.Pointer[preparedModel]
}

// preparedModel is what Prepare has loaded.
type preparedModel struct {
	// episodePath is the model for long recordings. clipPath is the model for the
	// others, or empty while it is still missing.
	episodePath, clipPath      string
	hasGPU                     bool
	backgroundPool, urgentPool *workerPool
}

// New returns an engine that can transcribe once Prepare or Run has loaded its model.
func New(ctx context.Context, config Config, log *slog.Logger) *Engine {
	config.Suspender = cmp.Or(config.Suspender, new(process.Suspender))
	return &Engine{
		config:           config,
		log:              log,
		statusTracker:    health.NewTracker(ctx, "speech", log),
		hubClient:        huggingface.New(""),
		backgroundWorker: &processSupervisor{idleTimeout: workerIdleTimeout, suspender: config.Suspender},
		urgentWorker:     &processSupervisor{idleTimeout: workerIdleTimeout},
		detectorPath:     filepath.Join(getModelDirectory(), detectorFile),
		coreCount:        min(runtime.GOMAXPROCS(0), maxCoreCount),
	}
}

// CoreCount returns the number of cores that the engine uses.
func (e *Engine) CoreCount() int { return e.coreCount }

// Status reports the model and kernels in use, or why the engine is not ready.
func (e *Engine) Status() health.Status { return e.statusTracker.Status() }

// Run calls Prepare with exponential backoff until it succeeds, downloads the voice detector, and returns when ctx is done.
func (e *Engine) Run(ctx context.Context) error {
	defer e.Close()
	for retryDelay := 15 * time.Second; e.Prepare(ctx) != nil; retryDelay = min(2*retryDelay, time.Hour) {
		select {
		case <-time.After(retryDelay):
		case <-ctx.Done():
			return nil
		}
	}
	if err := e.downloadDetector(ctx); err != nil && ctx.Err() == nil {
		e.log.Debug("voice detector is unavailable; using signal levels", "error", err)
	}
	<-ctx.Done()
	return nil
}

// Prepare downloads and converts the models that are not cached, and checks that they load.
func (e *Engine) Prepare(ctx context.Context) error {
	e.prepareMu.Lock()
	defer e.prepareMu.Unlock()
	if prepared := e.prepared.Load(); prepared != nil && prepared.clipPath != "" {
		return nil
	}
	err := e.loadModels(ctx)
	if err != nil && ctx.Err() == nil {
		e.statusTracker.SetError(ctx, err)
	}
	return err
}

// loadModels loads the smaller episode model first, so that it serves clips while their own model downloads.
func (e *Engine) loadModels(ctx context.Context) error {
	backend, err := e.QueryBackend(ctx)
	if err != nil {
		return err
	}
	clipName, episodeName := selectModels(e.config.Model, backend.GPU, e.coreCount)
	episodePath, err := e.resolveModel(ctx, episodeName)
	if err != nil {
		return fmt.Errorf("get speech model %s: %w", episodeName, err)
	}
	if _, err := e.backgroundWorker.sendRequest(ctx, workerRequest{ModelPath: episodePath}); err != nil {
		return fmt.Errorf("load speech model %s: %w", episodeName, err)
	}
	concurrency := e.coreCount
	if backend.GPU {
		concurrency = gpuConcurrency
	}
	prepared := preparedModel{
		episodePath: episodePath, hasGPU: backend.GPU,
		backgroundPool: newWorkerPool(e.backgroundWorker, e.coreCount, concurrency),
		urgentPool:     newWorkerPool(e.urgentWorker, e.coreCount, concurrency),
	}
	formatDetail := i18n.FormatLazily(ctx, "stt.ready", "model", clipName, "kernels", backend.Kernels)
	if clipName != episodeName {
		e.prepared.Store(new(prepared))
		formatDetail = i18n.FormatLazily(ctx, "stt.two_models_ready", "clip_model", clipName, "episode_model", episodeName, "kernels", backend.Kernels)
	}
	if prepared.clipPath, err = e.resolveModel(ctx, clipName); err != nil {
		return fmt.Errorf("get speech model %s: %w", clipName, err)
	}
	e.prepared.Store(&prepared)
	e.statusTracker.Set(health.StateReady, formatDetail)
	return nil
}

// QueryBackend returns the compute backend of the worker process. It needs no model.
func (e *Engine) QueryBackend(ctx context.Context) (whisper.Backend, error) {
	response, err := e.backgroundWorker.sendRequest(ctx, workerRequest{})
	return response.Backend, err
}

// Close stops the worker processes. Call it after the last request has returned.
func (e *Engine) Close() {
	e.backgroundWorker.stopIfIdle()
	e.urgentWorker.stopIfIdle()
}
