// Package prefs stores the preferences that the owner sets in the app, and formats
// distances and times according to them.
package prefs

import (
	"context"
	"errors"
	"strings"
	"time"
	_ "time/tzdata" // A walk's zone must resolve on a machine without a time zone database.

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
)

// Units is the unit in which distances are displayed. Distances are always stored in metres.
type Units string

// The supported units.
const (
	Kilometres Units = "km"
	Miles      Units = "mi"
)

// Meters returns the length of one unit.
func (u Units) Meters() float64 {
	if u == Miles {
		return 1609.344
	}
	return 1000
}

// Prefs are the owner's preferences. Hours range from 0 to 23 in Zone.
type Prefs struct {
	Units Units `json:"units"`
	// Zone is an IANA name. Empty means the server's local zone.
	Zone string `json:"zone"`
	// IsZonePinned stops Zone from following the device that runs the app.
	IsZonePinned bool `json:"zone_pinned"`
	// DayStartsAt is the hour before which a walk belongs to the previous day.
	DayStartsAt         int     `json:"day_starts_at"`
	WeeklyGoalMeters    float64 `json:"weekly_goal_m"`
	BaseMapEnabled      bool    `json:"base_map"`
	TileURL             string  `json:"tile_url"`
	RoutePictureEnabled bool    `json:"route_picture"`
	NudgesEnabled       bool    `json:"nudges"`
	QuietFrom           int     `json:"quiet_from"`
	QuietUntil          int     `json:"quiet_until"`
	SearchesPerWalk     int     `json:"searches_per_walk"`
	SearchesPerDay      int     `json:"searches_per_day"`
	SpokenCuesEnabled   bool    `json:"spoken_cues"`
	// Language is "en" or "es". Empty follows the owner's browser or Telegram app.
	Language string `json:"language"`
	// SpeechLanguages are the ISO 639-1 codes that the owner speaks. Empty means the owner's language and English.
	SpeechLanguages []string `json:"speech_languages"`

	// decimalSeparator is that of the context that loaded the preferences. Empty means a point.
	decimalSeparator string
}

var setting = db.Setting[Prefs]{Key: "prefs", Default: Prefs{
	Units:            Kilometres,
	WeeklyGoalMeters: 20_000,
	TileURL:          "https://tile.openstreetmap.org/{z}/{x}/{y}.png",
	NudgesEnabled:    true,
	QuietFrom:        21,
	QuietUntil:       8,
	SearchesPerWalk:  3,
	SearchesPerDay:   8,
	SpeechLanguages:  []string{},
}}

// Load returns the stored preferences, with defaults for unset fields.
// They format distances in the language of ctx.
func Load(ctx context.Context, q db.Querier) (Prefs, error) {
	p, err := setting.Get(ctx, q)
	p.decimalSeparator = i18n.Format(ctx, "format.decimal_separator")
	return p, err
}

// Update applies edit to the stored preferences, then validates, stores and returns the result.
func Update(ctx context.Context, database *db.DB, edit func(*Prefs) error) (Prefs, error) {
	return database.WriteValue(ctx, func(tx *db.Tx) (Prefs, error) {
		p, err := Load(ctx, tx)
		if err != nil {
			return p, err
		}
		if err := edit(&p); err != nil {
			return p, err
		}
		if err := p.validate(); err != nil {
			return p, err
		}
		return p, errors.Join(setting.Set(ctx, tx, p), updateDefaultLanguage(ctx, tx))
	})
}

func (p Prefs) validate() error {
	_, zoneErr := time.LoadLocation(p.Zone)
	switch {
	case p.Units != Kilometres && p.Units != Miles:
		return apperr.Invalid("prefs.invalid_units", "units", p.Units)
	case zoneErr != nil:
		return apperr.Invalid("prefs.invalid_zone", "zone", p.Zone, "cause", zoneErr)
	case min(p.DayStartsAt, p.QuietFrom, p.QuietUntil) < 0 || max(p.DayStartsAt, p.QuietFrom, p.QuietUntil) > 23:
		return apperr.Invalid("prefs.hour_out_of_range", "day_starts_at", p.DayStartsAt, "quiet_from", p.QuietFrom, "quiet_until", p.QuietUntil)
	case p.WeeklyGoalMeters < 0 || p.SearchesPerWalk < 0 || p.SearchesPerDay < 0:
		return apperr.Invalid("prefs.negative_limit", "weekly_goal_m", p.WeeklyGoalMeters, "searches_per_walk", p.SearchesPerWalk, "searches_per_day", p.SearchesPerDay)
	case !strings.HasPrefix(p.TileURL, "https://") || !strings.Contains(p.TileURL, "{z}"):
		return apperr.Invalid("prefs.invalid_tile_url") // TileURL may hold an API key, so it is not a parameter.
	}
	return p.validateLanguages()
}

// Location returns the owner's time zone.
func (p Prefs) Location() *time.Location {
	zone, err := time.LoadLocation(p.Zone)
	if p.Zone == "" || err != nil {
		return time.Local
	}
	return zone
}

// GetDayStart returns the start of the owner's day that contains t.
func (p Prefs) GetDayStart(t time.Time) time.Time {
	t = t.In(p.Location())
	start := p.computeDayStart(t)
	if start.After(t) {
		return start.AddDate(0, 0, -1)
	}
	return start
}

// ParseDayStart returns the start of the owner's day on date, which has the form 2006-01-02.
func (p Prefs) ParseDayStart(date string) (time.Time, error) {
	t, err := time.Parse(time.DateOnly, date)
	return p.computeDayStart(t), err
}

func (p Prefs) computeDayStart(date time.Time) time.Time {
	return time.Date(date.Year(), date.Month(), date.Day(), p.DayStartsAt, 0, 0, 0, p.Location())
}

// IsQuietTime reports whether t is in [QuietFrom, QuietUntil), when no unsolicited message is sent.
func (p Prefs) IsQuietTime(t time.Time) bool {
	hoursSinceStart := (t.In(p.Location()).Hour() - p.QuietFrom + 24) % 24
	return hoursSinceStart < (p.QuietUntil-p.QuietFrom+24)%24
}
