package intent

import (
	"math"
	"math/rand/v2"
	"slices"
)

// feature is one non-zero component of an input vector.
type feature struct {
	index int
	value float32
}

// regression is a multinomial logistic regression. It has one row of weights, one per class, for each feature index.
type regression [][]float32

// trainRegression fits the weights by stochastic gradient descent. The result is deterministic.
func trainRegression(inputs [][]feature, labels []int, featureCount, classCount int) regression {
	const epochCount, initialRate, weightDecay = 25, 1.0, 0.98
	model := make(regression, featureCount)
	for index := range model {
		model[index] = make([]float32, classCount)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for epoch := range epochCount {
		rate := initialRate * (1 - float32(epoch)/epochCount)
		for _, i := range random.Perm(len(inputs)) {
			gradient := applySoftmax(model.computeLogits(inputs[i]))
			gradient[labels[i]]--
			for _, f := range inputs[i] {
				row, step := model[f.index], rate*f.value
				for class, slope := range gradient {
					row[class] -= step * slope
				}
			}
		}
		for _, row := range model {
			for class := range row {
				row[class] *= 1 - (1-weightDecay)*rate
			}
		}
	}
	return model
}

func (r regression) computeLogits(input []feature) []float32 {
	logits := make([]float32, len(r[0]))
	for _, f := range input {
		for class, weight := range r[f.index] {
			logits[class] += weight * f.value
		}
	}
	return logits
}

// applySoftmax converts logits to probabilities in place.
func applySoftmax(logits []float32) []float32 {
	var sum float32
	largest := slices.Max(logits)
	for class, logit := range logits {
		logits[class] = float32(math.Exp(float64(logit - largest)))
		sum += logits[class]
	}
	for class := range logits {
		logits[class] /= sum
	}
	return logits
}
