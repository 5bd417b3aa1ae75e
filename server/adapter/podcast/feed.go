package podcast

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mmcdole/gofeed"
	ext "github.com/mmcdole/gofeed/extensions"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/parselimit"
)

const (
	maxTitleRunes       = 300
	maxDescriptionRunes = 16_000
	// maxCommas bounds memory use, because gofeed always splits iTunes keywords at commas.
	maxCommas   = 2_000_000
	rssStartTag = "<rss"
)

// Feed is a show with its episodes that have audio or a transcript, in document order.
type Feed struct {
	Title  string `json:"title"`
	Author string `json:"author,omitempty"`
	// Description is HTML or text.
	Description string    `json:"description,omitempty"`
	ImageURL    string    `json:"image_url"`
	Episodes    []Episode `json:"episodes"`
	// URL is the feed's own URL, and HomeURL is the show's website.
	URL        string     `json:"-"`
	HomeURL    string     `json:"-"`
	Validators Validators `json:"-"`

	// announcedURL is the value of itunes:new-feed-url.
	announcedURL string
	// isBlocked is true if itunes:block keeps the feed out of directories.
	isBlocked bool
}

// ReadFeed parses RSS, Atom or JSON Feed. Like podcast players, it accepts malformed XML.
func ReadFeed(ctx context.Context, r io.Reader) (Feed, error) {
	data, err := readLimited(r, maxFeedBytes, "podcast.feed_too_large")
	if err != nil {
		return Feed{}, err
	}
	return parseFeed(ctx, data, "")
}

// ListNewestFirst returns the episodes in descending order of PublishedAt.
func (f Feed) ListNewestFirst() []Episode {
	return slices.SortedStableFunc(slices.Values(f.Episodes), func(a, b Episode) int {
		return b.PublishedAt.Compare(a.PublishedAt)
	})
}

func parseFeed(ctx context.Context, data []byte, link string) (Feed, error) {
	text := stripControlCharacters(data)
	parsed, err := decodeFeed(text)
	if rootIndex := bytes.Index(text, []byte(rssStartTag)); apperr.Is(err, apperr.KindInternal) && rootIndex >= 0 {
		parsed, err = decodeFeed(repairXML(text[rootIndex:]))
	}
	if apperr.Is(err, apperr.KindTooLarge) {
		return Feed{}, err
	}
	if err == nil && parsed.FeedType == "json" && parsed.FeedVersion == "" {
		err = gofeed.ErrFeedTypeNotDetected // Any JSON object parses as an empty feed.
	}
	if err != nil {
		return Feed{}, apperr.Invalid("podcast.invalid_feed", "cause", err)
	}
	iTunes := cmp.Or(parsed.ITunesExt, &ext.ITunesFeedExtension{})
	feed := Feed{
		Title: normalizeTitle(parsed.Title), Author: normalizeTitle(iTunes.Author), Episodes: []Episode{},
		Description: truncateRunes(cmp.Or(parsed.Description, iTunes.Summary), maxDescriptionRunes),
		ImageURL:    resolveReference(link, cmp.Or(iTunes.Image, cmp.Or(parsed.Image, &gofeed.Image{}).URL)),
		URL:         link, HomeURL: parsed.Link, announcedURL: resolveReference(link, iTunes.NewFeedURL),
		isBlocked: strings.EqualFold(strings.TrimSpace(iTunes.Block), "yes"),
	}
	for _, item := range parsed.Items {
		if episode := feed.buildEpisode(ctx, item, parsed.Language); episode.HasAudio() || episode.TranscriptURL != "" {
			feed.Episodes = append(feed.Episodes, episode)
		}
	}
	flagRepeatedGUIDs(feed.Episodes)
	return feed, nil
}

func decodeFeed(text []byte) (*gofeed.Feed, error) {
	if bytes.Count(text, []byte(",")) > maxCommas {
		return nil, apperr.TooLarge("podcast.too_many_commas", "limit", i18n.Integer(maxCommas))
	}
	var err error
	if gofeed.DetectFeedType(bytes.NewReader(text[:min(len(text), sniffBytes)])) == gofeed.FeedTypeJSON {
		err = parselimit.CheckJSON(text, maxJSONItems)
	} else {
		err = parselimit.CheckXML(text)
	}
	if err != nil {
		return nil, err
	}
	parser := gofeed.NewParser()
	parser.RSSTranslator = &gofeed.DefaultRSSTranslator{DisableContentImageScan: true}
	return parser.Parse(bytes.NewReader(text))
}

// IsFeed reports whether a document that starts with head is a feed.
func IsFeed(head []byte) bool {
	head = stripControlCharacters(head)
	return bytes.Contains(head, []byte(rssStartTag)) || gofeed.DetectFeedType(bytes.NewReader(head)) == gofeed.FeedTypeAtom
}

