package search

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// maxSignatureCandidates is how many passages are compared exactly after the comparison of signatures.
	maxSignatureCandidates = 400
	// queryEmbeddingTimeout covers loading the model. After it, a query matches words only.
	queryEmbeddingTimeout = 10 * time.Second

	passageColumns = `seq, origin, page_id, coalesce(episode_id, '') AS episode_id, coalesce(idea_id, '') AS idea_id, title, text, keywords, marks`
)

// scope is a set of passages. The zero scope contains all of them.
type scope struct {
	// seqs is sorted. It lists the members if isRestricted, and otherwise the exclusions.
	seqs         []int64
	isRestricted bool
}

func (s scope) contains(seq int64) bool {
	_, isListed := slices.BinarySearch(s.seqs, seq)
	return isListed == s.isRestricted
}

// restrictScope returns the passages of within that the SQL query selects.
func (s *Service) restrictScope(ctx context.Context, within scope, query string, args ...any) (scope, error) {
	seqs, err := db.QueryAll[int64](ctx, s.deps.Store, query+` ORDER BY 1`, args...)
	return scope{slices.DeleteFunc(seqs, func(seq int64) bool { return !within.contains(seq) }), true}, err
}

// probe is a vector that can be compared with stored embeddings. The zero probe matches nothing.
type probe struct {
	modelKey string
	vector   llm.Vector
	scale    llm.Scale
}

// compare returns the normalized similarity of p to vector, or 0 if their dimensions differ.
func (p probe) compare(vector llm.Vector) float64 {
	if len(vector) == 0 || len(vector) != len(p.vector) {
		return 0
	}
	return p.scale.Normalize(p.vector.Similarity(vector))
}

// embedQuery returns the zero probe if there is no embedding, because words can still be matched.
func (s *Service) embedQuery(ctx context.Context, query string) probe {
	if s.deps.Embedder == nil {
		return probe{}
	}
	ctx, cancel := context.WithTimeout(ctx, queryEmbeddingTimeout)
	defer cancel()
	embeddings, err := s.deps.Embedder.Embed(ctx, llm.RoleQuery, query)
	if err != nil {
		return probe{}
	}
	modelKey := formatModelKey(embeddings)
	if stored, err := indexedModelSetting.Get(ctx, s.deps.Store); err == nil && stored.Key != modelKey {
		s.shouldCheckModel.Store(true) // The default model has replaced its fallback.
	}
	return probe{modelKey, embeddings.Vectors[0], embeddings.Scale}
}

// match is a passage and its scores for a query.
type match struct {
	passage
	// Vector is the encoded embedding, or nil if the passage has none from the probe's model.
	Vector []byte
	// similarity is normalized by the probe's scale.
	similarity float64
	// coverage is the weighted share of the query's terms that the passage contains.
	coverage float64
	score    float64
}

func sortByScore(matches []match) {
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
}

// loadMatches returns the passages of seqs that exist, once each and in that order, with their similarity to p.
func (s *Service) loadMatches(ctx context.Context, seqs []int64, p probe) ([]match, error) {
	matches, err := db.QueryAll[match](ctx, s.deps.Store, `SELECT `+passageColumns+`,
			(SELECT vector FROM passage_embeddings e WHERE e.seq = passages.seq AND model = ?2) AS vector
		FROM (SELECT value AS seq, min(key) AS position FROM json_each(?1) GROUP BY value) CROSS JOIN passages USING (seq) ORDER BY position`,
		db.JSON[[]int64]{V: seqs}, p.modelKey)
	for i, m := range matches {
		matches[i].similarity = p.compare(decodeVector(m.Vector))
	}
	return matches, err
}

