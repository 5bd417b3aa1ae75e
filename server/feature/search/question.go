package search

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const episodeNoun = `(?:episode|podcast|lecture|interview|episodio|p[oó]dcast|charla|entrevista|programa)`

var (
	// recallPattern marks a question about what the owner heard or noted. In any other, a date is part of the topic.
	recallPattern = newWordPattern(`i|my|we|heard?|listen(?:ed)?|ideas?|notes?|notas?|mis?|o[ií]|o[ií]do|escuch\pL+|aprend[ií]|anot[eé]|apunt[eé]|pens[eé]|dije|` + episodeNoun + `s?`)
	yearPattern   = regexp.MustCompile(`\d{4}`)
	// calendarNamePattern matches a date without a temporal preposition. After topicStartPattern, it is part of a name: "Black Friday".
	calendarNamePattern = regexp.MustCompile(`(?i)^(?:(?:the|of|de|el|\d+(?:th)?) )*(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|` +
		`january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber|` +
		`enero|febrero|marzo|abril|mayo|junio|julio|agosto|(?:septiem|octu|noviem|diciem)bre)\b`)
	topicStartPattern = newWordPattern(`about|sobre|acerca`)
	// topicEpisodePattern captures X in "that episode about X", up to punctuation or the start of the question proper.
	topicEpisodePattern = regexp.MustCompile(`(?i)(?:^|\s|¿)(?:(?:in|from|on|en|de) )?(?:that|the|el|del|ese|aquel|la|esa|aquella) ` + episodeNoun +
		` (?:about|on|with|sobre|de|con|acerca de) (.+?)([,;:?¿]|$|\s(?:what|why|how|who|when|where|which|about|say|said|qué|por qué|cómo|quién|cuándo|dónde|cuál|sobre)(?:\s|\?))`)
	latestEpisodePattern = newWordPattern(`(?:(?:in|from|en|de) )?(?:(?:the|my) (?:last|latest|newest)|(?:el|del|la) [uú]ltim[oa]) ` + episodeNoun)
	sameEpisodePattern   = newWordPattern(`(?:(?:in|from|en|de) )?(?:that|this|the same|ese|este|el mismo) ` + episodeNoun)
	// followUpPattern matches a continuation, or a pronoun that may refer to the previous turn.
	followUpPattern = regexp.MustCompile(`(?i)^[^\pL]*(?:and|but|so|what about|how about|y|pero|entonces)\s|` +
		newWordPattern(`it|its|that|this|those|they|them|their|he|him|his|she|her|else|eso|esto|ello|ellos|ellas?|él|sus?`).String())
)

