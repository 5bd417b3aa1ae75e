package config

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

const byteOrderMark = "\uFEFF"

// editSettings returns text, a valid settings file that holds before, changed to hold after.
// Only the settings that differ are rewritten, so comments, order and spacing are preserved.
func editSettings(text string, before, after Config) (string, error) {
	oldValues, oldErr := flattenSettings(before)
	newValues, newErr := flattenSettings(after)
	if err := errors.Join(oldErr, newErr); err != nil {
		return "", err
	}
	document := strings.TrimPrefix(text, byteOrderMark)
	prefix := strings.TrimSuffix(text, document)
	for _, key := range slices.Sorted(maps.Keys(oldValues)) {
		if _, isSet := newValues[key]; !isSet {
			document = parseLayout(document).removeKey(key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(newValues)) {
		if newValues[key] != oldValues[key] {
			document = parseLayout(document).setKey(key, newValues[key])
		}
	}
	return prefix + document, nil
}

// flattenSettings returns the TOML value of each setting of c that is not zero, by dotted key.
func flattenSettings(c Config) (map[string]string, error) {
	encoded, err := toml.Marshal(c)
	l, values := parseLayout(string(encoded)), map[string]string{}
	for key, a := range l.assignments {
		values[key] = l.text[a.valueStart:a.end]
	}
	return values, err
}

// assignment holds the byte offsets of a key and its value.
type assignment struct{ start, valueStart, end int }

// insertion is where and how a key is added to a table: as prefix, "key = value" and suffix, at offset.
type insertion struct {
	offset         int
	prefix, suffix string
}

// layout locates the parts of a TOML document. Keys are dotted and in lower case, and the root table is "".
type layout struct {
	text, newline string
	assignments   map[string]assignment
	insertions    map[string]insertion
}

func parseLayout(text string) layout {
	l := layout{text: text, newline: "\n", assignments: map[string]assignment{}}
	if strings.Contains(text, "\r\n") {
		l.newline = "\r\n"
	}
	l.insertions = map[string]insertion{"": {suffix: l.newline}}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for table := ""; parser.NextExpression(); {
		node := parser.Expression()
		key, end := readKey(node)
		if node.Kind == unstable.KeyValue {
			end = l.addAssignment(table, node)
		} else {
			table = key
		}
		afterLine := insertion{offset: end + strings.IndexAny(text[end:]+"\n", "\r\n"), prefix: l.newline}
		l.insertions[table] = afterLine
		if dottedTable, _, isDotted := strings.Cut(key, "."); isDotted {
			afterLine.prefix += dottedTable + "."
			l.insertions[dottedTable] = afterLine
		}
	}
	return l
}

// addAssignment records the KeyValue node in table, and returns the offset of its end.
func (l layout) addAssignment(table string, node *unstable.Node) (end int) {
	key, keyEnd := readKey(node)
	key, end = strings.TrimPrefix(table+"."+key, "."), int(node.Raw.Offset+node.Raw.Length)
	valueStart := len(l.text) - len(strings.TrimLeft(l.text[keyEnd:], " \t="))
	l.assignments[key] = assignment{int(node.Raw.Offset), valueStart, end}
	if value := node.Value(); value.Kind == unstable.InlineTable {
		l.insertions[key] = insertion{offset: valueStart + len("{"), prefix: " "}
		for children := value.Children(); children.Next(); {
			l.insertions[key] = insertion{offset: l.addAssignment(key, children.Node()), prefix: ", "}
		}
	}
	return end
}

// readKey returns the dotted key of node, and the offset of its end. The decoder ignores the case of keys.
func readKey(node *unstable.Node) (key string, end int) {
	var parts []string
	for iterator := node.Key(); iterator.Next(); {
		part := iterator.Node()
		parts, end = append(parts, strings.ToLower(string(part.Data))), int(part.Raw.Offset+part.Raw.Length)
	}
	return strings.Join(parts, "."), end
}

func (l layout) setKey(key, value string) string {
	if a, exists := l.assignments[key]; exists {
		return l.text[:a.valueStart] + value + l.text[a.end:]
	}
	table, name, isNested := strings.Cut(key, ".")
	if !isNested {
		table, name = "", key
	}
	at, hasTable := l.insertions[table]
	if !hasTable {
		at = insertion{len(l.text), l.newline + "[" + table + "]" + l.newline, l.newline}
	}
	return l.text[:at.offset] + at.prefix + name + " = " + value + at.suffix + l.text[at.offset:]
}

// removeKey also removes the comma that follows the key in an inline table, or the line if it is then empty.
func (l layout) removeKey(key string) string {
	a := l.assignments[key]
	head, tail := l.text[:a.start], strings.TrimLeft(l.text[a.end:], " \t,")
	if unindented := strings.TrimRight(head, " \t"); strings.HasSuffix("\n"+unindented, "\n") && strings.HasPrefix(tail, l.newline) {
		return unindented + tail[len(l.newline):]
	}
	return head + tail
}
