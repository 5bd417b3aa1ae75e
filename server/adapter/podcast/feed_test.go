package podcast_test

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

// assertFeedsParse checks that every enclosure and transcript element in the files that match
// pattern is parsed, and that different audio URLs have different keys.
func assertFeedsParse(t *testing.T, pattern string) {
	for _, file := range testutil.Glob(t, pattern) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text := string(testutil.ReadFile(t, file))
			feed, err := podcast.ReadFeed(t.Context(), strings.NewReader(text))
			testutil.RequireNoError(t, err)
			if expected := strings.Count(text, "<enclosure"); feed.Title == "" || len(feed.Episodes) != expected {
				t.Errorf("%q has %d episodes, expected %d", feed.Title, len(feed.Episodes), expected)
			}
			transcriptCount, urlsByKey := 0, map[string]string{}
			for _, e := range feed.Episodes {
				if e.Title == "" || !strings.HasPrefix(e.AudioURL, "http") || e.PublishedAt.IsZero() {
					t.Errorf("incomplete episode %q at %q, published %v", e.Title, e.AudioURL, e.PublishedAt)
				}
				key := podcast.CanonicalizeLink(e.AudioURL)
				if previousURL, isDuplicate := urlsByKey[key]; isDuplicate && previousURL != e.AudioURL {
					t.Errorf("%s and %s have the same key", previousURL, e.AudioURL)
				}
				urlsByKey[key] = e.AudioURL
				transcriptCount += len(e.Transcripts)
			}
			if expected := strings.Count(text, "<podcast:transcript"); transcriptCount != expected {
				t.Errorf("found %d transcripts, expected %d", transcriptCount, expected)
			}
		})
	}
}

func TestReadFeed_ParsesEveryEpisode(t *testing.T) { assertFeedsParse(t, "testdata/feeds/*") }

func TestFetchFeed_ParsesEpisodeFields(t *testing.T) {
	const text = "\ufeff\n" + `<?xml version="1.0"?><rss xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"
	 xmlns:p="https://github.com/Podcastindex-org/podcast-namespace/blob/main/docs/1.0.md" xmlns:c="http://podlove.org/simple-chapters">
	<channel><title>Moss &amp;amp; Stone&nbsp;Radio</title><language>en-GB</language>
	<item><title>A blog post</title><enclosure type="image/jpeg" url="/cover.jpg"/></item>
	<item><title> Lichen
	  & light </title><itunes:duration>1:02:03</itunes:duration>
	<enclosure type="video/mp4" url="/1.mp4"/><enclosure type="audio/mpeg" url="/1.mp3" length="12"/>
	<p:transcript url="/1.txt" type="text/plain"/><p:transcript url="/1.es.vtt" type="text/vtt" language="es"/>
	<p:transcript url="https://elsewhere.example/1.srt" type="application/srt" language="en"/>
	<c:chapters><c:chapter start="00:02:00.500" title="Algae"/><c:chapter start="0" title="Hello"/></c:chapters>
	</item></channel></rss>`
	server := podcasttest.New(t)
	server.Serve("moss.example/feed", text)
	feed, err := podcast.New(server.Config()).FetchFeed(t.Context(), "https://me:pw@moss.example/feed")
	testutil.RequireNoError(t, err)
	expected := []podcast.Episode{{
		Title: "Lichen & light", Show: "Moss & Stone Radio", FeedURL: "https://me:pw@moss.example/feed",
		AudioURL: "https://me:pw@moss.example/1.mp3", AudioBytes: 12, DurationSeconds: 3723,
		TranscriptURL: "https://elsewhere.example/1.srt",
		Transcripts:   []string{"https://elsewhere.example/1.srt", "https://me:pw@moss.example/1.txt", "https://me:pw@moss.example/1.es.vtt"},
		Chapters:      []podcast.Chapter{{Title: "Hello"}, {Title: "Algae", StartSeconds: 120.5}},
	}}
	if diff := cmp.Diff(expected, feed.Episodes); diff != "" {
		t.Error(diff)
	}
}

func TestReadFeed_RepairsInvalidCharacters(t *testing.T) {
	for title, expected := range map[string]string{"Caf\xe9": "Caf\uFFFD", "I <3 moss": "I <3 moss", "a&#11;&#x1F;b&#233;": "abé", "R&D": "R&D"} {
		feed, err := podcast.ReadFeed(t.Context(), strings.NewReader("<b>Warning</b>: in feed.php\n"+
			`<rss><channel><item><title>`+title+`</title><enclosure url="https://cdn.fm/1.mp3"/></item></channel></rss>`))
		if err != nil || feed.Episodes[0].Title != expected {
			t.Errorf("title %q: episodes = %+v, %v; expected title %q", title, feed.Episodes, err, expected)
		}
	}
}

