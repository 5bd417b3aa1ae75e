package intent

import (
	"cmp"
	"math"
	"slices"

	"github.com/idea-leash/leash/server/core/llm"
)

// Candidate is one reading of a message.
type Candidate struct {
	Kind        Kind
	Probability float32
}

// Classifier ranks intents with regressions that are trained on the examples.
// The zero Classifier uses only the words of a message.
type Classifier struct {
	// Semantic also contributes, if it was trained for the model that embedded the message.
	Semantic *SemanticModel
	// Odds multiplies the odds of the intents that the context favours. Without
	// an entry for AnswerQuestion, no question is open, and an answer counts as SaveIdea.
	Odds map[Kind]float64
}

// RankIntents returns the intents, most probable first. embeddings is from EmbedMessages, or zero.
func (c Classifier) RankIntents(message string, embeddings llm.Embeddings) []Candidate {
	const ensembleWeight = 0.8
	lexical := loadLexicalModel()
	logits := lexical.weights.computeLogits(lexical.encodeMessage(message))
	if c.Semantic.canClassify(embeddings) {
		for class, logit := range c.Semantic.Weights.computeLogits(c.Semantic.encodeVector(embeddings.Vectors[0])) {
			logits[class] = ensembleWeight * (logits[class] + logit)
		}
	}
	kinds := loadExamples().kinds
	answerClass, noteClass := slices.Index(kinds, AnswerQuestion), slices.Index(kinds, SaveIdea)
	for kind, odds := range c.Odds {
		logits[slices.Index(kinds, kind)] += float32(math.Log(odds))
	}
	candidates := make([]Candidate, len(kinds))
	for class, probability := range applySoftmax(logits) {
		candidates[class] = Candidate{kinds[class], probability}
	}
	if c.Odds[AnswerQuestion] == 0 {
		candidates[noteClass].Probability += candidates[answerClass].Probability
		candidates = slices.Delete(candidates, answerClass, answerClass+1)
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Probability, a.Probability) })
	return candidates
}
