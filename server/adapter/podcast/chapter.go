package podcast

import (
	"cmp"
	"context"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
)

const maxChapters = 500

// Chapter is a titled part of an episode. It is stored as JSON.
type Chapter struct {
	Title        string  `json:"title"`
	StartSeconds float64 `json:"start_s"`
}

// FetchChapters returns episode.Chapters, or else the chapters at episode.ChaptersURL.
func (c *Client) FetchChapters(ctx context.Context, episode Episode) ([]Chapter, error) {
	if len(episode.Chapters) > 0 || episode.ChaptersURL == "" {
		return normalizeChapters(episode.Chapters), nil
	}
	data, err := c.fetchDocument(ctx, episode.ChaptersURL)
	if err != nil {
		return nil, err
	}
	return parseChapters(data)
}

func parseChapters(data []byte) ([]Chapter, error) {
	var file struct {
		Chapters []struct {
			Title     string
			StartTime float64
			TOC       *bool
		}
	}
	if err := decodeJSON(data, &file); err != nil {
		return nil, apperr.Invalid("podcast.invalid_chapters", "cause", err)
	}
	var chapters []Chapter
	for _, chapter := range file.Chapters {
		if chapter.TOC == nil || *chapter.TOC {
			chapters = append(chapters, Chapter{chapter.Title, chapter.StartTime})
		}
	}
	return normalizeChapters(chapters), nil
}

func normalizeChapters(chapters []Chapter) []Chapter {
	normalized := []Chapter{}
	for _, chapter := range chapters {
		if chapter.Title = normalizeTitle(chapter.Title); chapter.Title != "" && chapter.StartSeconds >= 0 && len(normalized) < maxChapters {
			normalized = append(normalized, chapter)
		}
	}
	slices.SortStableFunc(normalized, func(a, b Chapter) int { return cmp.Compare(a.StartSeconds, b.StartSeconds) })
	return normalized
}
