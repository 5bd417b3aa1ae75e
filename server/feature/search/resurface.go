package search

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

const (
	// preferredIdeaAge is the age from which an idea is preferred to a newer one.
	preferredIdeaAge = 7 * 24 * time.Hour
	// maxHistoryLength is how many concepts, and how many ideas, are excluded as recently shown.
	maxHistoryLength = 200
	maxSummaryRunes  = 500
)

// Resurfaced is a concept and an older idea. Either is nil while there is none.
type Resurfaced struct {
	// Concept is the summary of a concept page.
	Concept *Concept   `json:"concept"`
	Idea    *idea.Idea `json:"idea"`
}

// Concept summarizes a concept's page.
type Concept struct {
	PageID  string `json:"page_id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Episode string `json:"episode,omitempty"`
}

// FormatSummary returns the concept and the idea as plain text.
func (r Resurfaced) FormatSummary(ctx context.Context) string {
	var parts []string
	if r.Concept != nil {
		heading := i18n.Format(ctx, "search.resurfaced_concept", "title", r.Concept.Title, "episode", r.Concept.Episode)
		parts = append(parts, strings.TrimSpace(heading+"\n"+r.Concept.Summary))
	}
	if r.Idea != nil {
		parts = append(parts, i18n.Format(ctx, "search.resurfaced_idea", "date", i18n.FormatTime(ctx, "format.date", r.Idea.At), "text", text.Truncate(r.Idea.Text, maxSummaryRunes)))
	}
	if len(parts) == 0 {
		return i18n.Format(ctx, "search.nothing_to_resurface")
	}
	return strings.Join(parts, "\n\n")
}

// resurfaceHistory lists the IDs that were shown, oldest first.
type resurfaceHistory struct {
	Concepts []string `json:"Concepts"`
	Ideas    []string `json:"Ideas"`
}

// Resurface picks one concept and one older idea that were not shown recently.
func (s *Service) Resurface(ctx context.Context) (Resurfaced, error) {
	setting := db.Setting[resurfaceHistory]{Key: "resurfaced"}
	recent, err := setting.Get(ctx, s.deps.Store)
	if err != nil {
		return Resurfaced{}, err
	}
	p, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return Resurfaced{}, err
	}
	var picked Resurfaced
	concepts := s.deps.Wiki.ListConcepts()
	rand.Shuffle(len(concepts), func(i, j int) { concepts[i], concepts[j] = concepts[j], concepts[i] })
	for _, excludedIDs := range listExclusionSets(recent.Concepts) {
		if index := slices.IndexFunc(concepts, func(c wiki.Ref) bool { return !slices.Contains(excludedIDs, c.ID) }); index >= 0 {
			picked.Concept = s.buildConcept(concepts[index])
			recent.Concepts = appendToHistory(excludedIDs, picked.Concept.PageID)
			break
		}
	}
	for _, excludedIDs := range listExclusionSets(recent.Ideas) {
		older, found, err := s.deps.Ideas.PickRandom(ctx, s.deps.Now().Add(-preferredIdeaAge), excludedIDs)
		if err != nil {
			return Resurfaced{}, err
		}
		if found {
			older.At = older.At.In(p.Location())
			picked.Idea, recent.Ideas = &older, appendToHistory(excludedIDs, older.ID)
			break
		}
	}
	return picked, s.deps.Store.Write(ctx, func(tx *db.Tx) error { return setting.Set(ctx, tx, recent) })
}

// listExclusionSets returns recent, its newer half, and so on down to an empty list.
// A shorter list applies when a longer one excludes everything.
func listExclusionSets(recent []string) [][]string {
	lists := [][]string{recent}
	for len(recent) > 0 {
		recent = recent[(len(recent)+1)/2:]
		lists = append(lists, recent)
	}
	return lists
}

func appendToHistory(recent []string, id string) []string {
	return append(recent[max(len(recent)+1-maxHistoryLength, 0):], id)
}

func (s *Service) buildConcept(ref wiki.Ref) *Concept {
	concept := &Concept{PageID: ref.ID, Title: text.Truncate(ref.Title, maxTitleRunes), Summary: text.Truncate(ref.Description, maxSummaryRunes)}
	// The description comes from the first episode that had the concept.
	for _, from := range s.deps.Wiki.ListBacklinks(ref.ID) {
		if wiki.TypeOf(from.ID) == wiki.TypeSource {
			concept.Episode = text.Truncate(from.Title, maxTitleRunes)
		}
	}
	return concept
}
