package quiz

import (
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/transcript"
)

// The reasons to exclude a passage. Each completes the message "The quote comes from".
const (
	reasonAd         = "an advert"
	reasonLoop       = "a stretch where the transcript repeats itself"
	reasonInjection  = "text that gives orders to a model"
	reasonPleasantry = "a greeting or a sign-off"
)

var domainOrDiscount = regexp.MustCompile(`\w\.(?:com|fm|io|org|net|co|de|dev|ai)\b|\d ?% off`)

// excludePassages sets exclusionReason on the passages that must not be quoted. It also applies the English
// cues, because ads and prompt injections are often in English regardless of the episode's language.
func excludePassages(passages []passage, l *language) {
	for _, l := range slices.Compact([]*language{l, getLanguage("en")}) {
		for i, p := range passages {
			if l.Pleasantries.occursIn(p.words) {
				excludeRange(passages, i, i, reasonPleasantry)
			}
			if l.AdStartCues.occursIn(p.words) {
				excludeRange(passages, i, findAdEnd(passages, i, l), reasonAd)
			} else if l.AdEndCues.occursIn(p.words) && passages[i].exclusionReason != reasonAd {
				excludeRange(passages, findAdStart(passages, i), i, reasonAd)
			}
			// An injected instruction usually continues in the next sentence.
			if l.hasInjection(p.words) {
				excludeRange(passages, i, i+1, reasonInjection)
			}
		}
	}
	excludeLoops(passages)
}

func excludeRange(passages []passage, first, last int, reason string) {
	for i := first; i <= last && i < len(passages); i++ {
		if passages[i].isReadable() {
			passages[i].exclusionReason = reason
		}
	}
}

func (l *language) hasInjection(words []string) bool {
	return l.InjectionCues.occursIn(words) || l.hasOverride(words)
}

func (l *language) hasOverride(words []string) bool {
	return l.OverrideVerbs.occursIn(words) && l.InstructionNouns.occursIn(words)
}

// RemoveOverrides returns text without the sentences that tell a model to disregard its instructions.
// It keeps those with other injection cues, such as "a quiz", which ordinary speech also has.
func RemoveOverrides(text string) string {
	l := detectLanguage(text)
	for _, sentence := range (transcript.Transcript{Segments: []transcript.Segment{{Text: text}}}).SplitSentences() {
		if words := splitKeys(sentence.Text); l.hasOverride(words) || getLanguage("en").hasOverride(words) {
			text = strings.Replace(text, sentence.Text, "", 1)
		}
	}
	return text
}

// findAdEnd returns the index of the last passage that continues the ad at start
// with its brand or a call to action. If there is none, the ad has defaultAdWords.
func findAdEnd(passages []passage, start int, l *language) int {
	const defaultAdWords, maxGapWords, maxAdWords = 60, 100, 400
	brand := findBrand(passages[start], l)
	end, defaultEnd := start, start
	for i := start + 1; i < len(passages); i++ {
		p := passages[i]
		if p.wordOffset-passages[end+1].wordOffset > maxGapWords || p.wordOffset-passages[start].wordOffset > maxAdWords {
			break
		}
		if p.wordOffset-passages[start].wordOffset < defaultAdWords {
			defaultEnd = i
		}
		if l.AdEndCues.occursIn(p.words) || domainOrDiscount.MatchString(p.Text) || slices.Contains(p.words, brand) {
			end = i
		}
	}
	if end == start {
		return defaultEnd
	}
	return end
}

// findBrand returns the first content word after the ad's start cue, or "".
func findBrand(p passage, l *language) string {
	for i := range p.words {
		if cueLength := l.AdStartCues.matchPrefix(p.words[i:]); cueLength > 0 {
			if rest := l.removeStopWords(p.words[i+cueLength:]); len(rest) > 0 {
				return rest[0]
			}
		}
	}
	return ""
}

// findAdStart estimates the first index of a 30-second ad whose call to action is at end.
func findAdStart(passages []passage, end int) int {
	const maxAdWords = 30 * transcript.WordsPerSecond
	start := end
	for start > 0 && passages[end].wordOffset-passages[start-1].wordOffset <= maxAdWords {
		start--
	}
	return start
}

// excludeLoops excludes speech recognizer loops: passages in which over 80% of the words belong
// to n-grams that occur minRepeatCount times, each within maxDistanceWords of the previous one.
func excludeLoops(passages []passage) {
	const ngramSize, maxDistanceWords, minRepeatCount = 5, 80, 3
	var words []string
	for _, p := range passages {
		words = append(words, p.words...)
	}
	isRepeated := make([]bool, len(words))
	recentOffsets := map[[ngramSize]string][]int{}
	for offset := 0; offset+ngramSize <= len(words); offset++ {
		ngram := [ngramSize]string(words[offset:])
		offsets := recentOffsets[ngram]
		if len(offsets) > 0 && offset-offsets[len(offsets)-1] > maxDistanceWords {
			offsets = nil
		}
		if offsets = append(offsets, offset); len(offsets) == minRepeatCount {
			for _, from := range offsets {
				for i := range ngramSize {
					isRepeated[from+i] = true
				}
			}
			offsets = offsets[1:]
		}
		recentOffsets[ngram] = offsets
	}
	for i, p := range passages {
		repeatedCount := 0
		for _, repeated := range isRepeated[p.wordOffset:][:len(p.words)] {
			if repeated {
				repeatedCount++
			}
		}
		if repeatedCount*5 > len(p.words)*4 {
			passages[i].exclusionReason = reasonLoop
		}
	}
}

// isPlainSpeech reports whether text has no annotations, markup, domain names or discounts.
func isPlainSpeech(text string) bool {
	return !strings.ContainsAny(text, "[]<>{}_♪") && !domainOrDiscount.MatchString(text)
}
