package vad

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
)

// generateRecording alternates noise and a syllable-like signal, for durations in seconds.
func generateRecording(amplitude float64, durations ...float64) []int16 {
	random := rand.New(rand.NewPCG(1, 2))
	var samples []int16
	for partIndex, durationSeconds := range durations {
		for i := range int(durationSeconds * ffmpeg.SampleRate) {
			seconds := float64(i) / ffmpeg.SampleRate
			signal := float64(partIndex%2) * math.Sin(2*math.Pi*600*seconds) * (1.1 - math.Cos(2*math.Pi*4*seconds))
			samples = append(samples, int16(amplitude*(signal+random.NormFloat64()/100)))
		}
	}
	return samples
}

func samplesToSeconds(sampleCount int) float64 {
	return ffmpeg.SamplesToDuration(sampleCount).Seconds()
}

func TestDetectSegments_IgnoresSilenceAndStationaryNoise(t *testing.T) {
	click := make([]int16, ffmpeg.SampleRate)
	click[8000] = 40
	for name, samples := range map[string][]int16{
		"empty": nil, "one sample": {9}, "silence": make([]int16, 5*ffmpeg.SampleRate), "noise": generateRecording(300000, 20), "click": click,
	} {
		if actual := DetectSegments(samples, nil, WidePadding); len(actual) != 0 {
			t.Errorf("%s has %d segments, expected 0", name, len(actual))
		}
	}
}

func TestDetectSegments_SplitsAtPausesAtAnyAmplitude(t *testing.T) {
	for _, amplitude := range []float64{100, 10000} {
		samples := generateRecording(amplitude, 5, 8, 30, 9, 1, 16, 8)
		segments := DetectSegments(samples, nil, WidePadding)
		if len(segments) != 2 {
			t.Fatalf("amplitude %v: %d segments, expected 2", amplitude, len(segments))
		}
		if actual := samplesToSeconds(len(segments[0].ExtractSamples(samples))); actual < 17 || actual > 18.5 {
			t.Errorf("amplitude %v: the first segment lasts %.1f s, expected 17 s plus padding", amplitude, actual)
		}
		// The midpoint is inside the second signal, but close enough for the boundary to move to the pause.
		ranges := slices.Concat(segments[0].SplitAt([]int{0, segments[0].Len() / 2}), segments[1].SplitAt([]int{0}))
		for i, expected := range [][2]float64{{5, 13}, {43, 52}, {53, 69}} {
			if actual := ranges[i]; math.Abs(samplesToSeconds(actual.Start)-expected[0]) > 0.5 || math.Abs(samplesToSeconds(actual.End)-expected[1]) > 0.5 {
				t.Errorf("amplitude %v: range %d is %.1f to %.1f s, expected %v", amplitude, i, samplesToSeconds(actual.Start), samplesToSeconds(actual.End), expected)
			}
		}
	}
}

func TestDetectSegments_KeepsContinuousAudioWithinMaxLength(t *testing.T) {
	samples := generateRecording(5000, 0, 70)
	var joined []int16
	for _, segment := range DetectSegments(samples, nil, WidePadding) {
		segmentSamples := segment.ExtractSamples(samples)
		if len(segmentSamples) > maxSegmentFrames*frameLength {
			t.Errorf("a segment lasts %.1f s", samplesToSeconds(len(segmentSamples)))
		}
		joined = append(joined, segmentSamples...)
	}
	if !slices.Equal(joined, samples) {
		t.Errorf("the segments hold %d of %d samples", len(joined), len(samples))
	}
}

func TestSplitAt_KeepsOrderWithMoreIndexesThanFrames(t *testing.T) {
	segment := DetectSegments(generateRecording(5000, 1, 0.25, 1), nil, WidePadding)[0]
	previous := SampleRange{}
	var startIndexes []int
	for i := range 120 {
		startIndexes = append(startIndexes, segment.Len()*i/100)
	}
	for _, sampleRange := range segment.SplitAt(startIndexes) {
		if sampleRange.Start < previous.Start || sampleRange.End <= sampleRange.Start {
			t.Fatalf("%v follows %v", sampleRange, previous)
		}
		previous = sampleRange
	}
}

func TestFindEndSplit_ReturnsLastPause(t *testing.T) {
	if actual := samplesToSeconds(FindEndSplit(generateRecording(5000, 0, 5, 3, 24, 1, 6))); actual < 32 || actual > 33 {
		t.Errorf("FindEndSplit = %.1f s, expected the pause from 32 to 33 s", actual)
	}
	if actual := FindEndSplit(make([]int16, 3)); actual != 3 {
		t.Errorf("FindEndSplit of 3 samples = %d, expected 3", actual)
	}
}

func TestDetectSegments_DropsSoundThatDetectorRejects(t *testing.T) {
	samples := generateRecording(5000, 0, 20)
	speech := make(SpeechProbabilities, len(samples)/512)
	if actual := DetectSegments(samples, speech, WidePadding); len(actual) != 0 {
		t.Errorf("%d segments without speech, expected 0", len(actual))
	}
	speech[len(speech)/2] = 0.9
	if actual := samplesToSeconds(DetectSegments(samples, speech, WidePadding)[0].Len()); actual < 2 || actual > 3 {
		t.Errorf("segment lasts %.1f s, expected 2 s plus padding", actual)
	}
}

func TestHasPitch_SeparatesVoiceFromWind(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, pole := range []float64{0, 0.9, 0.99} {
		wind, level := make([]int16, 10*ffmpeg.SampleRate), 0.0
		for i := range wind {
			level = pole*level + math.Sqrt(1-pole*pole)*random.NormFloat64()
			wind[i] = int16(2000 * level * (1.1 + math.Sin(float64(i)/5000)))
		}
		if HasPitch(wind) {
			t.Errorf("HasPitch = true for noise with pole %v", pole)
		}
		for i, sample := range generateRecording(4000, 5, 0.3) {
			wind[i] += sample
		}
		if !HasPitch(wind) {
			t.Errorf("HasPitch = false for a syllable in noise with pole %v", pole)
		}
	}
}
