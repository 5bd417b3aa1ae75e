package timeparse

import (
	"strings"
	"time"
)

var rollingUpcomingPattern = newPattern(`next {count} {unit}|proxim[oa]s {count} {unit}`)

// FindUpcomingPeriod returns the current or future day, weekend, week or month that text
// names ("tomorrow", "el viernes", "next week", "the next 3 days"), and text without it. The period has no Phrase.
func FindUpcomingPeriod(text string, now time.Time) (period Period, rest string, found bool) {
	s := tokenize(text)
	whole := span{0, len(s.tokens)}
	for index := range s.tokens {
		s.tokens[index].word = strings.TrimSuffix(s.getWord(index), "'s")
	}
	if index := s.find(rollingUpcomingPattern, whole); index >= 0 {
		end, captured := s.capture(rollingUpcomingPattern, index)
		length := captured.parseCount()
		length.days++ // The rest of today.
		return newPeriod(getNoon(now), length), s.removeSpans(span{index, end}), true
	}
	phrases := s.findPhrases(whole)
	spans := make([]span, len(phrases))
	for index, p := range phrases {
		spans[index] = p.span
	}
	named, _ := mergePhrases(phrases) // Contradictory phrases name nothing.
	period, found = named.resolveUpcomingPeriod(now)
	return period, s.removeSpans(spans...), found
}

func (f fields) resolveUpcomingPeriod(now time.Time) (Period, bool) {
	switch today := getNoon(now); {
	case !f.hasDate() && !f.has(fieldDelay):
		return Period{}, false
	case f.has(fieldRelativeWeek) && !f.has(fieldWeekday):
		return newPeriod(getDayInWeek(today, time.Monday).AddDate(0, 0, 7*f.getNumber(fieldRelativeWeek)), duration{days: 7}), true
	case f.has(fieldRelativeMonth) && !f.has(fieldDay, fieldNth):
		return newPeriod(today.AddDate(0, f.getNumber(fieldRelativeMonth), 1-today.Day()), duration{months: 1}), true
	case f[fieldQualifier] == qualifierWeekend:
		return newPeriod(getDayInWeek(today, time.Saturday), duration{days: 2}), true
	}
	day, ok := f.resolveDay(now)
	return newPeriod(day, duration{days: 1}), ok
}
