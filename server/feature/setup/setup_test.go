package setup_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/websearch/websearchtest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/testutil"
)

type fixture struct {
	*testing.T
	setup.Service
	searchServer *websearchtest.Server
}

func newFixture(t *testing.T) fixture {
	searchServer := websearchtest.New(t)
	return fixture{t, setup.Service{
		Home: config.Home(t.TempDir()), SerpAPIURL: searchServer.SerpAPIConfig().SerpAPIURL,
		CheckBotToken: func(_ context.Context, bot config.Telegram) (string, error) {
			return "walkbot", map[string]error{"1:revoked": apperr.Invalid("test.unknown_token"), "1:offline": apperr.Unavailable("test.offline")}[bot.Token]
		},
	}, searchServer}
}

func (f fixture) applyChange(change setup.Change, expectedReply string) config.Config {
	f.Helper()
	if reply, err := f.Apply(f.Context(), change); err != nil || !strings.Contains(reply, expectedReply) {
		f.Fatalf("Apply = %q, %v; expected %q", reply, err, expectedReply)
	}
	cfg, err := config.Load(f.Home)
	testutil.RequireNoError(f, err)
	return cfg
}

func TestApply_RejectedChangeSavesNothingAndOmitsSecrets(t *testing.T) {
	f := newFixture(t)
	for name, change := range map[string]setup.Change{
		"token with surrounding text": {TelegramToken: new("Use this token: 1:hunter2")},
		"revoked token":               {TelegramToken: new("1:revoked")},
		"unknown key":                 {SerpAPIKey: new("hunter2")},
		"oversized key":               {AuthKey: new(strings.Repeat("hunter2", 200))},
		"URL without scheme":          {SearXNGURL: new("search.example.org")},
		"hostname with dot":           {Hostname: new("leash.example")},
		"login without @":             {Logins: &[]string{"sam"}},
		"path with newline":           {Wiki: new("a\nb")},
	} {
		change.Model = new("small")
		if _, err := f.Apply(t.Context(), change); err == nil || !apperr.IsPermanent(err) || strings.Contains(apperr.UserMessage(t.Context(), err)+err.Error(), "hunter2") {
			t.Errorf("%s: error = %v, expected a permanent error without the secret", name, err)
		}
	}
	if text, err := os.ReadFile(f.Home.SettingsPath()); err == nil {
		t.Errorf("settings file = %s, expected none", text)
	}
}

func TestApply_RetainsSecretsUntilClearedAndViewOmitsThem(t *testing.T) {
	f := newFixture(t)
	f.applyChange(setup.Change{TelegramToken: new(" 1:hunter2\n"), AuthKey: new("hunter2")}, "@walkbot")
	searchURL := strings.Replace(f.searchServer.SearXNGConfig().SearXNGURL, "//", "//me:hunter2@", 1)
	cfg := f.applyChange(setup.Change{SearXNGURL: &searchURL}, "test search worked")
	encodedView, err := json.Marshal(setup.NewView(cfg))
	testutil.RequireNoError(t, err)
	if cfg.Telegram.Token != "1:hunter2" || strings.Contains(string(encodedView), "hunter2") || !setup.NewView(cfg).HasTelegramToken {
		t.Errorf("token = %q, view = %s", cfg.Telegram.Token, encodedView)
	}
	cfg = f.applyChange(setup.Change{TelegramToken: new(""), SerpAPIKey: new(websearchtest.APIKey)}, "test search worked")
	if cfg.Telegram.Token != "" || cfg.Search != (config.Search{SerpAPIKey: websearchtest.APIKey}) {
		t.Errorf("Telegram = %+v, Search = %+v", cfg.Telegram, cfg.Search)
	}
}

func TestApply_SavesUnverifiableTokenWithWarning(t *testing.T) {
	if cfg := newFixture(t).applyChange(setup.Change{TelegramToken: new("1:offline")}, "could not be checked"); cfg.Telegram.Token != "1:offline" {
		t.Errorf("saved token = %q", cfg.Telegram.Token)
	}
}

func TestPrepareWiki_CopiesPagesOnlyToEmptyDirectory(t *testing.T) {
	f := newFixture(t)
	cfg := f.applyChange(setup.Change{Wiki: new("first")}, "Pages go to")
	testutil.RequireNoError(t, setup.PrepareWiki(cfg))
	vault := t.TempDir()
	testutil.RequireNoError(t, os.MkdirAll(filepath.Join(cfg.Wiki, ".leash"), 0o700))
	for _, directory := range []string{cfg.Wiki, vault} {
		testutil.RequireNoError(t, os.WriteFile(filepath.Join(directory, "index.md"), []byte(directory), 0o600))
	}

	for _, directory := range []string{vault, "first/inner", filepath.Join(vault, "index.md")} {
		if _, err := f.Apply(t.Context(), setup.Change{Wiki: &directory}); !apperr.Is(err, apperr.KindInvalid) {
			t.Errorf("%s: error = %v, expected invalid", directory, err)
		}
	}
	testutil.RequireNoError(t, os.Mkdir(filepath.Join(vault, "Walks"), 0o700))
	testutil.RequireNoError(t, os.WriteFile(filepath.Join(vault, "Walks", ".DS_Store"), nil, 0o600))
	movedConfig := f.applyChange(setup.Change{Wiki: new(filepath.Join(vault, "Walks"))}, "copied")
	testutil.RequireNoError(t, setup.PrepareWiki(movedConfig))
	for _, directory := range []string{cfg.Wiki, movedConfig.Wiki} {
		if page, err := os.ReadFile(filepath.Join(directory, "index.md")); string(page) != cfg.Wiki {
			t.Errorf("%s: index.md = %q, %v", directory, page, err)
		}
	}
}
