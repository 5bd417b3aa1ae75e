package quiz

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/text"
)

const (
	minTakeaways, maxTakeaways = 5, 8
	minChapters, maxChapters   = 5, 14
	wordsPerChapter            = 1200
	// maxPartPoints bounds the prompt about one part, whatever the episode's length.
	maxPartPoints   = 24
	maxSummaryWords = 160
	maxConcepts     = 6
	// maxChapterTitleWords is more lenient than maxTitleWords, because no later prompt replaces a rejected title.
	maxChapterTitleWords = 10
	// maxFallbackTitleRunes limits the point that stands for a missing title.
	maxFallbackTitleRunes = 60
)

const partTask = `These are the points of one chapter of a podcast.
title: a title for the whole chapter, of two to six words, in %s.
best: the number of the point that is most worth remembering.`

const reduceTask = `These are notes on one podcast episode. Write in %s, and use only the notes.
summary: three sentences, under 70 words in all, that tell a friend what the episode is about and its main points. Be specific, and add no conclusion of your own.
concepts: its three to five main topics, each named in one to three words like an encyclopedia article.`

// part is a run of sections on one topic, which becomes a chapter.
type part struct {
	SectionIndexes []int `json:"section_indexes"`
	// Title is empty until the part is described.
	Title     string   `json:"title"`
	MainPoint Takeaway `json:"main_point"`
}

func computeChapterCount(wordCount int) int {
	return min(max(wordCount/wordsPerChapter, minChapters), maxChapters)
}

// groupSections repeatedly merges the most similar adjacent sections that have points.
func (w *writer) groupSections(ctx context.Context) []part {
	parts := []part{}
	var texts []string
	for i, s := range w.outline.Sections {
		if len(s.Points) > 0 {
			parts, texts = append(parts, part{SectionIndexes: []int{i}}), append(texts, s.Title+". "+s.Points[0].Text)
		}
	}
	chapterCount := computeChapterCount(countPassageWords(w.sentences))
	if len(parts) <= chapterCount {
		return parts
	}
	vectors := w.embed(ctx, texts...)
	// sizePenalty stops one part from absorbing the others.
	sizePenalty := 0.3 * float64(chapterCount) / float64(len(parts))
	scoreMerge := func(i int) float64 {
		return vectors[i].Similarity(vectors[i+1]) - sizePenalty*float64(len(parts[i].SectionIndexes)+len(parts[i+1].SectionIndexes))
	}
	for len(parts) > chapterCount {
		i := findBestIndex(len(parts)-1, scoreMerge)
		parts[i].SectionIndexes, vectors[i] = append(parts[i].SectionIndexes, parts[i+1].SectionIndexes...), averageVectors(vectors[i], vectors[i+1])
		parts, vectors = slices.Delete(parts, i+1, i+2), slices.Delete(vectors, i+1, i+2)
	}
	return parts
}

// describePart sets the title and the main point of p, by default those of its first section.
func (w *writer) describePart(ctx context.Context, p *part) {
	first := w.outline.Sections[p.SectionIndexes[0]]
	p.Title, p.MainPoint = first.Title, first.Points[0].Takeaway
	if len(p.SectionIndexes) == 1 && p.Title != "" {
		return
	}
	var points []Takeaway
	var lines []string
	for _, index := range p.SectionIndexes {
		s := w.outline.Sections[index]
		for _, point := range s.Points[:min(len(s.Points), max(1, maxPartPoints/len(p.SectionIndexes)))] {
			points = append(points, point.Takeaway)
			lines = append(lines, fmt.Sprintf("%d. %s", len(points), point.Text))
		}
	}
	var reply struct {
		Title string
		Best  int
	}
	w.completeJSON(ctx, llm.TagText("points", strings.Join(lines, "\n"))+fmt.Sprintf(partTask, w.languageName), &reply,
		newStringProperty("title"), property{"best", `{"type":"integer"}`})
	p.Title = cmp.Or(cleanLabel(reply.Title, maxChapterTitleWords), p.Title, text.Truncate(p.MainPoint.Text, maxFallbackTitleRunes))
	if reply.Best >= 1 && reply.Best <= len(points) {
		p.MainPoint = points[reply.Best-1]
	}
}

