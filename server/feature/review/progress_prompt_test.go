package review_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func (f *fixture) setEpisodeDuration(episode string, minutes int) {
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(f.t.Context(), `UPDATE episodes SET duration_s = ?, timed = 1 WHERE id = ?`, minutes*60, episode)
	})
}

// listProgressOptions returns the options of the progress prompt, or "" if there is no prompt.
func (f *fixture) listProgressOptions() string {
	ask, asked, err := f.PromptForProgress(f.t.Context(), review.RoundRequest{})
	testutil.RequireNoError(f.t, err)
	if !asked {
		return ""
	}
	return fmt.Sprint(ask.Options)
}

func TestPromptForProgress_AsksOnceAndSkipsShortEpisode(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", "gemma", 1, 5)
	f.setEpisodeDuration("jays", 14)
	short := f.listProgressOptions()
	f.setEpisodeDuration("jays", 40)

	expected := []string{"", "[{10 min 600} {20 min 1200} {30 min 1800} {All of it 2400}]", ""}
	if diff := cmp.Diff(expected, []string{short, f.listProgressOptions(), f.listProgressOptions()}); diff != "" {
		t.Error(diff)
	}
}

func TestNextTurn_KeepsStatedProgressUntilQuestionsAreExhausted(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", "gemma", 1, 2, 3, 4, 5, 35)
	f.setEpisodeDuration("jays", 40)
	f.playRound(review.RoundRequest{PlayedDuration: 20 * time.Minute}, correctChoice)
	between := f.listProgressOptions()
	second := f.playRound(review.RoundRequest{}, correctChoice)

	expected := []string{"", "gemma asks about minute 5?", "[{30 min 1800} {All of it 2400}]"}
	if diff := cmp.Diff(expected, []string{between, second[len(second)-1], f.listProgressOptions()}); diff != "" {
		t.Error(diff)
	}
}

func TestNextTurn_SharedPositionSelectsEpisodeAndNeverDecreases(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", "gemma", 1, 9, 30)
	f.storeQuestions("newer", "llama", 1)
	for _, seconds := range []float64{754, 100} {
		f.Write(func(tx *db.Tx) error {
			return f.Listening.HandlePositionShared(t.Context(), tx, episode.PositionShared{EpisodeID: "jays", Seconds: int(seconds)})
		})
	}
	prompts := f.playRound(review.RoundRequest{}, correctChoice)
	if diff := cmp.Diff([]string{"gemma asks about minute 1?", "gemma asks about minute 9?"}, prompts); diff != "" {
		t.Error(diff)
	}
}
