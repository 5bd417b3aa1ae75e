package search

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	maxQueryRunes = 500
	maxHits       = 20
	// maxLoadedPassages exceeds maxHits because one source can hold many matches.
	maxLoadedPassages = 5 * maxHits
	// minSearchSimilarity is the normalized similarity from which a passage is a hit without matching words.
	minSearchSimilarity = 0.75
)

// Search returns the ideas, pages and episodes that match all words of query, then those that
// match its meaning. If there are none, it ranks on any of the words. Each source appears once,
// at its best passage.
func (s *Service) Search(ctx context.Context, query string) (Hits, error) {
	if err := validateQuery(query); err != nil {
		return nil, err
	}
	queryTerms := parseSearchTerms(query)
	if len(queryTerms) == 0 {
		return Hits{}, nil
	}
	if err := s.refreshIndex(ctx); err != nil {
		return nil, err
	}
	probes := make(chan probe, 1)
	go func() { probes <- s.embedQuery(ctx, query) }()

	var best []match
	allWords := queryTerms.buildQuery("AND")
	for _, stage := range []func() ([]match, error){
		func() ([]match, error) { return s.appendMatchingSources(ctx, best, allWords) },
		func() ([]match, error) { return s.appendMatchingSources(ctx, best, allWords+"*") },
		func() ([]match, error) { return s.appendSimilarSources(ctx, best, <-probes) },
	} {
		if len(best) < maxHits {
			var err error
			if best, err = stage(); err != nil {
				return nil, err
			}
		}
	}
	if anyWords := extractTopicTerms(query); len(best) == 0 && len(anyWords) > 1 {
		matches, err := s.rankPassages(ctx, anyWords, probe{}, scope{})
		return buildHits(appendNewSources(nil, matches), anyWords), err
	}
	return buildHits(best, queryTerms), nil
}

// appendMatchingSources appends the best passage of each further source that matches an FTS5 query.
func (s *Service) appendMatchingSources(ctx context.Context, best []match, query string) ([]match, error) {
	firstIndex := len(best)
	for hasMore := true; hasMore && len(best) < maxHits; {
		within, err := s.excludeSources(ctx, best)
		if err != nil {
			return nil, err
		}
		seqs, err := s.findMatching(ctx, query, within, maxLoadedPassages)
		if err != nil {
			return nil, err
		}
		matches, err := s.loadMatches(ctx, seqs, probe{})
		if err != nil {
			return nil, err
		}
		best, hasMore = appendNewSources(best, matches), len(seqs) == maxLoadedPassages
	}
	for i := firstIndex; i < len(best); i++ {
		best[i].score = originBonus[best[i].Origin]
	}
	sortByScore(best[firstIndex:])
	return best, nil
}

func (s *Service) appendSimilarSources(ctx context.Context, best []match, p probe) ([]match, error) {
	seqs, err := s.findSimilar(ctx, p, scope{}, maxLoadedPassages)
	if err != nil {
		return nil, err
	}
	matches, err := s.loadMatches(ctx, seqs, p)
	for i, m := range matches {
		matches[i].score = m.similarity + originBonus[m.Origin]
	}
	sortByScore(matches)
	return appendNewSources(best, slices.DeleteFunc(matches, func(m match) bool { return m.similarity < minSearchSimilarity })), err
}

// appendNewSources appends the first match of each source that best lacks, up to maxHits.
func appendNewSources(best, matches []match) []match {
	for _, m := range matches {
		if len(best) < maxHits && !slices.ContainsFunc(best, func(other match) bool { return other.source == m.source }) {
			best = append(best, m)
		}
	}
	return best
}

// excludeSources returns the scope of all passages but those that share a source with one of matches.
func (s *Service) excludeSources(ctx context.Context, matches []match) (scope, error) {
	sources := db.JSON[[]source]{V: []source{}}
	for _, m := range matches {
		sources.V = append(sources.V, m.source)
	}
	seqs, err := db.QueryAll[int64](ctx, s.deps.Store, `
		SELECT seq FROM passages WHERE page_id IN (SELECT value ->> 'PageID' FROM json_each(?1)) AND page_id != ''
		UNION ALL SELECT seq FROM passages WHERE episode_id IN (SELECT value ->> 'EpisodeID' FROM json_each(?1))`, sources)
	slices.Sort(seqs)
	return scope{seqs: seqs}, err
}

func validateQuery(text string) error {
	switch {
	case strings.TrimSpace(text) == "":
		return apperr.Invalid("search.query_empty")
	case utf8.RuneCountInString(text) > maxQueryRunes:
		return apperr.TooLarge("search.query_too_long", "max_runes", maxQueryRunes)
	}
	return nil
}
