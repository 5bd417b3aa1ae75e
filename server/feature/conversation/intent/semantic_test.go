package intent_test

import (
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/idea-leash/leash/server/adapter/ollama/ollamatest"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/testutil"
)

var shouldUpdate = flag.Bool("update", false, "train small_model.json on the current examples")

func TestLoadSmallModel_IsCurrentAndReadsUnseenWording(t *testing.T) {
	embedder, model := ollamatest.GetEmbedder(t), intent.LoadSmallModel()
	if *shouldUpdate {
		var err error
		model, err = intent.TrainSemanticModel(t.Context(), embedder)
		testutil.RequireNoError(t, err)
		encoded, err := json.Marshal(model)
		testutil.RequireNoError(t, err)
		testutil.RequireNoError(t, os.WriteFile("small_model.json", encoded, 0o600))
	}
	// The examples have no German, so only the embedding can classify it.
	const message = "Wie weit bin ich diese Woche gelaufen?"
	embeddings, err := intent.EmbedMessages(t.Context(), embedder, message)
	testutil.RequireNoError(t, err)
	if !model.IsTrainedFor(embeddings.Model) {
		t.Fatalf("small_model.json does not match the examples or %s: run this test with -update", embeddings.Model)
	}
	if best := (intent.Classifier{Semantic: model}).RankIntents(message, embeddings)[0]; best.Kind != intent.WalkStats {
		t.Errorf("best candidate = %+v, expected %s", best, intent.WalkStats)
	}
}
