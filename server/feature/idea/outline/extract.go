package outline

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/text"
)

var (
	// fillerPattern matches a filler that is also a word, and so must be set off by commas.
	fillerPattern = regexp.MustCompile(`(?i), (?:you know|like|i mean|o sea|pues|bueno|este),`)
	// openerPattern matches the discourse markers that start a spoken sentence.
	openerPattern = regexp.MustCompile(`(?i)^(?:(?:(?:ok|okay|so|oh|yeah|anyway|and|also|vale|bueno|pues|ah|y|a ver|o sea)[, ]|(?:right|well|you know|like|i mean),)\s*)+`)
	// topicChangePattern matches the start of a sentence that begins a new thought.
	topicChangePattern = regexp.MustCompile(`(?i)^(?:(?:oh|ah|and|y|um|uh|eh|ok|okay|so),? )*(?:also|another (?:thing|idea|thought)|separately|anyway|by the way|unrelated|` +
		`one more thing|the other thing|secondly|thirdly|finally|lastly|otra (?:cosa|idea)|por (?:cierto|otro lado|[uú]ltimo)|adem[aá]s|aparte|tambi[eé]n)[ ,:]`)
	taskPattern = regexp.MustCompile(`(?i)(?:\bi(?: also| really| still)?(?: need to| have to| must|'ve got to| gotta)|\b(?:remember|don't forget|remind me) to|` +
		`(?:^|\PL)(?:tengo que|hay que|debo|acordarme de|recu[eé]rdame|que no se me olvide|no olvidar)) ([^,;.!?]*(?:\.\S[^,;.!?]*)*)`)
)

// Extract outlines note without a model: it removes hesitations, starts a thought at
// "another thing" or a line break, and takes what follows "I need to" as a task.
func Extract(note string) Result {
	result := Result{Thoughts: []Thought{}, MadeBy: MadeByCode}
	result.appendExtracted(splitSentences(note))
	if len(result.Thoughts) == 1 { // It would only repeat the note.
		result.Thoughts = []Thought{}
	}
	return result
}

func (r *Result) appendExtracted(sentences passage) {
	start := 0
	for end := 1; end <= len(sentences); end++ {
		if end < len(sentences) && !topicChangePattern.MatchString(sentences[end]) && !strings.HasSuffix(sentences[end-1], "\n") {
			continue
		}
		thought := sentences[start:end]
		start = end
		if paragraph := removeHesitations(thought); paragraph != "" {
			r.appendParagraph(paragraph)
			r.Thoughts = append(r.Thoughts, Thought{text.Truncate(paragraph, maxItemRunes), thought.String()})
		}
	}
	r.Tasks = append(r.Tasks, extractTasks(sentences)...)
}

func extractTasks(sentences passage) []Thought {
	var tasks []Thought
	for index := range sentences {
		sentence := sentences[index : index+1]
		cleaned := strings.ReplaceAll(removeHesitations(sentence), "’", "'")
		for _, match := range taskPattern.FindAllStringSubmatchIndex(cleaned, -1) {
			clauseBefore := cleaned[strings.LastIndexByte(cleaned[:match[0]], ',')+1 : match[0]]
			if task := cleaned[match[2]:match[3]]; len(listTerms(task)) >= 2 && !slices.ContainsFunc(splitWords(clauseBefore), isNegator) {
				tasks = append(tasks, Thought{capitalize(text.Truncate(task, maxItemRunes)), sentence.String()})
			}
		}
	}
	return tasks
}

// removeHesitations returns the words of sentences without fillers and stutters.
func removeHesitations(sentences passage) string {
	var cleaned []string
	startsSentence := true
	for _, sentence := range sentences {
		words := strings.Fields(fillerPattern.ReplaceAllString(text.RemoveHesitations(sentence), " "))
		content := strings.Join(slices.CompactFunc(words, isStutter), " ")
		if startsSentence {
			content = capitalize(openerPattern.ReplaceAllString(content, ""))
		}
		if startsSentence = sentenceEndPattern.MatchString(sentence); strings.ContainsFunc(content, isAlphanumeric) {
			cleaned = append(cleaned, content)
		}
	}
	return strings.Join(cleaned, " ")
}

// isStutter reports whether a and b are the same stop word. A repeated number or adjective is meant.
func isStutter(a, b string) bool { return strings.EqualFold(a, b) && isStopWord(strings.ToLower(a)) }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func capitalize(content string) string {
	_, size := utf8.DecodeRuneInString(content)
	return strings.ToUpper(content[:size]) + content[size:]
}
