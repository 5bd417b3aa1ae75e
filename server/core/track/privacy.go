package track

import (
	"math"
	"slices"
)

// PrivacyRadiusMeters is the minimum distance that PrivacyZones hides around each
// end. The maximum is twice that.
const PrivacyRadiusMeters = 200

// privacyCellMeters is the side of the grid cells on which zones are centred. Half
// of a cell's diagonal is less than half of PrivacyRadiusMeters.
const privacyCellMeters = 140

// PrivacyZones hides the start and end of a walk, which are often the owner's
// home. Each element is the centre of a circle. The zero value hides nothing.
type PrivacyZones []Point

// NewPrivacyZones covers both ends of the legs on foot. A zone is centred on the
// grid cell that contains the end, so walks from one home share a zone. Zones that
// varied at random around the end would average to its location over many walks.
func NewPrivacyZones(legs []Leg) PrivacyZones {
	if legs = filterLegsOnFoot(legs); len(legs) == 0 {
		return nil
	}
	lastPoints := legs[len(legs)-1].Points
	return PrivacyZones{snapToPrivacyCell(legs[0].Points[0]), snapToPrivacyCell(lastPoints[len(lastPoints)-1])}
}

// snapToPrivacyCell returns the centre of the cell that contains p.
func snapToPrivacyCell(p Point) Point {
	snapDegrees := func(degrees, metersPerDegree float64) float64 {
		cellDegrees := 180 / math.Ceil(180*metersPerDegree/privacyCellMeters)
		return (math.Floor(degrees/cellDegrees) + 0.5) * cellDegrees
	}
	lat := snapDegrees(p.Lat(), MetersPerDegree)
	return Point{lat, snapDegrees(p.Lon(), MetersPerDegree*math.Abs(math.Cos(toRadians(lat))))}
}

// IsVisible reports whether p is outside every zone.
func (z PrivacyZones) IsVisible(p Point) bool {
	return !slices.ContainsFunc(z, func(center Point) bool { return Haversine(center, p) < 1.5*PrivacyRadiusMeters })
}

// ClipLegs returns the parts of the legs on foot that are outside every zone.
func (z PrivacyZones) ClipLegs(legs []Leg) []Leg {
	visibleLegs := []Leg{}
	for _, leg := range filterLegsOnFoot(legs) {
		for _, points := range ClipPolyline(leg.Points, z.IsVisible) {
			visibleLegs = append(visibleLegs, Leg{leg.Kind, points})
		}
	}
	return visibleLegs
}

// HideEnds returns the fixes outside the PrivacyZones of legs, and of the first and last fix, which may be
// in a vehicle. It clears the odometer, which would give the distance to the start.
func HideEnds(fixes []Fix, legs []Leg) (visibleFixes []Fix) {
	if len(fixes) == 0 {
		return nil
	}
	zones := append(NewPrivacyZones(legs), snapToPrivacyCell(fixes[0].Point()), snapToPrivacyCell(fixes[len(fixes)-1].Point()))
	followsHidden := false
	for _, f := range fixes {
		isVisible := zones.IsVisible(f.Point())
		if isVisible {
			f.Resumed, f.Odometer = f.Resumed || followsHidden, nil
			visibleFixes = append(visibleFixes, f)
		}
		followsHidden = !isVisible
	}
	return visibleFixes
}

func filterLegsOnFoot(legs []Leg) []Leg {
	return slices.DeleteFunc(slices.Clone(legs), func(leg Leg) bool { return leg.Kind == legVehicle || len(leg.Points) == 0 })
}