func TestReadFeed_RejectsOtherDocuments(t *testing.T) {
	for _, text := range []string{"", "<html><body>Log in</body></html>", "a,b\n1,2", `{"error":"gone"}`} {
		if _, err := podcast.ReadFeed(t.Context(), strings.NewReader(text)); !apperr.Is(err, apperr.KindInvalid) {
			t.Errorf("ReadFeed(%q) = %v, expected KindInvalid", text, err)
		}
	}
}

func TestFetchChapters_OmitsHiddenAndUntitledChapters(t *testing.T) {
	server := podcasttest.New(t)
	server.Serve("moss.example/c.json", `{"version":"1.2.0","chapters":[{"startTime":90.5,"title":"Algae"},
		{"startTime":30,"title":"A picture","toc":false},{"startTime":60},{"startTime":0,"title":"Hello"}]}`)
	actual, err := podcast.New(server.Config()).FetchChapters(t.Context(), podcast.Episode{ChaptersURL: "https://moss.example/c.json"})
	testutil.RequireNoError(t, err)
	if diff := cmp.Diff([]podcast.Chapter{{Title: "Hello"}, {Title: "Algae", StartSeconds: 90.5}}, actual); diff != "" {
		t.Error(diff)
	}
}

func TestFetchTranscript_SkipsMissingAndPlaceholderFiles(t *testing.T) {
	server := podcasttest.New(t)
	server.Serve("moss.example/soon.srt", "1\n00:00:00,000 --> 00:00:02,000\nThe transcript is being prepared.\n")
	server.Serve("moss.example/whole.txt", strings.Repeat("Lichens are a fungus and an alga that live together. ", 50))
	actual, err := podcast.New(server.Config()).FetchTranscript(t.Context(), podcast.Episode{
		AudioURL: "https://moss.example/1.mp3", DurationSeconds: 180,
		Transcripts: []string{"https://moss.example/gone.vtt", "https://moss.example/soon.srt", "https://moss.example/whole.txt"},
	})
	if err != nil || !strings.HasPrefix(actual.Text(), "Lichens") {
		t.Errorf("FetchTranscript = %.40q, %v; expected the whole transcript", actual.Text(), err)
	}
}

func TestExtractProperNames_IgnoresMarkupAndSentenceStarts(t *testing.T) {
	e := podcast.Episode{Show: "Moss Radio", Title: "Why lichens last", Description: `<p>Today we read
		<a href="https://example.com/Page">Simon Schwendener</a> on Xanthoria &amp; its kin. They grow slowly in São Tomé.</p><p>Write to Post@example.com</p>`}
	if diff := cmp.Diff([]string{"Moss Radio", "Simon Schwendener", "Xanthoria", "São Tomé"}, e.ExtractProperNames()); diff != "" {
		t.Error(diff)
	}
}

func TestPublicURL_OmitsURLsWithSecrets(t *testing.T) {
	for _, testCase := range []struct{ feedURL, pageURL, expected string }{
		{"https://moss.example/feed.xml", "https://moss.example/lichen", "https://moss.example/lichen"},
		{"https://moss.example/rss?auth=a1b2c3d4e5", "https://moss.example/e/a1b2c3d4e5/lichen", ""},
		{"https://moss.example/feed.xml", "https://moss.example/lichen?token=x", ""},
		{"https://moss.example/feed.xml", "https://me:pw@moss.example/lichen", ""},
		{"https://moss.example/abc", "https://moss.example/abc", ""},
		{"", "https://moss.example/secret/1.mp3", ""},
	} {
		if actual := (podcast.Episode{FeedURL: testCase.feedURL, PageURL: testCase.pageURL}).PublicURL(); actual != testCase.expected {
			t.Errorf("PublicURL of page %s in feed %s = %q, expected %q", testCase.pageURL, testCase.feedURL, actual, testCase.expected)
		}
	}
}

func FuzzReadFeed(f *testing.F) {
	f.Add(podcasttest.BuildFeed("Moss", podcasttest.Item{Title: "Lichen", AudioURL: "https://moss.example/1.mp3"}))
	f.Add(`<feed xmlns="http://www.w3.org/2005/Atom"><entry><link rel="enclosure" href="x.ogg"/></entry></feed>`)
	f.Fuzz(func(t *testing.T, text string) {
		feed, _ := podcast.ReadFeed(t.Context(), strings.NewReader(text))
		for _, e := range feed.Episodes {
			if !e.HasAudio() && e.TranscriptURL == "" {
				t.Errorf("episode %q has no media", e.Title)
			}
		}
	})
}

func BenchmarkReadFeed(b *testing.B) {
	data := testutil.ReadFile(b, testutil.CorpusPath(b, "feeds/rss/hidden-brain.xml"))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		_, err := podcast.ReadFeed(b.Context(), bytes.NewReader(data))
		testutil.RequireNoError(b, err)
	}
}
