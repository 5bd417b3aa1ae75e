package track_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/core/track"
)

// buildLoopLegs returns a figure of eight that starts at, passes and ends at home.
// Only its corners are points. For a home just west of the antimeridian, it crosses it.
func buildLoopLegs(home track.Point) []track.Leg {
	return []track.Leg{
		{Kind: track.LegWalked, Points: []track.Point{home, {-16.79, 179.999}, {-16.79, -179.99}, home, {-16.81, 179.999}}},
		{Kind: track.LegGap, Points: []track.Point{{-16.81, 179.999}, {-16.81, 179.99}}},
		{Kind: track.LegWalked, Points: []track.Point{{-16.81, 179.99}, home}},
		{Kind: "vehicle", Points: []track.Point{home, {-17, 179}}},
	}
}

func TestPrivacyZones_HideEndsAndRevealOnlyGridCell(t *testing.T) {
	// The homes are 11 m apart and span 100 m in each direction, so at most four cells.
	zoneCenters := map[track.Point]bool{}
	for index := range 100 {
		home := track.Point{-16.8 + float64(index/10)/10_000, 179.999 + float64(index%10)/10_000}
		legs := buildLoopLegs(home)
		zones := track.NewPrivacyZones(legs)
		zoneCenters[zones[0]], zoneCenters[zones[1]] = true, true
		visibleLegs := zones.ClipLegs(legs)
		if distanceMeters := track.Haversine(home, visibleLegs[0].Points[0]); distanceMeters > 2*track.PrivacyRadiusMeters+10 {
			t.Fatalf("the first %.0f m from %v are hidden", distanceMeters, home)
		}
		for _, leg := range visibleLegs {
			for i, to := range leg.Points[1:] {
				for step := range 101 {
					if distanceMeters := track.Haversine(home, leg.Points[i].Interpolate(to, float64(step)/100)); distanceMeters < track.PrivacyRadiusMeters || distanceMeters > 2000 {
						t.Fatalf("a line is drawn %.0f m from %v", distanceMeters, home)
					}
				}
			}
		}
	}
	if len(zoneCenters) > 4 {
		t.Errorf("100 neighbouring homes have %d zones, expected at most 4", len(zoneCenters))
	}
}

func TestPrivacyZones_ZeroValueHidesNothing(t *testing.T) {
	legs := buildLoopLegs(track.Point{-16.8, 179.999})
	if diff := cmp.Diff(legs[:3], track.PrivacyZones{}.ClipLegs(legs)); diff != "" {
		t.Errorf("the zero PrivacyZones changed the legs on foot:\n%s", diff)
	}
}
