package publish

import (
	"context"
	"slices"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

// formatIntroduction describes the episode, who wrote its notes and how exact their times are.
func formatIntroduction(ctx context.Context, content episode.Publication) string {
	sentences := []string{content.Description}
	if i := slices.IndexFunc(content.Notes, func(note quiz.Note) bool { return note.MadeBy != quiz.MadeByCode }); i >= 0 {
		sentences = append(sentences, episode.FormatNotesCredit(ctx, content.Notes[i].MadeBy))
	} else if len(content.Notes) > 0 {
		sentences = append(sentences, episode.FormatNotesCredit(ctx, quiz.MadeByCode))
	}
	if content.Timed && !content.TimesExact {
		sentences = append(sentences, i18n.Format(ctx, "publish.times_approximate"))
	}
	return strings.Join(sentences, " ")
}

// formatSummary returns the summary and the takeaways, each with the concept of its note.
func formatSummary(ctx context.Context, content episode.Publication) string {
	if content.Summary == nil {
		return ""
	}
	var blocks []string
	for _, takeaway := range content.Summary.Takeaways {
		note := quiz.Note{Text: takeaway.Text, Quote: takeaway.Quote, StartSeconds: takeaway.StartSeconds}
		if i := slices.IndexFunc(content.Notes, takeaway.Matches); i >= 0 {
			note = content.Notes[i]
		}
		blocks = append(blocks, formatLinkedNote(note, content)...)
	}
	return wiki.JoinParagraphs(wiki.EscapeText(content.Summary.Text), formatSection(i18n.Format(ctx, "summary.takeaways_heading"), blocks...))
}

func formatOtherNotes(ctx context.Context, content episode.Publication) string {
	var blocks []string
	for _, note := range content.Notes {
		if content.Summary == nil || !slices.ContainsFunc(content.Summary.Takeaways, func(t quiz.Takeaway) bool { return t.Matches(note) }) {
			blocks = append(blocks, formatLinkedNote(note, content)...)
		}
	}
	return formatSection(i18n.Format(ctx, "summary.notes_heading"), blocks...)
}

func formatLinkedNote(note quiz.Note, content episode.Publication) []string {
	var conceptLink string
	if slug := content.ConceptSlugs[note.Concept]; slug != "" {
		conceptLink = wiki.FormatLink(wiki.TypeConcept.FormatID(slug), note.Concept)
	}
	return formatNote(note, conceptLink, content.Timed)
}

// formatNote returns the text of note, unless it only repeats the quote, and then the quote with its citation.
func formatNote(note quiz.Note, conceptLink string, timed bool) []string {
	var text, position string
	if !strings.EqualFold(strings.TrimRight(note.Text, "."), strings.TrimRight(note.Quote, ".,;:")) {
		text = wiki.EscapeText(note.Text)
	}
	if timed {
		position = prefs.FormatPosition(note.StartSeconds)
	}
	quote := strings.TrimSpace(wiki.FormatQuote(note.Quote))
	if citation := strings.Trim(conceptLink+", "+position, ", "); citation != "" {
		quote += " (" + citation + ")"
	}
	return []string{text, quote}
}

func formatChapters(ctx context.Context, content episode.Publication) string {
	var items []string
	for _, chapter := range content.Chapters {
		items = append(items, prefs.FormatPosition(chapter.StartSeconds)+" "+wiki.EscapeText(chapter.Title))
	}
	// The generated chapters of an untimed transcript have no positions.
	if items == nil && content.Summary != nil {
		for _, chapter := range content.Summary.Chapters {
			items = append(items, wiki.EscapeText(chapter.Title))
		}
	}
	return formatSection(i18n.Format(ctx, "summary.chapters_heading"), formatList(items))
}

func formatNames(ctx context.Context, content episode.Publication) string {
	if content.Summary == nil {
		return ""
	}
	lines := episode.FormatNames(ctx, *content.Summary)
	for i, line := range lines {
		lines[i] = wiki.EscapeText(line)
	}
	return formatSection(i18n.Format(ctx, "summary.names_heading"), formatList(lines))
}
