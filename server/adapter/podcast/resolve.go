package podcast

import (
	"bytes"
	"cmp"
	"context"
	"mime"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/idea-leash/leash/server/core/apperr"
)

const maxCandidates = 5

// Resolution is the result of resolving a link.
type Resolution struct {
	// Feed is the show's feed. Its URL is empty if none was found.
	Feed Feed
	// Episodes holds one episode if Exact is true, and otherwise up to maxCandidates candidates.
	Episodes []Episode
	IsExact  bool
	// IsPermalink is true if the link will always resolve to this episode. It is false for a feed with
	// one episode, which may gain another.
	IsPermalink bool
}

func newExactResolution(feed Feed, e Episode) Resolution {
	return Resolution{Feed: feed, Episodes: []Episode{e}, IsExact: true, IsPermalink: true}
}

// ListCandidates returns the resolution of a link to the show itself: its newest episodes.
func (f Feed) ListCandidates() Resolution {
	resolution := newAmbiguousResolution(f, f.ListNewestFirst())
	resolution.IsExact = len(f.Episodes) == 1
	return resolution
}

func newAmbiguousResolution(feed Feed, candidates []Episode) Resolution {
	return Resolution{Feed: feed, Episodes: candidates[:min(len(candidates), maxCandidates)]}
}

// matchEpisodes filters the episodes by each predicate in turn, and skips a predicate that matches
// none. The resolution is exact if one episode remains. The boolean is false if no predicate
// matched.
func (f Feed) matchEpisodes(predicates ...func(Episode) bool) (Resolution, bool) {
	remaining, hasMatch := f, false
	for _, predicate := range predicates {
		if matches := slices.DeleteFunc(remaining.ListNewestFirst(), func(e Episode) bool { return !predicate(e) }); len(matches) > 0 {
			remaining.Episodes, hasMatch = matches, true
		}
	}
	if hasMatch && len(remaining.Episodes) == 1 {
		return newExactResolution(f, remaining.Episodes[0]), true
	}
	return newAmbiguousResolution(f, remaining.ListNewestFirst()), hasMatch
}

func newTitleMatcher(title string) func(Episode) bool {
	return func(e Episode) bool { return isSameTitle(e.Title, title) }
}

func newAudioURLMatcher(audioURL string) func(Episode) bool {
	key := CanonicalizeLink(audioURL)
	return func(e Episode) bool { return audioURL != "" && CanonicalizeLink(e.AudioURL) == key }
}

type service int

const (
	serviceUnknown service = iota
	serviceApple
	serviceSpotify
	serviceOvercast
	servicePocketCasts
	serviceYouTube
)

func detectService(u *url.URL) service {
	switch strings.TrimPrefix(strings.ToLower(u.Hostname()), "www.") {
	case "podcasts.apple.com", "itunes.apple.com":
		return serviceApple
	case "open.spotify.com", "spotify.link", "spotify.app.link":
		return serviceSpotify
	case "overcast.fm":
		return serviceOvercast
	case "pca.st", "pocketcasts.com", "play.pocketcasts.com":
		return servicePocketCasts
	case "youtube.com", "m.youtube.com", "music.youtube.com", "youtu.be":
		return serviceYouTube
	default:
		return serviceUnknown
	}
}

// Resolve returns the episode that share.URL identifies, or candidates if the link is ambiguous.
func (c *Client) Resolve(ctx context.Context, share Share) (Resolution, error) {
	ctx, cancel := context.WithTimeout(ctx, documentTimeout)
	defer cancel()
	u, err := url.Parse(share.URL)
	if err != nil {
		return Resolution{}, apperr.Invalid("podcast.invalid_link")
	}
	if resolution, isKnown, err := c.resolveWithoutPage(ctx, u); isKnown {
		return resolution, err
	}
	r, err := c.sendRequest(ctx, share.URL)
	if err != nil {
		return Resolution{}, err
	}
	defer r.close()
	// The service of a shortened link is known only after its redirects.
	if resolution, isKnown, err := c.resolveWithoutPage(ctx, r.url()); isKnown {
		return resolution, err
	}
	return c.resolveBody(ctx, share, r)
}

func (c *Client) resolveWithoutPage(ctx context.Context, u *url.URL) (resolution Resolution, isKnown bool, err error) {
	switch detectService(u) {
	case serviceApple:
		resolution, err = c.resolveApple(ctx, u)
	case serviceYouTube:
		resolution, err = c.resolveYouTube(ctx, u)
	default:
		return Resolution{}, false, nil
	}
	return resolution, true, err
}

// resolveBody detects the type from the content, because Content-Type is often wrong.
func (c *Client) resolveBody(ctx context.Context, share Share, r response) (Resolution, error) {
	head := r.peekHead()
	mimeType := mimetype.Detect(head)
	episode := Episode{Title: cmp.Or(share.Title, r.deriveTitle(ctx, share.URL))}
	switch {
	case isMedia(mimeType), MayBeAudio(mimeType) && (isAudioLink(share.URL) || strings.HasPrefix(r.Header.Get("Content-Type"), "audio/")):
		episode.AudioURL = share.URL
		return newExactResolution(Feed{}, episode), nil
	case isAudioLink(share.URL):
		return Resolution{}, r.newNotAudioError(mimeType)
	case isTranscript(r, head):
		episode.TranscriptURL, episode.Transcripts = share.URL, []string{share.URL}
		return newExactResolution(Feed{}, episode), nil
	case IsFeed(head) || mimeType.Is("application/json"):
		feed, err := r.readFeed(ctx, share.URL)
		return feed.ListCandidates(), err
	case !IsText(mimeType):
		return Resolution{}, r.newNotAudioError(mimeType)
	}
	p, err := readPage(r)
	if err != nil {
		return Resolution{}, err
	}
	switch detectService(p.url) {
	case serviceSpotify:
		return c.resolveSpotify(ctx, p)
	case servicePocketCasts:
		return c.resolvePocketCasts(ctx, share.URL, p)
	default:
		return c.resolvePage(ctx, p)
	}
}

func isTranscript(r response, head []byte) bool {
	switch strings.ToLower(path.Ext(r.url().Path)) {
	case ".vtt", ".srt", ".sbv", ".txt", ".md":
		return !mimetype.Detect(head).Is("text/html")
	case ".json":
		return bytes.Contains(head, []byte(`"segments"`))
	default:
		return bytes.HasPrefix(head, []byte("WEBVTT"))
	}
}

func (r response) deriveTitle(ctx context.Context, link string) string {
	if _, params, err := mime.ParseMediaType(r.Header.Get("Content-Disposition")); err == nil && params["filename"] != "" {
		return DeriveTitleFromFileName(ctx, params["filename"])
	}
	return deriveTitleFromLink(ctx, link)
}
