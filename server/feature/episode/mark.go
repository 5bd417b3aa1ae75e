package episode

import (
	"context"
	"errors"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
)

// markWindowSeconds is the length of the passage before a mark that its question covers.
const markWindowSeconds = 45

type markArgs struct {
	EpisodeID string  `json:"episode_id"`
	Seconds   float64 `json:"at_s"`
}

// RequestQuestion queues a question about the passage that ends at seconds, unless it has one.
func (s *Service) RequestQuestion(ctx context.Context, tx *db.Tx, id string, seconds float64) error {
	err := tx.Execute(ctx, `INSERT INTO episode_marks (episode_id, position_s) SELECT id, ? FROM episodes WHERE id = ? ON CONFLICT DO NOTHING`, seconds, id)
	if err != nil {
		return err
	}
	return s.markJob.Enqueue(ctx, tx, markArgs{id, seconds})
}

// requeueMarks requests again the questions for marks, which are deleted when the quiz is replaced.
func (s *Service) requeueMarks(ctx context.Context, tx *db.Tx, id string) error {
	marks, err := db.QueryAll[float64](ctx, tx, `SELECT position_s FROM episode_marks WHERE episode_id = ?`, id)
	for _, seconds := range marks {
		err = errors.Join(err, s.markJob.Enqueue(ctx, tx, markArgs{id, seconds}))
	}
	return err
}

// generateMarkQuestion uses the fallback if the model is unavailable, since the owner
// may start the quiz right after the walk.
func (s *Service) generateMarkQuestion(ctx context.Context, args markArgs) error {
	r, err := loadRecord(ctx, s.deps.Store, args.EpisodeID)
	switch {
	case err != nil:
		return apperr.IgnoreNotFound(err)
	case r.MadeBy == "" && !r.Stage.IsStopped():
		return job.Snooze(time.Minute)
	case !r.Timed || args.Seconds == 0:
		return nil
	}
	passage := quiz.TimeRange{StartSeconds: max(0, args.Seconds-markWindowSeconds), EndSeconds: args.Seconds}
	hasQuestion, err := db.QueryOne[bool](ctx, s.deps.Store, `SELECT EXISTS (SELECT 1 FROM episode_quotes WHERE episode_id = ? AND start_s >= ? AND start_s < ?)`,
		r.ID, passage.StartSeconds, passage.EndSeconds)
	if err != nil || hasQuestion {
		return err
	}
	return s.generateInRanges(ctx, r, quiz.Options{Ranges: []quiz.TimeRange{passage}, ChoiceQuestionCount: 1})
}

// GenerateQuestions adds up to questionCount questions about ranges while the owner waits.
// It does nothing for an episode that has no quiz or no timed transcript.
func (s *Service) GenerateQuestions(ctx context.Context, id string, ranges []quiz.TimeRange, questionCount int) error {
	r, err := loadRecord(ctx, s.deps.Store, id)
	if err != nil || !r.QuizReady || !r.Timed {
		return apperr.IgnoreNotFound(err)
	}
	return s.generateInRanges(ctx, r, quiz.Options{Ranges: ranges, ChoiceQuestionCount: questionCount, IsUrgent: true})
}

func (s *Service) generateInRanges(ctx context.Context, r record, options quiz.Options) error {
	t, err := loadTranscript(ctx, s.deps.Store, r)
	if err != nil {
		return err
	}
	questions, err := s.generateMoreQuestions(ctx, s.getModels(), r, t, options)
	if err != nil {
		return err
	}
	return s.writeRecord(ctx, r.ID, func(tx *db.Tx, _ record) error { return s.saveQuestions(ctx, tx, r.ID, questions, false) })
}
