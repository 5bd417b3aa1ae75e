package ollama_test

import (
	"math"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/ollama/ollamatest"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/testutil"
)

func TestEmbed_MatchesAcrossLanguagesWithRealModel(t *testing.T) {
	embedder := ollamatest.GetEmbedder(t)
	query, err := embedder.Embed(t.Context(), llm.RoleQuery, "¿Cómo encuentran las abejas las flores?")
	testutil.RequireNoError(t, err)
	documents, err := embedder.Embed(t.Context(), llm.RoleDocument,
		"A honeybee dances to tell the hive where the blossoms are.", "The bank raised its interest rate.", "", strings.Repeat("overlong text ", 5000))
	testutil.RequireNoError(t, err)
	for i, document := range documents.Vectors {
		score := query.Scale.Normalize(query.Vectors[0].Similarity(document))
		if isMatch := score > 0.7; isMatch != (i == 0) || math.Abs(document.Similarity(document)-1) > 1e-3 {
			t.Errorf("document %d: score = %.2f on %+v, squared length = %.3f", i, score, query.Scale, document.Similarity(document))
		}
	}
}
