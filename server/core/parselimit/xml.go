package parselimit

import (
	"bytes"
	"encoding/xml"

	"golang.org/x/net/html/charset"
)

// A feed of 5,000 episodes has about 100,000 elements and a depth of five.
const (
	maxElements   = 375_000
	maxAttributes = 750_000
	maxChildren   = 50_000
	// maxScopeSize counts the open elements and their attributes, because a parser
	// copies the namespaces in scope.
	maxScopeSize = 1000
	// maxTagTokens bounds one tag, whose attributes are all decoded before they can be counted.
	maxTagTokens = 250_000
)

// NewXMLDecoder returns a non-strict decoder that accepts HTML entities and any charset, as feed readers do.
func NewXMLDecoder(document []byte) *xml.Decoder {
	decoder := xml.NewDecoder(bytes.NewReader(document))
	decoder.Strict, decoder.Entity, decoder.CharsetReader = false, xml.HTMLEntity, charset.NewReaderLabel
	return decoder
}

// CheckXML returns an error if document exceeds a limit before NewXMLDecoder
// reaches its end or a syntax error.
func CheckXML(document []byte) error {
	if countMaxTagTokens(document) > maxTagTokens {
		return newLimitError("parselimit.tag_too_long", maxTagTokens)
	}
	type element struct{ childCount, scopeSize int }
	stack := []element{{}}
	elementCount, attributeCount := 0, 0
	decoder := NewXMLDecoder(document)
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch tag := token.(type) {
		case xml.EndElement:
			stack = stack[:len(stack)-1]
		case xml.StartElement:
			parent := &stack[len(stack)-1]
			parent.childCount++
			elementCount++
			attributeCount += len(tag.Attr)
			scopeSize := parent.scopeSize + 1 + len(tag.Attr)
			switch {
			case scopeSize > maxScopeSize:
				return newLimitError("parselimit.nesting_too_deep", maxScopeSize)
			case parent.childCount > maxChildren:
				return newLimitError("parselimit.too_many_children", maxChildren)
			case elementCount > maxElements:
				return newLimitError("parselimit.too_many_elements", maxElements)
			case attributeCount > maxAttributes:
				return newLimitError("parselimit.too_many_attributes", maxAttributes)
			}
			stack = append(stack, element{scopeSize: scopeSize})
		}
	}
	return nil
}

// countMaxTagTokens returns the most tokens between consecutive '<' bytes, an upper bound for any tag.
func countMaxTagTokens(document []byte) (maxCount int) {
	tokenCount, inToken := 0, false
	for _, c := range document {
		isSeparator := c <= ' ' || c == '='
		if c == '<' {
			tokenCount = 0
		} else if !isSeparator && !inToken {
			tokenCount++
		}
		maxCount, inToken = max(maxCount, tokenCount), !isSeparator
	}
	return maxCount
}