// findSimilar returns up to limit passages of within, most similar to p first.
func (s *Service) findSimilar(ctx context.Context, p probe, within scope, limit int) ([]int64, error) {
	if p.vector == nil {
		return nil, nil
	}
	candidates, err := s.signatures.findNearest(ctx, s.deps.Store, p.modelKey, computeSignature(p.vector), within, maxSignatureCandidates)
	if err != nil {
		return nil, err
	}
	matches, err := db.QueryAll[match](ctx, s.deps.Store, `SELECT seq, vector FROM passage_embeddings
		WHERE seq IN (SELECT value FROM json_each(?)) AND +model = ?`, db.JSON[[]int64]{V: candidates}, p.modelKey)
	for i, m := range matches {
		matches[i].score = p.compare(decodeVector(m.Vector))
	}
	sortByScore(matches)
	return listSeqs(matches[:min(len(matches), limit)]), err
}

func listSeqs(matches []match) []int64 {
	seqs := make([]int64, len(matches))
	for i, m := range matches {
		seqs[i] = m.Seq
	}
	return seqs
}

// findMatching ranks all passages of within that match an FTS5 query, and returns the best limit.
func (s *Service) findMatching(ctx context.Context, query string, within scope, limit int) ([]int64, error) {
	// +rowid keeps FTS5 from repeating the search for each listed passage. A title weighs less, because all passages of a source share it.
	seqs, err := db.QueryAll[int64](ctx, s.deps.Store, `SELECT rowid FROM passages_fts(?1)
		WHERE (+rowid IN (SELECT value FROM json_each(?2))) = ?3 ORDER BY bm25(passages_fts, 0.5), rowid DESC LIMIT ?4`,
		query, db.JSON[[]int64]{V: append([]int64{}, within.seqs...)}, within.isRestricted, limit)
	if err != nil {
		return nil, fmt.Errorf("search passages: %w", err)
	}
	return seqs, nil
}

// setCoverage weighs each term by its inverse document frequency.
func (s *Service) setCoverage(ctx context.Context, matches []match, queryTerms terms) error {
	passageCount, err := db.QueryOne[float64](ctx, s.deps.Store, `SELECT count(*) FROM passages_fts_docsize`)
	if err != nil {
		return err
	}
	weights, totalWeight := make([]float64, len(queryTerms)), 0.0
	for i := range queryTerms {
		matchCount, err := db.QueryOne[float64](ctx, s.deps.Store, `SELECT count(*) FROM passages_fts(?)`, queryTerms[i:i+1].buildQuery("OR"))
		if err != nil {
			return err
		}
		weights[i] = math.Log(2 + passageCount/max(matchCount, 1))
		totalWeight += weights[i]
	}
	for i, m := range matches {
		for j, weight := range weights {
			if queryTerms[j:j+1].countMatches(m.Title+" "+m.Keywords+" "+m.Text) > 0 {
				matches[i].coverage += weight / totalWeight
			}
		}
	}
	return nil
}

const (
	// maxRankedCandidates is how many passages each of the two indexes contributes to rankPassages.
	maxRankedCandidates = 40
	// coverageWeight is the weight of matching words relative to that of meaning.
	coverageWeight = 0.5
)

// originBonus prefers the owner's words to a transcript, and both to what a model wrote about them.
var originBonus = map[origin]float64{originIdea: 0.05, originOwner: 0.05, originGenerated: -0.2}

// rankPassages returns the passages of within that are nearest to p or contain any of queryTerms, best first.
func (s *Service) rankPassages(ctx context.Context, queryTerms terms, p probe, within scope) ([]match, error) {
	seqs, err := s.findSimilar(ctx, p, within, maxRankedCandidates)
	if err == nil && len(queryTerms) > 0 {
		var matchingSeqs []int64
		matchingSeqs, err = s.findMatching(ctx, queryTerms.buildQuery("OR"), within, maxRankedCandidates)
		seqs = append(matchingSeqs, seqs...)
	}
	if err != nil {
		return nil, err
	}
	matches, err := s.loadMatches(ctx, seqs, p)
	if err != nil {
		return nil, err
	}
	if err := s.setCoverage(ctx, matches, queryTerms); err != nil {
		return nil, err
	}
	for i, m := range matches {
		if m.Vector == nil { // Coverage is the only estimate of similarity.
			m.similarity = m.coverage
		}
		matches[i].score = m.similarity + coverageWeight*m.coverage + originBonus[m.Origin]
	}
	sortByScore(matches)
	return matches, nil
}
