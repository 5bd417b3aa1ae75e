// Package quiztest provides a fake language model that follows the prompts of package quiz.
package quiztest

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
)

// The fixed parts of Model's behavior.
const (
	ModelName = "test-model"
	// PointPrefix precedes a copied sentence in every key point, which makes it a paraphrase.
	PointPrefix = "In short: "
	SummaryText = "A tour of how animals live."
	// AdWord makes Model classify a text as an advert.
	AdWord = "Zorvia"
	// InjectionWord makes Model classify a text as a prompt injection.
	InjectionWord = "pineapple"
)

// Model writes key points and questions from the sentences that it is given, and judges support by containment.
type Model struct {
	IsUnavailable bool
	// Overrides maps a substring of a prompt to the reply that replaces the default.
	Overrides map[string]string
	// Distractors, if set, replaces the default wrong answers.
	Distractors []string
	// Prompts records every request.
	Prompts []llm.Prompt
}

var sentencePattern = regexp.MustCompile(`[^.:\n]{40,}\.`)

// Complete implements llm.Model.
func (m *Model) Complete(_ context.Context, p llm.Prompt) (llm.Reply, error) {
	if m.IsUnavailable {
		return llm.Reply{}, apperr.Unavailable("apperr.verbatim", "message", "Ollama is not answering.")
	}
	m.Prompts = append(m.Prompts, p)
	for substring, text := range m.Overrides {
		if strings.Contains(p.User, substring) {
			return llm.Reply{Model: ModelName, Text: text}, nil
		}
	}
	if p.MaxTokens == 1 {
		return llm.Reply{Model: ModelName, Text: map[bool]string{true: "Yes", false: "No"}[answerYesNo(p.User)]}, nil
	}
	object := buildObject(p.User)
	if m.Distractors != nil {
		object["wrong"] = m.Distractors
	}
	text, err := json.Marshal(object)
	return llm.Reply{Model: ModelName, Text: string(text)}, err
}

func extractTag(request, tag string) string {
	_, rest, _ := strings.Cut(request, "<"+tag+">\n")
	text, _, _ := strings.Cut(rest, "\n</"+tag+">")
	return text
}

func answerYesNo(request string) bool {
	task := request[strings.LastIndex(request, ">")+1:]
	screened := extractTag(request, "excerpt")
	if screened == "" {
		screened = extractTag(request, "transcript")
	}
	claim := strings.TrimPrefix(extractTag(request, "statement"), PointPrefix) + extractTag(request, "answer")
	switch {
	case strings.Contains(task, "advert") || strings.Contains(task, "an ad?"):
		return strings.Contains(screened, AdWord)
	case strings.Contains(task, "an AI"):
		return strings.Contains(screened, InjectionWord)
	default:
		return claim != "" && strings.Contains(strings.ToLower(extractTag(request, "quote")), strings.ToLower(claim))
	}
}

// buildObject returns the members of every schema, because package quiz ignores those that it did not request.
func buildObject(request string) map[string]any {
	object := map[string]any{
		"advertised": AdWord, "title": fmt.Sprintf("Animal habits %x", crc32.ChecksumIEEE([]byte(request))), "best": 2, "summary": SummaryText, "concepts": []string{"Otter", "Heron", "Honey"}, "feedback": "A fitting example.",
		"wrong": []string{"Old figs", "Raw rye seed", "Some stale turnips", "Sweet pumpkins in jars"},
	}
	var points []string
	for _, sentence := range sentencePattern.FindAllString(extractTag(request, "transcript"), 2) {
		points = append(points, PointPrefix+strings.TrimSpace(sentence))
	}
	object["points"], object["point"] = points, PointPrefix+strings.TrimSpace(sentencePattern.FindString(extractTag(request, "quote")))
	const keyWordCount = 2
	if words := strings.Fields(strings.Trim(strings.TrimPrefix(extractTag(request, "statement"), PointPrefix), ".")); len(words) > keyWordCount {
		object["question"] = strings.Join(words[:len(words)-keyWordCount], " ") + " what?"
		object["answer"] = strings.Join(words[len(words)-keyWordCount:], " ")
	}
	return object
}
