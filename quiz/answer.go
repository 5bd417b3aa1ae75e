package quiz

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/idea-leash/leash/server/core/transcript"
)

const maxChoiceAnswerBytes = 400

var (
	// answerPhrase captures the one word in an answer such as "I think it's B".
	answerPhrase = regexp.MustCompile(`^(?:(?:um|uh|ok|okay|so|well|hmm|i|i'd|i'll|think|guess|say|pick|choose|go|with|my|the|final|answer|answer's|is|it|it's|its|that's|option|choice|letter|number|maybe|probably|meine|die|antwort|ist|mi|la|respuesta|es|opción|ma|réponse|est|c'est) )*(\S+)(?: (?:one|please|i|think|guess|option|choice|final|answer))*$`)
	// indexAliases lists, for each choice index, the ways that it is typed, spoken or transcribed.
	indexAliases = [][]string{
		{"a", "1", "one", "first", "1st", "ay", "eh", "eins", "uno", "un"},
		{"b", "2", "two", "second", "2nd", "be", "bee", "zwei", "dos", "deux"},
		{"c", "3", "three", "third", "3rd", "see", "sea", "drei", "tres", "trois"},
		{"d", "4", "four", "fourth", "4th", "dee", "last", "vier", "cuatro", "quatre"},
	}
	letteredChoice        = regexp.MustCompile(`^\(?([a-dA-D])[).:,]\s`)
	negationOrAlternative = regexp.MustCompile(`\b(?:not|isn't|don't|neither|or)\b`)
)

// ParseChoice returns the index of the choice that text identifies by letter, number or words,
// alone or in a phrase such as "my answer is B". A single letter always selects by index, but
// a number that equals a choice selects that choice. It reports false if text is ambiguous.
func ParseChoice(text string, choices []string) (int, bool) {
	normalized := normalize(text)
	if normalized == "" || len(text) > maxChoiceAnswerBytes {
		return 0, false
	}
	answerWord := normalized
	if match := answerPhrase.FindStringSubmatch(normalized); match != nil {
		answerWord = match[1]
	}
	index := slices.IndexFunc(indexAliases, func(aliases []string) bool { return slices.Contains(aliases, answerWord) })
	if isLetter := len(strings.Trim(text, " .()\n")) == 1 && !hasDigit(normalized); isLetter && index >= 0 && index < len(choices) {
		return index, true
	}
	if i, ok := findUniqueMatch(choices, func(choice string) bool { return strings.EqualFold(choice, strings.TrimSpace(text)) }); ok {
		return i, true
	}
	if i, ok := findUniqueMatch(choices, func(choice string) bool { return normalize(choice) == normalized || normalize(choice) == answerWord }); ok {
		return i, true
	}
	if index >= 0 && index < len(choices) {
		return index, true
	}
	if negationOrAlternative.MatchString(normalized) {
		return 0, false
	}
	if match := letteredChoice.FindStringSubmatch(strings.TrimSpace(text)); match != nil {
		return ParseChoice(match[1], choices)
	}
	return matchWords(normalized, choices)
}

func matchWords(normalized string, choices []string) (int, bool) {
	l := detectLanguage(normalized)
	for _, isMatch := range []func(string) bool{
		func(choice string) bool { return containsPhrase(normalized, choice) },
		func(choice string) bool {
			return l.extractStems(normalized).computeCoverage(l.extractStems(choice)) == 1
		},
		func(choice string) bool {
			return !hasDigit(choice) && levenshtein.ComputeDistance(normalized, normalize(choice))*5 <= countRunes(choice)
		},
	} {
		if i, ok := findUniqueMatch(choices, isMatch); ok {
			return i, true
		}
	}
	return 0, false
}

// findUniqueMatch returns the index of the choice that satisfies isMatch, if exactly one does.
func findUniqueMatch(choices []string, isMatch func(string) bool) (int, bool) {
	i := slices.IndexFunc(choices, isMatch)
	if i < 0 || slices.ContainsFunc(choices[i+1:], isMatch) {
		return 0, false
	}
	return i, true
}

// GenerateHint returns a hint that does not reveal the answer. It eliminates one distractor,
// the same one on each call, and repeats the quote with the words of every choice masked.
func GenerateHint(q Question) string {
	l := detectLanguage(q.Prompt + " " + q.Quote)
	if q.Kind != KindChoice || !q.hasValidAnswer() || len(q.Choices) < 3 {
		return l.FieldHint
	}
	distractors := q.listDistractors()
	slices.Sort(distractors)
	hint := fmt.Sprintf(l.EliminationHint, distractors[int(crc32.ChecksumIEEE([]byte(q.Prompt))>>1)%len(distractors)])
	// An answer that paraphrases the quote cannot be masked in it.
	if isCloze(q) || !containsPhrase(q.Quote, q.Choices[q.AnswerIndex]) {
		return hint
	}
	return hint + " " + fmt.Sprintf(l.ClozeTemplate, maskAnswer(q.Quote, q.Choices[q.AnswerIndex], l.extractStems(strings.Join(q.Choices, " "))))
}

var blankRun = regexp.MustCompile(clozeBlank + `(?:[ -]*` + clozeBlank + `)+`)

func maskAnswer(quote, answer string, stems wordSet) string {
	answerWords := newWordSet(splitKeys(answer))
	for _, word := range slices.Backward(transcript.SplitWords(quote)) {
		if answerWords[word.Key] || stems[truncateStem(word.Key)] {
			quote = quote[:word.From] + clozeBlank + quote[word.To:]
		}
	}
	return blankRun.ReplaceAllString(quote, clozeBlank)
}
