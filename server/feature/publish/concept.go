package publish

import (
	"context"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

// writeConcept lists the notes oldest first, so that a later episode only appends to the page.
func (s *Service) writeConcept(ctx context.Context, slug string, owner prefs.Prefs) error {
	mentions, err := s.deps.Episodes.ListConceptMentions(ctx, slug)
	if err != nil {
		return err
	}
	if len(mentions) == 0 {
		return s.removePage(ctx, wiki.TypeConcept.FormatID(slug))
	}
	// The file name derives from the title, and erasure renames a page only through its slug, so the two must agree.
	titleIndex := slices.IndexFunc(mentions, func(m episode.ConceptMention) bool { return wiki.Slugify(m.Note.V.Concept) == slug })
	title := mentions[max(titleIndex, 0)].Note.V.Concept
	blocks := []string{formatOtherNames(ctx, title, mentions)}
	for i, mention := range mentions {
		if i == 0 || mention.EpisodeID != mentions[i-1].EpisodeID {
			blocks = append(blocks, "## "+wiki.FormatLink(wiki.TypeSource.FormatID(mention.EpisodeID), mention.Title))
		}
		blocks = append(blocks, formatNote(mention.Note.V, "", mention.Timed)...)
	}
	first := mentions[0]
	return s.deps.Wiki.Put(ctx, wiki.Page{
		ID: wiki.TypeConcept.FormatID(slug), Type: wiki.TypeConcept, Title: title, Description: first.Note.V.Text,
		At: first.AddedAt.In(owner.Location()), Body: wiki.JoinParagraphs(blocks...),
	})
}

// formatOtherNames lists the names of the concepts that were merged into the one named title, or returns "".
func formatOtherNames(ctx context.Context, title string, mentions []episode.ConceptMention) string {
	names := []string{title}
	for _, mention := range mentions {
		if name := mention.Note.V.Concept; !slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(name, other) }) {
			names = append(names, name)
		}
	}
	if len(names) == 1 {
		return ""
	}
	return i18n.Format(ctx, "search.concept_other_names", "names", wiki.EscapeText(strings.Join(names[1:], ", ")))
}
