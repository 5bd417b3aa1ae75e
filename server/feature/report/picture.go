package report

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/fogleman/gg"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
)

const (
	picturePixels = 900
	marginPixels  = 70
)

// planePoint is an offset in metres east and north of the start of the route.
type planePoint struct{ x, y float64 }

// postPicture sends a picture of the route, unless all of it is inside the privacy zones.
func (s *Service) postPicture(ctx context.Context, walkID string, legs []track.Leg) error {
	legs = track.NewPrivacyZones(legs).ClipLegs(legs)
	if len(legs) == 0 {
		return nil
	}
	var png bytes.Buffer
	if err := drawRoute(&png, legs); err != nil {
		return fmt.Errorf("draw walk %s: %w", walkID, err)
	}
	name := db.NewID() + ".png"
	path := s.getPicturePath(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(path, png.Bytes(), 0o600); err != nil {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if err := tx.Execute(ctx, `UPDATE recaps SET picture = ? WHERE walk_id = ?`, name, walkID); err != nil {
			return err
		}
		return s.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Key: "picture:" + walkID, PhotoPath: path, Text: i18n.Format(ctx, "report.picture_caption")})
	})
}

func (s *Service) getPicturePath(name string) string {
	return filepath.Join(s.deps.Home, "pictures", name)
}

func (s *Service) removeWalkPicture(ctx context.Context, walkID string) error {
	name, err := db.QueryOne[string](ctx, s.deps.Store, `SELECT picture FROM recaps WHERE walk_id = ?`, walkID)
	if err != nil {
		return err
	}
	return s.removePicture(name)
}

func (s *Service) removePicture(name string) error {
	if name == "" {
		return nil
	}
	return atomicfile.Remove(s.getPicturePath(name))
}

func projectPoint(origin, p track.Point) planePoint {
	east := math.Remainder(p.Lon()-origin.Lon(), 360) * math.Cos(origin.Lat()*math.Pi/180)
	return planePoint{east * track.MetersPerDegree, (p.Lat() - origin.Lat()) * track.MetersPerDegree}
}

// drawRoute writes legs as a PNG with no map and no scale.
func drawRoute(w io.Writer, legs []track.Leg) error {
	origin := legs[0].Points[0]
	var low, high planePoint
	for _, leg := range legs {
		for _, point := range leg.Points {
			at := projectPoint(origin, point)
			low, high = planePoint{min(low.x, at.x), min(low.y, at.y)}, planePoint{max(high.x, at.x), max(high.y, at.y)}
		}
	}
	scale := (picturePixels - 2*marginPixels) / max(high.x-low.x, high.y-low.y, track.PrivacyRadiusMeters)

	canvas := gg.NewContext(picturePixels, picturePixels)
	canvas.SetHexColor("#f6f2e8")
	canvas.Clear()
	canvas.SetHexColor("#2f6b4f")
	canvas.SetLineWidth(9)
	for _, leg := range legs {
		canvas.SetDash()
		if leg.Kind == track.LegGap {
			canvas.SetDash(4, 20)
		}
		for _, point := range leg.Points {
			at := projectPoint(origin, point)
			canvas.LineTo(picturePixels/2+(at.x-(low.x+high.x)/2)*scale, picturePixels/2-(at.y-(low.y+high.y)/2)*scale)
		}
		canvas.Stroke()
	}
	return canvas.EncodePNG(w)
}
