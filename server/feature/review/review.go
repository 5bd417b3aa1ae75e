// Package review runs quiz rounds, whose state all transports share, and
// schedules answered questions for spaced repetition.
package review

import (
	"context"
	"fmt"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
	"github.com/idea-leash/leash/server/platform/job"
)

// Deps are the dependencies of a Service.
type Deps struct {
	Store *db.DB
	Queue *job.Queue
	Now   func() time.Time
	// Model grades open answers. If it is nil, code does.
	Model       llm.Model
	Transcriber Transcriber
	Speaker     Speaker
	Episodes    *episode.Service
	Listening   *listening.Service
}

// Scored is published when a round ends or its score changes.
type Scored struct{}

// Service runs quizzes and reviews.
type Service struct {
	deps   Deps
	Scored event.Topic[Scored]

	spokenGradeJob     *job.Kind[string]
	backgroundGradeJob *job.Kind[int64]
}

// NewService returns a Service, and defines its jobs on deps.Queue.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps}
	s.backgroundGradeJob = job.Define(deps.Queue, "round.grade", job.QueueExternal, func(ctx context.Context, turnID int64) error {
		_, err := s.gradeStoredAnswer(ctx, turnID)
		return err
	})
	s.spokenGradeJob = job.Define(deps.Queue, "listen.grade", job.QueueClipSTT, s.gradeSpokenAnswer).OnFinalFailure(
		func(ctx context.Context, id string, _ error) error { return s.deleteAnswerAudio(ctx, id) })
	return s
}

// StoreQuestions stores generated questions.
func StoreQuestions(ctx context.Context, tx *db.Tx, generated episode.QuestionsGenerated) error {
	episodeID := generated.EpisodeID
	if generated.ReplaceFallback {
		err := tx.Execute(ctx, `DELETE FROM questions WHERE episode_id = ? AND state = 'new'
			AND (by_code OR coalesce(question ->> 'prompt_version', 0) < ?)`, episodeID, quiz.PromptVersion)
		if err != nil {
			return fmt.Errorf("replace questions of episode %s: %w", episodeID, err)
		}
	}
	for _, q := range generated.Questions {
		if _, err := insertQuestion(ctx, tx, episodeID, q); err != nil {
			return err
		}
	}
	return nil
}

// insertQuestion returns the stored question, or none if the episode already has its prompt.
func insertQuestion(ctx context.Context, tx *db.Tx, episodeID string, q quiz.Question) ([]storedQuestion, error) {
	inserted, err := db.QueryAll[storedQuestion](ctx, tx, `INSERT INTO questions (episode_id, question, prompt, kind, by_code) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO NOTHING RETURNING id, question`, episodeID, db.JSON[quiz.Question]{V: q}, q.Prompt, q.Kind, q.MadeBy == quiz.MadeByCode)
	if err != nil {
		return nil, fmt.Errorf("insert question of episode %s: %w", episodeID, err)
	}
	return inserted, nil
}

type storedQuestion struct {
	ID       int64
	Question db.JSON[quiz.Question]
}
