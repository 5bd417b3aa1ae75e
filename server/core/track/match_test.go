package track_test

import (
	"slices"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
)

// traceBlock returns the measured route around a rectangle, from its southwest corner.
func traceBlock(northMeters, eastMeters float64, configure func(*tracktest.Walker)) []track.Point {
	w := tracktest.New(time.Date(2026, time.June, 1, 9, 0, 0, 0, time.UTC))
	configure(w)
	w.Fixes = nil
	w.Walk(northMeters).Turn(90).Walk(eastMeters).Turn(90).Walk(northMeters).Turn(90).Walk(eastMeters)
	return track.NewMeasuredTrack(w.Fixes, track.TimeRangeOf(w.Fixes)).BuildRoute(250)
}

func TestIsSamePath(t *testing.T) {
	clean := func(*tracktest.Walker) {}
	block := traceBlock(500, 300, clean)
	reversed := slices.Clone(block)
	slices.Reverse(reversed)
	for name, c := range map[string]struct {
		line     []track.Point
		expected bool
	}{
		"15 m of drift":     {traceBlock(500, 300, func(w *tracktest.Walker) { w.DriftMeters = 15 }), true},
		"reversed":          {reversed, true},
		"opposite corner":   {traceBlock(500, 300, func(w *tracktest.Walker) { w.Walk(500).Turn(90).Walk(300).Turn(90) }), true},
		"opposite pavement": {traceBlock(520, 320, clean), true},
		"next street":       {traceBlock(500, 380, clean), false},
		"shorter loop":      {traceBlock(350, 300, clean), false},
		"adjacent block":    {traceBlock(300, 500, func(w *tracktest.Walker) { w.Turn(270) }), false},
		"one point":         {block[:1], false},
	} {
		if forward, backward := track.IsSamePath(block, c.line), track.IsSamePath(c.line, block); forward != c.expected || backward != c.expected {
			t.Errorf("%s: IsSamePath = %t, and %t with swapped arguments; expected %t", name, forward, backward, c.expected)
		}
	}
}

func TestIsSamePath_CrossesAntimeridian(t *testing.T) {
	atAntimeridian := func(driftMeters float64) []track.Point {
		return traceBlock(500, 300, func(w *tracktest.Walker) { w.Position, w.DriftMeters = track.Point{-17, 179.999}, driftMeters })
	}
	if line := atAntimeridian(0); !track.IsSamePath(line, atAntimeridian(8)) || track.Haversine(line[0], track.ComputeCentroid(line)) > 400 {
		t.Errorf("no match, or centroid %v is far from the start", track.ComputeCentroid(line))
	}
}
