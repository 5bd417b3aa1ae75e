// Package quiz summarizes a transcript, and generates, validates and grades questions about it.
//
// The pipeline segments the transcript into sections, summarizes each, grounds each key point in
// a quote, and reduces the points to a summary. It asks one question per section and verifies it.
// A model writes the text; code copies every quote. Without a model, the fallback extracts sentences.
package quiz

import "cmp"

const defaultQuestionCount = 4

// Kind specifies how a question is answered.
type Kind = string

// The kinds of question.
const (
	// KindChoice is a multiple-choice question.
	KindChoice Kind = "choice"
	// KindField is a free-text question that asks for an explanation and an example of one idea.
	KindField Kind = "field"
)

// MadeByCode replaces the model name on output that was produced without a model.
const MadeByCode = "code"

// Question is a prompt and the quote that supports its answer. Its JSON is stored and public.
type Question struct {
	Kind    Kind     `json:"kind"`
	Prompt  string   `json:"prompt"`
	Choices []string `json:"choices"`
	// AnswerIndex is the index of the correct choice.
	AnswerIndex  int     `json:"answer"`
	Quote        string  `json:"quote"`
	StartSeconds float64 `json:"start_s"`
	EndSeconds   float64 `json:"end_s"`
	// MadeBy is a model name or MadeByCode.
	MadeBy string `json:"made_by"`
	// PromptVersion is 0 for MadeByCode.
	PromptVersion int `json:"prompt_version,omitempty"`
	// Topic is the subject of Quote.
	Topic string `json:"topic,omitempty"`
	// Explanation is the point that the question tests, in one sentence by the model.
	Explanation string `json:"explanation,omitempty"`
}

// getIdea returns the statement that q tests.
func (q Question) getIdea() string { return cmp.Or(q.Explanation, q.Quote) }

// Quiz holds the questions of one round, in order.
type Quiz struct {
	// MadeBy is the model name, or MadeByCode.
	MadeBy    string     `json:"made_by"`
	Questions []Question `json:"questions"`
}

// Options configures Generate, Advance and ExtractDigest.
type Options struct {
	Title string
	// Chapters holds the publisher's chapters, in order.
	Chapters []Chapter
	// Seed determines all random choices.
	Seed uint64
	// ChoiceQuestionCount is the number of multiple-choice questions; zero means four.
	ChoiceQuestionCount int
	// OmitFieldQuestion omits the final question of KindField.
	OmitFieldQuestion bool
	// Ranges limits the source to these ranges of a timed transcript. Nil means all of it.
	Ranges []TimeRange
	// ExcludedQuotes lists the quotes of earlier questions.
	ExcludedQuotes []string
	// IsUrgent means that the owner is waiting for the result.
	IsUrgent bool
}

func (options Options) getQuestionCount() int {
	return cmp.Or(options.ChoiceQuestionCount, defaultQuestionCount)
}

// ValidationError is one rule violation. Message is an instruction to the agent that wrote the quiz.
type ValidationError struct {
	// Question is the 1-based question number, or 0 for the whole quiz.
	Question int    `json:"question"`
	Rule     string `json:"rule"`
	Message  string `json:"message"`
}

// Grade is the result of a field question.
type Grade struct {
	Points   int    `json:"points"`
	Feedback string `json:"feedback"`
	// GradedBy is a model name or MadeByCode.
	GradedBy string `json:"graded_by"`
}

// Note is one statement from an episode. Its JSON is stored.
type Note struct {
	// Kind is "idea", "definition", "fact" or "insight".
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Concept is the normalized subject, which is shared between episodes. It may be empty.
	Concept      string  `json:"concept"`
	Quote        string  `json:"quote"`
	MadeBy       string  `json:"made_by"`
	StartSeconds float64 `json:"start_s"`
}
