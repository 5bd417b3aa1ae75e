package botapi

import (
	"encoding/json"
	"strings"

	"github.com/go-telegram/bot/models"
)

// formatRichMessage returns one line for each block of message, which may be nil. It reads the
// JSON form, in which some fifty types of block and span share a few keys for their words.
func formatRichMessage(message *models.RichMessage) string {
	var root any
	encoded, err := json.Marshal(message)
	if err != nil || json.Unmarshal(encoded, &root) != nil {
		return "" // Unreachable for a message that was decoded from JSON.
	}
	return formatRichNode(root, "")
}

// richKeys lists in reading order the keys that hold words, each with the separator of its array elements.
var richKeys = []struct{ name, separator string }{
	{"summary", ""}, {"text", ""}, {"alternative_text", ""}, {"expression", ""}, {"button", ""},
	{"blocks", "\n"}, {"items", "\n"}, {"cells", "\n"}, {"buttons", "\n"}, {"caption", ""}, {"credit", ""},
}

// formatRichNode joins the elements of an array with separator, and those of a table row with " | ".
func formatRichNode(node any, separator string) string {
	switch node := node.(type) {
	case string:
		return node
	case []any:
		var parts []string
		for _, element := range node {
			parts = append(parts, formatRichNode(element, strings.ReplaceAll(separator, "\n", " | ")))
		}
		return strings.Join(parts, separator)
	case map[string]any:
		return formatRichObject(node)
	}
	return ""
}

func formatRichObject(object map[string]any) string {
	var parts []string
	for _, key := range richKeys {
		if part := formatRichNode(object[key.name], key.separator); part != "" {
			parts = append(parts, part)
		}
	}
	text := strings.Join(parts, "\n")
	if label, _ := object["label"].(string); label != "" {
		text = label + " " + text
	}
	if url, _ := object["url"].(string); url != "" && url != text {
		text += formatLinkTarget(url)
	}
	if kind, _ := object["type"].(string); strings.HasSuffix(kind, "quote") {
		text = formatQuotation(text)
	}
	return text
}
