package timeparse

import (
	"cmp"
	"maps"
	"time"
)

// Period is the time from Start up to, but not including, End. Both are midnights, and a week starts on Monday.
type Period struct {
	Start, End time.Time
	// Phrase is the words that named it, such as "last week".
	Phrase string
}

// Previous returns the period of the same calendar length that ends at p.Start. It has no Phrase.
func (p Period) Previous() Period {
	if p.Start.Day() == 1 && p.End.Day() == 1 {
		monthCount := (p.End.Year()-p.Start.Year())*12 + int(p.End.Month()-p.Start.Month())
		return Period{Start: p.Start.AddDate(0, -monthCount, 0), End: p.Start}
	}
	const day = 24 * time.Hour
	return Period{Start: p.Start.AddDate(0, 0, -int(p.End.Sub(p.Start).Round(day)/day)), End: p.Start}
}

// periodRule resolves the fields that its pattern captures, with constants, relative to noon today.
type periodRule struct {
	pattern   pattern
	resolve   func(f fields, today time.Time) (Period, bool)
	constants fields
}

const (
	periodPrefix  = `(?:(?:in|on|during|over|for|from|of|en|durante|de|del) )?`
	dayPartSuffix = `(?: morning| afternoon| evening| night| (?:por|en) la (?:manana|tarde|noche))?`
	yearSuffix    = `(?: (?:, |of |de |del )?{year})?`
	// monthName excludes the abbreviations and names that are also ordinary words.
	monthName = `(?P<month>january|february|april|june|july|august|september|october|november|december|` +
		`enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)`
)

func newPeriodRule(expression string, resolve func(fields, time.Time) (Period, bool), constants fields) periodRule {
	return periodRule{newPattern(periodPrefix + `(?:` + expression + `)`), resolve, constants}
}

var periodRules = []periodRule{
	newPeriodRule(`today(?:'s)?|tonight|this (?:morning|afternoon|evening)(?:'s)?|hoy|esta (?:manana|tarde|noche)`, resolveUnitsAgo, fields{fieldCount: "0", fieldUnit: "day"}),
	newPeriodRule(`(?:yesterday(?:'s)?|ayer)`+dayPartSuffix+`|last night(?:'s)?|anoche`, resolveUnitsAgo, fields{fieldUnit: "day"}),
	newPeriodRule(`(?:the )?day before yesterday|anteayer|antes de ayer|antier`, resolveUnitsAgo, fields{fieldCount: "2", fieldUnit: "day"}),
	newPeriodRule(`(?:so far )?(?:this|est[ae]|lo que va del?(?: la)?) {unit}(?:'s)?(?: so far)?`, resolveUnitsAgo, fields{fieldCount: "0"}),
	newPeriodRule(`(?:last|(?:the )?previous) {unit}(?:'s)?|(?:el |la )?(?:{unit} (?:pasad[oa]|anterior)|pasad[oa] {unit})`, resolveUnitsAgo, nil),
	newPeriodRule(`the {unit} before last|(?:el |la )?{unit} antepasad[oa]`, resolveUnitsAgo, fields{fieldCount: "2"}),
	newPeriodRule(`{count} {unit} ago|hace {count} {unit}`, resolveUnitsAgo, nil),
	newPeriodRule(`(?:the (?:last|past)|(?:this )?past) (?:{count} )?{unit}|last {count} {unit}|(?:(?:el|la|los|las|est[oa]s) )?ultim[oa]s? (?:{count} )?{unit}`, resolveRollingPeriod, nil),
	newPeriodRule(`(?:this|last|the|at the) weekend(?:'s)?|(?:este|el) (?:pasado )?(?:fin de semana|finde)(?: pasado)?`, resolveWeekend, nil),
	newPeriodRule(`(?:(?:on|this|el|este|del) {weekday}|(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day)(?:'s)?)`+dayPartSuffix, resolvePastWeekday, fields{fieldQualifier: qualifierThis}),
	newPeriodRule(`(?:last {weekday}(?:'s)?|(?:el |del )(?:pasado {weekday}|{weekday} pasado))`+dayPartSuffix, resolvePastWeekday, nil),
	newPeriodRule(`(?:the |el )?{day}(?: th)? (?:of |de )?{month}`+yearSuffix+`|{month} (?:the )?{day}(?: th)?`+yearSuffix+`|{year}-{monthNumber}-{day}`, resolvePastDate, nil),
	newPeriodRule(`(?:(?:in|during|last|this|en|durante|el mes de) {month}|`+monthName+`(?: pasado)?)`+yearSuffix+`|{month} {year}`, resolvePastDate, nil),
	newPeriodRule(`(?:in|during|en|durante)(?: el)?(?: ano)? {year}`, resolvePastDate, nil),
}

