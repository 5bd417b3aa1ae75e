package review

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/fsrs"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// maxReviewsPerDay applies however many reviews are overdue.
const maxReviewsPerDay = 5

const day = 24 * time.Hour

// Card is a due question with its key, which the app grades offline.
type Card struct {
	quiz.Question
	ID        int64  `json:"id"`
	EpisodeID string `json:"episode_id"`
	Episode   string `json:"episode"`
	HasAudio  bool   `json:"has_audio"`
}

// CardAnswer is an answer to a Card. The client generates ID, which makes the upload idempotent.
type CardAnswer struct {
	ID     string    `json:"id"`
	CardID int64     `json:"card_id"`
	At     time.Time `json:"at"`
	// Choice is the text of the selected choice.
	Choice string `json:"choice"`
}

// listDueQuestions returns the reviews that remain today, most overdue first.
func (s *Service) listDueQuestions(ctx context.Context, q db.Querier) ([]storedQuestion, error) {
	owner, err := prefs.Load(ctx, q)
	if err != nil {
		return nil, err
	}
	today := owner.GetDayStart(s.deps.Now())
	return db.QueryAll[storedQuestion](ctx, q, `SELECT id, question FROM questions WHERE state = 'asked' AND due_at < ? ORDER BY due_at
		LIMIT max(0, ? - (SELECT count(*) FROM reviews WHERE at >= ? AND was_due))`,
		db.NewTime(today.AddDate(0, 0, 1)), maxReviewsPerDay, db.NewTime(today))
}

// CountDue returns how many reviews remain today, at most maxReviewsPerDay.
func (s *Service) CountDue(ctx context.Context, q db.Querier) (int, error) {
	due, err := s.listDueQuestions(ctx, q)
	return len(due), err
}

// ListDueCards returns the reviews that remain today.
func (s *Service) ListDueCards(ctx context.Context) ([]Card, error) {
	due, err := s.listDueQuestions(ctx, s.deps.Store)
	if err != nil {
		return nil, err
	}
	cards := make([]Card, len(due))
	for i, stored := range due {
		cards[i], err = db.QueryOne[Card](ctx, s.deps.Store, `SELECT q.id, q.episode_id, e.title AS episode, e.audio_file != '' AS has_audio
			FROM questions q JOIN episodes e ON e.id = q.episode_id WHERE q.id = ?`, stored.ID)
		if err != nil {
			return nil, err
		}
		cards[i].Question = stored.shuffleChoices(s.deps.Now().Unix() / int64(day.Seconds()))
	}
	return cards, nil
}

// RecordCardAnswer records a review at answer.At.
func (s *Service) RecordCardAnswer(ctx context.Context, answer CardAnswer) error {
	if answer.ID == "" || answer.At.IsZero() {
		return apperr.Invalid("review.card_answer_incomplete", "review_id", answer.ID, "at", answer.At)
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		stored, found, err := db.QueryOptional[storedQuestion](ctx, tx, `SELECT id, question FROM questions WHERE id = ? AND state = 'asked' AND kind = 'choice'`, answer.CardID)
		if !found {
			return err // err is nil if the question was retired or deleted.
		}
		rating := fsrs.Again
		if q := stored.Question.V; answer.Choice == q.Choices[q.AnswerIndex] {
			rating = fsrs.Good
		}
		if answer.At.After(s.deps.Now()) {
			answer.At = s.deps.Now()
		}
		return recordReview(ctx, tx, "phone:"+answer.ID, stored.ID, answer.At, rating)
	})
}

// recordReview inserts a review and recomputes the schedule from the whole history,
// so that a late upload is applied in time order.
func recordReview(ctx context.Context, tx *db.Tx, id string, questionID int64, at time.Time, rating fsrs.Rating) error {
	owner, err := prefs.Load(ctx, tx)
	if err != nil {
		return err
	}
	err = tx.Execute(ctx, `INSERT INTO reviews (id, question_id, at, rating, was_due)
		SELECT ?, id, ?, ?, coalesce(due_at < ?, 0) FROM questions WHERE id = ? ON CONFLICT DO NOTHING`,
		id, db.NewTime(at), rating, db.NewTime(owner.GetDayStart(at).AddDate(0, 0, 1)), questionID)
	if err != nil {
		return fmt.Errorf("insert review %s: %w", id, err)
	}
	type review struct {
		At     db.Time
		Rating fsrs.Rating
	}
	history, err := db.QueryAll[review](ctx, tx, `SELECT at, rating FROM reviews WHERE question_id = ? ORDER BY at, rowid`, questionID)
	if err != nil {
		return err
	}
	var memory fsrs.MemoryState
	last := history[0]
	for _, next := range history {
		memory, last = memory.ApplyReview(int(math.Round(countDaysBetween(last.At.Time, next.At.Time))), next.Rating), next
	}
	return tx.Execute(ctx, `UPDATE questions SET stability = ?, reviewed_at = ?, due_at = ?, missed = ? WHERE id = ?`,
		memory.Stability, last.At, db.NewTime(last.At.AddDate(0, 0, memory.IntervalDays())), last.Rating == fsrs.Again, questionID)
}

func countDaysBetween(from, to time.Time) float64 { return max(0, float64(to.Sub(from))/float64(day)) }
