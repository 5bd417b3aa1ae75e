package wiki

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

var (
	frontMatterPattern = regexp.MustCompile(`(?s)^\n*---[ \t]*\n(|.*?\n)---[ \t]*(?:\n|$)`)
	// idLinePattern matches a page's ID even in front matter that is invalid YAML.
	idLinePattern = regexp.MustCompile(`(?m)^id:[ \t]*["']?([^\s"']+)`)
)

// content is a parsed markdown file. FrontMatter is the YAML between the delimiters.
type content struct {
	FrontMatter string `json:"front"`
	Body        string `json:"body"`
}

func parseContent(data []byte) content {
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n", "\n")
	if match := frontMatterPattern.FindStringSubmatch(text); match != nil {
		return content{FrontMatter: match[1], Body: joinLines(splitLines(text[len(match[0]):]))}
	}
	return content{Body: joinLines(splitLines(text))}
}

func (c content) String() string {
	if c.FrontMatter == "" {
		return c.Body
	}
	return "---\n" + c.FrontMatter + "---\n\n" + c.Body
}

// parseID returns the generated page ID in the front matter, or "".
func (c content) parseID() string {
	id := c.getField("id")
	if match := idLinePattern.FindStringSubmatch(c.FrontMatter); id == "" && match != nil {
		id = match[1]
	}
	if TypeOf(id) == "" {
		return ""
	}
	return id
}

func (c content) getField(key string) string {
	if mapping := parseMapping(c.FrontMatter); mapping.Node != nil && mapping.getValue(key) != nil {
		return collapseWhitespace(mapping.getValue(key).Value)
	}
	return ""
}

func renderFrontMatter(p Page) (string, error) {
	type provenance struct {
		By string    `yaml:"by"`
		At time.Time `yaml:"at,omitempty"`
	}
	return encodeYAML(struct {
		Type        Type       `yaml:"type"`
		ID          string     `yaml:"id"`
		Title       string     `yaml:"title"`
		Description string     `yaml:"description,omitempty"`
		Resource    string     `yaml:"resource,omitempty"`
		Tags        []string   `yaml:"tags,omitempty"`
		Generated   provenance `yaml:"generated"`
	}{p.Type, p.ID, p.Title, p.Description, p.Resource, p.Tags, provenance{"process:idea-leash", p.At.Truncate(time.Second)}})
}

func encodeYAML(value any) (string, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(value)
	return text.String(), err
}

// mergeFrontMatter applies the changes from base to ours to the keys that the owner
// has not modified in theirs. If theirs is invalid YAML, it is returned unchanged.
func mergeFrontMatter(base, theirs, ours string) string {
	if theirs == base {
		return ours
	}
	baseMapping, merged, ourMapping := parseMapping(base), parseMapping(theirs), parseMapping(ours)
	if merged.Node == nil || baseMapping.Node == nil || base == ours {
		return theirs
	}
	for _, key := range slices.Concat(ourMapping.listKeys(), baseMapping.listKeys()) {
		baseValue, theirValue, ourValue := baseMapping.getValue(key), merged.getValue(key), ourMapping.getValue(key)
		switch {
		case isEqualValue(baseValue, theirValue):
			merged.setValue(key, ourValue)
		case theirValue != nil && theirValue.Kind == yaml.SequenceNode:
			theirValue.Content = mergeSequence(baseValue, theirValue, ourValue)
		}
	}
	text, err := encodeYAML(merged.Node)
	if err != nil {
		return theirs
	}
	return text
}

// mergeSequence applies the additions and removals from base to ours to the items of theirs.
func mergeSequence(base, theirs, ours *yaml.Node) []*yaml.Node {
	containsItem := func(sequence, item *yaml.Node) bool {
		return sequence != nil && slices.ContainsFunc(sequence.Content, func(n *yaml.Node) bool { return isEqualValue(n, item) })
	}
	items := slices.DeleteFunc(slices.Clone(theirs.Content), func(item *yaml.Node) bool {
		return containsItem(base, item) && !containsItem(ours, item)
	})
	if ours != nil {
		for _, item := range ours.Content {
			if !containsItem(base, item) && !containsItem(theirs, item) {
				items = append(items, item)
			}
		}
	}
	return items
}

func isEqualValue(a, b *yaml.Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	var firstValue, secondValue any
	return a.Decode(&firstValue) == nil && b.Decode(&secondValue) == nil && reflect.DeepEqual(firstValue, secondValue)
}

// yamlMapping preserves key order and comments. Its Node is nil if the source is not a mapping.
type yamlMapping struct{ *yaml.Node }

func parseMapping(frontMatter string) yamlMapping {
	var document yaml.Node
	switch err := yaml.Unmarshal([]byte(frontMatter), &document); {
	case err == nil && len(document.Content) == 0:
		return yamlMapping{&yaml.Node{Kind: yaml.MappingNode}}
	case err != nil || document.Content[0].Kind != yaml.MappingNode:
		return yamlMapping{}
	}
	mapping := document.Content[0]
	mapping.HeadComment, mapping.FootComment = document.HeadComment, document.FootComment
	return yamlMapping{mapping}
}

func (m yamlMapping) listKeys() (keys []string) {
	for pair := range slices.Chunk(m.Content, 2) {
		keys = append(keys, pair[0].Value)
	}
	return keys
}

func (m yamlMapping) getValue(key string) *yaml.Node {
	if i := slices.Index(m.listKeys(), key); i >= 0 {
		return m.Content[2*i+1]
	}
	return nil
}

// setValue removes key if value is nil.
func (m yamlMapping) setValue(key string, value *yaml.Node) {
	switch i := slices.Index(m.listKeys(), key); {
	case i < 0 && value != nil:
		m.Content = append(m.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, value)
	case i >= 0 && value == nil:
		m.Content = slices.Delete(m.Content, 2*i, 2*i+2)
	case i >= 0 && !isEqualValue(m.Content[2*i+1], value):
		value.LineComment = m.Content[2*i+1].LineComment
		m.Content[2*i+1] = value
	}
}
