package search

import (
	"context"
	"slices"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/notes"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	maxRelatedItems = 3
	// minRelatedSimilarity is the normalized similarity from which two passages are on one subject.
	minRelatedSimilarity = 0.7
	// isThought is the SQL condition for an idea that is neither a task, a reminder nor a web search.
	isThought = `kind NOT IN ('task', 'reminder') AND remind_state = '' AND query = '' AND deleted_at IS NULL`
)

// ListRelated returns the earlier ideas, the passages and the owner's pages that are close in
// meaning to an idea, best first. It returns none without an embedding model.
func (s *Service) ListRelated(ctx context.Context, ideaID string) (Hits, error) {
	if s.deps.Embedder == nil {
		return Hits{}, nil
	}
	if _, err := s.indexIdeas(ctx); err != nil {
		return nil, err
	}
	if _, err := s.embedBatch(ctx, `idea_id = ?`, ideaID); err != nil {
		return nil, err
	}
	return s.ListIndexedRelated(ctx, ideaID)
}

// ListIndexedRelated is ListRelated without a wait for the model. It returns none until IdeaEmbedded is published.
func (s *Service) ListIndexedRelated(ctx context.Context, ideaID string) (Hits, error) {
	ideas, err := s.loadEmbeddedIdeas(ctx, `id = ?`, ideaID)
	if err != nil || len(ideas) == 0 {
		return Hits{}, err
	}
	excludedSeqs, err := db.QueryAll[int64](ctx, s.deps.Store, `SELECT seq FROM passages
		WHERE idea_id IN (SELECT id FROM ideas WHERE at >= (SELECT at FROM ideas WHERE id = ?)) ORDER BY seq`, ideaID)
	if err != nil {
		return nil, err
	}
	related, err := s.findRelated(ctx, ideas[0], scope{seqs: excludedSeqs})
	return buildHits(related[:min(len(related), maxRelatedItems)], extractTopicTerms(ideas[0].Text)), err
}

// FormatEcho is Hits.FormatEcho of ListRelated, or "" if that takes longer than echoTimeout.
func (s *Service) FormatEcho(ctx context.Context, ideaID string) string {
	ctx, cancel := context.WithTimeout(ctx, echoTimeout)
	defer cancel()
	related, _ := s.ListRelated(ctx, ideaID) // The idea is saved, so its confirmation must not fail.
	return related.FormatEcho(ctx)
}

// FormatEcho returns a sentence about the first hit, or "" if there is none.
func (h Hits) FormatEcho(ctx context.Context) string {
	if len(h) == 0 {
		return ""
	}
	echo := h[0]
	return i18n.Format(ctx, "search.echo."+string(echo.Kind), "title", text.Truncate(echo.Title, maxTitleRunes), "position", echo.FormatPosition(), "quote", echo.Snippet)
}

// echoTimeout bounds the delay of an idea's confirmation.
const echoTimeout = time.Second

// embeddedIdea is the first passage of an idea, and the probe for its embedding.
type embeddedIdea struct {
	passage
	probe probe
}

// loadEmbeddedIdeas returns the thoughts that satisfy the SQL condition and have an embedding, oldest first.
func (s *Service) loadEmbeddedIdeas(ctx context.Context, condition string, args ...any) ([]embeddedIdea, error) {
	model, err := indexedModelSetting.Get(ctx, s.deps.Store)
	if err != nil {
		return nil, err
	}
	seqs, err := db.QueryAll[int64](ctx, s.deps.Store, `SELECT (SELECT min(seq) FROM passages WHERE idea_id = id) AS first_seq
		FROM ideas WHERE `+isThought+` AND `+condition+` AND first_seq IS NOT NULL ORDER BY at`, args...)
	if err != nil {
		return nil, err
	}
	matches, err := s.loadMatches(ctx, seqs, probe{modelKey: model.Key})
	var ideas []embeddedIdea
	for _, m := range matches {
		if m.Vector != nil {
			ideas = append(ideas, embeddedIdea{m.passage, probe{model.Key, decodeVector(m.Vector), model.Scale}})
		}
	}
	return ideas, err
}

// findRelated returns the best passage of each source in within that is related to idea.
func (s *Service) findRelated(ctx context.Context, idea embeddedIdea, within scope) ([]match, error) {
	seqs, err := s.findSimilar(ctx, idea.probe, within, maxLoadedPassages)
	if err != nil {
		return nil, err
	}
	matches, err := s.loadMatches(ctx, seqs, idea.probe)
	if err != nil {
		return nil, err
	}
	matches, err = s.removeAdverts(ctx, slices.DeleteFunc(matches, func(m match) bool {
		return m.similarity < minRelatedSimilarity || m.Origin == originGenerated || m.source == idea.source
	}))
	return appendNewSources(nil, matches), err
}

// removeAdverts removes the passages that have a sentence within an advert of their episode's summary.
func (s *Service) removeAdverts(ctx context.Context, matches []match) ([]match, error) {
	adverts := map[string][]quiz.TimeRange{}
	for _, m := range matches {
		if _, isLoaded := adverts[m.EpisodeID]; !isLoaded && m.Origin == originTranscript {
			summary, _, err := notes.FindSummary(ctx, s.deps.Store, m.EpisodeID)
			if err != nil {
				return nil, err
			}
			adverts[m.EpisodeID] = summary.Adverts
		}
	}
	return slices.DeleteFunc(matches, func(m match) bool { return slices.ContainsFunc(adverts[m.EpisodeID], m.hasSentenceWithin) }), nil
}
