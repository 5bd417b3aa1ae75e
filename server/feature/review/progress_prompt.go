package review

import (
	"context"
	"math"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// minPromptedDuration is the episode duration below which the whole episode counts as played.
const minPromptedDuration = 15 * time.Minute

// ProgressPrompt asks how much of an episode the owner heard in another player.
type ProgressPrompt struct {
	EpisodeID string `json:"episode_id"`
	Text      string `json:"text"`
	// Options are the possible replies. The chosen one becomes RoundRequest.PlayedDuration.
	Options []ProgressOption `json:"reaches"`
}

// ProgressOption is one reply to a ProgressPrompt.
type ProgressOption struct {
	Label   string `json:"label"`
	Seconds int    `json:"heard_s"`
}

// PromptForProgress is called before NextTurn by transports that have buttons. It prompts
// the first time that request would start a quiz on a long episode with unknown
// progress, and when the played ranges have no unasked question left.
func (s *Service) PromptForProgress(ctx context.Context, request RoundRequest) (prompt ProgressPrompt, prompted bool, err error) {
	if request.selectRoundKind() != "quiz" || request.PlayedDuration > 0 {
		return prompt, false, nil
	}
	if err := s.fillPlayedRanges(ctx, request); err != nil {
		return prompt, false, err
	}
	err = s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if _, resuming, err := findResumableTurn(ctx, tx, request); resuming || err != nil {
			return err
		}
		selection, err := s.selectQuiz(ctx, tx, request)
		if err != nil || selection.episodeID == "" || selection.progress.IsKnown() && len(selection.questions) > 0 {
			return err
		}
		e, found, err := db.QueryOptional[struct {
			Title           string
			DurationSeconds float64 `db:"length"`
			PlayedSeconds   float64 `db:"reached"`
		}](ctx, tx, `SELECT title, max(duration_s, spoken_s) AS length, coalesce(heard_s, 0.0) AS reached
			FROM episodes LEFT JOIN reaches ON episode_id = id
			WHERE id = ? AND timed AND length >= ? AND (? OR NOT coalesce(asked, 0))`, selection.episodeID, minPromptedDuration.Seconds(), selection.progress.IsKnown())
		if !found {
			return err
		}
		prompt = ProgressPrompt{selection.episodeID, i18n.Format(ctx, "review.progress_prompt", "title", e.Title), buildProgressOptions(ctx, e.PlayedSeconds, e.DurationSeconds)}
		if selection.progress.IsKnown() {
			prompt.Text = i18n.Format(ctx, "review.progress_prompt_again", "title", e.Title)
		}
		prompted = len(prompt.Options) > 0
		return s.deps.Listening.MarkProgressPrompted(ctx, tx, selection.episodeID)
	})
	return prompt, prompted, err
}

// buildProgressOptions returns the quarters of an episode, in whole minutes, that lie beyond playedSeconds.
func buildProgressOptions(ctx context.Context, playedSeconds, durationSeconds float64) []ProgressOption {
	var options []ProgressOption
	for quarter := 1.0; quarter < 4; quarter++ {
		if at := time.Duration(math.Round(durationSeconds*quarter/4/60)) * time.Minute; at.Seconds() > playedSeconds {
			options = append(options, ProgressOption{prefs.FormatDuration(ctx, at), int(at.Seconds())})
		}
	}
	if durationSeconds > playedSeconds {
		options = append(options, ProgressOption{i18n.Format(ctx, "review.whole_episode"), int(math.Ceil(durationSeconds))})
	}
	return options
}
