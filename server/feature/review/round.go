package review

import (
	"context"
	"errors"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// RoundRequest selects a round. The zero value continues the active round, or starts
// a quiz on the most recently played episode.
type RoundRequest struct {
	EpisodeID string
	// PlayedDuration limits a new quiz to the start of the episode, and is stored as progress.
	PlayedDuration time.Duration
	// Retake repeats the last quiz; Review asks what is due; Missed asks what was last answered wrongly.
	Retake, Review, Missed bool
}

func (request RoundRequest) selectRoundKind() string {
	switch {
	case request.Review:
		return "review"
	case request.Missed:
		return "missed"
	case request.Retake:
		return "retake"
	}
	return "quiz"
}

// NextTurn returns the open turn of the requested round, starting the round if necessary.
func (s *Service) NextTurn(ctx context.Context, request RoundRequest) (Turn, error) {
	if err := s.fillPlayedRanges(ctx, request); err != nil {
		return Turn{}, err
	}
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (Turn, error) {
		roundID, err := s.resumeOrStartRound(ctx, tx, request)
		if err != nil {
			return Turn{}, err
		}
		if err := s.activateRound(ctx, tx, roundID); err != nil {
			return Turn{}, err
		}
		row, err := findTurn(ctx, tx, 0)
		return row.toTurn(), err
	})
}

func (s *Service) resumeOrStartRound(ctx context.Context, tx *db.Tx, request RoundRequest) (int64, error) {
	hasStatedProgress := request.selectRoundKind() == "quiz" && request.PlayedDuration > 0
	if hasStatedProgress && request.EpisodeID == "" {
		episodeDefault, err := findDefaultEpisode(ctx, tx)
		if err != nil {
			return 0, err
		}
		request.EpisodeID = episodeDefault.EpisodeID
	}
	row, found, err := findResumableTurn(ctx, tx, request)
	if found {
		found, err = s.restrictToPlayedRanges(ctx, tx, row.RoundID, request.PlayedDuration)
	}
	if found && hasStatedProgress && err == nil {
		err = s.deps.Listening.SetExternalProgress(ctx, tx, row.EpisodeID, request.PlayedDuration)
	}
	if found || err != nil {
		return row.RoundID, err
	}
	var episodeID string
	var questions []storedQuestion
	switch {
	case request.Review:
		questions, err = s.listDueQuestions(ctx, tx)
		err = requireQuestions(questions, err, "review.nothing_due")
	case request.Missed:
		questions, err = db.QueryAll[storedQuestion](ctx, tx, `SELECT id, question FROM questions
			WHERE state = 'asked' AND missed ORDER BY reviewed_at DESC LIMIT ?`, maxReviewsPerDay)
		err = requireQuestions(questions, err, "review.nothing_missed")
	case request.Retake:
		episodeID, questions, err = loadLastQuiz(ctx, tx, request.EpisodeID)
	default:
		episodeID, questions, err = s.selectNewQuestions(ctx, tx, request)
	}
	if err != nil {
		return 0, err
	}
	return s.startRound(ctx, tx, request.selectRoundKind(), episodeID, questions)
}

func requireQuestions(questions []storedQuestion, err error, messageID string) error {
	if err == nil && len(questions) == 0 {
		return apperr.NotFound(messageID)
	}
	return err
}

func (s *Service) startRound(ctx context.Context, tx *db.Tx, kind, episodeID string, questions []storedQuestion) (int64, error) {
	roundID, err := db.QueryOne[int64](ctx, tx, `INSERT INTO rounds (kind, episode_id, touched) VALUES (?, nullif(?, ''), 0) RETURNING id`, kind, episodeID)
	if err != nil {
		return 0, err
	}
	llm.Preload(ctx, s.deps.Model) // An open answer needs it.
	return roundID, s.appendTurns(ctx, tx, roundID, kind, questions)
}

