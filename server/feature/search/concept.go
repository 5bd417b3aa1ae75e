package search

import (
	"context"
	"fmt"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	conceptBatchSize = 64
	// synonymCloseness places the similarity of synonyms between that of paraphrases (0) and that of equal texts (1).
	synonymCloseness = 0.6

	conceptColumns = `concept_slug AS slug, note ->> 'concept' AS name`
)

// conceptName is the name that one note gives its concept.
type conceptName struct {
	NoteID     int64
	Slug, Name string
	Vector     []byte
}

// mergeConcepts moves the notes of each new concept to an earlier concept of the same meaning, in any language.
func (s *Service) mergeConcepts(ctx context.Context) error {
	for s.deps.Embedder != nil {
		batch, err := db.QueryAll[conceptName](ctx, s.deps.Store, `SELECT id AS note_id, `+conceptColumns+` FROM episode_notes
			WHERE concept_slug != '' AND id NOT IN (SELECT note_id FROM concept_embeddings) ORDER BY id LIMIT ?`, conceptBatchSize)
		if err != nil || len(batch) == 0 {
			return err
		}
		names := make([]string, len(batch))
		for i, concept := range batch {
			names[i] = concept.Name
		}
		embeddings, err := s.deps.Embedder.Embed(ctx, llm.RoleSimilarity, names...)
		if apperr.Is(err, apperr.KindUnavailable) {
			return nil
		} else if err != nil {
			return err
		}
		if err := s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.mergeConceptBatch(ctx, tx, batch, embeddings) }); err != nil {
			return fmt.Errorf("merge concepts: %w", err)
		}
	}
	return nil
}

func (s *Service) mergeConceptBatch(ctx context.Context, tx *db.Tx, batch []conceptName, embeddings llm.Embeddings) error {
	modelKey := formatModelKey(embeddings)
	if err := tx.Execute(ctx, `DELETE FROM concept_embeddings WHERE model != ?`, modelKey); err != nil {
		return err
	}
	// Only the first name of a concept is compared, so that merges do not chain.
	known, err := db.QueryAll[conceptName](ctx, tx, `SELECT min(id) AS note_id, `+conceptColumns+`, vector
		FROM episode_notes JOIN concept_embeddings ON concept_embeddings.note_id = id GROUP BY concept_slug`)
	if err != nil {
		return err
	}
	for i, concept := range batch {
		concept.Vector = encodeVector(embeddings.Vectors[i])
		isCurrent, err := tx.ExecuteChanged(ctx, `INSERT OR REPLACE INTO concept_embeddings
			SELECT id, ?, ? FROM episode_notes WHERE id = ? AND concept_slug = ?`, modelKey, concept.Vector, concept.NoteID, concept.Slug)
		if err != nil {
			return err
		}
		if !isCurrent || slices.ContainsFunc(known, func(other conceptName) bool { return other.Slug == concept.Slug }) {
			continue
		}
		if slug, found := findSynonym(concept, known, embeddings.Scale); !found {
			known = append(known, concept)
		} else if err := s.deps.Episodes.MergeConcept(ctx, tx, concept.Slug, slug); err != nil {
			return err
		}
	}
	return nil
}

func findSynonym(concept conceptName, known []conceptName, scale llm.Scale) (slug string, found bool) {
	vector, bestSimilarity := decodeVector(concept.Vector), scale.Matching+synonymCloseness*(1-scale.Matching)
	for _, other := range known {
		if similarity := vector.Similarity(decodeVector(other.Vector)); similarity >= bestSimilarity && !isMinimalPair(concept.Name, other.Name) {
			slug, bestSimilarity = other.Slug, similarity
		}
	}
	return slug, slug != ""
}

// isMinimalPair reports whether two names of several words differ in exactly one, as "short-term memory"
// and "long-term memory" do. Their embeddings are close, although that word is what tells them apart.
func isMinimalPair(name, otherName string) bool {
	words, otherWords := text.SplitLowerWords(name), text.SplitLowerWords(otherName)
	if len(words) < 2 || len(words) != len(otherWords) {
		return false
	}
	differenceCount := 0
	for i, word := range words {
		if text.Stem(word) != text.Stem(otherWords[i]) {
			differenceCount++
		}
	}
	return differenceCount == 1
}
