//go:build whisper

package whisper

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// decodeAttempt is the output of one decoding pass, with its confidence measures.
type decodeAttempt struct {
	tokens []string
	// sentences divide the result of extractSpeech.
	sentences []Sentence
	// isComplete is false if decoding stopped at a loop or at the token limit.
	isComplete bool
	// isUnvoiced is measured in the audio, so it holds for a model whose noSpeechProbability is always near 0.
	isUnvoiced          bool
	endProbability      float64
	totalLogProbability float64
	noSpeechProbability float64
	language            string
	languageProbability float64
}

// soundLabelPattern matches Whisper's non-speech annotations: [Music], (wind), *sighs*, ♪ la la ♪.
var soundLabelPattern = regexp.MustCompile(`\[[^\]]*(\]|$)|^\s*\([^)]*(\)|$)|\([^)]*\)\s*$|\*[^*]*\*|[♪♫][^♪♫]*([♪♫]|$)|>>`)

// meanLogProbability is the mean over the tokens, including the end token.
func (a decodeAttempt) meanLogProbability() float64 {
	return a.totalLogProbability / float64(len(a.tokens)+1)
}

// findRepeatPeriod returns the length of a token sequence that ends the text at least
// minRepeatCount times and covers at least minTokenCount tokens, or 0 if there is none.
func (a decodeAttempt) findRepeatPeriod(minRepeatCount, minTokenCount int) int {
	for period := 1; period*minRepeatCount <= len(a.tokens); period++ {
		length := max(period*minRepeatCount, minTokenCount)
		if length > len(a.tokens) {
			continue
		}
		if tail := a.tokens[len(a.tokens)-length:]; slices.Equal(tail[period:], tail[:length-period]) {
			return period
		}
	}
	return 0
}

// isLooping reports more repetition than natural speech has.
func (a decodeAttempt) isLooping() bool { return a.findRepeatPeriod(3, 20) > 0 }

// isTruncated reports speech that exceeds maxTextTokens.
func (a decodeAttempt) isTruncated() bool {
	return len(a.tokens) == maxTextTokens && !a.isHallucination()
}

// hasOmission reports text that is too short for syllableCount. At a speaker change
// the model may stop or skip ahead, and endProbability then tends to be low.
func (a decodeAttempt) hasOmission(syllableCount int) bool {
	// Complete transcripts have 3 to 6 bytes per counted syllable, in any script.
	minBytesPerSyllable := 2.6
	if a.endProbability < 0.7 {
		minBytesPerSyllable = 3.4
	}
	text := a.extractSpeech()
	return text != "" && float64(len(text)) < minBytesPerSyllable*float64(syllableCount)
}

// isUnreliable reports whether a full window might give a better transcription.
func (a decodeAttempt) isUnreliable() bool {
	isLanguageUncertain := a.languageProbability < 0.35 || a.languageProbability < 0.6 && a.meanLogProbability() < -0.4
	return !a.isComplete || a.findRepeatPeriod(2, 6) > 0 || a.meanLogProbability() < -0.8 || isLanguageUncertain || a.isHallucination() || a.cleanText() == ""
}

// isUncertainNonEnglish applies a stricter threshold outside English, where a reduced window causes more errors.
func (a decodeAttempt) isUncertainNonEnglish() bool {
	return a.language != "en" && a.meanLogProbability() < -0.25
}

// isHallucination reports text that the model generated for a segment without speech. Noise has no
// language, so a low languageProbability with a second sign is the evidence. noSpeechProbability is
// only one such sign: some models always give a value near 0, and others a high one for speech in wind.
func (a decodeAttempt) isHallucination() bool {
	return a.meanLogProbability() < -1.5 ||
		a.languageProbability < 0.7 && (a.isUnvoiced || !a.isComplete) ||
		a.languageProbability < 0.5 && (a.meanLogProbability() < -1 || a.noSpeechProbability > 0.4)
}

// isPromptEcho reports text that consists only of words from prompt.
func (a decodeAttempt) isPromptEcho(prompt string) bool {
	prompt = strings.ToLower(prompt)
	words := strings.FieldsFunc(strings.ToLower(a.extractSpeech()), func(r rune) bool { return !isAlphanumeric(r) })
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(prompt, word) })
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// cleanText returns the text that precedes any loop, without sound labels.
func (a decodeAttempt) cleanText() string {
	tokens := a.tokens
	if a.isLooping() {
		period := a.findRepeatPeriod(3, 20)
		end := len(tokens) - period
		for end > 0 && tokens[end-1] == tokens[end-1+period] {
			end--
		}
		tokens = tokens[:end]
	}
	text := soundLabelPattern.ReplaceAllString(strings.ToValidUTF8(strings.Join(tokens, ""), ""), " ")
	if !strings.ContainsFunc(text, isAlphanumeric) {
		return ""
	}
	return strings.Join(strings.Fields(text), " ")
}

// extractSpeech returns the result of cleanText, or "" for a hallucination.
func (a decodeAttempt) extractSpeech() string {
	if a.isHallucination() {
		return ""
	}
	return a.cleanText()
}

func (a decodeAttempt) toTranscription() Transcription {
	return Transcription{Sentences: a.sentences, Language: a.language, LanguageProbability: a.languageProbability}
}
