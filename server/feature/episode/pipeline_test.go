package episode_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func (f *fixture) assertTranscript(id string, duration time.Duration) {
	f.t.Helper()
	actual, err := f.GetTranscript(f.t.Context(), id)
	testutil.RequireNoError(f.t, err)
	if diff := cmp.Diff(transcript.Transcript{Language: "en", Timed: true, Segments: buildSegments(duration)}, actual); diff != "" {
		f.t.Error(diff)
	}
}

func TestPipeline_ProducesTranscriptQuizAndNotes(t *testing.T) {
	f := newFixture(t)
	var segmentCount int
	f.Transcribed.Subscribe(func(_ context.Context, _ *db.Tx, e episode.Transcribed) error {
		segmentCount += len(e.Transcript.Segments)
		return nil
	})
	f.PodcastServer.Serve("moss.example/c.json", `{"chapters":[{"startTime":61,"title":"Winter"}]}`)
	f.serveEpisode(12*time.Minute, `<description>A talk with Ida Okonkwo.</description><podcast:chapters url="/c.json"/>`)
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()

	f.assertTranscript(id, 12*time.Minute)
	actual := f.getDetail(id)
	if actual.Stage != episode.StageReady || actual.MadeBy != quiz.MadeByCode || !actual.TimesExact || len(actual.Notes) == 0 || segmentCount != 72 {
		t.Errorf("actual %+v after indexing %d segments", actual, segmentCount)
	}
	if len(f.questions[id]) < 5 {
		t.Errorf("generated %d questions, expected a full quiz", len(f.questions[id]))
	}
	if lastRequest := f.transcriber.requests[1]; lastRequest.Language != "en" || !slices.Contains(lastRequest.Vocabulary, "Ida Okonkwo") {
		t.Errorf("the last chunk was requested as %+v", lastRequest)
	}
	messages := formatMessages(f.DrainOutbox()...)
	testutil.AssertContains(t, messages, "The quiz for “Otters” (Moss Radio) is ready. Code made", episode.CallbackQuiz+id)
	_, page := f.readSourcePage()
	testutil.AssertContains(t, page, actual.Notes[0].Quote, "1:01 Winter", "without a model")
	if leaks := f.findFiles("wiki", "SECRET"); len(leaks) > 0 || strings.Contains(messages, "SECRET") {
		t.Errorf("the private URL leaked: %v %s", leaks, messages)
	}
}

func TestNotifyProgress_ThrottlesEditsOfOneMessage(t *testing.T) {
	f := newFixture(t)
	f.serveEpisode(time.Hour, "")
	var texts []string
	keys := map[string]bool{}
	collectMessages := func() {
		for _, m := range f.DrainOutbox() {
			texts, keys[m.Key] = append(texts, m.Text), true
		}
	}
	f.transcriber.beforeChunk = func(context.Context, stt.Request) error {
		collectMessages()
		f.AdvanceClock(30 * time.Second)
		return nil
	}
	f.ingestLink(feedURL)
	f.DrainJobs()
	collectMessages()
	expected := []string{
		"Transcribing “Otters”: 10%. About 5 min to go.",
		"Transcribing “Otters”: 50%. About 3 min to go.",
		"Transcribing “Otters”: 90%. About 1 min to go.",
		"Transcribed “Otters”.",
	}
	if diff := cmp.Diff(expected, texts[:len(texts)-1]); diff != "" || len(keys) != 2 {
		t.Errorf("%d messages; %s", len(keys), diff)
	}
}

func TestRetry_ResumesAtFailedChunk(t *testing.T) {
	f := newFixture(t)
	f.serveEpisode(18*time.Minute, "")
	f.transcriber.beforeChunk = func(_ context.Context, r stt.Request) error {
		if r.Offset == 12*time.Minute {
			return errors.New("the child crashed")
		}
		return nil
	}
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()
	if actual, err := f.WaitForQuiz(t.Context(), id); err != nil || actual.Stage != episode.StageFailed {
		t.Fatalf("actual %+v, %v; expected StageFailed", actual, err)
	}
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "could not finish “Otters”", episode.CallbackRetry+id)

	f.transcriber.beforeChunk = nil
	for range 2 {
		_, err := f.Retry(t.Context(), id)
		testutil.RequireNoError(t, err)
	}
	f.DrainJobs()
	f.assertTranscript(id, 18*time.Minute)
	if actual := f.getDetail(id); len(f.transcriber.requests) != 3 || f.PodcastServer.CountRequests("cdn.fm/SECRET123/otters.wav") != 1 || actual.ErrorMessage != "" {
		t.Errorf("work was repeated: %d chunks; error message %q", len(f.transcriber.requests), actual.ErrorMessage)
	}
}

func TestCancel_InterruptsChunkAndKeepsCompletedChunks(t *testing.T) {
	f := newFixture(t)
	f.serveEpisode(18*time.Minute, "")
	id := f.ingestLink(feedURL).Episode.ID
	f.transcriber.beforeChunk = func(ctx context.Context, r stt.Request) error {
		if r.Offset > 0 {
			_, err := f.Cancel(t.Context(), id)
			testutil.RequireNoError(t, err)
		}
		return ctx.Err()
	}
	f.DrainJobs()
	if actual := f.getDetail(id); actual.Stage != episode.StageCancelled || len(f.transcriber.requests) != 1 {
		t.Fatalf("stage %s after %d chunks, expected cancelled after one", actual.Stage, len(f.transcriber.requests))
	}
	f.transcriber.beforeChunk = nil
	testutil.AssertContains(t, f.ingestLink(audioURL).Reply, "Trying again", "33%")
	f.DrainJobs()
	f.assertTranscript(id, 18*time.Minute)
}

