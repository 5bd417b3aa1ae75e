package review

import (
	"context"
	"slices"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/platform/db"
)

// fillPlayedRanges generates the questions that the next quiz lacks because background
// generation has not yet covered the played ranges.
func (s *Service) fillPlayedRanges(ctx context.Context, request RoundRequest) error {
	if request.selectRoundKind() != "quiz" {
		return nil
	}
	episodeID := request.EpisodeID
	if episodeID == "" {
		episodeDefault, err := findDefaultEpisode(ctx, s.deps.Store)
		if err != nil {
			return err
		}
		episodeID = episodeDefault.EpisodeID
	}
	progress, err := s.deps.Listening.GetProgress(ctx, s.deps.Store, episodeID, request.PlayedDuration)
	if err != nil || !progress.IsKnown() {
		return err
	}
	open, err := db.QueryAll[turnRow](ctx, s.deps.Store, selectTurnsSQL+`WHERE t.state = 'open' AND r.kind = 'quiz' AND r.episode_id = ?`, episodeID)
	if err != nil || len(open) > 0 && !slices.ContainsFunc(open, func(t turnRow) bool { return !progress.Covers(t.Question.V) }) {
		return err // The open round continues as it is.
	}
	questions, err := db.QueryAll[struct {
		Question  db.JSON[quiz.Question]
		IsPending bool
	}](ctx, s.deps.Store, `SELECT question, state = 'new' OR id IN (SELECT question_id FROM turns WHERE state = 'open') AS is_pending
		FROM questions WHERE episode_id = ? AND kind = 'choice'`, episodeID)
	if err != nil {
		return err
	}
	var ranges []quiz.TimeRange
	playedSeconds := 0.0
	for _, played := range progress.Ranges {
		ranges = append(ranges, quiz.TimeRange{StartSeconds: played.FromSeconds, EndSeconds: played.ToSeconds})
		playedSeconds += played.ToSeconds - played.FromSeconds
	}
	// The ranges get one question a minute up to a full round, and then one every five minutes.
	playedMinutes := int(playedSeconds / 60)
	missingInRanges, missingInRound := max(min(playedMinutes, choiceQuestionsPerRound), playedMinutes/5), choiceQuestionsPerRound
	for _, q := range questions {
		if progress.Covers(q.Question.V) {
			if missingInRanges--; q.IsPending {
				missingInRound--
			}
		}
	}
	if missingCount := min(missingInRanges, missingInRound); missingCount > 0 {
		return s.deps.Episodes.GenerateQuestions(ctx, episodeID, ranges, missingCount)
	}
	return nil
}

// restrictToPlayedRanges selects the remaining questions of a quiz again if any of them is
// outside the played ranges, which may have become known since the quiz started. A positive
// stated duration replaces the ranges. It reports whether the round still has an open turn.
func (s *Service) restrictToPlayedRanges(ctx context.Context, tx *db.Tx, roundID int64, stated time.Duration) (bool, error) {
	open, err := db.QueryAll[turnRow](ctx, tx, selectTurnsSQL+`WHERE r.id = ? AND t.state = 'open' AND t.answer IS NULL AND r.kind = 'quiz' ORDER BY t.number`, roundID)
	if err != nil || len(open) == 0 {
		return true, err
	}
	episodeID := open[0].EpisodeID
	progress, err := s.deps.Listening.GetProgress(ctx, tx, episodeID, stated)
	if err != nil || !slices.ContainsFunc(open, func(t turnRow) bool { return !progress.Covers(t.Question.V) }) {
		return true, err
	}
	if err := withdrawTurns(ctx, tx, open); err != nil {
		return false, err
	}
	openChoiceCount := len(slices.DeleteFunc(open, func(t turnRow) bool { return t.Question.V.Kind != quiz.KindChoice }))
	questions, err := selectQuestions(ctx, tx, episodeID, progress, openChoiceCount)
	if err == nil && len(questions) > 0 {
		questions, err = appendFieldQuestion(ctx, tx, episodeID, questions)
	}
	switch {
	case err != nil:
		return false, err
	case len(questions) > 0:
		return true, s.appendTurns(ctx, tx, roundID, "quiz", questions)
	}
	if err := updateRoundScore(ctx, tx, roundID); err != nil {
		return false, err
	}
	return false, tx.Execute(ctx, `DELETE FROM rounds WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM turns WHERE round_id = ?1)`, roundID)
}

// withdrawTurns deletes unanswered turns, and returns their questions to the unasked ones.
func withdrawTurns(ctx context.Context, tx *db.Tx, turns []turnRow) error {
	for _, t := range turns {
		err := tx.Execute(ctx, `DELETE FROM turns WHERE id = ?1;
			UPDATE questions SET state = 'new' WHERE id = ?2 AND state = 'asked' AND NOT EXISTS (SELECT 1 FROM turns WHERE question_id = ?2)`, t.ID, t.QuestionID)
		if err != nil {
			return err
		}
	}
	return nil
}
