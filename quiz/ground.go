package quiz

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/llm"
)

const (
	maxEvidenceSentences = 8
	// minEvidenceWords gives a claim its subject and its reason, which one spoken sentence seldom has.
	minEvidenceWords = 50
	// maxEvidenceWords is about 40 seconds of speech.
	maxEvidenceWords = 100
	// minEntailment is the most that a small model gave to a misstated tuning point.
	minEntailment = 0.6
)

const (
	restateTask = `point: the main claim of the quote, as one plain sentence of under 22 words that is clear without the quote. Use the quote's own terms, and add nothing.`
	// entailmentQuestion says "every part", because a small model otherwise accepts a true claim with an invented reason.
	entailmentQuestion = "Is every part of the statement supported by the quote?"
)

// groundPoint gives a quote to the point at pointIndex of the section at index, unless it has one.
// It deletes the point and reports false if no quote entails it.
func (w *writer) groundPoint(ctx context.Context, index, pointIndex int) bool {
	s := &w.outline.Sections[index]
	p := &s.Points[pointIndex]
	if p.Quote == "" {
		p.Takeaway = w.findEvidence(ctx, index, p.Text)
	}
	if p.Quote == "" {
		s.Points = slices.Delete(s.Points, pointIndex, pointIndex+1)
		return false
	}
	return true
}

// evidence is a candidate quote: the half-open range of a section's sentences, and its score.
type evidence struct {
	from, to int
	score    float64
}

// findEvidence returns the quote of the section at index that is most similar to draft, with a claim that it
// entails, or else the zero value. The model restates the claim from the quote alone, because a draft
// from the whole section usually says more than any one quote does.
func (w *writer) findEvidence(ctx context.Context, index int, draft string) Takeaway {
	s := w.outline.Sections[index]
	from, to := w.outline.getBounds(index)
	sentences := w.sentences[from:to]
	candidates := slices.DeleteFunc(w.scoreEvidence(ctx, sentences, draft), func(e evidence) bool { return s.overlapsQuote(sentences[e.from:e.to]) })
	if len(candidates) == 0 {
		return Takeaway{}
	}
	best := slices.MaxFunc(candidates, func(a, b evidence) int { return cmp.Compare(a.score, b.score) })
	run := sentences[best.from:best.to]
	prefix := llm.TagText("quote", joinPassages(run))
	var reply struct{ Point string }
	w.completeJSON(ctx, prefix+llm.TagText("topic", s.Title)+restateTask, &reply, newStringProperty("point"))
	for _, claim := range slices.Compact([]string{w.cleanPoint(reply.Point), draft}) {
		if claim == "" || strings.HasPrefix(claim, "X ") { // A draft may copy the form in summarizeTask.
			continue
		}
		if probability, _ := w.estimateYes(ctx, prefix+llm.TagText("statement", claim)+entailmentQuestion); probability > minEntailment {
			return Takeaway{claim, joinPassages(run), run[0].StartSeconds, run[len(run)-1].EndSeconds}
		}
	}
	return Takeaway{}
}

// overlapsQuote reports whether the points of s already quote over a third of the words of run.
func (s section) overlapsQuote(run []passage) bool {
	quoted := slices.DeleteFunc(slices.Clone(run), func(sentence passage) bool {
		return !slices.ContainsFunc(s.Points, func(p point) bool { return strings.Contains(p.Quote, sentence.Text) })
	})
	return 3*countPassageWords(quoted) > countPassageWords(run)
}

// scoreEvidence returns the quotable runs of sentences, with their similarity to claim.
func (w *writer) scoreEvidence(ctx context.Context, sentences []passage, claim string) []evidence {
	// Both penalties are per word: beyond minEvidenceWords, a sentence is added only if it covers more of the claim.
	const shortfallPenalty, excessPenalty = 0.006, 0.001
	vectors := w.embed(ctx, append(listTexts(sentences), claim)...)
	claimVector, claimStems := vectors[len(sentences)], w.language.extractStems(claim)
	stems := make([]wordSet, len(sentences))
	for i, p := range sentences {
		stems[i] = w.language.extractStems(p.Text)
	}
	var candidates []evidence
	for from := range sentences {
		runStems, wordCount := wordSet{}, 0
		for to := from + 1; to <= min(from+maxEvidenceSentences, len(sentences)) && isQuotableRun(sentences[from:to]); to++ {
			maps.Copy(runStems, stems[to-1])
			if wordCount += countWords(sentences[to-1].Text); wordCount >= minQuoteWords && (wordCount <= maxEvidenceWords || to == from+1 && wordCount <= maxValidQuoteWords) {
				similarity := poolVectors(vectors[from:to], sentences[from:to]).Similarity(claimVector)
				excess := float64(wordCount - minEvidenceWords)
				penalty := max(excessPenalty*excess, -shortfallPenalty*excess)
				candidates = append(candidates, evidence{from, to, similarity + claimStems.computeCoverage(runStems) - penalty})
			}
		}
	}
	return candidates
}

// isQuotableRun reports whether sentences are consecutive in the transcript, by one speaker, and not excluded.
func isQuotableRun(sentences []passage) bool {
	wordOffset := sentences[0].wordOffset
	for _, p := range sentences {
		if p.exclusionReason != "" || p.wordOffset != wordOffset || p.Speaker != sentences[0].Speaker {
			return false
		}
		wordOffset += len(p.words)
	}
	return true
}
