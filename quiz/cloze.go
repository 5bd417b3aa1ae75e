package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const clozeBlank = "_____"

// generateClozeQuestion blanks a high-ranking term of p, and uses similar terms of the episode as distractors.
func (s *source) generateClozeQuestion(p passage, ranks *lengthRanks, usedTexts wordSet) (Question, bool) {
	const maxTermAttempts = 3
	mentions := s.rankMentions(p)
	for _, m := range mentions[:min(len(mentions), maxTermAttempts)] {
		answer := s.terms.byKey[m.key]
		cloze := p.Text[:m.from] + clozeBlank + p.Text[m.to:]
		if usedTexts[m.key] || (s.terms.hasEnoughNouns() && !answer.isNoun()) || s.language.extractStems(answer.text).countShared(s.language.extractStems(cloze)) > 0 {
			continue
		}
		q := s.newQuestion(p, fmt.Sprintf(s.language.ClozeTemplate, capitalize(cloze)))
		if s.setChoices(&q, p.Text[m.from:m.to], s.findSimilarTerms(answer, m.previousWord), ranks) {
			return q, true
		}
	}
	return Question{}, false
}

// findSimilarTerms returns the terms most similar to answer in form and frequency, best first.
func (s *source) findSimilarTerms(answer *term, previousWord string) []string {
	const maxTermCount = 24
	similarity := make(map[*term]float64, len(s.terms.all))
	for _, t := range s.terms.all {
		similarity[t] = scoreIf(isCapitalized(t.text) == isCapitalized(answer.text), 3) +
			scoreIf(findSuffix(t.text) == findSuffix(answer.text), 2.5) + scoreIf(t.previousWords[previousWord], 2) +
			scoreIf(len(t.words) == len(answer.words), 1.5) + scoreIf(t.isNoun() == answer.isNoun(), 3) + scoreIf(answer.isNoun(), t.computeNounScore()) +
			0.25*float64(min(t.count, 5)) + 0.5*s.random.Float64()
	}
	terms := slices.Clone(s.terms.all)
	slices.SortFunc(terms, func(a, b *term) int { return cmp.Compare(similarity[b], similarity[a]) })
	var texts []string
	usedStems := s.language.extractStems(answer.text)
	for _, t := range terms {
		// Two choices that share a stem could both be correct.
		if stems := s.language.extractStems(t.text); stems.countShared(usedStems) == 0 {
			texts = append(texts, t.text)
			for stem := range stems {
				usedStems[stem] = true
			}
		}
		if len(texts) == maxTermCount {
			break
		}
	}
	return texts
}

// findSuffix returns the suffix of text that approximates its number and part of speech, or "".
func findSuffix(text string) string {
	for _, suffix := range []string{"ss", "s", "ing", "ed", "ly", "al", "en"} {
		if strings.HasSuffix(text, suffix) {
			return strings.TrimSuffix(suffix, "ss")
		}
	}
	return ""
}
