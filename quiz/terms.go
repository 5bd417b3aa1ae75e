package quiz

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/transcript"
)

// term is a content word or a short phrase of content words.
type term struct {
	text  string
	words []string
	count int
	// nounCount counts its occurrences as a whole phrase after an article, or as a proper noun.
	nounCount int
	// previousWords holds the words that immediately precede it.
	previousWords wordSet
}

// mention is one occurrence of a term, at the byte offsets from and to in a passage.
type mention struct {
	key            string
	from, to       int
	previousWord   string
	isWholePhrase  bool
	startsSentence bool
}

// glossary holds an episode's terms in order of first occurrence.
type glossary struct {
	all       []*term
	byKey     map[string]*term
	nounCount int
}

// hasEnoughNouns is false for a short transcript, in which any term may be a cloze answer.
func (g glossary) hasEnoughNouns() bool { return g.nounCount >= 60 }

func newGlossary(passages []passage, l *language) glossary {
	g := glossary{byKey: map[string]*term{}}
	for _, p := range passages {
		for _, m := range findMentions(p.Text, l) {
			text := p.Text[m.from:m.to]
			t := g.byKey[m.key]
			if t == nil {
				t = &term{text: text, words: strings.Fields(m.key), previousWords: wordSet{}}
				g.all, g.byKey[m.key] = append(g.all, t), t
			}
			if !isCapitalized(text) {
				t.text = text
			}
			t.count++
			t.previousWords[m.previousWord] = true
			if m.isWholePhrase && (l.Articles[m.previousWord] || (isCapitalized(text) && !m.startsSentence)) {
				t.nounCount++
			}
		}
	}
	for _, t := range g.all {
		if t.isNoun() {
			g.nounCount++
		}
	}
	return g
}

// findMentions returns each run of up to maxPhraseWords content words, and each
// word and bigram of a multiword run.
func findMentions(text string, l *language) []mention {
	const maxPhraseWords, minTermBytes = 3, 4
	words := transcript.SplitWords(text)
	var mentions []mention
	addMention := func(first, last int, isWholePhrase bool) {
		m := mention{from: words[first].From, to: words[last].To, isWholePhrase: isWholePhrase, startsSentence: first == 0}
		if first > 0 {
			m.previousWord = words[first-1].Key
		}
		isHyphenated := strings.HasSuffix(text[:m.from], "-") || strings.HasPrefix(text[m.to:], "-")
		if m.key = normalize(text[m.from:m.to]); len(m.key) >= minTermBytes && !isHyphenated && !strings.ContainsAny(m.key, "'0123456789") {
			mentions = append(mentions, m)
		}
	}
	for first := 0; first < len(words); first++ {
		if l.isStopWord(words[first].Key) {
			continue
		}
		last := first
		for last+1 < len(words) && !l.isStopWord(words[last+1].Key) && strings.Trim(text[words[last].To:words[last+1].From], " -") == "" {
			last++
		}
		if last-first < maxPhraseWords {
			addMention(first, last, true)
		}
		for i := first; i <= last && last > first; i++ {
			if i < last {
				addMention(i, i+1, false)
			}
			addMention(i, i, false)
		}
		first = last
	}
	return mentions
}

// computeNounScore estimates the confidence that t is a noun phrase, from 0 to 1.
func (t *term) computeNounScore() float64 {
	if len(t.words) > 1 && t.count < 3 {
		return scoreIf(len(t.words) == 2 && t.nounCount > 0, 0.3)
	}
	return min(1, 3*float64(t.nounCount)/float64(t.count+1))
}

func (t *term) isNoun() bool { return t.computeNounScore() >= 0.3 }

// rankMentions returns the mentions in p by descending scoreMention.
func (s *source) rankMentions(p passage) []mention {
	mentions := findMentions(p.Text, s.language)
	mentions = slices.DeleteFunc(mentions, func(m mention) bool { return s.terms.byKey[m.key] == nil })
	slices.SortStableFunc(mentions, func(a, b mention) int { return cmp.Compare(s.scoreMention(b), s.scoreMention(a)) })
	return mentions
}

// scoreMention returns the importance of m, from 0 to about 6. Long, frequent
// terms tend to be the episode's technical vocabulary.
func (s *source) scoreMention(m mention) float64 {
	t := s.terms.byKey[m.key]
	return 2*t.computeNounScore() + 0.25*float64(min(t.count, 6)) + 0.16*float64(min(countRunes(t.text), 13)) +
		scoreIf(m.isWholePhrase, 0.8) - scoreIf(m.startsSentence, 0.3)
}

// findKeyTerms returns up to count noun phrases that are frequent in passages and concentrated
// there, best first. No two share a stem.
func (s *source) findKeyTerms(passages []passage, count int) (texts []string) {
	counts := map[*term]float64{}
	for _, p := range passages {
		for _, m := range findMentions(p.Text, s.language) {
			counts[s.terms.byKey[m.key]]++
		}
	}
	scoreTerm := func(t *term) float64 {
		// A long term or a phrase is more likely to be a topic than an everyday word.
		specificity := float64(min(countRunes(t.text), 12)) * (1 + scoreIf(len(t.words) > 1, 0.5) + scoreIf(s.titleWords[t.words[0]], 1))
		return counts[t] * math.Sqrt(counts[t]/float64(t.count)) * t.computeNounScore() * specificity
	}
	terms := slices.DeleteFunc(slices.Clone(s.terms.all), func(t *term) bool { return counts[t] == 0 || t.count < 2 || !t.isNoun() })
	slices.SortStableFunc(terms, func(a, b *term) int { return cmp.Compare(scoreTerm(b), scoreTerm(a)) })
	for _, t := range terms {
		if len(texts) < count && s.language.extractStems(t.text).countShared(s.language.extractStems(strings.Join(texts, " "))) == 0 {
			texts = append(texts, t.text)
		}
	}
	return texts
}

// findTopic returns the normalized subject of p, or "".
func (s *source) findTopic(p passage) string {
	for _, m := range s.rankMentions(p) {
		if t := s.terms.byKey[m.key]; t.computeNounScore() >= 0.5 && t.count > 1 {
			return s.normalizeConcept(t.text)
		}
	}
	return ""
}

// normalizeConcept removes a leading article and an English plural, so that "the
// genes" and "Gene" map to one wiki page.
func (s *source) normalizeConcept(text string) string {
	words := strings.Fields(strings.Trim(text, ` ."“”*`))
	if len(words) > 1 && s.language.Articles[strings.ToLower(words[0])] {
		words = words[1:]
	}
	name := strings.Join(words, " ")
	if t := s.terms.byKey[normalize(name)]; t != nil {
		name = t.text
	}
	if s.languageCode == "en" && name != "" && !isCapitalized(name) {
		name = singularize(name)
	}
	return capitalize(name)
}

func singularize(noun string) string {
	hasSuffix := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(noun, suffix) })
	}
	switch {
	case hasSuffix("ss", "us", "is", "as", "ics", "species", "series", "news", "lens", "ses", "ves"):
		return noun
	case hasSuffix("movies", "cookies", "calories"):
		return strings.TrimSuffix(noun, "s")
	case hasSuffix("ies"):
		return strings.TrimSuffix(noun, "ies") + "y"
	case hasSuffix("ches", "shes", "xes"):
		return strings.TrimSuffix(noun, "es")
	default:
		return strings.TrimSuffix(noun, "s")
	}
}
