package review

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/fsrs"
	"github.com/idea-leash/leash/server/platform/db"
)

// maxRetentionQuestions limits GetRetention to the most recently reviewed questions, for speed.
const maxRetentionQuestions = 1000

// Retention is the estimated retention by episode and by concept.
type Retention struct {
	DueToday  int              `json:"due_today"`
	HasMissed bool             `json:"has_missed"`
	Episodes  []TopicRetention `json:"episodes"`
	Concepts  []TopicRetention `json:"concepts"`
}

// TopicRetention is the retention of the answered questions of one episode or concept.
type TopicRetention struct {
	ID            string `json:"id"`
	Title         string `json:"title"`
	QuestionCount int    `json:"questions"`
	// Retrievability is the mean probability of a right answer in seven days.
	// A question that was last answered wrongly counts as 0.
	Retrievability float64 `json:"recall"`
}

// GetRetention returns the retention, weakest first.
func (s *Service) GetRetention(ctx context.Context) (Retention, error) {
	answered, err := db.QueryAll[struct {
		EpisodeID, Episode, Topic string
		Stability                 float64
		ReviewedAt                db.Time
		Missed                    bool
	}](ctx, s.deps.Store, `SELECT episode_id, e.title AS episode, coalesce(question ->> 'topic', '') AS topic, stability, reviewed_at, missed
		FROM questions q JOIN episodes e ON e.id = episode_id
		WHERE q.state = 'asked' AND reviewed_at IS NOT NULL ORDER BY reviewed_at DESC LIMIT ?`, maxRetentionQuestions)
	if err != nil {
		return Retention{}, err
	}
	var retention Retention
	episodes, concepts := retentionByTopic{}, retentionByTopic{}
	nextWeek := s.deps.Now().AddDate(0, 0, 7)
	for _, q := range answered {
		// FSRS assumes recall at the time of the last review, which a miss contradicts.
		retrievability := 0.0
		if !q.Missed {
			retrievability = fsrs.MemoryState{Stability: q.Stability}.Retrievability(countDaysBetween(q.ReviewedAt.Time, nextWeek))
		}
		episodes.add(q.EpisodeID, q.Episode, retrievability)
		if q.Topic != "" {
			concepts.add(strings.ToLower(q.Topic), q.Topic, retrievability)
		}
		retention.HasMissed = retention.HasMissed || q.Missed
	}
	retention.Episodes, retention.Concepts = episodes.listWeakestFirst(), concepts.listWeakestFirst()
	retention.DueToday, err = s.CountDue(ctx, s.deps.Store)
	return retention, err
}

type retentionByTopic map[string]TopicRetention

func (m retentionByTopic) add(id, title string, retrievability float64) {
	topic := m[id]
	m[id] = TopicRetention{id, title, topic.QuestionCount + 1, topic.Retrievability + (retrievability-topic.Retrievability)/float64(topic.QuestionCount+1)}
}

func (m retentionByTopic) listWeakestFirst() []TopicRetention {
	list := slices.AppendSeq([]TopicRetention{}, maps.Values(m))
	slices.SortFunc(list, func(a, b TopicRetention) int {
		return cmp.Or(cmp.Compare(a.Retrievability, b.Retrievability), cmp.Compare(a.ID, b.ID))
	})
	return list
}

// Attempt is a finished round about an episode.
type Attempt struct {
	RoundScore
	Retake bool `json:"retake"`
}

// QuizProgress is the state of the questions of one episode.
type QuizProgress struct {
	UnaskedCount int       `json:"questions_left"`
	Attempts     []Attempt `json:"attempts"`
}

// GetQuizProgress returns the number of unasked questions of an episode and its attempts, oldest first.
func (s *Service) GetQuizProgress(ctx context.Context, episodeID string) (progress QuizProgress, err error) {
	progress.UnaskedCount, err = db.QueryOne[int](ctx, s.deps.Store, `SELECT count(*) FROM questions WHERE episode_id = ? AND state = 'new' AND kind = 'choice'`, episodeID)
	if err != nil {
		return progress, err
	}
	progress.Attempts, err = db.QueryAll[Attempt](ctx, s.deps.Store, `SELECT score, out_of, kind = 'retake' AS retake
		FROM rounds WHERE episode_id = ? AND out_of > 0 ORDER BY id`, episodeID)
	return progress, err
}
