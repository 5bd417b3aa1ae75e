package podcast

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/apperr"
)

// assertStorable checks that err is nil or permanent, and that value encodes as JSON, which an
// infinite duration does not.
func assertStorable(t *testing.T, value any, err error) {
	t.Helper()
	if err != nil && !apperr.IsPermanent(err) {
		t.Fatalf("error = %v, expected a permanent error", err)
	}
	if _, err := json.Marshal(value); err != nil {
		t.Fatal(err)
	}
}

func FuzzParseShare(f *testing.F) {
	f.Add("Jays\nhttps://overcast.fm/+abc/12:34 starting at 1:02:03")
	f.Add("(feed://example.org/a.mp3#t=npt:1m2s,9).")
	f.Add("https://youtu.be/abc?t=" + strings.Repeat("9", 400))
	f.Fuzz(func(t *testing.T, text string) {
		share, err := ParseShare(text)
		assertStorable(t, share, err)
		if link, parseErr := url.Parse(share.URL); err == nil && (parseErr != nil || !isHTTPURL(link) || share.PositionSeconds < 0) {
			t.Fatalf("share = %+v, expected an HTTP URL and a non-negative position", share)
		}
	})
}

func FuzzReadOPML(f *testing.F) {
	f.Add(`<opml><body><outline text="A &amp; B"><outline xmlUrl="feed://example.org/rss"/></outline></body></opml>`)
	f.Fuzz(func(t *testing.T, text string) {
		subscriptions, err := ReadOPML(strings.NewReader(text))
		assertStorable(t, subscriptions, err)
		for _, subscription := range subscriptions {
			if link, parseErr := url.Parse(subscription.FeedURL); parseErr != nil || !isHTTPURL(link) || subscription.Title == "" {
				t.Fatalf("subscription = %+v, expected an HTTP URL and a title", subscription)
			}
		}
	})
}

func FuzzParseChapters(f *testing.F) {
	f.Add([]byte(`{"chapters":[{"title":"One","startTime":1e3},{"title":"Advert","toc":false}]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		chapters, err := parseChapters(file)
		assertStorable(t, chapters, err)
	})
}

func FuzzReadPage(f *testing.F) {
	f.Add(`<title>Jays</title><audio><source src="../a.mp3#t=3"></audio>`)
	f.Add(`<script type="application/ld+json">[{"a":{"contentUrl":"//example.org/a.mp3"}}]</script><a href="file:///a.mp3">`)
	f.Fuzz(func(t *testing.T, text string) {
		request := &http.Request{URL: &url.URL{Scheme: "https", Host: "example.org", Path: "/show/1"}}
		p, err := readPage(response{&http.Response{Request: request, Body: io.NopCloser(nil)}, bufio.NewReader(strings.NewReader(text))})
		if assertStorable(t, nil, err); err != nil {
			return
		}
		for _, audioURL := range p.findAudioURLs() {
			if link, parseErr := url.Parse(audioURL); parseErr != nil || !isHTTPURL(link) {
				t.Fatalf("audio URL = %q, expected an HTTP URL", audioURL)
			}
		}
	})
}
