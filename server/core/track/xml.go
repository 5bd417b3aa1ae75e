package track

import (
	"bytes"
	"iter"
)

// xmlTag is a start or end tag. Its slices alias the document.
type xmlTag struct {
	name       []byte // without any namespace prefix
	attributes []byte
	text       []byte // the character data before the next tag
	isEndTag   bool
}

// scanTags iterates over the tags of document without allocating; encoding/xml would dominate an import's
// time. An empty element yields a start and an end tag. Entities are not decoded, since numbers have none.
func scanTags(document []byte) iter.Seq[xmlTag] {
	return func(yield func(xmlTag) bool) {
		_, rest := cutAtByte(document, '<')
		for len(rest) > 0 {
			if rest[0] == '!' || rest[0] == '?' {
				_, rest = cutAtByte(skipDeclaration(rest), '<')
				continue
			}
			content, after := cutAtByte(rest, '>')
			if after == nil {
				return
			}
			var text []byte
			text, rest = cutAtByte(after, '<')
			if data, found := bytes.CutPrefix(rest, []byte("![CDATA[")); found {
				text, _, _ = bytes.Cut(data, []byte("]]>"))
			}
			content, isEmpty := bytes.CutSuffix(content, []byte("/"))
			t := parseTag(content, text)
			if !yield(t) || isEmpty && !yield(xmlTag{name: t.name, isEndTag: true}) {
				return
			}
		}
	}
}

func parseTag(content, text []byte) xmlTag {
	var t xmlTag
	if content, t.isEndTag = bytes.CutPrefix(content, []byte("/")); !t.isEndTag {
		t.text = bytes.TrimSpace(text)
	}
	start, end := 0, 0
	for ; end < len(content) && content[end] > ' '; end++ {
		if content[end] == ':' {
			start = end + 1
		}
	}
	t.name, t.attributes = content[start:end], content[end:]
	return t
}

// skipDeclaration returns what follows the comment, CDATA section, doctype or XML
// declaration that starts rest.
func skipDeclaration(rest []byte) []byte {
	end := ">"
	switch {
	case bytes.HasPrefix(rest, []byte("!--")):
		end = "-->"
	case bytes.HasPrefix(rest, []byte("![CDATA[")):
		end = "]]>"
	}
	_, rest, _ = bytes.Cut(rest, []byte(end))
	return rest
}

// findAttribute returns the value of the named attribute, or nil.
func (t xmlTag) findAttribute(name string) []byte {
	for rest := t.attributes; ; {
		key, quoted := cutAtByte(rest, '=')
		if quoted = bytes.TrimSpace(quoted); len(quoted) == 0 {
			return nil
		}
		var value []byte
		if value, rest = cutAtByte(quoted[1:], quoted[0]); string(bytes.TrimSpace(key)) == name {
			return value
		}
	}
}

func findRootName(document []byte) string {
	for t := range scanTags(document) {
		return string(t.name)
	}
	return ""
}

// cutAtByte splits data at the first separator. If there is none, after is nil.
func cutAtByte(data []byte, separator byte) (before, after []byte) {
	if i := bytes.IndexByte(data, separator); i >= 0 {
		return data[:i], data[i+1:]
	}
	return data, nil
}