func TestPipeline_ReportsAndRetriesUnavailableTranscriber(t *testing.T) {
	f := newFixture(t)
	f.serveEpisode(4*time.Minute, "")
	f.transcriber.beforeChunk = func(context.Context, stt.Request) error {
		return apperr.Unavailable("apperr.verbatim", "message", "Speech is not ready.")
	}
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "Speech is not ready.", episode.CallbackCancel+id)

	f.transcriber.beforeChunk = nil
	f.AdvanceClock(time.Minute)
	results := make(chan episode.Episode)
	go func() {
		actual, _ := f.WaitForNotes(t.Context(), id)
		results <- actual
	}()
	f.DrainJobs()
	if actual := <-results; actual.Stage != episode.StageReady || actual.ErrorMessage != "" {
		t.Errorf("actual %+v", actual)
	}
}

func TestPipeline_FailsOnSilence(t *testing.T) {
	f := newFixture(t)
	f.transcriber.isSilent = true
	id := f.ingestFile("wind.wav", buildWAV(3*time.Minute))
	f.DrainJobs()
	if actual := f.getDetail(id); actual.Stage != episode.StageFailed || !actual.HasAudio || len(f.questions[id]) > 0 || len(f.findPages(wiki.TypeSource)) > 0 {
		t.Errorf("actual %+v", actual)
	}
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "no speech")
}

func TestFetchSource_ReportsCauseOfInvalidAudio(t *testing.T) {
	for cause, handler := range map[string]http.HandlerFunc{
		"HTTP 403": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) },
		"web page": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Log in</html>") },
		"no audio": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, strings.Repeat("\x00\x07\x93", 500))
		},
		"redirects": http.RedirectHandler(audioURL, http.StatusFound).ServeHTTP,
		"broke off at 40%": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "60000")
			_, _ = io.WriteString(w, buildWAV(time.Minute)[:24000])
		},
	} {
		t.Run(cause, func(t *testing.T) {
			f := newFixture(t)
			f.serveEpisode(time.Minute, "")
			f.PodcastServer.Handle("cdn.fm/SECRET123/otters.wav", handler)
			id := f.ingestLink(feedURL).Episode.ID
			f.DrainJobs()
			testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), cause, "If you have the audio file", episode.CallbackRetry+id)
			if actual := f.getDetail(id); actual.Stage != episode.StageFailed || actual.HasAudio || len(f.findFiles("episodes", "")) > 0 {
				t.Errorf("actual %+v", actual)
			}
		})
	}
}

func TestFetchSource_UsesPublisherTranscriptWithApproximateTimes(t *testing.T) {
	f := newFixture(t)
	f.PodcastServer.Serve("moss.example/t.vtt", buildVTT(buildSegments(5*time.Minute)))
	f.serveEpisode(6*time.Minute, `<podcast:transcript url="/t.vtt" type="text/vtt"/>`)
	f.PodcastServer.RespondWithStatus("cdn.fm/SECRET123/otters.wav", http.StatusUnauthorized)
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()
	if actual := f.getDetail(id); actual.Stage != episode.StageReady || actual.HasAudio || actual.TimesExact || len(f.transcriber.requests) > 0 {
		t.Errorf("actual %+v", actual.Episode)
	}
	testutil.AssertContains(t, f.getDetail(id).ErrorMessage, "HTTP 401")
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "is ready", "nothing to play")
	_, page := f.readSourcePage()
	testutil.AssertContains(t, page, "Times are approximate")

	f.serveEpisode(6*time.Minute, "")
	_, err := f.Retry(t.Context(), id)
	testutil.RequireNoError(t, err)
	f.DrainJobs()
	if actual := f.getDetail(id); !actual.HasAudio || actual.TimesExact || actual.ErrorMessage != "" {
		t.Errorf("after a retry actual %+v", actual.Episode)
	}
	excerptPath := filepath.Join(t.TempDir(), "clip.ogg")
	testutil.RequireNoError(t, f.WriteExcerpt(t.Context(), id, 60, 70, excerptPath))
	if duration, err := ffmpeg.ProbeDuration(t.Context(), excerptPath); err != nil || duration.Round(5*time.Second) != 30*time.Second {
		t.Errorf("the excerpt lasts %v (%v), expected ten seconds either side", duration, err)
	}
}

func TestFetchSource_TranscribesAudioWhenTranscriptIsMissing(t *testing.T) {
	f := newFixture(t)
	f.serveEpisode(4*time.Minute, `<podcast:transcript url="/gone.vtt" type="text/vtt"/><podcast:chapters url="/gone.json"/>`)
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()
	f.assertTranscript(id, 4*time.Minute)
}

func TestPipeline_WaitsForWritableWiki(t *testing.T) {
	f := newFixture(t)
	wikiDirectory := filepath.Join(f.Home, "wiki")
	testutil.RequireNoError(t, os.Rename(wikiDirectory, wikiDirectory+".moved"))
	testutil.RequireNoError(t, os.WriteFile(wikiDirectory, nil, 0o600))
	id := f.ingestFile("otters.vtt", buildVTT(buildSegments(5*time.Minute)))
	for range 8 {
		f.DrainJobs()
		f.AdvanceClock(time.Hour)
	}
	deleted := f.getDetail(id).Stage
	testutil.RequireNoError(t, os.Remove(wikiDirectory))
	testutil.RequireNoError(t, os.Rename(wikiDirectory+".moved", wikiDirectory))
	f.RunPeriodicTasks()
	if stage := f.getDetail(id).Stage; deleted != episode.StageNotes || stage != episode.StageReady {
		t.Errorf("the episode was %s, and then %s", deleted, stage)
	}
	f.readSourcePage()
}
