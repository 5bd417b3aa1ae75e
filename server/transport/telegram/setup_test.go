package telegram_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func TestSetup_VerifiesTokenPairsAndAnswers(t *testing.T) {
	f := newFixture(t, fixtureOptions{})
	home := config.Home(f.Home)
	testutil.RequireNoError(t, os.WriteFile(filepath.Join(f.Home, "config.toml"), []byte("[telegram]\nserver_url = '"+f.server.URL+"'\n"), 0o600))
	settings, err := config.Load(home)
	if err != nil || settings.Telegram.ServerURL != f.server.URL {
		t.Fatalf("server URL = %q, %v, expected the fake server", settings.Telegram.ServerURL, err)
	}

	_, err = app.NewSetup(home).Apply(t.Context(), setup.Change{TelegramToken: new("1:wrong")})
	testutil.AssertError(t, err, apperr.KindInvalid)
	reply, err := app.NewSetup(home).Apply(t.Context(), setup.Change{TelegramToken: new(botapitest.Token)})
	testutil.RequireNoError(t, err)
	testutil.AssertContains(t, reply, botapitest.Username)
	settings, err = config.Load(home)
	testutil.RequireNoError(t, err)

	f.restartWithSettings(settings.Telegram)
	f.owner.LanguageCode = "es-419"
	f.owner.OpenStartLink(f.waitForStatus("pair").Link)
	f.owner.WaitForMessage("the pairing reply", func(botapitest.Message) bool { return true })
	f.owner.SendText("Un banco junto a la presa")
	confirmation := f.owner.WaitForText("Un banco junto a la presa")
	storedLanguage, err := db.QueryOne[string](t.Context(), f.Store, `SELECT body ->> 'language' FROM conversation_exchanges`)
	testutil.RequireNoError(t, err)
	assertEqual(t, "language", storedLanguage, "es")
	assertEqual(t, "button count", len(confirmation.Buttons), 1)
}
