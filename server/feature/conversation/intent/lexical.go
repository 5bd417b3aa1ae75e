package intent

import (
	"fmt"
	"math"
	"math/bits"
	"strings"
	"sync"
	"unicode"
)

// lexicalModel classifies by words and their spelling, so it needs no embedding model.
type lexicalModel struct {
	// stemCounts is the number of occurrences of each stem in the examples.
	stemCounts     map[string]int
	featureIndexes map[string]int
	weights        regression
}

var loadLexicalModel = sync.OnceValue(func() *lexicalModel { return trainLexicalModel(loadExamples()) })

func trainLexicalModel(set exampleSet) *lexicalModel {
	m := &lexicalModel{stemCounts: map[string]int{}, featureIndexes: map[string]int{}}
	for _, phrase := range set.phrases {
		for word := range strings.FieldsSeq(normalizeText(phrase)) {
			m.stemCounts[stemWord(word)]++
		}
	}
	inputs := make([][]feature, len(set.phrases))
	for i, phrase := range set.phrases {
		for _, group := range m.listFeatureGroups(phrase) {
			for _, name := range group.names {
				if _, found := m.featureIndexes[name]; !found {
					m.featureIndexes[name] = len(m.featureIndexes)
				}
			}
		}
		if i%3 == 0 { // Many people type a question without its marks.
			phrase = strings.Trim(phrase, "¿?")
		}
		inputs[i] = m.encodeMessage(phrase)
	}
	m.weights = trainRegression(inputs, set.labels, len(m.featureIndexes), len(set.kinds))
	return m
}

// featureGroup is a set of features whose vector has the Euclidean length norm.
type featureGroup struct {
	names []string
	norm  float64
}

func (m *lexicalModel) encodeMessage(message string) (input []feature) {
	for _, group := range m.listFeatureGroups(message) {
		for _, name := range group.names {
			if index, found := m.featureIndexes[name]; found {
				input = append(input, feature{index, float32(group.norm / math.Sqrt(float64(len(group.names))))})
			}
		}
	}
	return input
}

// listFeatureGroups replaces a rare stem with a placeholder. The model thereby learns
// frames such as "ask ? about the ?", and that unfamiliar words suggest a note.
func (m *lexicalModel) listFeatureGroups(message string) []featureGroup {
	const minStemCount, rareStem = 2, "?"
	var stems, pairs, trigrams []string
	previous := "^"
	for word := range strings.FieldsSeq(normalizeText(message)) {
		stem := stemWord(word)
		if m.stemCounts[stem] < minStemCount {
			stem = rareStem
		}
		stems, pairs, previous = append(stems, stem), append(pairs, previous+" "+stem), stem
		for letters := []rune("<" + word + ">"); len(letters) >= 3; letters = letters[1:] {
			trigrams = append(trigrams, "#"+string(letters[:3]))
		}
	}
	shape := []string{"bias:", fmt.Sprint("length:", bits.Len(uint(len(stems)))), fmt.Sprint("question:", strings.ContainsAny(message, "?¿"))}
	return []featureGroup{{stems, 1}, {append(pairs, previous+" $"), 1}, {trigrams, 1}, {shape, 0.5}}
}

// stemWord maps each number, weekday and month to its class, and truncates the singular of any other word, which suits both languages.
func stemWord(word string) string {
	const maxStemRunes = 6
	switch {
	case unicode.IsDigit(rune(word[0])):
		return "<number>"
	case weekdayWords[word]:
		return "<weekday>"
	case monthWords[word]:
		return "<month>"
	}
	letters := []rune(word)
	if len(letters) > 4 {
		letters = []rune(strings.TrimSuffix(word, "s"))
	}
	return string(letters[:min(len(letters), maxStemRunes)])
}

var (
	weekdayWords = newWordSet(`monday tuesday wednesday thursday friday saturday sunday lunes martes miercoles jueves viernes sabado domingo`)
	monthWords   = newWordSet(`january february march april may june july august september october november december
		enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre`)
)

func newWordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
