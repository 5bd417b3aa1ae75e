package prefs_test

import (
	"testing"

	"github.com/idea-leash/leash/server/platform/prefs"
)

func TestApplyChange_ZoneFollowsDeviceUnlessPinned(t *testing.T) {
	preferences := prefs.Prefs{Zone: "Europe/Madrid", QuietFrom: 21}
	for _, step := range []struct {
		change, expectedZone string
		isPinned             bool
	}{
		{`{"device_zone":"America/Bogota"}`, "America/Bogota", false},
		{`{"units":"mi"}`, "America/Bogota", false},
		{`{"zone":"Asia/Tokyo"}`, "Asia/Tokyo", true},
		{`{"device_zone":"America/Lima"}`, "Asia/Tokyo", true},
		{`{"units":"km"}`, "Asia/Tokyo", true},
		{`{"zone":"America/Lima","zone_pinned":false}`, "America/Lima", false},
		{`{"zone_pinned":true}`, "America/Lima", true},
		{`{"zone":""}`, "", false},
	} {
		if err := preferences.ApplyChange([]byte(step.change)); err != nil {
			t.Fatalf("ApplyChange(%s): %v", step.change, err)
		}
		if preferences.Zone != step.expectedZone || preferences.IsZonePinned != step.isPinned || preferences.QuietFrom != 21 {
			t.Errorf("ApplyChange(%s) = %+v, expected Zone %q, IsZonePinned %v and QuietFrom 21", step.change, preferences, step.expectedZone, step.isPinned)
		}
	}
}
