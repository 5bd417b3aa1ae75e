package timeparse

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Reminder is a parsed reminder request.
type Reminder struct {
	// Task is the text without the request words and the time phrase.
	Task string
	// Schedule is zero if the text refers to a time that cannot be determined.
	Schedule
	// IsDefault means that the text refers to no time, so Due is the next morning.
	IsDefault bool
}

const (
	// maxPreambleTokens is the number of tokens that may precede the request words.
	maxPreambleTokens = 14
	// maxPreambleBytes is enough text to find the request words, so that a long note is not tokenized.
	maxPreambleBytes = 400
)

// alarmWords request a reminder only if a time follows them: "give me a shout at 5".
const alarmWords = `(?:set|put)(?: me)? (?:an?|the) (?:alarm|timer)|give me a (?:shout|nudge|buzz|ping)|(?:wake|buzz|poke|message) me(?: up)?|let me know|` +
	`(?:pon|ponme|me pones) (?:1|la|el) (?:alarma|temporizador)|(?:dame|pegame|echame) 1 (?:toque|grito|aviso)|despiertame|que no se me pase`

// noteToSelfWords request a reminder only if a time is named: "remember to call Sue at 5".
const noteToSelfWords = `remember|(?:don't|dont|do not) forget|recordar|recuerda|acuerdate|no (?:te )?olvid(?:es|ar)`

var (
	fillerPattern = newPattern(`(?:,|ok|okay|hey|hi|um|uh|oh|so|and|also|please|yeah|right|well|leash|(?:can|could|would|will) you|i (?:need|want) you to|` +
		`oye|vale|bueno|eh|pues|y|hola|tambien|por favor|porfa|puedes|podrias|puede|(?:quiero|necesito) que)`)
	requestPattern = newPattern(`remind me(?: again)?|(?:set|add|create|make|put|schedule|give|send)(?: me| up)? (?:an? |another )?(?:new )?reminder|` +
		`i(?: need| want|'d like| would like) a reminder|(?:new )?reminder(?: ,)|reminder (?:to|for)|(?:don't|dont|do not) let me forget|(?:ping|nudge|alert|notify) me|` +
		`recuerdame(?:lo)?|recordame|recuerdeme|recordarme|acuerdame|me recuerd[ae]s|hazme (?:acordar|recordar)|avisame|avisarme|me avis[ae]s|` +
		`me (?:puedes|podrias|puede) (?:recordar|avisar|poner 1 (?:recordatorio|aviso))|(?:pon|ponme|poner|ponerme|me pones|crea|creame|crear|anade|agrega|programa|haz|hazme|necesito|quiero) (?:1 |otro )?(?:recordatorio|aviso)|recordatorio (?:,|para)|` +
		`que no se me olvide|no (?:me )?dejes (?:que (?:se )?me olvide|olvidar)|` + noteToSelfWords + `|` + alarmWords)
	alarmPattern = newPattern(alarmWords)
	// trailingRequestPattern follows its task: "the lease runs out, remind me about it on Friday".
	trailingRequestPattern = newPattern(`remind me(?: (?:about|of) (?:it|that|this))?|(?:recuerdame|recordame|me lo recuerdas|avisame)(?:lo)?`)
	noteToSelfPattern      = newPattern(noteToSelfWords)
	// questionPattern follows "remind me" in a question about the past.
	questionPattern = newPattern(`what|who|where|why|how|which|cual|quien|donde|como (?:se|era|es)`)
	// resemblancePattern is "remind me" with a subject: "rainy days remind me of home".
	resemblancePattern = newPattern(`remind me (?:of|that|a|how|why)|me recuerd[ae]s a|reminder|recordatorio|` + noteToSelfWords)
	courtesyPattern    = newPattern(`,|please|thanks|thank you|por favor|porfa|gracias|ok|okay|vale|um|uh|eh|remind me|recuerdamelo`)
	forPattern         = newPattern(`for|para`)
	timerPattern       = newPattern(`(?:for|de|para) {delay}`)

	obligationPattern = `(?:i (?:need|have|want|ought) to|i must|i should|i've got to|(?:tengo|hay|tenemos) que|debo)`
	// actionConnectorPattern precedes an action, and clauseConnectorPattern a statement or topic.
	actionConnectorPattern = newPattern(`to|(?:(?:that|que|de que) )?` + obligationPattern)
	clauseConnectorPattern = newPattern(`that|about|of|que|de que|de|sobre|lo de|acerca de|para que|para`)
	bareObligationPattern  = newPattern(obligationPattern)
	infinitivePattern      = newPattern(`(?:(?:de|para) )?(?:no )?(?:ir|[a-z]+(?:ar|er|ir))(?:me|te|se|nos|les?)?(?:l[oa]s?)?`)
	taskStartPattern       = newPattern(`(?:not )?to|that|about|que|de que`)
)

