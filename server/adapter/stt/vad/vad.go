// Package vad splits a recording into segments at pauses, and drops long
// silences. It uses the signal level and, if given, a voice detector's output.
// It is biased towards keeping audio; the model decides whether a segment is speech.
package vad

import (
	"math"
	"slices"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
)

// frameLength is the analysis unit, 20 ms, in samples.
const frameLength = ffmpeg.SampleRate / 50

// Lengths, in frames.
const (
	maxSegmentFrames = 1400 // 28 s, slightly less than the model's 30 s window
	minSegmentFrames = 700  // shorter segments lack context, which costs accuracy and gains no speed
	splitScoreRadius = 12   // of the window that scores a split point
	minActiveFrames  = 4    // shorter activity is a click
	thresholdRadius  = 100  // of the window that sets a frame's threshold
)

// Thresholds for an active frame.
const (
	minAboveNoiseDB = 4   // relative to the local minimum
	maxBelowPeakDB  = 40  // relative to the local maximum
	minLevelDBFS    = -75 // relative to full scale
)

// Padding is the number of frames kept on each side of activity, for quiet consonants.
type Padding int

// WidePadding keeps pauses of up to 0.5 s, and NarrowPadding of up to 0.2 s.
const (
	WidePadding   Padding = 12
	NarrowPadding Padding = 5
)

// Segment is audio that fits one model window, with its long silences removed.
type Segment struct {
	// frameIndexes lists the kept frames of the recording, in order.
	frameIndexes []int
	// splitScores holds the score of each kept frame as a split point; higher is better.
	splitScores []float64
}

// DetectSegments returns the segments of samples, in order. Silence and stationary noise yield none.
func DetectSegments(samples []int16, speech SpeechProbabilities, padding Padding) []Segment {
	levels := computeLevels(samples)
	activity := detectActivity(levels)
	speech.correctActivity(activity)
	var remaining Segment
	droppedCount := 0
	for i, splitScore := range scoreSplitPoints(levels, activity) {
		if !slices.Contains(sliceWindow(activity, i, int(padding)), true) {
			droppedCount++
			continue
		}
		// The frame after dropped silence is a preferred split point.
		remaining.frameIndexes, remaining.splitScores = append(remaining.frameIndexes, i), append(remaining.splitScores, splitScore+float64(droppedCount))
		droppedCount = 0
	}
	var segments []Segment
	for len(remaining.frameIndexes) > 0 {
		end := len(remaining.frameIndexes)
		if end > maxSegmentFrames {
			end = findBestSplit(remaining.splitScores, minSegmentFrames, min(maxSegmentFrames, end-minSegmentFrames/2))
		}
		segments = append(segments, Segment{remaining.frameIndexes[:end], remaining.splitScores[:end]})
		remaining = Segment{remaining.frameIndexes[end:], remaining.splitScores[end:]}
	}
	return segments
}

// FindEndSplit returns the best sample index near the end at which to split a
// recording that continues. The index is always in the second half.
func FindEndSplit(samples []int16) int {
	return findSplitSample(samples, max(len(samples)/2, len(samples)-minSegmentFrames*frameLength), len(samples))
}

// FindMiddleSplit returns the best sample index in the middle third at which to split a recording.
func FindMiddleSplit(samples []int16) int {
	return findSplitSample(samples, len(samples)/3, len(samples)*2/3)
}

func findSplitSample(samples []int16, start, end int) int {
	levels := computeLevels(samples[start:end])
	if len(levels) == 0 {
		return end
	}
	return start + findBestSplit(scoreSplitPoints(levels, detectActivity(levels)), 0, len(levels))*frameLength + frameLength/2
}

// Len returns the number of samples in the segment.
func (s Segment) Len() int { return len(s.frameIndexes) * frameLength }

// ExtractSamples copies the segment's samples from the recording passed to DetectSegments.
func (s Segment) ExtractSamples(recording []int16) []int16 {
	samples := make([]int16, 0, s.Len())
	for _, i := range s.frameIndexes {
		samples = append(samples, recording[i*frameLength:(i+1)*frameLength]...)
	}
	return samples
}

// SampleRange is a half-open range of sample indexes in the recording.
type SampleRange struct{ Start, End int }

