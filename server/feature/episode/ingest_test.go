package episode_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

const (
	feedURL  = "https://moss.example/rss?auth=SECRET123"
	audioURL = "https://cdn.fm/SECRET123/otters.wav"
)

// serveEpisode serves a private feed with one episode.
func (f *fixture) serveEpisode(duration time.Duration, extraXML string) {
	f.PodcastServer.Serve("cdn.fm/SECRET123/otters.wav", buildWAV(duration))
	f.PodcastServer.Serve("moss.example/rss", podcasttest.BuildFeed("Moss Radio", podcasttest.Item{Title: "Otters", AudioURL: audioURL, ExtraXML: extraXML}))
}

func TestIngest_OffersNewestEpisodesOfFeed(t *testing.T) {
	f := newFixture(t)
	var items []podcasttest.Item
	for i := range 9 {
		items = append(items, podcasttest.Item{
			Title: fmt.Sprint("Part ", i), AudioURL: fmt.Sprintf("https://cdn.fm/%d.mp3", i), PublishedAt: f.Now().AddDate(0, 0, i-9),
		})
	}
	f.PodcastServer.Serve("moss.example/rss", podcasttest.BuildFeed("Moss Radio", items...))
	result := f.ingestLink(feedURL)
	if result.Episode != nil || len(result.Choices) != 5 || len(f.listTitles()) != 0 {
		t.Fatalf("actual %+v with episodes %v, expected five choices", result, f.listTitles())
	}
	testutil.AssertContains(t, formatMessages(result.BuildMessage(t.Context())), "1. Part 8 (9 Jun 2026)", episode.CallbackPick+result.Choices[4].Token)

	for range 2 {
		_, err := f.IngestChoice(t.Context(), result.Choices[1].Token)
		testutil.RequireNoError(t, err)
	}
	if actual := f.listTitles(); !slices.Equal(actual, []string{"Part 7"}) {
		t.Errorf("two callbacks made %v, expected Part 7 once", actual)
	}
	if _, err := f.IngestChoice(t.Context(), "old"); !apperr.Is(err, apperr.KindNotFound) {
		t.Errorf("an unknown token gave %v", err)
	}
}

func TestIngest_DoesNotUseFeedURLAsEpisodeKey(t *testing.T) {
	f := newFixture(t)
	f.serveEpisode(time.Minute, "")
	if f.ingestLink(feedURL).Episode == nil {
		t.Fatal("a feed with one episode did not start it")
	}
	f.PodcastServer.Serve("moss.example/rss", podcasttest.BuildFeed("Moss Radio",
		podcasttest.Item{Title: "Herons", AudioURL: "https://cdn.fm/2.mp3"}, podcasttest.Item{Title: "Otters", AudioURL: audioURL}))
	if result := f.ingestLink(feedURL); len(result.Choices) != 2 {
		t.Errorf("actual %+v, expected both episodes offered", result)
	}
}

func TestIngest_DeduplicatesAcrossLinks(t *testing.T) {
	f := newFixture(t)
	f.serveEpisode(4*time.Minute, "")
	firstID := f.ingestLink(audioURL).Episode.ID
	f.DrainJobs()
	for _, link := range []string{feedURL, "http://pdst.fm/e/cdn.fm/SECRET123/otters.wav?utm_source=app"} {
		result := f.ingestLink(link)
		if result.Episode.ID != firstID {
			t.Errorf("%s made a second episode", link)
		}
		testutil.AssertContains(t, formatMessages(result.BuildMessage(t.Context())), "already have", episode.CallbackQuiz+firstID)
	}
	f.DrainJobs()
	_, page := f.readSourcePage()
	testutil.AssertContains(t, page, "Otters", "Moss Radio")
	if len(f.transcriber.requests) != 1 {
		t.Errorf("transcribed %d chunks, expected 1", len(f.transcriber.requests))
	}
}

func TestIngest_RetriesUnavailableHost(t *testing.T) {
	f := newFixture(t)
	f.PodcastServer.RespondWithStatus("moss.example/rss", http.StatusServiceUnavailable)
	if result := f.ingestLink(feedURL); !result.Pending {
		t.Fatalf("actual %+v, expected the link saved", result)
	}
	f.serveEpisode(4*time.Minute, "")
	f.AdvanceClock(time.Minute)
	f.DrainJobs()
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "Preparing “Otters”", "is ready")
}

func TestIngest_ReportsFinalLookupFailure(t *testing.T) {
	f := newFixture(t)
	f.PodcastServer.RespondWithStatus("moss.example/rss", http.StatusBadGateway)
	f.ingestLink(feedURL)
	f.AdvanceClock(time.Minute)
	f.DrainJobs()
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "gave up", "moss.example", "HTTP 502")
}

