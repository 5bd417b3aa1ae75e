package native

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/klauspost/cpuid/v2"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

func TestFindProgram_PrefersPathToCacheDirectory(t *testing.T) {
	pathDirectory := t.TempDir()
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("PATH", pathDirectory)
	_, err := FindProgram("leash-tool")
	testutil.AssertError(t, err, apperr.KindUnavailable, "leash-tool is not installed")
	for _, directory := range []string{filepath.Join(CacheDir(), "bin"), pathDirectory} {
		expected := filepath.Join(directory, "leash-tool")
		testutil.RequireNoError(t, os.MkdirAll(directory, 0o700))
		testutil.RequireNoError(t, os.WriteFile(expected, nil, 0o700))
		if actual, err := FindProgram("leash-tool"); actual != expected {
			t.Errorf("FindProgram = %q, %v; expected %q", actual, err, expected)
		}
	}
}

func TestSelectKernels_RequiresOnlySupportedFeatures(t *testing.T) {
	sandyBridge := []cpuid.FeatureID{cpuid.SSE42, cpuid.AVX}
	haswell := slices.Concat(sandyBridge, []cpuid.FeatureID{cpuid.AVX2, cpuid.FMA3, cpuid.F16C, cpuid.BMI2})
	skylake := slices.Concat(haswell, []cpuid.FeatureID{cpuid.AVX512F, cpuid.AVX512CD, cpuid.AVX512VL, cpuid.AVX512DQ, cpuid.AVX512BW})
	for expected, features := range map[string][]cpuid.FeatureID{
		"x64":         nil,
		"sse42":       {cpuid.SSE42},
		"sandybridge": slices.Concat(sandyBridge, []cpuid.FeatureID{cpuid.AVX2}),
		"haswell":     haswell,
		"alderlake":   slices.Concat(haswell, []cpuid.FeatureID{cpuid.AVXVNNI}),
		"skylakex":    slices.Concat(skylake, []cpuid.FeatureID{cpuid.AVX512VNNI}),
		"icelake":     slices.Concat(skylake, []cpuid.FeatureID{cpuid.AVX512VNNI, cpuid.AVX512VBMI}),
	} {
		actual := SelectKernels(func(required ...cpuid.FeatureID) bool {
			return !slices.ContainsFunc(required, func(id cpuid.FeatureID) bool { return !slices.Contains(features, id) })
		})
		if actual != expected {
			t.Errorf("SelectKernels(%v) = %s, expected %s", features, actual, expected)
		}
	}
}
