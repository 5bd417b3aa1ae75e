package report_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

// advanceHours advances the clock hour by hour, and returns the messages by weekday and hour.
func (f *fixture) advanceHours(hours int) map[string]string {
	messages := map[string]string{}
	for range hours {
		f.AdvanceClock(time.Hour)
		f.RunPeriodicTasks()
		for _, m := range f.DrainOutbox() {
			messages[f.Now().Format("Mon 15")] += m.Text + fmt.Sprint(m.Buttons)
		}
	}
	return messages
}

// uploadTwoDailyWalks walks at noon on Wednesday and Thursday.
func (f *fixture) uploadTwoDailyWalks() {
	f.uploadWalk("wed", walk.KindDog, 0, newTwoKilometerLeg())
	f.AdvanceClock(24 * time.Hour)
	f.addClip("thu", "bench", "A bench by the weir.")
	f.uploadWalk("thu", walk.KindDog, 1, newTwoKilometerLeg())
	testutil.AssertContains(f.t, fmt.Sprint(f.DrainOutbox()), "2 days in a row")
}

func TestScheduledMessages_SendOneStreakNudgeAndOneRecap(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.UpdatePrefs(func(p *prefs.Prefs) { p.WeeklyGoalMeters = 3000 })
	f.uploadTwoDailyWalks()
	messages := f.advanceHours(12 * 24)
	testutil.AssertContains(t, messages["Fri 18"], "2 days in a row", report.CallbackMute)
	testutil.AssertContains(t, messages["Mon 08"], "Last week: 2 walks, 4.00 km, 50 min outside.", "goal of 3.00 km", "A bench by the weir", report.CallbackMute)
	if len(messages) != 2 {
		t.Errorf("actual %q, expected only those two", messages)
	}
}

func TestReviewNudge_IsRateLimitedAndOmitsCount(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.addDueQuestions(160)
	messages := f.advanceHours(6 * 24)
	testutil.AssertContains(t, messages["Wed 18"], report.CallbackReview)
	testutil.AssertContains(t, messages["Sat 18"], report.CallbackReview)
	testutil.AssertNotContains(t, fmt.Sprint(messages), "160")
	if len(messages) != 2 {
		t.Errorf("actual %q, expected two nudges", messages)
	}
}

func TestNudge_IsSentOncePerDayBeforeQuietHours(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadTwoDailyWalks()
	f.advanceHours(12)
	f.UpdatePrefs(func(p *prefs.Prefs) { p.Zone, p.QuietFrom = "Europe/Berlin", 17 })
	f.addDueQuestions(3)
	messages := f.advanceHours(22)
	testutil.AssertContains(t, messages["Fri 13"], "2 days in a row")
	if len(messages) != 1 {
		t.Errorf("actual %q, expected one nudge", messages)
	}
}

func TestSetNudges_DisablesScheduledMessages(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadTwoDailyWalks()
	f.addDueQuestions(3)
	testutil.RequireNoError(t, f.Reports.SetNudges(t.Context(), false))
	if messages := f.advanceHours(5 * 24); len(messages) > 0 {
		t.Errorf("actual %q, expected nothing", messages)
	}
}

func (f *fixture) addDueQuestions(count int) {
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(f.t.Context(), `INSERT INTO episodes (id, title) VALUES ('e', 'Herons');
			WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
			INSERT INTO questions (episode_id, question, prompt, kind, by_code, state, due_at) SELECT 'e', '{}', n, 'choice', 0, 'asked', 0 FROM numbers`, count)
	})
}
