package main

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/yuin/goldmark"
	markdownhtml "github.com/yuin/goldmark/renderer/html"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/adapter/websearch/websearchtest"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/gpslogger"
)

// injectionText holds path traversal, formula, SQL, HTML, Markdown, FTS and format-string payloads.
const injectionText = `../../escaped =SUM(A1) '); DROP TABLE ideas;-- <script>alert(1)</script> ![x](javascript:alert(2)) "NEAR(* %s {{.}}`

const (
	feedSecret  = "feedsecret123"
	loginSecret = "loginsecret456"
	searchKey   = "searchsecret789"
)

// servePrivateFeed serves a feed whose URLs hold secrets. Its chapter and audio requests fail, so that errors are logged.
func servePrivateFeed(t *testing.T) (link string) {
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		base := "http://" + r.Host + "/" + feedSecret
		switch filepath.Base(r.URL.Path) {
		case "feed":
			fmt.Fprint(w, podcasttest.BuildFeed(injectionText, podcasttest.Item{
				Title: injectionText, GUID: "1", AudioURL: base + "/1.mp3?key=" + feedSecret,
				ExtraXML: fmt.Sprintf(`<link>%[1]s/1</link><podcast:transcript url="%[1]s/words" type="text/plain"/><podcast:chapters url="%[1]s/chapters"/>`, base),
			}))
		case "words":
			_, _ = w.Write(bytes.ReplaceAll(testutil.ReadFile(t, "testdata/jays.txt"), []byte("acorns"), []byte("acorns <script>x</script>")))
		case "chapters":
			panic(http.ErrAbortHandler)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(host.Close)
	return strings.Replace(host.URL, "//", "//me:"+loginSecret+"@", 1) + "/" + feedSecret + "/feed"
}

func TestUntrustedText_IsEscapedAndSecretsAreRedacted(t *testing.T) {
	t.Parallel()
	telegram, searches := botapitest.New(t), websearchtest.New(t)
	searches.SetMode(websearchtest.ModeForbidden)
	d := startDaemon(t, buildBotEnv(telegram, "LEASH_EPISODES_ALLOW_HOSTS=127.0.0.1",
		"LEASH_SEARCH_SEARXNG_URL="+strings.Replace(searches.SearXNGConfig().SearXNGURL, "//", "//me:"+searchKey+"@", 1))...)
	owner := telegram.GetUser(42)
	d.pairBot(owner)

	show := servePrivateFeed(t)
	owner.SendText(show)
	owner.WaitForText(injectionText)
	owner.SendText(injectionText)
	d.callOperation(nil, "idea", "search for "+injectionText)
	d.requireSuccess(newJSONRequest("POST /api/shows", map[string]string{"text": show}), nil)
	d.uploadEpisode(injectionText+".txt", testutil.ReadFile(t, "testdata/jays.txt"))
	loggerURL, err := url.Parse(getJSON[[]gpslogger.Setup](d, "/api/loggers")[0].URL)
	testutil.RequireNoError(t, err)
	d.requireSuccess(request{"POST " + loggerURL.RequestURI(), "application/json", []byte("{")}, nil)
	telegram.WaitUntilConfirmed()
	testutil.WaitUntil(t, "both ideas have pages", func() bool { return len(d.listFiles("wiki/ideas/*/*escaped*.md")) == 2 })
	d.waitUntilIdle()

	episodes := getJSON[[]episode.Episode](d, "/api/episodes")
	if !slices.ContainsFunc(episodes, func(e episode.Episode) bool {
		return e.Title == injectionText && e.Show == injectionText && e.QuizReady
	}) {
		t.Errorf("the episodes are %+v", episodes)
	}
	if found := getJSON[[]idea.Idea](d, "/api/ideas?q="+url.QueryEscape(injectionText)); !slices.ContainsFunc(found, func(i idea.Idea) bool { return i.Text == injectionText }) {
		t.Errorf("idea search for injectionText returned %+v", found)
	}
	if hits := getJSON[[]any](d, "/api/search?q="+url.QueryEscape(injectionText)); len(hits) == 0 {
		t.Error("global search for injectionText returned no hits")
	}
	visibleText := fmt.Sprint(getJSON[any](d, "/api/shows"), getJSON[any](d, "/api/status"), getJSON[any](d, "/api/episodes"), getJSON[any](d, "/api/ideas"), owner.ListTexts())
	d.stop(syscall.SIGTERM)

	assertPagesEscaped(t, d)
	loggerToken := regexp.MustCompile(`[\w-]{16,}`).FindString(loggerURL.RawQuery + loggerURL.Path)
	for _, secret := range []string{botapitest.Token, searchKey, loggerToken, feedSecret, loginSecret} {
		for destination, text := range map[string]string{"the log": d.log.String(), "the wiki": d.readWiki("."), "a reply": visibleText} {
			if strings.Contains(text, secret) {
				t.Errorf("secret %q appears in %s", secret, destination)
			}
		}
	}
}

// assertPagesEscaped renders every page with raw HTML enabled, and checks that no payload became markup or a path.
func assertPagesEscaped(t *testing.T, d *daemon) {
	renderer := goldmark.New(goldmark.WithRendererOptions(markdownhtml.WithUnsafe()))
	frontMatter, activeContent := regexp.MustCompile(`(?s)\A---\n.*?\n---\n`), regexp.MustCompile(`<script|<img|="javascript:`)
	var rendered bytes.Buffer
	testutil.RequireNoError(t, fs.WalkDir(os.DirFS(filepath.Dir(d.home)), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.Contains(path, "escaped") && !strings.HasPrefix(path, filepath.Base(d.home)+"/wiki/") {
			t.Errorf("a title escaped the wiki directory: %s", path)
		}
		if err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		return renderer.Convert(frontMatter.ReplaceAll(testutil.ReadFile(t, filepath.Join(d.home, "..", path)), nil), &rendered)
	}))
	if pages := rendered.String(); activeContent.MatchString(pages) || !strings.Contains(html.UnescapeString(pages), injectionText) {
		t.Errorf("the rendered wiki lacks injectionText, or has active content %q", activeContent.FindString(pages))
	}
}
