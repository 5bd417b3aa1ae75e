package bench

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/testutil"
)

var (
	concatDuration      = flag.Duration("concat-duration", time.Hour, "the minimum duration of the concatenated recording")
	shouldRunWhisperCLI = flag.Bool("whisper-cli", true, "also transcribe long audio with whisper-cli, the slowest peer")
)

// windFilter is an ffmpeg filter graph that adds gusts of low-frequency noise.
const windFilter = "anoisesrc=color=brown:amplitude=0.5:sample_rate=16000:seed=1,tremolo=f=0.7:d=0.8[wind];[0][wind]amix=duration=first"

// audioSet holds audio files and the reference transcript of each.
type audioSet struct{ paths, referenceTexts []string }

func loadAudioSet(b *testing.B, subdirectory string) (r audioSet) {
	paths := testutil.Glob(b, testutil.CorpusPath(b, "speech/"+subdirectory+"/*"))
	r.paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".txt" })
	for _, path := range r.paths {
		r.referenceTexts = append(r.referenceTexts, string(testutil.ReadFile(b, strings.TrimSuffix(path, filepath.Ext(path))+".txt")))
	}
	return r
}

func (r audioSet) probeDuration(b *testing.B) (total time.Duration) {
	for _, path := range r.paths {
		duration, err := ffmpeg.ProbeDuration(b.Context(), path)
		testutil.RequireNoError(b, err)
		total += duration
	}
	return total
}

func (r audioSet) formatDescription(b *testing.B) string {
	_, wordCount := stt.CountWordErrors(strings.Join(r.referenceTexts, " "), "")
	return fmt.Sprintf("%d recorded, %s, %d words", len(r.paths), r.probeDuration(b).Round(time.Second), wordCount)
}

// concatenate returns one MP3 that contains the files repeatCount times.
func (r audioSet) concatenate(b *testing.B, repeatCount int) audioSet {
	directory := b.TempDir()
	listPath := writeFile(b, filepath.Join(directory, "list"), []byte(strings.Repeat("file '"+strings.Join(convertToWAV(b, r.paths), "'\nfile '")+"'\n", repeatCount)))
	path := filepath.Join(directory, "concatenated.mp3")
	runFFmpeg(b, "-f", "concat", "-safe", "0", "-i", listPath, "-b:a", "64k", "-compression_level", "9", path)
	return audioSet{[]string{path}, []string{strings.Join(slices.Repeat(r.referenceTexts, repeatCount), " ")}}
}

// applyFilter returns copies of the files, processed by an ffmpeg filter graph.
func (r audioSet) applyFilter(b *testing.B, graph string) audioSet {
	filtered := audioSet{referenceTexts: r.referenceTexts}
	for _, wavPath := range convertToWAV(b, r.paths) {
		runFFmpeg(b, "-i", wavPath, "-filter_complex", graph, wavPath+".wav")
		filtered.paths = append(filtered.paths, wavPath+".wav")
	}
	return filtered
}

// transcription is one program's output for an audioSet.
type transcription struct {
	duration time.Duration
	texts    []string
	peakMB   int
}

func (r audioSet) scoreTranscription(name string, output transcription) result {
	var totalErrorCount, totalWordCount int
	for i, referenceText := range r.referenceTexts {
		errorCount, wordCount := stt.CountWordErrors(referenceText, output.texts[i])
		totalErrorCount, totalWordCount = totalErrorCount+errorCount, totalWordCount+wordCount
	}
	quality := fmt.Sprintf("%.1f%% word error (%d)", 100*float64(totalErrorCount)/float64(totalWordCount), totalErrorCount)
	if output.peakMB > 0 {
		quality += fmt.Sprintf(", %d MB", output.peakMB)
	}
	return result{name, output.duration, quality}
}

