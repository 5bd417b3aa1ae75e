package ffmpeg_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/testutil"
)

// generateChirp returns three seconds of a rising tone, as samples and as an AU file.
func generateChirp() (samples []int16, content []byte) {
	samples = make([]int16, 3*ffmpeg.SampleRate)
	for i := range samples {
		samples[i] = int16(9000 * math.Sin(float64(i)*(0.1+float64(i)/1e6)))
	}
	content, _ = binary.Append([]byte(".snd"), binary.BigEndian, []int32{24, int32(2 * len(samples)), 3, ffmpeg.SampleRate, 1})
	content, _ = binary.Append(content, binary.BigEndian, samples)
	return samples, content
}

func writeFile(t *testing.T, path string, content []byte) string {
	t.Helper()
	testutil.RequireNoError(t, os.WriteFile(path, content, 0o600))
	return path
}

func decodeFile(t *testing.T, path string, offset time.Duration) ([]int16, error) {
	t.Helper()
	stream, err := ffmpeg.Decode(t.Context(), path, offset)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	var samples []int16
	for err == nil && !stream.AtEOF() {
		samples, err = stream.AppendSamples(samples, 7001)
	}
	return samples, err
}

func assertDurationMatchesSamples(t *testing.T, path string) {
	t.Helper()
	samples, err := decodeFile(t, path, 0)
	testutil.RequireNoError(t, err)
	expected := ffmpeg.SamplesToDuration(len(samples))
	if actual, err := ffmpeg.ProbeDuration(t.Context(), path); err != nil || (actual-expected).Abs() > 200*time.Millisecond {
		t.Errorf("ProbeDuration(%s) = %s, %v; expected %s", filepath.Base(path), actual, err, expected)
	}
}

func TestDecode_StartsAtOffsetForAnyFileName(t *testing.T) {
	samples, content := generateChirp()
	expected := samples[len(samples)/2:]
	t.Chdir(t.TempDir())
	for _, name := range []string{"-y", "concat:a|b", "pipe:0", "it's $(a) 100%d; é.mp3"} {
		actual, err := decodeFile(t, writeFile(t, name, content), 1500*time.Millisecond)
		if err != nil || !slices.Equal(actual, expected) {
			t.Errorf("%s: %d samples, %v; expected the last %d", name, len(actual), err, len(expected))
		}
	}
	if actual, err := decodeFile(t, "-y", time.Minute); err != nil || len(actual) != 0 {
		t.Errorf("offset past the end: %d samples, %v; expected 0", len(actual), err)
	}
}

func TestDecodeAndProbeDuration_RejectPlaylistsAndNonAudio(t *testing.T) {
	directory := t.TempDir()
	_, chirp := generateChirp()
	writeFile(t, filepath.Join(directory, "other.au"), chirp)
	for name, content := range map[string]string{
		"empty.webm":  "",
		"page.mp3":    "<html>Please log in</html>",
		"script.mp3":  "ffconcat version 1.0\nfile other.au\n",
		"stream.m3u8": "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\nother.au\n#EXT-X-ENDLIST\n",
	} {
		path := writeFile(t, filepath.Join(directory, name), []byte(content))
		_, err := ffmpeg.ProbeDuration(t.Context(), path)
		testutil.AssertError(t, err, apperr.KindInvalid, name)
		_, err = decodeFile(t, path, 0)
		testutil.AssertError(t, err, apperr.KindInvalid, name)
	}
	_, err := ffmpeg.ProbeDuration(t.Context(), filepath.Join(directory, "missing"))
	testutil.AssertError(t, err, apperr.KindNotFound)
}

func TestWriteExcerpt_WritesAtomically(t *testing.T) {
	_, chirp := generateChirp()
	inputPath, outputDirectory := writeFile(t, filepath.Join(t.TempDir(), "chirp"), chirp), t.TempDir()
	outputPath := filepath.Join(outputDirectory, "excerpt.ogg")
	testutil.AssertError(t, ffmpeg.WriteExcerpt(t.Context(), inputPath, time.Minute, time.Second, outputPath), apperr.KindInvalid)
	if entries, _ := os.ReadDir(outputDirectory); len(entries) != 0 {
		t.Errorf("entries after a failure = %v, expected none", entries)
	}
	testutil.RequireNoError(t, ffmpeg.WriteExcerpt(t.Context(), inputPath, time.Second, time.Second, outputPath))
	if !bytes.Contains(testutil.ReadFile(t, outputPath), []byte("OpusHead")) {
		t.Error("the excerpt is not Opus")
	}
	if actual, err := ffmpeg.ProbeDuration(t.Context(), outputPath); (actual - time.Second).Abs() > 50*time.Millisecond {
		t.Errorf("ProbeDuration = %s, %v; expected 1s", actual, err)
	}
}

func TestProbeDuration_MatchesDecodedSamples(t *testing.T) {
	ffmpegPath, err := native.FindProgram("ffmpeg")
	testutil.RequireNoError(t, err)
	// A pipe is not seekable, so the output has no duration header, like a browser recording.
	encodeFixture := func(outputArgs string) []byte {
		args := slices.Concat([]string{"-v", "error", "-i", testutil.FixturePath("speech/dialogue.ogg")}, strings.Fields(outputArgs), []string{"pipe:1"})
		content, err := exec.CommandContext(t.Context(), ffmpegPath, args...).Output()
		testutil.RequireNoError(t, err)
		return content
	}
	ogg := encodeFixture("-c copy -f ogg")
	for name, content := range map[string][]byte{
		"no_duration.webm": encodeFixture("-c copy -f webm"),
		"fragmented.m4a":   encodeFixture("-c:a aac -movflags frag_keyframe+empty_moov -f mp4"),
		"no_size.wav":      encodeFixture("-f wav"),
		"asf.wma":          encodeFixture("-c:a wmav2 -f asf"),
		"voice_note.oga":   ogg,
		"no_last_page.oga": ogg[:bytes.LastIndex(ogg, []byte("OggS"))],
		// A duration estimated from the first bitrate would be wrong.
		"two_bitrates.mp3": slices.Concat(encodeFixture("-b:a 128k -id3v2_version 0 -f mp3"), encodeFixture("-b:a 32k -id3v2_version 0 -f mp3")),
	} {
		assertDurationMatchesSamples(t, writeFile(t, filepath.Join(t.TempDir(), name), content))
	}
}
