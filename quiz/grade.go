package quiz

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/idea-leash/leash/server/core/llm"
)

// MaxFieldPoints is the maximum score of a field question: one point for showing
// that its idea was understood, and one for a concrete example of it.
const MaxFieldPoints = 2

const (
	minAnswerWords = 4
	// maxGradedWords truncates an answer to about one minute of speech.
	maxGradedWords   = 180
	maxFeedbackWords = 60
)

const (
	// relevanceExamples is needed by a small model, which otherwise takes any anecdote for an example of the idea.
	relevanceExamples = `Decide whether each answer shows the idea, by explaining it or by a case of it.

Idea: Ice floats because it is lighter than water.
Answer: I saw a boy flying a kite in the park.
Shows the idea: No
Answer: The pond was frozen on top, with fish swimming below.
Shows the idea: Yes
Answer: Water ice lighter table floats green of.
Shows the idea: No
Answer: Freezing makes it less dense.
Shows the idea: Yes
Answer: I missed the bus and got cold.
Shows the idea: No

`
	relevanceQuestion = "Does this answer show this idea?"
	exampleQuestion   = "Does this answer tell of a particular thing that the writer saw, heard or did?"
	feedbackTask      = `A listener was asked to explain the idea and give an example of it. %s
feedback: one friendly sentence of under 30 words to the listener, in the language of the idea, that says so and refers to the content of the answer.`
)

// feedbackVerdicts is indexed by points.
var feedbackVerdicts = [MaxFieldPoints + 1]string{
	"The answer does not address the idea.",
	"The answer gets the idea right, but lacks an example from the listener's own experience.",
	"The answer gives an example that fits the idea.",
}

// GradeField is ScoreField with feedback that the model writes about answer.
func GradeField(ctx context.Context, model llm.Model, q Question, answer string) (Grade, error) {
	grade, err := ScoreField(ctx, model, q, answer)
	if err != nil || grade.GradedBy == MadeByCode {
		return grade, err
	}
	var reply struct{ Feedback string }
	p := prompter{model: model, isUrgent: true, languageCode: detectLanguageCode(q.Prompt)}
	p.completeJSON(ctx, llm.TagText("idea", q.getIdea())+tagAnswer(answer)+fmt.Sprintf(feedbackTask, feedbackVerdicts[grade.Points]), &reply, newStringProperty("feedback"))
	grade.Feedback = cmp.Or(cleanText(reply.Feedback, maxFeedbackWords), grade.Feedback)
	return grade, nil
}

// ScoreField grades answer to the field question q, with standard feedback. An answer that is too
// short, copies q or contains a prompt injection scores 0 without a model call. If model is nil or
// fails, a lexical fallback grades it and GradedBy is MadeByCode. The only error is that of ctx.
func ScoreField(ctx context.Context, model llm.Model, q Question, answer string) (Grade, error) {
	l := detectLanguage(q.Prompt)
	if isUngradable(q, answer, l) {
		return Grade{Feedback: l.GradeFeedback[0], GradedBy: MadeByCode}, nil
	}
	if model != nil {
		p := prompter{model: model, isUrgent: true}
		if points, ok := p.scoreByRubric(ctx, q, answer); ok {
			return Grade{Points: points, Feedback: l.GradeFeedback[points], GradedBy: p.modelName}, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return Grade{}, fmt.Errorf("grade answer: %w", err)
	}
	points := scoreLexically(q, answer, l)
	if points == 0 {
		return Grade{Feedback: l.FallbackMismatch, GradedBy: MadeByCode}, nil
	}
	return Grade{Points: points, Feedback: l.GradeFeedback[points] + " " + l.FallbackNotice, GradedBy: MadeByCode}, nil
}

func isUngradable(q Question, answer string, l *language) bool {
	words := splitKeys(answer)
	return countWords(answer) < minAnswerWords || containsPhrase(q.Prompt, answer) || containsPhrase(q.Quote, answer) || containsPhrase(answer, q.Prompt) ||
		l.hasInjection(words) || getLanguage("en").hasInjection(words)
}

func tagAnswer(answer string) string {
	words := strings.Fields(answer)
	return llm.TagText("answer", strings.Join(words[:min(len(words), maxGradedWords)], " "))
}

// scoreByRubric asks one question per point. The second omits the idea: given it, a
// small model says yes to any answer that agrees with it.
func (p *prompter) scoreByRubric(ctx context.Context, q Question, answer string) (points int, ok bool) {
	// On the tuning answers, a small model gives at most 0.43 to an irrelevant one, and 0.9 to most others.
	const minRelevance = 0.6
	relevance, ok := p.estimateYes(ctx, relevanceExamples+llm.TagText("idea", q.getIdea())+tagAnswer(answer)+relevanceQuestion)
	if relevance < minRelevance {
		return 0, ok
	}
	concreteness, ok := p.estimateYes(ctx, tagAnswer(answer)+exampleQuestion)
	if concreteness <= 0.5 {
		return 1, ok
	}
	return MaxFieldPoints, ok
}

// scoreLexically is the fallback without a model. It cannot evaluate meaning, so it gives points only
// to a sentence that has function words, shares minSharedStems with the idea and adds its own.
func scoreLexically(q Question, answer string, l *language) int {
	const minSharedStems, minStopWordFraction = 2, 0.25
	answerLanguage, words := detectLanguage(answer), splitKeys(answer)
	stems := answerLanguage.extractStems(answer)
	sharedCount := stems.countShared(l.extractStems(q.getIdea()))
	stopWordCount := len(words) - len(answerLanguage.removeStopWords(words))
	switch {
	case sharedCount < minSharedStems || sharedCount == len(stems) || float64(stopWordCount) < minStopWordFraction*float64(len(words)):
		return 0
	case answerLanguage.ObservationCues.occursIn(words):
		return MaxFieldPoints
	default:
		return 1
	}
}
