package app_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

func TestAddClip_PassesSpeechLanguagesToTranscriber(t *testing.T) {
	var actual []string
	f := apptest.New(t, func(deps *app.Deps) {
		deps.Transcriber = apptest.Transcriber(func(_ context.Context, request stt.Request) (stt.Result, error) {
			actual = request.ExpectedLanguages
			return stt.Result{Done: true}, nil
		})
	})
	for _, test := range []struct{ setting, expected []string }{
		{[]string{}, []string{"en"}},
		{[]string{"es", "ca"}, []string{"es", "ca"}},
	} {
		_, err := prefs.Update(t.Context(), f.Store, func(p *prefs.Prefs) error {
			p.SpeechLanguages = test.setting
			return nil
		})
		testutil.RequireNoError(t, err)
		_, err = f.Ideas.AddClip(t.Context(), idea.Clip{ID: db.NewID(), At: f.Now()}, strings.NewReader("audio"))
		testutil.RequireNoError(t, err)
		f.DrainJobs()
		if !slices.Equal(actual, test.expected) {
			t.Errorf("speech_languages = %q: ExpectedLanguages = %q, expected %q", test.setting, actual, test.expected)
		}
	}
}
