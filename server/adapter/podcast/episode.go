package podcast

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Episode is the publisher's metadata for one episode. It is stored as JSON.
type Episode struct {
	Title    string `json:"title"`
	AudioURL string `json:"audio_url"`
	// TranscriptURL is the first element of Transcripts.
	TranscriptURL string `json:"transcript_url"`
	// Transcripts lists the URLs of the publisher's transcripts in order of preference.
	Transcripts []string `json:"transcripts,omitempty"`

	Show    string `json:"show,omitempty"`
	FeedURL string `json:"feed_url,omitempty"`
	GUID    string `json:"guid,omitempty"`
	// HasRepeatedGUID means that another item of the feed has the same GUID.
	HasRepeatedGUID bool   `json:"repeated_guid,omitempty"`
	PageURL         string `json:"page_url,omitempty"`
	// ImageURL is the episode's artwork, or else the show's.
	ImageURL string `json:"image_url,omitempty"`
	// VideoID is set for YouTube, which has no AudioURL.
	VideoID string `json:"video_id,omitempty"`
	// CaptionLanguage is the language code of the video's manually written captions.
	CaptionLanguage string `json:"captions,omitempty"`

	PublishedAt time.Time `json:"published_at,omitzero"`
	// DurationSeconds and AudioBytes are the publisher's values, and are unverified.
	DurationSeconds float64 `json:"duration_s,omitempty"`
	AudioBytes      int64   `json:"audio_bytes,omitempty"`
	// Description is the show notes, as HTML or text.
	Description string    `json:"description"`
	ChaptersURL string    `json:"chapters_url,omitempty"`
	Chapters    []Chapter `json:"chapters,omitempty"`
}

// HasAudio reports whether there is audio to download.
func (e Episode) HasAudio() bool { return e.AudioURL != "" || e.VideoID != "" }

// PublicURL returns the URL of the episode's web page, or "" if it may contain a secret. A private
// feed may repeat its secret in every URL.
func (e Episode) PublicURL() string {
	if e.VideoID != "" {
		return buildVideoURL(e.VideoID)
	}
	pageURL, err := url.Parse(e.PageURL)
	if err != nil || !isHTTPURL(pageURL) || pageURL.User != nil || pageURL.RawQuery != "" || isAudioPath(pageURL.Path) {
		return ""
	}
	feedURL, err := url.Parse(e.FeedURL)
	if err != nil || CanonicalizeLink(e.PageURL) == CanonicalizeLink(e.FeedURL) {
		return ""
	}
	const minSecretLength = 8
	for part := range strings.FieldsFuncSeq(feedURL.RequestURI(), func(r rune) bool { return strings.ContainsRune("/?&=.", r) }) {
		if len(part) >= minSecretLength && strings.Contains(pageURL.Path, part) {
			return ""
		}
	}
	return e.PageURL
}

const (
	maxNames     = 30
	maxNameWords = 4
)

var (
	markupPattern = regexp.MustCompile(`<[^>]*>|\S+://\S+|\S+@\S+`)
	// capitalizedWordsPattern captures a separator and the sequence of capitalized words after it.
	capitalizedWordsPattern = regexp.MustCompile(`(^|[^\p{L}\p{N}]+)(\p{Lu}[\p{L}\p{N}'’-]+(?: \p{Lu}[\p{L}\p{N}'’-]+)*)`)
)

// ExtractProperNames returns the show's title and the proper names in Description and Title, in
// order of appearance. Speech recognition misspells such words unless it is prompted with them.
func (e Episode) ExtractProperNames() []string {
	text := html.UnescapeString(markupPattern.ReplaceAllStringFunc(e.Description, func(markupText string) string {
		if strings.HasPrefix(markupText, "<a") || strings.HasPrefix(markupText, "</a") {
			return ""
		}
		return "\n"
	}))
	var names []string
	if e.Show != "" {
		names = append(names, e.Show)
	}
	for _, match := range capitalizedWordsPattern.FindAllStringSubmatch(text+"\n"+e.Title, -1) {
		separator, name := match[1], match[2]
		wordCount := strings.Count(name, " ") + 1
		// A single capitalized word at the start of a sentence need not be a name.
		startsSentence := separator == "" || strings.ContainsAny(separator, ".!?:\n")
		if (wordCount > 1 || !startsSentence) && wordCount <= maxNameWords && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names[:min(len(names), maxNames)]
}
