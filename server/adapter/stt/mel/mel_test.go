package mel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// The expected values are from preprocessor_config.json of openai/whisper-base.
func TestBuildFilterBank_MatchesPublishedValues(t *testing.T) {
	filters := BuildFilterBank(80)
	for _, expected := range []struct {
		row, bin int
		value    float64
	}{{0, 1, 0.024862595}, {26, 25, 0.022114217}, {50, 63, 0.009462302}, {79, 192, 0.003164712}, {79, 100, 0}} {
		if actual := float64(filters[expected.row*BinCount+expected.bin]); math.Abs(actual-expected.value) > 1e-7 {
			t.Errorf("filter %d, bin %d = %v, expected %v", expected.row, expected.bin, actual, expected.value)
		}
	}
}

// generateSyllables returns ten seconds of an amplitude-modulated sawtooth with Gaussian noise.
func generateSyllables(syllablesPerSecond, noiseLevel float64) Spectrogram {
	random := rand.New(rand.NewPCG(1, 2))
	samples := make([]float32, 160_000)
	for i := range samples {
		seconds := float64(i) / 16_000
		_, sawtooth := math.Modf(120 * seconds)
		samples[i] = float32(math.Pow(math.Sin(math.Pi*syllablesPerSecond*seconds), 4)*(sawtooth-0.5) + noiseLevel*random.NormFloat64())
	}
	return ComputeSpectrogram(samples, 80)
}

// The expected values are from faster-whisper's feature extractor.
func TestBuildEncoderInput_MatchesReference(t *testing.T) {
	tone := make([]float32, 16_000)
	for i := range tone {
		tone[i] = float32(0.5 * math.Sin(2*math.Pi*440*float64(i)/16_000))
	}
	const frameCount = 200
	input := ComputeSpectrogram(tone, 80).BuildEncoderInput(frameCount)
	for _, expected := range []struct {
		band, frame int
		level       float64
	}{{11, 50, 1.4382}, {13, 50, -0.5618}, {40, 0, 0.4182}, {40, 100, 0.2677}, {79, 150, -0.5618}} {
		if actual := float64(input[expected.band*frameCount+expected.frame]); math.Abs(actual-expected.level) > 1e-3 {
			t.Errorf("band %d, frame %d = %.4f, expected %v", expected.band, expected.frame, actual, expected.level)
		}
	}
}

func TestCompressTime_ShortensOnlySlowCleanSpeech(t *testing.T) {
	for name, test := range map[string]struct {
		spectrogram               Spectrogram
		syllableCount, frameCount int
	}{
		"slow":     {generateSyllables(3, 0.001), 30, 770},
		"fast":     {generateSyllables(7, 0.001), 70, 1001},
		"in noise": {generateSyllables(3, 0.05), 30, 1001},
		"silence":  {ComputeSpectrogram(make([]float32, 1600), 80), 0, 11},
		"empty":    {ComputeSpectrogram(nil, 128), 0, 1},
	} {
		if syllableCount, frameCount := test.spectrogram.CountSyllables(), test.spectrogram.CompressTime().Len(); syllableCount != test.syllableCount || frameCount != test.frameCount {
			t.Errorf("%s: %d syllables, compressed to %d frames; expected %d and %d", name, syllableCount, frameCount, test.syllableCount, test.frameCount)
		}
	}
}

func TestCompressTime_PreservesSyllablesAndReceiver(t *testing.T) {
	spectrogram := generateSyllables(3, 0.001)
	originalInput := spectrogram.BuildEncoderInput(spectrogram.Len())
	if actual := spectrogram.CompressTime().CountSyllables(); actual != 30 {
		t.Errorf("CountSyllables = %d, expected 30", actual)
	}
	if !slices.Equal(originalInput, spectrogram.BuildEncoderInput(spectrogram.Len())) {
		t.Error("CompressTime modified its receiver")
	}
}
