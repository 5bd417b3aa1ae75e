package timeparse_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/testutil"
)

const timeLayout = "2006-01-02T15:04"

func parseTime(t *testing.T, local, zone string) time.Time {
	t.Helper()
	location, err := time.LoadLocation(zone)
	testutil.RequireNoError(t, err)
	parsed, err := time.ParseInLocation(timeLayout, local, location)
	testutil.RequireNoError(t, err)
	return parsed
}

func formatDue(schedule timeparse.Schedule) string {
	if schedule.IsZero() {
		return "ask"
	}
	return schedule.Due.Format(timeLayout)
}

// evaluatePhrases parses the labelled phrases of a file in testdata. It returns their number, a
// description of each that is not read as labelled, and how many of those have a wrong time.
func evaluatePhrases(t *testing.T, name string) (totalCount int, failures []string, wrongTimeCount int) {
	var now time.Time
	for line := range strings.Lines(string(testutil.ReadFile(t, "testdata/"+name))) {
		if words := strings.Fields(line); words[0] == "@" {
			now = parseTime(t, words[1], words[2])
		}
		columns := strings.Split(strings.TrimSpace(line), "\t")
		if len(columns) == 1 {
			continue
		}
		totalCount++
		reminder, isRequest := timeparse.ParseReminder(columns[0], now), timeparse.IsReminderRequest(columns[0])
		due := formatDue(reminder.Schedule)
		actual, expected := due+"|"+reminder.Task+"|"+reminder.Recurrence.Describe().String(), strings.Join(columns[1:], "|")
		if actual != expected || !isRequest {
			failures = append(failures, fmt.Sprintf("%s\n  actual   %s (request: %t)\n  expected %s", columns[0], actual, isRequest, expected))
		}
		if due != columns[1] && due != "ask" {
			wrongTimeCount++
		}
	}
	t.Logf("%d of %d correct, %d with a wrong time", totalCount-len(failures), totalCount, wrongTimeCount)
	return totalCount, failures, wrongTimeCount
}

func TestParseReminder_ReadsTuningSet(t *testing.T) {
	_, failures, _ := evaluatePhrases(t, "tuning.tsv")
	for _, failure := range failures {
		t.Error(failure)
	}
}

// The failures are not listed, so that they cannot guide a change.
func TestParseReminder_MeetsTargetOnValidationSet(t *testing.T) {
	totalCount, failures, wrongTimeCount := evaluatePhrases(t, "validation.tsv")
	if len(failures)*20 > totalCount || wrongTimeCount > 0 {
		t.Error("expected at least 95% correct, and none with a wrong time")
	}
}

func TestIsReminderRequest_RejectsOtherUsesOfRemind(t *testing.T) {
	for _, text := range []string{
		"Remind me.", "These trees remind me of home", "Mondays remind me of school", "In spring the trees remind me of home", "Remind Melanie to call",
		"Remind me what I said about slugs", "Remember to be kind", "Remember the storm on Friday", "Recuerda a un castillo", "",
		"Set the alarm code to 4471", "Let me know what you think", "Mum will remind me tomorrow", "Rewind me to the start",
	} {
		if timeparse.IsReminderRequest(text) {
			t.Errorf("IsReminderRequest(%q) = true", text)
		}
	}
}

func FuzzParseReminder_IsAfterNow(f *testing.F) {
	for _, seed := range []string{"today at 1 am", "in 0 minutes", "in 9999 years", "at quarter to 0", "every 30 February", "cada 0 días", "twenty first"} {
		f.Add(seed, uint16(23*60))
	}
	f.Fuzz(func(t *testing.T, text string, minute uint16) {
		now := time.Date(2026, time.June, 10, 0, int(minute), 0, 0, time.UTC)
		timeparse.FindPeriod(text, now)
		for _, schedule := range []timeparse.Schedule{timeparse.ParseReminder(text, now).Schedule, timeparse.ParseSchedule(text, timeparse.Schedule{Due: now}, now)} {
			if !schedule.IsZero() && !schedule.Due.After(now) {
				t.Errorf("%q at %s is due at %s", text, now, schedule.Due)
			}
		}
	})
}
