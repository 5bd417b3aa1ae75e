package quiz

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/llm"
)

const (
	draftTask = ` Turn each statement into a quiz question on why, how or what follows. The wrong answers are believable.`
	// keyTask follows each statement, because a small model otherwise copies all of it as the key.
	keyTask             = `Take the answer from the statement, in under 10 words.`
	shortenTask         = `Shorten the right answer to under 8 words. Keep its meaning.`
	moreDistractorsTask = `Write three other wrong answers of %d words each, in the form of the right one. Each must be false.`
	// draftDistractorCount allows two distractors to fail verification.
	draftDistractorCount = distractorCount + 2
)

// draftExamples have distractors that are longer than the key, because a model makes the key the longest choice.
var draftExamples = []llm.Example{{
	User:  llm.TagText("statement", "Bread goes stale faster in the fridge because cold makes its starch crystallise.") + keyTask,
	Reply: `{"question":"Why does bread go stale faster in the fridge?","answer":"Cold makes its starch crystallise","wrong":["Cold kills the yeast that keeps it soft","Darkness weakens its gluten","The fan draws the water out of its crust","It absorbs acids from other food","Frost cracks it"]}`,
}, {
	User:  llm.TagText("statement", "Since the canal opened, most farmers sell abroad, grow rice instead of wheat, and earn more.") + keyTask,
	Reply: `{"question":"How did farming change after the canal opened?","answer":"Rice replaced wheat","wrong":["Builders bought the fields","Farms shrank","Cattle replaced most crops","Harvests came later","Irrigation was banned"]}`,
}}

// draft is a question that has no choices yet, with its key and its candidate distractors.
type draft struct {
	Question
	key         string
	distractors []string
	// conversation ends with the reply that drafted the question.
	conversation []llm.Example
	isRevised    bool
}

// draftQuestion returns a question about the claim of basis. The prompt omits the quote:
// given it, a small model asks about a detail, or for a reason that the quote lacks.
func (w *writer) draftQuestion(ctx context.Context, basis Takeaway) (d draft, ok bool) {
	var reply struct {
		Question, Answer string
		Wrong            []string
	}
	wrongProperty := newListProperty("wrong", draftDistractorCount, draftDistractorCount)
	prompt := llm.Prompt{System: draftTask, Examples: draftExamples, User: llm.TagText("statement", basis.Text) + keyTask + w.formatLanguageInstruction()}
	text, ok := w.completeObject(ctx, prompt, &reply, newStringProperty("question"), newStringProperty("answer"), wrongProperty)
	d = draft{
		Kind: KindChoice, Prompt: capitalize(cleanText(reply.Question, maxPromptWords)), Explanation: basis.Text,
		Quote: basis.Quote, StartSeconds: basis.StartSeconds, EndSeconds: basis.EndSeconds, MadeBy: w.modelName, PromptVersion: PromptVersion,
		key: cleanLabel(reply.Answer, maxPointWords), conversation: append(slices.Clone(draftExamples), llm.Example{User: prompt.User, Reply: text}),
	}
	if !ok || !strings.ContainsAny(d.Prompt, "?？؟") || d.key == "" || w.language.SourceReferences.occursIn(splitKeys(d.Prompt)) || w.isRepeated(d.Question) {
		return d, false
	}
	d.addDistractors(reply.Wrong, w.language)
	if d.Choices = w.selectBalancedChoices(d); d.Choices == nil || !countClues(w.outline.Questions).isBalancedWith(d.Question) {
		w.reviseDraft(ctx, &d) // Before verification, the conversation is still in the model's prefix cache.
	}
	return d, true
}

// reviseDraft continues the conversation of d, to shorten a long key or
// else to add distractors on the side of the key's length that d lacks.
func (w *writer) reviseDraft(ctx context.Context, d *draft) {
	const maxKeyWords = 12
	prompt := llm.Prompt{System: draftTask, Examples: d.conversation, Temperature: 0.3}
	d.isRevised = true
	var reply struct {
		Answer string
		Wrong  []string
	}
	shorter := slices.DeleteFunc(slices.Clone(d.distractors), func(distractor string) bool { return countRunes(distractor) >= countRunes(d.key) })
	output := newListProperty("wrong", distractorCount, distractorCount)
	switch keyWordCount := countWords(d.key); {
	case keyWordCount > maxKeyWords:
		prompt.User, output = shortenTask, newStringProperty("answer")
	case 2*len(shorter) > len(d.distractors):
		// A small model writes longer distractors only if the schema requires it.
		output.schema = strings.Replace(output.schema, `"string"`, fmt.Sprintf(`"string","minLength":%d`, countRunes(d.key)), 1)
		prompt.User = fmt.Sprintf(moreDistractorsTask, keyWordCount+1)
	default:
		prompt.User = fmt.Sprintf(moreDistractorsTask, max(1, keyWordCount-1))
	}
	prompt.User += w.formatLanguageInstruction()
	w.completeObject(ctx, prompt, &reply, output)
	d.key = cmp.Or(cleanLabel(reply.Answer, maxChoiceWords), d.key)
	d.addDistractors(reply.Wrong, w.language)
}

// addDistractors skips a candidate whose content words are all in the key or in another distractor, or the reverse.
func (d *draft) addDistractors(candidates []string, l *language) {
	for _, candidate := range candidates {
		candidate = cleanLabel(candidate, maxChoiceWords)
		stems := l.extractStems(candidate)
		isDuplicate := func(other string) bool {
			otherStems := l.extractStems(other)
			return normalize(other) == normalize(candidate) || max(stems.computeCoverage(otherStems), otherStems.computeCoverage(stems)) == 1
		}
		// To reach a minimum length, a small model may append a remark such as "(false)".
		hasRemark := strings.Contains(candidate, "(") && !strings.Contains(d.key, "(")
		if candidate != "" && !hasRemark && !isDuplicate(d.key) && !slices.ContainsFunc(d.distractors, isDuplicate) {
			d.distractors = append(d.distractors, candidate)
		}
	}
}
