package podcast_test

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

// newShowServer serves one show in the format of each supported service.
func newShowServer(t *testing.T) *podcasttest.Server {
	t.Helper()
	server := podcasttest.New(t)
	buildDate := func(n int) time.Time { return time.Date(2026, 5, n, 6, 0, 0, 0, time.UTC) }
	server.Serve("moss.example/rss", podcasttest.BuildFeed("Moss Radio",
		podcasttest.Item{Title: "Ferns", AudioURL: "https://cdn.fm/ferns.mp3", PublishedAt: buildDate(1)},
		podcasttest.Item{Title: "Lichen’s light", GUID: "g-lichen", AudioURL: "https://pdst.fm/e/cdn.fm/lichen.mp3", PublishedAt: buildDate(8),
			ExtraXML: "<link>https://moss.example/lichen</link>"},
		podcasttest.Item{Title: "Mailbag", GUID: "m1", AudioURL: "https://cdn.fm/m1.mp3", PublishedAt: buildDate(15)},
		podcasttest.Item{Title: "Mailbag", GUID: "m2", AudioURL: "https://cdn.fm/m2.mp3", PublishedAt: buildDate(22)}))
	server.Serve("moss.example/single", podcasttest.BuildFeed("Once", podcasttest.Item{Title: "Only", AudioURL: "https://cdn.fm/only.mp3"}))
	server.Serve("cdn.fm/peat_bogs.mp3", buildMP3())
	server.Serve("cdn.fm/a8f3secret", buildMP3())
	server.Serve("cdn.fm/talk.vtt", "WEBVTT\n\n00:00.000 --> 00:02.000\nHello.\n")
	server.Serve("cdn.fm/login.mp3", "<html>Log in</html>")

	const showJSON = `{"wrapperType":"track","trackId":77,"collectionName":"Moss Radio","feedUrl":"https://moss.example/rss"}`
	server.Handle("itunes.apple.com/lookup", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		results := map[string]string{
			"77": showJSON + `,{"wrapperType":"podcastEpisode","trackId":1000712345678,"episodeGuid":"g-lichen","trackName":"Old name","episodeUrl":"https://cdn.fm/x.mp3"}`,
			"88": `{"wrapperType":"track","trackId":88,"collectionName":"Paid"}`,
		}
		_, _ = io.WriteString(w, "\n\n{\"results\":["+results[r.FormValue("id")]+"]}")
	})
	server.Serve("itunes.apple.com/search", `{"results":[{"collectionName":"Moss Radio Fans","feedUrl":"https://moss.example/single"},`+showJSON+`]}`)
	server.Serve("podcasts.apple.com/gb/podcast/ferns/id77", `<html><meta property="og:title" content="Ferns">`)
	server.Redirect("apple.co/abc", "https://podcasts.apple.com/gb/podcast/ferns/id77?i=5")

	serveSpotifyPage := func(path, title, showJSON, date string) {
		server.Serve("open.spotify.com/"+path, `<html><meta property="og:title" content="`+title+`"><meta property="og:description" content="`+
			showJSON+` · Episode"><meta name="music:release_date" content="`+date+`">`)
	}
	serveSpotifyPage("episode/lichen", "Lichen&#39;s Light", "Moss Radio", "2026-05-08T00:00:00Z")
	serveSpotifyPage("episode/mail", "Mailbag", "Moss Radio", "2026-05-15")
	serveSpotifyPage("episode/renamed", "All about ferns", "Moss Radio", "2026-05-01")
	serveSpotifyPage("episode/exclusive", "Hello", "Only Here", "2026-05-15")
	serveSpotifyPage("show/moss", "Moss Radio", "Podcast", "")
	server.Serve("open.spotify.com/episode/older", `<html><meta property="og:title" content="Ferns">
		<meta property="og:description" content="Listen to this episode from Moss Radio on Spotify. Spores · fronds">`)
	server.Serve("open.spotify.com/episode/shell", "<html></html>")
	server.Redirect("spotify.link/a", "https://open.spotify.com/episode/lichen")
	server.Serve("spotify.link/b", `<html><a href="https://open.spotify.com/episode/lichen?si=1">Open</a>`)

	server.Serve("overcast.fm/+AbC", `<html><meta name="twitter:player:stream" content="https://cdn.fm/lichen.mp3#t=0">
		<a href="https://podcasts.apple.com/podcast/id77">Apple</a>`)
	server.Handle("pca.st/oembed.json", func(w http.ResponseWriter, r *http.Request) {
		title := map[string]string{"https://pca.st/episode/1": "Ferns", "https://pca.st/episode/2": "Mailbag", "https://pca.st/episode/3": "Bonus"}
		_, _ = io.WriteString(w, `{"title":"`+title[r.FormValue("url")]+` - Moss Radio","author_name":"Moss Radio"}`)
	})
	server.Serve("pca.st/episode/1", "<html></html>")
	server.Serve("pca.st/episode/2", "<html></html>")
	server.Serve("pca.st/episode/3", `<html><a download href="https://cdn.fm/bonus.mp3">Download</a>`)

	const head = `<html><link rel="alternate" type="application/rss+xml" href="/comments"><link rel="alternate" type="application/rss+xml" href="/rss">`
	server.Serve("moss.example/comments", "<rss><channel><title>Comments</title></channel></rss>")
	server.Serve("moss.example/", head+`<audio src="https://cdn.fm/m2.mp3"></audio>`)
	server.Serve("moss.example/lichen", head)
	server.Serve("moss.example/2026/ferns", head+"<title>Ferns | Moss Radio</title>")
	server.Serve("blog.example/talk", `<html><title>A talk</title><audio><source src="talk.ogg"><source src="talk.mp3"></audio>`)
	server.Serve("blog.example/data", `<html><title>Data</title><script type="application/ld+json">{"associatedMedia":{"contentUrl":"/d.m4a"}}</script>`)
	server.Serve("blog.example/two", `<html><a href="one.mp3">1</a><a href="two.mp3">2</a>`)
	server.Serve("blog.example/none", `<html><p>Words.</p>`)
	return server
}

