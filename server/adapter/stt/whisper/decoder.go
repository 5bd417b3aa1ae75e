//go:build whisper

package whisper

import (
	"math"
	"slices"

	binding "github.com/ggerganov/whisper.cpp/bindings/go"
)

const (
	// lookaheadTokens is the number of following tokens that decide between two candidates.
	lookaheadTokens = 3
	// maxLookaheadGap is the largest gap in log probability at which the runner-up is evaluated.
	maxLookaheadGap = 1.5
)

// tokenChoice is a decoded token and the runner-up at its position.
type tokenChoice struct {
	token, runnerUp                        binding.Token
	logProbability, runnerUpLogProbability float64
}

// decoder decodes the text of an encoded segment. It is greedy, and looks ahead
// only when the top two tokens are within maxLookaheadGap, which gives much of
// the accuracy of beam search at a fraction of its cost.
type decoder struct {
	*state
	prefixTokens []binding.Token
	// cachedTokens are in the state's KV cache and need no decoding again.
	cachedTokens []binding.Token
}

// decodeText appends tokens to attempt until the end token, a loop or tokenLimit.
func (d *decoder) decodeText(attempt *decodeAttempt, tokenLimit int) error {
	var choices []tokenChoice
	for i := 0; i < tokenLimit && !attempt.isLooping(); i++ {
		var err error
		if choices, err = d.commitToken(choices, i); err != nil {
			return err
		}
		attempt.totalLogProbability += choices[i].logProbability
		if attempt.isComplete = choices[i].token == d.model.Whisper_token_eot(); attempt.isComplete {
			attempt.endProbability = math.Exp(choices[i].logProbability)
			break
		}
		attempt.tokens = append(attempt.tokens, d.model.Whisper_token_to_str(choices[i].token))
	}
	return nil
}

// commitToken finalizes choices[i]: the top token, unless the runner-up has a more probable continuation.
func (d *decoder) commitToken(choices []tokenChoice, i int) ([]tokenChoice, error) {
	choices, err := d.extendGreedily(choices, i, math.Inf(-1))
	if err != nil {
		return nil, err
	}
	// A shorter sequence always has a higher total, so the end token is never compared.
	endToken, current := d.model.Whisper_token_eot(), choices[i]
	if current.token == endToken || current.runnerUp == endToken || current.logProbability-current.runnerUpLogProbability > maxLookaheadGap {
		return choices, nil
	}
	greedyTotal := sumLogProbabilities(choices[i:])
	alternative, err := d.extendGreedily(append(slices.Clone(choices[:i]), tokenChoice{token: current.runnerUp, logProbability: current.runnerUpLogProbability}), i, greedyTotal)
	if err == nil && sumLogProbabilities(alternative[i:]) > greedyTotal {
		return alternative, nil
	}
	return choices, err
}

// extendGreedily decodes up to lookaheadTokens tokens past index i. It stops at the end
// token, or once the total log probability from i on is at most minTotal.
func (d *decoder) extendGreedily(choices []tokenChoice, i int, minTotal float64) ([]tokenChoice, error) {
	endToken := d.model.Whisper_token_eot()
	for len(choices) <= i+lookaheadTokens && sumLogProbabilities(choices[i:]) > minTotal && (len(choices) == 0 || choices[len(choices)-1].token != endToken) {
		logits, err := d.computeLogits(choices)
		if err != nil {
			return nil, err
		}
		// Timestamps and the other special tokens have higher IDs than the end token.
		logits = logits[:endToken+1]
		first, second := findTopTwo(logits)
		topLogProbability := logSoftmax(logits, first)
		choices = append(choices, tokenChoice{binding.Token(first), binding.Token(second), topLogProbability, topLogProbability + float64(logits[second]-logits[first])})
	}
	return choices, nil
}

// computeLogits returns the logits of the token that follows prefixTokens and choices.
func (d *decoder) computeLogits(choices []tokenChoice) ([]float32, error) {
	tokens := slices.Clone(d.prefixTokens)
	for _, choice := range choices {
		tokens = append(tokens, choice.token)
	}
	return d.predictNext(tokens)
}

// predictNext returns the logits of the token that follows tokens.
func (d *decoder) predictNext(tokens []binding.Token) ([]float32, error) {
	cachedCount := 0
	for cachedCount < min(len(d.cachedTokens), len(tokens)-1) && d.cachedTokens[cachedCount] == tokens[cachedCount] {
		cachedCount++
	}
	d.cachedTokens = tokens
	return d.decode(tokens[cachedCount:], cachedCount)
}

// alignSentences sets the StartIndex of sentences, in a segment of sampleCount samples that fill
// positionCount encoder positions. It passes the text through the decoder again, after taskTokens,
// and takes the most probable timestamp token after each sentence. Decoding the text with
// timestamps in the first pass would cost accuracy, and put none at some sentence ends.
func (d *decoder) alignSentences(sentences []Sentence, taskTokens []binding.Token, sampleCount, positionCount int) error {
	firstTimestamp := d.model.Whisper_token_beg()
	tokens, position := append(slices.Clone(taskTokens), firstTimestamp), 0
	for i := 1; i < len(sentences); i++ {
		if tokens = append(tokens, d.model.tokenize(sentences[i-1].Text)...); len(tokens) <= d.model.Whisper_n_text_ctx() {
			logits, err := d.predictNext(tokens)
			if err != nil {
				return err
			}
			advance, _ := findTopTwo(logits[firstTimestamp:][position : positionCount+1])
			position += advance
		}
		sentences[i].StartIndex = sampleCount * position / positionCount
		// One timestamp token ends a sentence, and another starts the next.
		tokens = append(tokens, firstTimestamp+binding.Token(position), firstTimestamp+binding.Token(position))
	}
	return nil
}

func sumLogProbabilities(choices []tokenChoice) float64 {
	var sum float64
	for _, choice := range choices {
		sum += choice.logProbability
	}
	return sum
}

func findTopTwo(logits []float32) (first, second int) {
	topLogit, secondLogit := float32(math.Inf(-1)), float32(math.Inf(-1))
	for i, logit := range logits {
		switch {
		case logit > topLogit:
			first, second, topLogit, secondLogit = i, first, logit, topLogit
		case logit > secondLogit:
			second, secondLogit = i, logit
		}
	}
	return first, second
}

// logSoftmax returns entry i of the log-softmax of logits. It skips logits far
// below logits[i], which are negligible in the sum and most of its cost.
func logSoftmax(logits []float32, i int) float64 {
	const minLogitDifference = -12
	var sum float64
	chosenLogit := logits[i]
	for _, logit := range logits {
		if logit-chosenLogit > minLogitDifference {
			sum += math.Exp(float64(logit - chosenLogit))
		}
	}
	return -math.Log(sum)
}
