package intent

import (
	"regexp"
	"strings"

	"github.com/idea-leash/leash/server/core/text"
)

// Command is a message that ParseCommand recognized.
type Command struct {
	Kind Kind
	// Argument is the rest of the message as the owner wrote it. It is empty for a phrase that takes none.
	Argument string
}

type rule struct {
	kind    Kind
	pattern *regexp.Regexp
}

// newPhraseRule matches a whole normalized message, so that "review the lease" is not "review".
func newPhraseRule(kind Kind, pattern string) rule {
	const filler = `ok|okay|hey|no|please|can you|vale|oye|venga|por favor`
	return rule{kind, regexp.MustCompile(`^(?:(?:` + filler + `) )*(?:` + pattern + `)(?: please| now| instead| por favor| ahora)*$`)}
}

// newPrefixRule matches the original text, ignoring case. The capture group in pattern is the argument.
func newPrefixRule(kind Kind, pattern string) rule {
	return rule{kind, regexp.MustCompile(`(?is)^` + pattern + `$`)}
}

const durationWords = `(?:\d ?(?:mins?|h)|minut[eo]s?|hours?|horas?)\b`

const questionWords = `what|why|how|who|when|where|which|qué|por qué|cómo|quién|cuándo|dónde|cuál`

var (
	phraseRules = []rule{
		newPhraseRule(StartQuiz, `quiz(?: me)?|(?:start|begin) (?:the |a |my )?quiz|test me|next question|preguntame|hazme (?:un|el) (?:cuestionario|test|quiz)`),
		newPhraseRule(RetakeQuiz, `(?:quiz me )?retake(?: (?:the |that |my )?quiz| it)?|quiz me again|repetir el (?:cuestionario|test)|repite el (?:cuestionario|test)`),
		newPhraseRule(StartReview, `reviews?|(?:start|do) (?:my |a |the )?reviews?|repaso|repasar`),
		newPhraseRule(PractiseMissed, `missed|(?:practi[sc]e|review|quiz me on) (?:what i missed|what i got wrong|my mistakes)|(?:practicar?|repasar?) (?:mis fallos|lo que (?:he fallado|falle))`),
		newPhraseRule(GetHint, `(?:give me |can i have |i need )?(?:a )?(?:hint|clue)|(?:dame )?(?:una )?pista`),
		newPhraseRule(SkipQuestion, `skip(?: it| this| this one| this question)?|pass|i dont know|no idea|saltar?|saltala|paso|no (?:lo |la )?se|ni idea`),
		newPhraseRule(RetireQuestion, `(?:thats a )?bad question|mala pregunta`),
		newPhraseRule(RepeatQuestion, `repeat(?: that| the question)?|say (?:that|it) again|repite(?:la| la pregunta)?|repetir`),
		newPhraseRule(CompleteTask, `(?:its |thats |all |already )?(?:done|did it)(?: thanks| thank you)?|(?:ya )?(?:esta )?hecho(?: gracias)?|ya lo hice`),
		newPhraseRule(MoveReminder, `snooze(?: it| that)?|posponer|posponlo`),
		newPhraseRule(ListWalks, `walks|paseos`),
		newPhraseRule(WalkStats, `(?:show (?:me )?)?(?:my )?(?:stats|statistics|streak)|estadisticas|racha`),
		newPhraseRule(ListDogs, `(?:my )?dogs|(?:mis )?perros`),
		newPhraseRule(ListRoutes, `(?:my )?routes|(?:mis )?rutas`),
		newPhraseRule(ReviewYear, `(?:my )?year in review|(?:mi )?resumen (?:del ano|anual)`),
		newPhraseRule(ReviewWeek, `(?:my )?(?:(?:weekly )?digest|week in review)|(?:mi )?resumen semanal`),
		newPhraseRule(ListBadges, `badges|insignias`),
		newPhraseRule(ListIdeas, `ideas|notes|notas`),
		newPhraseRule(Resurface, `re ?surface(?: something)?`),
		newPhraseRule(GetStatus, `status|estado`),
		newPhraseRule(Help, `help|ayuda|ayudame`),
		newPhraseRule(Smalltalk, `thx|lol|good ?night|buen[oa]s (?:dias|tardes)|(?:muchas|mil) gracias|adios|hasta luego|que tal|genial|de acuerdo`),
		newPhraseRule(SavePrevious, `(?:save|keep) (?:that|it|this)(?: as an? (?:idea|note))?|(?:guarda(?:lo|la| eso)|apunta(?:lo| eso))(?: como (?:una )?(?:idea|nota))?`),
	}
	prefixRules = []rule{
		newPrefixRule(FollowShow, `(?:follow|seguir|sigue)[\s,:]+(https?://\S+)`),
		newPrefixRule(LogWalk, `log\s+(an?\s(?:.*\s)?walk\b.*`+durationWords+`.*|an?\s.*`+durationWords+`.*\swalk\b.*)`),
		newPrefixRule(LogWalk, `(?:anota|apunta|registra)\s+(un paseo\s.*`+durationWords+`.*)`),
		newPrefixRule(SearchNotes, `(?:(?:search(?: in)?|find in) my (?:notes|ideas|wiki)(?: for| about)?|buscar? en mis? (?:notas|ideas|wiki)(?: sobre)?)[\s,:]+(.+)`),
		newPrefixRule(AskNotes, `(?:ask|pregunta)(?: my notes[,:]?| a mis notas[,:]?|[,:.])\s+(.+)`),
		newPrefixRule(AskNotes, `ask\s+((?:`+questionWords+`)\s.+)`),
		newPrefixRule(AskNotes, `recu[eé]rdame\s+(qué\s.+)`),
		newPrefixRule(SaveIdea, `(?:(?:new |save (?:an |this )?)?(?:idea|note)|note to self|nota|apunta|anota|guarda esto)[,:.]\s+(.+)`),
		newPrefixRule(SaveIdea, `(?:(?:make a note|note down|write down|jot down) that|(?:apunta|anota|toma nota de) que)\s+(.+)`),
		newPrefixRule(AddTask, `(?:task|to[ -]?do|tarea):\s*(.+)`),
	}
	slashCommands = map[string]Kind{
		"quiz": StartQuiz, "retake": RetakeQuiz, "review": StartReview, "missed": PractiseMissed, "hint": GetHint, "skip": SkipQuestion,
		"walks": ListWalks, "stats": WalkStats, "badges": ListBadges, "resurface": Resurface, "status": GetStatus,
		"ask": AskNotes, "find": SearchNotes, "search": SearchWeb, "follow": FollowShow, "queue": EditQueue, "summary": EpisodeSummary,
		"idea": SaveIdea, "ideas": ListIdeas, "remind": SetReminder, "reminders": ListReminders, "task": AddTask, "tasks": ListTasks,
		"dogs": ListDogs, "routes": ListRoutes, "year": ReviewYear, "digest": ReviewWeek, "log": LogWalk,
		"undo": Undo, "help": Help, "start": Help,
	}

	slashCommandPattern = regexp.MustCompile(`(?s)^/(\w+)(?:@\w+)?(?:\s+(.*))?$`)
	spokenModePattern   = regexp.MustCompile(`\b(?:and |y )?(?:(?:im|i am) driving|out loud|aloud|hands free|by voice|(?:estoy|voy) conduciendo|en voz alta|manos libres)(?: so| and)?\b`)
	punctuationPattern  = regexp.MustCompile(`[^\pL\pN.]+|\.+(?:\s+|$)`)
)

