package walk_test

import (
	"testing"

	"github.com/idea-leash/leash/server/platform/db"
)

func TestRemeasure_ChangesOutdatedWalksAsPreviewed(t *testing.T) {
	f := newFixture(t)
	f.uploadWalk("outdated", newCompleteUpload(f.newWalker(3*day).Walk(1000)))
	f.uploadWalk("unchanged", newCompleteUpload(f.newWalker(2*day).Walk(500)))
	f.uploadWalk("current", newCompleteUpload(f.newWalker(day).Walk(2000)))
	f.requireNoError(f.Store.Write(f.ctx, func(tx *db.Tx) error {
		return tx.Execute(f.ctx, `UPDATE walks SET method = 2, distance_m = iif(id = 'outdated', 100, distance_m) WHERE id != 'current'`)
	}))

	outdated, err := f.Walks.CountOutdated(f.ctx)
	f.requireNoError(err)
	assertEqual(t, "outdated walk count", outdated.WalkCount, 2)
	preview, err := f.Walks.PreviewRemeasure(f.ctx)
	f.requireNoError(err)
	assertEqual(t, "preview", preview.FormatSummary(f.ctx, f.loadPrefs()), "Measuring 2 walks again would change the total from 0.60 km to 1.50 km.\n"+
		f.getWalk("outdated").Day+": 0.10 km → 1.00 km\nNothing has changed yet. To keep the new figures, which cannot be undone, run leash remeasure --apply.")
	f.assertTotals(3, 2600)

	applied, err := f.Walks.Remeasure(f.ctx)
	f.requireNoError(err)
	assertEqual(t, "applied distance", applied.NewMeters, preview.NewMeters)
	f.assertTotals(3, 3500)
	assertEqual(t, "Finished event count", len(f.finishedWalks), 3)

	repeated, err := f.Walks.Remeasure(f.ctx)
	f.requireNoError(err)
	assertEqual(t, "walk count of a second call", repeated.WalkCount, 0)
}
