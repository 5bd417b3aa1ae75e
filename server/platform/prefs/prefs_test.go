package prefs_test

import (
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

func TestFormat_DistanceDurationAndPosition(t *testing.T) {
	metric, imperial := prefs.Prefs{Units: prefs.Kilometres}, prefs.Prefs{Units: prefs.Miles}
	for _, test := range [][2]string{
		{metric.FormatDistance(3249), "3.25 km"},
		{metric.FormatDistance(310_400), "310 km"},
		{imperial.FormatDistance(20_000), "12.4 mi"},
		{prefs.FormatDuration(t.Context(), 40*time.Second), "40 s"},
		{prefs.FormatDuration(t.Context(), 59*time.Minute+45*time.Second), "1 h 00 min"},
		{prefs.FormatPosition(754), "12:34"},
		{prefs.FormatPosition(3723), "1:02:03"},
	} {
		if actual, expected := test[0], test[1]; actual != expected {
			t.Errorf("formatted %q, expected %q", actual, expected)
		}
	}
}

func TestIsQuietTime_SpansMidnightInOwnerZone(t *testing.T) {
	preferences := prefs.Prefs{Zone: "Asia/Tokyo", QuietFrom: 21, QuietUntil: 8}
	for hour, expected := range map[int]bool{20: false, 21: true, 0: true, 7: true, 8: false} {
		if actual := preferences.IsQuietTime(time.Date(2026, 6, 10, hour, 30, 0, 0, preferences.Location()).UTC()); actual != expected {
			t.Errorf("IsQuietTime(%d:30) = %v, expected %v", hour, actual, expected)
		}
	}
}

func TestUpdate_InvalidValueStoresNothing(t *testing.T) {
	env := testutil.NewEnv(t)
	_, err := prefs.Update(t.Context(), env.Store, func(p *prefs.Prefs) error {
		p.Units, p.Zone = prefs.Miles, "Middle/Earth"
		return nil
	})
	testutil.AssertError(t, err, apperr.KindInvalid, `"Middle/Earth" is not a time zone`)
	if stored, err := prefs.Load(t.Context(), env.Store); err != nil || stored.Units != prefs.Kilometres {
		t.Errorf("Units = %s, %v; expected km", stored.Units, err)
	}
}
