package outline

import (
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/text"
)

const (
	// termRunes is the prefix by which words are compared, which ignores most English and Spanish inflection.
	termRunes = 4
	// negationScopeWords is the number of words after a negator that it applies to.
	negationScopeWords = 5

	// The fractions of a text's terms that must be in the other text.
	minTextSupport     = 0.8
	minSummarySupport  = 0.6
	minSentenceCovered = 0.5
	// minCoveredTerms exempts shorter sentences, which are mostly filler, from minSentenceCovered.
	minCoveredTerms = 4
)

var (
	spanishStopWords = strings.Fields("el la los las un una unos unas de del a al en y o que qué se me te lo le les mi mis su sus es son por para con como " +
		"pero más muy ya hay he ha esto eso esta este cosa también pues bueno vale sea no")
	fillerWords = strings.Fields("um uh erm eh hmm okay ok yeah oh like thing think thinking basically actually anyway kind sort")
	hedgeWords  = strings.Fields("maybe perhaps could might podría podrían podríamos quizá quizás")
	negators    = strings.Fields("no not never cannot without nunca ni sin tampoco")

	clausePattern = regexp.MustCompile(`(?i)[,;:.!?]|\b(?:but|so|and|because|pero|y|porque)\b`)
	// doubleNegativePattern is a negator that asks for what follows it.
	doubleNegativePattern = regexp.MustCompile(`\b(?:not forget|why not|no (?:se me |te )?olvid[a-z]+)\b`)
	contractionReplacer   = strings.NewReplacer("n't", " not", "n’t", " not")
)

func isStopWord(word string) bool {
	return text.IsStopWord(word) || slices.Contains(spanishStopWords, word)
}

func isNegator(word string) bool { return slices.Contains(negators, word) }

// splitWords returns the words of content in lower case, with "n't" as "not".
func splitWords(content string) []string {
	return text.SplitWords(doubleNegativePattern.ReplaceAllString(contractionReplacer.Replace(strings.ToLower(content)), ""))
}

// toTerm returns the form in which word is compared, or "" if it carries no meaning.
func toTerm(word string) string {
	if isStopWord(word) || isNegator(word) || slices.Contains(fillerWords, word) {
		return ""
	}
	stem := []rune(text.Stem(word))
	return string(stem[:min(len(stem), termRunes)])
}

// listTerms returns the distinct terms of content.
func listTerms(content string) []string {
	var terms []string
	for _, word := range splitWords(content) {
		if term := toTerm(word); term != "" && !slices.Contains(terms, term) {
			terms = append(terms, term)
		}
	}
	return terms
}

func countShared(terms, others []string) int {
	return len(slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return !slices.Contains(others, term) }))
}

// measureSupport returns the fraction of the terms of claim that are in source, or 0 if it has none.
func measureSupport(claim, source string) float64 {
	terms := listTerms(claim)
	return float64(countShared(terms, listTerms(source))) / float64(max(len(terms), 1))
}

// isSupported reports whether claim has at least minSupport of its terms in source, adds no
// name or number, and reverses no negation. A translation fails the first test.
func isSupported(claim, source string, minSupport float64) bool {
	return measureSupport(claim, source) >= minSupport && !text.HasUnsupportedEntity(lowerSentenceStarts(claim), source) && !reversesNegation(claim, source)
}

// lowerSentenceStarts keeps the first word of each sentence from counting as a name.
func lowerSentenceStarts(content string) string {
	sentences := splitSentences(content)
	for index, sentence := range sentences {
		first, rest, _ := strings.Cut(sentence, " ")
		sentences[index] = strings.ToLower(first) + " " + rest
	}
	return sentences.String()
}

// isHypothetical reports whether quote only considers something, so that it states no task.
func isHypothetical(quote string) bool {
	return slices.ContainsFunc(splitWords(quote), func(word string) bool { return slices.Contains(hedgeWords, word) }) && !taskPattern.MatchString(quote)
}

// coversSentences reports whether cleanedText keeps most of the terms of each of sentences.
func coversSentences(cleanedText string, sentences passage) bool {
	return !slices.ContainsFunc(sentences, func(sentence string) bool {
		return len(listTerms(sentence)) >= minCoveredTerms && measureSupport(sentence, cleanedText) < minSentenceCovered
	})
}

// reversesNegation reports whether claim drops a negation of source, or adds one.
func reversesNegation(claim, source string) bool {
	claimNegated, claimAffirmed := partitionByNegation(claim)
	sourceNegated, sourceAffirmed := partitionByNegation(source)
	isOnlyIn := func(terms, others []string) func(string) bool {
		return func(term string) bool { return slices.Contains(terms, term) && !slices.Contains(others, term) }
	}
	return len(claimNegated) == 0 && slices.ContainsFunc(claimAffirmed, isOnlyIn(sourceNegated, sourceAffirmed)) ||
		len(sourceNegated) == 0 && len(claimNegated) > 0
}

// partitionByNegation returns the terms of content that are in the scope of a negator, and the others.
func partitionByNegation(content string) (negated, affirmed []string) {
	for _, clause := range clausePattern.Split(content, -1) {
		scopeEnd := -1
		for index, word := range splitWords(clause) {
			switch term := toTerm(word); {
			case isNegator(word):
				scopeEnd = index + negationScopeWords
			case term != "" && index <= scopeEnd:
				negated = append(negated, term)
			case term != "":
				affirmed = append(affirmed, term)
			}
		}
	}
	return negated, affirmed
}
