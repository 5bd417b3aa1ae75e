package ffmpeg_test

import (
	"math"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/testutil"
)

// renderTracks returns a file with one audio track per output of graph, whose input [speech] lasts 8 s.
func renderTracks(t *testing.T, graph string) string {
	t.Helper()
	ffmpegPath, err := native.FindProgram("ffmpeg")
	testutil.RequireNoError(t, err)
	path := filepath.Join(t.TempDir(), "tracks.mka")
	output, err := exec.CommandContext(t.Context(), ffmpegPath, "-v", "error", "-t", "8", "-i", testutil.FixturePath("speech/dialogue.ogg"),
		"-filter_complex", "aformat=s16:16000:mono[speech];"+graph, "-c:a", "pcm_s16le", path).CombinedOutput()
	if err != nil {
		t.Fatalf("render %q: %v: %s", graph, err, output)
	}
	return path
}

// computeCorrelation returns the normalised correlation of two signals, of which the shorter is padded with zeros.
func computeCorrelation(a, b []int16) float64 {
	computeDot := func(x, y []int16) (sum float64) {
		for i := range min(len(x), len(y)) {
			sum += float64(x[i]) * float64(y[i])
		}
		return sum
	}
	return computeDot(a, b) / math.Sqrt(1+computeDot(a, a)*computeDot(b, b))
}

func TestDecodeAndWritePlaybackCopy_FindSpeech(t *testing.T) {
	const silence, music = "anullsrc=r=16000:cl=mono:d=2;", "aevalsrc=.2*sin(2*PI*440*t)+.2*sin(2*PI*554*t):s=16000:d=8;"
	expected, err := decodeFile(t, renderTracks(t, "[speech]anull"), 0)
	testutil.RequireNoError(t, err)
	for name, testCase := range map[string]struct {
		graph     string
		needsCopy bool
	}{
		"stereo":                 {"[speech]pan=stereo|c0=c0|c1=c0", false},
		"right channel only":     {"[speech]pan=stereo|c1=c0", false},
		"translation on track 2": {"[speech]asplit[a][b];[a]anull;[b]areverse", false},
		"inverted channel":       {"[speech]pan=stereo|c0=c0|c1=-0.8*c0", true},
		"inverted after music":   {silence + music + "[speech]pan=stereo|c0=c0|c1=-1*c0", true},
		"one speaker per track":  {"[speech]asplit[a][b];[a]volume=0:enable='gte(t,4)';[b]volume=0:enable='lt(t,4)'", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assertSpeech := func(path string) {
				actual, err := decodeFile(t, path, 0)
				if correlation := computeCorrelation(expected, actual); err != nil || correlation < 0.9 {
					t.Errorf("correlation of %s with the speech = %.2f, %v; expected at least 0.9", filepath.Base(path), correlation, err)
				}
			}
			inputPath, copyPath := renderTracks(t, testCase.graph), filepath.Join(t.TempDir(), "copy.ogg")
			assertSpeech(inputPath)
			isWritten, err := ffmpeg.WritePlaybackCopy(t.Context(), inputPath, 8*time.Second, copyPath)
			if err != nil || isWritten != testCase.needsCopy {
				t.Fatalf("WritePlaybackCopy = %t, %v; expected %t", isWritten, err, testCase.needsCopy)
			}
			if isWritten {
				assertSpeech(copyPath)
			}
		})
	}
}
