package podcast

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html/charset"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/parselimit"
)

const (
	maxFeedFetches  = 3
	maxLinksPerPage = 10_000
)

// webPage is a parsed HTML document and its final URL.
type webPage struct {
	*goquery.Document
	url *url.URL
}

func readPage(r response) (webPage, error) {
	data, err := r.readBody(maxDocumentBytes)
	if err != nil {
		return webPage{}, err
	}
	encoding, _, _ := charset.DetermineEncoding(data, r.Header.Get("Content-Type"))
	if err := parselimit.CheckHTML(encoding.NewDecoder().Reader(bytes.NewReader(data))); err != nil {
		return webPage{}, err
	}
	doc, err := goquery.NewDocumentFromReader(encoding.NewDecoder().Reader(bytes.NewReader(data)))
	if err != nil {
		return webPage{}, apperr.Invalid("podcast.invalid_html", "host", r.host())
	}
	return webPage{doc, r.url()}, nil
}

func (c *Client) fetchPage(ctx context.Context, link string) (webPage, error) {
	r, err := c.sendRequest(ctx, link)
	if err != nil {
		return webPage{}, err
	}
	defer r.close()
	return readPage(r)
}

func (p webPage) findMeta(name string) string {
	return strings.TrimSpace(p.Find(fmt.Sprintf("meta[property=%q], meta[name=%q]", name, name)).AttrOr("content", ""))
}

func (p webPage) findTitle() string {
	return normalizeTitle(cmp.Or(p.findMeta("og:title"), p.Find("title").First().Text()))
}

// findLinks returns the resolved href of each element that matches selector.
func (p webPage) findLinks(selector string) []string {
	return p.resolveLinks(p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("href", "") }))
}

// resolveLinks makes links absolute, and removes fragments and duplicates.
func (p webPage) resolveLinks(links []string) []string {
	var resolved []string
	seen := map[string]bool{}
	for _, link := range links[:min(len(links), maxLinksPerPage)] {
		link, _, _ = strings.Cut(link, "#")
		link = resolveReference(p.url.String(), link)
		if key := CanonicalizeLink(link); link != "" && !seen[key] {
			seen[key] = true
			resolved = append(resolved, link)
		}
	}
	return resolved
}

// findAudioURLs returns the audio URLs from the first of these sources that has any: meta tags,
// JSON-LD, audio elements, anchors.
func (p webPage) findAudioURLs() []string {
	metaURLs := []string{cmp.Or(p.findMeta("twitter:player:stream"), p.findMeta("og:audio:secure_url"), p.findMeta("og:audio"))}
	var jsonLDURLs []string
	for _, script := range p.Find(`script[type="application/ld+json"]`).EachIter() {
		var data any
		if decodeJSON([]byte(script.Text()), &data) == nil {
			jsonLDURLs = append(jsonLDURLs, findContentURLs(data)...)
		}
	}
	// The source children of one audio element are alternative formats of one recording.
	playerURLs := p.Find("audio").Map(func(_ int, s *goquery.Selection) string {
		return s.AttrOr("src", s.Find("source").AttrOr("src", ""))
	})
	anchorURLs := slices.DeleteFunc(p.findLinks("a[href]"), func(link string) bool { return !isAudioLink(link) })
	for _, links := range [][]string{metaURLs, jsonLDURLs, playerURLs, anchorURLs} {
		if links = p.resolveLinks(links); len(links) > 0 {
			return links
		}
	}
	return nil
}

func findContentURLs(data any) []string {
	var links []string
	switch v := data.(type) {
	case []any:
		for _, item := range v {
			links = append(links, findContentURLs(item)...)
		}
	case map[string]any:
		if link, ok := v["contentUrl"].(string); ok && isAudioLink(link) {
			links = append(links, link)
		}
		for _, key := range slices.Sorted(maps.Keys(v)) {
			links = append(links, findContentURLs(v[key])...)
		}
	}
	return links
}

// discoverFeed returns the first feed with episodes that the page links to, or else the feed of the
// Apple Podcasts show that it links to.
func (c *Client) discoverFeed(ctx context.Context, p webPage) (Feed, bool) {
	links := p.findLinks(`link[type="application/rss+xml"], link[type="application/atom+xml"], a:has(img[src*="rss"])`)
	for _, link := range links[:min(len(links), maxFeedFetches)] {
		if feed, err := c.FetchFeed(ctx, link); err == nil && len(feed.Episodes) > 0 {
			return feed, true
		}
	}
	for _, link := range p.findLinks(`a[href*=".apple.com/"], a[href^="/itunes"]`) {
		if showIDMatch := appleShowIDPattern.FindStringSubmatch(link); showIDMatch != nil {
			feed, err := c.fetchAppleFeed(ctx, showIDMatch[1], "")
			return feed, err == nil
		}
	}
	return Feed{}, false
}

// resolvePage resolves the page of an episode or a show, including Overcast's pages.
func (c *Client) resolvePage(ctx context.Context, p webPage) (Resolution, error) {
	audioURLs, title := p.findAudioURLs(), p.findTitle()
	feed, hasFeed := c.discoverFeed(ctx, p)
	pageKey := CanonicalizeLink(p.url.String())
	// A home page embeds the latest episode, which the link does not select.
	if hasFeed && (pageKey == CanonicalizeLink(feed.HomeURL) || strings.Trim(p.url.RequestURI(), "/") == "") {
		return feed.ListCandidates(), nil
	}
	predicates := []func(Episode) bool{func(e Episode) bool { return CanonicalizeLink(e.PageURL) == pageKey }}
	if len(audioURLs) == 1 {
		predicates = append(predicates, newAudioURLMatcher(audioURLs[0]))
	}
	predicates = append(predicates, func(e Episode) bool {
		return isSameTitle(title, e.Title) || isSameTitle(title, e.Title+e.Show) || isSameTitle(title, e.Show+e.Title)
	})
	if resolution, ok := feed.matchEpisodes(predicates...); ok {
		return resolution, nil
	}
	switch {
	case len(audioURLs) == 1:
		return newExactResolution(feed, Episode{
			Title:       cmp.Or(title, deriveTitleFromLink(ctx, audioURLs[0])),
			Show:        cmp.Or(feed.Title, normalizeTitle(p.findMeta("og:site_name"))),
			AudioURL:    audioURLs[0],
			PageURL:     p.url.String(),
			ImageURL:    cmp.Or(resolveReference(p.url.String(), p.findMeta("og:image")), feed.ImageURL),
			Description: truncateRunes(p.findMeta("og:description"), maxDescriptionRunes),
		}), nil
	case hasFeed:
		return newAmbiguousResolution(feed, feed.ListNewestFirst()), nil
	case len(audioURLs) > 1:
		candidates := make([]Episode, len(audioURLs))
		for i, link := range audioURLs {
			candidates[i] = Episode{Title: deriveTitleFromLink(ctx, link), AudioURL: link}
		}
		return newAmbiguousResolution(Feed{}, candidates), nil
	}
	return Resolution{}, apperr.Invalid("podcast.page_without_audio", "host", p.url.Hostname())
}
