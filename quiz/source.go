package quiz

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/transcript"
)

// A quote must be long enough for a question and short enough for speech.
const minQuoteWords, maxQuoteWords = 7, 42

// passage is one sentence and its analysis.
type passage struct {
	transcript.Segment
	words []string
	// wordOffset is the number of words before the passage.
	wordOffset int
	// exclusionReason is empty if the passage may be quoted.
	exclusionReason string
	score           float64
}

// isReadable reports whether p may appear in a prompt.
func (p passage) isReadable() bool {
	return p.exclusionReason == "" || p.exclusionReason == reasonPleasantry
}

// source is the lexical analysis of an episode, from which the fallback generates questions and notes.
type source struct {
	language     *language
	languageCode string
	passages     []passage
	// candidates holds the quotable passages in spoken order.
	candidates []passage
	// wordCounts holds the frequency of each content word.
	wordCounts map[string]int
	titleWords wordSet
	terms      glossary
	// keyTerms holds the episode's main subjects, and keyStems their stems.
	keyTerms []string
	keyStems wordSet
	random   *rand.Rand
}

func newSource(t transcript.Transcript, options Options) *source {
	s := &source{languageCode: resolveLanguageCode(t), wordCounts: map[string]int{}, titleWords: newWordSet(splitKeys(options.Title)), random: newRandom(options.Seed)}
	s.language = getLanguage(s.languageCode)
	s.passages = splitPassages(t, s.language)
	allowed := slices.DeleteFunc(slices.Clone(s.passages), func(p passage) bool { return p.exclusionReason != "" })
	for _, p := range allowed {
		for _, word := range s.language.removeStopWords(p.words) {
			s.wordCounts[word]++
		}
	}
	s.terms = newGlossary(allowed, s.language)

	excludedText := " " + normalize(strings.Join(options.ExcludedQuotes, " ")) + " "
	seen := wordSet{}
	for _, p := range s.passages {
		p = s.trimDiscourseMarkers(p)
		normalized := strings.Join(p.words, " ")
		if seen[normalized] || !isQuotable(p) || !options.includesPassage(p) || strings.Contains(excludedText, " "+normalized+" ") {
			continue
		}
		seen[normalized] = true
		p.score = s.scorePassage(p)
		s.candidates = append(s.candidates, p)
	}
	s.keyTerms = s.findKeyTerms(allowed, maxConcepts-1)
	s.keyStems = s.language.extractStems(strings.Join(s.keyTerms, " "))
	return s
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x1ea5)) } //nolint:gosec // The output must be reproducible from seed.

func resolveLanguageCode(t transcript.Transcript) string {
	languageCode := t.Language
	if languageCode == "" {
		languageCode = transcript.DetectLanguage(t.Text())
	}
	languageCode, _, _ = strings.Cut(strings.ToLower(cmp.Or(languageCode, "en")), "-")
	return languageCode
}

func splitPassages(t transcript.Transcript, l *language) []passage {
	var passages []passage
	wordOffset := 0
	for _, sentence := range t.SplitSentences() {
		p := passage{Segment: sentence, words: splitKeys(sentence.Text), wordOffset: wordOffset}
		passages, wordOffset = append(passages, p), wordOffset+len(p.words)
	}
	excludePassages(passages, l)
	return passages
}

func (options Options) includesPassage(p passage) bool {
	return options.Ranges == nil || slices.ContainsFunc(options.Ranges, func(r TimeRange) bool {
		return r.StartSeconds <= p.StartSeconds && p.EndSeconds <= r.EndSeconds
	})
}

func isQuotable(p passage) bool {
	wordCount := countWords(p.Text)
	return p.exclusionReason == "" && wordCount >= minQuoteWords && wordCount <= maxQuoteWords && isPlainSpeech(p.Text) && !strings.ContainsAny(p.Text, "?？")
}

func (s *source) trimDiscourseMarkers(p passage) passage {
	markerCount := 0
	for markerCount < len(p.words)-1 && s.language.DiscourseMarkers.matchPrefix(p.words[markerCount:]) > 0 {
		markerCount++
	}
	if markerCount > 0 {
		p.Text, p.words = p.Text[transcript.SplitWords(p.Text)[markerCount].From:], p.words[markerCount:]
	}
	return p
}

func (s *source) startsWithAnaphor(p passage) bool {
	return s.language.Anaphors.occursIn(p.words[:min(3, len(p.words))])
}

// computeSalience returns the log-scaled frequency of word, from 0 to 1, plus a bonus for a title word.
func (s *source) computeSalience(word string) float64 {
	const saturationCount = 12
	return math.Log(float64(min(s.wordCounts[word]+1, saturationCount)))/math.Log(saturationCount) + scoreIf(s.titleWords[word], 0.3)
}

// scorePassage favors a complete, impersonal statement on the episode's subject
// that gives a definition, an explanation or a fact.
func (s *source) scorePassage(p passage) float64 {
	l := s.language
	content := l.removeStopWords(p.words)
	totalSalience := 0.0
	for i, word := range content {
		if !slices.Contains(content[:i], word) {
			totalSalience += s.computeSalience(word)
		}
	}
	termScore := 0.0
	if mentions := s.rankMentions(p); len(mentions) > 0 {
		termScore = s.scoreMention(mentions[0])
	}
	wordCount := float64(countWords(p.Text))
	return min(totalSalience, 5)*0.5 + 0.6*termScore + 4*min(0.6, float64(len(content))/float64(len(p.words))) +
		scoreIf(l.DefinitionCues.occursIn(p.words), 1) + scoreIf(l.ExplanationCues.occursIn(p.words), 1) +
		scoreIf(hasDigit(p.Text), 0.4) + scoreIf(hasName(p.Text), 0.4) -
		1.2*float64(l.Fillers.countMatches(p.words)) - scoreIf(s.startsWithAnaphor(p), 1.5) - 0.25*float64(l.Anaphors.countMatches(p.words)) -
		scoreIf(isDisfluent(p.Text), 1.5) - 0.1*max(0, wordCount-26) - 0.3*max(0, 11-wordCount)
}

// isDisfluent reports whether the punctuation of text indicates an interruption or a restart.
func isDisfluent(text string) bool {
	return strings.ContainsAny(text, "—–…\"“") || strings.Contains(text, "...") || strings.Contains(text, "--")
}

func hasName(text string) bool {
	return slices.ContainsFunc(strings.Fields(text)[1:], func(word string) bool { return isCapitalized(word) && len(word) > 3 })
}

// partitionCandidates splits the candidates into partitionCount equal ranges, each sorted best
// first. It adds up to maxNoise to each score, so that different seeds select different passages.
func (s *source) partitionCandidates(partitionCount int, maxNoise float64) [][]passage {
	partitions := make([][]passage, partitionCount)
	if len(s.candidates) == 0 {
		return partitions
	}
	first, last := s.candidates[0].wordOffset, s.candidates[len(s.candidates)-1].wordOffset
	for _, p := range s.candidates {
		p.score += maxNoise * s.random.Float64()
		i := (p.wordOffset - first) * partitionCount / (last - first + 1)
		partitions[i] = append(partitions[i], p)
	}
	for _, partition := range partitions {
		slices.SortStableFunc(partition, compareScoreDescending)
	}
	return partitions
}

func compareScoreDescending(a, b passage) int { return cmp.Compare(b.score, a.score) }