// reduce returns the digest of the grounded points, or the fallback if the model produced none.
func (w *writer) reduce(ctx context.Context) Digest {
	points := w.outline.ListGroundedPoints()
	if len(points) == 0 {
		digest := ExtractDigest(w.buildScreenedTranscript(), w.options)
		digest.Summary.Adverts = findAdRanges(w.sentences)
		return digest
	}
	summary := Summary{MadeBy: w.modelName, PromptVersion: PromptVersion, Takeaways: w.selectTakeaways(ctx, points), Adverts: findAdRanges(w.sentences)}
	summary.Guests, summary.Mentions = w.collectNames()
	var lines []string
	for i, p := range w.outline.Parts {
		chapter := Chapter{Title: p.Title}
		if i > 0 {
			chapter.StartSeconds = w.sentences[w.outline.Sections[p.SectionIndexes[0]].From].StartSeconds
		}
		// Adjacent parts with one title are one chapter.
		if i == 0 || normalize(p.Title) != normalize(w.outline.Parts[i-1].Title) {
			summary.Chapters = append(summary.Chapters, chapter)
		}
		lines = append(lines, p.Title+": "+p.MainPoint.Text)
	}
	if len(w.options.Chapters) > 0 {
		summary.Chapters = w.options.Chapters
	}
	var reply struct {
		Summary  string
		Concepts []string
	}
	request := llm.TagText("title", w.options.Title) + llm.TagText("notes", strings.Join(lines, "\n")) + fmt.Sprintf(reduceTask, w.languageName)
	w.completeJSON(ctx, request, &reply, newStringProperty("summary"), newListProperty("concepts", 1, maxConcepts))
	summary.Text = cmp.Or(cleanText(reply.Summary, maxSummaryWords), joinLeadingTakeaways(summary.Takeaways))

	notes := make([]Note, len(points))
	for i, p := range points {
		notes[i] = Note{Kind: w.language.classifyNote(p.Text), Text: p.Text, Quote: p.Quote, MadeBy: summary.MadeBy, StartSeconds: p.StartSeconds}
	}
	summary.Concepts = w.assignConcepts(ctx, notes, reply.Concepts)
	return Digest{summary, notes}
}

func joinLeadingTakeaways(takeaways []Takeaway) string {
	var texts []string
	for _, takeaway := range takeaways[:min(len(takeaways), 3)] {
		texts = append(texts, takeaway.Text)
	}
	return strings.Join(texts, " ")
}

// selectTakeaways prefers the main point of each part, and then points that are central
// to the episode and unlike those already selected. It keeps the order of points.
func (w *writer) selectTakeaways(ctx context.Context, points []Takeaway) []Takeaway {
	texts := make([]string, len(points))
	for i, p := range points {
		texts[i] = p.Text
	}
	vectors := w.embed(ctx, texts...)
	centroid := averageVectors(vectors...)
	var selected []int
	scorePoint := func(i int) float64 {
		redundancy := 0.0
		for _, other := range selected {
			redundancy = max(redundancy, vectors[i].Similarity(vectors[other])+scoreIf(i == other, 10))
		}
		isMain := slices.ContainsFunc(w.outline.Parts, func(p part) bool { return p.MainPoint == points[i] })
		return scoreIf(isMain, 0.5) + vectors[i].Similarity(centroid) - redundancy
	}
	for range min(len(points), maxTakeaways, max(minTakeaways, len(w.outline.Parts))) {
		selected = append(selected, findBestIndex(len(points), scorePoint))
	}
	var takeaways []Takeaway
	for _, i := range slices.Sorted(slices.Values(selected)) {
		takeaways = append(takeaways, points[i])
	}
	slices.SortStableFunc(takeaways, func(a, b Takeaway) int { return cmp.Compare(a.StartSeconds, b.StartSeconds) })
	return takeaways
}

// assignConcepts gives each note its most similar concept, unless other notes are
// much more similar to that concept. It returns the concepts that have a note.
func (w *writer) assignConcepts(ctx context.Context, notes []Note, names []string) []string {
	const maxConceptWords, minRelativeSimilarity = 5, 0.6
	var texts []string
	for _, name := range names {
		if name = cleanLabel(name, maxConceptWords); name != "" && !slices.Contains(texts, name) {
			texts = append(texts, name)
		}
	}
	conceptCount := len(texts)
	if conceptCount == 0 {
		return []string{}
	}
	for _, note := range notes {
		texts = append(texts, note.Text)
	}
	vectors := w.embed(ctx, texts...)
	computeSimilarity := func(concept, note int) float64 { return vectors[concept].Similarity(vectors[conceptCount+note]) }
	for note := range notes {
		concept := findBestIndex(conceptCount, func(concept int) float64 { return computeSimilarity(concept, note) })
		bestNote := findBestIndex(len(notes), func(other int) float64 { return computeSimilarity(concept, other) })
		if computeSimilarity(concept, note) > minRelativeSimilarity*computeSimilarity(concept, bestNote) {
			notes[note].Concept = texts[concept]
		}
	}
	return keepAssignedConcepts(texts[:conceptCount], notes)
}

func keepAssignedConcepts(concepts []string, notes []Note) []string {
	return slices.DeleteFunc(append([]string{}, concepts...), func(concept string) bool {
		return !slices.ContainsFunc(notes, func(note Note) bool { return note.Concept == concept })
	})
}

// findBestIndex returns the first index below count that has the highest score.
func findBestIndex(count int, computeScore func(index int) float64) (bestIndex int) {
	bestScore := computeScore(0)
	for i := 1; i < count; i++ {
		if score := computeScore(i); score > bestScore {
			bestIndex, bestScore = i, score
		}
	}
	return bestIndex
}