// IsReminderRequest reports whether text starts with a request for a reminder, or is short and ends with one.
func IsReminderRequest(text string) bool {
	s := tokenize(text[:min(len(text), maxPreambleBytes)])
	request, found := s.findRequest()
	if !found && len(text) <= maxPreambleBytes {
		_, _, found = s.findTrailingRequest()
		return found
	}
	if found && s.matches(noteToSelfPattern, request.start) {
		isAction := s.getWord(request.end) == "to" || s.matches(infinitivePattern, request.end) && s.isSpanish()
		return isAction && slices.ContainsFunc(s.findPhrases(span{request.end, len(s.tokens)}), func(p phrase) bool { return !s.isModifier(p) })
	}
	return found
}

// findRequest returns the request words. They may follow fillers and a time, and need some words after them.
func (s sentence) findRequest() (span, bool) {
	first := s.skipAll(fillerPattern, 0)
	start := s.find(requestPattern, span{first, min(first+maxPreambleTokens, len(s.tokens))})
	if start < 0 {
		return span{}, false
	}
	end := s.skip(requestPattern, start)
	hasPreamble := start > first
	if hasPreamble && (s.matches(resemblancePattern, start) || s.readPhrase(first).isEmpty() && !s.matches(timeClausePattern, first)) {
		return span{}, false
	}
	next := s.skipAll(courtesyPattern, end)
	if s.matches(alarmPattern, start) && (hasPreamble || s.readLead(next).isEmpty()) {
		return span{}, false
	}
	return span{start, end}, next < len(s.tokens) && !s.matches(questionPattern, next)
}

// findTrailingRequest returns the end of a task that is followed by only the request words and a time, and that time.
func (s sentence) findTrailingRequest() (taskEnd int, due phrase, found bool) {
	for taskEnd = s.skipAll(fillerPattern, 0) + 1; taskEnd < len(s.tokens); taskEnd++ {
		if start := s.skipAll(fillerPattern, taskEnd); start > taskEnd && s.matches(trailingRequestPattern, start) {
			due = s.readPhrase(s.skip(trailingRequestPattern, start))
			return taskEnd, due, !due.isEmpty() && s.skipAll(courtesyPattern, due.end) == len(s.tokens)
		}
	}
	return 0, phrase{}, false
}

func (s sentence) skipAll(p pattern, index int) int {
	for s.matches(p, index) {
		index = s.skip(p, index)
	}
	return index
}

// ParseReminder splits text into a task and a schedule. The request words ("remind me") are optional.
func ParseReminder(text string, now time.Time) Reminder {
	s := tokenize(text)
	if _, isLeading := s.findRequest(); !isLeading && len(text) <= maxPreambleBytes {
		if taskEnd, due, found := s.findTrailingRequest(); found {
			return Reminder{Task: s.removeSpans(span{taskEnd, len(s.tokens)}), Schedule: due.fields.resolveSchedule(now)}
		}
	}
	head := s.readHead()
	task := span{head.end, len(s.tokens)}
	for index := task.end - 1; index >= task.start; index-- {
		if s.skip(courtesyPattern, index) == task.end {
			task.end = index
		}
	}
	mainClause := task
	if index := s.find(subordinatePattern, task); index >= task.start && len(head.phrases) > 0 {
		mainClause.end = index
	}
	inTask := s.findPhrases(mainClause)
	selected, isUnambiguous := s.selectPhrases(inTask, head)
	named, isConsistent := mergePhrases(slices.Concat(head.phrases, selected))
	removed := []span{{0, task.start}, {task.end, len(s.tokens)}}
	for _, p := range selected {
		if p.start == task.start { // "Que mañana tengo que llamar"
			p.end = s.skip(bareObligationPattern, p.end)
		}
		removed = append(removed, p.span)
	}
	reminder := Reminder{Task: cmp.Or(s.removeSpans(removed...), strings.TrimSpace(text))}
	switch {
	case head.hasUnreadTime || !isUnambiguous || !isConsistent || s.hasUnreadCorrection(task, selected, named):
	case len(head.phrases) == 0 && len(selected) == 0:
		if reminder.IsDefault = len(inTask) == 0 && !s.hasTimeWord(task); reminder.IsDefault {
			reminder.Schedule = named.resolveSchedule(now)
		}
	case len(head.phrases) > 0 && head.isClause || !s.hasUnreadTime(mainClause, inTask, named):
		reminder.Schedule = named.resolveSchedule(now)
	}
	return reminder
}

// head is the part of a request before its task.
type head struct {
	end           int
	phrases       []phrase
	hasUnreadTime bool
	// isClause means that the task is a statement or topic, whose times are not the reminder's.
	isClause bool
}

