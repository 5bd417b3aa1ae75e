package demo

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"math"
	"math/rand/v2"
	"time"

	"github.com/idea-leash/leash/server/core/track"
)

const (
	// Every walk starts at the centre of Richmond Park.
	startLat, startLon = 51.4425, -0.2745
	fixInterval        = 4 * time.Second
	routeCount         = 7
)

// generateFixes returns one lap of one of routeCount closed routes, at a varying speed.
func generateFixes(daysAgo int, start time.Time, random *rand.Rand) (fixes []track.Fix) {
	routeIndex := float64(daysAgo % routeCount)
	meanRadiusMeters := 330 + 45*float64(daysAgo*3%routeCount)
	// computeOffsetMeters returns the position relative to the route's centre, for an angle from 0 to 2π.
	computeOffsetMeters := func(angle float64) (north, east float64) {
		radius := meanRadiusMeters * (1 + 0.22*math.Sin(2*angle+routeIndex) + 0.12*math.Sin(5*angle+2*routeIndex) + 0.03*math.Sin(13*angle))
		sin, cos := math.Sincos(angle + routeIndex*2*math.Pi/routeCount)
		return radius * cos, radius * sin
	}
	startNorth, startEast := computeOffsetMeters(0)
	meanSpeed := 1.15 + 0.3*random.Float64()
	for angle, now := 0.0, start; angle < 2*math.Pi; now = now.Add(fixInterval) {
		north, east := computeOffsetMeters(angle)
		speed := meanSpeed * (1 + 0.12*math.Sin(3*angle+routeIndex))
		fixes = append(fixes, track.Fix{
			UnixMilli: now.UnixMilli(), Accuracy: 5, Speed: &speed,
			Lat:       startLat + (north-startNorth+random.NormFloat64()/4)/track.MetersPerDegree,
			Lon:       startLon + (east-startEast+random.NormFloat64()/4)/track.MetersPerDegree/math.Cos(startLat*math.Pi/180),
			Elevation: new(35 + 12*math.Sin((north-startNorth)/300) + 8*math.Sin((east-startEast)/220)),
		})
		const angleStep = 1e-3
		nextNorth, nextEast := computeOffsetMeters(angle + angleStep)
		angle += angleStep * speed * fixInterval.Seconds() / math.Hypot(nextNorth-north, nextEast-east)
	}
	return fixes
}

// generateLandscapeJPEG renders a gradient sky, a sun and ridgeCount ridges.
func generateLandscapeJPEG(random *rand.Rand) io.Reader {
	const width, height, ridgeCount = 800, 600, 4
	landscape := image.NewRGBA(image.Rect(0, 0, width, height))
	phase, sunX := 20*random.Float64(), width*(0.2+0.6*random.Float64())
	for x := range width {
		var ridgeYs [ridgeCount]float64
		for i := range ridgeYs {
			angle := float64(x)/170 + phase*float64(i+1)
			ridgeYs[i] = 290 + 70*float64(i) + 34*math.Sin(angle) + 11*math.Sin(2.7*angle)
		}
		for y := range height {
			pixel := interpolateColor(color.RGBA{130, 170, 200, 255}, color.RGBA{250, 215, 160, 255}, min(1, float64(y)/320))
			if math.Hypot(float64(x)-sunX, float64(y)-220) < 42 {
				pixel = color.RGBA{255, 245, 215, 255}
			}
			for i, ridgeY := range ridgeYs {
				if float64(y) > ridgeY {
					pixel = interpolateColor(color.RGBA{160, 180, 165, 255}, color.RGBA{35, 75, 55, 255}, float64(i)/(ridgeCount-1))
				}
			}
			landscape.SetRGBA(x, y, pixel)
		}
	}
	return encodeJPEG(landscape)
}

// generateDogJPEG renders a dog's face from ellipses, mirrored about the vertical axis.
func generateDogJPEG() io.Reader {
	const side = 256
	fur, dark := color.RGBA{214, 150, 84, 255}, color.RGBA{43, 33, 26, 255}
	ellipses := []struct {
		x, y, radiusX, radiusY float64
		fill                   color.RGBA
	}{
		{0, side / 2, side, side, color.RGBA{176, 204, 160, 255}},
		{0, 270, 78, 80, fur}, {0, 128, 72, 80, fur}, {76, 122, 27, 62, color.RGBA{128, 76, 42, 255}},
		{0, 200, 15, 22, color.RGBA{226, 110, 110, 255}}, {0, 164, 42, 33, color.RGBA{250, 232, 204, 255}},
		{0, 151, 17, 12, dark}, {29, 112, 9, 10, dark},
	}
	portrait := image.NewRGBA(image.Rect(0, 0, side, side))
	for _, e := range ellipses {
		for x := range side {
			for y := range side {
				if math.Hypot((math.Abs(float64(x-side/2))-e.x)/e.radiusX, (float64(y)-e.y)/e.radiusY) < 1 {
					portrait.SetRGBA(x, y, e.fill)
				}
			}
		}
	}
	return encodeJPEG(portrait)
}

func encodeJPEG(picture image.Image) io.Reader {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, nil) // Writing to a bytes.Buffer cannot fail.
	return &file
}

func interpolateColor(from, to color.RGBA, fraction float64) color.RGBA {
	interpolate := func(a, b uint8) uint8 { return uint8(float64(a) + fraction*(float64(b)-float64(a))) }
	return color.RGBA{interpolate(from.R, to.R), interpolate(from.G, to.G), interpolate(from.B, to.B), 255}
}
