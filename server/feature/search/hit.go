package search

import (
	"context"
	"fmt"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

const (
	maxHitsInMessage = 5
	maxSnippetRunes  = 220
	maxTitleRunes    = 100
)

// Kind classifies a Hit.
type Kind string

// The kinds of hit.
const (
	KindIdea       Kind = "idea"
	KindPage       Kind = "page"
	KindTranscript Kind = "transcript"
)

// Location says where a passage is.
type Location struct {
	Kind Kind `json:"kind"`
	// ID is that of the idea, the wiki page or the episode.
	ID    string `json:"id"`
	Title string `json:"title"`
	// PageID is the wiki page to open for it.
	PageID       string   `json:"page_id"`
	EpisodeID    string   `json:"episode_id,omitempty"`
	StartSeconds *float64 `json:"start_s,omitempty"`
	// PassageID is set for a transcript, and selects the passage for GetPassageContext.
	PassageID int64 `json:"passage_id,omitempty"`
}

// Hit is one search result.
type Hit struct {
	Location
	Snippet string `json:"snippet"`
}

// Hits are the results of a search, best first.
type Hits []Hit

// FormatSummary lists the first hits as plain text.
func (h Hits) FormatSummary(ctx context.Context) string {
	if len(h) == 0 {
		return i18n.Format(ctx, "search.no_hits")
	}
	var entries []string
	for i, hit := range h[:min(len(h), maxHitsInMessage)] {
		entry := hit.formatSource(ctx)
		if hit.Snippet != "" && hit.Snippet != hit.Title {
			entry += "\n" + hit.Snippet
		}
		entries = append(entries, fmt.Sprintf("%d. %s", i+1, entry))
	}
	if more := len(h) - maxHitsInMessage; more > 0 {
		entries = append(entries, i18n.Format(ctx, "search.more_hits", "count", more))
	}
	return strings.Join(entries, "\n\n")
}

func (l Location) formatSource(ctx context.Context) string {
	return i18n.Format(ctx, "search.sources."+string(l.Kind), "title", text.Truncate(l.Title, maxTitleRunes), "position", l.FormatPosition())
}

// FormatPosition returns the time in the episode, or "" if there is none.
func (l Location) FormatPosition() string {
	if l.StartSeconds == nil {
		return ""
	}
	return prefs.FormatPosition(*l.StartSeconds)
}

func (p passage) getLocation() Location {
	location := Location{Kind: KindPage, ID: p.PageID, PageID: p.PageID, Title: p.Title, StartSeconds: p.getStartSeconds()}
	switch p.Origin {
	case originIdea:
		location.Kind, location.ID = KindIdea, p.IdeaID
	case originTranscript:
		location.Kind, location.ID, location.PassageID = KindTranscript, p.EpisodeID, p.Seq
		location.PageID, location.EpisodeID = wiki.TypeSource.FormatID(p.EpisodeID), p.EpisodeID
	default:
		if episodeID, isEpisodePage := wiki.TypeSource.ParseKey(p.PageID); isEpisodePage {
			location.EpisodeID = episodeID
		}
	}
	return location
}

func buildHits(matches []match, queryTerms terms) Hits {
	hits := make(Hits, len(matches))
	for i, m := range matches {
		excerpt, seconds := m.selectExcerpt(queryTerms)
		if len(m.Text) <= maxSnippetRunes && seconds == nil {
			excerpt = m.Text
		}
		hits[i] = Hit{m.getLocation(), text.Truncate(excerpt, maxSnippetRunes)}
		hits[i].StartSeconds = seconds
	}
	return hits
}