var (
	sincePattern      = newPattern(`since|desde`)
	rangeStartPattern = newPattern(`between|entre|from|desde|de`)
	rangeEndPattern   = newPattern(`and|to|until|through|y|a|al|hasta`)
	// boundRules name a period only as a bound: "since March", "between 2024 and 2026".
	boundRules = append([]periodRule{newPeriodRule(`{month}|{year}`, resolvePastDate, nil)}, periodRules...)
)

// FindPeriod returns the first past or current period that text names ("last week", "in
// March", "ayer", "since Monday"), and text without it. Without one, rest is text.
func FindPeriod(text string, now time.Time) (period Period, rest string, found bool) {
	s, today := tokenize(text), getNoon(now)
	for start := range s.tokens {
		if period, end := s.readPeriodRange(start, today); end > start {
			period.Phrase = s.getSource(span{start, end})
			return period, s.removeSpans(span{start, end}), true
		}
	}
	return Period{}, text, false
}

// readPeriodRange returns the period or range of periods at start, and its end. Without one, end is start.
func (s sentence) readPeriodRange(start int, today time.Time) (period Period, end int) {
	if index := s.skip(rangeStartPattern, start); index > start {
		first, firstEnd := s.readPeriod(boundRules, index, today)
		lastStart := s.skip(rangeEndPattern, firstEnd)
		if last, end := s.readPeriod(boundRules, lastStart, today); index < firstEnd && firstEnd < lastStart && lastStart < end {
			if first.Start.After(last.Start) { // In April, "from March to May" is last year's.
				first, _ = s.readPeriod(boundRules, index, getNoon(last.Start))
			}
			return Period{Start: first.Start, End: last.End}, end
		}
	}
	if index := s.skip(sincePattern, start); index > start {
		if first, end := s.readPeriod(boundRules, index, today); end > index {
			return Period{Start: first.Start, End: buildTime(today, 2*halfDayMinutes)}, end
		}
	}
	return s.readPeriod(periodRules, start, today)
}

func (s sentence) readPeriod(candidates []periodRule, start int, today time.Time) (longest Period, longestEnd int) {
	longestEnd = start
	for _, r := range candidates {
		if end, captured := s.capture(r.pattern, start); end > longestEnd {
			maps.Copy(captured, r.constants)
			if period, ok := r.resolve(captured, today); ok {
				longest, longestEnd = period, end
			}
		}
	}
	return longest, longestEnd
}

func newPeriod(firstDay time.Time, length duration) Period {
	return Period{Start: buildTime(firstDay, 0), End: buildTime(length.addTo(firstDay), 0)}
}

// parseCount returns fieldCount units, or one unit if it is unset.
func (f fields) parseCount() duration { return parseDuration(f[fieldCount] + " " + f[fieldUnit]) }

// resolveUnitsAgo returns the calendar day, week, month or year that is fieldCount units before today.
func resolveUnitsAgo(f fields, today time.Time) (Period, bool) {
	day, length := f.parseCount().negate().addTo(today), parseDuration(f[fieldUnit])
	switch unitWords[f[fieldUnit]] {
	case unitWeek, unitFortnight:
		day = getDayInWeek(day, time.Monday)
	case unitMonth:
		day = day.AddDate(0, 0, 1-day.Day())
	case unitYear:
		day = day.AddDate(0, 0, 1-day.YearDay())
	default:
	}
	return newPeriod(day, length), true
}

// resolveRollingPeriod returns the fieldCount units that end with today.
func resolveRollingPeriod(f fields, today time.Time) (Period, bool) {
	tomorrow := today.AddDate(0, 0, 1)
	return Period{Start: buildTime(f.parseCount().negate().addTo(tomorrow), 0), End: buildTime(tomorrow, 0)}, true
}

func resolveWeekend(_ fields, today time.Time) (Period, bool) {
	return newPeriod(today.AddDate(0, 0, -int(today.Weekday()+1)%7), duration{days: 2}), true
}

func resolvePastWeekday(f fields, today time.Time) (Period, bool) {
	daysAgo := int(today.Weekday()-weekdayWords[f[fieldWeekday]]+7) % 7
	if daysAgo == 0 && f[fieldQualifier] != qualifierThis {
		daysAgo = 7
	}
	return newPeriod(today.AddDate(0, 0, -daysAgo), duration{days: 1}), true
}

// resolvePastDate returns the latest day, month or year that matches f and has started.
func resolvePastDate(f fields, today time.Time) (Period, bool) {
	date, _ := f.buildCalendarDate(today)
	length := duration{days: 1}
	if date.month == 0 {
		length = duration{months: 12}
	} else if date.day == 0 {
		length = duration{months: 1}
	}
	date.month, date.day = cmp.Or(date.month, time.January), cmp.Or(date.day, 1)
	if date.year != 0 {
		today = time.Date(date.year, time.December, 31, 12, 0, 0, 0, today.Location())
	}
	for daysAgo := range maxSearchDays {
		if day := today.AddDate(0, 0, -daysAgo); date.matches(day) {
			return newPeriod(day, length), true
		}
	}
	return Period{}, false
}
