package review_test

import (
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/db"
)

// resubmitEpisode submits a stored episode again, an hour later.
func (f *fixture) resubmitEpisode(episode string) {
	f.AdvanceClock(time.Hour)
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(f.t.Context(), `UPDATE episodes SET resent_at = ? WHERE id = ?`, db.NewTime(f.Now()), episode)
	})
}

func TestNextTurn_PrefersNewerEpisodeToAbandonedQuiz(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.storeQuestions("owls", "gemma", 1, 2)
	f.storeQuestions("jays", "gemma", 1, 2)
	abandoned := must(f.NextTurn(ctx, review.RoundRequest{}))
	f.resubmitEpisode("owls")
	next := must(f.NextTurn(ctx, review.RoundRequest{}))
	if abandoned.EpisodeID != "jays" || next.EpisodeID != "owls" {
		t.Errorf("asked about %s and then %s, expected jays and owls", abandoned.EpisodeID, next.EpisodeID)
	}
	must(f.NextTurn(ctx, review.RoundRequest{EpisodeID: "jays"}))
	if resumed := must(f.NextTurn(ctx, review.RoundRequest{})); resumed.ID != abandoned.ID {
		t.Errorf("a quiz taken up again lost its place to %+v", resumed)
	}
}

func TestNextTurn_StatedProgressOverridesOpenQuiz(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.storeQuestions("jays", "gemma", 30, 31, 32, 33, 1)
	must(f.NextTurn(ctx, review.RoundRequest{}))
	hasStatedProgress := review.RoundRequest{PlayedDuration: 20 * time.Minute}
	turn, resumed := must(f.NextTurn(ctx, hasStatedProgress)), must(f.NextTurn(ctx, hasStatedProgress))
	if turn.Prompt != "gemma asks about minute 1?" || resumed.ID != turn.ID {
		t.Errorf("asked %q and then %q", turn.Prompt, resumed.Prompt)
	}
}

func TestNextTurn_DerivesFieldQuestionFromPlayedRange(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.storeQuestions("jays", "gemma", 1, 30)
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(ctx, `UPDATE questions SET question = json_set(question, '$.start_s', 1900, '$.end_s', 1910) WHERE kind = 'field'`)
	})
	must(f.NextTurn(ctx, review.RoundRequest{PlayedDuration: 10 * time.Minute}))
	last := must(f.SubmitAnswer(ctx, 0, correctChoice)).Next
	if last == nil || last.Kind != quiz.KindField || last.MadeBy != quiz.MadeByCode || !strings.Contains(last.Prompt, "Jays bury acorns") {
		t.Fatalf("the round goes on with %+v", last)
	}
	if v := must(f.SubmitAnswer(ctx, 0, "I saw a jay burying an acorn under the hedge.")); v.Result.Score != 3 {
		t.Errorf("scored %+v, expected 3", v.Result)
	}
}

func TestNextTurn_PracticeDoesNotConsumeDailyReviews(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("old", "gemma", 1, 2, 3, 4)
	f.playRound(review.RoundRequest{}, correctChoice)
	f.AdvanceClock(21 * 24 * time.Hour)
	f.storeQuestions("jays", "gemma", 1, 2, 3, 4)
	f.playRound(review.RoundRequest{}, wrongChoice)
	f.AdvanceClock(5 * time.Minute)
	f.playRound(review.RoundRequest{Missed: true}, correctChoice)
	if due := must(f.CountDue(t.Context(), f.Store)); due != 4 {
		t.Errorf("%d reviews are left, expected 4", due)
	}
}

func TestFormatText_OmitsPositionForUntimedTranscript(t *testing.T) {
	miss := review.AnswerResult{Kind: quiz.KindChoice, AnswerIndex: new(1), AnswerText: correctChoice, Quote: "Jays bury acorns."}
	if text := miss.FormatText(t.Context()); !strings.HasSuffix(text, "“Jays bury acorns.”") {
		t.Errorf("a miss reads %q", text)
	}
}

func TestGetQuizTotals_IncludesDeletedEpisode(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	episodes := []string{"jays", "owls", "kept"}
	for _, id := range episodes {
		f.storeQuestions(id, "gemma", 1, 2, 3, 4)
		f.playRound(review.RoundRequest{}, correctChoice)
	}
	for _, id := range episodes[:2] {
		f.Write(func(tx *db.Tx) error { return review.ArchiveQuizTotals(ctx, tx, episode.Deleting{EpisodeID: id}) })
		f.Write(func(tx *db.Tx) error { return tx.Execute(ctx, `DELETE FROM episodes WHERE id = ?`, id) })
	}
	if actual, expected := must(review.GetQuizTotals(ctx, f.Store)), (review.QuizTotals{RoundCount: 3, CorrectCount: 12}); actual != expected {
		t.Errorf("the tally is %+v, expected %+v", actual, expected)
	}
}
