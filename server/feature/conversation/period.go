package conversation

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/platform/prefs"
)

var (
	comparisonPattern = regexp.MustCompile(`(?i)\b(?:than|compar\pL*|versus|vs|more|less|further|m[aá]s que|menos|frente)\b|\bm[aá]s(?:$|[?.]| (?:est[ae]|hoy|ayer|km|kil))`)
	// baselinePrefixPattern matches the text before a period that another is compared with.
	baselinePrefixPattern = regexp.MustCompile(`(?i)\b(?:than(?: i did)?|with|to|versus|vs\.?|que|con|a)\s*$`)
	// earlierPeriodPattern refers to the period before the one last mentioned.
	earlierPeriodPattern = regexp.MustCompile(`(?i)\bthe (?:day|week|month|year|one) before\b|\bbefore that\b|\b(?:el|la) anterior\b`)
	// followUpPattern matches what remains of "and is that more than last week?" without its period.
	followUpPattern = regexp.MustCompile(`(?i)^(?:[^\pL]*(?:ok|and|so|what|how|about|is|was|that|that's|it|more|less|further|or|than|compared?|does|to|with|vs|versus|then|just|only|` +
		`vale|y|qu[eé]|tal|es|fue|eso|m[aá]s|menos|o|comparado|con|frente|a|solo)(?:[^\pL]|$))*[^\pL]*$`)
)

// isPeriodFollowUp reports whether text only names another period for the previous question.
func isPeriodFollowUp(text string, today time.Time) bool {
	_, rest, found := timeparse.FindPeriod(text, today)
	return (found || earlierPeriodPattern.MatchString(text)) && followUpPattern.MatchString(earlierPeriodPattern.ReplaceAllString(rest, ""))
}

// readPeriods returns the period that text asks about and the one that it compares it with. Either
// may be nil. previous is the period of the previous question, or nil.
func readPeriods(text string, today time.Time, previous *timeparse.Period) (period, baseline *timeparse.Period) {
	first, rest, hasFirst := timeparse.FindPeriod(text, today)
	second, _, hasSecond := timeparse.FindPeriod(rest, today)
	isComparison := comparisonPattern.MatchString(text)
	prefix, _, _ := strings.Cut(text, first.Phrase)
	switch {
	case hasSecond:
		return &first, &second
	case hasFirst && !isComparison:
		return &first, nil
	case hasFirst && baselinePrefixPattern.MatchString(prefix):
		if previous != nil && !previous.Start.Equal(first.Start) && isSimilarLength(*previous, first) {
			return previous, &first
		}
		return new(advanceToToday(first, today)), &first
	case hasFirst:
		return &first, new(first.Previous())
	case isComparison:
		thisWeek, _, _ := timeparse.FindPeriod("this week", today)
		period = cmp.Or(previous, &thisWeek)
		return period, new(period.Previous())
	case previous != nil && earlierPeriodPattern.MatchString(text):
		return new(previous.Previous()), nil
	}
	return nil, nil
}

// isSimilarLength allows for months and years of unequal length.
func isSimilarLength(a, b timeparse.Period) bool {
	lengthA, lengthB := a.End.Sub(a.Start), b.End.Sub(b.Start)
	return (lengthA - lengthB).Abs() < lengthA/5
}

// advanceToToday returns the period of the same calendar length as period that contains today.
func advanceToToday(period timeparse.Period, today time.Time) timeparse.Period {
	const day = 24 * time.Hour
	monthCount, dayCount := 0, max(1, int(period.End.Sub(period.Start).Round(day)/day))
	if period.Start.Day() == 1 && period.End.Day() == 1 {
		monthCount, dayCount = max(1, (period.End.Year()-period.Start.Year())*12+int(period.End.Month()-period.Start.Month())), 0
	}
	for !period.End.After(today) {
		period = timeparse.Period{Start: period.End, End: period.End.AddDate(0, monthCount, dayCount)}
	}
	return period
}

// shiftToDayStart returns the start of the owner's day on the date of midnight.
func shiftToDayStart(midnight time.Time, preferences prefs.Prefs) time.Time {
	start, _ := preferences.ParseDayStart(midnight.Format(time.DateOnly)) // The date is well formed.
	return start
}
