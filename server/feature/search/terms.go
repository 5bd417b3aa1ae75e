package search

import (
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/transcript"
)

const (
	// framingWords are the English and Spanish words of a question that do not name its topic.
	framingWords = " episode episodes podcast podcasts guest host speaker idea ideas note notes wiki " +
		"talk talked talking think thought hear heard listen listened learn learned write wrote according explain " +
		"mean means work works use used happen happens happened called " +
		"episodio episodios invitado invitada presentador presentadora nota notas según dice dijo dijeron dije decían habla hablaba hablaron " +
		"oí escuché aprendí anoté apunté pensé explica significa llama llamaba pasa pasó acerca "
)

// terms are the distinct lower-case words of a query. In an unspaced script, a term is a run of characters.
type terms []string

// parseSearchTerms returns the words of query without its stop words, unless it has no others.
func parseSearchTerms(query string) terms {
	queryTerms := terms(text.ParseQuery(query))
	if keywords := slices.DeleteFunc(slices.Clone(queryTerms), text.IsSpanishStopWord); len(keywords) > 0 && text.ScoreSpanish(query) > 0 {
		return keywords
	}
	return queryTerms
}

// extractTopicTerms returns the words that say what question is about. An unspaced run becomes
// its pairs of characters, because a question seldom repeats a whole run of its answer.
func extractTopicTerms(question string) (topicTerms terms) {
	const maxTermCount = 40
	isSpanishQuestion := text.ScoreSpanish(question) > 0
	for _, term := range text.ExtractKeywords(question) {
		switch characters := strings.Fields(separateCharacters(term)); {
		case len(characters) > 2:
			for i := range characters[1:] {
				topicTerms = append(topicTerms, characters[i]+characters[i+1])
			}
		case !strings.Contains(framingWords, " "+term+" ") && (!isSpanishQuestion || !text.IsSpanishStopWord(term)):
			topicTerms = append(topicTerms, term)
		}
	}
	return topicTerms[:min(len(topicTerms), maxTermCount)]
}

func isUnspaced(words string) bool { return strings.ContainsFunc(words, transcript.IsUnspacedScript) }

// separateCharacters makes each character of an unspaced script a token, so that FTS5 finds a word as a phrase.
func separateCharacters(words string) string {
	var tokens []string
	for _, word := range transcript.SplitWords(words) {
		tokens = append(tokens, word.Key)
	}
	return strings.Join(tokens, " ")
}

// buildQuery returns an FTS5 query that joins the terms with operator. Terms hold no quotation marks.
func (t terms) buildQuery(operator string) string {
	phrases := make([]string, len(t))
	for i, term := range t {
		phrases[i] = `"` + separateCharacters(term) + `"`
	}
	return strings.Join(phrases, " "+operator+" ")
}

// countMatches returns the number of terms that occur in words, ignoring inflection and accents.
func (t terms) countMatches(words string) int {
	var spacedTerms text.Terms
	matchCount := 0
	for _, term := range t {
		if !isUnspaced(term) {
			spacedTerms = append(spacedTerms, term)
		} else if strings.Contains(strings.ToLower(words), term) {
			matchCount++
		}
	}
	return matchCount + spacedTerms.CountMatches(words)
}
