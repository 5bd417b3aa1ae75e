package quiz

import (
	"context"
	"hash/crc32"
	"math"
	"slices"

	"github.com/idea-leash/leash/server/core/llm"
)

type vector = llm.Vector

// embed returns one vector per text, comparable with the others of the same call. A vector joins
// the text's hashed stems, which match names and numbers, with its embedding if there is one.
func (w *writer) embed(ctx context.Context, texts ...string) []vector {
	const stemBucketCount = 512
	var embeddings llm.Embeddings
	if w.embedder != nil {
		// The vectors only rank candidates, so the stems suffice if the embedder fails.
		embeddings, _ = w.embedder.Embed(ctx, llm.RoleSimilarity, texts...)
	}
	vectors := make([]vector, len(texts))
	for i, text := range texts {
		stems := make(vector, stemBucketCount)
		for stem := range w.language.extractStems(text) {
			stems[crc32.ChecksumIEEE([]byte(stem))%stemBucketCount] = 1
		}
		if vectors[i] = normalizeVector(stems); len(embeddings.Vectors) == len(texts) {
			vectors[i] = normalizeVector(slices.Concat(vectors[i], embeddings.Vectors[i]))
		}
	}
	return vectors
}

// normalizeVector scales v in place to unit length, unless it is zero.
func normalizeVector(v vector) vector {
	if length := float32(math.Sqrt(v.Similarity(v))); length > 0 {
		for i := range v {
			v[i] /= length
		}
	}
	return v
}

// sumVectors returns the direction of the weighted sum of vectors, which must not be empty.
func sumVectors(vectors []vector, getWeight func(index int) float64) vector {
	sum := make(vector, len(vectors[0]))
	for i, v := range vectors {
		weight := float32(getWeight(i))
		for j, component := range v {
			sum[j] += weight * component
		}
	}
	return normalizeVector(sum)
}

func averageVectors(vectors ...vector) vector {
	return sumVectors(vectors, func(int) float64 { return 1 })
}

// poolVectors approximates the vector of the joined sentences from the vector of each.
func poolVectors(vectors []vector, sentences []passage) vector {
	return sumVectors(vectors, func(i int) float64 { return math.Sqrt(float64(len(sentences[i].words))) })
}
