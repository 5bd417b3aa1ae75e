package main

import (
	"cmp"
	"context"
	"os"

	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/platform/config"
)

type serveCommand struct {
	IsLocal   bool   `name:"local" help:"Serve this computer only, and stay off the tailnet."`
	Listen    string `placeholder:"ADDR" help:"The loopback address to listen on."`
	IsService bool   `name:"service" help:"If it cannot start, wait until it can instead of exiting."`
}

func (c serveCommand) Run(ctx context.Context, term *terminal, home config.Home) error {
	daemon := app.Daemon{Home: home, Version: version, Out: term.stdout, Log: term.newLogger(), RetryStartup: c.IsService, ApplyFlags: func(cfg *config.Config) {
		cfg.Listen = cmp.Or(c.Listen, cfg.Listen)
		cfg.Tailnet.Off = cfg.Tailnet.Off || c.IsLocal
	}}
	return daemon.Run(ctx)
}

type speechWorkerCommand struct{}

func (speechWorkerCommand) Run(ctx context.Context) error {
	return stt.RunWorker(ctx, os.Stdin, os.Stdout)
}
