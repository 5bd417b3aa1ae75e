package episode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gabriel-vasile/mimetype"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	tempDirectoryPrefix = "incoming-"
	// orphanMinAge exceeds the duration of any download or upload.
	orphanMinAge = 24 * time.Hour
	choiceTTL    = 30 * 24 * time.Hour
)

type audioRow struct{ ID, AudioFile string }

// tempAudio is a complete, playable audio file that belongs to no episode yet.
type tempAudio struct {
	directory, path, extension string
	sizeBytes                  int64
	duration                   time.Duration
}

// discard removes what commitAudio did not move. cleanUp covers a failure.
func (a tempAudio) discard() { _ = os.RemoveAll(a.directory) }

// receiveAudio calls write with a new temporary directory, and validates the file that it creates.
func (s *Service) receiveAudio(ctx context.Context, write func(directory string) (path string, err error)) (audio tempAudio, err error) {
	audio.directory = filepath.Join(s.audioDirectory, tempDirectoryPrefix+db.NewID())
	if err := os.MkdirAll(audio.directory, 0o700); err != nil {
		return audio, fmt.Errorf("create audio directory: %w", err)
	}
	defer func() {
		if err != nil {
			audio.discard()
		}
	}()
	if audio.path, err = write(audio.directory); err != nil {
		return audio, err
	}
	audio.duration, err = ffmpeg.ProbeDuration(ctx, audio.path)
	if err == nil && audio.duration <= podcast.MaxDuration {
		err = audio.ensureAudibleSpeech(ctx)
	}
	if apperr.Is(err, apperr.KindInvalid) {
		return audio, apperr.Invalid("episode.unreadable_audio")
	}
	if err != nil {
		return audio, err
	}
	if audio.duration > podcast.MaxDuration {
		return audio, apperr.TooLarge("episode.audio_too_long", "duration", audio.duration, "max_duration", prefs.FormatDuration(ctx, podcast.MaxDuration))
	}
	mimeType, err := mimetype.DetectFile(audio.path)
	if err != nil {
		return audio, err
	}
	info, err := os.Stat(audio.path)
	if err != nil {
		return audio, err
	}
	audio.extension, audio.sizeBytes = cmp.Or(mimeType.Extension(), ".mp3"), info.Size()
	return audio, nil
}

// ensureAudibleSpeech replaces the file with its playback copy, if it needs one.
func (a *tempAudio) ensureAudibleSpeech(ctx context.Context) error {
	copyPath := filepath.Join(a.directory, "playback")
	isWritten, err := ffmpeg.WritePlaybackCopy(ctx, a.path, a.duration, copyPath)
	if err == nil && isWritten {
		a.path = copyPath
		a.duration, err = ffmpeg.ProbeDuration(ctx, copyPath)
	}
	return err
}

// commitAudio moves audio into place as the audio file of r, unless r has one.
func (s *Service) commitAudio(ctx context.Context, tx *db.Tx, r record, audio tempAudio) error {
	if r.AudioFile != "" {
		return nil
	}
	name := r.ID + audio.extension
	err := tx.Execute(ctx, `UPDATE episodes SET audio_file = ?, audio_bytes = ?, audio_at = ?, duration_s = ?, audio_requested = 0,
		problem = iif(stage = ?, problem, '') WHERE id = ?`, name, audio.sizeBytes, db.NewTime(s.deps.Now()), audio.duration.Seconds(), StageFailed, r.ID)
	if err != nil {
		return err
	}
	if err := os.Rename(audio.path, filepath.Join(s.audioDirectory, name)); err != nil {
		return fmt.Errorf("commit audio of episode %s: %w", r.ID, err)
	}
	return s.enforceAudioBudget(ctx, tx, r.ID)
}

// enforceAudioBudget removes the oldest audio until the rest fits AudioBudgetBytes. It keeps the audio
// of exemptID, and audio that cannot be downloaded again, awaits transcription or is in the play queue.
func (s *Service) enforceAudioBudget(ctx context.Context, tx *db.Tx, exemptID string) error {
	evicted, err := db.QueryAll[audioRow](ctx, tx, `SELECT id, audio_file FROM (
			SELECT *, sum(audio_bytes) OVER (ORDER BY id = ?1 DESC, evictable, audio_at DESC, row_id DESC) AS cumulative_bytes
			FROM (SELECT id, audio_file, audio_bytes, audio_at, rowid AS row_id, 
					`+isDownloadable+` AND queue_rank IS NULL AND (transcribed OR stage IN (?3, ?4)) AS evictable
				FROM episodes WHERE audio_file != ''))
		WHERE cumulative_bytes > ?2 AND evictable AND id != ?1`, exemptID, s.deps.AudioBudgetBytes, StageFailed, StageCancelled)
	if err != nil {
		return err
	}
	for _, row := range evicted {
		if err := clearAudio(ctx, tx, row.ID); err != nil {
			return err
		}
		s.removeAudio(tx, row.AudioFile)
	}
	return nil
}

// clearAudio records that an episode has no audio. It also deletes an unfinished transcript
// and stops the pipeline, since another download may contain different adverts.
func clearAudio(ctx context.Context, tx *db.Tx, id string) error {
	return errors.Join(
		tx.Execute(ctx, `UPDATE episodes SET audio_file = '', audio_bytes = 0 WHERE id = ?`, id),
		tx.Execute(ctx, `DELETE FROM episode_segments WHERE episode_id = (SELECT id FROM episodes WHERE id = ? AND NOT transcribed)`, id),
		tx.Execute(ctx, `UPDATE episodes SET listened_s = 0, timed = 0, times_exact = 0, progress = 0, eta_s = 0, step = step + 1,
			problem = iif(stage = ?2, problem, ''), stage = iif(stage = ?2, stage, ?3) WHERE id = ?1 AND NOT transcribed`, id, StageFailed, StageCancelled),
	)
}