func (s *Service) appendTurns(ctx context.Context, tx *db.Tx, roundID int64, kind string, questions []storedQuestion) error {
	for _, stored := range questions {
		question, maxPoints := stored.Question.V, 1
		switch {
		case question.Kind == quiz.KindField:
			maxPoints = quiz.MaxFieldPoints
		case kind != "quiz":
			question = stored.shuffleChoices(roundID)
		}
		err := errors.Join(
			tx.Execute(ctx, `INSERT INTO turns (round_id, number, question_id, question, asked_at, max_points)
				SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5 FROM turns WHERE round_id = ?1`,
				roundID, stored.ID, db.JSON[quiz.Question]{V: question}, db.NewTime(s.deps.Now()), maxPoints),
			tx.Execute(ctx, `UPDATE questions SET state = 'asked' WHERE id = ?`, stored.ID))
		if err != nil {
			return err
		}
	}
	return nil
}

// shuffleChoices reorders the choices, so that a repeated question cannot be answered by its letter.
func (q storedQuestion) shuffleChoices(seed int64) quiz.Question {
	return quiz.ShuffleChoices(quiz.Quiz{Questions: []quiz.Question{q.Question.V}}, uint64(seed<<32^q.ID)).Questions[0]
}

func loadLastQuiz(ctx context.Context, tx *db.Tx, episodeID string) (string, []storedQuestion, error) {
	last, err := db.QueryOne[struct {
		ID        int64
		EpisodeID string
	}](ctx, tx, `SELECT id, episode_id FROM rounds WHERE kind = 'quiz' AND ? IN ('', episode_id) ORDER BY touched DESC LIMIT 1`, episodeID)
	if errors.Is(err, db.ErrNoRows) {
		return "", nil, apperr.NotFound("review.no_quiz_to_retake", "episode_id", episodeID)
	} else if err != nil {
		return "", nil, err
	}
	questions, err := db.QueryAll[storedQuestion](ctx, tx, `SELECT q.id, q.question FROM turns t JOIN questions q ON q.id = t.question_id
		WHERE t.round_id = ? AND q.state != 'retired' ORDER BY t.number`, last.ID)
	return last.EpisodeID, questions, requireQuestions(questions, err, "review.all_retired")
}

// selectNewQuestions returns an episode ID and questions about it that were never asked.
func (s *Service) selectNewQuestions(ctx context.Context, tx *db.Tx, request RoundRequest) (string, []storedQuestion, error) {
	selection, err := s.selectQuiz(ctx, tx, request)
	switch {
	case err != nil:
	case selection.episodeID == "":
		err = apperr.NotFound("review.no_new_questions")
	case len(selection.questions) == 0 && request.PlayedDuration > 0:
		err = apperr.NotFound("review.no_question_in_stated_range", "duration", prefs.FormatDuration(ctx, request.PlayedDuration))
	case len(selection.questions) == 0:
		err = apperr.NotFound("review.no_question_in_played_ranges", "episode_id", selection.episodeID)
	case request.PlayedDuration > 0:
		err = s.deps.Listening.SetExternalProgress(ctx, tx, selection.episodeID, request.PlayedDuration)
	}
	if err == nil && selection.progress.IsKnown() {
		selection.questions, err = appendFieldQuestion(ctx, tx, selection.episodeID, selection.questions)
	}
	return selection.episodeID, selection.questions, err
}

// appendFieldQuestion derives a field question from a selected quote, if questions has none.
func appendFieldQuestion(ctx context.Context, tx *db.Tx, episodeID string, questions []storedQuestion) ([]storedQuestion, error) {
	if questions[len(questions)-1].Question.V.Kind == quiz.KindField {
		return questions, nil
	}
	for _, source := range questions {
		// Nothing is inserted if the same question was retired.
		if inserted, err := insertQuestion(ctx, tx, episodeID, quiz.DeriveFieldQuestion(source.Question.V)); len(inserted) > 0 || err != nil {
			return append(questions, inserted...), err
		}
	}
	return questions, nil
}
