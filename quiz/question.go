package quiz

import (
	"context"
	"fmt"
	"slices"

	"github.com/idea-leash/leash/server/core/llm"
)

// askAboutSection attempts a question about each unasked point of the section at index,
// until one passes verification. It appends that one to the outline.
func (w *writer) askAboutSection(ctx context.Context, index int) {
	s := &w.outline.Sections[index]
	s.AttemptCount++
	w.summarizeSection(ctx, index)
	for s.canAsk() {
		pointIndex := slices.IndexFunc(s.Points, func(p point) bool { return !p.IsAsked })
		s.Points[pointIndex].IsAsked = true
		if !w.groundPoint(ctx, index, pointIndex) {
			continue
		}
		d, ok := w.draftQuestion(ctx, s.Points[pointIndex].Takeaway)
		if d.Topic = s.Title; ok && w.verifyDraft(ctx, &d) {
			w.outline.Questions = append(w.outline.Questions, d.Question)
			return
		}
	}
}

// verifyDraft sets the choices of d to its key, which a reader of the quote accepts, and three distractors, which that
// reader rejects. It reports false if there are no such choices, or the key stands out by its length or its wording.
func (w *writer) verifyDraft(ctx context.Context, d *draft) bool {
	usage, verified := countClues(w.outline.Questions), wordSet{}
	for {
		isCircular := w.language.extractStems(d.key).computeCoverage(w.language.extractStems(d.Prompt)) > 0.5
		if isCircular || w.selectBalancedChoices(*d) == nil || !verified[d.key] && !w.isCorrectAnswer(ctx, d.Quote, d.Prompt, d.key) {
			return false
		}
		verified[d.key] = true
		w.selectVerifiedChoices(ctx, d, verified)
		if isAcceptable := d.Choices != nil && !usage.favorsLongestWith(d.Question); isAcceptable || d.isRevised {
			return isAcceptable && !w.isGivenAway(ctx, d.Question)
		}
		w.reviseDraft(ctx, d)
	}
}

// selectVerifiedChoices sets d.Choices, to nil if too few distractors remain. It deletes
// each distractor that a reader of the quote does not reject, and adds the others to verified.
func (w *writer) selectVerifiedChoices(ctx context.Context, d *draft, verified wordSet) {
	for d.Choices = w.selectBalancedChoices(*d); d.Choices != nil; d.Choices = w.selectBalancedChoices(*d) {
		selected := d.listDistractors()
		index := slices.IndexFunc(selected, func(distractor string) bool {
			verified[distractor] = verified[distractor] || w.isWrongAnswer(ctx, d.Question, distractor)
			return !verified[distractor]
		})
		if index < 0 {
			return
		}
		d.distractors = slices.DeleteFunc(d.distractors, func(distractor string) bool { return distractor == selected[index] })
	}
}

func (w *writer) isRepeated(q Question) bool {
	isSameQuote := func(quote string) bool { return containsPhrase(quote, q.Quote) || containsPhrase(q.Quote, quote) }
	return slices.ContainsFunc(w.options.ExcludedQuotes, isSameQuote) || slices.ContainsFunc(w.outline.Questions, func(other Question) bool {
		return isSameQuote(other.Quote) || normalize(other.Prompt) == normalize(q.Prompt)
	})
}

func formatAnswerCheck(quote, question, answer string) string {
	return llm.TagText("quote", quote) + llm.TagText("question", question) + llm.TagText("answer", answer) + "According to the quote, is this answer correct?"
}

// isCorrectAnswer reports whether a reader of quote alone accepts answer to question.
func (p *prompter) isCorrectAnswer(ctx context.Context, quote, question, answer string) bool {
	return p.confirm(ctx, formatAnswerCheck(quote, question, answer))
}

// isWrongAnswer reports whether a reader of the quote of q rejects answer. A doubtful answer is neither correct nor wrong.
func (p *prompter) isWrongAnswer(ctx context.Context, q Question, answer string) bool {
	return !p.askYesNo(ctx, formatAnswerCheck(q.Quote, q.Prompt, answer))
}

// isGivenAway asks about q without its quote. It asks about the wording rather than for
// the answer, because a model often knows the answer from its training.
func (p *prompter) isGivenAway(ctx context.Context, q Question) bool {
	return p.confirm(ctx, llm.TagText("question", q.Prompt)+llm.TagText("answer", q.Choices[q.AnswerIndex])+"Does the answer merely repeat what the question already says?")
}

// newFieldQuestion returns the field question about the idea that basis tests.
func newFieldQuestion(basis Question, l *language) Question {
	basis.Prompt = fmt.Sprintf(l.FieldTemplate, formatSentence(basis.getIdea()))
	basis.Kind, basis.Choices, basis.AnswerIndex = KindField, []string{}, 0
	return basis
}

// DeriveFieldQuestion returns a field question about the idea that q tests. It replaces a round's
// field question when that is outside the played range.
func DeriveFieldQuestion(q Question) Question {
	if q.Explanation == "" {
		q.MadeBy = MadeByCode
	}
	return newFieldQuestion(q, detectLanguage(q.Quote))
}

// scoreGenerality is lower for a statement with a name or a number, which is hard to find an example of.
func scoreGenerality(text string) float64 {
	return -scoreIf(hasDigit(text), 1.5) - scoreIf(hasName(text), 1.2)
}
