// Package native finds the programs and libraries that setup.sh installs.
package native

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/idea-leash/leash/server/core/apperr"
)

// CacheDir returns the directory of native dependencies and models, which all data directories share.
func CacheDir() string {
	directory, err := os.UserCacheDir()
	if err != nil {
		directory = os.TempDir()
	}
	return filepath.Join(directory, "leash")
}

// FindProgram returns the path of a program such as ffmpeg, ollama or yt-dlp. It searches
// PATH, the directory of this executable, then the directories that setup.sh installs to.
func FindProgram(program string) (string, error) {
	candidates := []string{program}
	if executablePath, err := os.Executable(); err == nil {
		candidates = append(candidates, filepath.Join(filepath.Dir(executablePath), program))
	}
	// Homebrew's directories are not on the PATH that launchd gives a service.
	for _, directory := range []string{filepath.Join(CacheDir(), "bin"), "/opt/homebrew/bin", "/usr/local/bin"} {
		candidates = append(candidates, filepath.Join(directory, program))
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	switch {
	case runtime.GOOS == "darwin":
		return "", apperr.Unavailable("native.program_missing_macos", "program", program)
	case program == "ollama":
		return "", apperr.Unavailable("native.ollama_missing")
	}
	return "", apperr.Unavailable("native.program_missing", "program", program)
}
