package podcast

import (
	"cmp"
	"context"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

var (
	appleShowIDPattern  = regexp.MustCompile(`/(?:id|itunes)(\d+)(?:[/?]|$)`)
	appleCountryPattern = regexp.MustCompile(`^/([a-z]{2})/`)
)

// appleResult is a show or an episode in a response of the iTunes Search API.
type appleResult struct {
	WrapperType    string `json:"wrapperType"`
	TrackID        int64  `json:"trackId"`
	TrackName      string `json:"trackName"`
	CollectionName string `json:"collectionName"`
	ArtistName     string `json:"artistName"`
	ArtworkURL     string `json:"artworkUrl600"`
	FeedURL        string `json:"feedUrl"`
	EpisodeGUID    string `json:"episodeGuid"`
	EpisodeURL     string `json:"episodeUrl"`
	DurationMillis int64  `json:"trackTimeMillis"`
}

// appleCache holds the latest response for a minute. Apple allows about 20 requests per minute, and
// several episodes of one show are often shared in succession.
type appleCache struct {
	sync.Mutex
	requestURL string
	fetchedAt  time.Time
	results    []appleResult
}

func (c *Client) queryApple(ctx context.Context, endpoint string, query url.Values) ([]appleResult, error) {
	requestURL := "https://itunes.apple.com" + endpoint + "?" + query.Encode()
	c.appleCache.Lock()
	defer c.appleCache.Unlock()
	if c.appleCache.requestURL == requestURL && time.Since(c.appleCache.fetchedAt) < time.Minute {
		return c.appleCache.results, nil
	}
	var body struct {
		Results []appleResult `json:"results"`
	}
	err := c.fetchJSON(ctx, requestURL, &body)
	if apperr.Is(err, apperr.KindForbidden) {
		return nil, apperr.New(apperr.KindInternal, "podcast.apple_rate_limited")
	}
	if err != nil {
		return nil, err
	}
	c.appleCache.requestURL, c.appleCache.fetchedAt, c.appleCache.results = requestURL, time.Now(), body.Results
	return body.Results, nil
}

// lookUpAppleShow returns the show's result, followed by those of its newest 200 episodes. The API
// cannot look up an episode by its own ID.
func (c *Client) lookUpAppleShow(ctx context.Context, showID, country string) ([]appleResult, error) {
	results, err := c.queryApple(ctx, "/lookup", url.Values{
		"id": {showID}, "entity": {"podcastEpisode"}, "limit": {"200"}, "country": {cmp.Or(country, "us")},
	})
	if err == nil && len(results) == 0 {
		return nil, apperr.NotFound("podcast.apple_show_not_found", "show_id", showID)
	}
	return results, err
}

func (c *Client) fetchAppleFeed(ctx context.Context, showID, country string) (Feed, error) {
	results, err := c.lookUpAppleShow(ctx, showID, country)
	if err != nil {
		return Feed{}, err
	}
	i := slices.IndexFunc(results, func(result appleResult) bool { return result.FeedURL != "" })
	if i < 0 {
		return Feed{}, apperr.Invalid("podcast.apple_feed_not_public", "show_id", showID)
	}
	return c.FetchFeed(ctx, results[i].FeedURL)
}

func (c *Client) resolveApple(ctx context.Context, u *url.URL) (Resolution, error) {
	showIDMatch := appleShowIDPattern.FindStringSubmatch(u.Path)
	if showIDMatch == nil {
		return Resolution{}, apperr.Invalid("podcast.apple_link_without_show")
	}
	var country string
	if match := appleCountryPattern.FindStringSubmatch(u.Path); match != nil {
		country = match[1]
	}
	results, err := c.lookUpAppleShow(ctx, showIDMatch[1], country)
	if err != nil {
		return Resolution{}, err
	}
	feed, feedErr := c.fetchAppleFeed(ctx, showIDMatch[1], country)
	episodeID := u.Query().Get("i")
	for _, result := range results {
		if result.WrapperType != "podcastEpisode" || strconv.FormatInt(result.TrackID, 10) != episodeID {
			continue
		}
		// The feed's item is preferred for its transcripts and chapters.
		hasSameGUID := func(e Episode) bool { return e.GUID != "" && e.GUID == result.EpisodeGUID }
		if resolution, _ := feed.matchEpisodes(hasSameGUID, newAudioURLMatcher(result.EpisodeURL)); resolution.IsExact {
			return resolution, nil
		}
		if result.EpisodeURL != "" {
			return newExactResolution(feed, Episode{
				Title: normalizeTitle(result.TrackName), Show: normalizeTitle(result.CollectionName), AudioURL: result.EpisodeURL,
				FeedURL: results[0].FeedURL, GUID: result.EpisodeGUID, DurationSeconds: float64(result.DurationMillis) / 1000,
			}), nil
		}
	}
	if feedErr != nil || episodeID == "" {
		return feed.ListCandidates(), feedErr
	}
	// The episode is older than the newest 200, so only its web page has the title.
	p, err := c.fetchPage(ctx, u.String())
	if err != nil {
		return Resolution{}, err
	}
	if resolution, ok := feed.matchEpisodes(newTitleMatcher(p.findMeta("apple:title")), newTitleMatcher(p.findTitle())); ok {
		return resolution, nil
	}
	return Resolution{}, newNotInFeedError(p.findTitle(), feed.Title)
}

// maxDirectoryResults is the page size of a directory search.
const maxDirectoryResults = 25

// SearchDirectory returns the shows in Apple's directory that match term and have a public feed,
// best match first and without episodes.
func (c *Client) SearchDirectory(ctx context.Context, term string) ([]Feed, error) {
	results, err := c.queryApple(ctx, "/search", url.Values{
		"media": {"podcast"}, "entity": {"podcast"}, "limit": {strconv.Itoa(maxDirectoryResults)}, "term": {term},
	})
	var feeds []Feed
	for _, result := range results[:min(len(results), maxDirectoryResults)] {
		if result.FeedURL != "" {
			feeds = append(feeds, Feed{
				Title: normalizeTitle(result.CollectionName), Author: normalizeTitle(result.ArtistName), ImageURL: result.ArtworkURL, URL: result.FeedURL,
			})
		}
	}
	return feeds, err
}

// searchFeeds returns the feeds of up to maxFeedFetches shows in Apple's directory with the given
// title.
func (c *Client) searchFeeds(ctx context.Context, showTitle string) ([]Feed, error) {
	results, err := c.queryApple(ctx, "/search", url.Values{"entity": {"podcast"}, "term": {showTitle}})
	var feeds []Feed
	fetchCount := 0
	for _, result := range results {
		if result.FeedURL == "" || !isSameTitle(result.CollectionName, showTitle) || fetchCount == maxFeedFetches {
			continue
		}
		fetchCount++
		var feed Feed
		if feed, err = c.FetchFeed(ctx, result.FeedURL); err == nil {
			feeds = append(feeds, feed)
		}
	}
	if len(feeds) > 0 {
		return feeds, nil
	}
	return nil, cmp.Or(err, apperr.NotFound("podcast.public_feed_not_found", "show", showTitle))
}

func newNotInFeedError(title, showTitle string) error {
	return apperr.NotFound("podcast.episode_not_in_feed", "show", showTitle, "title", title)
}
