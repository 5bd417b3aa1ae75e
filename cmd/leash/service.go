package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/idea-leash/leash/launchd"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
)

type serviceCommand struct {
	Install   serviceInstallCommand   `cmd:"" help:"Start the server now and at every login, or restart it."`
	Uninstall serviceUninstallCommand `cmd:"" help:"Stop the service and remove it."`
	Status    serviceStatusCommand    `cmd:"" help:"Say whether the service is running."`
}

type serviceInstallCommand struct {
	IsLocal bool `name:"local" help:"Serve this computer only, and stay off the tailnet."`
}

func (c serviceInstallCommand) Run(ctx context.Context, term *terminal, cfg config.Config, service launchd.Service) error {
	home := cfg.Home
	program, err := c.buildProgram(home)
	if err != nil {
		return err
	}
	_, locateErr := app.LocateDaemon(home)
	isStartedManually := locateErr == nil && service.CheckStatus(ctx, string(home)).State != health.StateReady
	reply, err := service.Install(ctx, program)
	if err != nil {
		return err
	}
	if isStartedManually {
		reply += "\n" + i18n.Format(ctx, "cli.manual_server_running")
	}
	if names := config.ListEnvOverrides(); len(names) > 0 {
		reply += "\n" + i18n.Format(ctx, "cli.service_ignores_environment", "variables", strings.Join(names, ", "), "path", home.SettingsPath())
	}
	return term.printResult(map[string]any{"ok": true, "reply": reply}, reply)
}

func (c serviceInstallCommand) buildProgram(home config.Home) (launchd.Program, error) {
	executable, err := os.Executable()
	if err != nil {
		return launchd.Program{}, err
	}
	program := launchd.Program{
		Command: []string{executable, "serve", "--service"},
		Env:     map[string]string{"LEASH_HOME": string(home), "PATH": launchd.BuildSearchPath(os.Getenv("PATH"))},
	}
	if c.IsLocal {
		program.Command = append(program.Command, "--local")
	}
	// Without XDG_CACHE_HOME, the service would download every model again.
	if cacheDirectory := os.Getenv("XDG_CACHE_HOME"); filepath.IsAbs(cacheDirectory) {
		program.Env["XDG_CACHE_HOME"] = cacheDirectory
	}
	return program, nil
}

type serviceUninstallCommand struct{}

func (serviceUninstallCommand) Run(ctx context.Context, term *terminal, service launchd.Service) error {
	reply, err := service.Uninstall(ctx)
	if err != nil {
		return err
	}
	return term.printResult(map[string]any{"ok": true, "reply": reply}, reply)
}

type serviceStatusCommand struct{}

func (serviceStatusCommand) Run(ctx context.Context, term *terminal, home config.Home, service launchd.Service) error {
	status := service.CheckStatus(ctx, string(home))
	if err := term.printResult(status, status.Detail); err != nil || status.State != health.StateFailed {
		return err
	}
	return apperr.Unavailable("cli.service_not_running")
}
