//go:build whisper

package stt

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/cpuid/v2"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/testutil"
)

func newPreparedEngine(t *testing.T) *Engine { return prepareEngine(t, "base") }

func prepareEngine(t *testing.T, model string) *Engine {
	t.Helper()
	engine := New(t.Context(), Config{Model: model}, testutil.NewLogger(t))
	// Threads wait for each other by spinning, which is many times slower while tests share the cores.
	engine.coreCount = 1
	engine.detectorPath = filepath.Join(t.TempDir(), detectorFile) // The result must not depend on the cache.
	t.Cleanup(engine.Close)
	testutil.RequireNoError(t, engine.Prepare(t.Context()))
	return engine
}

func mustTranscribe(t *testing.T, engine *Engine, request Request) Result {
	t.Helper()
	result, err := engine.Transcribe(t.Context(), request)
	testutil.RequireNoError(t, err)
	return result
}

// findReferencePath returns the path of the reference transcript, which is the .txt file beside audioPath.
func findReferencePath(audioPath string) string {
	return strings.TrimSuffix(audioPath, filepath.Ext(audioPath)) + ".txt"
}

func readReference(t *testing.T, audioPath string) string {
	t.Helper()
	return string(testutil.ReadFile(t, findReferencePath(audioPath)))
}

// decodeFiles returns the concatenated samples of paths, up to one minute of each.
func decodeFiles(t *testing.T, paths ...string) (samples []int16) {
	t.Helper()
	for _, path := range paths {
		stream, err := ffmpeg.Decode(t.Context(), path, 0)
		testutil.RequireNoError(t, err)
		samples, err = stream.AppendSamples(samples, ffmpeg.DurationToSamples(time.Minute))
		testutil.RequireNoError(t, err)
		stream.Close()
	}
	return samples
}

// joinFixtures writes the named speech fixtures as one recording with its reference
// transcript. It returns the recording's path, and the time of each fixture's first word.
func joinFixtures(t *testing.T, names ...string) (path string, startSeconds []float64) {
	t.Helper()
	var samples []int16
	var reference string
	for _, name := range names {
		fixturePath := testutil.FixturePath("speech/" + name + ".ogg")
		fixture := decodeFiles(t, fixturePath)
		onsetIndex := slices.IndexFunc(fixture, func(sample int16) bool { return sample > math.MaxInt16/100 })
		startSeconds = append(startSeconds, ffmpeg.SamplesToDuration(len(samples)+onsetIndex).Seconds())
		samples, reference = append(samples, fixture...), reference+readReference(t, fixturePath)
	}
	path = writeSignal(t, ffmpeg.SamplesToDuration(len(samples)), newDelayedSignal(0, samples))
	testutil.RequireNoError(t, os.WriteFile(findReferencePath(path), []byte(reference), 0o600))
	return path, startSeconds
}

// newDelayedSignal returns a signal that plays samples from startSeconds on, and is zero elsewhere.
func newDelayedSignal(startSeconds float64, samples []int16) func(float64) float64 {
	return func(seconds float64) float64 {
		if i := int(math.Round((seconds - startSeconds) * ffmpeg.SampleRate)); i >= 0 && i < len(samples) {
			return float64(samples[i]) / math.MaxInt16
		}
		return 0
	}
}

func assertClipTranscription(t *testing.T, engine *Engine, path, language string, maxErrorCount int) {
	t.Helper()
	actual := mustTranscribe(t, engine, Request{Path: path, Urgent: true})
	if errorCount, _ := CountWordErrors(readReference(t, path), actual.Text()); errorCount > maxErrorCount || actual.Language != language || !actual.Done {
		t.Errorf("%s: %d word errors in %+v; expected at most %d, language %s and Done", filepath.Base(path), errorCount, actual, maxErrorCount, language)
	}
}

// assertTimestampAcrossChunkBoundary positions the sentence at path across the end of the first chunk.
func assertTimestampAcrossChunkBoundary(t *testing.T, path, expectedText string) {
	t.Helper()
	startSeconds := chunkDuration.Seconds() - 1
	longPath := writeSignal(t, chunkDuration+time.Minute, newDelayedSignal(startSeconds, decodeFiles(t, path)))
	actual := mustTranscribe(t, newPreparedEngine(t), Request{Path: longPath}).Segments
	if len(actual) != 1 || !strings.Contains(actual[0].Text, expectedText) || math.Abs(actual[0].StartSeconds-startSeconds) > 0.5 {
		t.Errorf("Segments = %+v, expected one with %q at %v s", actual, expectedText, startSeconds)
	}
}

// assertRangesJoin transcribes path in consecutive ranges of up to rangeDuration, and checks the joined transcript.
func assertRangesJoin(t *testing.T, path string, rangeDuration time.Duration, maxErrorPercent int) {
	t.Helper()
	engine := newPreparedEngine(t)
	request := Request{Path: path, MaxDuration: rangeDuration, Language: "en-GB"}
	var joined transcript.Transcript
	for isDone := false; !isDone; {
		result := mustTranscribe(t, engine, request)
		for _, segment := range result.Segments {
			if segment.StartSeconds < request.Offset.Seconds()-0.001 || segment.EndSeconds > result.NextOffset.Seconds() {
				t.Errorf("%+v is outside the range %s to %s", segment, request.Offset, result.NextOffset)
			}
		}
		joined.Segments = append(joined.Segments, result.Segments...)
		request.Offset, isDone = result.NextOffset, result.Done
	}
	if errorCount, wordCount := CountWordErrors(readReference(t, path), joined.Text()); 100*errorCount > maxErrorPercent*wordCount {
		t.Errorf("%d errors in %d words, expected at most %d%%: %q", errorCount, wordCount, maxErrorPercent, joined.Text())
	}
}

