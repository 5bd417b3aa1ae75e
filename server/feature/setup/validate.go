package setup

import (
	"context"
	"regexp"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
)

const (
	maxValueBytes = 1000
	maxLoginCount = 50
)

// validateSyntax rejects malformed values. Its errors omit the value, which may be a secret.
func (c Change) validateSyntax() error {
	type rule struct {
		value              *string
		pattern, messageID string
	}
	const singleLinePattern = `^\P{Cc}+$`
	rules := []rule{
		{c.Model, `^\w[\w./:-]*$`, "setup.invalid_model"},
		{c.SpeechModel, singleLinePattern, "setup.invalid_speech_model"},
		{c.Hostname, `^(?i)[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$`, "setup.invalid_hostname"},
		{c.AuthKey, `^[!-~]+$`, "setup.invalid_auth_key"},
		{c.TelegramToken, `^\d+:[\w-]+$`, "setup.invalid_bot_token"},
		{c.SerpAPIKey, `^[\w-]+$`, "setup.invalid_serpapi_key"},
		{c.SearXNGURL, `^https?://[^\s/]\S*$`, "setup.invalid_searxng_url"},
		{c.Wiki, singleLinePattern, "setup.invalid_wiki_directory"},
	}
	if c.Logins != nil {
		if len(*c.Logins) > maxLoginCount {
			return apperr.TooLarge("setup.login_limit_exceeded", "limit", maxLoginCount, "login_count", len(*c.Logins))
		}
		for _, login := range *c.Logins {
			rules = append(rules, rule{&login, `^[^\s@,]+@[^\s@,]*$`, "setup.invalid_login"})
		}
	}
	for _, r := range rules {
		if value := trimValue(r.value); len(value) > maxValueBytes || value != "" && !regexp.MustCompile(r.pattern).MatchString(value) {
			return apperr.Invalid(r.messageID)
		}
	}
	return nil
}

func (s Service) verifyBotToken(ctx context.Context, c config.Config) (string, error) {
	username, err := s.CheckBotToken(ctx, c.Telegram)
	return i18n.Format(ctx, "setup.bot_verified", "username", username), err
}

func (s Service) verifySearch(ctx context.Context, c config.Config) (string, error) {
	client := websearch.New(websearch.Config{SearXNGURL: c.Search.SearXNGURL, SerpAPIKey: c.Search.SerpAPIKey, SerpAPIURL: s.SerpAPIURL})
	_, err := client.Search(ctx, "walking")
	return i18n.Format(ctx, "setup.search_verified"), err
}
