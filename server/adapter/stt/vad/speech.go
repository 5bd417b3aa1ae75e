package vad

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
)

// SpeechProbabilities holds a voice detector's output for each 512 samples. It is nil without a detector.
type SpeechProbabilities []float32

// correctActivity marks the frames that the detector takes for speech, and clears those with no
// possible speech within a second. Both rules favour keeping a quiet word over dropping noise.
func (p SpeechProbabilities) correctActivity(activity []bool) {
	const (
		windowLength                           = 512
		radius                                 = ffmpeg.SampleRate / windowLength
		likelyProbability, possibleProbability = 0.5, 0.2
	)
	if len(p) == 0 {
		return
	}
	for i := range activity {
		j := min(i*frameLength/windowLength, len(p)-1)
		activity[i] = p[j] >= likelyProbability || activity[i] && slices.Max(sliceWindow(p, j, radius)) >= possibleProbability
	}
}

// HasPitch reports whether samples hold a periodic sound as long as a short vowel.
// Wind, rain and traffic have none; nor has a whisper.
func HasPitch(samples []int16) bool {
	const minPeriodicFrames = 3
	signal := make([]float64, len(samples))
	var filter highPassFilter
	for i, sample := range samples {
		signal[i] = filter.filterSample(sample)
	}
	runLength := 0
	for start := 0; start+3*frameLength <= len(signal) && runLength < minPeriodicFrames; start += frameLength {
		if runLength++; !isPeriodic(signal[start:]) {
			runLength = 0
		}
	}
	return runLength == minPeriodicFrames
}

// isPeriodic reports whether the first two frames of signal recur after the period of a voice, 60 to 400 Hz.
func isPeriodic(signal []float64) bool {
	const minCorrelation = 0.6
	window := signal[:2*frameLength]
	energy := floats.Dot(window, window)
	for lag := ffmpeg.SampleRate / 400; lag <= ffmpeg.SampleRate/60; lag++ {
		shifted := signal[lag : lag+len(window)]
		if energy > 1e-12 && floats.Dot(window, shifted) > minCorrelation*math.Sqrt(energy*floats.Dot(shifted, shifted)) {
			return true
		}
	}
	return false
}
