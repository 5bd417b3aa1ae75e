package listening

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// maxMarkLagSeconds is the longest delay between a passage and the mark that it prompted.
	maxMarkLagSeconds = 45
	// ToleranceSeconds is the usual difference between a player's clock and a transcript's.
	ToleranceSeconds = 2
)

// Progress is what is known about the listening to one episode.
type Progress struct {
	// Ranges are the played ranges. If there are none, the whole episode counts as played.
	Ranges []PlayedRange
	// Marks are the positions, in seconds, of marks and ideas.
	Marks []float64
}

// PlayedRange is a range of an episode.
type PlayedRange struct {
	FromSeconds float64 `json:"from_s" db:"from_s"`
	ToSeconds   float64 `json:"to_s" db:"to_s"`
}

// mergeRanges sorts ranges, and merges those that overlap or are within ToleranceSeconds.
func mergeRanges(ranges []PlayedRange) []PlayedRange {
	merged := []PlayedRange{}
	for _, played := range slices.SortedFunc(slices.Values(ranges), func(a, b PlayedRange) int { return cmp.Compare(a.FromSeconds, b.FromSeconds) }) {
		if last := len(merged) - 1; last >= 0 && played.FromSeconds <= merged[last].ToSeconds+ToleranceSeconds {
			merged[last].ToSeconds = max(merged[last].ToSeconds, played.ToSeconds)
		} else {
			merged = append(merged, played)
		}
	}
	return merged
}

// recordPlayback makes an episode the default for the next quiz. It stays ahead of episodes
// added in the following 24 hours, which are more likely meant for the next walk.
func recordPlayback(ctx context.Context, tx *db.Tx, episodeID string, at time.Time) error {
	return tx.Execute(ctx, `INSERT INTO reaches (episode_id, heard_at, leads_at) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET heard_at = max(heard_at, excluded.heard_at), leads_at = max(leads_at, excluded.leads_at)`,
		episodeID, db.NewTime(at), db.NewTime(at.Add(24*time.Hour)))
}

// recordExternalProgress records that the owner reached at least seconds in another player.
func recordExternalProgress(ctx context.Context, tx *db.Tx, episodeID string, seconds float64, at time.Time) error {
	return tx.Execute(ctx, `INSERT INTO reaches (episode_id, heard_s, heard_at, leads_at)
		VALUES (?1, ?2, ?3, max(?3, (SELECT coalesce(max(leads_at) + 1, 0) FROM reaches)))
		ON CONFLICT DO UPDATE SET heard_s = max(heard_s, ?2), heard_at = ?3, leads_at = excluded.leads_at`, episodeID, seconds, db.NewTime(at))
}

// SetExternalProgress stores the position that the owner says they reached, even if it is less than before.
func (s *Service) SetExternalProgress(ctx context.Context, tx *db.Tx, episodeID string, played time.Duration) error {
	if err := tx.Execute(ctx, `UPDATE reaches SET heard_s = 0 WHERE episode_id = ?`, episodeID); err != nil {
		return err
	}
	return recordExternalProgress(ctx, tx, episodeID, played.Seconds(), s.deps.Now())
}

// MarkProgressPrompted records that the owner was asked how much of an episode they heard.
func (s *Service) MarkProgressPrompted(ctx context.Context, tx *db.Tx, episodeID string) error {
	return tx.Execute(ctx, `INSERT INTO reaches (episode_id, asked) VALUES (?, 1) ON CONFLICT DO UPDATE SET asked = 1`, episodeID)
}

// GetProgress merges playback in the app with that in other players. A positive stated duration replaces both.
func (s *Service) GetProgress(ctx context.Context, q db.Querier, episodeID string, stated time.Duration) (Progress, error) {
	progress, err := s.getAppProgress(ctx, q, episodeID)
	if err != nil || stated > 0 {
		progress.Ranges = []PlayedRange{{0, stated.Seconds()}}
		return progress, err
	}
	external, err := db.QueryAll[PlayedRange](ctx, q, `SELECT 0.0 AS from_s, heard_s AS to_s FROM reaches WHERE episode_id = ? AND heard_s > 0`, episodeID)
	progress.Ranges = mergeRanges(append(external, progress.Ranges...))
	return progress, err
}

// IsKnown reports whether any range was played.
func (p Progress) IsKnown() bool { return len(p.Ranges) > 0 }

// Covers reports whether the quote of q was played. It is true for a question without times.
func (p Progress) Covers(q quiz.Question) bool {
	return !p.IsKnown() || q.EndSeconds == 0 || slices.ContainsFunc(p.Ranges, func(played PlayedRange) bool {
		return played.FromSeconds-ToleranceSeconds <= q.StartSeconds && q.EndSeconds <= played.ToSeconds+ToleranceSeconds
	})
}

// IsMarked reports whether a mark refers to the quote of q.
func (p Progress) IsMarked(q quiz.Question) bool {
	return slices.ContainsFunc(p.Marks, func(seconds float64) bool {
		return q.StartSeconds <= seconds && seconds <= q.EndSeconds+maxMarkLagSeconds
	})
}
