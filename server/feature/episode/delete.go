package episode

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
)

// Restored is published when a deleted episode and its dependent rows have been inserted again.
type Restored struct{ EpisodeID string }

// Delete archives an episode with its transcript, notes, questions and listening history,
// until Restore or Erase. It is idempotent.
func (s *Service) Delete(ctx context.Context, id string) error {
	return s.writeRecord(ctx, id, func(tx *db.Tx, r record) error {
		conceptSlugs, err := unmergeConcepts(ctx, tx, id)
		if err != nil {
			return err
		}
		if err := tx.ArchiveRow(ctx, "episodes", id); err != nil {
			return err
		}
		// Stopping removes the Cancel button from the progress message.
		if err := s.stopPipeline(ctx, tx, &r, StageCancelled, ""); err != nil {
			return err
		}
		if err := s.Deleting.Publish(ctx, tx, Deleting{id}); err != nil {
			return err
		}
		err = tx.Execute(ctx, `INSERT INTO deleted_episodes SELECT id, title, added_at, audio_file, ?2 FROM episodes WHERE id = ?1;
			DELETE FROM episodes WHERE id = ?1`, id, db.NewTime(s.deps.Now()))
		if err != nil {
			return fmt.Errorf("delete episode %s: %w", id, err)
		}
		tx.OnCommit(func() { s.tracker.interrupt(id) })
		return s.Changed.Publish(ctx, tx, Changed{id, conceptSlugs})
	})
}

// Restore undoes Delete, and resumes the pipeline where it was.
func (s *Service) Restore(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		wasDeleted, err := tx.ExecuteChanged(ctx, `DELETE FROM deleted_episodes WHERE id = ?`, id)
		if err := errors.Join(err, tx.RestoreRow(ctx, "episodes", id)); err != nil {
			return err
		}
		r, err := loadRecord(ctx, tx, id)
		if err != nil || !wasDeleted {
			return err
		}
		if !r.Stage.IsStopped() {
			if err := s.resumeJobs(ctx, tx, r); err != nil {
				return err
			}
		}
		// The file is missing if the database came from a backup without audio.
		if _, err := os.Stat(filepath.Join(s.audioDirectory, r.AudioFile)); r.AudioFile != "" && errors.Is(err, fs.ErrNotExist) {
			if err := clearAudio(ctx, tx, id); err != nil {
				return err
			}
		}
		return errors.Join(s.Restored.Publish(ctx, tx, Restored{id}), s.Changed.Publish(ctx, tx, Changed{EpisodeID: id}))
	})
}

// resumeJobs queues again the jobs of r, which did nothing while it was deleted.
func (s *Service) resumeJobs(ctx context.Context, tx *db.Tx, r record) error {
	isAudioRequested, err := db.QueryOne[bool](ctx, tx, `SELECT audio_requested FROM episodes WHERE id = ?`, r.ID)
	if isAudioRequested {
		err = s.playbackJob.Enqueue(ctx, tx, r.ID)
	}
	return errors.Join(err, s.enqueueNextStep(ctx, tx, r.ID))
}

// ListDeleted returns the deleted episodes.
func (s *Service) ListDeleted(ctx context.Context, q db.Querier) ([]db.DeletedRow, error) {
	return db.QueryAll[db.DeletedRow](ctx, q, `SELECT id, title, added_at AS at, deleted_at FROM deleted_episodes`)
}

// Erase removes the archived rows and the audio of the deleted episode id, and renames the concepts that it named.
func (s *Service) Erase(ctx context.Context, tx *db.Tx, id string) error {
	audioFile, err := db.QueryOne[string](ctx, tx, `DELETE FROM deleted_episodes WHERE id = ? RETURNING audio_file`, id)
	if err == nil && audioFile != "" {
		err = atomicfile.Remove(filepath.Join(s.audioDirectory, audioFile))
	}
	return errors.Join(err, tx.EraseArchive(ctx, "episodes", id), s.renameOrphanedConcepts(ctx, tx))
}
