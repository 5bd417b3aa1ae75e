package timeparse

import (
	"cmp"
	"strings"
)

const (
	// defaultHour is the time of a day that is named without one.
	defaultHour = 9
	// todayHour replaces defaultHour for "today" once that has passed.
	todayHour = 18
	// earliestUnqualifiedHour is the earliest hour that a bare "at seven" can mean.
	earliestUnqualifiedHour = 7
	// nightEndHour is the hour before which "at night" means after midnight.
	nightEndHour = 5

	halfDayMinutes = 12 * 60
)

var minuteWords = invertTable(map[int]string{30: "half|media", 15: "quarter|cuarto"})

// resolveClock returns the times that f may mean, earliest first, in minutes after
// midnight. It returns none if f has no valid time.
func (f fields) resolveClock() []int {
	partHour := dayPartHours[f[fieldDayPart]]
	if !f.has(fieldHour) {
		if partHour == 0 {
			return nil
		}
		return []int{partHour * 60}
	}
	hour := f.getNumber(fieldHour)
	minute := cmp.Or(f.getNumber(fieldMinute), f.getNumber(fieldMinutesPast), minuteWords[f[fieldMinutesPast]],
		-f.getNumber(fieldMinutesTo), -minuteWords[f[fieldMinutesTo]])
	morning := hour%12*60 + minute
	isNight, meridiem := partHour >= dayPartHours["night"], f[fieldMeridiem]
	switch {
	case hour > 24 || minute > 59 || hour > 12 && (meridiem == "am" || partHour > 0 && partHour < 12):
		return nil
	case hour > 12:
		return []int{hour*60 + minute}
	case isNight && meridiem != "pm" && hour%12 < nightEndHour:
		return []int{morning + 2*halfDayMinutes}
	case meridiem == "am":
		return []int{morning}
	case meridiem == "pm" || partHour > 12:
		return []int{morning + halfDayMinutes}
	case partHour > 0 && partHour < 12 || strings.HasPrefix(f[fieldHour], "0"):
		return []int{hour*60 + minute}
	case morning < earliestUnqualifiedHour*60:
		return []int{morning + halfDayMinutes}
	}
	return []int{morning, morning + halfDayMinutes}
}
