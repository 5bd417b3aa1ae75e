package ollama

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/ollama/ollama/api"
	"github.com/ollama/ollama/types/model"
	"golang.org/x/mod/semver"
)

// The Ollama versions that each Gemma needs.
const (
	minVersionGemma3 = "0.6.0"
	minVersionGemma4 = "0.21.1" // Earlier versions ignore the schema when thinking is disabled.
	minVersionQAT    = "0.30.3"
	minVersion12B    = "0.30.5"
)

// derivativeNamePattern matches the task-specific models that report Gemma's family, such as translategemma.
var derivativeNamePattern = regexp.MustCompile(`(?i)[a-z]gemma`)

// chooseGemma returns the largest installed Gemma that can run, or else the best one to download,
// or else ModelSmall. memoryBytes is zero for a remote server: any installed Gemma is then assumed
// to fit, and only the smallest is downloaded.
func chooseGemma(memoryBytes uint64, version string, installed []api.ListModelResponse) string {
	usable := slices.DeleteFunc(slices.Clone(installed), func(m api.ListModelResponse) bool {
		const maxMemoryShare = 0.7 // macOS lets the GPU use about this share of the memory.
		exceedsMemory := memoryBytes > 0 && float64(m.Size) > maxMemoryShare*float64(memoryBytes)
		return exceedsMemory || !isLocalChatGemma(m) || !isAtLeast(version, getMinVersion(m))
	})
	if len(usable) == 0 {
		return chooseDownload(memoryBytes, version)
	}
	return slices.MaxFunc(usable, func(a, b api.ListModelResponse) int {
		return cmp.Or(cmp.Compare(getBillionParameters(a), getBillionParameters(b)), cmp.Compare(a.Details.Family, b.Details.Family))
	}).Name
}

func isLocalChatGemma(m api.ListModelResponse) bool {
	const minSizeBytes = 2 * humanize.GByte // Smaller Gemmas are worse than ModelSmall.
	isGemma := strings.HasPrefix(m.Details.Family, "gemma3") || strings.HasPrefix(m.Details.Family, "gemma4")
	canComplete := len(m.Capabilities) == 0 || slices.Contains(m.Capabilities, model.CapabilityCompletion) // Older servers list none.
	return isGemma && canComplete && m.Size >= minSizeBytes && m.RemoteHost == "" && m.RemoteModel == "" && !derivativeNamePattern.MatchString(m.Name)
}

func getMinVersion(m api.ListModelResponse) string {
	switch billions := getBillionParameters(m); {
	case strings.HasPrefix(m.Details.Family, "gemma3"):
		return minVersionGemma3
	case billions >= 11 && billions <= 13:
		return minVersion12B
	case strings.Contains(m.Name, "qat"):
		return minVersionQAT
	default:
		return minVersionGemma4
	}
}

// getBillionParameters returns the rounded parameter count, or zero if Ollama reports none.
func getBillionParameters(m api.ListModelResponse) int {
	billions, _ := strconv.ParseFloat(strings.TrimSuffix(m.Details.ParameterSize, "B"), 64)
	return int(billions + 0.5)
}

func chooseDownload(memoryBytes uint64, version string) string {
	const minGemmaMemoryBytes = 8 * humanize.GByte
	// Each threshold leaves about half of the memory for speech recognition and other programs.
	for _, gemma := range []struct {
		name           string
		minMemoryBytes uint64
		minVersion     string
	}{
		{"gemma4:26b-a4b-it-qat", 48 * humanize.GByte, minVersionQAT},
		{"gemma4:26b", 48 * humanize.GByte, minVersionGemma4},
		{"gemma4:12b-it-qat", 24 * humanize.GByte, minVersion12B},
		{"gemma4:e4b-it-qat", 16 * humanize.GByte, minVersionQAT},
		{"gemma4:e4b", 24 * humanize.GByte, minVersionGemma4},
		{"gemma4:e2b-it-qat", minGemmaMemoryBytes, minVersionQAT},
		{"gemma4:e2b", 16 * humanize.GByte, minVersionGemma4},
		{"gemma3:4b", minGemmaMemoryBytes, minVersionGemma3},
	} {
		if gemma.minMemoryBytes <= cmp.Or(memoryBytes, minGemmaMemoryBytes) && isAtLeast(version, gemma.minVersion) {
			return gemma.name
		}
	}
	return ModelSmall
}

func isAtLeast(version, minVersion string) bool {
	return semver.Compare("v"+version, "v"+minVersion) >= 0
}
