package podcast

import (
	"cmp"
	"context"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

// Spotify and Pocket Casts expose only titles, which are matched against the show's public feed.

func (c *Client) resolveSpotify(ctx context.Context, p webPage) (Resolution, error) {
	// A short link may return a page that links to its target, instead of a redirect.
	if targetLinks := p.findLinks(`a[href^="https://open.spotify.com/"]`); p.url.Hostname() != "open.spotify.com" && len(targetLinks) > 0 {
		var err error
		if p, err = c.fetchPage(ctx, targetLinks[0]); err != nil {
			return Resolution{}, err
		}
	}
	title := normalizeTitle(p.findMeta("og:title"))
	showTitle := parseSpotifyShowTitle(cmp.Or(p.findMeta("og:description"), p.findMeta("description")))
	switch {
	case title != "" && strings.Contains(p.url.Path, "/show/"):
		return c.resolveShowByTitle(ctx, title)
	case title != "" && showTitle != "" && strings.Contains(p.url.Path, "/episode/"):
		releaseDate, _ := time.Parse(time.DateOnly, truncateRunes(p.findMeta("music:release_date"), len(time.DateOnly)))
		return c.resolveEpisodeByTitle(ctx, normalizeTitle(showTitle), title, releaseDate)
	default:
		return Resolution{}, apperr.Invalid("podcast.spotify_metadata_missing")
	}
}

var spotifySentencePattern = regexp.MustCompile(`^Listen to this episode from (.+?) on Spotify(?:\.|$)`)

// parseSpotifyShowTitle accepts both forms of an episode page's description:
// "Listen to this episode from SHOW on Spotify. NOTES" and "SHOW · Episode".
func parseSpotifyShowTitle(description string) string {
	if match := spotifySentencePattern.FindStringSubmatch(description); match != nil {
		return match[1]
	}
	showTitle, _, _ := strings.Cut(description, " · ")
	return showTitle
}

func (c *Client) resolvePocketCasts(ctx context.Context, link string, p webPage) (Resolution, error) {
	var oEmbed struct {
		Title string `json:"title"`
		Show  string `json:"author_name"`
	}
	if err := c.fetchJSON(ctx, "https://pca.st/oembed.json?"+url.Values{"url": {link}}.Encode(), &oEmbed); err != nil || oEmbed.Show == "" {
		return c.resolvePage(ctx, p)
	}
	showTitle := normalizeTitle(oEmbed.Show)
	title := strings.TrimRight(strings.TrimSuffix(normalizeTitle(oEmbed.Title), showTitle), " -–—")
	if title == "" {
		return c.resolveShowByTitle(ctx, showTitle)
	}
	resolution, err := c.resolveEpisodeByTitle(ctx, showTitle, title, time.Time{})
	if audioURLs := p.findLinks("a[download]"); !resolution.IsExact && len(audioURLs) == 1 {
		return newExactResolution(resolution.Feed, Episode{Title: title, Show: showTitle, AudioURL: audioURLs[0]}), nil
	}
	return resolution, err
}

func (c *Client) resolveShowByTitle(ctx context.Context, showTitle string) (Resolution, error) {
	feeds, err := c.searchFeeds(ctx, showTitle)
	if err != nil {
		return Resolution{}, err
	}
	if len(feeds) > 1 {
		return Resolution{}, apperr.Invalid("podcast.ambiguous_show_title", "show", showTitle)
	}
	return feeds[0].ListCandidates(), nil
}

// resolveEpisodeByTitle returns an exact resolution only if a single episode matches title and,
// unless it is zero, releaseDate.
func (c *Client) resolveEpisodeByTitle(ctx context.Context, showTitle, title string, releaseDate time.Time) (Resolution, error) {
	feeds, err := c.searchFeeds(ctx, showTitle)
	if err != nil {
		return Resolution{}, err
	}
	// Each directory truncates the date in its own time zone.
	const dateTolerance = 48 * time.Hour
	matchesDate := func(e Episode) bool { return e.PublishedAt.Sub(releaseDate).Abs() <= dateTolerance }
	var exactMatches, partialMatches []Episode
	var exactMatchFeed Feed
	for _, feed := range feeds {
		for _, e := range feed.ListNewestFirst() {
			switch matchesTitle := isSameTitle(e.Title, title); {
			case matchesTitle && (releaseDate.IsZero() || matchesDate(e)):
				exactMatches, exactMatchFeed = append(exactMatches, e), feed
			case matchesTitle || (!releaseDate.IsZero() && matchesDate(e)):
				partialMatches = append(partialMatches, e)
			}
		}
	}
	if len(exactMatches) == 1 {
		return newExactResolution(exactMatchFeed, exactMatches[0]), nil
	}
	if len(exactMatches)+len(partialMatches) == 0 {
		return Resolution{}, newNotInFeedError(title, showTitle)
	}
	if len(feeds) > 1 {
		return newAmbiguousResolution(Feed{}, slices.Concat(exactMatches, partialMatches)), nil
	}
	return newAmbiguousResolution(feeds[0], slices.Concat(exactMatches, partialMatches)), nil
}