func TestPrepare_SelectsSIMDKernels(t *testing.T) {
	if detail := newPreparedEngine(t).Status().Detail; cpuid.CPU.Has(cpuid.AVX2) && strings.Contains(detail, "SSE") {
		t.Errorf("Detail = %q on a CPU with AVX2", detail)
	}
}

func TestRunWorker_PreservesErrorKindAndMessage(t *testing.T) {
	supervisor := &processSupervisor{idleTimeout: time.Hour}
	defer supervisor.stopIfIdle()
	modelPath := filepath.Join(t.TempDir(), "missing.bin")
	_, err := supervisor.sendRequest(t.Context(), workerRequest{ModelPath: modelPath})
	testutil.AssertError(t, err, apperr.KindInvalid, "whisper.cpp cannot load "+modelPath)
}

func TestTranscribe_DetectsClipLanguage(t *testing.T) {
	engine := newPreparedEngine(t)
	for name, language := range map[string]string{"idea_garden": "en", "spanish": "es", "german": "de"} {
		assertClipTranscription(t, engine, testutil.FixturePath("speech/"+name+".ogg"), language, 2)
	}
}

func TestTranscribe_ReturnsNoTextWithoutSpeech(t *testing.T) {
	assertNoTextWithoutSpeech(t, newPreparedEngine(t))
}

func assertNoTextWithoutSpeech(t *testing.T, engine *Engine) {
	t.Helper()
	random, lowPassNoise := rand.New(rand.NewPCG(1, 2)), 0.0
	for name, signal := range map[string]func(float64) float64{
		"silence": func(float64) float64 { return 0 },
		"wind": func(seconds float64) float64 {
			lowPassNoise = 0.95*lowPassNoise + 0.05*random.NormFloat64()
			return lowPassNoise * (1.1 + math.Sin(1.3*seconds)*math.Sin(3.1*seconds))
		},
		"music": func(seconds float64) float64 {
			noteIndex, noteFraction := math.Modf(seconds / 0.4)
			phase := 2 * math.Pi * 220 * math.Exp2(math.Mod(5*noteIndex, 12)/12) * seconds
			return 0.3 * math.Exp(-2*noteFraction) * (math.Sin(phase) + math.Sin(2*phase)/2)
		},
	} {
		actual := mustTranscribe(t, engine, Request{Path: writeSignal(t, 6*time.Second, signal), Vocabulary: []string{"Biscuit", "Subiaco"}})
		if len(actual.Segments) != 0 || !actual.Done {
			t.Errorf("%s: result = %+v, expected Done and no segments", name, actual)
		}
	}
}

// The speaker changes at each sentence, and the speakers' rates differ.
func TestTranscribe_SentencesStartAtFirstWord(t *testing.T) {
	path, expectedStarts := joinFixtures(t, "idea_reminder", "idea_search", "answer_choice")
	actual := mustTranscribe(t, newPreparedEngine(t), Request{Path: path}).Segments
	if len(actual) != len(expectedStarts) {
		t.Fatalf("Segments = %+v, expected %d", actual, len(expectedStarts))
	}
	for i, segment := range actual {
		if lead := expectedStarts[i] - segment.StartSeconds; lead < 0 || lead > 0.5 {
			t.Errorf("%+v, expected a start up to 0.5 s before %.2f s", segment, expectedStarts[i])
		}
	}
}

func TestTranscribe_TimestampsAreRelativeToFileStart(t *testing.T) {
	assertTimestampAcrossChunkBoundary(t, testutil.FixturePath("speech/idea_reminder.ogg"), "tomorrow morning to call the library")
}

func TestTranscribe_RangesJoinWithoutLostOrRepeatedWords(t *testing.T) {
	path, _ := joinFixtures(t, "idea_garden", "idea_reminder", "answer_open", "idea_search")
	assertRangesJoin(t, path, 12*time.Second, 5)
}

func TestTranscribe_VocabularyCorrectsSpelling(t *testing.T) {
	engine, request := newPreparedEngine(t), Request{Path: testutil.FixturePath("speech/idea_name.ogg")}
	testutil.AssertNotContains(t, mustTranscribe(t, engine, request).Text(), "Siobhan")
	request.Vocabulary = []string{"Siobhan"}
	testutil.AssertContains(t, mustTranscribe(t, engine, request).Text(), "Siobhan")
}

// Whisper tiny takes the synthetic German clip for English.
func TestTranscribe_RestrictsUncertainLanguageToExpected(t *testing.T) {
	engine := prepareEngine(t, "tiny")
	for name, expected := range map[string]string{"german": "de", "idea_garden": "en"} {
		actual := mustTranscribe(t, engine, Request{Path: testutil.FixturePath("speech/" + name + ".ogg"), ExpectedLanguages: []string{"ja", "de"}})
		if actual.Language != expected {
			t.Errorf("%s: result = %+v, expected language %s", name, actual, expected)
		}
	}
}
