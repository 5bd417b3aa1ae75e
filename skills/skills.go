// Package skills holds the instructions that teach an agent to use Idea Leash,
// in the Agent Skills format.
package skills

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/idea-leash/leash/server/core/apperr"
)

//go:embed */SKILL.md
var skillFiles embed.FS

// hermesFields and hermesVariables are front matter outside the specification. Hermes
// passes an environment variable to a command only if a skill declares it.
const hermesFields = `version: 1.0.0
platforms: [macos, linux]
metadata:
  hermes:
    tags: [walking, podcasts, quiz, notes]
`

const hermesVariables = `required_environment_variables:
  - name: LEASH_URL
    prompt: Address of the Idea Leash server
    help: Skip this on the server's own computer.
    optional: true
  - name: LEASH_TOKEN
    prompt: Idea Leash token
    help: Run "leash token create hermes" on the server. Skip this on the server's own computer.
    optional: true
`

// Install writes each skill to its own subdirectory of directory, and returns the
// file paths. An existing file with different content is renamed to SKILL.md.old.
func Install(directory string, isForHermes bool) (paths []string, err error) {
	names, _ := fs.Glob(skillFiles, "*/SKILL.md") // It fails only on a malformed pattern.
	for _, name := range names {
		embedded, _ := skillFiles.ReadFile(name) // It fails only on a missing name.
		text, path := string(embedded), filepath.Join(directory, name)
		if isForHermes {
			text = addHermesFields(text)
		}
		if err := replaceFile(path, text); err != nil {
			return nil, apperr.Invalid("skills.write_failed", "path", path, "cause", errors.Unwrap(err))
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func addHermesFields(text string) string {
	fields := hermesFields
	if strings.Contains(text, "LEASH_TOKEN") {
		fields += hermesVariables
	}
	return strings.Replace(text, "\n---\n", "\n"+fields+"---\n", 1)
}

func replaceFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	if existing, err := os.ReadFile(path); err == nil && string(existing) != text {
		if err := os.Rename(path, path+".old"); err != nil {
			return err
		}
	}
	return renameio.WriteFile(path, []byte(text), 0o644)
}