// SplitAt returns the range of the recording that starts at each of startIndexes, which are ascending
// indexes in the result of ExtractSamples. The first range starts with the segment, and each later
// boundary moves to the best nearby split point.
func (s Segment) SplitAt(startIndexes []int) []SampleRange {
	const maxRadiusFrames = 30
	frameCount := len(s.frameIndexes)
	boundaries := []int{0}
	for _, index := range startIndexes[min(1, len(startIndexes)):] {
		boundaries = append(boundaries, min(index/frameLength, frameCount-1))
	}
	boundaries = append(boundaries, frameCount)
	ranges, start := make([]SampleRange, len(startIndexes)), 0
	for i := range ranges {
		end := boundaries[i+1]
		if end < frameCount {
			radius := min(maxRadiusFrames, (end-boundaries[i])/2, (boundaries[i+2]-end)/2)
			end = findBestSplit(s.splitScores, end-radius, end+radius+1)
		}
		ranges[i] = SampleRange{s.frameIndexes[start] * frameLength, (s.frameIndexes[max(start, end-1)] + 1) * frameLength}
		start = end
	}
	return ranges
}

// highPassFilter removes wind and footstep noise. Its two cascaded one-pole stages give a cutoff of about 300 Hz.
type highPassFilter struct{ previousInput, firstStage, secondStage float64 }

// filterSample returns the next output sample, relative to full scale.
func (f *highPassFilter) filterSample(sample int16) float64 {
	const pole = 0.9
	// The 1e-20 offsets prevent slow denormal arithmetic on digital silence.
	input := float64(sample) / math.MaxInt16
	filtered := pole*(f.firstStage+input-f.previousInput) + 1e-20
	f.secondStage = pole*(f.secondStage+filtered-f.firstStage) + 1e-20
	f.previousInput, f.firstStage = input, filtered
	return f.secondStage
}

// computeLevels returns the high-pass filtered level of each frame, in dBFS.
func computeLevels(samples []int16) []float64 {
	levels := make([]float64, len(samples)/frameLength)
	var filter highPassFilter
	for i := range levels {
		var energy float64
		for _, sample := range samples[i*frameLength : (i+1)*frameLength] {
			filtered := filter.filterSample(sample)
			energy += filtered * filtered
		}
		levels[i] = 10 * math.Log10(energy/frameLength+1e-10)
	}
	return levels
}

// detectActivity marks the frames whose level exceeds the local threshold.
func detectActivity(levels []float64) []bool {
	smoothedLevels := make([]float64, len(levels))
	for i := range levels {
		smoothedLevels[i] = computeMean(sliceWindow(levels, i, 2))
	}
	activity := make([]bool, len(levels))
	runLength := 0
	for i, level := range smoothedLevels {
		neighbors := sliceWindow(smoothedLevels, i, thresholdRadius)
		if runLength++; level <= max(slices.Min(neighbors)+minAboveNoiseDB, slices.Max(neighbors)-maxBelowPeakDB, minLevelDBFS) {
			runLength = 0
		}
		if runLength >= minActiveFrames {
			for j := range minActiveFrames {
				activity[i-j] = true
			}
		}
	}
	return activity
}

// scoreSplitPoints scores each frame as a split point. The score rises as the level of
// the surrounding 0.5 s falls, and with the number of inactive frames nearby.
func scoreSplitPoints(levels []float64, activity []bool) []float64 {
	splitScores := make([]float64, len(levels))
	for i := range levels {
		splitScores[i] = -computeMean(sliceWindow(levels, i, splitScoreRadius)) - computeMean(sliceWindow(levels, i, 2))
		for _, isActive := range sliceWindow(activity, i, 2*splitScoreRadius) {
			if !isActive {
				splitScores[i]++
			}
		}
	}
	return splitScores
}

// findBestSplit returns the index of the highest score in splitScores[start:end].
func findBestSplit(splitScores []float64, start, end int) int {
	return start + slices.Index(splitScores[start:end], slices.Max(splitScores[start:end]))
}

func sliceWindow[T any](values []T, i, radius int) []T {
	return values[max(0, i-radius):min(len(values), i+radius+1)]
}

func computeMean(values []float64) float64 {
	var sum float64
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
