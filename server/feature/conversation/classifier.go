package conversation

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
)

const (
	// embedWaitTimeout is how long a message waits for its embedding before it is classified by its words alone.
	embedWaitTimeout = 700 * time.Millisecond
	// embedTimeout is longer, because cancelling the request would also cancel the loading of the model.
	embedTimeout = time.Minute
	// decisiveProbability is the probability by words alone above which no embedding is computed.
	decisiveProbability = 0.97
)

var semanticModelSetting = db.Setting[*intent.SemanticModel]{Key: "conversation.semantic_model"}

// classifier ranks intents, and keeps an intent.SemanticModel trained for the configured embedding model.
type classifier struct {
	deps     Deps
	trainJob *job.Kind[struct{}]
	// cachedModel is the model that was last used, or nil.
	cachedModel atomic.Pointer[intent.SemanticModel]
}

func newClassifier(deps Deps) *classifier {
	c := &classifier{deps: deps}
	c.trainJob = job.Define(deps.Queue, "conversation.train", job.QueueDownload, c.trainModel)
	if deps.Embedder != nil {
		deps.Queue.AddPeriodicTask("conversation.check_model", 24*time.Hour, c.requestTraining)
	}
	return c
}

// findModel returns the semantic model for embeddingModel, and whether there is one.
func (c *classifier) findModel(ctx context.Context, embeddingModel string) (*intent.SemanticModel, bool, error) {
	model := c.cachedModel.Load()
	if !model.IsTrainedFor(embeddingModel) {
		model = intent.LoadSmallModel()
	}
	var err error
	if !model.IsTrainedFor(embeddingModel) {
		model, err = semanticModelSetting.Get(ctx, c.deps.Store)
	}
	c.cachedModel.Store(model)
	return model, model.IsTrainedFor(embeddingModel), err
}

func (c *classifier) requestTraining(ctx context.Context) error {
	return c.deps.Store.Write(ctx, func(tx *db.Tx) error { return c.trainJob.EnqueueUnlessPending(ctx, tx, struct{}{}) })
}

// trainModel does nothing if the embedding model already has a semantic model.
func (c *classifier) trainModel(ctx context.Context, _ struct{}) error {
	if c.deps.Embedder == nil {
		return nil
	}
	current, err := intent.EmbedMessages(ctx, c.deps.Embedder)
	if err != nil {
		return err
	}
	if _, found, err := c.findModel(ctx, current.Model); found || err != nil {
		return err
	}
	model, err := intent.TrainSemanticModel(ctx, c.deps.Embedder)
	if err != nil {
		return err
	}
	return c.deps.Store.Write(ctx, func(tx *db.Tx) error { return semanticModelSetting.Set(ctx, tx, model) })
}

// rankIntents uses the words of text alone while the embedding model is untrained, unavailable or slow.
func (c *classifier) rankIntents(ctx context.Context, text string, odds map[intent.Kind]float64) ([]intent.Candidate, error) {
	ranker := intent.Classifier{Odds: odds}
	byWords := ranker.RankIntents(text, llm.Embeddings{})
	if c.deps.Embedder == nil || byWords[0].Probability >= decisiveProbability {
		return byWords, nil
	}
	embeddings, isEmbedded := c.embedMessage(ctx, text)
	if !isEmbedded {
		return byWords, nil
	}
	model, found, err := c.findModel(ctx, embeddings.Model)
	if !found && err == nil {
		err = c.requestTraining(ctx)
	}
	ranker.Semantic = model
	return ranker.RankIntents(text, embeddings), err
}

func (c *classifier) embedMessage(ctx context.Context, text string) (llm.Embeddings, bool) {
	results := make(chan llm.Embeddings, 1)
	go func() {
		defer close(results)
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), embedTimeout)
		defer cancel()
		if embeddings, err := intent.EmbedMessages(ctx, c.deps.Embedder, text); err == nil {
			results <- embeddings
		}
	}()
	select {
	case embeddings, ok := <-results:
		return embeddings, ok
	case <-time.After(embedWaitTimeout):
		return llm.Embeddings{}, false
	}
}
