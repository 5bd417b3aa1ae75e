// Package plain is the evaluation baseline: a single prompt that generates a whole quiz.
package plain

import (
	"encoding/json"

	"github.com/idea-leash/leash/server/core/llm"
)

const (
	schema = `{"type":"object","required":["questions"],"properties":{"questions":{"type":"array","minItems":4,"maxItems":4,
"items":{"type":"object","required":["prompt","choices","answer","quote"],"properties":{"prompt":{"type":"string"},
"choices":{"type":"array","minItems":4,"maxItems":4,"items":{"type":"string"}},"answer":{"type":"integer","enum":[0,1,2,3]},"quote":{"type":"string"}}}}}}`
	instructions = `Write four multiple-choice questions about this podcast transcript, as JSON: {"questions":[{"prompt","choices","answer","quote"}]}. ` +
		`Each has four choices, the index of the right one from 0 to 3, and a short quote, copied word for word from the transcript, that proves it.`
)

// BuildPrompt returns a prompt whose reply is a quiz.Quiz about transcript, in JSON.
func BuildPrompt(transcript string) llm.Prompt {
	return llm.Prompt{User: transcript + "\n\n" + instructions, Schema: json.RawMessage(schema), MaxTokens: 900, Temperature: 0.2}
}
