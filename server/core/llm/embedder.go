package llm

import "context"

// Role selects the prefix that an embedding model expects before a text.
type Role int

// RoleQuery texts are compared with RoleDocument texts, and RoleSimilarity texts with each other.
const (
	RoleDocument Role = iota
	RoleQuery
	RoleSimilarity
)

// Vector is an embedding of unit length.
type Vector []float32

// Similarity returns the cosine of the angle between v and other, which come from the same model.
func (v Vector) Similarity(other Vector) float64 {
	var sum float32
	for i, component := range v {
		sum += component * other[i]
	}
	return float64(sum)
}

// Embeddings holds one Vector per input text, in order.
type Embeddings struct {
	// Model names the model that computed Vectors. Vectors of different models are not comparable.
	Model   string
	Vectors []Vector
	// Scale calibrates the similarity of Vectors: to documents for RoleQuery, and otherwise to
	// vectors of the same role. Thresholds apply to Scale.Normalize, never to a raw similarity.
	Scale Scale
}

// Embedder computes embeddings. While no model is reachable, Embed fails immediately
// with an error of kind apperr.KindUnavailable.
type Embedder interface {
	Embed(ctx context.Context, role Role, texts ...string) (Embeddings, error)
}
