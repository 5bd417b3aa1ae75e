package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/platform/db"
)

// embedBatchSize bounds how long a new idea waits behind an episode.
const embedBatchSize = 16

// indexedModel describes the model of the stored embeddings.
type indexedModel struct {
	// Key is the result of formatModelKey.
	Key string `json:"key"`
	// Scale calibrates the similarity of two passages.
	Scale llm.Scale `json:"scale"`
	// IsRebuilding is true until every passage has been embedded with the model.
	IsRebuilding bool `json:"rebuilding,omitempty"`
}

var indexedModelSetting = db.Setting[indexedModel]{Key: "search.embedding_model"}

// formatModelKey includes the dimension count, because a name can be reassigned to another model.
func formatModelKey(embeddings llm.Embeddings) string {
	return fmt.Sprintf("%s/%d", embeddings.Model, len(embeddings.Vectors[0]))
}

// IdeaEmbedded is published when the related items of an idea can be found.
type IdeaEmbedded struct{ IdeaID string }

// embedPending embeds every passage that lacks a current embedding. While the model is
// unavailable it does nothing, and the model's status says why.
func (s *Service) embedPending(ctx context.Context) error {
	if s.deps.Embedder == nil {
		return nil
	}
	// One passage is embedded again, which reveals a change of model and loads it for the first search.
	if s.shouldCheckModel.Swap(false) {
		err := s.deps.Store.Execute(ctx, `INSERT OR IGNORE INTO unembedded_passages SELECT * FROM passage_priorities ORDER BY seq LIMIT 1`)
		if err != nil {
			return err
		}
	}
	return s.embedAll(ctx, `true`)
}

// embedAll embeds the pending passages that satisfy the SQL condition.
func (s *Service) embedAll(ctx context.Context, condition string, args ...any) error {
	for {
		if embeddedCount, err := s.embedBatch(ctx, condition, args...); embeddedCount == 0 || err != nil {
			return err
		}
	}
}

// embedBatch embeds the most urgent of the pending passages that satisfy the SQL condition.
func (s *Service) embedBatch(ctx context.Context, condition string, args ...any) (embeddedCount int, err error) {
	if s.deps.Embedder == nil {
		return 0, nil
	}
	batch, err := db.QueryAll[passage](ctx, s.deps.Store, `SELECT `+passageColumns+` FROM unembedded_passages JOIN passages USING (seq)
		WHERE `+condition+` ORDER BY priority DESC, unembedded_passages.seq DESC LIMIT ?`, append(args, embedBatchSize)...)
	if err != nil || len(batch) == 0 {
		return 0, err
	}
	texts := make([]string, len(batch))
	for i, p := range batch {
		texts[i] = p.formatEmbeddingInput()
	}
	embeddings, err := s.deps.Embedder.Embed(ctx, llm.RoleDocument, texts...)
	if apperr.Is(err, apperr.KindUnavailable) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	return len(batch), s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		model := indexedModel{Key: formatModelKey(embeddings), Scale: embeddings.Scale, IsRebuilding: true}
		if err := switchModel(ctx, tx, model); err != nil {
			return fmt.Errorf("switch the index to %s: %w", model.Key, err)
		}
		for i, p := range batch {
			if err := s.storeEmbedding(ctx, tx, p, model.Key, embeddings.Vectors[i]); err != nil {
				return fmt.Errorf("store embedding of passage %d: %w", p.Seq, err)
			}
		}
		return s.finishRebuild(ctx, tx)
	})
}

// finishRebuild publishes IdeaEmbedded again once a rebuild is complete, because ideas are embedded before the passages that they relate to.
func (s *Service) finishRebuild(ctx context.Context, tx *db.Tx) error {
	model, err := indexedModelSetting.Get(ctx, tx)
	if err != nil || !model.IsRebuilding {
		return err
	}
	hasPending, err := db.QueryOne[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM unembedded_passages)`)
	if err != nil || hasPending {
		return err
	}
	ideaIDs, err := db.QueryAll[string](ctx, tx, `SELECT DISTINCT idea_id FROM passages WHERE idea_id IS NOT NULL`)
	for _, id := range ideaIDs {
		err = errors.Join(err, s.IdeaEmbedded.Publish(ctx, tx, IdeaEmbedded{id}))
	}
	model.IsRebuilding = false
	return errors.Join(err, indexedModelSetting.Set(ctx, tx, model))
}

// formatEmbeddingInput adds the title of a wiki page, which may name what its text only refers to.
func (p passage) formatEmbeddingInput() string {
	if p.Origin == originOwner || p.Origin == originGenerated {
		return p.Title + ". " + p.Text
	}
	return p.Text
}

// switchModel queues every passage if the stored embeddings come from another model.
func switchModel(ctx context.Context, tx *db.Tx, model indexedModel) error {
	stored, err := indexedModelSetting.Get(ctx, tx)
	if err != nil || stored.Key == model.Key {
		return err
	}
	if err := tx.Execute(ctx, `DELETE FROM passage_embeddings; INSERT OR IGNORE INTO unembedded_passages SELECT * FROM passage_priorities`); err != nil {
		return err
	}
	return indexedModelSetting.Set(ctx, tx, model)
}

// storeEmbedding does nothing if p has been replaced since it was read.
func (s *Service) storeEmbedding(ctx context.Context, tx *db.Tx, p passage, modelKey string, vector llm.Vector) error {
	signature := computeSignature(vector)
	isStored, err := tx.ExecuteChanged(ctx, `INSERT OR REPLACE INTO passage_embeddings (seq, model, signature, vector)
		SELECT seq, ?, ?, ? FROM passages WHERE seq = ? AND text = ?`, modelKey, signature, encodeVector(vector), p.Seq, p.Text)
	if err != nil || !isStored {
		return err
	}
	tx.OnCommit(func() { s.signatures.add(modelKey, p.Seq, signature) })
	if err := tx.Execute(ctx, `DELETE FROM unembedded_passages WHERE seq = ?`, p.Seq); err != nil || p.IdeaID == "" {
		return err
	}
	return s.IdeaEmbedded.Publish(ctx, tx, IdeaEmbedded{p.IdeaID})
}
