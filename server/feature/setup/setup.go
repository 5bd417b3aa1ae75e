// Package setup shows and changes the server's settings, for `leash setup` and
// for the app. It verifies a new value before saving it.
package setup

import (
	"cmp"
	"context"
	"net/url"
	"strings"

	"github.com/pbnjay/memory"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
)

// Service changes the settings of one home.
type Service struct {
	Home config.Home
	// CheckBotToken returns the username of the bot that a token authenticates.
	CheckBotToken func(context.Context, config.Telegram) (string, error)
	// SerpAPIURL overrides the default SerpApi endpoint.
	SerpAPIURL string
}

// View holds the settings for display, with each secret reduced to whether it is set.
type View struct {
	Model            string   `json:"model"`
	SpeechModel      string   `json:"speech_model"`
	Tailnet          bool     `json:"tailnet"`
	Hostname         string   `json:"hostname"`
	Logins           []string `json:"logins"`
	HasAuthKey       bool     `json:"has_auth_key"`
	HasTelegramToken bool     `json:"has_telegram_token"`
	HasSerpAPIKey    bool     `json:"has_serpapi_key"`
	SearXNGURL       string   `json:"searxng_url"`
	Wiki             string   `json:"wiki"`

	MemoryBytes uint64 `json:"memory_bytes"`
	// Overrides lists the environment variables that override the saved settings.
	Overrides []string `json:"overrides"`
}

// NewView returns the view of c.
func NewView(c config.Config) View {
	return View{
		Model: c.Model, SpeechModel: c.SpeechModel,
		Tailnet: !c.Tailnet.Off, Hostname: c.Tailnet.Hostname, Logins: append([]string{}, c.Tailnet.Logins...), HasAuthKey: c.Tailnet.AuthKey != "",
		HasTelegramToken: c.Telegram.Token != "",
		HasSerpAPIKey:    c.Search.SerpAPIKey != "", SearXNGURL: redactPassword(c.Search.SearXNGURL),
		Wiki: c.Wiki, MemoryBytes: memory.TotalMemory(), Overrides: config.ListEnvOverrides(),
	}
}

func redactPassword(rawURL string) string {
	parsed, err := url.Parse(rawURL)
	if err != nil {
		return ""
	}
	return parsed.Redacted()
}

// Change is a partial update. A nil field keeps its setting, and an empty value
// restores the default. The URLs that receive secrets and prompts are deliberately
// absent: they can be changed only in the settings file.
type Change struct {
	Model         *string   `json:"model"`
	SpeechModel   *string   `json:"speech_model"`
	Tailnet       *bool     `json:"tailnet"`
	Hostname      *string   `json:"hostname"`
	Logins        *[]string `json:"logins"`
	AuthKey       *string   `json:"auth_key"`
	TelegramToken *string   `json:"telegram_token"`
	SerpAPIKey    *string   `json:"serpapi_key"`
	SearXNGURL    *string   `json:"searxng_url"`
	Wiki          *string   `json:"wiki"`
}

// Apply saves change atomically and returns a reply for the owner. If a service
// rejects a value, nothing is saved. If a service is unreachable, the value is
// saved and the reply says that it is unverified.
func (s Service) Apply(ctx context.Context, change Change) (string, error) {
	if err := change.validateSyntax(); err != nil {
		return "", err
	}
	updated, err := config.Load(s.Home)
	if err != nil {
		return "", err
	}
	change.applyTo(&updated)
	reply := []string{i18n.Format(ctx, "setup.saved")}
	for _, verifier := range []struct {
		isRequired bool
		run        func(context.Context, config.Config) (string, error)
	}{
		{hasValue(change.TelegramToken), s.verifyBotToken},
		{hasValue(change.SerpAPIKey) || hasValue(change.SearXNGURL), s.verifySearch},
		{hasValue(change.Wiki), s.verifyWikiDirectory},
	} {
		if !verifier.isRequired {
			continue
		}
		result, err := verifier.run(ctx, updated)
		if apperr.Is(err, apperr.KindUnavailable) && ctx.Err() == nil {
			result = i18n.Format(ctx, "setup.verification_unavailable", "reason", apperr.UserMessage(ctx, err))
		} else if err != nil {
			return "", err
		}
		reply = append(reply, result)
	}
	return strings.Join(reply, " "), config.Update(s.Home, func(c *config.Config) error {
		change.applyTo(c)
		return nil
	})
}

func (c Change) applyTo(target *config.Config) {
	for setting, value := range map[*string]*string{
		&target.Model: c.Model, &target.SpeechModel: c.SpeechModel, &target.Wiki: c.Wiki,
		&target.Tailnet.Hostname: c.Hostname, &target.Tailnet.AuthKey: c.AuthKey, &target.Telegram.Token: c.TelegramToken,
		&target.Search.SerpAPIKey: c.SerpAPIKey, &target.Search.SearXNGURL: c.SearXNGURL,
	} {
		if value != nil {
			*setting = trimValue(value)
		}
	}
	if c.Tailnet != nil {
		target.Tailnet.Off = !*c.Tailnet
	}
	if c.Logins != nil {
		target.Tailnet.Logins = *c.Logins
	}
	// SearXNG takes precedence when both are set, which would leave a new SerpAPIKey unused.
	if hasValue(c.SerpAPIKey) && c.SearXNGURL == nil {
		target.Search.SearXNGURL = ""
	}
}

// trimValue returns *value without the surrounding whitespace that pasting adds, or "" for nil.
func trimValue(value *string) string { return strings.TrimSpace(*cmp.Or(value, new(string))) }

func hasValue(value *string) bool { return trimValue(value) != "" }
