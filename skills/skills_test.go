package skills

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/idea-leash/leash/server/testutil"
)

func readSkill(t *testing.T, path string) (frontMatter map[string]any, body string) {
	t.Helper()
	parts := strings.SplitN(string(testutil.ReadFile(t, path)), "---\n", 3)
	if len(parts) != 3 || parts[0] != "" {
		t.Fatalf("%s has no front matter", path)
	}
	testutil.RequireNoError(t, yaml.Unmarshal([]byte(parts[1]), &frontMatter))
	return frontMatter, parts[2]
}

func TestInstall_ConformsToAgentSkillsSpecification(t *testing.T) {
	paths, err := Install(t.TempDir(), false)
	if err != nil || len(paths) != 2 {
		t.Fatalf("Install = %v, %v; expected 2 paths", paths, err)
	}
	for _, path := range paths {
		frontMatter, body := readSkill(t, path)
		for field := range frontMatter {
			if !slices.Contains([]string{"name", "description", "license", "compatibility", "metadata", "allowed-tools"}, field) {
				t.Errorf("%s: %s is not in the specification", path, field)
			}
		}
		for field, maxLength := range map[string]int{"name": 64, "description": 1024, "compatibility": 500} {
			if text, _ := frontMatter[field].(string); text == "" || len(text) > maxLength {
				t.Errorf("%s: %s has %d characters, expected 1 to %d", path, field, len(text), maxLength)
			}
		}
		if name := filepath.Base(filepath.Dir(path)); frontMatter["name"] != name || !regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`).MatchString(name) {
			t.Errorf("%s is named %q", path, frontMatter["name"])
		}
		// Hermes shows only the first 57 characters of a description.
		if trigger := strings.ToLower(frontMatter["description"].(string)[:57]); !strings.Contains(trigger, "quiz") {
			t.Errorf("%s: description starts with %q, expected its trigger", path, trigger)
		}
		if strings.Count(body, "\n") > 500 || len(body) > 15_000 {
			t.Errorf("%s is too long", path)
		}
	}
}

func TestInstall_DeclaresHermesVariablesAndPreservesOldFile(t *testing.T) {
	directory := t.TempDir()
	_, err := Install(directory, false)
	testutil.RequireNoError(t, err)
	paths, err := Install(directory, true)
	testutil.RequireNoError(t, err)
	frontMatter, body := readSkill(t, paths[0])
	_, oldBody := readSkill(t, paths[0]+".old")
	if actual := strings.Count(string(testutil.ReadFile(t, paths[0])), "    optional: true\n"); actual != 2 {
		t.Errorf("%d variables are optional, expected 2", actual)
	}
	if variables, _ := frontMatter["required_environment_variables"].([]any); len(variables) != 2 || frontMatter["name"] != "leash-tools" || body != oldBody {
		t.Errorf("front matter = %v", frontMatter)
	}
}
