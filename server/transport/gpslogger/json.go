package gpslogger

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"math"

	"github.com/idea-leash/leash/server/core/track"
)

// message has the fields of every app that posts JSON.
type message struct {
	ownTracksMessage
	Locations []overlandFeature `json:"locations"`
	DeviceID  string            `json:"device_id"`
	Location  *traccarLocation  `json:"location"`
}

func decodeJSON(body []byte) payload {
	if body[0] == '{' {
		body = bytes.Join([][]byte{[]byte("["), body, []byte("]")}, nil)
	}
	content := payload{app: OwnTracks, fixesByDeviceName: map[string][]track.Fix{}}
	addFix := func(deviceName string, fix track.Fix) {
		content.fixesByDeviceName[deviceName] = append(content.fixesByDeviceName[deviceName], fix)
	}
	var messages []message
	// A field of the wrong type invalidates only its own fix.
	if err := json.Unmarshal(body, &messages); err != nil {
		if _, isTypeError := errors.AsType[*json.UnmarshalTypeError](err); !isTypeError {
			return content
		}
	}
	for _, m := range messages {
		switch {
		case m.Locations != nil:
			content.app = Overland
			for _, feature := range m.Locations {
				addFix(feature.Properties.DeviceID, feature.toFix())
			}
		case m.Location != nil:
			content.app, content.traccarID = Traccar, m.DeviceID
			addFix(m.DeviceID, m.Location.toFix())
		default:
			addFix(cmp.Or(m.Topic, m.TrackerID), m.toFix())
		}
	}
	return content
}

// For a message without a position, each toFix returns a fix that track.NormalizeFixes drops.

type ownTracksMessage struct {
	Type        string   `json:"_type"`
	Topic       string   `json:"topic"`
	TrackerID   string   `json:"tid"`
	Trigger     string   `json:"t"`
	UnixSeconds int64    `json:"tst"`
	Lat         *float64 `json:"lat"`
	Lon         *float64 `json:"lon"`
	Accuracy    float64  `json:"acc"`
	Altitude    *float64 `json:"alt"`
}

// toFix skips a ping, which pairs the current time with an old position. It omits
// the speed, whose resolution of 1 km/h is too low for a walk.
func (m ownTracksMessage) toFix() track.Fix {
	if m.Type != "location" || m.Trigger == "p" {
		return track.Fix{}
	}
	return track.Fix{UnixMilli: m.UnixSeconds * 1000, Lat: dereferenceOrNaN(m.Lat), Lon: dereferenceOrNaN(m.Lon), Accuracy: m.Accuracy, Elevation: m.Altitude}
}

type overlandFeature struct {
	Geometry struct {
		LonLat [2]*float64 `json:"coordinates"`
	} `json:"geometry"`
	Properties struct {
		Timestamp string   `json:"timestamp"`
		Accuracy  float64  `json:"horizontal_accuracy"`
		Speed     *float64 `json:"speed"`
		Altitude  *float64 `json:"altitude"`
		DeviceID  string   `json:"device_id"`
		Action    string   `json:"action"`
		Type      string   `json:"type"`
	} `json:"properties"`
}

func (f overlandFeature) toFix() track.Fix {
	p := f.Properties
	if p.Action != "" || p.Type == "trip" {
		return track.Fix{}
	}
	return track.Fix{
		UnixMilli: parseUnixMilli(p.Timestamp), Lat: dereferenceOrNaN(f.Geometry.LonLat[1]), Lon: dereferenceOrNaN(f.Geometry.LonLat[0]),
		Accuracy: p.Accuracy, Speed: p.Speed, Elevation: p.Altitude,
	}
}

type traccarLocation struct {
	Timestamp string `json:"timestamp"`
	Coords    struct {
		Latitude  *float64 `json:"latitude"`
		Longitude *float64 `json:"longitude"`
		Accuracy  float64  `json:"accuracy"`
		Speed     *float64 `json:"speed"`
		Altitude  *float64 `json:"altitude"`
	} `json:"coords"`
}

func (l traccarLocation) toFix() track.Fix {
	c := l.Coords
	return track.Fix{
		UnixMilli: parseUnixMilli(l.Timestamp), Lat: dereferenceOrNaN(c.Latitude), Lon: dereferenceOrNaN(c.Longitude),
		Accuracy: c.Accuracy, Speed: c.Speed, Elevation: c.Altitude,
	}
}

func dereferenceOrNaN(value *float64) float64 {
	if value == nil {
		return math.NaN()
	}
	return *value
}
