package timeparse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/teambition/rrule-go"
)

// Recurrence is an RFC 5545 rule with its DTSTART line, or "" for none. Without a TZID it
// is in local time, so it keeps its clock time across daylight saving changes and travel.
type Recurrence string

// The names of recurrences that NewRecurrence accepts.
const (
	RepeatNone     = "none"
	RepeatDaily    = "daily"
	RepeatWeekdays = "weekdays"
	RepeatWeekly   = "weekly"
	RepeatMonthly  = "monthly"
	RepeatYearly   = "yearly"
)

// shortestMonthDays is the last day of the month that every month has.
const shortestMonthDays = 28

var (
	ruleWeekdays = [...]rrule.Weekday{rrule.SU, rrule.MO, rrule.TU, rrule.WE, rrule.TH, rrule.FR, rrule.SA}
	frequencies  = map[unit]rrule.Frequency{
		unitMinute: rrule.MINUTELY, unitHour: rrule.HOURLY, unitDay: rrule.DAILY, unitWeek: rrule.WEEKLY,
		unitFortnight: rrule.WEEKLY, unitMonth: rrule.MONTHLY, unitYear: rrule.YEARLY,
	}
)

// NewRecurrence returns the recurrence called name whose first occurrence is start, and whether name is a Repeat constant.
func NewRecurrence(name string, start time.Time) (Recurrence, bool) {
	option := rrule.ROption{Freq: frequencies[unitWords[name]], Dtstart: start}
	switch name {
	case RepeatNone:
		return "", true
	case RepeatWeekdays:
		option.Freq, option.Byweekday = rrule.WEEKLY, parseWeekdays(workingDays)
	case RepeatDaily, RepeatWeekly, RepeatMonthly, RepeatYearly:
		anchorRule(&option, start.Day())
	default:
		return "", false
	}
	return encodeRule(option, false), true
}

// anchorRule makes a weekly rule recur on the weekday of its start, and a monthly or yearly
// one on monthDay. In a month that is too short, it recurs on the last day.
func anchorRule(option *rrule.ROption, monthDay int) {
	switch option.Freq {
	case rrule.WEEKLY:
		option.Byweekday = []rrule.Weekday{ruleWeekdays[option.Dtstart.Weekday()]}
	case rrule.YEARLY:
		option.Bymonth = []int{int(option.Dtstart.Month())}
		fallthrough
	case rrule.MONTHLY:
		option.Byweekday, option.Bymonthday, option.Bysetpos = nil, []int{monthDay}, nil
		for day := shortestMonthDays; day < monthDay; day++ {
			option.Bymonthday, option.Bysetpos = append(option.Bymonthday, day), []int{-1}
		}
	default:
	}
}

func encodeRule(option rrule.ROption, hasZone bool) Recurrence {
	if hasZone {
		return Recurrence(option.String())
	}
	return Recurrence("DTSTART:" + option.Dtstart.Format(rrule.LocalDateTimeFormat) + "\nRRULE:" + option.RRuleString())
}

// decodeRule fails for the empty Recurrence.
func (r Recurrence) decodeRule(location *time.Location) (rrule.ROption, bool) {
	option, err := rrule.StrToROptionInLocation(string(r), location)
	if err != nil {
		return rrule.ROption{}, false
	}
	return *option, true
}

// FindNext returns the first occurrence after t, or the zero Time if there is none.
func (r Recurrence) FindNext(t time.Time) time.Time {
	option, ok := r.decodeRule(t.Location())
	if !ok {
		return time.Time{}
	}
	return findOccurrence(option, t).In(t.Location())
}

// FindLast returns the last occurrence of a recurrence that ends, or else the zero Time.
func (r Recurrence) FindLast(location *time.Location) time.Time {
	option, ok := r.decodeRule(location)
	rule, err := rrule.NewRRule(option)
	if !ok || err != nil || option.Until.IsZero() {
		return time.Time{}
	}
	return rule.Before(option.Until, true).In(location)
}

func findOccurrence(option rrule.ROption, after time.Time) time.Time {
	rule, err := rrule.NewRRule(option)
	if err != nil {
		return time.Time{}
	}
	return rule.After(after, false)
}

// MoveTo returns r restarted at start. If r does not recur on that day, its day changes to that of start.
func (r Recurrence) MoveTo(start time.Time) Recurrence {
	option, ok := r.decodeRule(start.Location())
	if !ok {
		return ""
	}
	option.Dtstart = start.Truncate(time.Second)
	isOccurrence := findOccurrence(option, option.Dtstart.Add(-time.Second)).Equal(option.Dtstart)
	if hasSeveralWeekdays := len(option.Byweekday) > 1; !isOccurrence && !hasSeveralWeekdays {
		anchorRule(&option, start.Day())
	}
	return encodeRule(option, false)
}

// Pattern describes a Recurrence for display.
type Pattern struct {
	// Frequency is a Repeat constant, "hourly" or "minutely".
	Frequency string
	Interval  int
	// Weekdays is set if Frequency is RepeatWeekly.
	Weekdays []time.Weekday
	// Until is the end of the recurrence, or zero.
	Until time.Time
}

