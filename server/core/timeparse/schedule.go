package timeparse

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"
)

// Schedule is when a reminder is due. The zero Schedule means that no time could be determined.
type Schedule struct {
	Due        time.Time
	Recurrence Recurrence
}

// IsZero reports whether s has no time.
func (s Schedule) IsZero() bool { return s.Due.IsZero() }

// Equal reports whether s and other have the same occurrences.
func (s Schedule) Equal(other Schedule) bool {
	return s.Due.Equal(other.Due) && s.Recurrence == other.Recurrence
}

// resolveSchedule returns the first time after now that f names, or the zero Schedule.
func (f fields) resolveSchedule(now time.Time) Schedule {
	if f.has(fieldSameTime) && !f.hasClock() {
		f = f.withClock(now)
	}
	zonedNow := now
	if f.has(fieldZone) {
		location, err := loadZone(f[fieldZone])
		if err != nil || !f.has(fieldHour) {
			return Schedule{}
		}
		zonedNow = now.In(location)
	}
	var schedule Schedule
	switch {
	case f.has(fieldMeridiem) && !f.has(fieldHour):
	case f.hasRecurrence():
		schedule = f.resolveRecurrence(zonedNow)
	case !f.has(fieldLength):
		schedule.Due = f.resolveDue(zonedNow)
	}
	if !schedule.Due.After(now) {
		return Schedule{}
	}
	schedule.Due = schedule.Due.In(now.Location())
	return schedule
}

// loadZone returns the zone for a key of zoneNames, or for an offset such as "utc+2".
func loadZone(name string) (*time.Location, error) {
	if zone, ok := zoneNames[name]; ok {
		return time.LoadLocation(zone)
	}
	offsetHours, err := strconv.Atoi(name[len("utc"):])
	if err != nil {
		return nil, err
	}
	return time.LoadLocation(fmt.Sprintf("Etc/GMT%+d", -offsetHours)) // The Etc zones have the opposite sign.
}

// withClock returns a copy of f that has the clock time of t.
func (f fields) withClock(t time.Time) fields {
	completed := maps.Clone(f)
	completed[fieldHour], completed[fieldMinute], completed[fieldMeridiem] = t.Format("15"), t.Format("04"), t.Format("pm")
	return completed
}

// resolveDue returns the single time that f names, or the zero Time.
func (f fields) resolveDue(now time.Time) time.Time {
	offset := parseDuration(f[fieldAfter])
	if f.has(fieldBefore) {
		offset = parseDuration(f[fieldBefore]).negate()
	}
	if delay := parseDuration(f[fieldDelay]); f.has(fieldDelay) && (delay.elapsed != 0 || delay == duration{}) {
		if len(f) > 1 {
			return time.Time{}
		}
		return delay.addTo(now)
	}
	day, ok := f.resolveDay(now)
	if !ok || offset.elapsed != 0 && !f.hasClock() {
		return time.Time{}
	}
	days, minutes := []time.Time{day}, f.resolveClock()
	if !f.hasDate() && !f.has(fieldDelay) {
		days = append(days, day.AddDate(0, 0, 1))
	}
	if !f.hasClock() {
		minutes = []int{defaultHour * 60}
		if f[fieldRelativeDay] == "0" {
			minutes = append(minutes, todayHour*60)
		}
	}
	for _, day := range days {
		for _, minute := range minutes {
			if due := offset.addTo(buildTime(day, minute)); due.After(now) {
				return due
			}
		}
	}
	return time.Time{}
}

var (
	shiftPattern   = newPattern(`{delay}`)
	earlierPattern = newPattern(`earlier|sooner|forward|antes|adelant[a-z]*`)
	// rejectionPattern precedes a change.
	rejectionPattern = newPattern(`,|no|actually|sorry|i mean|or|o|perdon|mejor|digo`)
)

// ParseSchedule reads an answer to "when?", or a change to current such as "make that 5 pm",
// "Friday instead" or "an hour later". A day, clock time or recurrence that text does not
// name is kept from current, which may be zero. The result is zero if text has no readable future time.
func ParseSchedule(text string, current Schedule, now time.Time) Schedule {
	s := tokenize(text)
	whole := span{0, len(s.tokens)}
	phrases := s.findPhrases(whole)
	if len(phrases) == 0 {
		if index := s.find(shiftPattern, whole); index >= 0 {
			return s.shiftSchedule(index, current, now)
		}
		if index := s.find(bareClockPattern, whole); index >= 0 {
			if end, captured := s.capture(bareClockPattern, index); s.skipAll(courtesyPattern, end) == whole.end {
				phrases = append(phrases, phrase{span: span{index, end}, fields: captured})
			}
		}
	}
	named, ok := mergePhrases(phrases)
	if !ok || len(phrases) == 0 || s.hasUnreadTime(span{s.skipAll(rejectionPattern, 0), whole.end}, phrases, named) {
		return Schedule{}
	}
	if current.IsZero() {
		return named.resolveSchedule(now)
	}
	schedule := named.inheritFrom(current.Due.In(now.Location()), now).resolveSchedule(now)
	if !schedule.IsZero() && !named.hasRecurrence() {
		schedule.Recurrence = current.Recurrence.MoveTo(schedule.Due)
	}
	return schedule
}

// shiftSchedule moves current by the duration at index. An overdue or zero current counts from now.
func (s sentence) shiftSchedule(index int, current Schedule, now time.Time) Schedule {
	end, captured := s.capture(shiftPattern, index)
	shift := parseDuration(captured[fieldDelay])
	if s.matches(eventOffsetPattern, index) && end+1 < len(s.tokens) && s.getWord(end+1) != separator {
		return Schedule{}
	}
	if s.find(earlierPattern, span{0, len(s.tokens)}) >= 0 {
		shift = shift.negate()
	}
	due := shift.addTo(slices.MaxFunc([]time.Time{current.Due.In(now.Location()), now}, time.Time.Compare))
	if !due.After(now) {
		return Schedule{}
	}
	return Schedule{due, current.Recurrence.MoveTo(due)}
}

// inheritFrom completes f with the clock time of due, or with its date if that is after today.
func (f fields) inheritFrom(due, now time.Time) fields {
	completed := maps.Clone(f)
	switch {
	case f.isElapsed():
	case !f.hasClock():
		return f.withClock(due)
	case !f.hasDate() && !f.has(fieldDelay) && !f.hasRecurrence() && getNoon(due).After(getNoon(now)):
		completed[fieldYear], completed[fieldMonthNumber], completed[fieldDay] = due.Format("2006"), due.Format("1"), strconv.Itoa(due.Day())
	}
	return completed
}

func mergePhrases(phrases []phrase) (merged fields, ok bool) {
	merged = fields{}
	for _, p := range phrases {
		if merged, ok = merged.merge(p.fields); !ok {
			return nil, false
		}
	}
	return merged, true
}
