package timeparse

import (
	"maps"
	"strconv"
	"strings"
)

// fields holds the words that rules captured.
type fields map[field]string

func (f fields) has(names ...field) bool {
	for _, name := range names {
		if f[name] != "" {
			return true
		}
	}
	return false
}

// getNumber returns the value of a numeric field, or 0 if it is unset.
func (f fields) getNumber(name field) int {
	number, _ := strconv.Atoi(numberReplacer.Replace(f[name]))
	return number
}

// numberReplacer reduces an ordinal or a spoken year ("2 thousand and 28") to digits.
var numberReplacer = strings.NewReplacer(" thousand", "0", " "+ordinalSuffix, "", " mil", "0", " and", "", " ", "")

func (f fields) hasDate() bool {
	return f.has(fieldRelativeDay, fieldWeekday, fieldRelativeWeek) || f.hasCalendarDate()
}

func (f fields) hasCalendarDate() bool {
	return f.has(fieldDay, fieldNth, fieldMonth, fieldRelativeMonth, fieldYear, fieldRelativeYear, fieldNumericDate, fieldHoliday)
}

// hasDay reports whether f says on which day a reminder is first due.
func (f fields) hasDay() bool { return f.hasDate() || f.hasRecurrence() || f.has(fieldDelay) }

// isElapsed reports whether f is a number of hours or minutes from now.
func (f fields) isElapsed() bool { return parseDuration(f[fieldDelay]).elapsed != 0 }

// isPrecise reports whether f fixes the time of day.
func (f fields) isPrecise() bool { return f.has(fieldHour) || f.isElapsed() }

func (f fields) hasClock() bool { return f.has(fieldHour, fieldDayPart) }

func (f fields) hasRecurrence() bool { return f.has(fieldFrequency, fieldWeekdays) }

// merge returns the union of f and other. It fails if they give one field different values.
func (f fields) merge(other fields) (fields, bool) {
	merged := fields{}
	maps.Copy(merged, f)
	for name, value := range other {
		if merged[name] != "" && merged[name] != value {
			return nil, false
		}
		merged[name] = value
	}
	return merged, true
}

// phrase is a sequence of rules that matched.
type phrase struct {
	span
	fields fields
	// needsBoundary means that the last rule is a beforeBoundary rule.
	needsBoundary bool
}

func (p phrase) isEmpty() bool { return p.start == p.end }

var joinerPattern = newPattern(`,|(?:, )?(?:of|de|del)`)

// readPhrase returns the longest phrase at start, which may be empty.
func (s sentence) readPhrase(start int) phrase {
	complete := phrase{span: span{start, start}}
	current := complete
	for {
		next, position := s.extendPhrase(current, current.end)
		if afterJoiner := s.skip(joinerPattern, current.end); !current.isEmpty() && afterJoiner > current.end && next.end == current.end {
			next, position = s.extendPhrase(current, afterJoiner)
		}
		if next.end == current.end {
			return s.extendWithCorrection(s.extendWithLastDay(complete))
		}
		if current = next; position != notLast {
			complete = current
		}
	}
}

// extendPhrase returns p with the longest rule at index that agrees with it, and that rule's position. Without one, it returns p.
func (s sentence) extendPhrase(p phrase, index int) (phrase, position) {
	words := s.joinWords(span{index, index + maxMatchTokens})
	longest, longestPosition := p, anywhere
	for _, r := range rules {
		end, captured := r.pattern.capture(words, index)
		if end <= max(index, longest.end) || r.position == notFirst && p.isEmpty() {
			continue
		}
		maps.Copy(captured, r.constants)
		if merged, ok := p.fields.merge(captured); ok {
			longest, longestPosition = phrase{span{p.start, end}, merged, r.position == beforeBoundary}, r.position
		}
	}
	return longest, longestPosition
}

var untilPattern = newPattern(`(?:, )?(?:until|till|through|hasta)`)

// extendWithLastDay appends "until DAY" to the recurrence p.
func (s sentence) extendWithLastDay(p phrase) phrase {
	if !p.fields.hasRecurrence() || !s.matches(untilPattern, p.end) {
		return p
	}
	last := s.readPhrase(s.skip(untilPattern, p.end))
	if !last.fields.hasDate() || last.fields.hasClock() {
		return p
	}
	for name, value := range last.fields {
		p.fields[untilPrefix+name] = value
	}
	p.end, p.needsBoundary = last.end, false
	return p
}

// extractLastDay returns the fields that extendWithLastDay added.
func (f fields) extractLastDay() fields {
	last := fields{}
	for name, value := range f {
		if name, ok := strings.CutPrefix(string(name), string(untilPrefix)); ok {
			last[field(name)] = value
		}
	}
	return last
}

// findPhrases returns the phrases in tokens, in order.
func (s sentence) findPhrases(tokens span) []phrase {
	var phrases []phrase
	for index := tokens.start; index < tokens.end; index++ {
		if p := s.readPhrase(index); !p.isEmpty() {
			phrases = append(phrases, p)
			index = p.end - 1
		}
	}
	return phrases
}