// Describe returns the pattern of r.
func (r Recurrence) Describe() Pattern {
	option, ok := r.decodeRule(time.UTC)
	if !ok {
		return Pattern{Frequency: RepeatNone}
	}
	described := Pattern{Frequency: strings.ToLower(option.Freq.String()), Interval: max(option.Interval, 1), Until: option.Until}
	if described.Interval == 1 && slices.Equal(option.Byweekday, parseWeekdays(workingDays)) {
		described.Frequency = RepeatWeekdays
	}
	if described.Frequency == RepeatWeekly {
		for _, weekday := range option.Byweekday {
			described.Weekdays = append(described.Weekdays, time.Weekday(slices.Index(ruleWeekdays[:], weekday)))
		}
	}
	return described
}

// String returns the frequency, then any interval and weekdays: "none", "daily", "weekly:monday", "weekly/2:monday,friday".
func (p Pattern) String() string {
	name, delimiter := p.Frequency, ":"
	if p.Interval > 1 {
		name += fmt.Sprint("/", p.Interval)
	}
	for _, weekday := range p.Weekdays {
		name, delimiter = name+delimiter+strings.ToLower(weekday.String()), ","
	}
	return name
}

// parseWeekdays returns the weekdays named in words, singular or plural, Monday first.
func parseWeekdays(words string) []rrule.Weekday {
	var weekdays []rrule.Weekday
	for word := range strings.FieldsSeq(words) {
		for _, form := range []string{word, strings.TrimSuffix(word, "s")} {
			if weekday, ok := weekdayWords[form]; ok {
				weekdays = append(weekdays, ruleWeekdays[weekday])
			}
		}
	}
	slices.SortFunc(weekdays, func(a, b rrule.Weekday) int { return a.Day() - b.Day() })
	return slices.Compact(weekdays)
}

// resolveRecurrence returns the recurrence that f names with its first occurrence after now, or the zero Schedule.
func (f fields) resolveRecurrence(now time.Time) Schedule {
	option, ok := f.buildRule(now)
	if !ok {
		return Schedule{}
	}
	// "Every other Monday" starts on the next Monday, whichever week that is in.
	first := option
	if f.has(fieldWeekdays, fieldDay, fieldNth) {
		first.Interval = 1
	}
	if option.Dtstart = findOccurrence(first, now); f.has(fieldLength) {
		option.Until = parseDuration(f[fieldLength]).addTo(option.Dtstart).Add(-time.Second)
	}
	if last := f.extractLastDay(); len(last) > 0 {
		day, ok := last.resolveDay(now)
		if option.Until = buildTime(day, 2*halfDayMinutes).Add(-time.Second); !ok || option.Until.Before(option.Dtstart) {
			return Schedule{}
		}
	}
	return Schedule{option.Dtstart, encodeRule(option, f.has(fieldZone))}
}

func (f fields) buildRule(now time.Time) (rrule.ROption, bool) {
	frequencyUnit := cmp.Or(unitWords[f[fieldFrequency]], unitWeek)
	frequency, isSupported := frequencies[frequencyUnit]
	option := rrule.ROption{Freq: frequency, Interval: max(f.getNumber(fieldInterval), 1), Byweekday: parseWeekdays(f[fieldWeekdays])}
	if f[fieldInterval] == "other" || frequencyUnit == unitFortnight {
		option.Interval *= 2
	}
	if frequency == rrule.DAILY && f.has(fieldWeekdays) { // "Every day from Monday to Friday"
		option.Freq = rrule.WEEKLY
	}
	start, ok := f.resolveStart(frequency, now)
	option.Dtstart = start
	date, _ := f.buildCalendarDate(now)
	switch {
	case f.has(fieldWeekdays):
		ok = ok && option.Freq == rrule.WEEKLY
	case date.nth != 0 && frequency == rrule.MONTHLY:
		option.Byweekday = []rrule.Weekday{ruleWeekdays[date.weekday].Nth(date.nth)}
	default:
		anchorRule(&option, cmp.Or(date.day, start.Day()))
	}
	return option, ok && isSupported && !f.has(fieldAfter, fieldBefore)
}

// resolveStart returns the time from which the recurrence in f counts.
func (f fields) resolveStart(frequency rrule.Frequency, now time.Time) (time.Time, bool) {
	if frequency >= rrule.HOURLY && !f.hasClock() && !f.hasDate() {
		return parseDuration(f[fieldDelay]).addTo(now), true
	}
	day, ok := f.resolveDay(now)
	if frequency == rrule.MONTHLY && f.has(fieldDay) && !f.has(fieldMonth, fieldMonthNumber, fieldRelativeMonth) {
		day = getNoon(now) // The next 30th may be later than the next occurrence, which is 28 February.
	}
	minutes := f.resolveClock()
	if !f.hasClock() {
		minutes = []int{defaultHour * 60}
	}
	if !ok || len(minutes) == 0 {
		return now, false
	}
	return buildTime(day, minutes[0]), true
}
