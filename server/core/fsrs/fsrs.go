// Package fsrs implements the FSRS-6 spaced repetition model with its default weights.
package fsrs

import "math"

// Rating is the outcome of a review.
type Rating int

// The ratings. easy is unexported because a multiple-choice answer cannot distinguish it from Good.
const (
	Again Rating = 1
	Hard  Rating = 2
	Good  Rating = 3
	easy  Rating = 4
)

// w holds the weights, named and indexed as in the published formulas.
var w = [...]float64{
	0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
	1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
}

// MemoryState is the state of one card. The zero value has never been reviewed.
type MemoryState struct {
	// Stability is the number of days after which Retrievability is 0.9.
	Stability float64
	// Difficulty is between 1 and 10.
	Difficulty float64
}

// Retrievability returns the probability of recall elapsedDays after the last review.
func (m MemoryState) Retrievability(elapsedDays float64) float64 {
	factor := math.Pow(0.9, -1/w[20]) - 1
	return math.Pow(1+factor*elapsedDays/m.Stability, -w[20])
}

// IntervalDays returns the number of days until the next review.
func (m MemoryState) IntervalDays() int { return max(1, int(math.Round(m.Stability))) }

// ApplyReview returns the state after a review with rating, elapsedDays after the previous review.
func (m MemoryState) ApplyReview(elapsedDays int, rating Rating) MemoryState {
	if m == (MemoryState{}) {
		return MemoryState{w[rating-1], computeInitialDifficulty(rating)}.clamp()
	}
	dampedDifficulty := m.Difficulty - w[6]*float64(rating-Good)*(10-m.Difficulty)/9
	return MemoryState{m.computeNextStability(elapsedDays, rating), w[7]*computeInitialDifficulty(easy) + (1-w[7])*dampedDifficulty}.clamp()
}

func computeInitialDifficulty(rating Rating) float64 {
	return w[4] - math.Exp(w[5]*float64(rating-1)) + 1
}

func (m MemoryState) computeNextStability(elapsedDays int, rating Rating) float64 {
	stability, difficulty, lapseProbability := m.Stability, m.Difficulty, 1-m.Retrievability(float64(elapsedDays))
	switch {
	case elapsedDays == 0:
		gain := math.Exp(w[17]*(float64(rating-Good)+w[18])) * math.Pow(stability, -w[19])
		if rating != Again {
			gain = max(gain, 1)
		}
		return stability * gain
	case rating == Again:
		postLapseStability := w[11] * math.Pow(difficulty, -w[12]) * (math.Pow(stability+1, w[13]) - 1) * math.Exp(w[14]*lapseProbability)
		return min(postLapseStability, stability/math.Exp(w[17]*w[18]))
	}
	gain := math.Exp(w[8]) * (11 - difficulty) * math.Pow(stability, -w[9]) * (math.Exp(w[10]*lapseProbability) - 1)
	if rating == Hard {
		gain *= w[15]
	}
	return stability * (1 + gain)
}

func (m MemoryState) clamp() MemoryState {
	return MemoryState{min(max(m.Stability, 0.001), 36500), min(max(m.Difficulty, 1), 10)}
}
