// Package telegram is the bot. It stores each update before confirming it,
// passes the owner's updates to the features in order, and delivers the outbox.
package telegram

import (
	"cmp"
	"context"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// Deps holds the dependencies of a Bot.
type Deps struct {
	feature.Registry
	Store  *db.DB
	Queue  *job.Queue
	Outbox *outbox.Outbox
	Now    func() time.Time
	Log    *slog.Logger
	// Home is the data directory. Attachments and generated audio are stored below it.
	Home string
	// Sleep, if set, replaces the delays of rate limiting and retries.
	Sleep func(context.Context, time.Duration)

	Transcriber episode.Transcriber
	Speaker     review.Speaker
}

// Bot is one Telegram bot with at most one owner.
type Bot struct {
	deps          Deps
	api           *botapi.Client // Nil if the bot is disabled.
	fileDirectory string
	health        *health.Tracker
	pairing       pairingState
	isBlocked     atomic.Bool
	rateLimiter   *rate.Limiter
	inboxChanged  chan struct{}
	updateJobs    map[nextJob]*job.Kind[int64]
	sequenceJob   *job.Kind[messageSequence]
}

// New returns a Bot and defines its jobs on deps.Queue. If settings has no token, the bot is disabled.
func New(ctx context.Context, settings config.Telegram, deps Deps) *Bot {
	if deps.Sleep == nil {
		deps.Sleep = sleep
	}
	b := &Bot{
		deps: deps, fileDirectory: filepath.Join(deps.Home, "telegram"), health: health.NewTracker(ctx, "telegram", deps.Log),
		rateLimiter: rate.NewLimiter(messagesPerSecond, maxBurstMessages), inboxChanged: make(chan struct{}, 1),
	}
	var err error
	if b.api, err = botapi.New(settings.Token, settings.ServerURL); err != nil {
		b.health.Set(health.StateOff, i18n.FormatLazily(ctx, "telegram.status.not_configured"))
	}
	b.updateJobs = map[nextJob]*job.Kind[int64]{
		handleJob:     job.Define(deps.Queue, string(handleJob), job.QueueExternal, b.runHandleJob).OnFinalFailure(b.reportFinalFailure),
		transcribeJob: job.Define(deps.Queue, string(transcribeJob), job.QueueClipSTT, b.runTranscribeJob).OnFinalFailure(b.reportFinalFailure),
	}
	b.sequenceJob = job.Define(deps.Queue, "telegram.perform", job.QueueExternal, b.runSequenceJob)
	deps.Queue.AddPeriodicTask("telegram.prune", time.Hour, b.pruneUpdates)
	return b
}

// Run serves the bot until ctx is done. A disabled bot only drops the messages in the outbox.
func (b *Bot) Run(ctx context.Context) error {
	var loops sync.WaitGroup
	loops.Go(func() { b.runLoop(ctx, "deliver message", b.deliverNextMessage) })
	if b.api != nil {
		loops.Go(func() { b.runLoop(ctx, "handle update", b.handleNextUpdate) })
		loops.Go(func() { b.pollUpdates(ctx) })
	}
	loops.Wait()
	return nil
}

// Status returns the health of the bot. While it is unpaired, Link is the pairing link.
func (b *Bot) Status(ctx context.Context) health.Status {
	status := b.health.Status()
	if status.State != health.StateReady {
		return status
	}
	if status.Link = b.pairing.getLink(b.deps.Now()); status.Link != "" {
		status.State, status.Detail = health.StateWorking, i18n.Format(ctx, "telegram.status.unpaired")
	} else if b.isBlocked.Load() {
		status.State, status.Detail = health.StateFailed, i18n.Format(ctx, "telegram.status.blocked")
	}
	return status
}

// runLoop calls runStep until ctx is done, with exponential backoff after a failure.
func (b *Bot) runLoop(ctx context.Context, operation string, runStep func(context.Context) error) {
	for failureCount := 0; ctx.Err() == nil; {
		err := runStep(ctx)
		if err == nil || ctx.Err() != nil {
			failureCount = 0
			continue
		}
		b.deps.Log.Error("telegram operation failed", "operation", operation, "error", err)
		b.waitBeforeRetry(ctx, failureCount, err)
		failureCount++
	}
}

// waitBeforeRetry sleeps for the RetryAfter of cause, or else for 2^failureCount seconds, up to 32.
func (b *Bot) waitBeforeRetry(ctx context.Context, failureCount int, cause error) {
	b.deps.Sleep(ctx, cmp.Or(botapi.AsError(cause).RetryAfter, time.Second<<min(failureCount, 5)))
}

func sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
}
