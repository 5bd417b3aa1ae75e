package main

import (
	"context"
	"io"
	"log/slog"
	"slices"
	"time"

	"github.com/mdp/qrterminal/v3"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
)

// componentTimeout is how long waitForComponent polls.
const componentTimeout = 45 * time.Second

func (w *wizard) joinTailnet(ctx context.Context, cfg config.Config) (string, error) {
	if cfg.Tailnet.Off {
		return i18n.Format(ctx, "cli.tailnet_off"), nil
	}
	return w.showLinks(ctx, "tailnet")
}

func (w *wizard) pairBot(ctx context.Context, cfg config.Config) (string, error) {
	if cfg.Telegram.Token == "" {
		return i18n.Format(ctx, "cli.telegram_off"), nil
	}
	return w.showLinks(ctx, "telegram")
}

// showLinks prints each login or pairing link of component, until it is ready or the owner skips it.
// The links come from a daemon, so an interactive or --wait run starts a temporary one if none is running.
func (w *wizard) showLinks(ctx context.Context, component string) (string, error) {
	linkHint := i18n.Format(ctx, "cli.link_after_start")
	if _, err := app.LocateDaemon(w.setup.Home); err != nil {
		if w.prompt == nil && !w.waitForLinks {
			return linkHint, nil
		}
		var stop func()
		ctx, stop = w.startTemporaryDaemon(ctx, component)
		defer stop()
	} else {
		linkHint = i18n.Format(ctx, "cli.link_in_settings")
	}
	for printedLink := ""; ; {
		status, err := w.waitForComponent(ctx, component)
		switch {
		case err != nil:
			return "", err
		case status.State == health.StateReady || status.State == health.StateOff:
			if status.Link != "" && w.prompt != nil {
				w.printLine(i18n.Format(ctx, "cli.scan_link"))
				qrterminal.GenerateHalfBlock(status.Link, qrterminal.L, w.output)
			}
			return status.Detail, nil
		case status.Link == "":
			return "", apperr.Unavailable("apperr.verbatim", "message", status.Detail)
		case w.prompt == nil && !w.waitForLinks:
			return status.Detail + " " + status.Link, nil
		case status.Link != printedLink:
			printedLink = status.Link
			w.printLine(status.Detail + "\n" + printedLink)
			qrterminal.GenerateHalfBlock(printedLink, qrterminal.L, w.output)
		case w.prompt != nil:
			w.printLine(i18n.Format(ctx, "cli.link_not_opened"))
		}
		if w.prompt != nil {
			if answer, err := w.prompt(ctx, i18n.Format(ctx, "cli.prompt_link_opened"), false); err != nil || answer != "" {
				return i18n.Format(ctx, "cli.link_skipped", "hint", linkHint), err
			}
		}
	}
}

// waitForComponent polls until the daemon has applied the saved settings and component has a link or
// has left health.StateWorking. After componentTimeout it returns the last status.
func (w *wizard) waitForComponent(ctx context.Context, component string) (health.Status, error) {
	status := health.Status{Detail: i18n.Format(ctx, "cli.settings_not_applied")}
	for start := time.Now(); time.Since(start) < componentTimeout; {
		select {
		case <-ctx.Done():
			return status, context.Cause(ctx)
		case <-time.After(250 * time.Millisecond):
		}
		report, err := app.FetchDaemonStatus(ctx, w.setup.Home)
		i := slices.IndexFunc(report.Components, func(s health.Status) bool { return s.Component == component })
		if err != nil || report.SettingsPending || i < 0 {
			continue
		}
		if status = report.Components[i]; status.State != health.StateWorking || status.Link != "" {
			break
		}
	}
	return status, nil
}

// startTemporaryDaemon runs a daemon with downloads disabled. If it fails, its error is the returned context's cause.
func (w *wizard) startTemporaryDaemon(ctx context.Context, component string) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	daemon := app.Daemon{Home: w.setup.Home, Version: version, Out: io.Discard, Log: slog.New(slog.DiscardHandler), ApplyFlags: func(c *config.Config) {
		c.Listen, c.Offline = "127.0.0.1:0", true
		c.Tailnet.Off = component != "tailnet"
	}}
	done := make(chan struct{})
	go func() {
		defer close(done)
		cancel(daemon.Run(ctx))
	}()
	return ctx, func() {
		cancel(nil)
		<-done
	}
}
