package native

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/cpuid/v2"
)

// BuildKernelEnv returns the environment entries that make a child process load
// the fastest whisper.cpp kernels that the CPU supports; this process loads the
// baseline kernels. It returns nil if the library has no per-CPU kernels, as on
// macOS or with WHISPER_PREFIX.
func BuildKernelEnv() []string {
	libraryPath, ok := findLoadedLibrary("libwhisper.so")
	if !ok {
		return nil
	}
	kernelDirectory := filepath.Join(filepath.Dir(libraryPath), "kernels", SelectKernels(cpuid.CPU.Supports))
	if _, err := os.Stat(kernelDirectory); err != nil {
		return nil
	}
	return []string{"LD_LIBRARY_PATH=" + kernelDirectory}
}

// findLoadedLibrary returns the path that the dynamic loader resolved for name.
func findLoadedLibrary(name string) (string, bool) {
	mappings, _ := os.ReadFile("/proc/self/maps") // Only Linux has this file.
	for line := range strings.Lines(string(mappings)) {
		if pathStart := strings.IndexByte(line, '/'); pathStart >= 0 && strings.HasPrefix(filepath.Base(line), name) {
			return strings.TrimSpace(line[pathStart:]), true
		}
	}
	return "", false
}

// SelectKernels returns the name of the fastest x86-64 build of ggml that the CPU supports.
func SelectKernels(supports func(...cpuid.FeatureID) bool) string {
	hasAVX2 := supports(cpuid.AVX2, cpuid.FMA3, cpuid.F16C, cpuid.BMI2)
	hasAVX512 := hasAVX2 && supports(cpuid.AVX512F, cpuid.AVX512CD, cpuid.AVX512VL, cpuid.AVX512DQ, cpuid.AVX512BW)
	switch {
	case hasAVX512 && supports(cpuid.AVX512VBMI, cpuid.AVX512VNNI):
		return "icelake"
	case hasAVX2 && supports(cpuid.AVXVNNI):
		return "alderlake"
	case hasAVX512:
		return "skylakex"
	case hasAVX2:
		return "haswell"
	case supports(cpuid.AVX, cpuid.SSE42):
		return "sandybridge"
	case supports(cpuid.SSE42):
		return "sse42"
	}
	return "x64"
}
