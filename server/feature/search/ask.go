package search

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
)

const (
	maxSources = 3
	// minCandidateScore is the score from which a passage is shown to the language model.
	minCandidateScore = 0.45
	// minAnswerScore is the score from which a passage is returned without the model's judgement.
	minAnswerScore = 0.9
	// previousTurnWeight is the weight of the previous turn's embedding in that of a follow-up question.
	previousTurnWeight = 1.0
)

// Answer is the result of Ask. Quote and the fields that locate it repeat the first of Sources.
type Answer struct {
	// Reply is the whole answer as plain text.
	Reply string `json:"reply"`
	// Quote is empty when the notes do not hold the answer.
	Quote  string `json:"quote"`
	Source string `json:"source"`
	// Summary is the answer in one to three sentences, by the model named in MadeBy.
	Summary      string   `json:"summary,omitempty"`
	MadeBy       string   `json:"made_by,omitempty"`
	PageID       string   `json:"page_id,omitempty"`
	EpisodeID    string   `json:"episode_id,omitempty"`
	StartSeconds *float64 `json:"start_s,omitempty"`
	// Sources holds up to three citations, best first.
	Sources []Citation `json:"sources"`
}

// Citation is a passage that supports an Answer.
type Citation struct {
	Location
	// Quote is word for word from the source.
	Quote string `json:"quote"`
	// Source names the Location.
	Source string `json:"source"`
}

// Turn is an earlier question and its answer.
type Turn struct {
	Question string `json:"question"`
	// Answer is the Summary of the answer, or else its Quote.
	Answer string `json:"answer,omitempty"`
	// EpisodeID is the episode that the answer cited first.
	EpisodeID string `json:"episode_id,omitempty"`
}

// BuildTurn returns the Turn in which a answered question.
func (a Answer) BuildTurn(question string) Turn {
	return Turn{Question: question, Answer: cmp.Or(a.Summary, a.Quote), EpisodeID: a.EpisodeID}
}

// Ask answers question from the index, or says that it cannot. Without a language model, the
// answer is the best passages.
func (s *Service) Ask(ctx context.Context, question string) (Answer, error) {
	return s.AskAfter(ctx, question, Turn{})
}

// AskAfter is Ask for a question that may refer to previous, which may be the zero Turn.
func (s *Service) AskAfter(ctx context.Context, question string, previous Turn) (Answer, error) {
	if err := validateQuery(question); err != nil {
		return Answer{}, err
	}
	question = strings.Join(strings.Fields(question), " ")
	previous.Question, previous.Answer = text.Truncate(previous.Question, maxQueryRunes), text.Truncate(previous.Answer, maxQueryRunes)
	if err := s.refreshIndex(ctx); err != nil {
		return Answer{}, err
	}
	if _, err := s.embedBatch(ctx, `origin IN (?, ?)`, originIdea, originOwner); err != nil {
		return Answer{}, err
	}
	parsed, err := s.parseQuestion(ctx, question, previous)
	if err != nil {
		return Answer{}, err
	}
	if parsed.scope.isRestricted && len(extractTopicTerms(parsed.topic)) == 0 {
		return s.describeScope(ctx, parsed)
	}
	candidates, previous, err := s.findCandidates(ctx, parsed, previous)
	if err != nil || len(candidates) == 0 {
		return buildRefusal(ctx, parsed), err
	}
	cited, err := s.selectCitations(ctx, question, previous, candidates)
	switch {
	case len(cited) > 0:
		summary, model := s.generateAnswer(ctx, question, previous, cited)
		return buildAnswer(ctx, summary, model, cited), nil
	case err != nil && hasProbableAnswer(candidates): // Any failure of the model leaves the passages.
		sortByScore(candidates)
		return buildAnswer(ctx, "", "", candidates[:min(len(candidates), maxSources)]), nil
	}
	return buildRefusal(ctx, parsed), ctx.Err()
}

