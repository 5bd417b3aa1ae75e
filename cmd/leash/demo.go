package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
)

type demoCommand struct {
	// The default port differs from the daemon's, so that the demo has its own origin and browser storage.
	Listen string `placeholder:"ADDR" default:"127.0.0.1:7466" help:"The loopback address to listen on."`
}

func (c demoCommand) Run(ctx context.Context, term *terminal) error {
	home, err := os.MkdirTemp("", "leash-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	fmt.Fprintln(term.stderr, i18n.Format(ctx, "cli.demo_starting", "home", home))
	warningLog := slog.New(slog.NewTextHandler(term.stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	demo, err := app.OpenDemo(ctx, config.Home(home), c.Listen, warningLog)
	if err != nil {
		return err
	}
	return errors.Join(demo.Serve(ctx, version, term.stdout), demo.Close())
}
