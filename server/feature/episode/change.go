package episode

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

// NormalizeTitle collapses the white space of a title that the owner typed, and validates its length.
func NormalizeTitle(title string) (string, error) {
	const maxRunes = 300
	if title = strings.Join(strings.Fields(title), " "); title == "" || utf8.RuneCountInString(title) > maxRunes {
		return "", apperr.Invalid("episode.title_length_invalid", "max_runes", maxRunes)
	}
	return title, nil
}

// Change holds the fields of an episode to change. A nil field keeps its value.
type Change struct {
	Title *string `json:"title,omitempty"`
	// Played also resets the playback position. A played episode leaves the queue.
	Played *bool `json:"played,omitempty"`
}

// Update applies change to an episode.
func (s *Service) Update(ctx context.Context, id string, change Change) (Episode, error) {
	return s.updateEpisode(ctx, id, func(tx *db.Tx, r record) error {
		if change.Played != nil {
			if err := setPlayed(ctx, tx, id, *change.Played, s.deps.Now()); err != nil {
				return err
			}
		}
		if change.Title == nil {
			return nil
		}
		return s.renameEpisode(ctx, tx, r, *change.Title)
	})
}

func (s *Service) renameEpisode(ctx context.Context, tx *db.Tx, r record, title string) error {
	title, err := NormalizeTitle(title)
	if err != nil || title == r.Title {
		return err
	}
	if err := tx.Execute(ctx, `UPDATE episodes SET title = ?, renamed = 1 WHERE id = ?`, title, r.ID); err != nil {
		return err
	}
	if r.Transcribed {
		t, err := loadTranscript(ctx, tx, r)
		if err != nil {
			return err
		}
		if err := s.Transcribed.Publish(ctx, tx, Transcribed{r.ID, title, t}); err != nil {
			return err
		}
	}
	return s.Changed.Publish(ctx, tx, Changed{EpisodeID: r.ID})
}

func setPlayed(ctx context.Context, tx *db.Tx, id string, isPlayed bool, at time.Time) error {
	return tx.Execute(ctx, `UPDATE episodes SET played = ?1, resume_s = 0, resume_at = ?2, queue_rank = iif(?1, NULL, queue_rank) WHERE id = ?3`,
		isPlayed, db.NewTime(at), id)
}

// RecordPosition stores that playback was at seconds at the given time, unless a later position is
// known. A position in the closing credits marks the episode as played.
func (s *Service) RecordPosition(ctx context.Context, tx *db.Tx, id string, seconds float64, at time.Time) error {
	r, err := loadRecord(ctx, tx, id)
	if err != nil || at.Before(r.ResumeAt.Time) {
		return apperr.IgnoreNotFound(err)
	}
	if creditsSeconds := min(30, r.DurationSeconds/20); r.DurationSeconds > 0 && seconds >= r.DurationSeconds-creditsSeconds {
		return setPlayed(ctx, tx, id, true, at)
	}
	return tx.Execute(ctx, `UPDATE episodes SET resume_s = ?, resume_at = ? WHERE id = ?`, seconds, db.NewTime(at), id)
}