func (f Feed) buildEpisode(ctx context.Context, item *gofeed.Item, language string) Episode {
	iTunes := cmp.Or(item.ITunesExt, &ext.ITunesItemExtension{})
	episode := Episode{
		Title:       normalizeTitle(item.Title),
		Show:        f.Title,
		FeedURL:     f.URL,
		GUID:        strings.TrimSpace(item.GUID),
		PageURL:     strings.TrimSpace(item.Link),
		Description: truncateRunes(cmp.Or(item.Content, item.Description, iTunes.Summary), maxDescriptionRunes),
		ImageURL:    cmp.Or(resolveReference(f.URL, cmp.Or(iTunes.Image, cmp.Or(item.Image, &gofeed.Image{}).URL)), f.ImageURL),
	}
	if publishedAt := cmp.Or(item.PublishedParsed, item.UpdatedParsed); publishedAt != nil {
		episode.PublishedAt = publishedAt.UTC()
	}
	episode.DurationSeconds, _ = parseTimestamp(iTunes.Duration)
	if enclosure := selectEnclosure(item); enclosure != nil {
		episode.AudioURL = resolveReference(f.URL, enclosure.URL)
		episode.AudioBytes, _ = strconv.ParseInt(enclosure.Length, 10, 64)
	}
	if episode.Title == "" {
		episode.Title = deriveTitleFromLink(ctx, episode.AudioURL)
	}
	for _, element := range sortTranscripts(findExtensions(item, "transcript"), language) {
		if link := resolveReference(f.URL, element.Attrs["url"]); link != "" {
			episode.Transcripts = append(episode.Transcripts, link)
			episode.TranscriptURL = episode.Transcripts[0]
		}
	}
	for _, chapterList := range findExtensions(item, "chapters") {
		episode.ChaptersURL = cmp.Or(episode.ChaptersURL, resolveReference(f.URL, chapterList.Attrs["url"]))
		for _, chapter := range chapterList.Children["chapter"] {
			if startSeconds, ok := parseTimestamp(chapter.Attrs["start"]); ok {
				episode.Chapters = append(episode.Chapters, Chapter{chapter.Attrs["title"], startSeconds})
			}
		}
	}
	episode.Chapters = normalizeChapters(episode.Chapters)
	return episode
}

// selectEnclosure returns the first audio enclosure, or else the first that is not an image, text or PDF.
func selectEnclosure(item *gofeed.Item) *gofeed.Enclosure {
	enclosures := slices.Clone(item.Enclosures)
	for _, media := range item.Extensions["media"]["content"] {
		if media.Attrs["type"] != "" {
			enclosures = append(enclosures, &gofeed.Enclosure{URL: media.Attrs["url"], Type: media.Attrs["type"], Length: media.Attrs["fileSize"]})
		}
	}
	var fallback *gofeed.Enclosure
	for _, e := range enclosures {
		topLevelType, _, _ := strings.Cut(strings.ToLower(e.Type), "/")
		switch {
		case strings.TrimSpace(e.URL) == "":
		case topLevelType == "audio":
			return e
		case isAudioLink(e.URL), topLevelType != "image" && topLevelType != "text" && e.Type != "application/pdf":
			fallback = cmp.Or(fallback, e)
		}
	}
	return fallback
}

// findExtensions matches elements by local name, because the podcast namespace has two URIs and
// feeds choose their own prefix.
func findExtensions(item *gofeed.Item, name string) []ext.Extension {
	var elements []ext.Extension
	for _, prefix := range slices.Sorted(maps.Keys(item.Extensions)) {
		elements = append(elements, item.Extensions[prefix][name]...)
	}
	return elements
}

// sortTranscripts sorts transcripts in the feed's language before translations, and then timed
// formats before untimed ones.
func sortTranscripts(transcripts []ext.Extension, language string) []ext.Extension {
	rank := func(t ext.Extension) int {
		formats := []string{"vtt", "subrip", "srt", "json", "html", ""}
		rank := slices.IndexFunc(formats, func(f string) bool { return strings.Contains(strings.ToLower(t.Attrs["type"]), f) })
		if transcriptLanguage := t.Attrs["language"]; transcriptLanguage != "" && language != "" && parseBaseLanguage(transcriptLanguage) != parseBaseLanguage(language) {
			rank += len(formats)
		}
		return rank
	}
	slices.SortStableFunc(transcripts, func(a, b ext.Extension) int { return rank(a) - rank(b) })
	return transcripts
}

func parseBaseLanguage(tag string) string {
	base, _, _ := strings.Cut(strings.ToLower(tag), "-")
	return base
}
