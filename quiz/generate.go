package quiz

import (
	"context"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
)

// Generate returns a quiz distributed over options.Ranges of t. The model's work is independent of
// the episode's length. If the model is nil, unavailable or writes no question that passes
// verification, the questions are cloze and MadeBy is MadeByCode. A short transcript gives
// fewer questions, and one that gives none is an error of kind apperr.KindInvalid.
func Generate(ctx context.Context, models Models, t transcript.Transcript, options Options) (Quiz, error) {
	if count := options.ChoiceQuestionCount; count < 0 || count >= MaxQuestions {
		return Quiz{}, apperr.Invalid("quiz.invalid_question_count", "question_count", count, "limit", MaxQuestions-1)
	}
	if models.Language == nil {
		return generateClozeQuiz(t, options)
	}
	for w := newWriter(models, t, options, &Outline{}); ; {
		switch step, err := w.advance(ctx); {
		case apperr.Is(err, apperr.KindUnavailable):
			return generateClozeQuiz(t, options)
		case err != nil:
			return Quiz{}, err
		case step.Quiz != nil:
			return *step.Quiz, nil
		}
	}
}
