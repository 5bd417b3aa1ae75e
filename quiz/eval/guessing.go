package main

import (
	"slices"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/transcript"
)

// strategy guesses without the episode by selecting the choice with the highest score.
type strategy struct {
	name  string
	score func(q quiz.Question, choice int) int
}

func listStrategies() []strategy {
	strategies := []strategy{
		{"longest", func(q quiz.Question, i int) int { return len([]rune(q.Choices[i])) }},
		{"shortest", func(q quiz.Question, i int) int { return -len([]rune(q.Choices[i])) }},
		{"second longest", func(q quiz.Question, i int) int { return -getDistance(countLongerChoices(q, i), 1) }},
		{"second shortest", func(q quiz.Question, i int) int { return -getDistance(countLongerChoices(q, i), 2) }},
		{"most words shared with the question", countSharedWords},
	}
	for index, letter := range "ABCD" {
		strategies = append(strategies, strategy{"always " + string(letter), func(_ quiz.Question, i int) int { return -getDistance(i, index) }})
	}
	return strategies
}

// computeSuccessRate returns the probability that s answers q correctly, with random tie-breaking.
func (s strategy) computeSuccessRate(q quiz.Question) float64 {
	scores := make([]int, len(q.Choices))
	for i := range scores {
		scores[i] = s.score(q, i)
	}
	best := slices.Max(scores)
	if scores[q.AnswerIndex] < best {
		return 0
	}
	return 1 / countIf(scores, func(score int) bool { return score == best })
}

func countSharedWords(q quiz.Question, choice int) int {
	prompt := transcript.SplitWords(q.Prompt)
	return int(countIf(transcript.SplitWords(q.Choices[choice]), func(word transcript.Word) bool {
		return slices.ContainsFunc(prompt, func(other transcript.Word) bool { return other.Key == word.Key })
	}))
}

func countLongerChoices(q quiz.Question, choice int) int {
	return int(countIf(q.Choices, func(other string) bool { return len([]rune(other)) > len([]rune(q.Choices[choice])) }))
}

func getDistance(a, b int) int { return max(a-b, b-a) }
