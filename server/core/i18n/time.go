package i18n

import (
	"context"
	"strings"
	"time"
)

// FormatTime is Format with these additional parameters from t: weekday,
// short_weekday, day, month, short_month, year and clock.
func FormatTime(ctx context.Context, messageID string, t time.Time, params ...any) string {
	getName := func(listID string, index int) string { return strings.Fields(Format(ctx, listID))[index] }
	weekdayIndex, monthIndex := int(t.Weekday()), int(t.Month()-time.January)
	return Format(ctx, messageID, append([]any{
		"weekday", getName("format.weekdays", weekdayIndex), "short_weekday", getName("format.short_weekdays", weekdayIndex),
		"month", getName("format.months", monthIndex), "short_month", getName("format.short_months", monthIndex),
		"day", t.Day(), "year", t.Year(), "clock", t.Format("15:04"),
	}, params...)...)
}
