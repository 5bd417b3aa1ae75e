package config_test

import (
	"os"
	"testing"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/testutil"
)

func createHome(t *testing.T, settings string) config.Home {
	home := config.Home(t.TempDir())
	testutil.RequireNoError(t, os.WriteFile(home.SettingsPath(), []byte(settings), 0o600))
	return home
}

func TestLoad_EnvironmentOverridesFileWithBOMAndCRLF(t *testing.T) {
	home := createHome(t, "\ufeffmodel = \"gemma4:12b\"\r\nwiki = \"notes\"\r\n[telegram]\r\ntoken = \"1:a\"\r\n")
	t.Setenv("LEASH_MODEL", "small")
	c, err := config.Load(home)
	testutil.RequireNoError(t, err)
	if c.Model != "small" || c.Telegram.Token != "1:a" || c.Wiki != home.Path("notes") || c.Listen == "" {
		t.Errorf("Load = %+v", c)
	}
}

func TestLoad_ErrorGivesLineAndOmitsSecrets(t *testing.T) {
	for settings, expected := range map[string]string{
		"[telegram]\ntokn = \"hunter2\"\n":        "line 2: there is no setting named telegram.tokn",
		"[telegram]\ntoken = \"hunter2\"\nbroken": "line 3",
		"[telegram]\ntoken = “hunter2”":           "line 2: an editor has put in curly quotes",
	} {
		_, err := config.Load(createHome(t, settings))
		testutil.AssertError(t, err, apperr.KindInvalid, expected)
		testutil.AssertNotContains(t, apperr.UserMessage(t.Context(), err)+err.Error(), "hunter2")
	}
}

func TestUpdate_OmitsEnvironmentOverrides(t *testing.T) {
	home := createHome(t, "wiki = \"notes\"\n")
	t.Setenv("LEASH_TELEGRAM_TOKEN", "hunter2")
	testutil.RequireNoError(t, config.Update(home, func(c *config.Config) error { c.Model = "small"; return nil }))
	text := testutil.ReadFile(t, home.SettingsPath())
	if expected := "wiki = \"notes\"\nmodel = 'small'\n"; string(text) != expected {
		t.Errorf("file = %q, expected %q", text, expected)
	}
}

func TestUpdate_RestrictsFileMode(t *testing.T) {
	home := createHome(t, "")
	testutil.RequireNoError(t, os.Chmod(home.SettingsPath(), 0o644)) // The default mode of most editors.
	testutil.RequireNoError(t, config.Update(home, func(c *config.Config) error { c.Telegram.Token = "1:a"; return nil }))
	if info, err := os.Stat(home.SettingsPath()); err != nil || info.Mode() != 0o600 {
		t.Errorf("Stat = %v, %v; expected mode 0600", info, err)
	}
}

func TestUpdate_PreservesCommentsAndLayout(t *testing.T) {
	for name, test := range map[string]struct{ settings, expected string }{
		"empty": {"", "model = 'small'\n\n[tailnet]\nlogins = ['a@b']\n"},
		"tables": {
			"# Mine\nmodel  =  \"big\" # why\n\n# Phone\n[tailnet] # net\n  auth_key = 'k'\n  off = false # later\n\n[search]\n# none\n",
			"# Mine\nmodel  =  'small' # why\n\n# Phone\n[tailnet] # net\n  off = false # later\nlogins = ['a@b']\n\n[search]\n# none\n",
		},
		"BOM and CRLF": {
			"\ufeffwiki = '#' # w\r\n[tailnet]\r\nauth_key = 'k' # spent\r\nlogins = [\r\n  'x',\r\n] # us",
			"\ufeffwiki = '#' # w\r\nmodel = 'small'\r\n[tailnet]\r\n# spent\r\nlogins = ['a@b'] # us",
		},
		"dotted keys": {
			"Model = 'big'\ntailnet.off = true # t",
			"Model = 'small'\ntailnet.off = true # t\ntailnet.logins = ['a@b']",
		},
		"inline table": {
			"model = 'small'\ntailnet = { auth_key = 'k', off = true } # t\n",
			"model = 'small'\ntailnet = { off = true, logins = ['a@b'] } # t\n",
		},
	} {
		home := createHome(t, test.settings)
		testutil.RequireNoError(t, config.Update(home, func(c *config.Config) error {
			c.Model, c.Tailnet.AuthKey, c.Tailnet.Logins = "small", "", []string{"a@b"}
			return nil
		}))
		if actual := string(testutil.ReadFile(t, home.SettingsPath())); actual != test.expected {
			t.Errorf("%s: file = %q, expected %q", name, actual, test.expected)
		}
	}
}
