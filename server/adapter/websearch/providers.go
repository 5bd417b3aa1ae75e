package websearch

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
)

func (c *Client) querySearXNG(ctx context.Context, query string) ([]Result, error) {
	var body struct {
		Results             []Result          `json:"results"`
		UnresponsiveEngines []json.RawMessage `json:"unresponsive_engines"`
	}
	requestURL := buildURL(c.config.SearXNGURL, "/search", url.Values{
		"q": {stripOperators(query)}, "format": {"json"}, "pageno": {"1"},
	})
	switch status, err := c.fetchJSON(ctx, "SearXNG", requestURL, &body); {
	case err != nil:
		return nil, err
	case status == http.StatusForbidden:
		return nil, apperr.Forbidden("websearch.searxng_json_disabled")
	case status == http.StatusTooManyRequests:
		return nil, apperr.Forbidden("websearch.searxng_rate_limited")
	case status != http.StatusOK:
		return nil, newStatusError("SearXNG", status)
	case len(body.Results) == 0 && len(body.UnresponsiveEngines) > 0:
		return nil, apperr.Unavailable("websearch.searxng_engines_unresponsive")
	}
	return selectTopResults(body.Results), nil
}

// stripOperators removes the word prefixes that SearXNG reads as an engine ("!"),
// a redirect ("!!"), a language (":") or a timeout ("<").
func stripOperators(query string) string {
	var words []string
	for word := range strings.FieldsSeq(query) {
		if word = strings.TrimLeft(word, "!:<"); word != "" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

func (c *Client) querySerpAPI(ctx context.Context, query string) ([]Result, error) {
	var body struct {
		Error          string `json:"error"`
		OrganicResults []struct {
			Title string `json:"title"`
			Link  string `json:"link"`
		} `json:"organic_results"`
	}
	requestURL := buildURL(c.config.SerpAPIURL, "/search.json", url.Values{
		"engine": {"google"}, "q": {query}, "api_key": {c.config.SerpAPIKey},
	})
	// A search without results has status 200 and a non-empty body.Error.
	switch status, err := c.fetchJSON(ctx, "SerpApi", requestURL, &body); {
	case err != nil:
		return nil, err
	case status == http.StatusUnauthorized:
		return nil, apperr.Forbidden("websearch.serpapi_key_rejected")
	case status == http.StatusForbidden:
		return nil, apperr.Forbidden("websearch.serpapi_account_closed")
	case status == http.StatusTooManyRequests && strings.Contains(body.Error, "out of searches"):
		return nil, apperr.Forbidden("websearch.serpapi_quota_exhausted")
	case status == http.StatusTooManyRequests:
		return nil, apperr.Forbidden("websearch.serpapi_rate_limited")
	case status != http.StatusOK:
		return nil, newStatusError("SerpApi", status)
	}
	var candidates []Result
	for _, item := range body.OrganicResults {
		candidates = append(candidates, Result{Title: item.Title, URL: item.Link})
	}
	return selectTopResults(candidates), nil
}
