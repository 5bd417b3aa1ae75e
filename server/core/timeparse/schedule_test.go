package timeparse_test

import (
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/timeparse"
)

func TestParseSchedule_KeepsWhatTextDoesNotName(t *testing.T) {
	now := parseTime(t, "2027-01-06T10:15", "Europe/London")
	current := timeparse.ParseReminder("every Friday at 3 pm", now).Schedule
	for text, expected := range map[string]string{
		"make that 5pm":             "2027-01-08T17:00 weekly:friday",
		"no, 5:30":                  "2027-01-08T17:30 weekly:friday",
		"make it 4":                 "2027-01-08T16:00 weekly:friday",
		"mejor a las 8 de la tarde": "2027-01-08T20:00 weekly:friday",
		"actually make it Monday":   "2027-01-11T15:00 weekly:monday",
		"move it to tomorrow at 9":  "2027-01-07T09:00 weekly:thursday",
		"same time tomorrow":        "2027-01-07T15:00 weekly:thursday",
		"an hour later":             "2027-01-08T16:00 weekly:friday",
		"adelántalo media hora":     "2027-01-08T14:30 weekly:friday",
		"every day instead":         "2027-01-06T15:00 daily",
		"an hour before the match":  "ask none",
		"after lunch":               "ask none",
		"today at 8 am":             "ask none",
		"buy 2 lemons":              "ask none",
	} {
		schedule := timeparse.ParseSchedule(text, current, now)
		if actual := formatDue(schedule) + " " + schedule.Recurrence.Describe().String(); actual != expected {
			t.Errorf("ParseSchedule(%q) = %s, expected %s", text, actual, expected)
		}
	}
}

func TestFindNext_KeepsClockTimeAndClampsToMonthEnd(t *testing.T) {
	now := parseTime(t, "2027-01-06T10:15", "Europe/London")
	for text, expected := range map[string]string{
		"every day at 8 am starting 27 March":             "27 Mar 08:00, 28 Mar 08:00, 29 Mar 08:00",
		"every day at 1:30 am starting 27 March":          "27 Mar 01:30, 28 Mar 02:30, 29 Mar 01:30",
		"every day at 9 am EST starting 13 March":         "13 Mar 14:00, 14 Mar 13:00, 15 Mar 13:00",
		"on the 31st of every month":                      "31 Jan 09:00, 28 Feb 09:00, 31 Mar 09:00",
		"on the 30th of every month":                      "30 Jan 09:00, 28 Feb 09:00, 30 Mar 09:00",
		"every year on 29 February":                       "29 Feb 09:00, 28 Feb 09:00, 28 Feb 09:00",
		"every other Monday":                              "11 Jan 09:00, 25 Jan 09:00, 8 Feb 09:00",
		"every day until Friday":                          "7 Jan 09:00, 8 Jan 09:00",
		"todos los días a las 22:00 durante dos días":     "6 Jan 22:00, 7 Jan 22:00",
		"el primer lunes de cada mes a las 6 de la tarde": "1 Feb 18:00, 1 Mar 18:00, 5 Apr 18:00",
	} {
		schedule := timeparse.ParseSchedule(text, timeparse.Schedule{}, now)
		var occurrences []string
		for due := schedule.Due; !due.IsZero() && len(occurrences) < 3; due = schedule.Recurrence.FindNext(due) {
			occurrences = append(occurrences, due.Format("2 Jan 15:04"))
		}
		if actual := strings.Join(occurrences, ", "); actual != expected {
			t.Errorf("%q recurs at %s, expected %s", text, actual, expected)
		}
	}
}
