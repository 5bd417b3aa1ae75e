package timeparse

import (
	"math"
	"strconv"
	"strings"
	"time"
)

type unit int

const (
	unitSecond unit = iota + 1
	unitMinute
	unitHour
	unitDay
	unitWeek
	unitFortnight
	unitMonth
	unitYear
)

const (
	unitPattern = `(?:seconds|secs?|segundos|seg|minutes?|mins?|m|minutos?|minutitos|hours?|hrs?|h|horas?|` + calendarUnitPattern + `)`

	calendarUnitPattern = `(?:days?|d|dias?|weeks?|wks?|semanas?|fortnights?|months?|mes|meses|years?|yrs?|anos?)`
	amountPattern       = `(?:\d{1,4}(?:\.\d\d?)?(?: and a half)?|an?|(?:a )?half(?: an?)?|(?:a )?couple(?: of)?|(?:a |3 )?quarters? of an|medi[ao]|1 par de|[13] cuartos? de)`
	fractionPattern     = `(?:and a (?:half|quarter)|y (?:medi[ao]|cuarto))`
	durationPartPattern = `(?:` + amountPattern + ` ` + unitPattern + `(?: ` + fractionPattern + `)?|` + unitPattern + ` ` + fractionPattern + `|\d{1,2} (?:h|hours?|hrs?) \d\d)`
	durationPattern     = durationPartPattern + `(?:(?: and| y)? ` + durationPartPattern + `)*`
)

// duration is a length of time. Its months and days are calendar units, which keep the clock time across a daylight saving change.
type duration struct {
	months, days int
	elapsed      time.Duration
}

// parseDuration converts words that match durationPattern. A unit without an amount counts once.
func parseDuration(words string) duration {
	var total duration
	var amount float64
	var lastUnit unit
	var isFraction bool
	for word := range strings.FieldsSeq(words) {
		number, err := strconv.ParseFloat(word, 64)
		switch {
		case err == nil:
			amount = number
		case word == "and" || word == "y":
			isFraction = true
		case word == "couple" || word == "par":
			amount = 2
		case fractionWords[word] > 0 && isFraction:
			amount += fractionWords[word]
		case fractionWords[word] > 0:
			amount = max(amount, 1) * fractionWords[word]
		case unitWords[word] > 0:
			if amount == 0 && !strings.HasPrefix(words, "0") {
				amount = 1
			}
			lastUnit = unitWords[word]
			total.add(amount, lastUnit)
			amount, isFraction = 0, false
		}
	}
	if isFraction { // "An hour and a half"
		total.add(amount, lastUnit)
	} else { // "1 h 30"
		total.add(amount, unitMinute)
	}
	return total
}

var fractionWords = invertTable(map[float64]string{0.5: "half|media|medio", 0.25: "quarter|quarters|cuarto|cuartos"})

func (d *duration) add(amount float64, u unit) {
	const daysPerMonth = 30
	whole, fraction := math.Modf(amount)
	switch u {
	case unitSecond:
		d.elapsed += time.Duration(amount * float64(time.Second))
	case unitMinute:
		d.add(amount*60, unitSecond)
	case unitHour:
		d.add(amount*60, unitMinute)
	case unitDay:
		d.days += int(whole)
		d.add(fraction*24, unitHour)
	case unitWeek:
		d.days += int(amount * 7)
	case unitFortnight:
		d.add(amount*2, unitWeek)
	case unitMonth:
		d.months += int(whole)
		d.days += int(fraction * daysPerMonth)
	case unitYear:
		d.add(amount*12, unitMonth)
	}
}

func (d duration) negate() duration { return duration{-d.months, -d.days, -d.elapsed} }

func (d duration) addTo(t time.Time) time.Time {
	return addMonths(t, d.months).AddDate(0, 0, d.days).Add(d.elapsed)
}

// addMonths clamps to the last day of a shorter month, where AddDate would overflow into the next.
func addMonths(day time.Time, monthCount int) time.Time {
	shifted := day.AddDate(0, monthCount, 0)
	if shifted.Day() != day.Day() {
		return shifted.AddDate(0, 0, -shifted.Day())
	}
	return shifted
}