// newWordPattern matches whole words in any script, which \b does only for ASCII.
func newWordPattern(alternatives string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|[^\pL])(?:` + alternatives + `)(?:[^\pL]|$)`)
}

// parsedQuestion separates what a question asks from where the answer must be.
type parsedQuestion struct {
	// topic is the question without the phrases that restrict scope.
	topic string
	scope scope
	// period is nil unless it restricts scope.
	period *timeparse.Period
	// episodeID is empty unless it restricts scope.
	episodeID string
}

func (s *Service) parseQuestion(ctx context.Context, question string, previous Turn) (parsedQuestion, error) {
	parsed := parsedQuestion{topic: question}
	if err := s.applyPeriod(ctx, &parsed); err != nil {
		return parsed, err
	}
	var err error
	topic := parsed.topic
	switch groups := topicEpisodePattern.FindStringSubmatch(topic); {
	case groups != nil:
		topic = strings.Replace(topic, groups[0], " "+groups[2], 1)
		parsed.episodeID, err = s.findEpisode(ctx, groups[1], parsed.scope)
	case latestEpisodePattern.MatchString(topic):
		topic = latestEpisodePattern.ReplaceAllString(topic, " ")
		parsed.episodeID, _, err = db.QueryOptional[string](ctx, s.deps.Store, `SELECT id FROM episodes LEFT JOIN reaches ON episode_id = id
			WHERE transcribed ORDER BY max(coalesce(heard_at, 0), iif(played, coalesce(resume_at, 0), 0),
				iif(queue_rank IS NULL, max(iif(unasked, 0, added_at), resent_at), 0)) DESC, added_at DESC LIMIT 1`)
	case sameEpisodePattern.MatchString(topic):
		topic, parsed.episodeID = sameEpisodePattern.ReplaceAllString(topic, " "), previous.EpisodeID
		if previous.Answer == "" && previous.Question != "" { // The command line passes only the question.
			parsed.episodeID, err = s.findEpisode(ctx, previous.Question, parsed.scope)
		}
	}
	if err != nil || parsed.episodeID == "" {
		return parsed, err
	}
	parsed.topic = strings.Trim(topic, " ,;:")
	parsed.scope, err = s.restrictScope(ctx, parsed.scope, `SELECT seq FROM passages WHERE episode_id = ?`, parsed.episodeID)
	return parsed, err
}

// selectHeardEpisodes selects the episodes that the owner played, or sent, from ?1 up to ?2. Sending
// does not count for an episode that waits in the play queue, nor adding for one that the app has played.
const selectHeardEpisodes = `SELECT episode_id FROM listen_stretches WHERE at >= ?1 AND at < ?2
	UNION SELECT episode_id FROM reaches WHERE heard_at >= ?1 AND heard_at < ?2
	UNION SELECT id FROM episodes WHERE played AND resume_at >= ?1 AND resume_at < ?2
		OR queue_rank IS NULL AND (resent_at >= ?1 AND resent_at < ?2 OR added_at >= ?1 AND added_at < ?2 AND NOT unasked AND NOT played
			AND NOT EXISTS (SELECT 1 FROM listen_stretches WHERE episode_id = episodes.id))`

func (s *Service) applyPeriod(ctx context.Context, parsed *parsedQuestion) error {
	owner, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return err
	}
	period, rest, found := timeparse.FindPeriod(parsed.topic, s.deps.Now().In(owner.Location()))
	precedingText, _, _ := strings.Cut(parsed.topic, period.Phrase)
	if !found || !recallPattern.MatchString(rest) || calendarNamePattern.MatchString(period.Phrase) && topicStartPattern.MatchString(precedingText) {
		return nil
	}
	within, err := s.buildPeriodScope(ctx, period)
	if isHistoricalYear := len(within.seqs) == 0 && yearPattern.MatchString(period.Phrase); !isHistoricalYear {
		parsed.topic, parsed.scope, parsed.period = rest, within, &period
	}
	return err
}

// buildPeriodScope returns the passages of the episodes heard and the ideas recorded in period.
func (s *Service) buildPeriodScope(ctx context.Context, period timeparse.Period) (scope, error) {
	return s.restrictScope(ctx, scope{}, `SELECT seq FROM passages WHERE episode_id IN (`+selectHeardEpisodes+`)
		UNION ALL SELECT seq FROM passages WHERE idea_id IN (SELECT id FROM ideas WHERE at >= ?1 AND at < ?2)`,
		db.NewTime(period.Start), db.NewTime(period.End))
}

// findEpisode returns the ID of the episode that is most about description, or "" if none is.
func (s *Service) findEpisode(ctx context.Context, description string, within scope) (string, error) {
	descriptionTerms := extractTopicTerms(description)
	matches, err := s.rankPassages(ctx, descriptionTerms, s.embedQuery(ctx, description), within)
	scoreByEpisode := map[string]float64{}
	for rank, m := range matches {
		if episodeID := m.getLocation().EpisodeID; episodeID != "" && m.score >= minCandidateScore {
			scoreByEpisode[episodeID] += (m.score + float64(descriptionTerms.countMatches(m.Title))) / float64(rank+3)
		}
	}
	if len(scoreByEpisode) == 0 {
		return "", err
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(scoreByEpisode)), func(a, b string) int { return cmp.Compare(scoreByEpisode[a], scoreByEpisode[b]) }), nil
}
