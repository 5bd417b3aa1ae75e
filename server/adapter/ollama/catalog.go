package ollama

import (
	"slices"
	"strings"

	"github.com/ollama/ollama/api"

	"github.com/idea-leash/leash/server/adapter/ollama/gguf"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
)

// The models that are imported from Hugging Face instead of Ollama's registry.
const (
	// ModelSmall is the fallback when no Gemma fits in memory or can be downloaded.
	ModelSmall = "small"
	// ModelTiny is a language model for integration tests. Its output is too poor for any other use.
	ModelTiny = "tiny"
)

// defaultContextTokens is the context size requested for a model from Ollama's registry.
const defaultContextTokens = 8192

// catalog describes the models of one kind.
type catalog struct {
	// component names the kind in its health.Status.
	component                                           string
	readyMessageID, notReadyMessageID, missingMessageID string
	imports                                             map[string]modelSpec
	// chooseDefault returns the model to use if none is configured. memoryBytes is zero for a remote server.
	chooseDefault func(memoryBytes uint64, version string, installed []api.ListModelResponse) string
}

// modelSpec says how to install and run a model.
type modelSpec struct {
	// name is the model's name in Ollama.
	name          string
	contextTokens int
	// repo is the Hugging Face repository. It and the fields below are empty for a model that is pulled.
	repo       string
	checkpoint gguf.Checkpoint
	template   string
	parameters map[string]any
}

const (
	chatMLTemplate = `{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
`
	// smolLM3Template is the model's own template with reasoning disabled. Its system turn has no end token.
	smolLM3Template = `<|im_start|>system
## Metadata

Reasoning Mode: /no_think

## Custom Instructions

{{ if .System }}{{ .System }}{{ else }}You are a helpful assistant.{{ end }}

{{ range .Messages }}{{ if eq .Role "user" }}<|im_start|>user
{{ .Content }}<|im_end|>
<|im_start|>assistant
<think>

</think>
{{ else if eq .Role "assistant" }}{{ .Content }}<|im_end|>
{{ end }}{{ end }}`
)

var languageModels = catalog{
	component:      "language model",
	readyMessageID: "ollama.ready", notReadyMessageID: "ollama.not_ready", missingMessageID: "ollama.model_missing_offline",
	chooseDefault: chooseGemma,
	imports: map[string]modelSpec{
		ModelSmall: {
			name: "smollm3-instruct:3b", contextTokens: llm.MinContextTokens, repo: "HuggingFaceTB/SmolLM3-3B", template: smolLM3Template,
			checkpoint: gguf.Checkpoint{WeightFiles: []string{"model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"}, Quantization: gguf.Q4},
		},
		ModelTiny: {
			name: "smollm2-instruct:135m-q8_0", contextTokens: llm.MinContextTokens, repo: "HuggingFaceTB/SmolLM2-135M-Instruct", template: chatMLTemplate,
			checkpoint: gguf.Checkpoint{WeightFiles: []string{"model.safetensors"}, Quantization: gguf.Q8},
			// Threads wait for each other by spinning, which is many times slower while tests share the cores.
			parameters: map[string]any{"num_thread": 1},
		},
	},
}

var embeddingModels = catalog{
	component:      "embedding model",
	readyMessageID: "ollama.embedder_ready", notReadyMessageID: "ollama.embedder_not_ready", missingMessageID: "ollama.embedder_missing_offline",
	chooseDefault: func(uint64, string, []api.ListModelResponse) string { return "embeddinggemma" },
	imports: map[string]modelSpec{
		ModelSmall: {
			name: "paraphrase-multilingual-minilm:l12", repo: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
			checkpoint: gguf.Checkpoint{WeightFiles: []string{"model.safetensors"}, Quantization: gguf.Q8},
			// ggml's threads spin, so several are far slower than one while the language model occupies the cores.
			parameters: map[string]any{"num_thread": 1},
		},
	},
}

func (c catalog) resolve(model string) modelSpec {
	if spec, isImported := c.imports[model]; isImported {
		return spec
	}
	return modelSpec{name: model, contextTokens: defaultContextTokens}
}

// isSameModel matches name as Ollama does: case-insensitively, with "latest" as the default tag.
func isSameModel(listedName, name string) bool {
	return strings.EqualFold(listedName, name) || strings.EqualFold(listedName, name+":latest")
}

func findModel(installed []api.ListModelResponse, name string) (api.ListModelResponse, bool) {
	i := slices.IndexFunc(installed, func(m api.ListModelResponse) bool { return isSameModel(m.Name, name) })
	if i < 0 {
		return api.ListModelResponse{}, false
	}
	return installed[i], true
}

// isCloudName reports whether Ollama forwards requests for name to its cloud, even without a pull.
func isCloudName(name string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	return strings.HasSuffix(name, ":cloud") || strings.HasSuffix(name, "-cloud")
}

func newCloudModelError(name string) error {
	return apperr.Forbidden("ollama.cloud_model", "model", name)
}
