package review

import (
	"context"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
)

// QuestionHistory is a stored question with its key, reviews and answers.
type QuestionHistory struct {
	quiz.Question
	ID        int64  `json:"id"`
	EpisodeID string `json:"episode_id"`
	// State is "new", "asked" or "retired".
	State   string   `json:"state"`
	DueAt   db.Time  `json:"due_at,omitzero"`
	Reviews []Review `json:"reviews"`
	// Answers are the answers given in rounds, oldest first.
	Answers []string `json:"answers"`
}

// Review is one recorded answer, rated from 1 (forgotten) to 4 (easy).
type Review struct {
	At     db.Time `json:"at"`
	Rating int     `json:"rating"`
}

// ListQuestionHistory returns every question of an episode. It includes the keys, so it is for export only.
func (s *Service) ListQuestionHistory(ctx context.Context, episodeID string) ([]QuestionHistory, error) {
	type row struct {
		ID       int64
		Question db.JSON[quiz.Question]
		State    string
		DueAt    db.Time
	}
	rows, err := db.QueryAll[row](ctx, s.deps.Store, `SELECT id, question, state, due_at FROM questions WHERE episode_id = ? ORDER BY id`, episodeID)
	if err != nil {
		return nil, err
	}
	histories := make([]QuestionHistory, len(rows))
	for i, q := range rows {
		history := QuestionHistory{Question: q.Question.V, ID: q.ID, EpisodeID: episodeID, State: q.State, DueAt: q.DueAt}
		if history.Reviews, err = db.QueryAll[Review](ctx, s.deps.Store, `SELECT at, rating FROM reviews WHERE question_id = ? ORDER BY at`, q.ID); err != nil {
			return nil, err
		}
		if history.Answers, err = db.QueryAll[string](ctx, s.deps.Store, `SELECT answer FROM turns WHERE question_id = ? AND answer IS NOT NULL ORDER BY id`, q.ID); err != nil {
			return nil, err
		}
		histories[i] = history
	}
	return histories, nil
}

// QuizTotals counts finished first attempts at a quiz, and right choices in any round.
type QuizTotals struct {
	RoundCount   int `json:"Rounds" db:"rounds"`
	PerfectCount int `json:"Perfect" db:"perfect"`
	CorrectCount int `json:"Correct" db:"correct"`
}

// archivedTotalsSetting holds the totals of deleted episodes.
var archivedTotalsSetting = db.Setting[QuizTotals]{Key: "round.past_tally"}

// GetQuizTotals returns the all-time totals.
func GetQuizTotals(ctx context.Context, q db.Querier) (QuizTotals, error) {
	return sumWithArchivedTotals(ctx, q, "")
}

// ArchiveQuizTotals stores the totals of an episode before its rounds are deleted.
func ArchiveQuizTotals(ctx context.Context, tx *db.Tx, deleting episode.Deleting) error {
	totals, err := sumWithArchivedTotals(ctx, tx, deleting.EpisodeID)
	if err != nil {
		return err
	}
	return archivedTotalsSetting.Set(ctx, tx, totals)
}

// sumWithArchivedTotals returns the archived totals plus those of episodeID, or of every episode if it is empty.
func sumWithArchivedTotals(ctx context.Context, q db.Querier, episodeID string) (QuizTotals, error) {
	archived, err := archivedTotalsSetting.Get(ctx, q)
	if err != nil {
		return QuizTotals{}, err
	}
	t, err := db.QueryOne[QuizTotals](ctx, q, `SELECT count(*) AS rounds,
			count(*) FILTER (WHERE score = out_of AND out_of >= ?1) AS perfect,
			(SELECT count(*) FROM reviews WHERE rating > 1
				AND (?2 = '' OR question_id IN (SELECT id FROM questions WHERE episode_id = ?2))) AS correct
		FROM rounds WHERE kind = 'quiz' AND out_of > 0 AND ?2 IN ('', episode_id)`, choiceQuestionsPerRound, episodeID)
	return QuizTotals{archived.RoundCount + t.RoundCount, archived.PerfectCount + t.PerfectCount, archived.CorrectCount + t.CorrectCount}, err
}