// ParseCommand recognizes a slash command, a fixed phrase, or a fixed prefix with its argument.
func ParseCommand(message string) (Command, bool) {
	message = strings.TrimSpace(message)
	if match := slashCommandPattern.FindStringSubmatch(message); match != nil {
		if kind, ok := slashCommands[strings.ToLower(match[1])]; ok {
			return Command{kind, match[2]}, true
		}
		return Command{UnknownCommand, "/" + match[1]}, true
	}
	if kind, ok := matchPhrase(normalizeText(message)); ok {
		return Command{Kind: kind}, true
	}
	if remainder, _ := cutRoundOptions(message); remainder != "" {
		if kind, _ := matchPhrase(remainder); kind.StartsRound() {
			return Command{Kind: kind}, true
		}
	}
	for _, r := range prefixRules {
		if match := r.pattern.FindStringSubmatch(message); match != nil {
			return Command{r.kind, match[1]}, true
		}
	}
	return Command{}, false
}

func matchPhrase(words string) (Kind, bool) {
	for _, r := range phraseRules {
		if r.pattern.MatchString(words) {
			return r.kind, true
		}
	}
	return "", false
}

// ParseRoundOptions reads options such as "I'm driving" and "I heard 20 minutes".
func ParseRoundOptions(message string) RoundOptions {
	_, options := cutRoundOptions(message)
	return options
}

// cutRoundOptions also returns the normalized words of message that are not options.
func cutRoundOptions(message string) (string, RoundOptions) {
	words := normalizeText(message)
	remainder, duration := cutDuration(spokenModePattern.ReplaceAllString(words, ""))
	return strings.Join(strings.Fields(remainder), " "), RoundOptions{duration, spokenModePattern.MatchString(words)}
}

// normalizeText removes the capitalization, accents, punctuation and abbreviations that vary between keyboards and transcribers.
func normalizeText(message string) string {
	message = strings.NewReplacer("'", "", "’", "").Replace(text.RemoveAccents(strings.ToLower(text.RemoveHesitations(message))))
	return expandAbbreviations(punctuationPattern.ReplaceAllString(message, " "))
}

// IsSamePhrase reports whether a and b differ only in capitalization, accents and punctuation.
func IsSamePhrase(a, b string) bool { return normalizeText(a) == normalizeText(b) }
