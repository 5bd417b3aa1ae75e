package listening

import (
	"context"
	"errors"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
)

// minPlaybackSeconds is the least total playback that restricts a quiz to the played
// ranges, unless the episode has a mark.
const minPlaybackSeconds = 30

// Playback is a range of an episode that the app played without interruption.
type Playback struct {
	PlayedRange
	EpisodeID string    `json:"episode_id"`
	At        time.Time `json:"at"`
	Until     time.Time `json:"until"`
}

// MarkInput is the position and time at which the owner marked a passage.
type MarkInput struct {
	EpisodeID string    `json:"episode_id"`
	Seconds   float64   `json:"position_s"`
	At        time.Time `json:"at"`
}

// AddPlayback stores p under the client's id. It ignores a repeated id and a deleted episode.
func (s *Service) AddPlayback(ctx context.Context, id string, p Playback) error {
	if err := ValidateUpload(id, p.At, p.FromSeconds, p.ToSeconds); err != nil {
		return err
	}
	if p.ToSeconds <= p.FromSeconds || !track.IsPlausibleTime(p.Until) {
		return apperr.Invalid("listening.playback_range_invalid", "from_s", p.FromSeconds, "to_s", p.ToSeconds, "until", p.Until)
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		inserted, err := tx.ExecuteChanged(ctx, `INSERT INTO listen_stretches (id, episode_id, from_s, to_s, at, until)
			SELECT ?, id, ?, ?, ?, ? FROM episodes WHERE id = ? ON CONFLICT DO NOTHING`,
			id, p.FromSeconds, p.ToSeconds, db.NewTime(p.At), db.NewTime(p.Until), p.EpisodeID)
		if !inserted {
			return err
		}
		err = errors.Join(s.deps.Episodes.RecordPosition(ctx, tx, p.EpisodeID, p.ToSeconds, s.clampToNow(p.Until)), s.publishChanged(ctx, tx, "", p.At))
		if err != nil {
			return err
		}
		progress, err := s.getAppProgress(ctx, tx, p.EpisodeID)
		if err != nil || len(progress.Ranges) == 0 {
			return err
		}
		return recordPlayback(ctx, tx, p.EpisodeID, s.clampToNow(p.Until))
	})
}

// AddMark stores m under the client's id, and requests a question about its passage.
func (s *Service) AddMark(ctx context.Context, id string, m MarkInput) error {
	if err := ValidateUpload(id, m.At, m.Seconds); err != nil {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.insertMark(ctx, tx, id, "", m) })
}

// HandleIdeaProcessed stores an idea that was recorded during an episode as a mark.
func (s *Service) HandleIdeaProcessed(ctx context.Context, tx *db.Tx, processed idea.Processed) error {
	i := processed.Idea
	if i.EpisodePosition == nil {
		return nil
	}
	return s.insertMark(ctx, tx, ideaMarkPrefix+i.ID, i.ID, MarkInput{i.EpisodePosition.EpisodeID, i.EpisodePosition.Seconds, i.At})
}

func (s *Service) insertMark(ctx context.Context, tx *db.Tx, id, ideaID string, m MarkInput) error {
	inserted, err := tx.ExecuteChanged(ctx, `INSERT INTO listen_marks (id, episode_id, position_s, at, idea_id)
		SELECT ?, id, ?, ?, ? FROM episodes WHERE id = ? ON CONFLICT DO NOTHING`, id, m.Seconds, db.NewTime(m.At), ideaID, m.EpisodeID)
	if !inserted {
		return err
	}
	return errors.Join(
		recordPlayback(ctx, tx, m.EpisodeID, s.clampToNow(m.At)),
		s.deps.Episodes.RequestQuestion(ctx, tx, m.EpisodeID, m.Seconds),
		s.publishChanged(ctx, tx, m.EpisodeID, m.At),
	)
}

// getAppProgress returns the ranges played in the app, and all marked and shared positions.
func (s *Service) getAppProgress(ctx context.Context, q db.Querier, episodeID string) (Progress, error) {
	ranges, rangesErr := db.QueryAll[PlayedRange](ctx, q, `SELECT from_s, to_s FROM listen_stretches WHERE episode_id = ?`, episodeID)
	marks, marksErr := db.QueryAll[float64](ctx, q, `SELECT position_s FROM listen_marks WHERE episode_id = ? AND NOT removed`, episodeID)
	shared, sharedErr := s.ListSharedPositions(ctx, q, episodeID)
	var seconds float64
	for _, played := range ranges {
		seconds += played.ToSeconds - played.FromSeconds
	}
	if seconds < minPlaybackSeconds && len(marks) == 0 {
		ranges = nil
	}
	for _, position := range shared {
		marks = append(marks, position.Seconds)
	}
	return Progress{Ranges: mergeRanges(ranges), Marks: marks}, errors.Join(rangesErr, marksErr, sharedErr)
}

// clampToNow keeps a client whose clock is ahead from making an episode the default indefinitely.
func (s *Service) clampToNow(t time.Time) time.Time {
	if now := s.deps.Now(); t.After(now) {
		return now
	}
	return t
}
