package timeparse_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/timeparse"
)

func formatPeriod(period timeparse.Period) string {
	return period.Start.Format(time.DateOnly) + " " + period.End.Format(time.DateOnly)
}

func TestFindPeriod_ReturnsPeriodAndRest(t *testing.T) {
	now := parseTime(t, "2027-01-06T10:15", "Europe/Madrid")
	for text, expected := range map[string]string{
		"How far did I walk this week?":        "2027-01-04 2027-01-11 How far did I walk",
		"last week's ideas":                    "2026-12-28 2027-01-04 ideas",
		"today's walk":                         "2027-01-06 2027-01-07 walk",
		"slugs in March":                       "2026-03-01 2026-04-01 slugs",
		"ideas from May 2025 about bees":       "2025-05-01 2025-06-01 ideas about bees",
		"in the last 7 days":                   "2026-12-31 2027-01-07 ",
		"two months ago":                       "2026-11-01 2026-12-01 ",
		"since Monday":                         "2027-01-04 2027-01-07 ",
		"last Wednesday":                       "2026-12-30 2026-12-31 ",
		"last weekend":                         "2027-01-02 2027-01-04 ",
		"on 3 March":                           "2026-03-03 2026-03-04 ",
		"between March and May":                "2026-03-01 2026-06-01 ",
		"in 2025":                              "2025-01-01 2026-01-01 ",
		"¿Qué apunté ayer sobre el fontanero?": "2027-01-05 2027-01-06 Qué apunté sobre el fontanero",
		"cuánto he caminado este año":          "2027-01-01 2028-01-01 cuánto he caminado",
		"ideas del mes pasado":                 "2026-12-01 2027-01-01 ideas",
		"ideas de la semana pasada":            "2026-12-28 2027-01-04 ideas",
		"hace tres días":                       "2027-01-03 2027-01-04 ",
		"I may march in the sun":               "",
	} {
		var actual string
		if period, rest, found := timeparse.FindPeriod(text, now); found {
			actual = fmt.Sprint(formatPeriod(period), " ", rest)
		}
		if actual != expected {
			t.Errorf("FindPeriod(%q) = %q, expected %q", text, actual, expected)
		}
	}
}

func TestPrevious_KeepsCalendarLength(t *testing.T) {
	now := parseTime(t, "2027-03-30T10:15", "Europe/Madrid")
	for text, expected := range map[string]string{
		"this month": "2027-02-01 2027-03-01", "last week": "2027-03-15 2027-03-22", "this year": "2026-01-01 2027-01-01",
	} {
		period, _, _ := timeparse.FindPeriod(text, now)
		if actual := formatPeriod(period.Previous()); actual != expected {
			t.Errorf("period before %s = %s, expected %s", text, actual, expected)
		}
	}
}

func TestFindUpcomingPeriod(t *testing.T) {
	now := parseTime(t, "2026-06-10T12:00", "Europe/Madrid")
	for text, expected := range map[string]string{
		"tomorrow's reminders": "06-11 06-12", "¿qué tengo el viernes?": "06-12 06-13", "anything today": "06-10 06-11", "this week": "06-08 06-15",
		"avisos de la semana que viene": "06-15 06-22", "at the weekend": "06-13 06-15", "next month": "07-01 08-01", "in the next 3 days": "06-10 06-14",
		"my next reminder": "", "30 February": "",
	} {
		var actual string
		if period, _, found := timeparse.FindUpcomingPeriod(text, now); found {
			actual = period.Start.Format("01-02 ") + period.End.Format("01-02")
		}
		if actual != expected {
			t.Errorf("FindUpcomingPeriod(%q) = %q, expected %q", text, actual, expected)
		}
	}
}
