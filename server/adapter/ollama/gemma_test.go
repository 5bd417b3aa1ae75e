package ollama

import (
	"testing"

	"github.com/ollama/ollama/api"
	"github.com/ollama/ollama/types/model"
)

func TestChooseGemma_RespectsMemoryVersionAndInstalledModels(t *testing.T) {
	const gib = 1 << 30
	describeModel := func(name, family, parameterSize string, sizeGB float64, capabilities ...model.Capability) api.ListModelResponse {
		return api.ListModelResponse{Name: name, Size: int64(sizeGB * 1e9), Capabilities: capabilities, Details: api.ModelDetails{Family: family, ParameterSize: parameterSize}}
	}
	type models = []api.ListModelResponse
	e2b, renamed12B := describeModel("gemma4:e2b", "gemma4", "5.1B", 7.2), describeModel("hermes-brain:latest", "gemma4", "11.9B", 8, model.CapabilityCompletion)
	gemma26B, cloudAlias := describeModel("gemma4:26b", "gemma4", "25.8B", 18), describeModel("alias:latest", "gemma4", "31B", 20)
	cloudAlias.RemoteHost = "https://cloud.invalid"
	unsuitable := models{
		cloudAlias, describeModel("vectors:latest", "gemma3", "4B", 3, model.CapabilityEmbedding), describeModel("gemma3:1b", "gemma3", "999.89M", 0.8),
		describeModel("translategemma:12b", "gemma3", "12.2B", 8), describeModel("llama3:8b", "llama", "8B", 5),
	}
	for _, test := range []struct {
		memoryBytes uint64
		version     string
		installed   models
		expected    string
	}{
		{4 * gib, "0.40.4", nil, ModelSmall},
		{8 * gib, "0.40.4", nil, "gemma4:e2b-it-qat"},
		{16 * gib, "0.40.4", nil, "gemma4:e4b-it-qat"},
		{32 * gib, "0.40.4", nil, "gemma4:12b-it-qat"},
		{32 * gib, "0.30.4", nil, "gemma4:e4b-it-qat"},
		{64 * gib, "0.40.4-rc1", nil, "gemma4:26b-a4b-it-qat"},
		{8 * gib, "0.24.0", nil, "gemma3:4b"},
		{16 * gib, "0.24.0", nil, "gemma4:e2b"},
		{32 * gib, "0.24.0", nil, "gemma4:e4b"},
		{32 * gib, "0.20.0", nil, "gemma3:4b"},
		{32 * gib, "0.5.0", nil, ModelSmall},
		{0, "0.40.4", nil, "gemma4:e2b-it-qat"},
		{32 * gib, "0.40.4", models{e2b}, e2b.Name},
		{16 * gib, "0.30.5", models{e2b, renamed12B, gemma26B}, renamed12B.Name},
		{16 * gib, "0.30.4", models{e2b, renamed12B}, e2b.Name},
		{64 * gib, "0.40.4", models{describeModel("gemma3:12b", "gemma3", "12.2B", 8), renamed12B}, renamed12B.Name},
		{8 * gib, "0.40.4", models{gemma26B}, "gemma4:e2b-it-qat"},
		{0, "0.40.4", models{gemma26B}, gemma26B.Name},
		{32 * gib, "0.40.4", unsuitable, "gemma4:12b-it-qat"},
	} {
		if actual := chooseGemma(test.memoryBytes, test.version, test.installed); actual != test.expected {
			t.Errorf("%d GiB, Ollama %s, %d installed: chooseGemma = %s, expected %s", test.memoryBytes/gib, test.version, len(test.installed), actual, test.expected)
		}
	}
}
