package websearch_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/adapter/websearch/websearchtest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/testutil"
)

func TestSearch_MapsProviderResponses(t *testing.T) {
	server := websearchtest.New(t)
	serpAPI, searXNG, wrongKey := server.SerpAPIConfig(), server.SearXNGConfig(), server.SerpAPIConfig()
	wrongKey.SerpAPIKey += "-mistyped"
	tests := map[string]struct {
		config          websearch.Config
		mode            websearchtest.ResponseMode
		expectedCount   int
		expectedKind    apperr.Kind
		expectedMessage string
	}{
		"SerpApi results":      {config: serpAPI, expectedCount: 3},
		"SerpApi no results":   {config: serpAPI, mode: websearchtest.ModeEmpty},
		"SerpApi unavailable":  {serpAPI, websearchtest.ModeUnavailable, 0, apperr.KindUnavailable, "503"},
		"quota exhausted":      {serpAPI, websearchtest.ModeQuotaExceeded, 0, apperr.KindForbidden, "run out"},
		"account closed":       {serpAPI, websearchtest.ModeForbidden, 0, apperr.KindForbidden, "closed"},
		"wrong key":            {wrongKey, websearchtest.ModeResults, 0, apperr.KindForbidden, "refused the key"},
		"SearXNG results":      {config: searXNG, expectedCount: 3},
		"SearXNG no results":   {config: searXNG, mode: websearchtest.ModeEmpty},
		"engines unresponsive": {searXNG, websearchtest.ModeUnavailable, 0, apperr.KindUnavailable, "engines"},
		"JSON disabled":        {searXNG, websearchtest.ModeForbidden, 0, apperr.KindForbidden, "search.formats"},
		"rate limited":         {searXNG, websearchtest.ModeQuotaExceeded, 0, apperr.KindForbidden, "limiter"},
		"no provider":          {websearch.Config{}, websearchtest.ModeResults, 0, apperr.KindInvalid, "is off"},
		"invalid URL":          {websearch.Config{SearXNGURL: "searx"}, websearchtest.ModeResults, 0, apperr.KindInvalid, "not a web address"},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			server.SetMode(test.mode)
			results, err := websearch.New(test.config).Search(t.Context(), "!!heron :fr & nests")
			if len(results) != test.expectedCount || (err != nil) != (test.expectedKind != "") {
				t.Fatalf("Search = %d results, %v; expected %d results, error kind %q", len(results), err, test.expectedCount, test.expectedKind)
			}
			if err != nil {
				testutil.AssertError(t, err, test.expectedKind, test.expectedMessage)
			}
		})
	}
}

func TestSearch_OmitsAPIKeyFromErrors(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"closes the connection": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"echoes the key": func(w http.ResponseWriter, r *http.Request) {
			http.Error(w, `{"error":"`+r.URL.RawQuery+`"}`, http.StatusBadRequest)
		},
		"returns HTML": func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, "<html>"+r.URL.RawQuery) },
		"redirects": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "/?"+r.URL.RawQuery, http.StatusFound)
		},
	} {
		server := httptest.NewServer(handler)
		_, err := websearch.New(websearch.Config{SerpAPIURL: server.URL, SerpAPIKey: "s3cret"}).Search(t.Context(), "herons")
		server.Close()
		if err == nil || strings.Contains(apperr.UserMessage(t.Context(), err)+err.Error(), "s3cret") {
			t.Errorf("server %s: error = %v, expected an error without the key", name, err)
		}
	}
}

func TestSearch_KeepsOnlyHTTPResults(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"results":[{"title":"x","url":"javascript:alert(1)"},{"title":"","url":"https://example.org/a"},
			{"title":"Two\nlines","url":"http://example.org/b"}]}`)
	}))
	defer server.Close()
	actual, err := websearch.New(websearch.Config{SearXNGURL: server.URL + "/search/"}).Search(t.Context(), "herons")
	expected := []websearch.Result{{Title: "example.org", URL: "https://example.org/a"}, {Title: "Two lines", URL: "http://example.org/b"}}
	if diff := cmp.Diff(expected, actual); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestStatus_FollowsLatestSearch(t *testing.T) {
	server := websearchtest.New(t)
	for _, config := range []websearch.Config{server.SerpAPIConfig(), server.SearXNGConfig()} {
		client := websearch.New(config)
		for _, mode := range []websearchtest.ResponseMode{websearchtest.ModeUnavailable, websearchtest.ModeResults, websearchtest.ModeQuotaExceeded, websearchtest.ModeEmpty} {
			server.SetMode(mode)
			_, err := client.Search(t.Context(), "herons")
			status := client.Status(t.Context())
			if (status.State == health.StateFailed) != (err != nil) {
				t.Errorf("status = %+v after a search with error %v", status, err)
			}
			if err != nil {
				testutil.AssertContains(t, status.Detail, apperr.UserMessage(t.Context(), err))
			}
		}
	}
}
