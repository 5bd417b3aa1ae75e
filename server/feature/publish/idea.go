package publish

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

const (
	maxRelatedConcepts   = 5
	ideaDescriptionRunes = 140
)

func (s *Service) writeIdea(ctx context.Context, id string, owner prefs.Prefs) error {
	current, err := s.deps.Ideas.Get(ctx, id)
	if apperr.Is(err, apperr.KindNotFound) {
		return s.removePage(ctx, wiki.TypeIdea.FormatID(id))
	}
	if err != nil || current.State != idea.StateReady {
		return err
	}
	hits, err := s.deps.Search.ListIndexedRelated(ctx, id)
	if err != nil {
		return err
	}
	related, err := s.linkConcepts(ctx, current.Text, hits)
	if err != nil {
		return err
	}
	for _, hit := range hits {
		if s.isPageRemoved(ctx, hit) {
			continue
		}
		related = append(related, strings.TrimSpace(wiki.FormatLink(hit.PageID, hit.Title)+" "+hit.FormatPosition()))
	}
	current.At = current.At.In(owner.Location())
	err = s.deps.Wiki.Put(ctx, wiki.Page{
		ID: wiki.TypeIdea.FormatID(id), Type: wiki.TypeIdea, Title: current.Title, Tags: current.Tags, At: current.At,
		Description: text.Truncate(current.Text, ideaDescriptionRunes), Body: formatIdeaBody(ctx, current, related),
	})
	return errors.Join(err, s.invalidateDigestAt(ctx, owner, current.At))
}

// linkConcepts returns links to the concepts that content names, if an episode in hits has them. A shared word alone is often a coincidence.
func (s *Service) linkConcepts(ctx context.Context, content string, hits search.Hits) (links []string, err error) {
	for _, concept := range s.deps.Wiki.FindConcepts(content) {
		slug, _ := wiki.TypeConcept.ParseKey(concept.ID)
		mentions, err := s.deps.Episodes.ListConceptMentions(ctx, slug)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(mentions, func(m episode.ConceptMention) bool {
			return slices.ContainsFunc(hits, func(hit search.Hit) bool { return hit.EpisodeID == m.EpisodeID })
		}) {
			links = append(links, wiki.FormatLink(concept.ID, concept.Title))
		}
	}
	return links[:min(len(links), maxRelatedConcepts)], nil
}

// isPageRemoved reports whether hit is a passage of a removed page, which stays in the index until its next update.
func (s *Service) isPageRemoved(ctx context.Context, hit search.Hit) bool {
	if hit.Kind != search.KindPage {
		return false
	}
	_, err := s.deps.Wiki.Read(ctx, hit.PageID)
	return errors.Is(err, fs.ErrNotExist)
}

func formatIdeaBody(ctx context.Context, i idea.Idea, relatedLinks []string) string {
	originID, walkLink := "publish.idea_origin.typed", ""
	if i.HasAudio {
		originID = "publish.idea_origin.spoken"
	}
	if i.WalkID != "" {
		walkLink = wiki.FormatLink(wiki.TypeWalk.FormatID(i.WalkID), i18n.Format(ctx, "publish.walk_link"))
	}
	content := i.Text
	if i.Outline != nil {
		content = i.Outline.CleanedText
	}
	blocks := []string{wiki.EscapeText(content), formatTime(ctx, originID, i.At, "walk", walkLink)}
	if i.RemindAt != nil {
		blocks = append(blocks, i18n.Format(ctx, "publish.reminder_set", "due", i.Reminder.FormatSchedule(ctx, i.At)))
	}
	blocks = append(blocks, formatOutline(ctx, i)...)
	if position := i.EpisodePosition; position != nil {
		link := wiki.FormatLink(wiki.TypeSource.FormatID(position.EpisodeID), cmp.Or(position.Episode, i18n.Format(ctx, "publish.episode_link")))
		blocks = append(blocks, formatSection(i18n.Format(ctx, "publish.while_listening_heading"),
			i18n.Format(ctx, "publish.idea_position", "position", prefs.FormatPosition(position.Seconds), "episode", link), formatPassage(position.Passage)))
	}
	var webLinks []string
	for _, result := range i.Results {
		webLinks = append(webLinks, wiki.FormatWebLink(result.URL, result.Title))
	}
	return wiki.JoinParagraphs(append(blocks,
		formatSection(i18n.Format(ctx, "publish.web_heading"), formatList(webLinks)),
		formatSection(i18n.Format(ctx, "publish.related_heading"), formatList(relatedLinks)))...)
}

// formatOutline returns the blocks for the tasks of i, and for the thoughts and exact words of a long note.
func formatOutline(ctx context.Context, i idea.Idea) []string {
	var tasks []string
	for _, task := range i.Tasks {
		tasks = append(tasks, wiki.EscapeText(idea.FormatTasks(ctx, []idea.Task{task})))
		if i.Outline != nil {
			tasks = append(tasks, formatPassage(task.Quote))
		}
	}
	taskSection := formatSection(i18n.Format(ctx, "idea.page.tasks_heading"), tasks...)
	if i.Outline == nil {
		return []string{taskSection}
	}
	var thoughts []string
	for _, thought := range i.Outline.Thoughts {
		thoughts = append(thoughts, wiki.EscapeText(thought.Text), formatPassage(thought.Quote))
	}
	return []string{
		wiki.EscapeText(i.Outline.FormatAttribution(ctx)), taskSection,
		formatSection(i18n.Format(ctx, "idea.page.thoughts_heading"), thoughts...),
		formatSection(i18n.Format(ctx, "idea.page.exact_words_heading"), wiki.EscapeText(i.Text)),
	}
}
