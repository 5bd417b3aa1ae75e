package quiz

import (
	"cmp"
	"slices"
)

// selectBalancedChoices returns the key of d and the three distractors whose clues are the
// least used in the episode, or nil if no three pass validateWording.
func (w *writer) selectBalancedChoices(d draft) []string {
	q, pool, usage := d.Question, d.distractors, countClues(w.outline.Questions)
	var valid []Question
	for i := range pool {
		for j := range i {
			for k := range j {
				if q.Choices = []string{d.key, pool[k], pool[j], pool[i]}; len(validateWording(q, w.language)) == 0 {
					valid = append(valid, q)
				}
			}
		}
	}
	if len(valid) == 0 {
		return nil
	}
	return slices.MinFunc(valid, func(a, b Question) int { return cmp.Compare(usage.computeCost(a), usage.computeCost(b)) }).Choices
}

// clueUsage counts the questions of an episode on which each guessing strategy succeeds.
type clueUsage struct {
	questionCount int
	// byLengthRank is indexed by the number of distractors that are shorter than the key.
	byLengthRank [distractorCount + 1]int
	// overlapCount counts the keys that share the most words with their question.
	overlapCount int
}

func countClues(questions []Question) clueUsage {
	usage := clueUsage{questionCount: len(questions)}
	for _, q := range questions {
		usage.byLengthRank[q.computeLengthRank()]++
		if q.hasOverlapClue() {
			usage.overlapCount++
		}
	}
	return usage
}

func (u clueUsage) computeCost(q Question) float64 {
	rank := q.computeLengthRank()
	return float64(u.byLengthRank[rank]) + 0.1*float64(rank) + scoreIf(q.hasOverlapClue(), 0.5+float64(u.overlapCount))
}

// isBalancedWith reports whether, with q, picking a choice by its rank in length, or the
// one that overlaps the question most succeeds no more often than chance.
func (u clueUsage) isBalancedWith(q Question) bool {
	limit := u.questionCount / (distractorCount + 1)
	return u.byLengthRank[q.computeLengthRank()] <= limit && (!q.hasOverlapClue() || u.overlapCount <= limit)
}

// favorsLongestWith reports whether, with q, picking the longest choice would succeed more often than chance.
func (u clueUsage) favorsLongestWith(q Question) bool {
	return q.computeLengthRank() == distractorCount && u.byLengthRank[distractorCount] > u.questionCount/(distractorCount+1)
}

func (q Question) computeLengthRank() (rank int) {
	for _, choice := range q.Choices {
		if countRunes(choice) < countRunes(q.Choices[q.AnswerIndex]) {
			rank++
		}
	}
	return rank
}

func (q Question) hasOverlapClue() bool {
	keyCount := countSharedWords(q.Choices[q.AnswerIndex], q.Prompt)
	return !slices.ContainsFunc(q.listDistractors(), func(distractor string) bool { return countSharedWords(distractor, q.Prompt) >= keyCount })
}

func (q Question) listDistractors() []string {
	return slices.Delete(slices.Clone(q.Choices), q.AnswerIndex, q.AnswerIndex+1)
}