// findCandidates returns the passages that may answer the question, best first, and previous if
// the question depends on it.
func (s *Service) findCandidates(ctx context.Context, parsed parsedQuestion, previous Turn) ([]match, Turn, error) {
	topicTerms, p := extractTopicTerms(parsed.topic), s.embedQuery(ctx, parsed.topic)
	isFollowUp := previous.Question != "" && (len(topicTerms) == 0 || followUpPattern.MatchString(parsed.topic))
	candidates, err := s.rankCandidates(ctx, topicTerms, p, parsed.scope)
	// A pronoun often refers to a noun of its own question, which then has a good answer by itself.
	isSelfContained := len(topicTerms) > 2 && hasProbableAnswer(candidates)
	// Spanish omits pronouns, so the model may try any question that has no answer by itself.
	mayBeFollowUp := previous.Question != "" && len(candidates) == 0 && s.deps.Model != nil
	if err != nil || isSelfContained || !isFollowUp && !mayBeFollowUp {
		return candidates, Turn{}, err
	}
	if earlier := s.embedQuery(ctx, previous.Question+" "+previous.Answer); earlier.modelKey == p.modelKey {
		for i, component := range earlier.vector {
			p.vector[i] += previousTurnWeight * component
		}
		normalizeVector(p.vector)
	}
	candidates, err = s.rankCandidates(ctx, extractTopicTerms(parsed.topic+" "+previous.Question), p, parsed.scope)
	if !isFollowUp {
		for i := range candidates { // Their scores reflect the previous question.
			candidates[i].score = minCandidateScore
		}
	}
	return candidates, previous, err
}

func (s *Service) rankCandidates(ctx context.Context, topicTerms terms, p probe, within scope) ([]match, error) {
	matches, err := s.rankPassages(ctx, topicTerms, p, within)
	sortByContext(matches)
	return slices.DeleteFunc(matches, func(m match) bool { return m.score < minCandidateScore }), err
}

// sortByContext reorders matches, which are sorted by score, by their own score and that of the better adjacent
// passage: in speech, an answer often names its subject in the passage before it. It changes no score.
func sortByContext(matches []match) {
	const contextWeight = 0.4
	if len(matches) == 0 {
		return
	}
	bySeq, medianScore := map[int64]match{}, matches[len(matches)/2].score
	for _, m := range matches {
		bySeq[m.Seq] = m
	}
	computeRank := func(m match) float64 {
		if m.Origin != originTranscript {
			return m.score + contextWeight*m.score
		}
		contextScore := medianScore
		for _, adjacent := range []match{bySeq[m.Seq-1], bySeq[m.Seq+1]} {
			if adjacent.source == m.source {
				contextScore = max(contextScore, adjacent.score)
			}
		}
		return m.score + contextWeight*contextScore
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(computeRank(b), computeRank(a)) })
}

func hasProbableAnswer(candidates []match) bool {
	return slices.ContainsFunc(candidates, func(m match) bool { return m.score >= minAnswerScore })
}

func buildRefusal(ctx context.Context, parsed parsedQuestion) Answer {
	messageID := "search.no_answer"
	if parsed.episodeID != "" {
		messageID = "search.no_answer_in_episode"
	} else if parsed.period != nil {
		messageID = "search.no_answer_in_period"
	}
	return Answer{Reply: i18n.Format(ctx, messageID), Sources: []Citation{}}
}

// buildAnswer quotes the first of cited and names the others. summary and model may be empty.
func buildAnswer(ctx context.Context, summary, model string, cited []match) Answer {
	answer := Answer{Summary: summary, MadeBy: model}
	for _, m := range cited {
		location := m.getLocation()
		answer.Sources = append(answer.Sources, Citation{location, m.Text, location.formatSource(ctx)})
	}
	first := answer.Sources[0]
	answer.Quote, answer.Source = first.Quote, first.Source
	answer.PageID, answer.EpisodeID, answer.StartSeconds = first.PageID, first.EpisodeID, first.StartSeconds

	answer.Reply = strings.TrimSpace(fmt.Sprintf("%s\n\n“%s”\n%s", summary, first.Quote, first.Source))
	var otherSources []string
	for _, citation := range answer.Sources[1:] {
		if citation.Source != first.Source && !slices.Contains(otherSources, citation.Source) {
			otherSources = append(otherSources, citation.Source)
		}
	}
	if len(otherSources) > 0 {
		answer.Reply += "\n\n" + i18n.Format(ctx, "search.other_sources_heading") + "\n• " + strings.Join(otherSources, "\n• ")
	}
	return answer
}
