package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	choiceQuestionsPerRound = 4
	// maxCandidateEpisodes limits the search for a partly played episode.
	maxCandidateEpisodes = 20
)

// quizSelection is the episode and questions of the next quiz.
type quizSelection struct {
	episodeID string
	progress  listening.Progress
	questions []storedQuestion
}

// selectQuiz searches the episodes with unasked questions, most recently played or submitted
// first. If no question is eligible, it returns the first episode, if any, with no questions.
func (s *Service) selectQuiz(ctx context.Context, tx *db.Tx, request RoundRequest) (first quizSelection, err error) {
	episodeIDs, err := db.QueryAll[string](ctx, tx, `SELECT id `+buildLatestEpisodesSQL(`?2 IN ('', id) AND `+hasNewQuestionsSQL), maxCandidateEpisodes, request.EpisodeID)
	if err != nil {
		return first, err
	}
	for i, episodeID := range episodeIDs {
		selection := quizSelection{episodeID: episodeID}
		if selection.progress, err = s.deps.Listening.GetProgress(ctx, tx, episodeID, request.PlayedDuration); err != nil {
			return first, err
		}
		// An episode after the first is eligible only if it is known to have been played.
		if i > 0 && (request.PlayedDuration > 0 || !selection.progress.IsKnown()) {
			continue
		}
		if selection.questions, err = selectQuestions(ctx, tx, episodeID, selection.progress, choiceQuestionsPerRound); len(selection.questions) > 0 || err != nil {
			return selection, err
		}
		if i == 0 {
			first = selection
		}
	}
	return first, nil
}

// selectQuestions returns up to choiceCount choice questions, the marked ones first and the
// others in position order, and then a field question.
func selectQuestions(ctx context.Context, tx *db.Tx, episodeID string, progress listening.Progress, choiceCount int) ([]storedQuestion, error) {
	// A field question can be asked again, because its answer depends on the walk.
	candidates, err := db.QueryAll[storedQuestion](ctx, tx, `SELECT id, question FROM questions
		WHERE episode_id = ? AND (state = 'new' OR state = 'asked' AND kind = 'field')
		ORDER BY state != 'new', by_code, id`, episodeID)
	if err != nil {
		return nil, err
	}
	var marked, unmarked, fieldQuestions []storedQuestion
	for _, candidate := range candidates {
		switch q := candidate.Question.V; {
		case !progress.Covers(q):
		case q.Kind == quiz.KindField:
			fieldQuestions = append(fieldQuestions, candidate)
		case progress.IsMarked(q):
			marked = append(marked, candidate)
		default:
			unmarked = append(unmarked, candidate)
		}
	}
	marked = marked[:min(len(marked), choiceCount)]
	unmarked = unmarked[:min(len(unmarked), choiceCount-len(marked))]
	if len(marked)+len(unmarked) == 0 {
		return nil, nil
	}
	slices.SortStableFunc(unmarked, func(a, b storedQuestion) int {
		return cmp.Compare(a.Question.V.StartSeconds, b.Question.V.StartSeconds)
	})
	return slices.Concat(marked, unmarked, fieldQuestions[:min(len(fieldQuestions), 1)]), nil
}

const (
	hasNewQuestionsSQL = `EXISTS (SELECT 1 FROM questions WHERE episode_id = e.id AND state = 'new' AND kind = 'choice')`
	hasOpenQuizSQL     = `e.id IN (SELECT episode_id FROM turns t CROSS JOIN rounds ON rounds.id = t.round_id WHERE t.state = 'open' AND kind = 'quiz')`
	// submittedAtSQL matches the index episodes_by_sending.
	submittedAtSQL = `max(iif(unasked, 0, added_at), resent_at)`
)

// buildLatestEpisodesSQL returns a query, from its FROM clause on, for the ?1 most recently played or
// submitted episodes that satisfy condition. It reads only the first ?1 rows of each of the two orders.
func buildLatestEpisodesSQL(condition string) string {
	return `FROM episodes e LEFT JOIN reaches ON episode_id = e.id WHERE e.id IN (
			SELECT * FROM (SELECT id FROM episodes e WHERE ` + condition + ` ORDER BY ` + submittedAtSQL + ` DESC, e.rowid DESC LIMIT ?1)
			UNION ALL
			SELECT * FROM (SELECT id FROM reaches CROSS JOIN episodes e ON e.id = episode_id WHERE ` + condition + ` ORDER BY leads_at DESC, e.rowid DESC LIMIT ?1))
		ORDER BY max(coalesce(leads_at, 0), ` + submittedAtSQL + `) DESC, e.rowid DESC LIMIT ?1`
}

// defaultEpisode is the episode of a request that names none.
type defaultEpisode struct {
	EpisodeID string
	// Since is when it was last played or submitted, in Unix milliseconds.
	Since int64
}

// findDefaultEpisode returns the latest episode with an unasked or open question, or the zero value.
func findDefaultEpisode(ctx context.Context, q db.Querier) (defaultEpisode, error) {
	episodeDefault, _, err := db.QueryOptional[defaultEpisode](ctx, q, `SELECT e.id AS episode_id, max(coalesce(heard_at, 0), `+submittedAtSQL+`) AS since `+
		buildLatestEpisodesSQL(hasNewQuestionsSQL+` OR `+hasOpenQuizSQL), 1)
	return episodeDefault, err
}

// findResumableTurn returns the open turn that request continues. It skips a round that was
// abandoned before the default episode changed.
func findResumableTurn(ctx context.Context, q db.Querier, request RoundRequest) (turnRow, bool, error) {
	var episodeDefault defaultEpisode
	if request.selectRoundKind() == "quiz" && request.EpisodeID == "" {
		var err error
		if episodeDefault, err = findDefaultEpisode(ctx, q); err != nil {
			return turnRow{}, false, err
		}
	}
	return findOpenTurn(ctx, q, `(r.kind = ?1 OR ?1 = 'quiz' AND NOT ?5 AND `+isActiveRoundSQL+`) AND ?2 IN ('', q.episode_id)
		AND t.number = (SELECT min(number) FROM turns WHERE round_id = r.id AND state = 'open')
		AND (r.episode_id = ?3 OR t.asked_at >= ?4)`,
		request.selectRoundKind(), request.EpisodeID, episodeDefault.EpisodeID, episodeDefault.Since, request.PlayedDuration > 0)
}
