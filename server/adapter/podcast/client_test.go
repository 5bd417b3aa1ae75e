package podcast_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

// buildMP3 returns an ID3 header and padding, which is enough for type detection.
func buildMP3() string { return "ID3\x04\x00\x00\x00\x00\x00\x00" + strings.Repeat("\x00", 9990) }

func downloadAudio(t *testing.T, config podcast.Config, e podcast.Episode) (string, error) {
	t.Helper()
	return podcast.New(config).DownloadAudio(t.Context(), e, t.TempDir(), func(_, _ int64) {})
}

// The resolver is injected, and the fake dialer connects only to the test's server, so none of
// these addresses is contacted.
func TestDownloadAudio_NeverDialsPrivateAddress(t *testing.T) {
	for _, ip := range []string{"127.0.0.2", "10.1.2.3", "192.168.1.9", "169.254.1.1", "100.101.102.103", "0.0.0.0", "::1", "fd7a:115c:a1e0::1", "::ffff:10.1.2.3"} {
		server := podcasttest.New(t)
		server.SetHostAddress("private.example", ip)
		server.Serve("private.example/1.mp3", buildMP3())
		server.Redirect("public.example/1.mp3", "http://private.example/1.mp3")
		for _, link := range []string{"http://private.example/1.mp3", "http://public.example/1.mp3"} {
			if _, err := downloadAudio(t, server.Config(), podcast.Episode{AudioURL: link}); !apperr.Is(err, apperr.KindForbidden) {
				t.Errorf("%s at %s: error = %v, expected KindForbidden", link, ip, err)
			}
		}
		if dialed := server.ListDialedAddresses(); len(dialed) != 1 {
			t.Errorf("dialed %v, expected only the public host", dialed)
		}
	}
}

func TestDownloadAudio_AllowHostsExcludesRedirectTargets(t *testing.T) {
	server := podcasttest.New(t)
	server.SetHostAddress("nas.example", "192.168.1.9")
	server.SetHostAddress("router.example", "192.168.1.1")
	server.Serve("nas.example/1.mp3", buildMP3())
	server.Redirect("nas.example/2.mp3", "http://router.example/1.mp3")
	config := server.Config()
	config.AllowHosts = []string{"NAS.example", "router.example:8080"}
	_, err := downloadAudio(t, config, podcast.Episode{AudioURL: "http://nas.example/1.mp3"})
	testutil.RequireNoError(t, err)
	_, err = downloadAudio(t, config, podcast.Episode{AudioURL: "http://nas.example/2.mp3"})
	testutil.AssertError(t, err, apperr.KindForbidden, "router.example")
}

func TestDownloadAudio_FollowsRedirectChainWithoutReferer(t *testing.T) {
	server := podcasttest.New(t)
	for hop := range 15 {
		server.Redirect(fmt.Sprintf("hop%d.example/1.mp3", hop), fmt.Sprintf("http://hop%d.example/1.mp3", hop+1))
	}
	server.Handle("hop15.example/1.mp3", func(w http.ResponseWriter, r *http.Request) {
		if r.Referer() != "" || !strings.HasPrefix(r.UserAgent(), "IdeaLeash") {
			t.Errorf("Referer = %q, User-Agent = %q; expected no Referer and IdeaLeash", r.Referer(), r.UserAgent())
		}
		_, _ = io.WriteString(w, buildMP3())
	})
	path, err := downloadAudio(t, server.Config(), podcast.Episode{AudioURL: "http://hop0.example/1.mp3"})
	testutil.RequireNoError(t, err)
	if actual := testutil.ReadFile(t, path); string(actual) != buildMP3() {
		t.Errorf("saved %d bytes, expected %d", len(actual), len(buildMP3()))
	}
}

func TestDownloadAudio_RejectsInvalidResponseWithoutLeakingURL(t *testing.T) {
	servePartialAudio := func(contentLength string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			if contentLength != "" {
				w.Header().Set("Content-Length", contentLength)
			}
			_, _ = io.WriteString(w, buildMP3()[:4000])
		}
	}
	for name, testCase := range map[string]struct {
		handler  http.HandlerFunc
		expected string
	}{
		"forbidden": {func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }, "HTTP 403"},
		"HTML": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "audio/mpeg")
			_, _ = io.WriteString(w, "<!doctype html><title>Log in</title>")
		}, "web page"},
		"redirect loop":     {http.RedirectHandler("/SECRET/1.mp3", http.StatusFound).ServeHTTP, "redirects"},
		"non-HTTP redirect": {http.RedirectHandler("ftp://cdn.example/SECRET", http.StatusFound).ServeHTTP, "not a web address"},
		"malformed redirect": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/SECRET%zz")
			w.WriteHeader(http.StatusFound)
		}, "cdn.example"},
		"truncated":                {servePartialAudio("10000"), "broke off at 40%"},
		"truncated without length": {servePartialAudio(""), "broke off at 40%"},
		"too large":                {servePartialAudio("2000000000"), "limit of 1.0 GiB"},
	} {
		t.Run(name, func(t *testing.T) {
			server := podcasttest.New(t)
			server.Handle("cdn.example/SECRET/1.mp3", testCase.handler)
			_, err := downloadAudio(t, server.Config(), podcast.Episode{AudioURL: "http://cdn.example/SECRET/1.mp3?key=SECRET", AudioBytes: 10000})
			if err == nil || !strings.Contains(apperr.UserMessage(t.Context(), err), testCase.expected) || strings.Contains(apperr.UserMessage(t.Context(), err)+err.Error(), "SECRET") {
				t.Errorf("error = %v, expected %q and no secret", err, testCase.expected)
			}
		})
	}
}
