package app

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/doctor"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
)

// Diagnose checks every component, whether or not a daemon is running on home.
// It downloads nothing, and contacts only hosts that the owner has configured.
func Diagnose(ctx context.Context, home config.Home, version string) []health.Status {
	cfg, err := config.Load(home)
	settingsStatus := doctor.NewStatus(ctx, "settings", i18n.Format(ctx, "app.settings_valid"), err)
	cfg.Offline = true
	external := newAdapters(ctx, cfg, slog.New(slog.DiscardHandler))
	defer external.closeModels()

	statuses := []health.Status{settingsStatus, doctor.CheckDirectory(ctx, "home", string(home))}
	daemon, daemonErr := FetchDaemonStatus(ctx, home)
	components := daemon.Components
	if err == nil { // These checks would mislead with invalid settings.
		wikiStatus := checkWiki(ctx, cfg)
		// A service may lack a permission that this process has.
		if i := slices.IndexFunc(components, func(s health.Status) bool { return s.Component == publish.Component }); i >= 0 {
			if components[i].State == health.StateFailed {
				wikiStatus = components[i]
			}
			components = slices.Delete(components, i, i+1)
		}
		statuses = append(statuses, wikiStatus)
		if daemonErr != nil {
			components = external.probeComponents(ctx, cfg)
		}
	}
	backend, backendErr := external.transcriber.QueryBackend(ctx)
	return slices.Concat(statuses, []health.Status{
		doctor.CheckDiskSpace(ctx, string(home)), doctor.CheckDatabase(ctx, home.DatabasePath()),
		doctor.CheckFFmpeg(ctx), doctor.CheckYouTubeDownloader(ctx), doctor.CheckSpeechSynthesis(ctx), doctor.CheckSpeechBackend(ctx, backend, backendErr),
	}, components, []health.Status{buildServerStatus(ctx, daemon, daemonErr, version)})
}

// checkWiki creates the directory only if it has not been used before.
func checkWiki(ctx context.Context, cfg config.Config) health.Status {
	if err := setup.CheckWiki(cfg.Home, cfg.Wiki); err != nil {
		return doctor.NewStatus(ctx, publish.Component, "", err)
	}
	return doctor.CheckDirectory(ctx, publish.Component, cfg.Wiki)
}

// prepareModels loads every model, and returns their statuses, which report any error.
func (a adapters) prepareModels(ctx context.Context) []health.Status {
	_, _, _ = a.transcriber.Prepare(ctx), a.model.Prepare(ctx), a.embedder.Prepare(ctx)
	return []health.Status{a.transcriber.Status(), a.model.Status(), a.embedder.Status()}
}

func (a adapters) closeModels() {
	a.embedder.Close()
	a.model.Close()
	a.transcriber.Close()
}

// probeComponents returns the statuses that a running daemon would report.
func (a adapters) probeComponents(ctx context.Context, cfg config.Config) []health.Status {
	botStatus := health.Status{Component: "telegram", State: health.StateOff, Detail: i18n.Format(ctx, "app.telegram_not_configured")}
	if cfg.Telegram.Token != "" {
		username, err := checkBotToken(ctx, cfg.Telegram)
		botStatus = doctor.NewStatus(ctx, "telegram", i18n.Format(ctx, "app.telegram_token_valid", "username", username), err)
	}
	tailnetStatus := health.Status{Component: "tailnet", State: health.StateOff, Detail: i18n.Format(ctx, "app.tailnet_disabled")}
	if !cfg.Tailnet.Off {
		tailnetStatus.Detail = i18n.Format(ctx, "app.tailnet_not_checked", "hostname", cfg.Tailnet.Hostname)
	}
	return append(a.prepareModels(ctx), tailnetStatus, botStatus, a.webSearch.Status(ctx))
}

func buildServerStatus(ctx context.Context, daemon DaemonStatus, err error, version string) health.Status {
	switch {
	case daemon.Address == "":
		return health.Status{Component: "server", State: health.StateOff, Detail: apperr.UserMessage(ctx, err)}
	case err == nil && daemon.Version != version:
		err = apperr.Conflict("app.version_mismatch", "running_version", daemon.Version, "version", version)
	case err == nil && daemon.SettingsPending:
		err = apperr.Conflict("app.settings_not_applied")
	}
	return doctor.NewStatus(ctx, "server", i18n.Format(ctx, "app.running_at", "address", daemon.Address), err)
}

// DaemonStatus is the state that a running daemon reports.
type DaemonStatus struct {
	Address    string          `json:"-"`
	Version    string          `json:"version"`
	Components []health.Status `json:"parts"`
	// SettingsPending is true while the daemon runs on settings other than the saved ones.
	SettingsPending bool `json:"pending"`
}

// FetchDaemonStatus queries the daemon that is running on home.
func FetchDaemonStatus(ctx context.Context, home config.Home) (status DaemonStatus, err error) {
	if status.Address, err = LocateDaemon(home); err != nil {
		return status, err
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	// In this order, SettingsPending = false implies that Components reflects the saved settings.
	for _, path := range []string{"/api/settings", "/api/status"} {
		if err := getJSON(ctx, status.Address+path, &status); err != nil {
			return status, apperr.Unavailable("app.not_responding", "address", status.Address, "cause", err)
		}
	}
	return status, nil
}

func getJSON(ctx context.Context, url string, target any) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return json.NewDecoder(response.Body).Decode(target)
}
