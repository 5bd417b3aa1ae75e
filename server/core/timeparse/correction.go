package timeparse

import (
	"maps"
	"slices"
)

var (
	// correctionPattern is a speaker taking back what they said. A bare "no" is a negation: "el lunes, no el martes".
	correctionPattern = newPattern(`(?:(?:,|no|or|o|oh|bueno) )*(?:no ,|(?:sorry|wait|actually|rather|i meant?|make (?:it|that)|perdon|espera|digo|mejor(?: dicho)?|que sea)` +
		`(?: (?:,|no|sorry|wait|actually|i meant?|make (?:it|that)|digo|mejor|que sea))*)`)
	bareClockPattern = newPattern(`(?:(?:to|for|it|that|(?:para )?las?) )?(?:` + clockPattern + `|(?P<minutesPast>half) {hour})`)

	clockFields = []field{fieldHour, fieldMinute, fieldMinutesPast, fieldMinutesTo, fieldSameTime}
	dayFields   = []field{
		fieldRelativeDay, fieldWeekday, fieldQualifier, fieldRelativeWeek, fieldDay, fieldNth, fieldMonthNumber, fieldNumericDate, fieldHoliday, fieldDelay,
	}
)

// readCorrection returns the time that a correction at index gives, which is empty if there is none.
func (s sentence) readCorrection(index int, corrected fields) phrase {
	start := s.skip(correctionPattern, index)
	if start == index {
		return phrase{}
	}
	correction := s.readPhrase(start)
	if correction.isEmpty() && corrected.has(fieldHour) {
		correction.end, correction.fields = s.capture(bareClockPattern, start)
		correction.needsBoundary = true
	}
	return correction
}

// extendWithCorrection applies the correction after p, as in "Saturday at 5, sorry, Sunday". It replaces the day or the clock time that it names.
func (s sentence) extendWithCorrection(p phrase) phrase {
	if p.isEmpty() || p.fields.hasRecurrence() {
		return p
	}
	correction := s.readCorrection(p.end, p.fields)
	if correction.isEmpty() || s.isModifier(correction) {
		return p
	}
	namesDay := correction.fields.hasDate() || correction.fields.has(fieldDelay)
	isReplaced := correction.fields.isElapsed() || p.fields.isElapsed()
	maps.DeleteFunc(p.fields, func(name field, _ string) bool {
		return isReplaced || namesDay && slices.Contains(dayFields, name) ||
			correction.fields.hasClock() && slices.Contains(clockFields, name) || correction.fields.has(fieldDayPart) && name == fieldMeridiem
	})
	maps.Copy(p.fields, correction.fields)
	p.end, p.needsBoundary = correction.end, false
	return p
}
