package httpapi

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// addSettingsRoutes adds the routes of the server's status, settings and preferences.
func (s *Server) addSettingsRoutes(r *router) {
	r.add("GET /healthz", "checkHealth", "Check that the server responds", bindNothing(checkHealth))
	r.add("GET /api/status", "getStatus", "Get the version and each component's status", bindNothing(s.getStatus))
	r.add("GET /api/openapi.json", "getOpenAPIDocument", "Get the OpenAPI document", bindNothing(s.buildDocument))
	r.add("GET /api/prefs", "getPrefs", "Get the preferences", bindNothing(s.getPrefs))
	r.add("PUT /api/prefs", "updatePrefs", "Change the preferences that the body names", bindBody(s.updatePrefs))
	r.add("GET /api/settings", "getSettings", "Get the settings, without secrets", bindNothing(s.getSettings))
	r.add("PATCH /api/settings", "updateSettings", "Change settings; an empty value restores the default", bindBody(s.updateSettings))
	r.add("POST /api/telegram/unpair", "unpairBot", "Unpair the bot; the status then has a new pairing link", bindNothing(s.unpairBot))
}

type healthResponse struct {
	OK bool `json:"ok"`
}

func checkHealth(context.Context) (healthResponse, error) { return healthResponse{true}, nil }

type statusResponse struct {
	IsDemo     bool            `json:"demo"`
	Components []health.Status `json:"parts"`
	Version    string          `json:"version"`
}

func (s *Server) getStatus(context.Context) (statusResponse, error) {
	return statusResponse{s.deps.IsDemo, s.deps.ListStatuses(), s.deps.Version}, nil
}

func (s *Server) getPrefs(ctx context.Context) (prefs.Prefs, error) {
	return prefs.Load(ctx, s.deps.Store)
}

// rawPrefsChange stays encoded until it is decoded over the stored preferences. prefsChange is its schema.
type (
	rawPrefsChange struct{ json.RawMessage }
	prefsChange    prefs.Change
)

func (s *Server) updatePrefs(ctx context.Context, change rawPrefsChange) (prefs.Prefs, error) {
	updated, err := prefs.Update(ctx, s.deps.Store, func(stored *prefs.Prefs) error {
		if err := stored.ApplyChange(change.RawMessage); err != nil {
			return apperr.Invalid("httpapi.invalid_prefs", "cause", err)
		}
		return nil
	})
	if err != nil {
		return updated, err
	}
	return updated, errors.Join(s.deps.Walks.RecomputeDays(ctx), s.deps.Publisher.Refresh(ctx))
}

type settingsResponse struct {
	setup.View
	IsPending bool   `json:"pending" doc:"True until the server has restarted with the saved settings."`
	Reply     string `json:"reply,omitempty"`
}

func (s *Server) getSettings(context.Context) (settingsResponse, error) {
	saved, err := config.Load(s.deps.Config.Home)
	response := settingsResponse{View: setup.NewView(saved), IsPending: saved.Revision != s.deps.Config.Revision}
	if !response.IsPending && response.Tailnet && s.deps.Config.Tailnet.Off {
		response.Tailnet, response.Overrides = false, append(response.Overrides, "--local")
	}
	return response, err
}

func (s *Server) updateSettings(ctx context.Context, change setup.Change) (settingsResponse, error) {
	if s.deps.IsDemo { // Apply checks a change against external services, which the demo never contacts.
		return settingsResponse{}, apperr.Conflict("httpapi.demo_settings_read_only")
	}
	reply, err := s.deps.Setup.Apply(ctx, change)
	if err != nil {
		return settingsResponse{}, err
	}
	response, err := s.getSettings(ctx)
	response.Reply = reply
	return response, err
}

func (s *Server) unpairBot(ctx context.Context) (noContent, error) {
	return noContent{}, s.deps.UnpairBot(ctx)
}
