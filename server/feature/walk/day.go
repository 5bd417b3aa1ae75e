package walk

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const secondsPerDay = 24 * 60 * 60

// epochDay is a calendar date, in days since 1970-01-01.
type epochDay int64

// toEpochDay returns the date of t in its own location, for days that begin at startHour.
func toEpochDay(t time.Time, startHour int) epochDay {
	return epochDay(time.Date(t.Year(), t.Month(), t.Day(), t.Hour()-startHour, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

func parseEpochDay(date string) (epochDay, error) {
	t, err := time.Parse(time.DateOnly, date)
	return toEpochDay(t, 0), err
}

func (d epochDay) toTime() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d epochDay) String() string { return d.toTime().Format(time.DateOnly) }

func (d epochDay) truncateToMonday() epochDay { return d - epochDay(d.toTime().Weekday()+6)%7 }

// resolveZone accepts an IANA name or an offset such as +05:30, and falls back to UTC.
func resolveZone(zone string) *time.Location {
	if t, err := time.Parse("-07:00", zone); err == nil {
		_, offsetSeconds := t.Zone()
		return time.FixedZone(zone, offsetSeconds)
	}
	if location, err := time.LoadLocation(zone); err == nil {
		return location
	}
	return time.UTC
}

// inferZone returns the zone of a walk that has no zone name. It is the owner's, unless
// fileZone has another offset, or is nil and solar time at firstFix differs by over toleranceHours.
func inferZone(firstFix track.Fix, fileZone *time.Location, preferences prefs.Prefs) string {
	const toleranceHours = 3.5
	_, ownerOffsetSeconds := firstFix.Time().In(preferences.Location()).Zone()
	offsetSeconds, solarOffsetHours := ownerOffsetSeconds, firstFix.Lon/15
	if fileZone != nil {
		_, offsetSeconds = firstFix.Time().In(fileZone).Zone()
	} else if math.Abs(math.Remainder(solarOffsetHours-float64(ownerOffsetSeconds)/3600, 24)) > toleranceHours {
		offsetSeconds = int(math.Round(solarOffsetHours)) * 3600
	}
	if offsetSeconds == ownerOffsetSeconds {
		return getOwnerZone(firstFix.Time(), preferences)
	}
	return formatZoneOffset(offsetSeconds)
}

func getOwnerZone(t time.Time, preferences prefs.Prefs) string {
	_, offsetSeconds := t.In(preferences.Location()).Zone()
	return cmp.Or(preferences.Zone, formatZoneOffset(offsetSeconds))
}

// formatZoneOffset prefers the Etc/GMT names, which every browser accepts. Their sign is inverted.
func formatZoneOffset(offsetSeconds int) string {
	if hours := offsetSeconds / 3600; offsetSeconds%3600 == 0 && hours >= -12 && hours <= 14 {
		return fmt.Sprintf("Etc/GMT%+d", -hours)
	}
	return time.Unix(0, 0).In(time.FixedZone("", offsetSeconds)).Format("-07:00")
}