// selectAudioRows selects every stored audio file. A deleted episode keeps its own until it is erased.
const selectAudioRows = `SELECT id, audio_file FROM episodes WHERE audio_file != ''
	UNION ALL SELECT id, audio_file FROM deleted_episodes WHERE audio_file != ''`

// ClearMissingAudio clears the audio of each episode for whose file fileExists is false,
// as after restoring a backup without audio. Retry downloads it again.
func ClearMissingAudio(ctx context.Context, store *db.DB, fileExists func(name string) bool) error {
	rows, err := db.QueryAll[audioRow](ctx, store, selectAudioRows)
	if err != nil {
		return err
	}
	missing := slices.DeleteFunc(rows, func(row audioRow) bool { return fileExists(row.AudioFile) })
	return store.Write(ctx, func(tx *db.Tx) error {
		for _, row := range missing {
			if err := clearAudio(ctx, tx, row.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

// throttleDownload snoozes a background download while untranscribed audio exceeds a
// quarter of AudioBudgetBytes, because enforceAudioBudget cannot remove that audio.
func (s *Service) throttleDownload(ctx context.Context, r record) error {
	backlogBytes, err := db.QueryOne[int64](ctx, s.deps.Store, `SELECT coalesce(sum(audio_bytes), 0) FROM episodes WHERE stage = ?`, StageTranscribing)
	if err == nil && r.IsBackground && backlogBytes > s.deps.AudioBudgetBytes/4 {
		return job.Snooze(10 * time.Minute)
	}
	return err
}

// removeAudio deletes the file name once tx commits. cleanUp covers a failure.
func (s *Service) removeAudio(tx *db.Tx, name string) {
	if name != "" {
		tx.OnCommit(func() { _ = os.Remove(filepath.Join(s.audioDirectory, name)) })
	}
}

// cleanUp deletes expired choices and orphaned files, and applies a lowered AudioBudgetBytes.
func (s *Service) cleanUp(ctx context.Context) error {
	now := s.deps.Now()
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if err := tx.Execute(ctx, `DELETE FROM episode_choices WHERE offered_at < ?`, db.NewTime(now.Add(-choiceTTL))); err != nil {
			return err
		}
		referencedFiles, err := db.QueryAll[string](ctx, tx, `SELECT audio_file FROM (`+selectAudioRows+`)`)
		if err != nil {
			return err
		}
		entries, err := os.ReadDir(s.audioDirectory)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && now.Sub(info.ModTime()) > orphanMinAge && !slices.Contains(referencedFiles, entry.Name()) {
				tx.OnCommit(func() { _ = os.RemoveAll(filepath.Join(s.audioDirectory, entry.Name())) })
			}
		}
		newestID, err := db.QueryOne[string](ctx, tx, `SELECT coalesce((SELECT id FROM episodes WHERE audio_file != '' ORDER BY audio_at DESC LIMIT 1), '')`)
		if err != nil {
			return err
		}
		return s.enforceAudioBudget(ctx, tx, newestID)
	})
}

// GetAudioPath returns the path of the audio. It is the transcribed file if TimesExact is set.
func (s *Service) GetAudioPath(ctx context.Context, id string) (string, error) {
	r, err := loadRecord(ctx, s.deps.Store, id)
	if err != nil {
		return "", err
	}
	return s.resolveAudioPath(r)
}

func (s *Service) resolveAudioPath(r record) (string, error) {
	switch {
	case r.AudioFile != "":
		return filepath.Join(s.audioDirectory, r.AudioFile), nil
	case r.Source.V.HasAudio() && r.Transcribed:
		return "", apperr.NotFound("episode.audio_missing", "title", r.Title)
	}
	return "", apperr.NotFound("episode.audio_not_found", "title", r.Title)
}

// WriteExcerpt writes the audio from fromSeconds to toSeconds to outputPath as Ogg/Opus.
// It adds padding at both ends, and more of it when the times are approximate.
func (s *Service) WriteExcerpt(ctx context.Context, id string, fromSeconds, toSeconds float64, outputPath string) error {
	r, path, err := s.locateExcerpt(ctx, id, fromSeconds)
	if err != nil {
		return err
	}
	paddingSeconds := 10.0
	if r.TimesExact {
		paddingSeconds = 1
	}
	startSeconds := max(0, fromSeconds-paddingSeconds)
	return ffmpeg.WriteExcerpt(ctx, path, toDuration(startSeconds), toDuration(toSeconds+paddingSeconds-startSeconds), outputPath)
}

// CheckExcerpt returns the error that WriteExcerpt would, if the episode has no audio at fromSeconds.
func (s *Service) CheckExcerpt(ctx context.Context, id string, fromSeconds float64) error {
	_, _, err := s.locateExcerpt(ctx, id, fromSeconds)
	return err
}

func (s *Service) locateExcerpt(ctx context.Context, id string, fromSeconds float64) (r record, audioPath string, err error) {
	if r, err = loadRecord(ctx, s.deps.Store, id); err != nil {
		return r, "", err
	}
	if audioPath, err = s.resolveAudioPath(r); err == nil && (!r.Timed || fromSeconds < 0 || fromSeconds >= r.DurationSeconds) {
		err = apperr.NotFound("episode.excerpt_not_found", "from_s", fromSeconds, "title", r.Title)
	}
	return r, audioPath, err
}

func toDuration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
