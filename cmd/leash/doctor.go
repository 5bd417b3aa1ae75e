package main

import (
	"context"
	"strings"

	"github.com/idea-leash/leash/launchd"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/platform/config"
)

type doctorCommand struct {
	SelfTest bool `help:"Run the models on built-in samples, and print a report without secrets."`
}

func (c doctorCommand) Run(ctx context.Context, term *terminal, home config.Home, service launchd.Service) error {
	var statuses []health.Status
	if c.SelfTest {
		cfg, err := config.Load(home)
		if err != nil {
			return err
		}
		statuses = app.RunSelfTest(ctx, cfg, version)
	} else {
		statuses = append(app.Diagnose(ctx, home, version), service.CheckStatus(ctx, string(home)))
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var failedComponents []string
	for _, status := range statuses {
		if status.State == health.StateFailed {
			failedComponents = append(failedComponents, status.Component)
		}
	}
	if err := term.printResult(map[string]any{"ok": failedComponents == nil, "version": version, "parts": statuses}, health.FormatReport(statuses)); err != nil || failedComponents == nil {
		return err
	}
	return apperr.Unavailable("cli.components_failed", "components", strings.Join(failedComponents, ", "))
}
