package mission_test

import (
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func TestList_HasMoreNightMissionsThanCooldown(t *testing.T) {
	const cooldownWalkCount = 14 // The app does not repeat a mission within this many walks.
	missions, err := apptest.New(t).Missions.List(t.Context())
	testutil.RequireNoError(t, err)
	seen, nightMissionCount := map[string]bool{}, 0
	for _, m := range missions {
		testutil.AssertNotContains(t, m.Title+m.Text, "mission.catalog") // A missing message renders as its ID.
		if seen[m.ID] || len(m.Text) > 110 {
			t.Errorf("%s is listed twice, or is too long to be spoken", m.ID)
		}
		if seen[m.ID] = true; !m.NeedsDaylight {
			nightMissionCount++
		}
	}
	if nightMissionCount <= cooldownWalkCount {
		t.Errorf("only %d missions can be done at night", nightMissionCount)
	}
}

func TestComplete_KeepsFirstProofBeforeWalkExists(t *testing.T) {
	f := apptest.New(t)
	for _, proof := range []mission.Proof{{IdeaID: "first"}, {PhotoID: "second"}} {
		proof.At = db.NewTime(f.Now())
		_, err := f.Missions.Complete(t.Context(), "w", "birdsong", proof)
		testutil.RequireNoError(t, err)
	}
	completions, err := f.Missions.ListByWalk(t.Context(), f.Store, "w")
	testutil.RequireNoError(t, err)
	if len(completions) != 1 || completions[0].IdeaID != "first" || completions[0].PhotoID != "" || completions[0].Title != "Five minutes of birdsong" {
		t.Errorf("actual %+v, expected birdsong with its first proof", completions)
	}
}

func TestComplete_RejectsInvalidInput(t *testing.T) {
	f := apptest.New(t)
	now := db.NewTime(f.Now())
	for name, test := range map[string]struct {
		id       string
		proof    mission.Proof
		expected apperr.Kind
	}{
		"an unknown mission": {"fly", mission.Proof{At: now, IdeaID: "i"}, apperr.KindNotFound},
		"no proof":           {"sky", mission.Proof{At: now}, apperr.KindInvalid},
		"no time":            {"sky", mission.Proof{IdeaID: "i"}, apperr.KindInvalid},
		"a long id":          {"sky", mission.Proof{At: now, IdeaID: strings.Repeat("i", 101)}, apperr.KindInvalid},
	} {
		if _, err := f.Missions.Complete(t.Context(), "w", test.id, test.proof); !apperr.Is(err, test.expected) {
			t.Errorf("%s: actual %v, expected %s", name, err, test.expected)
		}
	}
}
