package review_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/testutil"
)

func (f *fixture) playEpisode(episodeID string, duration time.Duration) {
	f.AdvanceClock(duration)
	playback := listening.Playback{ToSeconds: duration.Seconds(), EpisodeID: episodeID, At: f.Now().Add(-duration), Until: f.Now()}
	testutil.RequireNoError(f.t, f.Listening.AddPlayback(f.t.Context(), "played-"+duration.String(), playback))
}

func TestNextTurn_RestrictsEarlierRoundToPlayedRanges(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", "gemma", 5, 30, 40, 50, 1, 9, 12)
	must(f.NextTurn(t.Context(), review.RoundRequest{}))
	f.playEpisode("jays", 20*time.Minute)
	today := f.playRound(review.RoundRequest{}, correctChoice)
	f.playEpisode("jays", 45*time.Minute)
	tomorrow := f.playRound(review.RoundRequest{}, correctChoice)

	expected := [][]string{
		{"gemma asks about minute 1?", "gemma asks about minute 5?", "gemma asks about minute 9?", "gemma asks about minute 12?"},
		{"gemma asks about minute 30?", "gemma asks about minute 40?"},
	}
	if diff := cmp.Diff(expected, [][]string{today, tomorrow}); diff != "" {
		t.Error(diff)
	}
}

func TestSubmitAnswer_ContinuesWithinPlayedRanges(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", "gemma", 5, 30, 40, 50, 9)
	first := must(f.NextTurn(t.Context(), review.RoundRequest{}))
	f.playEpisode("jays", 20*time.Minute)
	if next := must(f.SubmitAnswer(t.Context(), first.ID, correctChoice)).Next; next.Prompt != "gemma asks about minute 9?" || next.Number != 2 || next.TurnCount != 3 {
		t.Errorf("the next turn is %+v", next)
	}
}

func TestNextTurn_ContinuesPracticeFromEpisode(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", "gemma", 1, 2)
	f.playRound(review.RoundRequest{}, wrongChoice)
	practice := must(f.NextTurn(t.Context(), review.RoundRequest{Missed: true}))
	if resumed := must(f.NextTurn(t.Context(), review.RoundRequest{EpisodeID: "jays"})); resumed.ID != practice.ID {
		t.Errorf("resumed %+v, expected %+v", resumed, practice)
	}
}

func TestGetRetention_CountsMissedQuestionAsZero(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", "gemma", 1, 2, 3, 4)
	f.playRound(review.RoundRequest{}, wrongChoice)
	afterMisses := must(f.GetRetention(t.Context())).Episodes[0].Retrievability
	f.playRound(review.RoundRequest{Missed: true}, correctChoice)
	if afterPractice := must(f.GetRetention(t.Context())).Episodes[0].Retrievability; afterMisses != 0 || afterPractice < 0.5 {
		t.Errorf("retrievability = %.2f after four misses and %.2f after practice", afterMisses, afterPractice)
	}
}
