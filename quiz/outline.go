package quiz

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/llm"
)

type phase int

// The phases of an Outline, in order. Their values are stored.
const (
	phaseQuiz phase = iota
	phaseSummary
	phaseQuestions
	phaseComplete
)

// Outline is the state of the pipeline for one episode. Its JSON is stored, and is valid for one PromptVersion.
type Outline struct {
	Phase phase `json:"phase"`
	// SentenceCount identifies the segmentation that the sentence indexes refer to.
	SentenceCount int        `json:"sentence_count"`
	MadeBy        string     `json:"made_by"`
	Sections      []section  `json:"sections"`
	Parts         []part     `json:"parts"`
	Questions     []Question `json:"questions"`
}

// section is the text of one prompt. It ends where the next section starts.
type section struct {
	// From is the index of the first sentence. It is provisional until IsAligned.
	From         int  `json:"from"`
	IsAligned    bool `json:"is_aligned"`
	IsSummarized bool `json:"is_summarized"`
	// Exclusions holds, by sentence index, the exclusion reasons that the model found.
	Exclusions   map[int]string `json:"exclusions"`
	Title        string         `json:"title"`
	Points       []point        `json:"points"`
	Guests       []string       `json:"guests"`
	Mentions     Mentions       `json:"mentions"`
	AttemptCount int            `json:"attempt_count"`
}

// point is a key point of a section. It has no Quote until it is grounded.
type point struct {
	Takeaway
	IsAsked bool `json:"is_asked"`
}

func (s section) isComplete() bool {
	return s.IsSummarized && !slices.ContainsFunc(s.Points, func(p point) bool { return p.Quote == "" })
}

func (s section) canAsk() bool {
	return !s.IsSummarized || slices.ContainsFunc(s.Points, func(p point) bool { return !p.IsAsked })
}

// IsComplete reports whether Advance has nothing left to do.
func (o *Outline) IsComplete() bool { return o.Phase == phaseComplete }

// ComputeProgress returns the fraction of the sections that are summarized.
func (o *Outline) ComputeProgress() float64 {
	completeCount := 0.0
	for _, s := range o.Sections {
		completeCount += scoreIf(s.isComplete(), 1)
	}
	return completeCount / float64(len(o.Sections)+1)
}

// ListGroundedPoints returns the key points that have a quote so far, by section.
func (o *Outline) ListGroundedPoints() (points []Takeaway) {
	for _, s := range o.Sections {
		for _, p := range s.Points {
			if p.Quote != "" {
				points = append(points, p.Takeaway)
			}
		}
	}
	return points
}

// getBounds returns the half-open range of sentence indexes of the section at index.
func (o *Outline) getBounds(index int) (from, to int) {
	if index+1 < len(o.Sections) {
		return o.Sections[index].From, o.Sections[index+1].From
	}
	return o.Sections[index].From, o.SentenceCount
}

const (
	minSectionWords     = 60
	defaultSectionWords = 400
	maxSectionWords     = 900
)

// computeSectionWords returns the section length that suits the model's context, reduced
// if necessary so that each question of a quiz has its own section.
func (w *writer) computeSectionWords() int {
	sectionWords := min(defaultSectionWords*llm.GetContextTokens(w.model)/llm.MinContextTokens, maxSectionWords)
	return min(sectionWords, max(minSectionWords, countPassageWords(w.sentences)/w.options.getQuestionCount()))
}

// splitSections cuts at the publisher's chapters, and then into equal lengths. It uses no
// model, because alignBoundary moves each boundary only when its section is needed.
func (w *writer) splitSections() []section {
	var sections []section
	sectionWords := w.computeSectionWords()
	chapterStarts := w.findChapterStarts()
	for i, from := range chapterStarts[:len(chapterStarts)-1] {
		chapter := w.sentences[from:chapterStarts[i+1]]
		totalWords := max(1, countPassageWords(chapter))
		sectionCount := max(1, int(math.Round(float64(totalWords)/float64(sectionWords))))
		wordCount, previous := 0, -1
		for j, p := range chapter {
			if current := min(wordCount*sectionCount/totalWords, sectionCount-1); current > previous {
				sections, previous = append(sections, section{From: from + j, IsAligned: j == 0}), current
			}
			wordCount += countWords(p.Text)
		}
	}
	return sections
}

