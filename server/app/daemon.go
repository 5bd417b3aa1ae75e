package app

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/backup"
	"github.com/idea-leash/leash/server/platform/config"
)

const (
	settingsPollInterval = time.Second
	// reloadDebounce lets an editor finish saving, and the response to a settings change be sent.
	reloadDebounce = 200 * time.Millisecond
	// startupRetryInterval suits causes that clear without a settings change: a busy port, an unmounted disk.
	startupRetryInterval = 30 * time.Second
)

// Daemon serves a data directory, and reloads whenever its settings file changes.
type Daemon struct {
	Home    config.Home
	Version string
	Out     io.Writer
	Log     *slog.Logger
	// ApplyFlags overrides the loaded settings with command-line flags.
	ApplyFlags func(*config.Config)
	// RetryStartup retries a failed start instead of exiting, which under a service manager would be a restart loop.
	RetryStartup bool

	// boundAddresses maps each listen setting to its bound address, so that port 0 keeps its port across reloads.
	boundAddresses map[string]string
}

// Run serves until ctx ends. If new settings fail, it falls back to the last working ones.
func (d *Daemon) Run(ctx context.Context) error {
	d.boundAddresses = map[string]string{}
	var lastGoodConfig *config.Config
	var lastLoggedMessage string
	for ctx.Err() == nil {
		cfg, err := config.Load(d.Home)
		if err == nil {
			err = d.serve(ctx, cfg, cfg.Revision)
		}
		if ctx.Err() != nil && errors.Is(err, context.Canceled) { // Cancelled during start-up.
			return nil
		}
		if err == nil {
			lastGoodConfig = &cfg
		} else if lastGoodConfig != nil {
			d.Log.Error("Going on with the earlier settings.", "problem", apperr.UserMessage(ctx, err))
			err = d.serve(ctx, *lastGoodConfig, cfg.Revision)
		}
		if err == nil {
			lastLoggedMessage = ""
			continue
		}
		if !d.RetryStartup {
			return err
		}
		if message := apperr.UserMessage(ctx, err); message != lastLoggedMessage {
			d.Log.Error("Cannot start, and waiting until it can.", "problem", message)
			lastLoggedMessage = message
		}
		retryCtx, cancel := context.WithTimeout(ctx, startupRetryInterval)
		waitForChange(retryCtx, func() bool { return d.Home.ReadRevision() != cfg.Revision })
		cancel()
	}
	return nil
}

// serve runs on cfg until ctx ends, the settings file differs from revision, or a restore is pending.
func (d *Daemon) serve(ctx context.Context, cfg config.Config, revision string) (err error) {
	d.ApplyFlags(&cfg)
	a, err := Open(ctx, cfg, d.Log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	a.isService = d.RetryStartup
	if d.Home.ReadRevision() != revision { // Open finished a restore that replaced the settings.
		return nil
	}
	listener, err := listenOnLoopback(ctx, cmp.Or(d.boundAddresses[cfg.Listen], cfg.Listen))
	if err != nil {
		return err
	}
	d.boundAddresses[cfg.Listen] = listener.Addr().String()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		waitForChange(ctx, func() bool { return d.Home.ReadRevision() != revision || backup.IsRestorePending(d.Home) })
		stop()
	}()
	return a.serveOn(ctx, listener, d.Version, d.Out)
}

func waitForChange(ctx context.Context, hasChanged func() bool) {
	for !hasChanged() {
		select {
		case <-ctx.Done():
			return
		case <-time.After(settingsPollInterval):
		}
	}
	time.Sleep(reloadDebounce)
}
