package quiz

import (
	"cmp"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
)

// generateClozeQuiz is the fallback without a model: one cloze question from each of equal ranges of t.
func generateClozeQuiz(t transcript.Transcript, options Options) (Quiz, error) {
	const maxScoreNoise = 0.8
	s := newSource(t, options)
	questionCount := options.getQuestionCount()
	partitions := s.partitionCandidates(questionCount, maxScoreNoise)
	allCandidates := slices.SortedStableFunc(slices.Values(slices.Concat(partitions...)), compareScoreDescending)
	// usedTexts holds the quotes and the normalized answers, so that none is repeated.
	usedTexts := wordSet{}
	var ranks lengthRanks
	var questions []Question
	for i, partition := range partitions {
		if i%defaultQuestionCount == 0 {
			ranks = s.random.Perm(distractorCount + 1)[:min(defaultQuestionCount, questionCount-i)]
		}
		if q, ok := s.selectClozeQuestion(slices.Concat(partition, allCandidates), &ranks, usedTexts); ok {
			usedTexts[q.Quote], usedTexts[normalize(q.Choices[q.AnswerIndex])] = true, true
			questions = append(questions, q)
		}
	}
	if len(questions) == 0 {
		return Quiz{}, apperr.Invalid("quiz.too_little_speech")
	}
	if !options.OmitFieldQuestion {
		scoreForField := func(p passage) float64 {
			return s.scoreTakeaway(p) + scoreGenerality(p.Text) - scoreIf(usedTexts[p.Text], 3)
		}
		basis := slices.MaxFunc(s.candidates, func(a, b passage) int { return cmp.Compare(scoreForField(a), scoreForField(b)) })
		questions = append(questions, newFieldQuestion(s.newQuestion(basis, ""), s.language))
	}
	return ShuffleChoices(Quiz{MadeBy: MadeByCode, Questions: questions}, s.random.Uint64()), nil
}

func (s *source) selectClozeQuestion(candidates []passage, ranks *lengthRanks, usedTexts wordSet) (Question, bool) {
	const maxAttempts = 40
	candidates = slices.DeleteFunc(candidates, func(p passage) bool { return usedTexts[p.Text] })
	for _, p := range candidates[:min(len(candidates), maxAttempts)] {
		if q, ok := s.generateClozeQuestion(p, ranks, usedTexts); ok {
			return q, true
		}
	}
	return Question{}, false
}

func (s *source) newQuestion(p passage, prompt string) Question {
	return Question{
		Kind: KindChoice, Prompt: prompt, MadeBy: MadeByCode, Topic: s.findTopic(p),
		Quote: p.Text, StartSeconds: p.StartSeconds, EndSeconds: p.EndSeconds,
	}
}