// findChapterStarts returns 0, the index of the first sentence of each chapter, and the sentence count.
func (w *writer) findChapterStarts() []int {
	starts := []int{0}
	for _, chapter := range w.options.Chapters {
		index := slices.IndexFunc(w.sentences, func(p passage) bool { return (p.StartSeconds+p.EndSeconds)/2 > chapter.StartSeconds })
		if previous := starts[len(starts)-1]; index > previous && countPassageWords(w.sentences[previous:index]) >= minSectionWords {
			starts = append(starts, index)
		}
	}
	return append(starts, len(w.sentences))
}

// alignBoundary moves the start of the section at index, by at most a quarter of a
// section, to where the sentences before and after it are least similar.
func (w *writer) alignBoundary(ctx context.Context, index int) {
	const contextSentences = 4
	if index == len(w.outline.Sections) || w.outline.Sections[index].IsAligned {
		return
	}
	s := &w.outline.Sections[index]
	previousFrom, _ := w.outline.getBounds(index - 1)
	_, end := w.outline.getBounds(index)
	first, last := s.From-(s.From-previousFrom)/4, s.From+(end-s.From)/4
	offset := max(0, first-contextSentences)
	sentences := w.sentences[offset:min(len(w.sentences), last+contextSentences)]
	vectors := w.embed(ctx, listTexts(sentences)...)
	pool := func(from, to int) vector {
		from, to = max(0, from-offset), min(len(sentences), to-offset)
		return poolVectors(vectors[from:to], sentences[from:to])
	}
	lowest := math.Inf(1)
	for boundary := first; boundary <= last; boundary++ {
		if similarity := pool(boundary-contextSentences, boundary).Similarity(pool(boundary, boundary+contextSentences)); similarity < lowest {
			s.From, lowest = boundary, similarity
		}
	}
	s.IsAligned = true
}

// formatSection returns the prompt prefix for the section at index. Greetings are included,
// although they cannot be quoted, because they introduce the guests.
func (w *writer) formatSection(index int) string {
	var text strings.Builder
	from, to := w.outline.getBounds(index)
	speaker := ""
	for _, p := range w.sentences[from:to] {
		if !p.isReadable() {
			continue
		}
		if p.Speaker != speaker {
			speaker = p.Speaker
			text.WriteString("\n" + speaker + ":")
		}
		text.WriteString(" " + p.Text)
	}
	return llm.TagText("transcript", strings.TrimSpace(text.String()))
}

// findQuotedSentences reports, for each sentence, whether a question already quotes it.
func (w *writer) findQuotedSentences() []bool {
	quotes := slices.Clone(w.options.ExcludedQuotes)
	for _, q := range w.outline.Questions {
		quotes = append(quotes, q.Quote)
	}
	quotedText := " " + normalize(strings.Join(quotes, " ")) + " "
	quoted := make([]bool, len(w.sentences))
	for i, p := range w.sentences {
		quoted[i] = len(p.words) >= minValidQuoteWords && strings.Contains(quotedText, " "+strings.Join(p.words, " ")+" ")
	}
	return quoted
}

func countPassageWords(passages []passage) (wordCount int) {
	for _, p := range passages {
		wordCount += countWords(p.Text)
	}
	return wordCount
}

func listTexts(passages []passage) []string {
	texts := make([]string, len(passages))
	for i, p := range passages {
		texts[i] = p.Text
	}
	return texts
}

func joinPassages(passages []passage) string { return strings.Join(listTexts(passages), " ") }
