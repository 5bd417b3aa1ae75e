// Package mel computes Whisper's log-mel spectrogram, counts the syllables in
// it, and compresses it in time where the speech is slow.
package mel

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"
)

const (
	// FramesPerSecond is the frame rate of a Spectrogram.
	FramesPerSecond = 100
	// A frame covers windowLength samples, and the next starts hopLength samples later.
	windowLength, hopLength = 400, 160
	// BinCount is the number of FFT bins in a frame.
	BinCount = windowLength/2 + 1
	// dynamicRangeDB is how far below the peak level Whisper clamps its input.
	dynamicRangeDB = 80
)

// Spectrogram holds the level of each mel band in each frame, in decibels.
type Spectrogram struct {
	frames  [][]float32
	floorDB float32
}

// ComputeSpectrogram returns the spectrogram of mono samples at 16 kHz. It has at least one frame.
func ComputeSpectrogram(samples []float32, bandCount int) Spectrogram {
	filters, fft := buildSparseFilters(bandCount), fourier.NewFFT(windowLength)
	var (
		hannWindow, windowed [windowLength]float64
		spectrum             [BinCount]complex128
		power                [BinCount]float32
	)
	for i := range hannWindow {
		hannWindow[i] = 0.5 - 0.5*math.Cos(2*math.Pi*float64(i)/windowLength)
	}
	levels := make([]float32, (len(samples)/hopLength+1)*bandCount)
	frames := slices.Collect(slices.Chunk(levels, bandCount))
	for i, frame := range frames {
		for j := range windowed {
			windowed[j] = hannWindow[j] * readPaddedSample(samples, i*hopLength+j-windowLength/2)
		}
		for j, coefficient := range fft.Coefficients(spectrum[:], windowed[:]) {
			power[j] = float32(real(coefficient)*real(coefficient) + imag(coefficient)*imag(coefficient))
		}
		for j, filter := range filters {
			frame[j] = float32(10 * math.Log10(max(filter.computeEnergy(power[:]), 1e-10)))
		}
	}
	floorDB := max(slices.Max(levels)-dynamicRangeDB, -100)
	for i, level := range levels {
		levels[i] = max(level, floorDB)
	}
	return Spectrogram{frames, floorDB}
}

// readPaddedSample pads samples by reflection before the start, and with zeros after the end.
func readPaddedSample(samples []float32, i int) float64 {
	if i = max(i, -i); i < len(samples) {
		return float64(samples[i])
	}
	return 0
}

// Len returns the number of frames.
func (s Spectrogram) Len() int { return len(s.frames) }

// BuildEncoderInput returns the levels on Whisper's scale, in band-major order,
// padded with the floor level or truncated to frameCount frames.
func (s Spectrogram) BuildEncoderInput(frameCount int) []float32 {
	scaleLevel := func(level float32) float32 { return level/40 + 1 }
	input := slices.Repeat([]float32{scaleLevel(s.floorDB)}, frameCount*len(s.frames[0]))
	for i, frame := range s.frames[:min(frameCount, s.Len())] {
		for band, level := range frame {
			input[band*frameCount+i] = scaleLevel(level)
		}
	}
	return input
}
