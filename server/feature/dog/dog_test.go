package dog_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

// newFixture has the dogs "luna" and "rex", and its clock is at 18:00 UTC.
func newFixture(t *testing.T) *apptest.Fixture {
	f := apptest.New(t)
	f.UpdatePrefs(func(p *prefs.Prefs) { p.Zone = "UTC" })
	f.AdvanceClock(f.Now().Truncate(24 * time.Hour).Add(42 * time.Hour).Sub(f.Now()))
	testutil.RequireNoError(t, f.Dogs.Save(t.Context(), "luna", dog.Profile{Name: "Luna", GoalMinutes: 30}))
	testutil.RequireNoError(t, f.Dogs.Save(t.Context(), "rex", dog.Profile{Name: "Rex", GoalMinutes: 90}))
	return f
}

func TestProgress_SumsEachDogsWalksOfToday(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	for id, entry := range map[string]walk.ManualEntry{
		"both":      {StartedAt: f.Now().Add(-8 * time.Hour), Kind: walk.KindDog},
		"rex":       {StartedAt: f.Now().Add(-6 * time.Hour), DogIDs: []string{"rex"}},
		"neither":   {StartedAt: f.Now().Add(-4 * time.Hour)},
		"yesterday": {StartedAt: f.Now().Add(-24 * time.Hour), Kind: walk.KindDog},
	} {
		entry.DurationSeconds = 15 * 60
		_, err := f.Walks.SaveManual(ctx, id, entry)
		testutil.RequireNoError(t, err)
	}
	w := tracktest.New(f.Now().Add(-time.Hour)).Walk(1500)
	_, err := f.Walks.Upload(ctx, "recorded", walk.Upload{Kind: walk.KindPodcast, DogIDs: []string{"luna"}, StartedAt: w.Fixes[0].Time(), EndedAt: w.Now, Fixes: w.Fixes})
	testutil.RequireNoError(t, err)
	f.DrainJobs()

	message := f.DrainOutbox()[0].Text
	testutil.AssertContains(t, message, "Luna: 35 min today, so the goal of 30 is met.")
	testutil.AssertNotContains(t, message, "Rex")
	progress, err := f.Dogs.ListProgress(ctx)
	testutil.RequireNoError(t, err)
	testutil.AssertContains(t, dog.FormatProgress(ctx, progress), "Rex: 30 of 90 min today.")
}

func TestSave_RejectsInvalidProfile(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	testutil.AssertError(t, f.Dogs.Save(ctx, "new", dog.Profile{Name: " \n"}), apperr.KindInvalid, "name")
	testutil.AssertError(t, f.Dogs.Save(ctx, "new", dog.Profile{Name: "Bo", GoalMinutes: -1}), apperr.KindInvalid, "goal")
	testutil.AssertError(t, f.Dogs.Save(ctx, "new", dog.Profile{Name: "lúna"}), apperr.KindConflict, "Luna")
	testutil.AssertError(t, f.Dogs.SetPhoto(ctx, "luna", strings.NewReader("<svg/>")), apperr.KindInvalid)
}

func TestDelete_KeepsPhotoUntilErasure(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	var original bytes.Buffer
	testutil.RequireNoError(t, png.Encode(&original, image.NewGray(image.Rect(0, 0, 800, 40))))
	testutil.RequireNoError(t, f.Dogs.SetPhoto(ctx, "luna", &original))
	testutil.RequireNoError(t, f.Dogs.Delete(ctx, "luna"))
	_, err := f.Dogs.GetPhoto(ctx, "luna")
	testutil.AssertError(t, err, apperr.KindNotFound)

	testutil.RequireNoError(t, f.Trash.Restore(ctx, trash.KindDog, "luna"))
	jpeg, err := f.Dogs.GetPhoto(ctx, "luna")
	testutil.RequireNoError(t, err)
	if header, format, _ := image.DecodeConfig(bytes.NewReader(jpeg)); format != "jpeg" || header.Width != 640 {
		t.Errorf("photo is a %s of width %d, expected a jpeg of width 640", format, header.Width)
	}

	testutil.RequireNoError(t, f.Dogs.Delete(ctx, "luna"))
	testutil.RequireNoError(t, f.Trash.Erase(ctx, trash.KindDog, "luna"))
	testutil.RequireNoError(t, f.Dogs.Save(ctx, "luna", dog.Profile{Name: "Luna"}))
	if rowCount, err := db.QueryOne[int](ctx, f.Store, `SELECT count(*) FROM dogs WHERE name = 'Luna' OR photo IS NOT NULL`); err != nil || rowCount != 0 {
		t.Errorf("%d rows have erased content: %v", rowCount, err)
	}
}
