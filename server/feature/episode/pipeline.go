package episode

import (
	"context"
	"math"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/notes"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// stepRef is the argument of a pipeline job. It is stale once the episode has another
// step number, so a job that is repeated after a crash or follows a cancel does nothing.
type stepRef struct {
	EpisodeID string `json:"episode_id"`
	Number    int    `json:"number"`
}

func (r record) currentStep() stepRef { return stepRef{r.ID, r.Step} }

// loadStep returns the episode of step, and whether step is current.
func loadStep(ctx context.Context, q db.Querier, step stepRef) (record, bool, error) {
	r, err := loadRecord(ctx, q, step.EpisodeID)
	return r, err == nil && r.Step == step.Number, apperr.IgnoreNotFound(err)
}

func (s *Service) defineStep(name string, queueName job.QueueName, run func(context.Context, record) error) *job.Kind[stepRef] {
	return job.Define(s.deps.Queue, name, queueName, func(ctx context.Context, step stepRef) error {
		return s.tracker.runInterruptible(ctx, step.EpisodeID, func(ctx context.Context) error {
			r, isCurrent, err := loadStep(ctx, s.deps.Store, step)
			if !isCurrent {
				return err
			}
			if err = run(ctx, r); apperr.Is(err, apperr.KindUnavailable) && r.ErrorMessage != apperr.UserMessage(ctx, err) {
				s.recordUnavailable(ctx, step, err)
			}
			return err
		})
	})
}

// writeStep runs write in a transaction, unless step is stale.
func (s *Service) writeStep(ctx context.Context, step stepRef, write func(*db.Tx, record) error) error {
	return s.writeRecord(ctx, step.EpisodeID, func(tx *db.Tx, r record) error {
		if r.Step != step.Number {
			return nil
		}
		tx.OnCommit(s.tracker.broadcastChange)
		return write(tx, r)
	})
}

// completeStep saves the result of r's current step and queues the next one.
func (s *Service) completeStep(ctx context.Context, r record, save func(*db.Tx) error) error {
	return s.writeStep(ctx, r.currentStep(), func(tx *db.Tx, _ record) error {
		if err := save(tx); err != nil {
			return err
		}
		return s.enqueueNextStep(ctx, tx, r.ID)
	})
}

// enqueueNextStep derives the next step from the stored results alone, so it serves
// to start, continue and retry the pipeline.
func (s *Service) enqueueNextStep(ctx context.Context, tx *db.Tx, id string) error {
	r, err := loadRecord(ctx, tx, id)
	if err != nil {
		return err
	}
	timing, err := timingsSetting.Get(ctx, tx)
	if err != nil {
		return err
	}
	if r.Stage.IsStopped() || !r.Transcribed || r.AudioFile != "" {
		r.ErrorMessage = "" // Only the error of a failed playback download persists across steps.
	}
	r.Step++
	r.Progress, r.ETASeconds = 0, 0
	var next *job.Kind[stepRef]
	switch {
	case !r.Transcribed && r.AudioFile == "":
		r.Stage, next = StageQueued, s.fetchJob
	case !r.Transcribed:
		r.Stage, next = StageTranscribing, s.transcribeJob
		r.Progress = min(1, r.TranscribedSeconds/max(1, r.DurationSeconds))
		r.ETASeconds = timing.estimateSecondsToQuiz(r.DurationSeconds - r.TranscribedSeconds)
	case r.MadeBy == "":
		r.Stage, next, r.ETASeconds = StageQuiz, s.quizJob, math.Round(timing.QuizSeconds)
	case !r.Summarized:
		r.Stage, next = StageNotes, s.notesJob
		r.Progress, err = notes.GetProgress(ctx, tx, id)
	case !r.Published:
		r.Stage, r.Progress = StageNotes, 1
	default:
		r.Stage, r.Progress = StageReady, 1
	}
	if err != nil {
		return err
	}
	err = tx.Execute(ctx, `UPDATE episodes SET step = ?, stage = ?, progress = ?, eta_s = ?, problem = ? WHERE id = ?`,
		r.Step, r.Stage, r.Progress, r.ETASeconds, r.ErrorMessage, id)
	if err != nil {
		return err
	}
	tx.OnCommit(s.tracker.broadcastChange)
	if r.awaitsPublication() { // MarkPublished continues the pipeline.
		if err := s.Changed.Publish(ctx, tx, Changed{EpisodeID: id}); err != nil {
			return err
		}
	}
	if err := s.notifyProgress(ctx, tx, r); err != nil {
		return err
	}
	if next == nil {
		return s.enqueueBacklog(ctx, tx)
	}
	// Only the steps up to the quiz of a requested episode have normal priority.
	if r.IsBackground || r.MadeBy != "" {
		return next.EnqueueBackground(ctx, tx, r.currentStep())
	}
	return next.Enqueue(ctx, tx, r.currentStep())
}

// recordUnavailable stores and reports the unavailable dependency that delays transcription.
func (s *Service) recordUnavailable(ctx context.Context, step stepRef, cause error) {
	err := s.writeStep(ctx, step, func(tx *db.Tx, r record) error {
		if r.Transcribed {
			return nil
		}
		r.ErrorMessage = apperr.UserMessage(ctx, cause)
		if err := tx.Execute(ctx, `UPDATE episodes SET problem = ? WHERE id = ?`, r.ErrorMessage, r.ID); err != nil {
			return err
		}
		return s.notifyProgress(ctx, tx, r)
	})
	if err != nil {
		s.deps.Log.Warn("episode error message write failed", "episode", step.EpisodeID, "error", err)
	}
}

func (s *Service) handleStepFailure(ctx context.Context, step stepRef, cause error) error {
	return s.writeStep(ctx, step, func(tx *db.Tx, r record) error {
		errorMessage := formatError(ctx, cause)
		if !r.Transcribed && r.AudioFile == "" {
			errorMessage = i18n.Format(ctx, "episode.source_failed", "cause", errorMessage)
		}
		if err := s.stopPipeline(ctx, tx, &r, StageFailed, errorMessage); err != nil {
			return err
		}
		return s.notifyOwner(ctx, tx, r, outbox.Message{Text: r.FormatStatus(ctx), Buttons: buildRetryButton(ctx, r.ID)})
	})
}

func (s *Service) stopPipeline(ctx context.Context, tx *db.Tx, r *record, stage Stage, errorMessage string) error {
	r.Step++
	r.Stage, r.ErrorMessage, r.ETASeconds = stage, errorMessage, 0
	err := tx.Execute(ctx, `UPDATE episodes SET step = ?, stage = ?, problem = ?, eta_s = 0 WHERE id = ?`, r.Step, stage, errorMessage, r.ID)
	if err != nil {
		return err
	}
	tx.OnCommit(s.tracker.broadcastChange)
	return s.notifyProgress(ctx, tx, *r)
}

// timings holds moving averages of processing times on this machine. Zero means not yet measured.
type timings struct {
	// RealTimeFactor is seconds of transcription per second of audio.
	RealTimeFactor float64 `json:"listen_ratio"`
	QuizSeconds    float64 `json:"quiz_s"`
}

var timingsSetting = db.Setting[timings]{Key: "episode.pace"}

func (t timings) estimateSecondsToQuiz(audioSeconds float64) float64 {
	if t.RealTimeFactor == 0 {
		return 0
	}
	return math.Round(max(0, audioSeconds)*t.RealTimeFactor + t.QuizSeconds)
}

// updateTimings averages the non-zero fields of measured into the stored timings.
func updateTimings(ctx context.Context, tx *db.Tx, measured timings) error {
	average := func(previous, latest float64) float64 {
		if previous == 0 || latest == 0 {
			return previous + latest
		}
		return (2*previous + latest) / 3
	}
	previous, err := timingsSetting.Get(ctx, tx)
	if err != nil {
		return err
	}
	return timingsSetting.Set(ctx, tx, timings{average(previous.RealTimeFactor, measured.RealTimeFactor), average(previous.QuizSeconds, measured.QuizSeconds)})
}
