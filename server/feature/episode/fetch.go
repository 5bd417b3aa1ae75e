package episode

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// fetchSource downloads the publisher's transcript if it is usable, and otherwise the audio.
func (s *Service) fetchSource(ctx context.Context, r record) error {
	if err := s.throttleDownload(ctx, r); err != nil {
		return err
	}
	source := r.Source.V
	chapters, err := s.deps.Podcasts.FetchChapters(ctx, source)
	if err != nil {
		s.deps.Log.Info("chapter download failed", "episode", r.ID, "error", err)
	}
	err = s.writeStep(ctx, r.currentStep(), func(tx *db.Tx, _ record) error {
		return tx.Execute(ctx, `UPDATE episodes SET stage = ?, chapters = ? WHERE id = ?`, StageDownloading, db.JSON[[]podcast.Chapter]{V: chapters}, r.ID)
	})
	if err != nil {
		return err
	}

	if source.HasTranscript() {
		t, err := s.deps.Podcasts.FetchTranscript(ctx, source)
		switch {
		case err == nil:
			return s.completeStep(ctx, r, func(tx *db.Tx) error {
				if err := s.saveTranscript(ctx, tx, r.ID, t); err != nil || !source.HasAudio() {
					return err
				}
				return s.requestPlaybackAudio(ctx, tx, r.ID)
			})
		case !source.HasAudio():
			return err
		}
		s.deps.Log.Info("transcript download failed, transcribing the audio", "episode", r.ID, "error", err)
	}

	audio, err := s.downloadAudio(ctx, source, s.newProgressCallback(ctx, r))
	if err != nil {
		return err
	}
	defer audio.discard()
	return s.completeStep(ctx, r, func(tx *db.Tx) error { return s.commitAudio(ctx, tx, r, audio) })
}

func (s *Service) downloadAudio(ctx context.Context, source podcast.Episode, progress func(doneBytes, totalBytes int64)) (tempAudio, error) {
	return s.receiveAudio(ctx, func(directory string) (string, error) {
		return s.deps.Podcasts.DownloadAudio(ctx, source, directory, progress)
	})
}

func (s *Service) newProgressCallback(ctx context.Context, r record) func(doneBytes, totalBytes int64) {
	startedAt := s.deps.Now()
	savedAt := startedAt
	return func(doneBytes, totalBytes int64) {
		now := s.deps.Now()
		if totalBytes <= 0 || doneBytes == 0 || now.Sub(savedAt) < time.Second {
			return
		}
		savedAt = now
		fraction := float64(doneBytes) / float64(totalBytes)
		// A failed progress write must not abort the download.
		_ = s.writeStep(ctx, r.currentStep(), func(tx *db.Tx, _ record) error {
			timing, err := timingsSetting.Get(ctx, tx)
			if err != nil {
				return err
			}
			etaSeconds := timing.estimateSecondsToQuiz(r.DurationSeconds)
			if etaSeconds > 0 {
				etaSeconds += math.Round(now.Sub(startedAt).Seconds() * (1 - fraction) / fraction)
			}
			return tx.Execute(ctx, `UPDATE episodes SET progress = ?, eta_s = ? WHERE id = ?`, fraction, etaSeconds, r.ID)
		})
	}
}

func (s *Service) requestPlaybackAudio(ctx context.Context, tx *db.Tx, id string) error {
	return errors.Join(tx.Execute(ctx, `UPDATE episodes SET audio_requested = 1 WHERE id = ?`, id), s.playbackJob.Enqueue(ctx, tx, id))
}

// fetchPlaybackAudio downloads the audio of an episode that already has a transcript.
// It is not a pipeline step, so the quiz does not wait for it.
func (s *Service) fetchPlaybackAudio(ctx context.Context, id string) error {
	return s.tracker.runInterruptible(ctx, id, func(ctx context.Context) error {
		r, err := loadRecord(ctx, s.deps.Store, id)
		if err != nil || r.AudioFile != "" || r.Stage == StageCancelled {
			return apperr.IgnoreNotFound(err)
		}
		audio, err := s.downloadAudio(ctx, r.Source.V, func(_, _ int64) {})
		if err != nil {
			return err
		}
		defer audio.discard()
		return s.writeRecord(ctx, id, func(tx *db.Tx, r record) error {
			// This download may contain other adverts than the transcribed one.
			if err := tx.Execute(ctx, `UPDATE episodes SET times_exact = 0 WHERE id = ? AND audio_file = ''`, id); err != nil {
				return err
			}
			return s.commitAudio(ctx, tx, r, audio)
		})
	})
}

func (s *Service) handlePlaybackFailure(ctx context.Context, id string, cause error) error {
	return s.writeRecord(ctx, id, func(tx *db.Tx, r record) error {
		if err := tx.Execute(ctx, `UPDATE episodes SET audio_requested = 0 WHERE id = ?`, id); err != nil || r.Stage.IsStopped() || r.AudioFile != "" {
			return err
		}
		r.ErrorMessage = i18n.Format(ctx, "episode.playback_download_failed", "reason", formatError(ctx, cause))
		if err := tx.Execute(ctx, `UPDATE episodes SET problem = ? WHERE id = ?`, r.ErrorMessage, id); err != nil || r.IsBackground {
			return err
		}
		text := i18n.Format(ctx, "episode.notification.no_audio", "title", r.Title, "reason", r.ErrorMessage)
		return s.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Text: text, Buttons: buildRetryButton(ctx, id)})
	})
}
