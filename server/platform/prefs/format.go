package prefs

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
)

// FormatDistance formats meters in the owner's units: "3.25 km", "12.4 km", "310 km".
func (p Prefs) FormatDistance(meters float64) string {
	distance, precision := meters/p.Units.Meters(), 2
	switch {
	case distance >= 100:
		precision = 0
	case distance >= 10:
		precision = 1
	}
	return strings.Replace(fmt.Sprintf("%.*f %s", precision, distance, p.Units), ".", cmp.Or(p.decimalSeparator, "."), 1)
}

// FormatDuration formats d: "40 s", "24 min", "1 h 05 min".
func FormatDuration(ctx context.Context, d time.Duration) string {
	minutes := int(d.Round(time.Minute).Minutes())
	switch {
	case d < time.Minute:
		return i18n.Format(ctx, "prefs.duration_seconds", "seconds", int(d.Seconds()))
	case minutes < 60:
		return i18n.Format(ctx, "prefs.duration_minutes", "minutes", minutes)
	}
	return i18n.Format(ctx, "prefs.duration_hours", "hours", minutes/60, "minutes", minutes%60)
}

// FormatPosition formats an offset in a recording: "12:34", "1:02:03".
func FormatPosition(seconds float64) string {
	s := int(seconds)
	if s < 3600 {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}
