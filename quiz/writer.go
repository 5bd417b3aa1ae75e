package quiz

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	textlanguage "golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
)

// Models holds the models of the pipeline. Either may be nil.
type Models struct {
	Language llm.Model
	// Embedder locates topic boundaries and quotes. Without it, shared words do.
	Embedder llm.Embedder
}

// Step is the output of Advance. At most one field is set.
type Step struct {
	// Quiz is the first quiz.
	Quiz *Quiz
	// Digest follows Quiz.
	Digest *Digest
	// Questions follow Digest, and cover the sections that Quiz does not.
	Questions []Question
}

// Digest is the summary of an episode and all of its notes.
type Digest struct {
	Summary Summary
	Notes   []Note
}

// Advance does the next unit of the model's work on t, which is about one section, and records it in
// outline. A zero outline starts the work. models.Language must not be nil. After an error, which is
// of kind apperr.KindUnavailable if the model is, outline must be discarded.
func Advance(ctx context.Context, models Models, t transcript.Transcript, options Options, outline *Outline) (Step, error) {
	return newWriter(models, t, options, outline).advance(ctx)
}

// writer runs the pipeline on one transcript.
type writer struct {
	prompter
	embedder   llm.Embedder
	transcript transcript.Transcript
	options    Options
	language   *language
	// languageName is in English, for prompts.
	languageName string
	// sentences holds the passages within options.Ranges. The outline refers to them by index.
	sentences []passage
	outline   *Outline
}

func newWriter(models Models, t transcript.Transcript, options Options, outline *Outline) *writer {
	languageCode := resolveLanguageCode(t)
	w := &writer{
		model: models.Language, isUrgent: options.IsUrgent, modelName: outline.MadeBy, languageCode: languageCode,
		embedder: models.Embedder, transcript: t, options: options, outline: outline,
		language:     getLanguage(languageCode),
		languageName: cmp.Or(display.English.Languages().Name(textlanguage.Make(languageCode)), "the transcript's language"),
	}
	w.sentences = slices.DeleteFunc(splitPassages(t, w.language), func(p passage) bool { return !options.includesPassage(p) })
	if outline.SentenceCount != len(w.sentences) {
		*outline = Outline{SentenceCount: len(w.sentences), Sections: w.splitSections()}
	}
	for _, s := range outline.Sections {
		for index, reason := range s.Exclusions {
			w.sentences[index].exclusionReason = reason
		}
	}
	return w
}

func (w *writer) advance(ctx context.Context) (step Step, err error) {
	switch w.outline.Phase {
	case phaseQuiz:
		step.Quiz, err = w.advanceQuiz(ctx)
	case phaseSummary:
		step.Digest = w.advanceSummary(ctx)
	case phaseQuestions:
		step.Questions = w.advanceQuestions(ctx)
	case phaseComplete:
	}
	w.outline.MadeBy = w.modelName
	if err := cmp.Or(w.err, err); err != nil {
		return Step{}, fmt.Errorf("advance outline: %w", err)
	}
	return step, nil
}

// advanceQuiz attempts one question, and returns the quiz once it is full. The number of
// attempts is independent of the episode's length. If all fail, the quiz is the fallback.
func (w *writer) advanceQuiz(ctx context.Context) (*Quiz, error) {
	o, questionCount := w.outline, w.options.getQuestionCount()
	index, found := w.selectQuizSection(questionCount)
	if found {
		w.askAboutSection(ctx, index)
	}
	attemptCount := 0
	for _, s := range o.Sections {
		attemptCount += s.AttemptCount
	}
	if found && len(o.Questions) < questionCount && attemptCount < 2*questionCount+2 {
		return nil, nil
	}
	o.Phase = phaseSummary
	if len(o.Questions) == 0 {
		fallback, err := generateClozeQuiz(w.buildScreenedTranscript(), w.options)
		return &fallback, err
	}
	questions := slices.SortedStableFunc(slices.Values(o.Questions), func(a, b Question) int { return cmp.Compare(a.StartSeconds, b.StartSeconds) })
	if !w.options.OmitFieldQuestion {
		basis := slices.MaxFunc(questions, func(a, b Question) int {
			return cmp.Compare(scoreGenerality(a.Explanation), scoreGenerality(b.Explanation))
		})
		questions = append(questions, newFieldQuestion(basis, w.language))
	}
	return new(ShuffleChoices(Quiz{MadeBy: questions[0].MadeBy, Questions: questions}, w.options.Seed)), nil
}

// selectQuizSection divides the episode into questionCount ranges. Within the range that
// has had the least attention, it prefers a new section that explains or defines the most.
func (w *writer) selectQuizSection(questionCount int) (index int, found bool) {
	sections, quoted := w.outline.Sections, w.findQuotedSentences()
	findRange := func(index int) int { return index * questionCount / len(sections) }
	sectionCosts, rangeCosts := make([]int, len(sections)), make([]int, questionCount)
	var candidates []int
	for i, s := range sections {
		sectionCosts[i] = s.AttemptCount
		if from, to := w.outline.getBounds(i); slices.Contains(quoted[from:to], true) {
			sectionCosts[i] += 2
		}
		rangeCosts[findRange(i)] += sectionCosts[i]
		if s.canAsk() {
			candidates = append(candidates, i)
		}
	}
	if len(candidates) == 0 {
		return 0, false
	}
	return slices.MinFunc(candidates, func(a, b int) int {
		return cmp.Or(cmp.Compare(rangeCosts[findRange(a)], rangeCosts[findRange(b)]),
			cmp.Compare(sectionCosts[a], sectionCosts[b]), cmp.Compare(w.countExplanations(b), w.countExplanations(a)))
	}), true
}

func (w *writer) countExplanations(sectionIndex int) (count int) {
	from, to := w.outline.getBounds(sectionIndex)
	for _, p := range w.sentences[from:to] {
		if p.exclusionReason == "" {
			count += w.language.ExplanationCues.countMatches(p.words) + w.language.DefinitionCues.countMatches(p.words)
		}
	}
	return count
}

// advanceSummary completes one section or one part, and returns the digest once all are complete.
func (w *writer) advanceSummary(ctx context.Context) *Digest {
	o := w.outline
	if index := slices.IndexFunc(o.Sections, func(s section) bool { return !s.isComplete() }); index >= 0 {
		w.summarizeSection(ctx, index)
		for pointIndex := range slices.Backward(o.Sections[index].Points) {
			w.groundPoint(ctx, index, pointIndex)
		}
		return nil
	}
	if o.Parts == nil {
		o.Parts = w.groupSections(ctx)
	}
	if index := slices.IndexFunc(o.Parts, func(p part) bool { return p.Title == "" }); index >= 0 {
		w.describePart(ctx, &o.Parts[index])
		return nil
	}
	o.Phase = phaseQuestions
	return new(w.reduce(ctx))
}

// advanceQuestions attempts a question about the next section that has none.
func (w *writer) advanceQuestions(ctx context.Context) []Question {
	o, quoted := w.outline, w.findQuotedSentences()
	for i, s := range o.Sections {
		if from, to := o.getBounds(i); s.canAsk() && !slices.Contains(quoted[from:to], true) {
			previousCount := len(o.Questions)
			w.askAboutSection(ctx, i)
			return ShuffleChoices(Quiz{Questions: o.Questions[previousCount:]}, w.options.Seed+uint64(previousCount)).Questions
		}
	}
	o.Phase = phaseComplete
	return nil
}
