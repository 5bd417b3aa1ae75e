package idea

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	maxPins     = 2000
	maxPinRunes = 140
)

// Get returns one idea.
func (s *Service) Get(ctx context.Context, id string) (Idea, error) {
	r, err := loadUndeleted(ctx, s.deps.Store, id)
	if err != nil {
		return Idea{}, err
	}
	return s.buildIdea(ctx, s.deps.Store, r)
}

// WaitUntilProcessed returns an idea once it is processed, or in its current state after timeout.
func (s *Service) WaitUntilProcessed(ctx context.Context, id string, timeout time.Duration) (Idea, error) {
	deadline := time.After(timeout)
	for {
		current, err := s.Get(ctx, id)
		if err != nil || current.Processed {
			return current, err
		}
		select {
		case <-ctx.Done():
			return current, ctx.Err()
		case <-deadline:
			return current, nil
		case <-time.After(25 * time.Millisecond):
		}
	}
}

// PickRandom returns a random ready idea, older than before if there is one. It
// excludes reminders, web searches and excludedIDs.
func (s *Service) PickRandom(ctx context.Context, before time.Time, excludedIDs []string) (Idea, bool, error) {
	maxSeq, err := db.QueryOne[int64](ctx, s.deps.Store, `SELECT coalesce(max(seq), 0) FROM ideas`)
	if err != nil {
		return Idea{}, false, err
	}
	// Scanning from a random seq, then from the start, avoids reading every row.
	randomSeq := rand.Int64N(maxSeq + 1)
	for _, until := range []int64{before.UnixMilli(), math.MaxInt64} {
		for _, minSeq := range []int64{randomSeq, 0} {
			found, err := s.queryIdeas(ctx, s.deps.Store, `SELECT * FROM ideas WHERE seq >= ? AND +at < ?
				AND state = 'ready' AND deleted_at IS NULL AND remind_state = '' AND query = ''
				AND id NOT IN (SELECT value FROM json_each(?) WHERE value IS NOT NULL) ORDER BY seq LIMIT 1`, minSeq, until, db.JSON[[]string]{V: excludedIDs})
			if err != nil {
				return Idea{}, false, err
			}
			if len(found) > 0 {
				return found[0], true, nil
			}
		}
	}
	return Idea{}, false, nil
}

// ListByWalk returns the ideas of all a walk's recordings, in every state, oldest first.
func (s *Service) ListByWalk(ctx context.Context, q db.Querier, walkID string) ([]Idea, error) {
	recordingIDs, err := s.deps.Walks.ListRecordingIDs(ctx, q, walkID)
	if err != nil {
		return nil, err
	}
	return s.queryIdeas(ctx, q, `SELECT * FROM ideas WHERE walk_id IN (SELECT value FROM json_each(?)) AND walk_id != ''
		AND deleted_at IS NULL ORDER BY at`, recordingIDs)
}

// ListPins returns the newest maxPins ideas that have coordinates.
func (s *Service) ListPins(ctx context.Context) ([]Pin, error) {
	pins, err := db.QueryAll[Pin](ctx, s.deps.Store, `SELECT id, text, lat, lon, walk_id FROM ideas
		WHERE state = 'ready' AND lat IS NOT NULL AND deleted_at IS NULL ORDER BY at DESC LIMIT ?`, maxPins)
	for i := range pins {
		pins[i].Text = text.Truncate(pins[i].Text, maxPinRunes)
	}
	return pins, err
}

// CountSpoken counts the clips that contained speech.
func (s *Service) CountSpoken(ctx context.Context, q db.Querier) (int, error) {
	return db.QueryOne[int](ctx, q, `SELECT count(*) FROM ideas WHERE state = 'ready' AND audio != '' AND deleted_at IS NULL`)
}

// GetAudioPath returns the path of an idea's recording.
func (s *Service) GetAudioPath(ctx context.Context, id string) (string, error) {
	r, err := loadUndeleted(ctx, s.deps.Store, id)
	if err != nil {
		return "", err
	}
	if r.AudioFile == "" {
		return "", apperr.NotFound("idea.audio_not_found", "idea_id", id)
	}
	return s.buildClipPath(r.AudioFile), nil
}

// ListIDsByEpisode returns the IDs of the ideas that were recorded during an episode.
func (s *Service) ListIDsByEpisode(ctx context.Context, q db.Querier, episodeID string) ([]string, error) {
	return db.QueryAll[string](ctx, q, `SELECT id FROM ideas WHERE episode_id = ? AND episode_id != ''`, episodeID)
}
