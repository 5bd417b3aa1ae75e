package notes

import (
	"context"
	"fmt"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/platform/db"
)

// Step is the output of one step of the pipeline, which takes effect once SaveOutline commits.
type Step struct {
	quiz.Step
	// outline is nil for a step that the fallback generated.
	outline *quiz.Outline
}

// Advance runs the next step of the pipeline from the stored outline of an episode. It stores nothing.
func Advance(ctx context.Context, q db.Querier, episodeID string, models quiz.Models, t transcript.Transcript, options quiz.Options) (Step, error) {
	outline, err := loadOutline(ctx, q, episodeID)
	if err != nil {
		return Step{}, err
	}
	step, err := quiz.Advance(ctx, models, t, options, &outline)
	return Step{step, &outline}, err
}

// SaveOutline stores the state that follows s.
func (s Step) SaveOutline(ctx context.Context, tx *db.Tx, episodeID string) error {
	if s.outline == nil {
		return nil
	}
	return saveOutline(ctx, tx, episodeID, *s.outline, s.outline.IsComplete())
}

// Abandon marks the outline of an episode as complete, so that a step that keeps failing is not run again.
func Abandon(ctx context.Context, tx *db.Tx, episodeID string) error {
	return saveOutline(ctx, tx, episodeID, quiz.Outline{}, true)
}

// GetProgress returns the summarized fraction of an episode.
func GetProgress(ctx context.Context, q db.Querier, episodeID string) (float64, error) {
	outline, err := loadOutline(ctx, q, episodeID)
	return outline.ComputeProgress(), err
}

// loadOutline returns the zero value if the episode has no outline of the current prompt version.
func loadOutline(ctx context.Context, q db.Querier, episodeID string) (quiz.Outline, error) {
	row, _, err := db.QueryOptional[struct{ Outline db.JSON[quiz.Outline] }](ctx, q,
		`SELECT outline FROM episode_outlines WHERE episode_id = ? AND prompt_version = ?`, episodeID, quiz.PromptVersion)
	if err != nil {
		return quiz.Outline{}, fmt.Errorf("read outline of episode %s: %w", episodeID, err)
	}
	return row.Outline.V, nil
}

func saveOutline(ctx context.Context, tx *db.Tx, episodeID string, outline quiz.Outline, isComplete bool) error {
	return tx.Execute(ctx, `INSERT OR REPLACE INTO episode_outlines (episode_id, prompt_version, is_complete, outline) VALUES (?, ?, ?, ?)`,
		episodeID, quiz.PromptVersion, isComplete, db.JSON[quiz.Outline]{V: outline})
}