// transcribeWithCLI includes process startup and model loading in the duration.
func (r audioSet) transcribeWithCLI(b *testing.B, env ...string) result {
	c, silencePath := newCLI(b, env...), filepath.Join(b.TempDir(), "silence.wav")
	runFFmpeg(b, "-f", "lavfi", "-i", "anullsrc=duration=1", silencePath)
	c.runJSON(nil, "transcribe", silencePath) // Downloads the models before the timing.
	var output transcription
	var out []byte
	output.duration = measureDuration(func() {
		out, output.peakMB = runWithPeakMemory(b, c.newCommand(append([]string{"transcribe", "--json"}, r.paths...)...))
	})
	for line := range bytes.Lines(out) {
		var decoded struct{ Text string }
		testutil.RequireNoError(b, json.Unmarshal(line, &decoded))
		output.texts = append(output.texts, decoded.Text)
	}
	return r.scoreTranscription("leash transcribe", output)
}

// transcribeWithDaemon uploads each file as a clip, and waits for its transcript before the next.
func (r audioSet) transcribeWithDaemon(b *testing.B) result {
	d := startDaemon(b)
	defer d.stop()
	var output transcription
	for _, path := range r.paths {
		output.duration += measureDuration(func() { output.texts = append(output.texts, d.waitForTranscript(d.uploadClip(path, ""))) })
	}
	return r.scoreTranscription("the server, one at a time", output)
}

func BenchmarkTranscribeClips(b *testing.B) {
	suppressDefaultMetric(b)
	clips := loadAudioSet(b, "en")
	printComparison("Voice clips: "+clips.formatDescription(b), []result{clips.transcribeWithCLI(b), clips.transcribeWithDaemon(b)},
		clips.scoreTranscription("faster-whisper with defaults", runFasterWhisper(b, clips.paths)),
		clips.scoreTranscription("whisper-server", runWhisperServer(b, clips.paths)))
}

func BenchmarkTranscribeLongAudio(b *testing.B) { compareLongAudio(b, loadAudioSet(b, "long")) }

func BenchmarkTranscribeConcatenatedAudio(b *testing.B) {
	longAudio := loadAudioSet(b, "long")
	compareLongAudio(b, longAudio.concatenate(b, int((*concatDuration-1)/longAudio.probeDuration(b))+1))
}

func compareLongAudio(b *testing.B, longAudio audioSet) {
	suppressDefaultMetric(b)
	leashResult := longAudio.transcribeWithCLI(b)
	peers := []result{longAudio.scoreTranscription("faster-whisper, batched and greedy", runFasterWhisper(b, longAudio.paths, "--fastest"))}
	if *shouldRunWhisperCLI {
		peers = append(peers, longAudio.scoreTranscription("whisper-cli with defaults", runWhisperCLI(b, longAudio.paths)))
	}
	printComparison("Long audio: "+longAudio.formatDescription(b), []result{leashResult}, peers...)
}

// BenchmarkTranscribeDegradedAudio checks the word error rate of the optimizations on non-English, accelerated and
// noisy speech. Concatenated clips use the code path for long audio, with a speaker change every few seconds.
func BenchmarkTranscribeDegradedAudio(b *testing.B) {
	suppressDefaultMetric(b)
	english := loadAudioSet(b, "en")
	compareConcatenated := func(name string, clips audioSet) {
		concatenated := clips.concatenate(b, 1)
		printComparison(name+", concatenated: "+concatenated.formatDescription(b), []result{concatenated.transcribeWithCLI(b)},
			concatenated.scoreTranscription("faster-whisper, batched and greedy", runFasterWhisper(b, concatenated.paths, "--fastest")))
	}
	compareClips := func(name string, clips audioSet) {
		printComparison(name+": "+clips.formatDescription(b), []result{clips.transcribeWithCLI(b)}, clips.scoreTranscription("faster-whisper with defaults", runFasterWhisper(b, clips.paths)))
	}
	accelerated, noisy := english.applyFilter(b, "atempo=1.5"), english.applyFilter(b, windFilter)
	compareClips("Other languages", loadAudioSet(b, "other"))
	compareClips("Played 1.5 times faster", accelerated)
	compareClips("With wind noise", noisy)
	compareConcatenated("English", english)
	compareConcatenated("Played 1.5 times faster", accelerated)
	compareConcatenated("With wind noise", noisy)
}
