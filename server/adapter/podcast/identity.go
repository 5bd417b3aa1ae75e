package podcast

import (
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/text"
)

// maxEarlyAccess is the longest that a members' feed is expected to precede the public one.
const maxEarlyAccess = 31 * 24 * time.Hour

// MediaKey identifies the video, audio or transcript of e by its address. It does not depend
// on the audio content, because dynamically inserted ads make each download differ.
func (e Episode) MediaKey() string {
	switch {
	case e.VideoID != "":
		return "youtube " + e.VideoID
	case e.AudioURL != "":
		return CanonicalizeLink(e.AudioURL)
	}
	return CanonicalizeLink(e.TranscriptURL)
}

// IsSameItem reports whether e and other are one feed item, in one feed or in two. A GUID
// alone does not decide it, because publishers reuse GUIDs within a show and across shows.
func (e Episode) IsSameItem(other Episode) bool {
	isSameDate := e.PublishedAt.Equal(other.PublishedAt)
	isDated := !e.PublishedAt.IsZero()
	switch {
	case e.GUID == "" || e.GUID != other.GUID:
		return false
	case e.MediaKey() == other.MediaKey():
		return true
	case e.IsFromSameFeed(other) && (e.HasRepeatedGUID || other.HasRepeatedGUID || !isDated):
		return isSameDate && isSameTitle(e.Title, other.Title)
	case e.IsFromSameFeed(other):
		return isSameDate
	case isDated && isSameDate && isSameTitle(e.Title, other.Title):
		return true
	}
	// A members' feed extends the titles, as in "Kitchen Notes (ad-free)".
	return e.PublishedAt.Sub(other.PublishedAt).Abs() <= maxEarlyAccess && isTitleVariant(e.Show, other.Show) && isTitleVariant(e.Title, other.Title)
}

// IsOtherItem reports whether e and other are different items of one feed, even if they
// have one MediaKey. A news bulletin may publish every edition at one address.
func (e Episode) IsOtherItem(other Episode) bool {
	return e.IsFromSameFeed(other) && e.GUID != other.GUID && !e.PublishedAt.Equal(other.PublishedAt)
}

// IsFromSameFeed reports whether e and other have the same, known FeedURL.
func (e Episode) IsFromSameFeed(other Episode) bool {
	return e.FeedURL != "" && CanonicalizeLink(e.FeedURL) == CanonicalizeLink(other.FeedURL)
}

// isTitleVariant reports whether the words of one title occur consecutively in the other.
func isTitleVariant(a, b string) bool {
	joinWords := func(title string) string { return " " + strings.Join(text.SplitLowerWords(title), " ") + " " }
	a, b = joinWords(a), joinWords(b)
	return strings.Contains(a, b) || strings.Contains(b, a)
}

// flagRepeatedGUIDs sets HasRepeatedGUID on each episode whose GUID another one has too.
func flagRepeatedGUIDs(episodes []Episode) {
	counts := map[string]int{}
	for _, e := range episodes {
		counts[e.GUID]++
	}
	for i, e := range episodes {
		episodes[i].HasRepeatedGUID = e.GUID != "" && counts[e.GUID] > 1
	}
}