func (s sentence) readHead() head {
	var h head
	index := s.skipAll(fillerPattern, 0)
	if request, found := s.findRequest(); found {
		if preamble := s.readPhrase(index); !preamble.isEmpty() {
			h.phrases, index = append(h.phrases, preamble), preamble.end
		}
		h.hasUnreadTime = s.skipAll(fillerPattern, index) < request.start
		index = s.skipAll(courtesyPattern, request.end)
	}
	lead := s.readLead(index)
	if !lead.isEmpty() {
		h.phrases, index = append(h.phrases, lead), s.skipAll(courtesyPattern, lead.end)
	}
	taskStart := s.findTaskStart(index)
	gap := span{index, taskStart}
	isAfterRequest := !lead.isEmpty() || strings.HasSuffix(s.getWord(index-1), "me")
	if s.matches(timeClausePattern, index) || s.matches(eventOffsetPattern, index) || isAfterRequest && s.isAdverbial(gap) ||
		!lead.isEmpty() && (s.isZoneAbbreviation(index) || s.hasTimeWord(gap) || s.getWord(index) == "de" && isDigit(s.getWord(index+1))) {
		h.hasUnreadTime, index = true, taskStart
	}
	h.end = s.skip(actionConnectorPattern, index)
	if h.end == index {
		h.end = s.skip(clauseConnectorPattern, index)
		h.isClause = h.end > index && !s.matches(infinitivePattern, index)
	}
	return h
}

var verbBeforeToPattern = newPattern(`(?:go|going|talk|speak|write|reply|listen|back|need|have|want|ought|got) to`)

// isAdverbial reports whether gap has a few unread words before the verb of the task, which can only be a time: "remind me payday to", "recuérdame tempranito abrir".
func (s sentence) isAdverbial(gap span) bool {
	const maxTokens = 3
	isBeforeInfinitive := s.isSpanish() && s.matches(infinitivePattern, gap.end) && !s.matches(governorPattern, gap.end) && !s.matches(clauseConnectorPattern, gap.start)
	unreadCount := gap.end - gap.start
	for _, p := range s.findPhrases(gap) {
		unreadCount -= p.end - p.start
	}
	return unreadCount > 0 && unreadCount <= maxTokens && (s.getWord(gap.end) == "to" && !s.matches(verbBeforeToPattern, gap.end-1) || isBeforeInfinitive)
}

// readLead returns the phrase at index, which follows the request words. It may be empty.
func (s sentence) readLead(index int) phrase {
	if lead := s.readPhrase(s.skip(forPattern, index)); !lead.isEmpty() {
		return lead
	}
	if end, captured := s.capture(timerPattern, index); end > index || !s.matches(forPattern, index) {
		return phrase{span: span{index, end}, fields: captured}
	}
	// "For 5" is "at 5", and "para las 5" is "a las 5".
	s.tokens = slices.Clone(s.tokens)
	s.tokens[index].word = map[string]string{"for": "at", "para": "a"}[s.getWord(index)]
	return s.readPhrase(index)
}

var infinitiveGovernorWords = strings.Fields("antes despues de del al a el la mi 1 por")

// findTaskStart returns the index of the first connector or Spanish infinitive from start on, or start if there is none.
func (s sentence) findTaskStart(start int) int {
	for index := start; index < min(start+maxPreambleTokens, len(s.tokens)); index++ {
		if s.matches(taskStartPattern, index) && !slices.Contains(infinitiveGovernorWords, s.getWord(index-1)) {
			return index
		}
		if s.isSpanish() && s.matches(infinitivePattern, index) && s.getWord(index) != "ayer" && !slices.Contains(infinitiveGovernorWords, s.getWord(index-1)) {
			return index
		}
	}
	return start
}

var englishPattern = newPattern(`remind|reminder|forget|the|to|i`)

// isSpanish distinguishes a Spanish infinitive from an English word with the same ending.
func (s sentence) isSpanish() bool {
	return s.find(englishPattern, span{0, min(maxPreambleTokens, len(s.tokens))}) < 0
}

// selectPhrases returns the phrases of the task that say when the reminder is due, and
// whether that choice is unambiguous.
func (s sentence) selectPhrases(inTask []phrase, h head) ([]phrase, bool) {
	candidates := slices.DeleteFunc(slices.Clone(inTask), s.isModifier)
	ofAction := slices.DeleteFunc(slices.Clone(candidates), s.followsEvent)
	if len(h.phrases) == 0 {
		if merged, ok := mergePhrases(candidates); len(ofAction) > 0 && (!ok || merged.hasCalendarDate() && merged.has(fieldRelativeDay, fieldDelay)) {
			candidates = ofAction
		}
		// "That the passport expires in 3 months" gives the time of the expiry, not of the reminder.
		if slices.ContainsFunc(candidates, func(p phrase) bool { return p.start > 0 && s.matches(eventVerbPattern, p.start-1) }) {
			return nil, false
		}
		return candidates, true
	}
	named, _ := mergePhrases(h.phrases)
	if h.isClause || named.isElapsed() {
		return nil, true
	}
	// A phrase in the task may supply the half that the head lacks.
	return slices.DeleteFunc(ofAction, func(p phrase) bool {
		isFirstDay := named.hasRecurrence() && s.matches(firstDayPattern, p.start)
		return named.hasDay() && p.fields.hasDay() && !isFirstDay || named.has(fieldHour) && p.fields.hasClock() || p.fields.isElapsed()
	}), true
}
