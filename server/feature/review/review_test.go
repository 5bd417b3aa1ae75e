package review_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

const correctChoice, wrongChoice = "oak trees", "sand dunes"

type fixture struct {
	*apptest.Fixture
	*review.Service
	t *testing.T
}

// storeQuestions gives an episode a choice question at each minute named, and a field question.
func (f *fixture) storeQuestions(episodeID, madeBy string, minutes ...int) {
	questions := []quiz.Question{{Kind: quiz.KindField, Prompt: "What did you see that jays could plant?", Quote: "Jays plant whole forests.", MadeBy: madeBy}}
	for _, minute := range minutes {
		questions = append(questions, quiz.Question{
			Kind: quiz.KindChoice, Prompt: fmt.Sprintf("%s asks about minute %d?", madeBy, minute), MadeBy: madeBy, Topic: "Jays",
			Choices: []string{wrongChoice, correctChoice, "coral reefs", "salt pans"}, AnswerIndex: 1, Quote: "Jays bury acorns that grow.",
			StartSeconds: float64(minute * 60), EndSeconds: float64(minute*60 + 10),
		})
	}
	f.Write(func(tx *db.Tx) error {
		if err := tx.Execute(f.t.Context(), `INSERT INTO episodes (id, title) VALUES (?1, ?1) ON CONFLICT DO NOTHING`, episodeID); err != nil {
			return err
		}
		return review.StoreQuestions(f.t.Context(), tx, episode.QuestionsGenerated{EpisodeID: episodeID, Questions: questions, ReplaceFallback: madeBy != quiz.MadeByCode})
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playRound gives the same answer to every choice, skips the field question, and returns the prompts.
func (f *fixture) playRound(request review.RoundRequest, answer string) (prompts []string) {
	for turn := must(f.NextTurn(f.t.Context(), request)); ; {
		var v review.AnswerResult
		if turn.Kind == quiz.KindField {
			v = must(f.SkipTurn(f.t.Context(), turn.ID))
		} else {
			prompts = append(prompts, turn.Prompt)
			v = must(f.SubmitAnswer(f.t.Context(), turn.ID, answer))
		}
		if v.Next == nil {
			return prompts
		}
		turn = *v.Next
	}
}

func TestSubmitAnswer_ScoresRoundAndIsIdempotent(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.storeQuestions("jays", "gemma", 1, 2, 3, 4)

	first := must(f.NextTurn(ctx, review.RoundRequest{}))
	if shown := string(must(json.Marshal(first))); strings.Contains(shown, "acorns") || strings.Contains(shown, `"answer"`) {
		t.Errorf("an open turn gives its key away: %s", shown)
	}
	if resumed := must(f.NextTurn(ctx, review.RoundRequest{})); resumed.ID != first.ID {
		t.Errorf("asking again moved from turn %d to %d", first.ID, resumed.ID)
	}
	if _, err := f.SubmitAnswer(ctx, 0, "what a lovely day"); !apperr.Is(err, apperr.KindInvalid) {
		t.Errorf("words that match no choice: %v", err)
	}
	miss := must(f.SubmitAnswer(ctx, first.ID, "A"))
	if miss.Correct || !strings.Contains(miss.FormatText(t.Context()), "“Jays bury acorns that grow.” (1:00)") {
		t.Errorf("a miss reads %q", miss.FormatText(t.Context()))
	}
	if repeated := must(f.SubmitAnswer(ctx, first.ID, "B")); repeated.Correct || !repeated.Repeated || repeated.Next.Number != 2 {
		t.Errorf("a second tap gave %+v", repeated)
	}
	for _, answer := range []string{"2", "my answer is B", correctChoice} {
		if v := must(f.SubmitAnswer(ctx, 0, answer)); !v.Correct {
			t.Errorf("%q was marked wrong", answer)
		}
	}
	last := must(f.SubmitAnswer(ctx, 0, ""))
	if diff := cmp.Diff(&review.RoundScore{Score: 3, OutOf: 6}, last.Result); diff != "" {
		t.Error(diff)
	}
	if _, open, _ := f.GetOpenTurn(ctx); open {
		t.Error("a question is open after the round's end")
	}
}

func TestRetireQuestion_UpdatesEveryAttemptScore(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.storeQuestions("jays", "gemma", 1, 2, 3, 4)
	bad := must(f.NextTurn(ctx, review.RoundRequest{}))
	f.playRound(review.RoundRequest{}, wrongChoice)
	must(f.RetireQuestion(ctx, bad.ID))
	prompts := f.playRound(review.RoundRequest{Retake: true}, correctChoice)

	expected := review.QuizProgress{Attempts: []review.Attempt{{Score: 0, OutOf: 5}, {Score: 3, OutOf: 5, Retake: true}}}
	if diff := cmp.Diff(expected, must(f.GetQuizProgress(ctx, "jays"))); diff != "" || len(prompts) != 3 {
		t.Errorf("retook %q; %s", prompts, diff)
	}
}

func TestStoreQuestions_ReplacesUnaskedFallbackQuestions(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", quiz.MadeByCode, 1, 2, 3, 4)
	f.storeQuestions("jays", "gemma", 5, 6, 7, 8)
	prompts := f.playRound(review.RoundRequest{}, correctChoice)
	if abandoned := must(f.GetQuizProgress(t.Context(), "jays")).UnaskedCount; abandoned != 0 || !strings.HasPrefix(prompts[0], "gemma") {
		t.Errorf("asked %q with %d left", prompts, abandoned)
	}
}

func TestNextTurn_AsksPlayedRangesMarksFirst(t *testing.T) {
	f := newFixture(t)
	f.storeQuestions("jays", "gemma", 1, 5, 9, 30, 40)
	testutil.RequireNoError(t, errors.Join(
		f.Listening.AddPlayback(t.Context(), "played", listening.Playback{ToSeconds: 600, EpisodeID: "jays", At: f.Now(), Until: f.Now()}),
		f.Listening.AddMark(t.Context(), "mark", listening.MarkInput{EpisodeID: "jays", Seconds: 9*60 + 20, At: f.Now()})))
	today := f.playRound(review.RoundRequest{}, correctChoice)
	_, err := f.NextTurn(t.Context(), review.RoundRequest{})
	tomorrow := f.playRound(review.RoundRequest{PlayedDuration: 35 * time.Minute}, correctChoice)

	expected := []string{"gemma asks about minute 9?", "gemma asks about minute 1?", "gemma asks about minute 5?", "gemma asks about minute 30?"}
	if diff := cmp.Diff(expected, append(today, tomorrow...)); diff != "" || !apperr.Is(err, apperr.KindNotFound) {
		t.Errorf("between the walks: %v; %s", err, diff)
	}
}

func TestNextTurn_LimitsDailyReviewsAfterAbsence(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	for i := range 6 {
		f.storeQuestions(fmt.Sprint("episode ", i), "gemma", 1, 2, 3, 4)
		f.playRound(review.RoundRequest{}, correctChoice)
	}
	if due := must(f.ListDueCards(ctx)); len(due) != 0 {
		t.Errorf("%d reviews are due on the day they were learned", len(due))
	}
	f.AdvanceClock(21 * 24 * time.Hour)
	prompts := f.playRound(review.RoundRequest{Review: true}, correctChoice)
	sameDay := must(f.GetRetention(ctx)).DueToday
	f.AdvanceClock(24 * time.Hour)
	if nextDay := must(f.GetRetention(ctx)).DueToday; len(prompts) != 5 || sameDay != 0 || nextDay != 5 {
		t.Errorf("reviewed %d, then %d were due that day and %d the next; expected 5, 0, 5", len(prompts), sameDay, nextDay)
	}
}

func TestRecordCardAnswer_IsIdempotentAndClearsMiss(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.storeQuestions("jays", "gemma", 1)
	f.playRound(review.RoundRequest{}, wrongChoice)
	f.AdvanceClock(24 * time.Hour)
	card := must(f.ListDueCards(ctx))[0]
	answer := review.CardAnswer{ID: "a", CardID: card.ID, At: f.Now(), Choice: card.Choices[card.AnswerIndex]}
	f.AdvanceClock(time.Hour)
	testutil.RequireNoError(t, f.RecordCardAnswer(ctx, answer))
	testutil.RequireNoError(t, f.RecordCardAnswer(ctx, answer))

	if totals := must(review.GetQuizTotals(ctx, f.Store)); totals.CorrectCount != 1 {
		t.Errorf("counted %d right answers, expected 1", totals.CorrectCount)
	}
	if _, err := f.NextTurn(ctx, review.RoundRequest{Missed: true}); !apperr.Is(err, apperr.KindNotFound) {
		t.Errorf("practising a mended miss: %v", err)
	}
}

func newFixture(t *testing.T) *fixture {
	f := apptest.New(t)
	return &fixture{Fixture: f, Service: f.Reviews, t: t}
}
