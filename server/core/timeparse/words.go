package timeparse

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// The tables of this file are keyed by normalized words: see token.

var (
	cardinalWords = mergeTables(
		numberWords(1, 1, "one|un|una|uno two|dos three|tres four|cuatro five|cinco six|seis seven|siete eight|ocho nine|nueve ten|diez "+
			"eleven|once twelve|doce thirteen|trece fourteen|catorce fifteen|quince sixteen|dieciseis seventeen|diecisiete eighteen|dieciocho "+
			"nineteen|diecinueve twenty|veinte veintiuno|veintiun|veintiuna veintidos veintitres veinticuatro veinticinco veintiseis veintisiete "+
			"veintiocho veintinueve"),
		numberWords(30, 10, "thirty|treinta forty|cuarenta fifty|cincuenta sixty|sesenta seventy|setenta eighty|ochenta ninety|noventa"))
	ordinalWords = mergeTables(
		numberWords(1, 1, "first|primero|primer second|segundo third|tercer|tercero fourth fifth sixth seventh eighth ninth tenth eleventh "+
			"twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"),
		numberWords(30, 1, "thirtieth"))
	ordinalSuffixes   = strings.Fields("st nd rd th º o ro ero er")
	wordsBeforeEleven = strings.Fields("las el en de del dia y menos cada hace ultimos ultimas lunes martes miercoles jueves viernes sabado domingo")

	monthWords = numberWords(time.January, 1, "january|jan|enero|ene february|feb|febrero march|mar|marzo april|apr|abril|abr may|mayo "+
		"june|jun|junio july|jul|julio august|aug|agosto september|sep|sept|septiembre|setiembre october|oct|octubre "+
		"november|nov|noviembre december|dec|diciembre|dic")
	weekdayWords = numberWords(time.Sunday, 1, "sunday|sun|domingo monday|mon|lunes|lun tuesday|tue|tues|martes wednesday|wed|weds|miercoles|mie|mier|mierc "+
		"thursday|thu|thur|thurs|jueves|jue|juev friday|fri|viernes|vier saturday|sat|sabado|sab")
	unitWords = numberWords(unitSecond, 1, "seconds|sec|secs|segundos|seg minute|minutes|min|mins|m|minuto|minutos|minutitos "+
		"hour|hours|hr|hrs|h|hora|horas|hourly day|days|d|dia|dias|daily|everyday|diario|diariamente "+
		"week|weeks|wk|wks|semana|semanas|weekly|semanalmente fortnight|fortnights|fortnightly "+
		"month|months|mes|meses|monthly|mensualmente year|years|yr|yrs|ano|anos|yearly|annually|anualmente")

	// dayPartHours is the hour that a part of the day means when no clock time is given.
	dayPartHours = map[string]int{
		"madrugada": 6, "morning": defaultHour, "manana": defaultHour, "noon": 12, "midday": 12, "lunchtime": 12, "mediodia": 12,
		"afternoon": 15, "tarde": 17, "evening": 18, "night": 20, "noche": 20, "midnight": 24, "medianoche": 24,
	}

	// holidayDates holds the month and day of fixed holidays.
	holidayDates = invertTable(map[[2]int]string{
		{1, 1}: "new year's day|new years day|ano nuevo", {1, 6}: "reyes", {2, 14}: "valentine's day|valentines day|san valentin",
		{10, 31}: "halloween", {12, 24}: "christmas eve|nochebuena", {12, 25}: "christmas|christmas day|navidad", {12, 26}: "boxing day",
		{12, 31}: "new year's eve|new years eve|nochevieja",
	})

	// zoneNames maps an abbreviation to its region, because people say "CET" and "EST" in summer too.
	zoneNames = invertTable(map[string]string{
		"UTC":                            "utc|gmt|z|zulu",
		"Europe/London":                  "bst|uk|london|british|londres|reino unido|inglaterra",
		"Europe/Lisbon":                  "lisbon|lisboa|portugal",
		"Atlantic/Canary":                "canarias|canaria",
		"Europe/Madrid":                  "cet|cest|central european|madrid|spain|spanish|espana|espanola|peninsular|paris|berlin|rome|roma|amsterdam",
		"Europe/Athens":                  "eet|eest|athens|atenas",
		"America/New_York":               "et|est|edt|eastern|new york|nueva york|miami|toronto",
		"America/Chicago":                "ct|cst|cdt|central|chicago",
		"America/Denver":                 "mt|mst|mdt|mountain|denver",
		"America/Los_Angeles":            "pt|pst|pdt|pacific|pacifico|california|los angeles|san francisco",
		"America/Mexico_City":            "mexico|mexico city|ciudad de mexico|cdmx",
		"America/Bogota":                 "colombia|bogota|peru|lima",
		"America/Santiago":               "chile",
		"America/Argentina/Buenos_Aires": "argentina|buenos aires",
		"Asia/Kolkata":                   "india|delhi",
		"Asia/Shanghai":                  "china|beijing|singapore|sgt|hong kong|hkt",
		"Asia/Tokyo":                     "jst|tokyo|tokio|japan|japon",
		"Australia/Sydney":               "aest|aedt|sydney",
	})
)

// numberWords numbers the space-separated groups from first by step. A group is "|"-separated synonyms.
func numberWords[T ~int](first, step T, groups string) map[string]T {
	synonyms := map[T]string{}
	for index, group := range strings.Fields(groups) {
		synonyms[first+T(index)*step] = group
	}
	return invertTable(synonyms)
}

// invertTable maps each of the "|"-separated synonyms to its key.
func invertTable[T comparable](synonyms map[T]string) map[string]T {
	table := map[string]T{}
	for value, group := range synonyms {
		for word := range strings.SplitSeq(group, "|") {
			table[word] = value
		}
	}
	return table
}

func mergeTables(first, second map[string]int) map[string]int {
	maps.Copy(first, second)
	return first
}

// joinKeys returns a regular expression that matches any key of table.
func joinKeys[T any](table map[string]T) string {
	return "(?:" + strings.Join(slices.Sorted(maps.Keys(table)), "|") + ")"
}
