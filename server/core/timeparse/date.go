package timeparse

import (
	"cmp"
	"strconv"
	"strings"
	"time"
)

// maxSearchDays reaches the next 29 February from any day.
const maxSearchDays = 8 * 366

// getNoon returns noon on the day of t. Date arithmetic uses noon, which exists on every day in every zone.
func getNoon(t time.Time) time.Time { return buildTime(t, 12*60) }

// buildTime returns the wall-clock time minuteOfDay on the date of day.
func buildTime(day time.Time, minuteOfDay int) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day(), 0, minuteOfDay, 0, 0, day.Location())
}

// getDayInWeek returns weekday in the week of day. A week starts on Monday.
func getDayInWeek(day time.Time, weekday time.Weekday) time.Time {
	return day.AddDate(0, 0, int(weekday+6)%7-int(day.Weekday()+6)%7)
}

// resolveDay returns noon on the day that f names, which is today if it names none.
// It fails if the date does not exist, is ambiguous or disagrees with the weekday.
func (f fields) resolveDay(now time.Time) (time.Time, bool) {
	day, ok := getNoon(now), true
	weekday, hasWeekday := weekdayWords[f[fieldWeekday]]
	delay := parseDuration(f[fieldDelay])
	switch {
	case f.hasCalendarDate():
		day, ok = f.findCalendarDate(delay.addTo(day))
		ok = ok && !f.has(fieldRelativeWeek) && (!f.has(fieldRelativeDay) || day.Equal(getNoon(now).AddDate(0, 0, f.getNumber(fieldRelativeDay))))
	case f.has(fieldRelativeDay):
		day = delay.addTo(day.AddDate(0, 0, f.getNumber(fieldRelativeDay)))
	case f.has(fieldRelativeWeek) && f.has(fieldSameTime) && !hasWeekday:
		day = day.AddDate(0, 0, 7*f.getNumber(fieldRelativeWeek))
	case f.has(fieldRelativeWeek) && !hasWeekday:
		day, ok = getDayInWeek(day.AddDate(0, 0, 7*f.getNumber(fieldRelativeWeek)), time.Monday), f[fieldRelativeWeek] != "0"
	case hasWeekday && f.has(fieldRelativeWeek, fieldDelay):
		day = getDayInWeek(delay.addTo(day).AddDate(0, 0, 7*f.getNumber(fieldRelativeWeek)), weekday)
	case hasWeekday:
		return findWeekday(day, weekday, f[fieldQualifier])
	default:
		day = delay.addTo(day)
	}
	return day, ok && (!hasWeekday || day.Weekday() == weekday)
}

func findWeekday(today time.Time, weekday time.Weekday, qualifier string) (time.Time, bool) {
	upcoming := today.AddDate(0, 0, int(weekday-today.Weekday()+6)%7+1)
	switch isToday := today.Weekday() == weekday; {
	case qualifier == qualifierThis && isToday:
		return today, true
	case qualifier == qualifierWeekend && isToday:
		return today.AddDate(0, 0, 1), true
	case qualifier == qualifierNext:
		// On a Wednesday, "next Friday" is in two days to some people and in nine to others.
		return upcoming, !upcoming.Equal(getDayInWeek(today, weekday))
	}
	return upcoming, true
}

// calendarDate is a partial date. A zero member matches any value, and a day or nth of -1 is the last in the month.
type calendarDate struct {
	year     int
	month    time.Month
	day, nth int
	weekday  time.Weekday // Used with nth.
}

func (c calendarDate) matches(t time.Time) bool {
	isLastOfMonth := func(stepDays int) bool { return t.AddDate(0, 0, stepDays).Month() != t.Month() }
	return (c.year == 0 || c.year == t.Year()) && (c.month == 0 || c.month == t.Month()) &&
		(c.day == 0 || c.day == t.Day() || c.day == -1 && isLastOfMonth(1)) &&
		(c.nth == 0 || c.weekday == t.Weekday() && (c.nth == (t.Day()+6)/7 || c.nth == -1 && isLastOfMonth(7)))
}

// findCalendarDate returns the first day from today on that matches the date in f.
func (f fields) findCalendarDate(today time.Time) (time.Time, bool) {
	date, ok := f.buildCalendarDate(today)
	if !ok || date.day == 0 && date.nth == 0 {
		return today, false
	}
	start := today
	if date.year > today.Year() {
		start = time.Date(date.year, time.January, 1, 12, 0, 0, 0, today.Location())
	}
	for dayOffset := range maxSearchDays {
		if day := start.AddDate(0, 0, dayOffset); date.matches(day) {
			return day, true
		}
	}
	return today, false
}

func (f fields) buildCalendarDate(today time.Time) (calendarDate, bool) {
	date := calendarDate{
		year: f.getNumber(fieldYear), month: cmp.Or(monthWords[f[fieldMonth]], time.Month(f.getNumber(fieldMonthNumber))), day: f.getNumber(fieldDay),
		nth: cmp.Or(f.getNumber(fieldNth), map[string]int{"cuarto": 4, "last": -1, "ultimo": -1}[f[fieldNth]]), weekday: weekdayWords[f[fieldWeekday]],
	}
	if holiday, ok := holidayDates[f[fieldHoliday]]; ok {
		date.month, date.day = time.Month(holiday[0]), holiday[1]
	}
	if f.has(fieldNumericDate) {
		var parts [3]int
		for index, digits := range strings.FieldsFunc(f[fieldNumericDate], func(r rune) bool { return r < '0' }) {
			parts[index], _ = strconv.Atoi(digits)
		}
		date.day, date.month, date.year = max(parts[0], parts[1]), time.Month(min(parts[0], parts[1])), parts[2]
		if date.month == 0 || date.day <= 12 && date.day != int(date.month) {
			return date, false // 4/5 is April or May.
		}
	}
	if date.year > 0 && date.year < 100 {
		date.year += 2000
	}
	if f.has(fieldRelativeYear) {
		date.year = today.Year() + f.getNumber(fieldRelativeYear)
	}
	if f.has(fieldRelativeMonth) {
		date.year, date.month, _ = addMonths(today, f.getNumber(fieldRelativeMonth)).Date()
		if date.day == 0 && date.nth == 0 && f[fieldRelativeMonth] != "0" {
			date.day = 1
		}
	}
	return date, !f.has(fieldMonthNumber) || date.month != 0
}
