package report

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/walk"
)

// maxThumbnailPoints is enough for a route in one cell of a calendar.
const maxThumbnailPoints = 80

// routeToleranceMeters allows for GPS error between an idea or photo and the route.
const routeToleranceMeters = 50

// PrintoutListening is a played range or a marked passage of an episode.
type PrintoutListening struct {
	Episode string  `json:"episode"`
	Seconds float64 `json:"heard_s"`
	Passage string  `json:"passage"`
}

// Printout is the content of one printed walk. It holds no hidden location.
type Printout struct {
	walk.Walk
	Legs        []track.Leg          `json:"legs"`
	NewCoverage [][]track.Point      `json:"new_ground"`
	Ideas       []PrintoutIdea       `json:"ideas"`
	Missions    []mission.Completion `json:"missions"`
	Photos      []photo.Photo        `json:"photos"`
	Listening   []PrintoutListening  `json:"heard"`
}

// PrintoutIdea is the text of an idea, with its location unless that is hidden.
type PrintoutIdea struct {
	ID   string    `json:"id"`
	At   time.Time `json:"at"`
	Text string    `json:"text"`
	Lat  *float64  `json:"lat,omitempty"`
	Lon  *float64  `json:"lon,omitempty"`
}

// GetWalkPrintout returns the content of a printed walk. A printout is shown to
// others, so both ends of the route are hidden unless showEnds is set.
func (s *Service) GetWalkPrintout(ctx context.Context, id string, showEnds bool) (Printout, error) {
	detail, err := s.deps.Walks.Get(ctx, id)
	if err != nil {
		return Printout{}, err
	}
	var privacyZones track.PrivacyZones
	if !showEnds {
		privacyZones = track.NewPrivacyZones(detail.Legs)
	}
	w := Printout{Walk: detail.Walk, Legs: privacyZones.ClipLegs(detail.Legs), NewCoverage: [][]track.Point{}, Ideas: []PrintoutIdea{}}
	w.SimplifiedRoute = nil
	// A location away from the route belongs to a trimmed part, which is often the owner's home.
	redactLocation := func(lat, lon *float64) (*float64, *float64) {
		if lat == nil || lon == nil {
			return nil, nil
		}
		if at := (track.Point{*lat, *lon}); !showEnds && (!privacyZones.IsVisible(at) || !isNearRoute(w.Legs, at)) {
			return nil, nil
		}
		return lat, lon
	}
	for _, polyline := range detail.NewCoverage {
		w.NewCoverage = append(w.NewCoverage, track.ClipPolyline(polyline, privacyZones.IsVisible)...)
	}
	ideas, ideasErr := s.deps.Ideas.ListByWalk(ctx, s.deps.Store, w.ID)
	for _, i := range ideas {
		if i.State == idea.StateReady {
			lat, lon := redactLocation(i.Lat, i.Lon)
			w.Ideas = append(w.Ideas, PrintoutIdea{i.ID, i.At, i.Text, lat, lon})
		}
	}
	photos, photosErr := s.deps.Photos.ListByWalk(ctx, s.deps.Store, w.ID)
	for i, p := range photos {
		photos[i].Lat, photos[i].Lon = redactLocation(p.Lat, p.Lon)
	}
	missions, missionsErr := s.deps.Missions.ListByWalk(ctx, s.deps.Store, w.ID)
	history, historyErr := s.deps.Listening.GetWalkHistory(ctx, w.ID)
	w.Photos, w.Missions, w.Listening = photos, missions, []PrintoutListening{}
	for _, playback := range history.Playbacks {
		w.Listening = append(w.Listening, PrintoutListening{Episode: playback.Episode, Seconds: playback.ToSeconds - playback.FromSeconds})
	}
	for _, mark := range history.Marks {
		w.Listening = append(w.Listening, PrintoutListening{Episode: mark.Episode, Passage: mark.Passage})
	}
	return w, errors.Join(ideasErr, photosErr, missionsErr, historyErr)
}

func isNearRoute(legs []track.Leg, at track.Point) bool {
	isNear := func(p track.Point) bool { return track.Haversine(p, at) < routeToleranceMeters }
	return slices.ContainsFunc(legs, func(leg track.Leg) bool { return len(track.ClipPolyline(leg.Points, isNear)) > 0 })
}

// GetMonthPrintout returns the counted walks of a month such as 2026-06, oldest first.
func (s *Service) GetMonthPrintout(ctx context.Context, month string, showEnds bool) ([]Printout, error) {
	if _, err := time.Parse("2006-01", month); err != nil {
		return nil, apperr.Invalid("report.month_invalid", "month", month)
	}
	counted, err := s.deps.Walks.ListByMonth(ctx, month)
	if err != nil {
		return nil, err
	}
	walks := make([]Printout, len(counted))
	for i, summary := range counted {
		if walks[i], err = s.GetWalkPrintout(ctx, summary.ID, showEnds); err != nil {
			return nil, err
		}
		for j, leg := range walks[i].Legs {
			walks[i].Legs[j].Points = track.SimplifyPolyline(leg.Points, maxThumbnailPoints)
		}
		for j, polyline := range walks[i].NewCoverage {
			walks[i].NewCoverage[j] = track.SimplifyPolyline(polyline, maxThumbnailPoints)
		}
	}
	return walks, nil
}
