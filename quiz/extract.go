package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/transcript"
)

// ExtractDigest is the fallback without a model. Its notes and takeaways are the best-scoring
// sentences of t, and its titles and concepts are frequent terms.
func ExtractDigest(t transcript.Transcript, options Options) Digest {
	const wordsPerNote, maxNotes = 470, 60
	options.ExcludedQuotes = nil
	s := newSource(t, options)
	wordCount := countPassageWords(s.passages)
	summary := Summary{
		MadeBy: MadeByCode, Takeaways: []Takeaway{}, Chapters: options.Chapters, Adverts: findAdRanges(s.passages),
		Guests: []string{}, Mentions: Mentions{[]string{}, []string{}, []string{}},
	}
	if len(summary.Chapters) == 0 {
		summary.Chapters = s.extractChapters(computeChapterCount(wordCount))
	}
	takeaways := s.selectBestPassages(min(computeChapterCount(wordCount), maxTakeaways))
	for _, p := range takeaways {
		summary.Takeaways = append(summary.Takeaways, Takeaway{formatSentence(p.Text), p.Text, p.StartSeconds, p.EndSeconds})
	}

	concepts := slices.Clone(s.keyTerms)
	passages := slices.Concat(takeaways, s.selectBestPassages(min(max(wordCount/wordsPerNote, 1), maxNotes)))
	slices.SortFunc(passages, func(a, b passage) int { return cmp.Compare(a.wordOffset, b.wordOffset) })
	var notes []Note
	for _, p := range slices.CompactFunc(passages, func(a, b passage) bool { return a.wordOffset == b.wordOffset }) {
		note := Note{Kind: s.language.classifyNote(p.Text), Text: formatSentence(p.Text), Quote: p.Text, MadeBy: MadeByCode, StartSeconds: p.StartSeconds}
		for _, concept := range concepts {
			if s.language.extractStems(concept).computeCoverage(s.language.extractStems(p.Text)) == 1 {
				note.Concept = cmp.Or(note.Concept, s.normalizeConcept(concept))
			}
		}
		notes = append(notes, note)
	}
	summary.Text = s.extractSummaryText(concepts, takeaways)
	for i, concept := range concepts {
		concepts[i] = s.normalizeConcept(concept)
	}
	summary.Concepts = keepAssignedConcepts(concepts, notes)
	return Digest{summary, notes}
}

// extractSummaryText names the key terms, and quotes the two best takeaways in spoken order.
func (s *source) extractSummaryText(keyTerms []string, takeaways []passage) string {
	var sentences []string
	if len(keyTerms) > 0 && s.language.TopicsTemplate != "" {
		sentences = append(sentences, fmt.Sprintf(s.language.TopicsTemplate, strings.Join(keyTerms, ", ")))
	}
	best := slices.SortedStableFunc(slices.Values(takeaways), func(a, b passage) int { return cmp.Compare(s.scoreTakeaway(b), s.scoreTakeaway(a)) })
	for _, p := range takeaways {
		if slices.ContainsFunc(best[:min(len(best), 2)], func(other passage) bool { return other.wordOffset == p.wordOffset }) {
			sentences = append(sentences, "“"+formatSentence(p.Text)+"”")
		}
	}
	return strings.Join(sentences, " ")
}

// selectBestPassages returns the passage with the highest scoreTakeaway in each of count equal ranges.
func (s *source) selectBestPassages(count int) (selected []passage) {
	for _, partition := range s.partitionCandidates(count, 0) {
		if len(partition) > 0 {
			selected = append(selected, slices.MaxFunc(partition, func(a, b passage) int { return cmp.Compare(s.scoreTakeaway(a), s.scoreTakeaway(b)) }))
		}
	}
	return selected
}

// scoreTakeaway favors a short, general statement about the episode's key terms that needs no context.
func (s *source) scoreTakeaway(p passage) float64 {
	const maxKeyStems, idealWords = 3, 24
	l := s.language
	return p.score + 0.9*float64(min(l.extractStems(p.Text).countShared(s.keyStems), maxKeyStems)) + 0.5*scoreGenerality(p.Text) -
		scoreIf(s.startsWithAnaphor(p), 2) - 0.8*float64(l.Deictics.countMatches(p.words)) - 0.1*float64(max(0, len(p.words)-idealWords))
}

func (s *source) extractChapters(count int) []Chapter {
	chapters := []Chapter{}
	for _, partition := range s.partitionCandidates(count, 0) {
		terms := s.findKeyTerms(partition, 2)
		if len(terms) == 0 {
			continue
		}
		chapter := Chapter{Title: capitalize(strings.Join(terms, ", "))}
		if len(chapters) > 0 {
			chapter.StartSeconds = slices.MinFunc(partition, func(a, b passage) int { return cmp.Compare(a.wordOffset, b.wordOffset) }).StartSeconds
		}
		chapters = append(chapters, chapter)
	}
	return chapters
}

func (l *language) classifyNote(text string) string {
	switch words := splitKeys(text); {
	case hasDigit(text):
		return "fact"
	case l.DefinitionCues.occursIn(words):
		return "definition"
	case l.ExplanationCues.occursIn(words):
		return "insight"
	default:
		return "idea"
	}
}

// formatSentence capitalizes text, which must contain a word, and ends it with a period if it has no punctuation.
func formatSentence(text string) string {
	text = capitalize(strings.TrimRight(text, " ,;:"))
	if words := transcript.SplitWords(text); words[len(words)-1].To == len(text) {
		return text + "."
	}
	return text
}
