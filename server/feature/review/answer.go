package review

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/fsrs"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	maxAnswerRunes = 4096
	// backgroundGradeDelay is when a job grades an open answer, in case its request was interrupted.
	backgroundGradeDelay = 2 * time.Minute
)

// SubmitAnswer answers turn turnID, or the open turn if turnID is 0. text may be a letter,
// a number or the words of a choice. A second answer returns the first result.
func (s *Service) SubmitAnswer(ctx context.Context, turnID int64, text string) (AnswerResult, error) {
	if utf8.RuneCountInString(text) > maxAnswerRunes {
		return AnswerResult{}, apperr.TooLarge("review.answer_too_long", "max_runes", maxAnswerRunes)
	}
	t, err := findTurn(ctx, s.deps.Store, turnID)
	if err != nil {
		return AnswerResult{}, err
	}
	question := t.Question.V
	if question.Kind == quiz.KindField {
		if err := s.storeAnswer(ctx, t.ID, text); err != nil {
			return AnswerResult{}, err
		}
		return s.gradeStoredAnswer(ctx, t.ID)
	}
	choice, parsed := quiz.ParseChoice(text, question.Choices)
	if !parsed && t.State == turnOpen {
		return AnswerResult{}, apperr.Invalid("review.choice_not_recognized", "last_letter", FormatChoiceLetter(len(question.Choices)-1))
	}
	outcome := turnOutcome{state: turnGraded, answer: &text}
	if choice == question.AnswerIndex {
		outcome.Points = 1
	}
	return s.finishTurn(ctx, t.ID, outcome)
}

// storeAnswer persists text before a model sees it.
func (s *Service) storeAnswer(ctx context.Context, turnID int64, text string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		updated, err := tx.ExecuteChanged(ctx, `UPDATE turns SET answer = ? WHERE id = ? AND state = 'open' AND answer IS NULL`, strings.TrimSpace(text), turnID)
		if !updated {
			return err
		}
		return s.backgroundGradeJob.EnqueueAt(ctx, tx, turnID, s.deps.Now().Add(backgroundGradeDelay))
	})
}

func (s *Service) gradeStoredAnswer(ctx context.Context, turnID int64) (AnswerResult, error) {
	t, err := findTurn(ctx, s.deps.Store, turnID)
	if err != nil {
		return AnswerResult{}, err
	}
	outcome := turnOutcome{state: turnGraded, answer: t.Answer}
	if t.State == turnOpen {
		if outcome.Grade, err = quiz.GradeField(ctx, s.deps.Model, t.Question.V, *t.Answer); err != nil {
			return AnswerResult{}, fmt.Errorf("grade turn %d: %w", turnID, err)
		}
	}
	return s.finishTurn(ctx, turnID, outcome)
}

// SkipTurn ends a turn with no points.
func (s *Service) SkipTurn(ctx context.Context, turnID int64) (AnswerResult, error) {
	return s.finishTurn(ctx, turnID, turnOutcome{state: turnSkipped})
}

type turnOutcome struct {
	quiz.Grade
	state  turnState
	answer *string
}

func (s *Service) finishTurn(ctx context.Context, turnID int64, outcome turnOutcome) (AnswerResult, error) {
	return s.updateTurn(ctx, turnID, func(tx *db.Tx, t turnRow) (bool, error) {
		updated, err := tx.ExecuteChanged(ctx, `UPDATE turns SET state = ?, answer = coalesce(?, answer), points = ?, feedback = ?, graded_by = ?
			WHERE id = ? AND state = 'open'`, outcome.state, outcome.answer, outcome.Points, outcome.Feedback, outcome.GradedBy, t.ID)
		if !updated || t.Question.V.Kind == quiz.KindField {
			return updated, err
		}
		rating := fsrs.Good
		switch {
		case outcome.Points == 0:
			rating = fsrs.Again
		case t.Hinted:
			rating = fsrs.Hard
		}
		return true, recordReview(ctx, tx, fmt.Sprint("turn:", t.ID), t.QuestionID, s.deps.Now(), rating)
	})
}

// RetireQuestion permanently retires the question of a turn, answered or not, and removes it from every score.
func (s *Service) RetireQuestion(ctx context.Context, turnID int64) (AnswerResult, error) {
	return s.updateTurn(ctx, turnID, func(tx *db.Tx, t turnRow) (bool, error) {
		roundIDs, err := db.QueryAll[int64](ctx, tx, `UPDATE turns SET state = 'void', points = 0
			WHERE question_id = ? AND state != 'void' RETURNING round_id`, t.QuestionID)
		if err != nil {
			return false, err
		}
		for _, roundID := range roundIDs {
			if err := updateRoundScore(ctx, tx, roundID); err != nil {
				return false, err
			}
		}
		return len(roundIDs) > 0, tx.Execute(ctx, `UPDATE questions SET state = 'retired' WHERE id = ?1;
			DELETE FROM reviews WHERE question_id = ?1`, t.QuestionID)
	})
}

// updateTurn runs apply on a turn and returns its result. apply reports whether it changed anything.
func (s *Service) updateTurn(ctx context.Context, turnID int64, apply func(*db.Tx, turnRow) (bool, error)) (AnswerResult, error) {
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (AnswerResult, error) {
		t, err := findTurn(ctx, tx, turnID)
		if err != nil {
			return AnswerResult{}, err
		}
		changed, err := apply(tx, t)
		if err == nil && changed && t.State == turnOpen {
			if _, err = s.restrictToPlayedRanges(ctx, tx, t.RoundID, 0); err == nil {
				err = s.activateRound(ctx, tx, t.RoundID)
			}
		}
		if err != nil {
			return AnswerResult{}, err
		}
		result, err := loadAnswerResult(ctx, tx, t.ID)
		result.Repeated = !changed
		if err == nil && changed && result.Result != nil {
			err = s.Scored.Publish(ctx, tx, Scored{})
		}
		return result, err
	})
}

// GetHint returns a hint for a turn. A right answer still scores, but its review is due sooner.
func (s *Service) GetHint(ctx context.Context, turnID int64) (string, error) {
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (string, error) {
		t, err := findTurn(ctx, tx, turnID)
		if err != nil {
			return "", err
		}
		return quiz.GenerateHint(t.Question.V), tx.Execute(ctx, `UPDATE turns SET hinted = 1 WHERE id = ? AND state = 'open'`, t.ID)
	})
}