func TestIngest_ReportsPermanentFailureOnce(t *testing.T) {
	f := newFixture(t)
	f.PodcastServer.RespondWithStatus("cdn.fm/SECRET123/otters.wav", http.StatusForbidden)
	_, err := f.Ingest(t.Context(), audioURL)
	testutil.AssertContains(t, apperr.UserMessage(t.Context(), err), "HTTP 403", "audio file")
	f.AdvanceClock(time.Hour)
	f.DrainJobs()
	if messages := f.DrainOutbox(); len(messages) != 0 {
		t.Errorf("also sent %s", formatMessages(messages...))
	}
}

func TestIngest_SavesSharedPositionForAnnotation(t *testing.T) {
	f := newFixture(t)
	segments := buildSegments(15 * time.Minute)
	f.PodcastServer.Serve("moss.example/t.vtt", buildVTT(segments))
	f.serveEpisode(15*time.Minute, `<podcast:transcript url="/t.vtt" type="text/vtt"/>`)
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()

	result := f.ingestLink("Moss Radio: Otters\nStarting from: 00:12:34\n\nEpisode webpage: https://moss.example/otters\n\nMedia file: " + audioURL + "#t=754")
	if result.Episode.ID != id || result.PositionSeconds != 754 {
		t.Fatalf("actual %+v, expected the same episode at 754 s", result)
	}
	testutil.AssertContains(t, result.Reply, "about 12:34", "“"+segments[72].Text, segments[75].Text+"”")
	for range 2 {
		_, err := f.Listening.AnnotateSharedPosition(t.Context(), result.BuildMessage(t.Context()).Subject, "Ask the ranger about this")
		testutil.RequireNoError(t, err)
	}
	f.DrainJobs()
	_, page := f.readSourcePage()
	testutil.AssertContains(t, page, "At about 12:34", segments[75].Text)
	if count := strings.Count(page, "Ask the ranger"); count != 1 {
		t.Errorf("the note is on the page %d times, expected once", count)
	}
	if shared, err := f.Listening.ListSharedPositions(t.Context(), f.Store, id); err != nil || len(shared) != 1 || shared[0].Seconds != 754 {
		t.Errorf("shared %v, %v", shared, err)
	}
}

func TestIngestFile_DetectsTypeByContent(t *testing.T) {
	f := newFixture(t)
	audioID := f.ingestFile(`C:\Talks\river_life.txt`, buildWAV(4*time.Minute))
	transcriptID := f.ingestFile("../../notes.mp3", buildVTT(buildSegments(5*time.Minute)))
	if f.ingestFile("again.wav", buildWAV(4*time.Minute)) != audioID || f.ingestFile("again.vtt", buildVTT(buildSegments(5*time.Minute))) != transcriptID {
		t.Error("the same file twice made two episodes")
	}
	f.DrainJobs()
	if actual := f.getDetail(audioID); actual.Title != "river life" || !actual.HasAudio || !actual.QuizReady {
		t.Errorf("audio became %+v", actual.Episode)
	}
	if actual := f.getDetail(transcriptID); actual.Title != "notes" || actual.HasAudio || !actual.QuizReady || actual.DurationSeconds != 300 {
		t.Errorf("the transcript became %+v", actual.Episode)
	}
	for _, content := range []string{"", "%PDF-1.7\n\x00", strings.Repeat("\x00\x07\x93", 500)} {
		if _, err := f.IngestFile(t.Context(), "x.mp3", strings.NewReader(content)); !apperr.Is(err, apperr.KindInvalid) {
			t.Errorf("%.10q gave %v, expected KindInvalid", content, err)
		}
	}
	if files := f.findFiles("episodes", ""); len(files) != 1 {
		t.Errorf("%d files are kept, expected the one recording", len(files))
	}
}

func TestIngestFile_RecordsTimeOfRepeat(t *testing.T) {
	f := newFixture(t)
	content := buildVTT(buildSegments(5 * time.Minute))
	id := f.ingestFile("otters.vtt", content)
	f.AdvanceClock(time.Hour)
	f.ingestFile("otters.vtt", content)
	actual, err := db.QueryOne[int64](t.Context(), f.Store, `SELECT resent_at FROM episodes WHERE id = ?`, id)
	if err != nil || actual != f.Now().UnixMilli() {
		t.Errorf("actual %d, %v; expected the time of the second upload", actual, err)
	}
}
