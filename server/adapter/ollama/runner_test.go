package ollama

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ollama/ollama/api"

	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/testutil"
)

func TestComplete_AppliesSchemaOnMLX(t *testing.T) {
	fake := newFakeServer(t, testModel)
	client := prepareClient(t, fake.newClient(t, testModel))
	fake.updateState(func(s *fakeState) {
		s.isMLX, s.chatBody = true, "{\"message\":{\"content\":\"```json\\n{\\\"title\\\":1}\\n```\"},\"done\":true,\"done_reason\":\"stop\"}"
	})
	reply, err := client.Complete(t.Context(), llm.Prompt{Schema: []byte(`{"required":["title"]}`)})
	if requests := fake.getState().chatRequests; err != nil || reply.Text != `{"title":1}` || !strings.Contains(requests[1], `\"required\"`) {
		t.Errorf("Complete = %q, %v after %v; expected JSON from a prompt with the schema", reply.Text, err, requests)
	}
}

func TestPrepare_ChoosesInstalledMLXGemma(t *testing.T) {
	fake := newFakeServer(t)
	fake.updateState(func(s *fakeState) {
		// The sizes fit the memory of any machine that runs the tests.
		s.installed = []api.ListModelResponse{
			{Name: "gemma4:e2b", Size: 2e9, Details: api.ModelDetails{Format: "gguf", Family: "gemma4", ParameterSize: "5.1B"}},
			{Name: "gemma4:12b", Size: 2e9, Details: api.ModelDetails{Format: "safetensors", Family: "gemma4_unified", ParameterSize: "12.0B"}},
		}
	})
	testutil.AssertContains(t, prepareClient(t, fake.newClient(t, "")).Status().Detail, "gemma4:12b")
}

func TestComplete_AdoptsLoadedContextIfLargeEnough(t *testing.T) {
	for loadedTokens, expectedLoadCount := range map[int]int{65536: 0, defaultContextTokens: 0, 2048: 1} {
		fake := newFakeServer(t, testModel)
		fake.updateState(func(s *fakeState) { s.loadedContextTokens = loadedTokens })
		_, err := prepareClient(t, fake.newClient(t, testModel)).Complete(t.Context(), llm.Prompt{})
		if state := fake.getState(); err != nil || state.loadCount != expectedLoadCount || state.loadedContextTokens < defaultContextTokens {
			t.Errorf("loaded with %d tokens: %d loads, %d tokens, error = %v", loadedTokens, state.loadCount, state.loadedContextTokens, err)
		}
	}
}

func TestLoad_ReportsProgressAndSurvivesCancellation(t *testing.T) {
	fake, loadGate := newFakeServer(t, testModel), make(chan struct{})
	fake.updateState(func(s *fakeState) { s.beforeLoad = func() { <-loadGate } })
	client := prepareClient(t, fake.newClient(t, testModel))
	ctx, cancel := context.WithCancel(t.Context())
	loadResult := make(chan error)
	go func() { loadResult <- llm.Load(ctx, client) }()
	waitForStatus(t, client, health.StateWorking, "Loading "+testModel)
	cancel()
	if err := <-loadResult; !errors.Is(err, context.Canceled) {
		t.Errorf("Load = %v, expected Canceled", err)
	}
	close(loadGate)
	waitForStatus(t, client, health.StateReady, testModel)
	testutil.RequireNoError(t, client.Load(t.Context()))
	if state := fake.getState(); state.loadCount != 1 || len(state.chatRequests) != 1 {
		t.Errorf("%d loads in %d requests, expected 1 and 1", state.loadCount, len(state.chatRequests))
	}
}

func createModelsDir(t *testing.T, dir string) string {
	testutil.RequireNoError(t, os.MkdirAll(filepath.Join(dir, "manifests", "registry.ollama.ai"), 0o700))
	return dir
}

func TestRun_WaitsForInstalledServer(t *testing.T) {
	fake := newFakeServer(t, testModel)
	fake.updateState(func(s *fakeState) { s.isDown = true })
	config := Config{Model: testModel, ProbeHost: fake.URL, InstalledModelsDir: createModelsDir(t, t.TempDir()), Dir: t.TempDir(), Offline: true}
	client := runClient(t, New(t.Context(), config, slog.New(slog.DiscardHandler)))
	waitForStatus(t, client, health.StateWorking, "Waiting for your Ollama")
	fake.updateState(func(s *fakeState) { s.isDown = false })
	waitForStatus(t, client, health.StateReady, fake.Listener.Addr().String())
}

func TestSelectModelsDir_SharesInstalledModelsUnlessChildHasItsOwn(t *testing.T) {
	finder := serverFinder{dir: t.TempDir(), installedModelsDir: t.TempDir()}
	privateDir := filepath.Join(finder.dir, "models")
	for _, step := range []struct{ populatedDir, expected string }{{t.TempDir(), privateDir}, {finder.installedModelsDir, finder.installedModelsDir}, {privateDir, privateDir}} {
		createModelsDir(t, step.populatedDir)
		if actual := finder.selectModelsDir(); actual != step.expected {
			t.Errorf("with models in %s: selectModelsDir = %s, expected %s", step.populatedDir, actual, step.expected)
		}
	}
}

func TestEmbed_InstallsDefaultModelAndRunsDuringPrompt(t *testing.T) {
	fake, replyGate := newFakeServer(t, testModel), make(chan struct{})
	defer close(replyGate)
	fake.updateState(func(s *fakeState) {
		s.beforeReply, s.handlePull = func() { <-replyGate }, func(io.Writer) bool { return true }
	})
	client := prepareClient(t, fake.newClient(t, testModel))
	go func() { _, _ = client.Complete(t.Context(), llm.Prompt{}) }()
	testutil.WaitUntil(t, "the prompt is running", func() bool { return len(fake.getState().chatRequests) == 1 })

	embedder := NewEmbedder(t.Context(), Config{Host: fake.URL, HubURL: fake.URL, Dir: t.TempDir()}, slog.New(slog.DiscardHandler))
	testutil.RequireNoError(t, embedder.Prepare(t.Context()))
	for role, expected := range map[llm.Role]string{llm.RoleQuery: "task: search result | query: bees", llm.RoleDocument: "title: none | text: bees"} {
		embeddings, err := embedder.Embed(t.Context(), role, slices.Repeat([]string{"bees"}, embeddingBatchSize+1)...)
		if texts := fake.getState().embeddedTexts; err != nil || embeddings.Model != "embeddinggemma" || len(embeddings.Vectors) != embeddingBatchSize+1 || texts[len(texts)-1] != expected {
			t.Errorf("Embed = %+v, %v; last input = %q, expected %q", embeddings, err, texts[len(texts)-1], expected)
		}
	}
}
