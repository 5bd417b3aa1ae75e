package timeparse

// field names one part of a time phrase.
type field string

const (
	fieldRelativeDay   field = "relativeDay" // Days from today.
	fieldWeekday       field = "weekday"
	fieldQualifier     field = "qualifier" // One of the qualifier constants, for fieldWeekday.
	fieldRelativeWeek  field = "relativeWeek"
	fieldDay           field = "day" // Day of the month, or lastDay.
	fieldNth           field = "nth" // Position of fieldWeekday in its month.
	fieldMonth         field = "month"
	fieldMonthNumber   field = "monthNumber"
	fieldRelativeMonth field = "relativeMonth"
	fieldYear          field = "year"
	fieldRelativeYear  field = "relativeYear"
	fieldNumericDate   field = "numericDate" // Day and month in an unknown order.
	fieldHoliday       field = "holiday"

	fieldDelay  field = "delay" // Duration from now.
	fieldAfter  field = "after" // Duration after the time that the other fields name.
	fieldBefore field = "before"

	fieldHour        field = "hour"
	fieldMinute      field = "minute"
	fieldMinutesPast field = "minutesPast"
	fieldMinutesTo   field = "minutesTo"
	fieldMeridiem    field = "meridiem"
	fieldDayPart     field = "dayPart"
	fieldZone        field = "zone"
	fieldSameTime    field = "sameTime" // The clock time of now, or of the schedule being changed.

	fieldFrequency field = "frequency"
	fieldInterval  field = "interval"
	fieldWeekdays  field = "weekdays" // The days of a weekly recurrence.
	fieldLength    field = "length"   // How long a recurrence lasts.

	fieldCount field = "count" // With fieldUnit, the length of a past period.
	fieldUnit  field = "unit"
)

// untilPrefix marks the fields of the last day of a recurrence.
const untilPrefix field = "until."

const (
	lastDay = "-1"

	qualifierThis    = "this"
	qualifierNext    = "next"
	qualifierWeekend = "weekend"

	workingDays = "monday tuesday wednesday thursday friday"
	weekendDays = "saturday sunday"
)

var (
	weekdayPattern  = joinKeys(weekdayWords)
	weekdaysPattern = weekdayPattern + `s?(?:(?: ,)?(?: and| y)?(?: los)? ` + weekdayPattern + `s?)*`
	offsetPattern   = durationPattern + `|the (?:day|week)|el dia|la semana`

	fieldPatterns = map[field]string{
		fieldWeekday: weekdayPattern, fieldWeekdays: weekdaysPattern,
		fieldDay: `\d\d?`, fieldNth: `[1-4] th|cuarto|last|ultimo`,
		fieldMonth: joinKeys(monthWords), fieldMonthNumber: `\d\d?`, fieldYear: `(?:19|20) ?\d\d|2 (?:thousand(?: and)?|mil) \d\d`,
		fieldNumericDate: `\d\d?/\d\d?(?:/\d\d(?:\d\d)?)?|\d\d?[.-]\d\d?[.-]\d\d(?:\d\d)?`, fieldHoliday: joinKeys(holidayDates),
		fieldDelay: durationPattern, fieldAfter: offsetPattern, fieldBefore: offsetPattern, fieldLength: amountPattern + ` ` + calendarUnitPattern,
		fieldHour: `\d\d?`, fieldMinute: `\d\d`, fieldMinutesPast: `\d\d?|half|quarter|media|cuarto`, fieldMinutesTo: `5|10|15|20|25|quarter|cuarto`,
		fieldMeridiem: `am|pm`, fieldDayPart: joinKeys(dayPartHours), fieldZone: joinKeys(zoneNames) + `|(?:utc|gmt)[+-]\d\d?`,
		fieldFrequency: unitPattern, fieldInterval: `[1-9]\d{0,2}(?: th)?|other`,
		fieldCount: `\d{1,3}|an?|(?:a )?couple of|1 par de`, fieldUnit: calendarUnitPattern,
	}
)

