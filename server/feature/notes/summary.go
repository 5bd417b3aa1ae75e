// Package notes stores the summary of each episode, and runs the language pipeline
// of package quiz in resumable steps.
package notes

import (
	"context"
	"fmt"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/platform/db"
)

// FindSummary returns the summary of an episode, and whether it has been written.
func FindSummary(ctx context.Context, q db.Querier, episodeID string) (quiz.Summary, bool, error) {
	row, found, err := db.QueryOptional[struct{ Summary db.JSON[quiz.Summary] }](ctx, q, `SELECT summary FROM episode_summaries WHERE episode_id = ?`, episodeID)
	if err != nil {
		return quiz.Summary{}, false, fmt.Errorf("read summary of episode %s: %w", episodeID, err)
	}
	return row.Summary.V, found, nil
}

// SaveSummary inserts or replaces the summary of an episode.
func SaveSummary(ctx context.Context, tx *db.Tx, episodeID string, summary quiz.Summary) error {
	return tx.Execute(ctx, `INSERT OR REPLACE INTO episode_summaries (episode_id, summary) VALUES (?, ?)`, episodeID, db.JSON[quiz.Summary]{V: summary})
}
