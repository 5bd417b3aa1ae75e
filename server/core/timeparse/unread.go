package timeparse

import "slices"

// The checks of this file share one rule: if a word that was not read may change the time, no time is set.

// recurrenceLimitPattern shortens or interrupts a recurrence.
var recurrenceLimitPattern = newPattern(`until|till|except|hasta|excepto|salvo|menos (?:el|los)|(?:for(?: the next)?|durante) {length}|` + firstDayWords)

// hasTimeWord reports whether tokens refer to a time in any way.
func (s sentence) hasTimeWord(tokens span) bool {
	return s.find(timeWordPattern, tokens) >= 0 || s.find(unknownClockPattern, tokens) >= 0 || s.find(eventOffsetPattern, tokens) >= 0
}

// hasUnreadTime reports whether tokens hold words that may change the time in named, which was read from some of phrases.
func (s sentence) hasUnreadTime(tokens span, phrases []phrase, named fields) bool {
	for index, p := range phrases {
		// In "a taxi for 7 am tomorrow at 6 pm", either phrase may own the day.
		isAdjacent := index+1 < len(phrases) && phrases[index+1].start == p.end
		if s.isModifier(p) && isAdjacent && p.fields.hasDate() && !named.hasDate() || s.isUnreadPhrase(p, named) || s.isQualified(p, tokens, named) {
			return true
		}
	}
	for index := tokens.start; index < tokens.end; index++ {
		if !containsToken(phrases, index) && s.isUnreadWord(index, named) {
			return true
		}
	}
	return false
}

func containsToken(phrases []phrase, index int) bool {
	return slices.ContainsFunc(phrases, func(p phrase) bool { return p.start <= index && index < p.end })
}

// isUnreadPhrase reports whether p belongs to no noun, and has a part that named lacks: "tomorrow to stretch every day", "at 5 tops".
func (s sentence) isUnreadPhrase(p phrase, named fields) bool {
	switch {
	case s.isGoverned(p.start) && s.isModifier(p):
		return false
	case s.isModifier(p):
		return p.fields.has(fieldHour) && !named.isPrecise() || s.isHomograph(p) && !named.hasDay()
	}
	return !s.followsEvent(p) && (p.fields.hasRecurrence() && !named.hasRecurrence() || p.fields.hasDate() && !named.hasDate() && named.hasRecurrence())
}

// isQualified reports whether a word next to p changes its meaning: "before Friday", "at 5 or 6".
func (s sentence) isQualified(p phrase, tokens span, named fields) bool {
	merged, _ := named.merge(p.fields)
	if isRead := len(merged) == len(named); s.isModifier(p) || !isRead && named.isPrecise() {
		return false
	}
	isQualifiedAfter := s.matches(qualifierPattern, s.skip(joinerPattern, p.end)) && (!named.isPrecise() || !s.matches(unknownClockPattern, p.end))
	isQualifiedBefore := p.start > tokens.start && !isDigit(s.getWord(p.start-1)) && s.skip(qualifierPattern, p.start-1) == p.start
	return isQualifiedAfter || isQualifiedBefore || s.isZoneAbbreviation(p.end)
}

// isUnreadWord reports whether the words at index, which are in no phrase, may give a part that named lacks.
func (s sentence) isUnreadWord(index int, named fields) bool {
	mayBeClock := s.matches(unknownClockPattern, index) && s.getWord(index-1) != "look"
	mayBeDay := s.matches(timeWordPattern, index) && !s.isGoverned(index) && !s.matches(governorPattern, index)
	return s.matches(eventOffsetPattern, index) && !named.isElapsed() || mayBeClock && !named.isPrecise() || mayBeDay && !named.hasDay() ||
		named.hasRecurrence() && s.matches(recurrenceLimitPattern, index)
}

// hasUnreadCorrection reports whether tokens take back the time in named, outside the phrases that were read: "at 5 to call Sam, no wait, 6".
func (s sentence) hasUnreadCorrection(tokens span, read []phrase, named fields) bool {
	for index := tokens.start; index < tokens.end; index++ {
		if !containsToken(read, index) && !s.readCorrection(index, named).isEmpty() {
			return true
		}
	}
	return false
}