// position restricts where in a phrase a rule may occur.
type position int

const (
	anywhere position = iota
	// notFirst rules have no temporal meaning on their own.
	notFirst
	// notLast rules need a complement: "two days before".
	notLast
	// beforeBoundary rules may also modify a noun, as in "at 3 flats" and "weekly report".
	beforeBoundary
)

// rule is one element of a time phrase. It sets the fields that its pattern captures, and constants.
type rule struct {
	position  position
	pattern   pattern
	constants fields
}

func newRule(where position, expression string, constants fields) rule {
	return rule{where, newPattern(expression), constants}
}

const (
	onPattern      = `(?:(?:on|by|el dia|el) )?`
	aboutPattern   = `(?:(?:about|around|roughly|like|exactly|unos|unas|como) )?`
	atPattern      = `(?:at|by|around|@) ` + aboutPattern
	spanishAt      = `(?:como )?(?:a|sobre|hacia|a eso de) las? `
	clockPattern   = `{hour}(?:(?:[:.]| | h | , |){minute}| (?:oh|o|0) {minutesPast})?`
	everyPattern   = `(?:every(?: single)?|each|cada|tod[oa]s l[oa]s) `
	clockSuffix    = `(?:o'clock|oclock|o clock|en punto)`
	firstDayWords  = `(?:starting|beginning)(?: from)?|a partir|empezando`
	edgePrefix     = `(?:(?:at|by|on) )?(?:the )?`
	pluralWeekdays = `(?P<weekdays>(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days)(?:(?: ,)?(?: and)? [a-z]+days)*)`
)

