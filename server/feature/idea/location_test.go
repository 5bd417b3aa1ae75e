package idea_test

import (
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func TestHandleWalkChanged_ReadsNoFixesForClientLocatedIdea(t *testing.T) {
	f := newFixture(t)
	start := f.Now().Add(-time.Hour)
	walker := tracktest.New(start).Walk(1000)
	_, err := f.Walks.Upload(t.Context(), "w", walk.Upload{Kind: walk.KindDog, Zone: "UTC", StartedAt: start, EndedAt: walker.Now, Fixes: walker.Fixes})
	testutil.RequireNoError(t, err)
	f.addClip(idea.Clip{ID: "a", WalkID: "w", At: start.Add(time.Minute), Lat: new(51.0), Lon: new(7.0)}, "A bench.")

	f.Write(func(tx *db.Tx) error {
		testutil.RequireNoError(t, tx.Execute(t.Context(), `DROP TABLE walk_fixes`)) // Any read of fixes now fails.
		return f.Ideas.HandleWalkChanged(t.Context(), tx, walk.Changed{WalkID: "w"})
	})
	assertEqual(t, "walk", f.getIdea("a").WalkID, "w")
}

func TestAddClip_ReplacesImplausibleTime(t *testing.T) {
	f := newFixture(t)
	if actual := f.addClip(idea.Clip{ID: "c", At: f.Now().AddDate(8000, 0, 0)}, "A heron").At; !actual.Equal(f.Now()) {
		t.Errorf("actual %s, expected %s", actual, f.Now())
	}
}
