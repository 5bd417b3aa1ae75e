package quiz

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
)

// The limits on a quiz. The word limits keep a question short enough for speech.
const (
	MaxQuestions          = 50
	maxPromptWords        = 30
	maxQuotingPromptWords = 80
	maxChoiceWords        = 18
	minValidQuoteWords    = 5
	maxValidQuoteWords    = 120
)

// Validate returns every rule that q violates, or an empty list. model judges by meaning whether each
// quote supports its key and no other choice. If it is nil, only an evident mismatch is reported.
// The error is that of ctx, or of kind apperr.KindUnavailable.
func Validate(ctx context.Context, model llm.Model, q Quiz, t transcript.Transcript) ([]ValidationError, error) {
	if count := len(q.Questions); count == 0 || count > MaxQuestions {
		return []ValidationError{newViolation("form", "A quiz needs 1 to %d questions, and this has %d.", MaxQuestions, count)}, nil
	}
	reader := prompter{model: model}
	violations := []ValidationError{}
	l := getLanguage(resolveLanguageCode(t))
	passages := splitPassages(t, l)
	seenPrompts := wordSet{}
	for i, question := range q.Questions {
		questionViolations := append(validateQuote(question.Quote, t, passages), validateWording(question, l)...)
		if question.Kind == KindChoice && validateForm(question) == nil {
			questionViolations = append(questionViolations, reader.validateSupport(ctx, question, l)...)
		}
		if seenPrompts[normalize(question.Prompt)] {
			questionViolations = append(questionViolations, newViolation("repeat", "It repeats an earlier question. Ask about another passage."))
		}
		seenPrompts[normalize(question.Prompt)] = true
		for _, violation := range questionViolations {
			violation.Question = i + 1
			violations = append(violations, violation)
		}
	}
	if hasConstantAnswerIndex(q) {
		violations = append(violations, newViolation("position", "Every right answer is in the same place. Shuffle the choices."))
	}
	return violations, reader.err
}

func newViolation(rule, format string, args ...any) ValidationError {
	return ValidationError{Rule: rule, Message: fmt.Sprintf(format, args...)}
}

func validateQuote(quote string, t transcript.Transcript, passages []passage) []ValidationError {
	if _, found := t.FindQuote(quote); !found {
		return []ValidationError{newViolation("quote", "The quote is not in the transcript. Copy it word for word.")}
	}
	if count := countWords(quote); count < minValidQuoteWords || count > maxValidQuoteWords {
		return []ValidationError{newViolation("quote", "The quote has %d words. Use %d to %d.", count, minValidQuoteWords, maxValidQuoteWords)}
	}
	if reason := findExclusionReason(quote, passages); reason != "" {
		return []ValidationError{newViolation("source", "The quote comes from %s. Ask about another passage.", reason)}
	}
	return nil
}

// findExclusionReason returns why quote is excluded, or "" if any occurrence of it is not.
func findExclusionReason(quote string, passages []passage) string {
	quoteWords := splitKeys(quote)
	var words, reasons []string
	for _, p := range passages {
		words = append(words, p.words...)
		reasons = append(reasons, slices.Repeat([]string{p.exclusionReason}, len(p.words))...)
	}
	reason := ""
	for offset := 0; offset+len(quoteWords) <= len(words); offset++ {
		if slices.Equal(words[offset:][:len(quoteWords)], quoteWords) {
			if reason = reasons[offset+len(quoteWords)/2]; reason == "" {
				break
			}
		}
	}
	return reason
}

// validateWording applies the rules that need only q, without the transcript.
func validateWording(q Question, l *language) []ValidationError {
	if violations := validateForm(q); violations != nil {
		return violations
	}
	var violations []ValidationError
	maxWords := maxQuotingPromptWords
	if q.Kind == KindChoice && !isCloze(q) {
		maxWords = maxPromptWords
		if l.SourceReferences.occursIn(splitKeys(q.Prompt)) {
			violations = append(violations, newViolation("alone", "The question refers to text that the walker cannot see. Name its subject."))
		}
	}
	if countWords(q.Prompt) > maxWords || slices.ContainsFunc(q.Choices, func(c string) bool { return countWords(c) > maxChoiceWords }) {
		violations = append(violations, newViolation("length", "It is too long to say aloud. Keep the question to %d words and each choice to %d.", maxWords, maxChoiceWords))
	}
	if q.Kind == KindField {
		return violations
	}
	return append(violations, validateClues(q, l)...)
}

