package mel

import (
	"math"
	"slices"
)

const (
	// targetSyllableRate is the highest rate, in syllables per second excluding
	// pauses, at which Whisper's error rate does not rise.
	targetSyllableRate = 6.3
	// Above maxCompressionFactor phonemes become too short at any syllable rate.
	maxCompressionFactor = 1.3
)

// Thresholds on the envelope.
const (
	syllableDipDB     = 4  // the drop between two syllables
	pauseDipDB        = 20 // the drop below the local peak in a pause
	minDynamicRangeDB = 25 // in a smaller range, noise masks syllables
)

// CountSyllables estimates the number of syllables from the peaks of the envelope.
func (s Spectrogram) CountSyllables() int { return countPeaks(s.computeEnvelope()) }

// CompressTime speeds speech up towards targetSyllableRate without changing its
// pitch, because the encoder's cost grows with the frame count. It returns s
// unchanged if the speech is already fast, or too noisy to measure.
func (s Spectrogram) CompressTime() Spectrogram {
	envelope := s.computeEnvelope()
	sorted := slices.Sorted(slices.Values(envelope))
	if sorted[len(sorted)*9/10]-sorted[len(sorted)/10] < minDynamicRangeDB {
		return s
	}
	syllableRate := float64(countPeaks(envelope)) * FramesPerSecond / float64(countSpeechFrames(envelope))
	if syllableRate >= targetSyllableRate {
		return s
	}
	return s.resample(min(maxCompressionFactor, targetSyllableRate/syllableRate))
}

// resample returns a spectrogram in which each frame is the mean of factor frames of s.
func (s Spectrogram) resample(factor float64) Spectrogram {
	frames := make([][]float32, int(float64(s.Len())/factor))
	for i := range frames {
		frames[i] = make([]float32, len(s.frames[0]))
		start, end := float64(i)*factor, float64(i+1)*factor
		for j := int(start); j < min(int(math.Ceil(end)), s.Len()); j++ {
			weight := float32((min(end, float64(j+1)) - max(start, float64(j))) / factor)
			for band, level := range s.frames[j] {
				frames[i][band] += weight * level
			}
		}
	}
	return Spectrogram{frames, s.floorDB}
}

// computeEnvelope returns the smoothed level of each frame in the vowel bands, about 300 to 2,500 Hz.
func (s Spectrogram) computeEnvelope() []float64 {
	bandCount := len(s.frames[0])
	lowBand, highBand := bandCount/10, bandCount*5/8
	envelope := make([]float64, s.Len())
	for i := range envelope {
		neighbors := sliceWindow(s.frames, i, 2)
		for _, frame := range neighbors {
			for _, level := range frame[lowBand:highBand] {
				envelope[i] += float64(level)
			}
		}
		envelope[i] /= float64(len(neighbors) * (highBand - lowBand))
	}
	return envelope
}

func countPeaks(envelope []float64) (count int) {
	isRising, extremum := true, math.Inf(-1)
	for _, level := range envelope {
		switch {
		case isRising == (level > extremum):
			extremum = level
		case math.Abs(level-extremum) > syllableDipDB:
			if isRising {
				count++
			}
			isRising, extremum = !isRising, level
		}
	}
	return count
}

// countSpeechFrames counts the frames outside pauses. The loudest frame counts, so the result is positive.
func countSpeechFrames(envelope []float64) (count int) {
	for i := range envelope {
		if slices.Max(sliceWindow(envelope, i, FramesPerSecond/20)) >= slices.Max(sliceWindow(envelope, i, FramesPerSecond))-pauseDipDB {
			count++
		}
	}
	return count
}

func sliceWindow[T any](values []T, i, radius int) []T {
	return values[max(0, i-radius):min(len(values), i+radius+1)]
}
