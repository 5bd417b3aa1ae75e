package quiz

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

const (
	// maxTitleWords rejects the instruction for a title, which a small model sometimes copies.
	maxTitleWords = 6
	maxPointWords = 45
	// introductionSectionCount is the number of leading sections that are searched for guests.
	introductionSectionCount = 2
)

// summarizeTask asks for reasons because a small model otherwise lists topics, and a reason locates a passage that explains something.
const summarizeTask = `Take notes in %s.
title: a chapter title of two to six words.
points: the %s most useful things that it explains. Each is one specific sentence of under 22 words, in the form "X because Y", that stays close to what is said and names its subject.
people, books, tools: the names of any that it mentions.`

const housekeepingQuestion = "Is this transcript nothing but greetings, thanks, credits or announcements about the show?"

const guestsTask = `guests: the names of the guests whom a host introduces in this transcript. Leave out the hosts, and people who are only talked about.`

// summarizeSection gives the section at index its final bounds, its title and its ungrounded points.
func (w *writer) summarizeSection(ctx context.Context, index int) {
	s := &w.outline.Sections[index]
	if s.IsSummarized {
		return
	}
	s.IsSummarized = true
	w.alignBoundary(ctx, index)
	w.alignBoundary(ctx, index+1)
	if w.countQuotableWords(index) < minQuoteWords {
		return
	}
	w.screenSection(ctx, index)
	text := w.formatSection(index)
	if index < introductionSectionCount && w.options.Ranges == nil && w.askYesNo(ctx, text+"Does a host introduce a guest by name in this transcript?") {
		var reply struct{ Guests []string }
		w.completeJSON(ctx, text+guestsTask, &reply, newListProperty("guests", 0, 4))
		s.Guests = filterNames(reply.Guests, text)
	}
	wordCount := w.countQuotableWords(index)
	if wordCount < minQuoteWords || w.askYesNo(ctx, text+housekeepingQuestion) {
		return
	}
	pointCount, pointCountWord := 2, "two"
	if wordCount > 3*defaultSectionWords/2 {
		pointCount, pointCountWord = 3, "three"
	}
	var reply struct {
		Title  string
		Points []string
		Mentions
	}
	const maxNameCount = 4
	if !w.completeJSON(ctx, text+fmt.Sprintf(summarizeTask, w.languageName, pointCountWord), &reply,
		newStringProperty("title"), newListProperty("points", 1, pointCount),
		newListProperty("people", 0, maxNameCount), newListProperty("books", 0, maxNameCount), newListProperty("tools", 0, maxNameCount)) {
		return
	}
	s.Title = cleanLabel(reply.Title, maxTitleWords)
	s.Mentions = Mentions{filterNames(reply.People, text), filterNames(reply.Books, text), filterNames(reply.Tools, text)}
	for _, text := range slices.Compact(reply.Points) {
		if text = w.cleanPoint(text); text != "" {
			s.Points = append(s.Points, point{Text: text})
		}
	}
}

// cleanPoint returns text as a sentence without a leading phrase such as "It explains that", or "" if it is unusable.
func (w *writer) cleanPoint(text string) string {
	words := strings.Fields(text)
	words = words[min(len(words), w.language.ReportingPhrases.matchPrefix(splitKeys(text))):]
	if text = cleanText(strings.Join(words, " "), maxPointWords); countWords(text) < minValidQuoteWords {
		return ""
	}
	return formatSentence(text)
}

func (w *writer) countQuotableWords(index int) int {
	from, to := w.outline.getBounds(index)
	return countPassageWords(slices.DeleteFunc(slices.Clone(w.sentences[from:to]), func(p passage) bool { return p.exclusionReason != "" }))
}
