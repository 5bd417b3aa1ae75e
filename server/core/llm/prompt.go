package llm

import (
	"fmt"
	"strings"
	"unicode"
)

// TagText delimits untrusted text in a prompt.
func TagText(tag, text string) string {
	return fmt.Sprintf("<%s>\n%s\n</%[1]s>\n\n", tag, strings.NewReplacer("<", "‹", ">", "›").Replace(text))
}

// NewYesNoPrompt returns a prompt whose reply is one token, for Reply.EstimateYes.
func NewYesNoPrompt(question string) Prompt {
	return Prompt{User: question + " Reply Yes or No.", MaxTokens: 1, TopTokenCount: 10}
}

// EstimateYes returns the probability that r means yes, and whether it is a yes or a no at all.
// Without TokenProbabilities, the probability is 0 or 1.
func (r Reply) EstimateYes() (probability float64, ok bool) {
	candidates := r.TokenProbabilities
	if len(candidates) == 0 {
		candidates = map[string]float64{r.Text: 1}
	}
	byWord := map[string]float64{}
	for token, probability := range candidates {
		byWord[strings.ToLower(strings.TrimFunc(token, func(r rune) bool { return !unicode.IsLetter(r) }))] += probability
	}
	total := byWord["yes"] + byWord["no"]
	if total == 0 {
		return 0, false
	}
	return byWord["yes"] / total, true
}