// formatResolution returns the title and file name of an exact resolution, or the titles of the candidates.
func formatResolution(resolution podcast.Resolution) string {
	if resolution.IsExact {
		e := resolution.Episodes[0]
		return e.Title + " = " + filepath.Base(e.AudioURL+e.TranscriptURL+e.VideoID)
	}
	var titles []string
	for _, e := range resolution.Episodes {
		titles = append(titles, e.Title)
	}
	return "one of " + strings.Join(titles, ", ")
}

func TestResolve_SupportsEachLinkType(t *testing.T) {
	const lichenEpisode, newestEpisodes = "Lichen’s light = lichen.mp3", "one of Mailbag, Mailbag, Lichen’s light, Ferns"
	client := podcast.New(newShowServer(t).Config())
	for link, expected := range map[string]string{
		"https://cdn.fm/peat_bogs.mp3": "peat bogs = peat_bogs.mp3",
		"https://cdn.fm/a8f3secret":    "Episode from cdn.fm = a8f3secret",
		"https://cdn.fm/talk.vtt":      "talk = talk.vtt",
		"https://moss.example/rss":     newestEpisodes,
		"https://moss.example/single":  "Only = only.mp3",

		"https://podcasts.apple.com/gb/podcast/x/id77?i=1000712345678": lichenEpisode,
		"https://podcasts.apple.com/gb/podcast/ferns/id77?i=5":         "Ferns = ferns.mp3",
		"https://podcasts.apple.com/gb/podcast/moss/id77":              newestEpisodes,
		"https://apple.co/abc": "Ferns = ferns.mp3",

		"https://spotify.link/a":                   lichenEpisode,
		"https://spotify.link/b":                   lichenEpisode,
		"https://open.spotify.com/episode/mail":    "Mailbag = m1.mp3",
		"https://open.spotify.com/episode/older":   "Ferns = ferns.mp3",
		"https://open.spotify.com/episode/renamed": "one of Ferns",
		"https://open.spotify.com/show/moss":       newestEpisodes,
		"https://overcast.fm/+AbC":                 lichenEpisode,
		"https://pca.st/episode/1":                 "Ferns = ferns.mp3",
		"https://pca.st/episode/2":                 "one of Mailbag, Mailbag",
		"https://pca.st/episode/3":                 "Bonus = bonus.mp3",

		"https://moss.example/":           newestEpisodes,
		"https://moss.example/lichen":     lichenEpisode,
		"https://moss.example/2026/ferns": "Ferns = ferns.mp3",
		"https://blog.example/talk":       "A talk = talk.ogg",
		"https://blog.example/data":       "Data = d.m4a",
		"https://blog.example/two":        "one of one, two",
	} {
		if resolution, err := client.Resolve(t.Context(), podcast.Share{URL: link}); err != nil || formatResolution(resolution) != expected {
			t.Errorf("Resolve(%s) = %q, %v, expected %q", link, formatResolution(resolution), err, expected)
		}
	}
}

