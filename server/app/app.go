// Package app constructs the daemon, subscribes its features to each other's events and manages its lifecycle.
package app

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/gofrs/flock"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/feature/backup"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/wiki"
)

// App is a locked data directory with every feature constructed.
type App struct {
	Store *db.DB
	Queue *job.Queue
	*Services

	config   config.Config
	log      *slog.Logger
	lock     *flock.Flock
	outbox   *outbox.Outbox
	adapters adapters
	now      func() time.Time
	isDemo   bool
	// isService is set under a service manager, where standard output goes to a log.
	isService bool
	// listStatuses is set with the transports, which are the only callers of the conversation.
	listStatuses func() []health.Status
}

// Open locks a data directory, creating it if necessary. It starts nothing.
func Open(ctx context.Context, cfg config.Config, log *slog.Logger) (*App, error) {
	return openWithClock(ctx, cfg, log, time.Now, newAdapters(ctx, cfg, log))
}

func openWithClock(ctx context.Context, cfg config.Config, log *slog.Logger, now func() time.Time, clients adapters) (_ *App, err error) {
	if err := cfg.Home.Create(); err != nil {
		return nil, err
	}
	a := &App{config: cfg, log: log, now: now, adapters: clients}
	if a.lock, err = LockHome(ctx, cfg.Home); err != nil {
		return nil, err
	}
	releaseReserve(cfg.Home)
	if err := backup.FinishRestore(ctx, cfg.Home); err != nil {
		return nil, errors.Join(err, a.lock.Close())
	}
	if a.Store, err = db.Open(ctx, cfg.Home.DatabasePath()); err != nil {
		return nil, errors.Join(err, a.lock.Close())
	}
	if err := a.buildServices(ctx); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

// Close closes the database and unlocks the data directory.
func (a *App) Close() error { return errors.Join(a.Store.Close(), a.lock.Close()) }

func (a *App) buildServices(ctx context.Context) (err error) {
	if a.Queue, err = job.Open(a.Store, a.log); err != nil {
		return err
	}
	ownerWiki := wiki.New(a.config.Wiki, func() error { return setup.PrepareWiki(a.config) })
	if err := ownerWiki.Connect(ctx); err != nil {
		a.log.Warn(apperr.UserMessage(ctx, err), "part", publish.Component)
	}
	a.outbox = outbox.New(a.Store, a.now)
	a.Queue.AddPeriodicTask("outbox.prune", 24*time.Hour, a.outbox.Prune)
	a.Queue.AddPeriodicTask("reserve.allocate", 15*time.Minute, func(context.Context) error { return allocateReserve(a.config.Home) })
	a.Queue.AddPeriodicTask("backup.nightly", 15*time.Minute, func(ctx context.Context) error { return backup.WriteNightly(ctx, a.config.Home, a.now()) })

	a.Services = NewServices(Deps{
		Store: a.Store, Queue: a.Queue, Outbox: a.outbox, Now: a.now, Log: a.log, Home: string(a.config.Home), Wiki: ownerWiki,
		Podcasts: a.adapters.podcasts, WebSearch: a.adapters.webSearch, Transcriber: a.adapters.transcriber,
		Speaker: a.adapters.speaker, Model: a.adapters.model.Completer(), Embedder: a.adapters.embedder.Embedder(),
		AudioBudgetBytes: int64(a.config.Episodes.DiskBudgetGB * 1e9), ListStatuses: func() []health.Status { return a.listStatuses() },
	})
	return nil
}
