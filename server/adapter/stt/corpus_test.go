//go:build corpus && whisper

package stt

import (
	"slices"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/stt/whisper"
	"github.com/idea-leash/leash/server/testutil"
)

func TestCorpus_TranscribeDetectsClipLanguage(t *testing.T) {
	engine := newPreparedEngine(t)
	for name, expected := range map[string]struct {
		language      string
		maxErrorCount int
	}{
		"en/jfk.wav": {"en", 1}, "en/commonvoice_22058264.mp3": {"en", 0}, "en/spontaneous_fast_slow.wav": {"en", 16},
		"other/pt_leopard.wav": {"pt", 2}, "other/ja_commonvoice.mp3": {"ja", 18},
	} {
		assertClipTranscription(t, engine, testutil.CorpusPath(t, "speech/"+name), expected.language, expected.maxErrorCount)
	}
}

func TestCorpus_TranscribeIncludesSecondSpeaker(t *testing.T) {
	prefix := testutil.CorpusPath(t, "speech/en/librispeech_")
	samples := decodeFiles(t, prefix+"2033-164914-0007.flac", prefix+"2414-128291-0000.flac", prefix+"2414-128291-0005.flac")
	path := writeSignal(t, ffmpeg.SamplesToDuration(len(samples)), newDelayedSignal(0, samples))
	testutil.AssertContains(t, mustTranscribe(t, newPreparedEngine(t), Request{Path: path}).Text(), "improvised", "half a morning")
}

func TestCorpus_TimestampsAreRelativeToFileStart(t *testing.T) {
	assertTimestampAcrossChunkBoundary(t, testutil.CorpusPath(t, "speech/en/harvard_spk1_snt1.wav"), "child almost hurt the small dog")
}

func TestCorpus_RangesJoinWithoutLostOrRepeatedWords(t *testing.T) {
	assertRangesJoin(t, testutil.CorpusPath(t, "speech/long/sonnet1.mp3"), 20*time.Second, 20)
}

func TestCorpus_VocabularyCorrectsSpelling(t *testing.T) {
	request := Request{Path: testutil.CorpusPath(t, "speech/other/es_mls.opus"), Vocabulary: []string{"Wentworth"}}
	testutil.AssertContains(t, mustTranscribe(t, newPreparedEngine(t), request).Text(), "Wentworth")
}

func TestCorpus_VoiceDetectorKeepsSpeechAndDropsNoise(t *testing.T) {
	engine := newPreparedEngine(t)
	engine.detectorPath = testutil.CorpusPath(t, "models/"+detectorFile)
	assertClipTranscription(t, engine, testutil.CorpusPath(t, "speech/en/jfk.wav"), "en", 1)
	assertNoTextWithoutSpeech(t, engine)

	samples := decodeFiles(t, testutil.CorpusPath(t, "speech/en/jfk.wav"))
	response, err := engine.backgroundWorker.sendRequest(t.Context(), workerRequest{DetectorPath: engine.detectorPath, Segment: whisper.Request{Samples: samples}})
	testutil.RequireNoError(t, err)
	if actual := response.SpeechProbabilities; len(actual) != (len(samples)+511)/512 || slices.Max(actual) < 0.9 {
		t.Errorf("probabilities = %v, expected one for each 512 of %d samples, some above 0.9", actual, len(samples))
	}
}