// rules is the grammar. The longest match wins, and the first of equally long ones.
var rules = []rule{
	// Days relative to today.
	newRule(anywhere, `(?:by )?today|hoy(?: mismo)?`, fields{fieldRelativeDay: "0"}),
	newRule(anywhere, `(?:by )?(?:tomorrow|tommorow)|manana(?: mismo)?`, fields{fieldRelativeDay: "1"}),
	newRule(anywhere, `(?:on )?(?:the )?day after tomorrow|pasado manana`, fields{fieldRelativeDay: "2"}),
	newRule(anywhere, `(?:by |later )?tonight`, fields{fieldRelativeDay: "0", fieldDayPart: "night"}),
	newRule(anywhere, `(?:(?:later )?this|esta|este) {dayPart}`, fields{fieldRelativeDay: "0"}),

	// Weeks and weekdays.
	newRule(beforeBoundary, `{weekday}`, nil),
	newRule(anywhere, `(?:on|by|el(?: dia)?|(?:on )?(?:this |the )?coming|(?:el |este )?proximo) {weekday}(?: que viene| proximo)?`, nil),
	newRule(anywhere, `(?:(?:on |by )?this|este) {weekday}`, fields{fieldQualifier: qualifierThis}),
	newRule(anywhere, `(?:on |by )?next {weekday}`, fields{fieldQualifier: qualifierNext}),
	newRule(beforeBoundary, `(?:el |este |el proximo ){weekday} (?:dia )?{day}`, nil),
	newRule(anywhere, `(?:on )?{weekday} (?P<after>week|fortnight)`, nil),
	newRule(anywhere, `(?:this|(?:at|on|over) the) weekend|(?:este|el|el proximo) (?:fin de semana|finde)`, fields{fieldWeekday: "saturday", fieldQualifier: qualifierWeekend}),
	newRule(anywhere, `next weekend|el (?:fin de semana|finde) que viene`, fields{fieldWeekday: "saturday", fieldQualifier: qualifierNext}),
	newRule(anywhere, `this week|esta semana`, fields{fieldRelativeWeek: "0"}),
	newRule(anywhere, `next week|la (?:proxima semana|semana (?:que viene|que entra|proxima))`, fields{fieldRelativeWeek: "1"}),
	newRule(anywhere, `the week after next`, fields{fieldRelativeWeek: "2"}),

	// Dates.
	newRule(beforeBoundary, `(?:on |by )?the {day} th|on (?:the )?{day}(?: th)?|el {day}(?: th)?`, nil),
	newRule(anywhere, `el dia {day}(?: th)?`, nil),
	newRule(notFirst, `{day} th`, nil),
	newRule(anywhere, onPattern+`(?:the )?{day}(?: th)? (?:of |de )?{month}`, nil),
	newRule(anywhere, onPattern+`{month} (?:, )?(?:the )?{day}(?: th)?`, nil),
	newRule(anywhere, onPattern+`{year}[/-]{monthNumber}[/-]{day}(?: t)?`, nil),
	newRule(anywhere, `el (?:dia )?{day}[/-]{monthNumber}(?:[/-](?P<year>\d\d(?:\d\d)?))?`, nil),
	newRule(beforeBoundary, onPattern+`{numericDate}`, nil),
	newRule(anywhere, `(?:on|en|el dia de) {holiday}`, nil),
	newRule(notLast, edgePrefix+`{nth} {weekday}|el {nth} {weekday}`, nil),
	newRule(notLast, edgePrefix+`(?:end|last day)|(?:a|al|el) (?:fin|final|finales)|el ultimo(?: dia)?`, fields{fieldDay: lastDay}),
	newRule(anywhere, edgePrefix+`month(?:'s)? end`, fields{fieldDay: lastDay}),
	newRule(anywhere, edgePrefix+`end of (?:the |this )?year|(?:a|al) (?:fin|final|finales) del? ano`, fields{fieldDay: lastDay, fieldMonth: "december"}),
	newRule(notLast, edgePrefix+`(?:start|beginning|1 th day)|(?:a|al) (?:principios?|primeros|inicios?|comienzos?)|el 1 th dia`, fields{fieldDay: "1"}),
	newRule(notFirst, `(?:in |en )?{month}`, nil),
	newRule(notFirst, `(?:in )?{year}`, nil),
	newRule(notFirst, `(?:the )?month|mes`, nil),
	newRule(anywhere, `this month|este mes`, fields{fieldRelativeMonth: "0"}),
	newRule(anywhere, `next month|(?:el )?(?:proximo mes|mes (?:que viene|que entra|proximo))`, fields{fieldRelativeMonth: "1"}),
	newRule(notFirst, `this year|este ano`, fields{fieldRelativeYear: "0"}),
	newRule(anywhere, `next year|(?:el )?(?:proximo ano|ano (?:que viene|que entra|proximo))`, fields{fieldRelativeYear: "1"}),

	// Durations.
	newRule(anywhere, `(?:in|after|within|en|dentro de|despues de|de aqui a|pasad[oa]s) `+aboutPattern+`(?:another )?{delay}(?:'s)?(?: time| from now| or so)?`, nil),
	newRule(anywhere, `{delay} from now`, nil),
	newRule(notLast, `(?:in |en |dentro de )?{after} (?:from|after|despues|a partir|desde)|(?P<after>(?:a|\d) (?:weeks?|fortnight))`, nil),
	newRule(notLast, `{before} (?:before|ahead of|prior to|antes)`, nil),

	// Clock times.
	newRule(beforeBoundary, atPattern+clockPattern, nil),
	newRule(anywhere, `(?:`+atPattern+`)?(?:`+clockPattern+` {meridiem}|{hour} `+clockSuffix+`)`, nil),
	newRule(anywhere, atPattern+`{hour}:{minute}(?::00)?`, nil),
	newRule(beforeBoundary, `{hour}:{minute}(?::00)?`, nil),
	newRule(anywhere, `(?:`+atPattern+`)?(?:a )?{minutesPast} (?:minutes )?past {hour}|`+atPattern+`(?:a )?{minutesPast} after {hour}`, nil),
	newRule(anywhere, `(?:`+atPattern+`)?(?:a )?(?P<minutesTo>quarter) (?:to|till|of) {hour}|`+atPattern+`{minutesTo} (?:minutes )?(?:to|till) {hour}`, nil),
	newRule(anywhere, atPattern+`(?P<minutesPast>half) {hour}`, nil),
	newRule(anywhere, spanishAt+`{hour}(?:(?:[:.]| | h ){minute}| (?:y|con) {minutesPast}(?: minutos)?| menos (?:1 )?{minutesTo})?`, nil),
	newRule(anywhere, `(?:al |a las |a )?(?:1 )?{minutesTo} para las? {hour}`, nil),
	newRule(notFirst, `{meridiem}|`+clockSuffix+`|h|hs|hrs|horas|(?:hundred )?hours|hundred|sharp|ish|y pico|mas o menos`, nil),
	newRule(anywhere, `(?:at )?(?:this|(?:the )?same) time|a (?:esta|la misma) hora`, fields{fieldSameTime: "1"}),
	newRule(notFirst, `(?:hora (?:de |del )?|europe |america |asia |australia )?{zone}(?: standard| daylight)?(?: time)?|(?:my|local) time|hora local`, nil),

	// Parts of the day.
	newRule(anywhere, `(?:(?:in|during) the|at|by|around|(?:por|en|a) la|al) {dayPart}|a (?P<dayPart>mediodia|medianoche)`, nil),
	newRule(beforeBoundary, `(?P<dayPart>noon|midday|midnight)`, nil),
	newRule(notFirst, `(?:la )?{dayPart}`, nil),
	newRule(anywhere, `1 th thing|a primera hora`, fields{fieldDayPart: "morning"}),

	// Recurrences.
	newRule(anywhere, `(?:(?:once )?`+everyPattern+`|once (?:an?|per) |1 vez (?:al|a la|por|cada) )(?:{interval} )?{frequency}`, nil),
	newRule(beforeBoundary, `(?:a )?(?P<frequency>diario)|(?P<frequency>hourly|daily|everyday|weekly|fortnightly|monthly|yearly|annually|(?:diaria|semanal|mensual|anual)mente)`, nil),
	newRule(anywhere, everyPattern+`{dayPart}s?|por las {dayPart}s`, fields{fieldFrequency: "day"}),
	newRule(beforeBoundary, `nightly`, fields{fieldFrequency: "day", fieldDayPart: "night"}),
	newRule(anywhere, `(?:`+everyPattern+`(?:{interval} )?|los ){weekdays}|(?:on )?`+pluralWeekdays, nil),
	newRule(anywhere, everyPattern+`{nth} {weekday} (?:of (?:the|every|each) month|del? (?:cada )?mes)`, fields{fieldFrequency: "month"}),
	newRule(anywhere, everyPattern+`(?:{day}(?: th)? (?:of |de )?{month}|{month} {day}(?: th)?)`, fields{fieldFrequency: "year"}),
	newRule(beforeBoundary, everyPattern+`(?:{day} th|dias? {day})|(?:cada|los dias|los) {day} del? (?:cada )?mes`, fields{fieldFrequency: "month"}),
	newRule(anywhere, `(?:every|each) (?:week ?day|work ?day|working day)|(?:on )?(?:weekdays|workdays)|(?:every |from )?mon(?:day)? (?:to |through |thru )?fri(?:day)?|`+
		`de lunes a viernes|entre semana|(?:`+everyPattern+`|los |en )dias? (?:laborables?|laborales|habiles|habil|de diario|entre semana)`, fields{fieldWeekdays: workingDays}),
	newRule(anywhere, `(?:on )?weekday {dayPart}s`, fields{fieldWeekdays: workingDays}),
	newRule(anywhere, `(?:on )?(?P<weekdays>(?:mon|tues|wednes|thurs|fri|satur|sun)day) {dayPart}s`, nil),
	newRule(anywhere, `(?:every|each) weekend|(?:on|at) weekends|(?:`+everyPattern+`|los )(?:fin|fines) de semana`, fields{fieldWeekdays: weekendDays}),
	newRule(notLast, firstDayWords, nil),
	newRule(notFirst, `(?:for(?: the next)?|durante) {length}`, nil),
}
