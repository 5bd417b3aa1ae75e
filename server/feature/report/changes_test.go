package report_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

func TestWalkPage_MergesDuplicateRecordings(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadWalk("w", walk.KindDog, 0, newTwoKilometerLeg())
	f.uploadWalk("twin", walk.KindDog, 0, newTwoKilometerLeg())
	f.writeWalkPages()
	f.addClip("twin", "bench", "A bench by the weir.")
	testutil.AssertContains(t, f.requireOneMessage().Text, "A bench by the weir.")
	if pages := f.writeWalkPages(); len(pages) != 1 || !strings.Contains(pages[0], "A bench by the weir") {
		t.Errorf("actual %q, expected one page with the idea", pages)
	}

	testutil.RequireNoError(t, f.Walks.Delete(t.Context(), "w"))
	if pages := f.writeWalkPages(); len(pages) != 0 {
		t.Errorf("a deleted walk kept a page: %q", pages)
	}
}

func TestSummary_AddsBadgeWhenShortWalkIsCounted(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadWalk("before", walk.KindPlain, 0, leg{meters: 900, seconds: 700})
	f.DrainOutbox()
	f.AdvanceClock(time.Hour)
	f.uploadWalk("w", walk.KindPlain, 0, leg{meters: 150, seconds: 120})
	testutil.AssertNotContains(t, f.requireOneMessage().Text, "New badge")

	_, err := f.Walks.Edit(t.Context(), "w", walk.Change{IsCounted: new(true)})
	testutil.RequireNoError(t, err)
	f.DrainJobs()
	f.writeWalkPages()
	testutil.AssertContains(t, f.requireOneMessage().Text, "in 2 min", "New badge")
}

func TestRoutePicture_IsDeletedWithWalk(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.UpdatePrefs(func(p *prefs.Prefs) { p.RoutePictureEnabled = true })
	f.uploadWalk("w", walk.KindPlain, 0, newTwoKilometerLeg())
	picture := f.DrainOutbox()[1].PhotoPath

	testutil.RequireNoError(t, f.Walks.Delete(t.Context(), "w"))
	f.DrainJobs()
	if _, err := os.Stat(picture); err == nil {
		t.Error("the picture outlived its walk")
	}
}
