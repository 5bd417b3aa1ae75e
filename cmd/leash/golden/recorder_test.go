package golden

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// step is one named observation of the program: one line of a file in testdata/expected.
type step struct {
	Name   string `json:"step"`
	Result any    `json:"result"`
}

// recorder collects a test's steps and compares them with its expected file when the test ends.
type recorder struct {
	t         *testing.T
	startedAt time.Time
	steps     []step
	// aliases maps a value that differs between runs, such as a random ID, to a stable name.
	aliases map[string]string
}

func newRecorder(t *testing.T) *recorder {
	r := &recorder{t: t, startedAt: time.Now().Add(-2 * time.Second), aliases: map[string]string{}}
	t.Cleanup(r.compareSteps)
	return r
}

// record adds a step. Each mask is a path, as in selectValues, to a value that varies between
// runs or machines; only the value's JSON type is compared.
func (r *recorder) record(name string, result any, masks ...string) {
	r.t.Helper()
	result = parseJSON(r.t, encodeJSON(r.t, result))
	for _, mask := range masks {
		result = replaceValues(result, strings.Split(mask, "."), func(value any) any { return "{" + getTypeName(value) + "}" })
	}
	r.steps = append(r.steps, step{name, result})
}

var timePattern = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)`)

// normalize replaces aliased values, and the times that fall within the test's run.
func (r *recorder) normalize(text string) string {
	longestFirst := slices.SortedFunc(maps.Keys(r.aliases), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, value := range longestFirst {
		text = strings.ReplaceAll(text, value, r.aliases[value])
	}
	return timePattern.ReplaceAllStringFunc(text, func(match string) string {
		if at, err := time.Parse(time.RFC3339, match); err == nil && at.After(r.startedAt) && at.Before(time.Now()) {
			return "{now}"
		}
		return match
	})
}

func (r *recorder) expandAliases(text string) string {
	for value, alias := range r.aliases {
		text = strings.ReplaceAll(text, alias, value)
	}
	return text
}

func (r *recorder) compareSteps() {
	if r.t.Failed() || len(r.steps) == 0 {
		return
	}
	var lines []string
	for _, s := range r.steps {
		lines = append(lines, r.normalize(encodeJSON(r.t, s)))
	}
	path := filepath.Join("testdata", "expected", strings.ReplaceAll(strings.TrimPrefix(r.t.Name(), "Test"), "/", "_")+".jsonl")
	if *update {
		writeFile(r.t, path, strings.Join(lines, "\n")+"\n")
		return
	}
	expectedLines := slices.Collect(strings.Lines(readFile(r.t, path)))
	if len(lines) != len(expectedLines) {
		r.t.Errorf("recorded %d steps, but %s has %d", len(lines), path, len(expectedLines))
	}
	for i := range min(len(lines), len(expectedLines)) {
		// The tolerance covers fused multiply-add, which Go uses on arm64 and not on amd64.
		if diff := gocmp.Diff(parseJSON(r.t, expectedLines[i]), parseJSON(r.t, lines[i]), cmpopts.EquateApprox(1e-9, 1e-9)); diff != "" {
			r.t.Errorf("%s:%d: %s (-expected +actual):\n%s", path, i+1, r.steps[i].Name, diff)
		}
	}
}

func parseJSON(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("parse %.200q: %v", text, err)
	}
	return value
}

func encodeJSON(t *testing.T, value any) string {
	t.Helper()
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	requireNoError(t, encoder.Encode(value))
	return strings.TrimSpace(text.String())
}

// replaceValues applies replace, in place, to each value at path within parsed JSON.
func replaceValues(value any, path []string, replace func(any) any) any {
	if len(path) == 0 {
		return replace(value)
	}
	switch container := value.(type) {
	case map[string]any:
		for key, child := range container {
			if path[0] == "*" || path[0] == key {
				container[key] = replaceValues(child, path[1:], replace)
			}
		}
	case []any:
		for i, child := range container {
			if path[0] == "*" || path[0] == strconv.Itoa(i) {
				container[i] = replaceValues(child, path[1:], replace)
			}
		}
	}
	return value
}

// selectValues returns the values at a dot-separated path of keys and indexes, where * matches any.
func selectValues(value any, path string) (selected []any) {
	replaceValues(value, strings.Split(path, "."), func(found any) any {
		selected = append(selected, found)
		return found
	})
	return selected
}

// selectText returns the only value at path, as text.
func selectText(t *testing.T, value any, path string) string {
	t.Helper()
	selected := selectValues(value, path)
	if len(selected) != 1 {
		t.Fatalf("path %s matches %d values of %v, expected 1", path, len(selected), value)
	}
	return fmt.Sprint(selected[0])
}

func getTypeName(value any) string {
	switch value.(type) {
	case map[string]any:
		return "object"
	case []any:
		return "array"
	case string:
		return "string"
	case float64:
		return "number"
	case bool:
		return "boolean"
	}
	return "null"
}

// listKeyPaths returns the sorted path and type of every scalar in parsed JSON, such as ".a[].b string".
func listKeyPaths(prefix string, value any) (paths []string) {
	switch container := value.(type) {
	case map[string]any:
		for key, child := range container {
			paths = append(paths, listKeyPaths(prefix+"."+key, child)...)
		}
	case []any:
		for _, child := range container {
			paths = append(paths, listKeyPaths(prefix+"[]", child)...)
		}
	default:
		return []string{prefix + " " + getTypeName(value)}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
