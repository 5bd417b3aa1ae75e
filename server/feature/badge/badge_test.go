package badge_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

type fixture struct {
	*testutil.Env
	t      *testing.T
	walks  *walk.Service
	badges *badge.Service
}

func (f *fixture) uploadDogWalk(id string, w *tracktest.Walker) {
	f.t.Helper()
	_, err := f.walks.Upload(f.t.Context(), id, walk.Upload{Kind: walk.KindDog, StartedAt: w.Fixes[0].Time(), EndedAt: w.Now, Fixes: w.Fixes})
	testutil.RequireNoError(f.t, err)
}

func (f *fixture) assertNewlyEarned(expected ...string) {
	f.t.Helper()
	var actual []string
	f.Write(func(tx *db.Tx) error {
		news, err := f.badges.RecordNewlyEarned(f.t.Context(), tx)
		for _, s := range news {
			actual = append(actual, s.Name)
		}
		return err
	})
	if !slices.Equal(actual, expected) {
		f.t.Errorf("new badges = %q, expected %q", actual, expected)
	}
}

func (f *fixture) listBadges() []badge.Badge {
	f.t.Helper()
	all, err := f.badges.List(f.t.Context())
	testutil.RequireNoError(f.t, err)
	return all
}

func TestRecordNewlyEarned_ReportsOnceAndRevokesWithWalk(t *testing.T) {
	f := newFixture(t)
	f.uploadDogWalk("a", tracktest.New(f.Now().Add(-time.Hour)).Walk(1200))
	f.assertNewlyEarned("Out the Door", "Walkies")
	f.assertNewlyEarned()
	if first := f.listBadges()[0]; !first.Earned || !first.EarnedAt.Equal(f.Now()) || first.Progress != 1 {
		t.Errorf("first badge = %+v, expected it earned now", first)
	}

	_, err := f.walks.Edit(t.Context(), "a", walk.Change{Trim: &walk.Trim{ToSeconds: 400}})
	testutil.RequireNoError(t, err)
	if first := f.listBadges()[0]; first.Earned || !first.EarnedAt.IsZero() || first.ProgressText != "0.50 km of 1.00 km" {
		t.Errorf("after a trim, first badge = %+v, expected it half earned", first)
	}

	testutil.RequireNoError(t, f.walks.Delete(t.Context(), "a"))
	f.assertNewlyEarned()
	testutil.RequireNoError(t, f.walks.Restore(t.Context(), "a"))
	f.assertNewlyEarned("Walkies")
}

func TestRecordNewlyEarned_IgnoresDriving(t *testing.T) {
	f := newFixture(t)
	f.uploadDogWalk("a", tracktest.New(f.Now()).Walk(50).Move(45_000, 25).Stand(10*time.Minute))
	f.assertNewlyEarned()
}

func TestList_CountsStreaksIdeasAndQuizzes(t *testing.T) {
	f := newFixture(t)
	for i, id := range []string{"a", "b", "c"} {
		f.uploadDogWalk(id, tracktest.New(f.Now().AddDate(0, 0, -10-i)).Walk(400))
	}
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `INSERT INTO ideas (id, at, state, audio) SELECT value, 0, 'ready', 'clip.ogg' FROM json_each('[0,1,2,3,4,5,6,7,8,9]');
			INSERT INTO settings (key, value) VALUES ('round.past_tally', '{"Rounds":2,"Perfect":1,"Correct":7}')`)
	})
	f.assertNewlyEarned("Out the Door", "Walkies", "Hat Trick", "Thinking Aloud", "A Pocketful of Acorns", "All Ears", "Clean Sweep")

	f.UpdatePrefs(func(p *prefs.Prefs) { p.Units = prefs.Miles })
	text := badge.FormatList(t.Context(), f.listBadges())
	for _, expected := range []string{"Earned, 7 of 27: Out the Door · Walkies", "Rain or Shine: Walk 7 days in a row (3 days of 7 days)", "16 min of 5 hours", " mi of "} {
		if !strings.Contains(text, expected) {
			t.Errorf("the list lacks %q:\n%s", expected, text)
		}
	}
}

func TestList_BadgesAreDistinctAndFullyRendered(t *testing.T) {
	seen := map[string]bool{}
	for _, s := range newFixture(t).listBadges() {
		if seen[s.ID] || seen[s.Name] || s.Tier < 1 || s.Tier > 5 || s.Earned || strings.Contains(s.Description, "%") {
			t.Errorf("badge = %+v", s)
		}
		seen[s.ID], seen[s.Name] = true, true
	}
}

func newFixture(t *testing.T) *fixture {
	f := apptest.New(t)
	return &fixture{Env: f.Env, t: t, walks: f.Walks, badges: f.Badges}
}
