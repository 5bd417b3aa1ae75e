package podcast

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

const (
	maxShareBytes = 16 << 10
	// MaxDuration is the length of the longest episode accepted.
	MaxDuration = 12 * time.Hour
)

// Share is the parsed form of text that was pasted or shared from an app. It is stored as JSON.
type Share struct {
	URL string `json:"url"`
	// Title is the episode title in the shared text, if any.
	Title           string  `json:"title,omitempty"`
	PositionSeconds float64 `json:"position_s,omitempty"`
}

// IsAudio reports whether URL has an audio file extension.
func (s Share) IsAudio() bool { return isAudioLink(s.URL) }

var (
	linkPattern      = regexp.MustCompile(`(?i)\b(?:(?:https?|feed|pcast|podcast|itpc)://|(?:podcasts\.apple\.com|open\.spotify\.com|spotify\.link|overcast\.fm|pca\.st|youtu\.be|(?:www\.)?youtube\.com)/)[^\s<>"“”]+`)
	appSchemePattern = regexp.MustCompile(`(?i)^(?:feed|pcast|podcast|itpc)://(https?://)?`)
	// positionPattern requires a keyword before the time, because titles also contain times.
	positionPattern  = regexp.MustCompile(`(?i)(?:\b(?:starting (?:from|at)|position|timestamp):?|^\s*(?:at|from|@))\s*(\d{1,3}(?::\d\d){1,2})\b`)
	timestampPattern = regexp.MustCompile(`^\d+(?::\d+){0,2}(?:\.\d+)?$`)
)

// HasLink reports whether text contains a link.
func HasLink(text string) bool { return linkPattern.MatchString(text) }

// ParseShare extracts the link in text with the highest rankLink, and the playback position from
// any link or from the text.
func ParseShare(text string) (Share, error) {
	if len(text) > maxShareBytes {
		return Share{}, apperr.TooLarge("podcast.share_too_large", "limit_kb", maxShareBytes>>10)
	}
	var links []*url.URL
	for _, match := range linkPattern.FindAllString(text, -1) {
		if u, err := url.Parse(normalizeLink(match)); err == nil && isHTTPURL(u) {
			links = append(links, u)
		}
	}
	if len(links) == 0 {
		return Share{}, apperr.Invalid("podcast.share_without_link")
	}
	var share Share
	for _, u := range links {
		share.PositionSeconds = cmp.Or(extractPosition(u), share.PositionSeconds)
	}
	slices.SortStableFunc(links, func(a, b *url.URL) int { return rankLink(b) - rankLink(a) })
	if len(links) > 1 && isAudioPath(links[1].Path) && CanonicalizeLink(links[0].String()) != CanonicalizeLink(links[1].String()) {
		return Share{}, apperr.Invalid("podcast.multiple_audio_links")
	}
	share.URL = links[0].String()

	textWithoutLinks := linkPattern.ReplaceAllString(text, "")
	if match := positionPattern.FindStringSubmatch(textWithoutLinks); match != nil && share.PositionSeconds == 0 {
		share.PositionSeconds, _ = parseTimestamp(match[1])
	}
	// Podcast apps put the title alone on the first line.
	if firstLine, _, isMultiline := strings.Cut(strings.TrimSpace(text), "\n"); isMultiline && !HasLink(firstLine) && !positionPattern.MatchString(firstLine) {
		share.Title = normalizeTitle(firstLine)
	}
	return share, nil
}

// normalizeLink trims trailing punctuation, and replaces a missing or app-specific scheme with HTTPS.
func normalizeLink(link string) string {
	link = strings.TrimRight(link, ".,;:!?'’»*")
	for _, pair := range []string{"()", "[]"} {
		if strings.Count(link, pair[1:]) > strings.Count(link, pair[:1]) {
			link = strings.TrimSuffix(link, pair[1:])
		}
	}
	link = appSchemePattern.ReplaceAllString(link, "$1")
	if lowercased := strings.ToLower(link); !strings.HasPrefix(lowercased, "http://") && !strings.HasPrefix(lowercased, "https://") {
		return "https://" + link
	}
	return link
}

// rankLink is higher for a link that leads more directly to the audio.
func rankLink(u *url.URL) int {
	switch service := detectService(u); {
	case isAudioPath(u.Path):
		return 3
	case service == serviceApple:
		return 2
	case service != serviceUnknown:
		return 1
	default:
		return 0
	}
}

// extractPosition removes the playback position from u and returns it in seconds.
func extractPosition(u *url.URL) float64 {
	fragment, _ := url.ParseQuery(u.Fragment)
	u.Fragment, u.RawFragment = "", ""
	position := fragment.Get("t")
	// On an unknown service, the query parameter t may be an access token.
	service := detectService(u)
	if query := u.Query(); service != serviceUnknown && query.Has("t") {
		position = query.Get("t")
		query.Del("t")
		u.RawQuery = query.Encode()
	}
	if id, timestamp, ok := strings.Cut(strings.TrimPrefix(u.Path, "/"), "/"); service == serviceOvercast && ok && timestampPattern.MatchString(timestamp) {
		u.Path, position = "/"+id, timestamp
	}
	position, _, _ = strings.Cut(strings.TrimPrefix(position, "npt:"), ",")
	seconds, _ := parseTimestamp(position)
	return seconds
}

// parseTimestamp converts "754", "12:34", "0:12:34.5" or "12m34s" to seconds. It rejects values
// above MaxDuration.
func parseTimestamp(text string) (float64, bool) {
	var seconds float64
	if text = strings.TrimSpace(text); timestampPattern.MatchString(text) {
		for part := range strings.SplitSeq(text, ":") {
			n, _ := strconv.ParseFloat(part, 64)
			seconds = seconds*60 + n
		}
	} else if d, err := time.ParseDuration(text); err == nil && d >= 0 {
		seconds = d.Seconds()
	} else {
		return 0, false
	}
	if seconds > MaxDuration.Seconds() {
		return 0, false
	}
	return seconds, true
}