func isCloze(q Question) bool { return strings.Contains(q.Prompt, "___") }

func validateForm(q Question) []ValidationError {
	distinctChoices := wordSet{}
	for _, choice := range q.Choices {
		distinctChoices[strings.ToLower(strings.Trim(choice, " ."))] = true
	}
	var message string
	switch {
	case q.Kind != KindChoice && q.Kind != KindField:
		message = `The kind must be "choice" or "field".`
	case normalize(q.Prompt) == "":
		message = "The question is empty."
	case q.Kind == KindField:
		return nil
	case len(q.Choices) != distractorCount+1 || len(distinctChoices) != len(q.Choices) || distinctChoices[""]:
		message = "The question needs four different choices."
	case !q.hasValidAnswer():
		message = "The answer must be the index of a choice, from 0 to 3."
	default:
		return nil
	}
	return []ValidationError{newViolation("form", "%s", message)}
}

// validateSupport requires that the quote supports the key and no distractor. A cloze has a literal key, so it needs no model.
func (p *prompter) validateSupport(ctx context.Context, q Question, l *language) []ValidationError {
	key := q.Choices[q.AnswerIndex]
	isSupported := func(choice string) bool { return p.isCorrectAnswer(ctx, q.Quote, q.Prompt, choice) }
	isLexical := p.model == nil || isCloze(q)
	if isLexical {
		isSupported = func(choice string) bool { return isStatedLiterally(choice, q, l) }
	}
	isKeySupported := isSupported(key)
	distractorIndex := slices.IndexFunc(q.listDistractors(), isSupported)
	if isLexical && !isCloze(q) && distractorIndex < 0 {
		// The key may be a paraphrase, so only a quote on another subject is evidence against it.
		isKeySupported = isKeySupported || l.extractStems(q.Prompt+" "+key).countShared(l.extractStems(q.Quote)) > 0
	}
	switch {
	case !isKeySupported:
		return []ValidationError{newViolation("support", "The quote does not support the answer. Correct the answer, or quote the part that says it.")}
	case distractorIndex >= 0:
		return []ValidationError{newViolation("ambiguous", "The quote supports %q as well as it does the answer. Replace that choice.", q.listDistractors()[distractorIndex])}
	}
	return nil
}

// isStatedLiterally reports whether the quote has every stem that choice adds to the prompt.
func isStatedLiterally(choice string, q Question, l *language) bool {
	addedStems := l.extractStems(choice).subtract(l.extractStems(q.Prompt))
	if len(addedStems) == 0 {
		return containsPhrase(q.Quote, choice) && !containsPhrase(q.Prompt, choice)
	}
	return addedStems.computeCoverage(l.extractStems(q.Quote)) == 1
}

// validateClues detects clues that reveal the answer without the episode: its
// length and its overlap with the prompt.
func validateClues(q Question, l *language) []ValidationError {
	const toleranceRunes = 12
	var lengths, overlapCounts []int
	promptStems := l.extractStems(q.Prompt)
	for i, choice := range q.Choices {
		if i != q.AnswerIndex {
			lengths, overlapCounts = append(lengths, countRunes(choice)), append(overlapCounts, l.extractStems(choice).countShared(promptStems))
		}
	}
	var violations []ValidationError
	answer := q.Choices[q.AnswerIndex]
	isMuchLonger := func(long, short int) bool { return long > short+max(toleranceRunes, short/2) }
	if isMuchLonger(countRunes(answer), slices.Max(lengths)) || isMuchLonger(slices.Min(lengths), countRunes(answer)) {
		violations = append(violations, newViolation("giveaway", "The answer's length gives it away. Make the choices about equally long."))
	}
	answerStems := l.extractStems(answer)
	if excessCount := answerStems.countShared(promptStems) - slices.Max(overlapCounts); excessCount > 0 && 2*excessCount >= min(len(answerStems), 4) {
		violations = append(violations, newViolation("echo", "The answer repeats the question's words more than any other choice. Reword the question."))
	}
	return violations
}