func TestResolve_ReportsPermanentErrors(t *testing.T) {
	client := podcast.New(newShowServer(t).Config())
	for link, expected := range map[string]string{
		"https://cdn.fm/login.mp3":                      "in place of the audio",
		"https://cdn.fm/gone.mp3":                       "HTTP 404",
		"https://blog.example/none":                     "no audio and no podcast feed",
		"https://podcasts.apple.com/us/podcast/x/id88":  "no public feed",
		"https://podcasts.apple.com/us/podcast/x/id99":  "does not list",
		"https://open.spotify.com/episode/exclusive":    "exclusive",
		"https://open.spotify.com/episode/shell":        "did not say",
		"https://www.youtube.com/playlist?list=PL12345": "not one video",
	} {
		_, err := client.Resolve(t.Context(), podcast.Share{URL: link})
		if !apperr.IsPermanent(err) || !strings.Contains(apperr.UserMessage(t.Context(), err), expected) {
			t.Errorf("Resolve(%s) error = %v, expected a permanent error with %q", link, err, expected)
		}
	}
}

func TestResolve_CachesAppleLookupAndReportsRateLimitAsRetryable(t *testing.T) {
	server := newShowServer(t)
	client := podcast.New(server.Config())
	for range 2 {
		_, err := client.Resolve(t.Context(), podcast.Share{URL: "https://podcasts.apple.com/us/podcast/x/id77?i=1000712345678"})
		testutil.RequireNoError(t, err)
	}
	if requestCount := server.CountRequests("itunes.apple.com/lookup"); requestCount != 1 {
		t.Errorf("sent %d lookup requests, expected 1", requestCount)
	}
	server.RespondWithStatus("itunes.apple.com/lookup", http.StatusForbidden)
	if _, err := client.Resolve(t.Context(), podcast.Share{URL: "https://podcasts.apple.com/us/podcast/x/id88"}); err == nil || apperr.IsPermanent(err) {
		t.Errorf("error = %v, expected a retryable error", err)
	}
}

// fakeYTDLPScript is a fake yt-dlp that accepts only the canonical URL of one video.
const fakeYTDLPScript = `#!/bin/sh
for arg; do [ "$last" = --paths ] && dir=$arg; last=$arg; done
[ "$last" = "https://www.youtube.com/watch?v=abcdefghijk" ] || { echo "ERROR: [youtube] Private video" >&2; exit 1; }
case "$*" in
*--dump-single-json*) echo '{"title":"Peat","channel":"Moss TV","language":"en","duration":60,"subtitles":{"de":[],"en-GB":[]},
	"chapters":[{"start_time":5,"title":"Bogs"}]}' ;;
*--write-subs*) { printf 'WEBVTT\n\n00:00.000 --> 00:59.000\n'; seq -f 'Peat layer %g is older.' 20; } > "$dir/captions.en-GB.vtt" ;;
*) echo audio > "$dir/audio.m4a"; echo "$dir/audio.m4a" ;;
esac`

func TestClient_FetchesYouTubeMetadataCaptionsAndAudio(t *testing.T) {
	config := podcasttest.New(t).Config()
	config.YTDLPPath = filepath.Join(t.TempDir(), "yt-dlp")
	testutil.RequireNoError(t, os.WriteFile(config.YTDLPPath, []byte(fakeYTDLPScript), 0o700))
	client := podcast.New(config)
	var video podcast.Episode
	for _, link := range []string{"https://youtu.be/abcdefghijk?si=x", "https://m.youtube.com/watch?v=abcdefghijk&list=PL1", "https://youtube.com/live/abcdefghijk"} {
		resolution, err := client.Resolve(t.Context(), podcast.Share{URL: link})
		if err != nil || formatResolution(resolution) != "Peat = abcdefghijk" || len(resolution.Episodes[0].Chapters) != 1 {
			t.Fatalf("Resolve(%s) = %+v, %v", link, resolution, err)
		}
		video = resolution.Episodes[0]
	}
	if captions, err := client.FetchTranscript(t.Context(), video); err != nil || !captions.Timed {
		t.Errorf("captions = %+v, %v", captions, err)
	}
	if path, err := downloadAudio(t, config, video); err != nil || filepath.Base(path) != "audio.m4a" {
		t.Errorf("audio = %q, %v", path, err)
	}
	_, err := client.Resolve(t.Context(), podcast.Share{URL: "https://youtu.be/zzzzzzzzzzz"})
	if !apperr.IsPermanent(err) || !strings.Contains(apperr.UserMessage(t.Context(), err), "Private video") {
		t.Errorf("error = %v, expected yt-dlp's reason", err)
	}
}
