package podcast

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"
)

// CanonicalizeLink returns a comparison key for link, without its scheme, credentials, fragment,
// tracking parameters and analytics redirect prefixes.
func CanonicalizeLink(link string) string {
	u, err := url.Parse(link)
	if err != nil {
		return link
	}
	host, segments := u.Host, strings.Split(strings.Trim(u.Path, "/"), "/")
	if isAudioPath(u.Path) {
		for i := len(segments) - 2; i >= 0; i-- {
			if isHostName(segments[i]) {
				host, segments = segments[i], segments[i+1:]
				break
			}
		}
	}
	query := u.Query()
	for name := range query {
		if isTrackingParameter(strings.ToLower(name), isAudioPath(u.Path)) {
			query.Del(name)
		}
	}
	return strings.TrimPrefix(strings.ToLower(host), "www.") + "/" + strings.Join(segments, "/") + "?" + query.Encode()
}

func isHostName(segment string) bool {
	suffix, isICANN := publicsuffix.PublicSuffix(strings.ToLower(segment))
	return isICANN && len(segment) > len(suffix)
}

// isTrackingParameter matches only parameters that never select content, so that download.mp3?id=1
// and download.mp3?id=2 keep different keys.
func isTrackingParameter(name string, isAudioURL bool) bool {
	return strings.HasPrefix(name, "utm_") || name == "si" || name == "fbclid" ||
		isAudioURL && slices.Contains([]string{"updated", "dest-id", "_from", "ptm_source", "ptm_context"}, name)
}

// resolveReference resolves link against base, and returns "" if the result is not an HTTP URL.
func resolveReference(base, link string) string {
	link = strings.TrimSpace(link)
	baseURL, err := url.Parse(base)
	if err != nil || base == "" || link == "" {
		return link
	}
	resolved, err := baseURL.Parse(link)
	if err != nil || !isHTTPURL(resolved) {
		return ""
	}
	inheritCredentials(resolved, baseURL)
	return resolved.String()
}

// inheritCredentials gives u the user and password of base if both have one origin, as podcast players do.
func inheritCredentials(u, base *url.URL) {
	if u.User == nil && u.Host == base.Host && u.Scheme == base.Scheme {
		u.User = base.User
	}
}

// AddMissingScheme returns text with "https://" before it if it is one address that has a path or a query
// but no scheme. It returns any other text unchanged.
func AddMissingScheme(text string) string {
	link := "https://" + text
	if u, err := url.Parse(link); err == nil && len(strings.Fields(text)) == 1 && isHostName(u.Hostname()) && u.RequestURI() != "/" {
		return link
	}
	return text
}

func isHTTPURL(u *url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
}
