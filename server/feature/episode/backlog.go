package episode

import (
	"context"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/notes"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
)

// The backlog is the model's work on ready episodes: the questions that follow a summary, and
// everything for an episode that was prepared without a model or with older prompts.
func (s *Service) defineBacklogJobs() {
	s.backlogJob = job.Define(s.deps.Queue, "episode.backlog", job.QueueLLM, s.advanceBacklog).OnFinalFailure(s.abandonBacklog)
	resumeBacklog := func(ctx context.Context) error {
		return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.enqueueBacklog(ctx, tx) })
	}
	s.deps.Queue.AddPeriodicTask("episode.backlog", time.Hour, resumeBacklog)
	// Release 0.2.0 queued this work under these names.
	for _, name := range []string{"episode.stock", "episode.rewrite"} {
		job.Define(s.deps.Queue, name, job.QueueLLM, func(ctx context.Context, _ stepRef) error { return resumeBacklog(ctx) })
	}
}

// enqueueBacklog queues one step, for the episode already begun or else the newest. It queues
// none while the pipeline needs the model, and is called again when an episode becomes ready.
func (s *Service) enqueueBacklog(ctx context.Context, tx *db.Tx) error {
	id, found, err := db.QueryOptional[string](ctx, tx, `SELECT e.id FROM episodes e
		LEFT JOIN episode_outlines o ON o.episode_id = e.id AND prompt_version = ?1
		LEFT JOIN episode_summaries s ON s.episode_id = e.id
		WHERE stage = 'ready' AND transcribed AND NOT coalesce(is_complete, 0) AND (?2 OR s.episode_id IS NULL)
			AND NOT EXISTS (SELECT 1 FROM episodes WHERE stage IN ('quiz', 'notes') AND NOT noted)
		ORDER BY o.episode_id IS NULL, s.episode_id IS NOT NULL, added_at DESC, e.rowid DESC LIMIT 1`, quiz.PromptVersion, s.deps.Model != nil)
	if !found {
		return err
	}
	return s.backlogJob.EnqueueUnlessPending(ctx, tx, id)
}

func (s *Service) advanceBacklog(ctx context.Context, id string) error {
	err := s.tracker.runInterruptible(ctx, id, func(ctx context.Context) error {
		r, err := loadRecord(ctx, s.deps.Store, id)
		if err != nil {
			return apperr.IgnoreNotFound(err)
		}
		_, hasSummary, err := notes.FindSummary(ctx, s.deps.Store, id)
		if err != nil || hasSummary && s.deps.Model == nil {
			return err
		}
		step, _, err := s.advanceNotes(ctx, r, !hasSummary)
		if err != nil {
			return err
		}
		return s.writeRecord(ctx, id, func(tx *db.Tx, r record) error { return s.saveStep(ctx, tx, r, step) })
	})
	if err != nil {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.enqueueBacklog(ctx, tx) })
}

func (s *Service) abandonBacklog(ctx context.Context, id string, _ error) error {
	return s.writeRecord(ctx, id, func(tx *db.Tx, _ record) error {
		if err := notes.Abandon(ctx, tx, id); err != nil {
			return err
		}
		return s.enqueueBacklog(ctx, tx)
	})
}
