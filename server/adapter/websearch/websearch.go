// Package websearch queries SerpApi or a SearXNG instance for the top web results.
package websearch

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
)

const (
	maxResults       = 3
	maxTitleRunes    = 120
	maxURLBytes      = 600
	maxResponseBytes = 4 << 20
	requestTimeout   = 15 * time.Second
)

// Result is one web page. It is stored as JSON.
type Result struct {
	Title string `json:"title"`
	URL   string `json:"url"`
}

// Config selects the provider. SearXNGURL takes precedence over SerpAPIKey.
type Config struct {
	SearXNGURL string
	SerpAPIKey string
	// SerpAPIURL replaces https://serpapi.com.
	SerpAPIURL string
}

// Client runs web searches.
type Client struct {
	config     Config
	httpClient *http.Client
	// lastError holds the result of the latest search.
	lastError atomic.Pointer[error]
}

// New returns a client. If config selects no provider, Search returns a KindInvalid error.
func New(config Config) *Client {
	config.SerpAPIURL = cmp.Or(config.SerpAPIURL, "https://serpapi.com")
	return &Client{config: config, httpClient: &http.Client{
		Timeout: requestTimeout,
		// A redirect would send the query and the API key to another URL.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Status reports the configured provider, and the failure of the latest search if it failed.
func (c *Client) Status(ctx context.Context) health.Status {
	status := health.Status{Component: "search", State: health.StateReady}
	switch lastError := c.lastError.Load(); {
	case lastError != nil && *lastError != nil:
		status.State, status.Detail = health.StateFailed, i18n.Format(ctx, "websearch.last_search_failed", "reason", apperr.UserMessage(ctx, *lastError))
	case c.config.SearXNGURL != "":
		status.Detail = i18n.Format(ctx, "websearch.searxng_enabled")
	case c.config.SerpAPIKey != "":
		status.Detail = i18n.Format(ctx, "websearch.serpapi_enabled")
	default:
		status.State, status.Detail = health.StateOff, i18n.Format(ctx, "websearch.disabled")
	}
	return status
}

// Search returns up to three results; an empty result is not an error. Only an
// error of KindUnavailable is retryable.
func (c *Client) Search(ctx context.Context, query string) (results []Result, err error) {
	switch {
	case c.config.SearXNGURL != "":
		results, err = c.querySearXNG(ctx, query)
	case c.config.SerpAPIKey != "":
		results, err = c.querySerpAPI(ctx, query)
	default:
		return nil, apperr.Invalid("websearch.disabled")
	}
	if ctx.Err() == nil {
		c.lastError.Store(&err)
	}
	return results, err
}

// fetchJSON returns the HTTP status, and decodes a JSON response into body. Its
// errors omit their cause, which may quote requestURL and so the API key.
func (c *Client) fetchJSON(ctx context.Context, provider, requestURL string, body any) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, requestURL, http.NoBody)
	if err != nil || request.URL.Host == "" {
		return 0, apperr.Invalid("websearch.invalid_url", "provider", provider)
	}
	request.Header.Set("User-Agent", "IdeaLeash")
	response, err := c.httpClient.Do(request)
	if os.IsTimeout(err) {
		return 0, apperr.Unavailable("websearch.timeout", "provider", provider)
	} else if err != nil {
		return 0, apperr.Unavailable("websearch.unreachable", "provider", provider)
	}
	defer response.Body.Close()
	err = json.NewDecoder(io.LimitReader(response.Body, maxResponseBytes)).Decode(body)
	if err != nil && response.StatusCode == http.StatusOK {
		return 0, apperr.Unavailable("websearch.invalid_response", "provider", provider)
	}
	return response.StatusCode, nil
}

func newStatusError(provider string, status int) error {
	if status >= http.StatusInternalServerError {
		return apperr.Unavailable("websearch.server_error", "provider", provider, "status", status)
	}
	return apperr.Invalid("websearch.unexpected_status", "provider", provider, "status", status)
}

// selectTopResults returns the first maxResults candidates that have an HTTP URL of at most maxURLBytes.
func selectTopResults(candidates []Result) []Result {
	results := []Result{}
	for _, result := range candidates {
		resultURL, err := url.Parse(result.URL)
		if err != nil || resultURL.Scheme != "http" && resultURL.Scheme != "https" || len(result.URL) > maxURLBytes {
			continue
		}
		result.Title = cmp.Or(text.Truncate(result.Title, maxTitleRunes), resultURL.Host)
		if results = append(results, result); len(results) == maxResults {
			break
		}
	}
	return results
}

// buildURL accepts a baseURL with or without path.
func buildURL(baseURL, path string, query url.Values) string {
	return strings.TrimSuffix(strings.TrimRight(baseURL, "/"), path) + path + "?" + query.Encode()
}
