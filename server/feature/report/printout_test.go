package report_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

func TestGetWalkPrintout_RedactsIdeaOutsideTrimmedRoute(t *testing.T) {
	f := apptest.New(t)
	ctx, start := t.Context(), f.Now().Add(-2*time.Hour)
	fixes := tracktest.New(start).Walk(3000).Downsample(1)
	_, err := f.Walks.Upload(ctx, "w", walk.Upload{StartedAt: start, EndedAt: fixes[len(fixes)-1].Time(), Fixes: fixes})
	testutil.RequireNoError(t, err)
	for name, fix := range map[string]track.Fix{"home": fixes[0], "gate": fixes[650], "halfway": fixes[1500]} {
		_, err := f.Ideas.AddClip(ctx, idea.Clip{ID: name, WalkID: "w", At: fix.Time(), Lat: &fix.Lat, Lon: &fix.Lon}, strings.NewReader("sound"))
		testutil.RequireNoError(t, err)
		_, err = f.Ideas.UpdateText(ctx, name, name)
		testutil.RequireNoError(t, err)
	}
	_, err = f.Walks.Edit(ctx, "w", walk.Change{Trim: &walk.Trim{FromSeconds: 600, ToSeconds: 2400}})
	testutil.RequireNoError(t, err)

	for showEnds, expected := range map[bool][]string{false: {"halfway"}, true: {"home", "gate", "halfway"}} {
		printed, err := f.Reports.GetWalkPrintout(ctx, "w", showEnds)
		testutil.RequireNoError(t, err)
		var located []string
		for _, i := range printed.Ideas {
			if i.Lat != nil {
				located = append(located, i.Text)
			}
		}
		if len(printed.Ideas) != 3 || !slices.Equal(located, expected) {
			t.Errorf("with ends shown %v, %q of %d ideas have a place, expected %q of 3", showEnds, located, len(printed.Ideas), expected)
		}
	}
}
