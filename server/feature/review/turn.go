package review

import (
	"context"
	"errors"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

// Turn is one question of a round, without its key.
type Turn struct {
	ID        int64     `json:"id"`
	RoundID   int64     `json:"round_id"`
	EpisodeID string    `json:"episode_id"`
	Episode   string    `json:"episode"`
	Number    int       `json:"number"`
	TurnCount int       `json:"of"`
	Kind      quiz.Kind `json:"kind"`
	Prompt    string    `json:"prompt"`
	Choices   []string  `json:"choices"`
	MadeBy    string    `json:"made_by"`
	// AskedAt is when the question was last shown.
	AskedAt time.Time `json:"asked_at"`
}

// AnswerResult is the outcome of a turn, and the state of its round.
type AnswerResult struct {
	TurnID    int64     `json:"turn_id"`
	Kind      quiz.Kind `json:"kind"`
	Correct   bool      `json:"correct"`
	Points    int       `json:"points"`
	MaxPoints int       `json:"max_points"`
	Skipped   bool      `json:"skipped"`
	Retired   bool      `json:"retired"`
	// AnswerIndex is the index of the right choice. A field question has none.
	AnswerIndex *int   `json:"answer,omitempty"`
	AnswerText  string `json:"answer_text"`
	// Explanation states, in one sentence by the model, the point that the question tests.
	Explanation  string  `json:"explanation,omitempty"`
	Quote        string  `json:"quote"`
	StartSeconds float64 `json:"start_s"`
	EndSeconds   float64 `json:"end_s"`
	EpisodeID    string  `json:"episode_id"`
	HasAudio     bool    `json:"has_audio"`
	Feedback     string  `json:"feedback"`
	GradedBy     string  `json:"graded_by,omitempty"`
	// Repeated is set when the turn had ended before, so nothing changed.
	Repeated bool `json:"repeated"`
	// Next is the round's open question; once there is none, Result is set.
	Next   *Turn       `json:"next,omitempty"`
	Result *RoundScore `json:"result,omitempty"`
}

// RoundScore is the score of a finished round.
type RoundScore struct {
	Score int `json:"score"`
	OutOf int `json:"out_of"`
}

type turnState string

const (
	turnOpen    turnState = "open"
	turnGraded  turnState = "graded"
	turnSkipped turnState = "skipped"
	turnVoid    turnState = "void"
)

type turnRow struct {
	ID, RoundID, QuestionID int64
	Number, Turns           int
	EpisodeID, Episode      string
	HasAudio, Hinted        bool
	Question                db.JSON[quiz.Question]
	State                   turnState
	AskedAt                 db.Time
	Answer                  *string
	Points, MaxPoints       int
	Feedback, GradedBy      string
}

const selectTurnsSQL = `SELECT t.*, q.episode_id, e.title AS episode, e.audio_file != '' AS has_audio,
		(SELECT max(number) FROM turns WHERE round_id = t.round_id) AS turns
	FROM turns t CROSS JOIN rounds r ON r.id = t.round_id
	CROSS JOIN questions q ON q.id = t.question_id CROSS JOIN episodes e ON e.id = q.episode_id `

// findOpenTurn returns the first open turn of the most recently active round that satisfies the SQL condition.
func findOpenTurn(ctx context.Context, q db.Querier, condition string, args ...any) (turnRow, bool, error) {
	return db.QueryOptional[turnRow](ctx, q, selectTurnsSQL+`WHERE t.state = 'open' AND `+condition+` ORDER BY r.touched DESC, t.number LIMIT 1`, args...)
}

// isActiveRoundSQL matches the round that an answer without a turn ID belongs to.
const isActiveRoundSQL = `r.touched = (SELECT max(touched) FROM rounds)`

// findTurn returns the turn with the given id, or the open one for 0.
func findTurn(ctx context.Context, q db.Querier, id int64) (turnRow, error) {
	if id == 0 {
		row, found, err := findOpenTurn(ctx, q, isActiveRoundSQL)
		if err == nil && !found {
			err = apperr.NotFound("review.no_open_turn")
		}
		return row, err
	}
	row, err := db.QueryOne[turnRow](ctx, q, selectTurnsSQL+`WHERE t.id = ?`, id)
	if errors.Is(err, db.ErrNoRows) {
		err = apperr.NotFound("review.turn_not_found", "turn_id", id)
	}
	return row, err
}

// GetOpenTurn returns the open turn of the active round, if there is one.
func (s *Service) GetOpenTurn(ctx context.Context) (Turn, bool, error) {
	row, found, err := findOpenTurn(ctx, s.deps.Store, isActiveRoundSQL)
	return row.toTurn(), found, err
}

func (t turnRow) toTurn() Turn {
	q := t.Question.V
	return Turn{
		ID: t.ID, RoundID: t.RoundID, EpisodeID: t.EpisodeID, Episode: t.Episode, Number: t.Number, TurnCount: t.Turns,
		Kind: q.Kind, Prompt: q.Prompt, Choices: append([]string{}, q.Choices...), MadeBy: q.MadeBy, AskedAt: t.AskedAt.Time,
	}
}

func loadAnswerResult(ctx context.Context, q db.Querier, turnID int64) (AnswerResult, error) {
	t, err := findTurn(ctx, q, turnID)
	if err != nil {
		return AnswerResult{}, err
	}
	question := t.Question.V
	result := AnswerResult{
		TurnID: t.ID, Kind: question.Kind, Correct: t.Points > 0, Points: t.Points, MaxPoints: t.MaxPoints,
		Skipped: t.State == turnSkipped, Retired: t.State == turnVoid, Feedback: t.Feedback, GradedBy: t.GradedBy,
		Explanation: question.Explanation, Quote: question.Quote, StartSeconds: question.StartSeconds, EndSeconds: question.EndSeconds, EpisodeID: t.EpisodeID, HasAudio: t.HasAudio,
	}
	if question.Kind == quiz.KindChoice {
		result.AnswerIndex, result.AnswerText = &question.AnswerIndex, question.Choices[question.AnswerIndex]
	}
	next, found, err := findOpenTurn(ctx, q, `r.id = ?`, t.RoundID)
	if err != nil {
		return result, err
	}
	if found {
		result.Next = new(next.toTurn())
		return result, nil
	}
	score, err := db.QueryOne[RoundScore](ctx, q, sumTurnsSQL, t.RoundID)
	result.Result = &score
	return result, err
}

const sumTurnsSQL = `SELECT coalesce(sum(points), 0) AS score, coalesce(sum(max_points), 0) AS out_of
	FROM turns WHERE round_id = ?1 AND state != 'void'`

// activateRound makes a round the active one, and scores it if it has no open turn.
func (s *Service) activateRound(ctx context.Context, tx *db.Tx, roundID int64) error {
	return errors.Join(
		tx.Execute(ctx, `UPDATE rounds SET touched = (SELECT max(touched) + 1 FROM rounds) WHERE id = ?`, roundID),
		tx.Execute(ctx, `UPDATE turns SET asked_at = ? WHERE round_id = ? AND state = 'open'`, db.NewTime(s.deps.Now()), roundID),
		updateRoundScore(ctx, tx, roundID),
	)
}

func updateRoundScore(ctx context.Context, tx *db.Tx, roundID int64) error {
	return tx.Execute(ctx, `UPDATE rounds SET (score, out_of) = (`+sumTurnsSQL+`)
		WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM turns WHERE round_id = ?1 AND state = 'open')`, roundID)
}

// GetLastResult returns the result of the last finished turn of the active round.
func (s *Service) GetLastResult(ctx context.Context) (AnswerResult, error) {
	row, err := db.QueryOne[turnRow](ctx, s.deps.Store, selectTurnsSQL+`WHERE t.state != 'open' AND `+isActiveRoundSQL+` ORDER BY t.number DESC LIMIT 1`)
	if errors.Is(err, db.ErrNoRows) {
		return AnswerResult{}, apperr.NotFound("review.no_answered_turn")
	} else if err != nil {
		return AnswerResult{}, err
	}
	return loadAnswerResult(ctx, s.deps.Store, row.ID)
}
