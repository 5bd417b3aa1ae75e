package intent

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kljensen/snowball/english"
	"github.com/kljensen/snowball/spanish"
)

// topicFreeKinds are the intents whose examples name no topic.
var topicFreeKinds = []Kind{ListReminders, ListTasks, WalkStats, ListWalks, ListBadges, StartQuiz, StartReview, Resurface, Undo, Help, Smalltalk}

// requestWords are the words of other requests that name no topic.
const requestWords = `move push postpone delay reschedule snooze shift bump switch would change nah thing stuff bring forward earlier later instead actually meant mean said say better make sorry
	one drop kill clear stop off longer anymore tick cross mark complete done finished summary summarise summarize recap
	latest newest saved mate buddy pal pls plz lot um uh
	am pm noon half past quarter clock oclock tonight afternoon every next daily two three four six seven eight nine ten eleven twelve twenty thirty
	nada cosa viene va mejor cambia cambialo mueve muevelo pasa pasalo pon ponlo dejalo aplaza aplazalo pospon posponlo retrasa retrasalo adelanta adelantalo
	tio amigo porfa eh pues oye reprograma hazlo anula mil dije decir realidad perdon quitame desactiva deja necesito falta recuerdes avises marca marcalo marcala tacha tachalo
	hecha hecho hice completa terminada resume resumen capitulo programa tarde noche cada proxima viene dentro mediodia media cuarto dos tres cuatro cinco seis siete ocho nueve diez once doce`

var loadRequestStems = sync.OnceValue(func() map[string]bool {
	set, words := loadExamples(), strings.Fields(requestWords)
	for i, phrase := range set.phrases {
		kind := set.kinds[set.labels[i]]
		if kind == EpisodeSummary { // Its examples name a topic only after a preposition.
			phrase = topicPattern.Split(phrase, 2)[0]
		} else if !slices.Contains(topicFreeKinds, kind) {
			continue
		}
		words = append(words, strings.Fields(normalizeText(phrase))...)
	}
	stems := map[string]bool{}
	for _, word := range words {
		stems[stemWord(word)] = true
	}
	return stems
})

// listContentStems returns the distinct stems of the words of message that are not stop words.
func listContentStems(message string) (stems []string) {
	for word := range strings.FieldsSeq(normalizeText(message)) {
		if !isStopWord(word) {
			stems = append(stems, stemWord(word))
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

func listTopicStems(message string) []string {
	return slices.DeleteFunc(listContentStems(message), func(stem string) bool { return loadRequestStems()[stem] })
}

// CountTopicWords counts the words of message that are foreign to requests: none in "cancel that reminder", one in "cancel the gym".
func CountTopicWords(message string) int { return len(listTopicStems(message)) }

// CountSharedWords counts the words other than stop words that occur in both texts.
func CountSharedWords(a, b string) int { return countCommon(listContentStems(a), listContentStems(b)) }

func countCommon(a, b []string) int {
	return len(slices.DeleteFunc(slices.Clone(a), func(stem string) bool { return !slices.Contains(b, stem) }))
}

// SelectNamed returns the items whose title message names best. A title must have most of the topic words of message.
func SelectNamed[T any](message string, items []T, getTitle func(T) string) (selected []T) {
	topicStems, contentStems, bestCount := listTopicStems(message), listContentStems(message), 1
	for _, item := range items {
		titleStems := listContentStems(getTitle(item))
		count := countCommon(contentStems, titleStems)
		switch {
		case count < bestCount || 2*countCommon(topicStems, titleStems) <= len(topicStems) && len(topicStems) > 0:
		case count > bestCount:
			selected, bestCount = []T{item}, count
		default:
			selected = append(selected, item)
		}
	}
	return selected
}

var topicPattern = regexp.MustCompile(`(?i)(?:^|\s)(about|on|for|regarding|tagged|mention(?:ing)?|related to|sobre|acerca del?|hablan del?|relacionadas con|etiqueta|para|del?)\s`)

// ExtractTopic returns "the garden" for "my notes about the garden", or "" if message names no topic.
func ExtractTopic(message string) string {
	for _, match := range topicPattern.FindAllStringSubmatchIndex(message, -1) {
		topic, preposition := strings.Trim(message[match[1]:], " ?.!"), strings.ToLower(message[match[2]:match[3]])
		// Other prepositions also introduce a walk or a courtesy: "on my walk", "for me".
		if preposition == "about" || preposition == "sobre" || CountTopicWords(topic) > 0 {
			return topic
		}
	}
	return ""
}

const (
	taskListPattern = `(?:(?:my|the|a|an|new|mis?|las?|una|nueva)\s+)*` +
		`(?:(?:to[ -]?do|task)(?:s|\s+list)?|list(?: of things to do)?|lista(?: de (?:tareas|pendientes))?|tareas?(?: pendientes?)?|pendientes?)`
	taskPrepositionPattern = `(?:to|on|onto|in|into|as|one for|a|en|como)\s+`
)

var (
	taskPrefixPattern = regexp.MustCompile(`(?i)^[¿¡]?(?:(?:ok|okay|hey|um|please|can you|could you|oye|vale|por favor|puedes|podrías)[\s,]+)*` +
		`(?:(?:add|put|stick|create|make|save|note|i have|a[ñn][aá]de(?:me)?|añadir|agregar?|pon(?:me|er)?|mete|crear?|ap[uú]nta(?:me)?|anota|guarda)\s+(?:it\s+)?)?` +
		`(?:(?:` + taskPrepositionPattern + `)?` + taskListPattern + `(?:\s*[:,.]\s*|\s+(?:(?:to|for|para|de)\s+)?))?`)
	taskSuffixPattern = regexp.MustCompile(`(?i)(?:\s+` + taskPrepositionPattern + taskListPattern + `)?(?:,? (?:please|por favor))?[\s?.!]*$`)
)

// ExtractTask returns "buy bread" for "add buy bread to my tasks".
func ExtractTask(message string) string {
	return taskPrefixPattern.ReplaceAllString(taskSuffixPattern.ReplaceAllString(message, ""), "")
}

// RemoveStopWords returns topic without its articles and prepositions, unless it has no other words.
func RemoveStopWords(topic string) string {
	return cmp.Or(strings.Join(slices.DeleteFunc(strings.Fields(strings.ToLower(topic)), isStopWord), " "), topic)
}

func isStopWord(word string) bool { return english.IsStopWord(word) || spanish.IsStopWord(word) }

var modifierPattern = regexp.MustCompile(`(?i)(\pL+) (?:ideas|notes)\b`)

// ExtractModifier returns "kitchen" for "my kitchen notes", or "" if no topic word precedes the noun.
func ExtractModifier(message string) string {
	if match := modifierPattern.FindStringSubmatch(message); match != nil && CountTopicWords(match[1]) > 0 {
		return match[1]
	}
	return ""
}
