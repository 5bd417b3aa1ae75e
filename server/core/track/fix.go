// Package track parses, writes and measures GPS tracks. It does no I/O of its own.
package track

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// MaxFixes is the limit for one track: over five days at one fix per second.
const MaxFixes = 500_000

const earthRadiusMeters = 6_371_008.8

// MetersPerDegree is the length of one degree of latitude, rounded to a meter.
const MetersPerDegree = 111_195

// A timestamp outside this range is a placeholder value.
const (
	minUnixMilli = 946_684_800_000   // 2000
	maxUnixMilli = 4_102_444_800_000 // 2100
)

// Fix is one unfiltered reading of a GPS receiver.
type Fix struct {
	UnixMilli int64   `json:"t"`
	Lat       float64 `json:"lat"`
	Lon       float64 `json:"lon"`
	// Accuracy is the reported error radius in meters, or 0 if unknown.
	Accuracy float64 `json:"acc,omitempty"`
	// Speed is the receiver's reported speed in m/s.
	Speed *float64 `json:"speed,omitempty"`
	// Elevation is in meters.
	Elevation *float64 `json:"ele,omitempty"`
	// Odometer is the cumulative distance in meters that a watch recorded. Only files have it.
	Odometer *float64 `json:"-"`
	// Resumed is set on the first fix after a pause.
	Resumed bool `json:"resumed,omitempty"`
}

// Time returns the timestamp in UTC.
func (f Fix) Time() time.Time { return time.UnixMilli(f.UnixMilli).UTC() }

// Point returns the coordinates.
func (f Fix) Point() Point { return Point{f.Lat, f.Lon} }

// IsPlausibleTime reports whether t is in the years 2000 to 2099.
func IsPlausibleTime(t time.Time) bool {
	return t.UnixMilli() >= minUnixMilli && t.UnixMilli() < maxUnixMilli
}

// isValid also rejects 0,0, which receivers write when they have no position.
func (f Fix) isValid() bool {
	return IsPlausibleTime(f.Time()) && math.Abs(f.Lat) <= 90 && math.Abs(f.Lon) <= 180 && f.Point() != Point{}
}

// NormalizeFixes returns a copy of fixes sorted by time, without invalid fixes, keeping
// the first of each timestamp. It clears sentinel values, such as a negative speed.
func NormalizeFixes(fixes []Fix) []Fix {
	const maxReading = 1e6
	normalized := make([]Fix, 0, len(fixes))
	for _, f := range fixes {
		if !f.isValid() {
			continue
		}
		if !(f.Accuracy > 0) {
			f.Accuracy = 0
		}
		f.Accuracy = min(f.Accuracy, maxReading)
		if f.Speed != nil && !(*f.Speed >= 0 && *f.Speed < maxReading) {
			f.Speed = nil
		}
		if f.Elevation != nil && !(math.Abs(*f.Elevation) < maxReading) {
			f.Elevation = nil
		}
		if f.Odometer != nil && !(*f.Odometer >= 0 && *f.Odometer < maxReading) {
			f.Odometer = nil
		}
		normalized = append(normalized, f)
	}
	compareTimes := func(a, b Fix) int { return cmp.Compare(a.UnixMilli, b.UnixMilli) }
	if !slices.IsSortedFunc(normalized, compareTimes) {
		slices.SortStableFunc(normalized, compareTimes)
	}
	return slices.CompactFunc(normalized, func(a, b Fix) bool { return a.UnixMilli == b.UnixMilli })
}

// SliceFixes returns the subslice of normalized fixes within timeRange.
func SliceFixes(fixes []Fix, timeRange TimeRange) []Fix {
	findIndex := func(unixMilli int64) int {
		i, _ := slices.BinarySearchFunc(fixes, unixMilli, func(f Fix, unixMilli int64) int { return cmp.Compare(f.UnixMilli, unixMilli) })
		return i
	}
	first := findIndex(timeRange.From.UnixMilli())
	return fixes[first:max(first, findIndex(timeRange.To.UnixMilli()+1))]
}

// Point is a latitude and a longitude, in degrees.
type Point [2]float64

// Lat returns the latitude.
func (p Point) Lat() float64 { return p[0] }

// Lon returns the longitude.
func (p Point) Lon() float64 { return p[1] }

// Haversine returns the great-circle distance between a and b in meters.
func Haversine(a, b Point) float64 {
	sinLat := math.Sin(toRadians(b.Lat()-a.Lat()) / 2)
	sinLon := math.Sin(toRadians(b.Lon()-a.Lon()) / 2)
	h := sinLat*sinLat + math.Cos(toRadians(a.Lat()))*math.Cos(toRadians(b.Lat()))*sinLon*sinLon
	return 2 * earthRadiusMeters * math.Asin(math.Sqrt(min(h, 1)))
}

// Interpolate interpolates linearly from p (fraction 0) to a nearby q (fraction 1).
func (p Point) Interpolate(q Point, fraction float64) Point {
	return Point{p.Lat() + fraction*(q.Lat()-p.Lat()), wrapLongitude(p.Lon() + fraction*wrapLongitude(q.Lon()-p.Lon()))}
}

// wrapLongitude maps lon into the range -180 to 180.
func wrapLongitude(lon float64) float64 { return lon - 360*math.Round(lon/360) }

func toRadians(degrees float64) float64 { return degrees * math.Pi / 180 }
