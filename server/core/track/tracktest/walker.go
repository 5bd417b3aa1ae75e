// Package tracktest generates tracks of known length.
package tracktest

import (
	"bytes"
	"math"
	"math/rand/v2"
	"time"

	"github.com/idea-leash/leash/server/core/track"
)

const metersPerDegree = 111_195.08

// Walker simulates a receiver that records one fix per second. Its fields may be changed between moves.
type Walker struct {
	Fixes    []track.Fix
	Now      time.Time
	Position track.Point
	// DriftMeters is the RMS position error, which has a correlation time of 30 seconds.
	DriftMeters  float64
	Accuracy     float64
	ReportsSpeed bool

	headingRadians float64
	errorMeters    [2]float64
	random         *rand.Rand
}

// New returns a Walker at 51°N 0.01°E, heading north, with one fix at start.
func New(start time.Time) *Walker {
	w := &Walker{Now: start, Position: track.Point{51, 0.01}, Accuracy: 5, random: rand.New(rand.NewPCG(1, 2))}
	w.recordFix(0)
	return w
}

// Walk advances by meters at 1.25 m/s.
func (w *Walker) Walk(meters float64) *Walker { return w.Move(meters, 1.25) }

// Move advances by meters at speed, in m/s.
func (w *Walker) Move(meters, speed float64) *Walker {
	for range int(math.Round(meters / speed)) {
		w.advanceOneSecond(speed)
	}
	return w
}

// Stand records fixes for duration without moving.
func (w *Walker) Stand(duration time.Duration) *Walker {
	for range duration / time.Second {
		w.advanceOneSecond(0)
	}
	return w
}

// Turn changes the heading clockwise by degrees.
func (w *Walker) Turn(degrees float64) *Walker {
	w.headingRadians += degrees * math.Pi / 180
	return w
}

// SuppressFixes calls simulate and discards the fixes that it records.
func (w *Walker) SuppressFixes(simulate func()) *Walker {
	fixCount := len(w.Fixes)
	simulate()
	w.Fixes = w.Fixes[:fixCount]
	return w
}

// Downsample returns one fix every intervalSeconds.
func (w *Walker) Downsample(intervalSeconds int) []track.Fix {
	var fixes []track.Fix
	for i := 0; i < len(w.Fixes); i += intervalSeconds {
		fixes = append(fixes, w.Fixes[i])
	}
	return fixes
}

// EncodeGPX returns the fixes as a GPX file.
func (w *Walker) EncodeGPX() *bytes.Buffer {
	var file bytes.Buffer
	_ = track.WriteGPX(&file, "Walk", w.Fixes) // Writing to a bytes.Buffer cannot fail.
	return &file
}

func (w *Walker) advanceOneSecond(speed float64) {
	w.Now = w.Now.Add(time.Second)
	w.Position = offsetPoint(w.Position, speed*math.Cos(w.headingRadians), speed*math.Sin(w.headingRadians))
	decay := math.Exp(-1.0 / 30)
	for i := range w.errorMeters {
		w.errorMeters[i] = decay*w.errorMeters[i] + w.DriftMeters*math.Sqrt((1-decay*decay)/2)*w.random.NormFloat64()
	}
	w.recordFix(speed)
}

func (w *Walker) recordFix(speed float64) {
	position := offsetPoint(w.Position, w.errorMeters[0], w.errorMeters[1])
	fix := track.Fix{UnixMilli: w.Now.UnixMilli(), Lat: position.Lat(), Lon: position.Lon(), Accuracy: w.Accuracy}
	if w.ReportsSpeed {
		fix.Speed = &speed
	}
	w.Fixes = append(w.Fixes, fix)
}

func offsetPoint(p track.Point, northMeters, eastMeters float64) track.Point {
	lon := p.Lon() + eastMeters/metersPerDegree/math.Cos(p.Lat()*math.Pi/180)
	return track.Point{p.Lat() + northMeters/metersPerDegree, math.Remainder(lon, 360)}
}
