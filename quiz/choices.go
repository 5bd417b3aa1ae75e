package quiz

import (
	"math/rand/v2"
	"slices"
)

const distractorCount = 3

// lengthRanks holds a quiz's unused ranks. A rank is the number of distractors shorter than the
// answer. Each rank is used once per four questions, so that length does not predict the answer.
type lengthRanks []int

// setChoices sets q.Choices to answer and three distractors from pool, which is sorted best
// first, and consumes a rank. It reports false if no selection passes validateWording.
func (s *source) setChoices(q *Question, answer string, pool []string, ranks *lengthRanks) bool {
	var distractors []string
	seen := wordSet{normalize(answer): true}
	for _, distractor := range pool {
		if seen[normalize(distractor)] || !s.isValidDistractor(*q, answer, distractor) {
			continue
		}
		seen[normalize(distractor)] = true
		distractors = append(distractors, distractor)
	}
	// The two middle ranks are the fallback when no unused rank is feasible.
	middleRank := 1 + s.random.IntN(2)
	for _, rank := range slices.Concat(*ranks, lengthRanks{middleRank, distractorCount - middleRank}) {
		q.Choices, q.AnswerIndex = selectChoices(answer, distractors, rank), 0
		for i, choice := range q.Choices {
			q.Choices[i] = capitalize(choice)
		}
		if len(validateWording(*q, s.language)) == 0 {
			*ranks = slices.DeleteFunc(*ranks, func(other int) bool { return other == rank })
			return true
		}
	}
	return false
}

// selectChoices returns answer and the first distractors in pool that give it rank, possibly
// fewer than three. A distractor of equal length counts as either shorter or longer.
func selectChoices(answer string, pool []string, rank int) []string {
	choices := []string{answer}
	shorterCount, longerCount := rank, distractorCount-rank
	for _, distractor := range pool {
		switch difference := countRunes(distractor) - countRunes(answer); {
		case difference <= 0 && shorterCount > 0:
			choices, shorterCount = append(choices, distractor), shorterCount-1
		case difference >= 0 && longerCount > 0:
			choices, longerCount = append(choices, distractor), longerCount-1
		}
	}
	return choices
}

// isValidDistractor reports whether distractor is unsupported by the quote, is not
// a paraphrase of answer, and overlaps the prompt as much as answer does.
func (s *source) isValidDistractor(q Question, answer, distractor string) bool {
	l := s.language
	ownStems := l.extractStems(distractor).subtract(l.extractStems(answer))
	return ownStems.computeCoverage(l.extractStems(q.Quote)) < 0.5 && len(ownStems) > 0 && !containsPhrase(distractor, answer) &&
		countWords(distractor) <= maxChoiceWords && !l.SourceReferences.occursIn(splitKeys(distractor)) &&
		countSharedWords(distractor, q.Prompt) >= countSharedWords(answer, q.Prompt) &&
		l.extractStems(distractor).countShared(l.extractStems(q.Prompt)) == l.extractStems(answer).countShared(l.extractStems(q.Prompt))
}

func countSharedWords(choice, prompt string) int {
	return newWordSet(splitKeys(choice)).countShared(newWordSet(splitKeys(prompt)))
}

// ShuffleChoices returns a copy of q with each question's choices permuted. With
// four or more multiple-choice questions, the answers never all have the same index.
func ShuffleChoices(q Quiz, seed uint64) Quiz {
	random := newRandom(seed)
	for {
		shuffled := Quiz{MadeBy: q.MadeBy, Questions: slices.Clone(q.Questions)}
		for i := range shuffled.Questions {
			shuffleChoices(&shuffled.Questions[i], random)
		}
		if !hasConstantAnswerIndex(shuffled) {
			return shuffled
		}
	}
}

func shuffleChoices(q *Question, random *rand.Rand) {
	q.Choices = append([]string{}, q.Choices...)
	random.Shuffle(len(q.Choices), func(i, j int) {
		q.Choices[i], q.Choices[j] = q.Choices[j], q.Choices[i]
		switch q.AnswerIndex {
		case i:
			q.AnswerIndex = j
		case j:
			q.AnswerIndex = i
		}
	})
}

func hasConstantAnswerIndex(q Quiz) bool {
	var indexes []int
	for _, question := range q.Questions {
		if len(question.Choices) > 1 && question.hasValidAnswer() {
			indexes = append(indexes, question.AnswerIndex)
		}
	}
	return len(indexes) >= defaultQuestionCount && slices.Min(indexes) == slices.Max(indexes)
}

func (q Question) hasValidAnswer() bool { return q.AnswerIndex >= 0 && q.AnswerIndex < len(q.Choices) }
