package podcast

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"time"
)

const (
	// maxMirrorDelay is the longest that a members' feed is expected to lag behind the public one.
	maxMirrorDelay = 48 * time.Hour
	// comparedEpisodeCount is how many of a feed's newest episodes its successor must list.
	comparedEpisodeCount = 5
)

// Validators identify one version of a feed in a conditional request.
type Validators struct {
	ETag         string `json:"etag,omitempty"`
	LastModified string `json:"last_modified,omitempty"`
}

// FetchFeed fetches and parses the feed at link.
func (c *Client) FetchFeed(ctx context.Context, link string) (Feed, error) {
	feed, _, err := c.fetchFeedIfModified(ctx, link, Validators{})
	return feed, err
}

// PollFeed is FetchFeed for a subscription. If the feed still matches validators, isModified is
// false and only feed.URL and feed.Validators are set. feed.URL differs from link after a
// permanent redirect, or once the feed that itunes:new-feed-url names has superseded it.
func (c *Client) PollFeed(ctx context.Context, link string, validators Validators) (feed Feed, isModified bool, err error) {
	feed, isModified, err = c.fetchFeedIfModified(ctx, link, validators)
	if feed.announcedURL == "" || CanonicalizeLink(feed.announcedURL) == CanonicalizeLink(feed.URL) || feed.isEvidentlyPrivate() {
		return feed, isModified, err
	}
	if announced, err := c.FetchFeed(ctx, feed.announcedURL); err == nil && announced.supersedes(feed) {
		return announced, true, nil
	}
	// An abandoned feed never changes, so a conditional request would not return the announcement again.
	feed.Validators = Validators{}
	return feed, true, nil
}

// isEvidentlyPrivate cannot detect a secret in the path, because public addresses hold random IDs too.
func (f Feed) isEvidentlyPrivate() bool {
	u, err := url.Parse(f.URL)
	return err != nil || u.User != nil || u.RawQuery != "" || f.isBlocked
}

// supersedes reports whether f lists the newest episodes of previous, and a later one that previous has
// missed. The announcement alone proves nothing: a private feed often copies it from the public one.
func (f Feed) supersedes(previous Feed) bool {
	var lastPublishedAt time.Time
	for index, episode := range previous.ListNewestFirst()[:min(len(previous.Episodes), comparedEpisodeCount)] {
		if index == 0 {
			lastPublishedAt = episode.PublishedAt
		}
		if !slices.ContainsFunc(f.Episodes, episode.sharesIdentifier) {
			return false
		}
	}
	return slices.ContainsFunc(f.Episodes, func(e Episode) bool {
		isOverdue := e.PublishedAt.After(lastPublishedAt) && time.Since(e.PublishedAt) > maxMirrorDelay
		return isOverdue && !slices.ContainsFunc(previous.Episodes, e.sharesIdentifier)
	})
}

func (e Episode) sharesIdentifier(other Episode) bool {
	return e.GUID != "" && e.GUID == other.GUID || e.AudioURL != "" && e.AudioURL == other.AudioURL
}

func (c *Client) fetchFeedIfModified(ctx context.Context, link string, validators Validators) (Feed, bool, error) {
	ctx, cancel := context.WithTimeout(ctx, documentTimeout)
	defer cancel()
	r, err := c.sendConditionalRequest(ctx, link, validators)
	if err != nil {
		return Feed{}, false, err
	}
	defer r.close()
	if r.StatusCode == http.StatusNotModified {
		return Feed{URL: r.findPermanentURL(link), Validators: validators}, false, nil
	}
	feed, err := r.readFeed(ctx, link)
	return feed, err == nil, err
}

// readFeed parses the body of the response to a request for link.
func (r response) readFeed(ctx context.Context, link string) (Feed, error) {
	data, err := r.readBody(maxFeedBytes)
	if err != nil {
		return Feed{}, err
	}
	feed, err := parseFeed(ctx, data, r.findPermanentURL(link))
	feed.Validators = Validators{r.Header.Get("ETag"), r.Header.Get("Last-Modified")}
	return feed, err
}

// findPermanentURL returns the URL that link leads to by permanent redirects alone.
func (r response) findPermanentURL(link string) string {
	var redirected []*http.Request
	for request := r.Request; request.Response != nil; request = request.Response.Request {
		redirected = append(redirected, request)
	}
	for _, request := range slices.Backward(redirected) {
		if status := request.Response.StatusCode; status != http.StatusMovedPermanently && status != http.StatusPermanentRedirect {
			break
		}
		link = resolveReference(link, request.URL.String())
	}
	return link
}
