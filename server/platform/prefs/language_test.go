package prefs_test

import (
	"context"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/text/language"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

func openDatabase(t *testing.T) *db.DB {
	t.Helper()
	database, err := db.Open(t.Context(), filepath.Join(t.TempDir(), "leash.db"))
	testutil.RequireNoError(t, err)
	t.Cleanup(func() { _ = database.Close() })
	return database
}

func applyChange(ctx context.Context, database *db.DB, change string) error {
	_, err := prefs.Update(ctx, database, func(p *prefs.Prefs) error { return p.ApplyChange([]byte(change)) })
	return err
}

func TestSelectLanguage_FollowsLatestClientUnlessPreferenceIsSet(t *testing.T) {
	database, daemonCtx := openDatabase(t), i18n.WithDefaultLanguage(t.Context(), language.English)
	for _, step := range []struct {
		change, accepted, expectedDistance string
		expected                           language.Tag
		expectedSpeechLanguages            []string
	}{
		{`{}`, "", "3.25 km", language.English, []string{"en"}},
		{`{}`, "ca, es-419;q=0.9, en;q=0.8", "3,25 km", language.Spanish, []string{"es", "en"}},
		{`{}`, "*", "3,25 km", language.Spanish, []string{"es", "en"}},
		{`{}`, "en-GB", "3.25 km", language.English, []string{"en"}},
		{`{"language": "es"}`, "en-GB", "3,25 km", language.Spanish, []string{"es", "en"}},
		{`{"language": "", "speech_languages": ["fr"]}`, "fr", "3.25 km", language.English, []string{"fr"}},
	} {
		testutil.RequireNoError(t, applyChange(daemonCtx, database, step.change))
		requestCtx, err := prefs.SelectLanguage(daemonCtx, database, step.accepted)
		testutil.RequireNoError(t, err)
		stored, err := prefs.LoadLanguage(t.Context(), database)
		testutil.RequireNoError(t, err)
		for _, actual := range []language.Tag{i18n.GetLanguage(requestCtx), i18n.GetLanguage(daemonCtx), stored} {
			if actual != step.expected {
				t.Errorf("change %s, accepted %q: language = %s, expected %s", step.change, step.accepted, actual, step.expected)
			}
		}
		preferences, err := prefs.Load(requestCtx, database)
		testutil.RequireNoError(t, err)
		testutil.AssertContains(t, preferences.FormatDistance(3250), step.expectedDistance)
		speechLanguages, err := prefs.LoadSpeechLanguages(t.Context(), database)
		testutil.RequireNoError(t, err)
		if !slices.Equal(speechLanguages, step.expectedSpeechLanguages) {
			t.Errorf("change %s, accepted %q: speech languages = %v, expected %v", step.change, step.accepted, speechLanguages, step.expectedSpeechLanguages)
		}
	}
}

func TestUpdate_RejectsUnknownLanguage(t *testing.T) {
	database := openDatabase(t)
	testutil.AssertError(t, applyChange(t.Context(), database, `{"language": "fr"}`), apperr.KindInvalid, `"fr"`)
	testutil.AssertError(t, applyChange(t.Context(), database, `{"speech_languages": ["Spanish"]}`), apperr.KindInvalid, `"Spanish"`)
}
