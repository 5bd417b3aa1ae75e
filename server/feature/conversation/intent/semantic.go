package intent

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/idea-leash/leash/server/core/llm"
)

// SemanticModel classifies the embeddings of one embedding model. It is stored as JSON.
type SemanticModel struct {
	EmbeddingModel  string `json:"embedding_model"`
	ExamplesVersion string `json:"examples_version"`
	// Mean is the centroid of the examples. Subtracting it removes each embedding model's own similarity scale.
	Mean    []float32  `json:"mean"`
	Weights regression `json:"weights"`
}

//go:embed small_model.json
var smallModelJSON []byte

// LoadSmallModel returns the SemanticModel of the small embedding model. It is
// trained in advance, because a machine that needs that model takes minutes to embed the examples.
var LoadSmallModel = sync.OnceValue(func() (model *SemanticModel) {
	if err := json.Unmarshal(smallModelJSON, &model); err != nil {
		panic("load small_model.json: " + err.Error())
	}
	return model
})

// TrainSemanticModel embeds every example, in batches small enough for other requests to run between them.
func TrainSemanticModel(ctx context.Context, embedder llm.Embedder) (*SemanticModel, error) {
	const batchSize = 16
	set := loadExamples()
	var modelName string
	var vectors []llm.Vector
	for batch := range slices.Chunk(set.phrases, batchSize) {
		embeddings, err := EmbedMessages(ctx, embedder, batch...)
		if err != nil {
			return nil, fmt.Errorf("embed examples from index %d: %w", len(vectors), err)
		}
		modelName, vectors = embeddings.Model, append(vectors, embeddings.Vectors...)
	}
	model := fitSemanticModel(set, vectors)
	model.EmbeddingModel = modelName
	return model, nil
}

// fitSemanticModel trains on vectors, which are the embeddings of set.phrases.
func fitSemanticModel(set exampleSet, vectors []llm.Vector) *SemanticModel {
	model := &SemanticModel{ExamplesVersion: set.version, Mean: make([]float32, len(vectors[0]))}
	for _, vector := range vectors {
		for index, component := range vector {
			model.Mean[index] += component / float32(len(vectors))
		}
	}
	inputs := make([][]feature, len(vectors))
	for i, vector := range vectors {
		inputs[i] = model.encodeVector(vector)
	}
	model.Weights = trainRegression(inputs, set.labels, len(inputs[0]), len(set.kinds))
	for _, row := range append(regression{model.Mean}, model.Weights...) {
		for index, value := range row {
			row[index] = float32(math.Round(float64(value)*1e4) / 1e4) // Halves the size of the JSON.
		}
	}
	return model
}

// EmbedMessages returns the embeddings that a SemanticModel classifies. They ignore capitalization and abbreviations.
func EmbedMessages(ctx context.Context, embedder llm.Embedder, messages ...string) (llm.Embeddings, error) {
	lowercased := make([]string, len(messages))
	for i, message := range messages {
		lowercased[i] = expandAbbreviations(strings.TrimRight(strings.ToLower(message), ".! "))
	}
	return embedder.Embed(ctx, llm.RoleSimilarity, lowercased...)
}

// IsTrainedFor reports whether m, which may be nil, was trained on this release's examples with embeddingModel.
func (m *SemanticModel) IsTrainedFor(embeddingModel string) bool {
	return m != nil && m.EmbeddingModel == embeddingModel && m.ExamplesVersion == loadExamples().version
}

func (m *SemanticModel) canClassify(embeddings llm.Embeddings) bool {
	return m.IsTrainedFor(embeddings.Model) && len(embeddings.Vectors) == 1 && len(embeddings.Vectors[0]) == len(m.Mean)
}

// encodeVector centres vector, scales it to a fixed length and appends the bias feature.
func (m *SemanticModel) encodeVector(vector llm.Vector) []feature {
	const norm, bias = 1.5, 0.3
	input, squaredLength := make([]feature, len(vector), len(vector)+1), math.SmallestNonzeroFloat32
	for index, component := range vector {
		input[index] = feature{index, component - m.Mean[index]}
		squaredLength += float64(input[index].value * input[index].value)
	}
	for index := range input {
		input[index].value *= float32(norm / math.Sqrt(squaredLength))
	}
	return append(input, feature{len(vector), bias})
}
