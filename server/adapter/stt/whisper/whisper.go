// Package whisper transcribes short audio segments with whisper.cpp. It is the
// only cgo package and needs the build tag "whisper"; without the tag, every
// function returns a KindUnavailable error.
package whisper

import "strings"

// Backend describes the compute backend of whisper.cpp in this process.
type Backend struct {
	// Kernels is the GPU's name or the widest SIMD instruction set in use.
	Kernels string
	GPU     bool
}

// Request is an audio segment of at most 30 seconds, with its decoding options.
type Request struct {
	// Samples are mono at 16 kHz.
	Samples []int16
	// Language is a code such as "en". If it is empty or unknown, the language is detected.
	Language string
	// ExpectedLanguages restricts detection, unless the model is nearly certain of another language.
	ExpectedLanguages []string
	// Prompt lists terms whose spelling the model should follow.
	Prompt string
	// CompressTime allows slow, clean speech to be sped up, which reduces the encoder's cost.
	CompressTime bool
	// ThreadCount applies to the encoder. The decoder uses one thread.
	ThreadCount int
}

// Sentence is a sentence, or a clause of a long one.
type Sentence struct {
	Text string
	// StartIndex is the model's estimate of the index in Request.Samples at which the sentence starts.
	StartIndex int
}

// Transcription is the text of a segment. It has no sentences if the segment has no speech.
type Transcription struct {
	Sentences []Sentence
	Language  string
	// LanguageProbability is the probability that the segment is in Language.
	LanguageProbability float64
}

// Text returns the sentences, separated by spaces.
func (t Transcription) Text() string {
	texts := make([]string, len(t.Sentences))
	for i, sentence := range t.Sentences {
		texts[i] = sentence.Text
	}
	return strings.Join(texts, " ")
}
