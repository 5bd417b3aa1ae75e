package gpslogger

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/idea-leash/leash/server/core/track"
)

// decodeForm decodes the OsmAnd protocol, which GPSLogger and Traccar Client
// share. They use different units for "speed", so only "mps", from BuildSetups, is read.
func decodeForm(query string) payload {
	// An unexpanded placeholder invalidates only its own field.
	form, _ := url.ParseQuery(query)
	lat, lon, _ := strings.Cut(form.Get("location"), ",")
	fix := track.Fix{
		UnixMilli: parseUnixMilli(form.Get("timestamp")),
		Lat:       dereferenceOrNaN(parseNumber(cmp.Or(form.Get("lat"), lat))),
		Lon:       dereferenceOrNaN(parseNumber(cmp.Or(form.Get("lon"), lon))),
		Speed:     parseNumber(form.Get("mps")),
		Elevation: parseNumber(form.Get("altitude")),
	}
	if accuracy := parseNumber(cmp.Or(form.Get("accuracy"), form.Get("acc"))); accuracy != nil {
		fix.Accuracy = *accuracy
	}
	deviceName := cmp.Or(form.Get("id"), form.Get("deviceid"))
	content := payload{Traccar, deviceName, map[string][]track.Fix{deviceName: {fix}}}
	if app := form.Get("app"); app == GPSLogger || app == OsmAnd {
		content.app = app
	}
	return content
}

func parseNumber(text string) *float64 {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil {
		return nil
	}
	return &value
}

// parseUnixMilli parses Unix seconds, Unix milliseconds or ISO 8601. It returns 0 for other text.
func parseUnixMilli(text string) int64 {
	// As seconds this is in the year 5138; as milliseconds, in 1973.
	const minUnixMilli = 1e11
	if t, ok := track.ParseTime(text); ok {
		return t.UnixMilli()
	}
	switch n := parseNumber(text); {
	case n == nil:
		return 0
	case *n < minUnixMilli:
		return int64(*n * 1000)
	default:
		return int64(*n)
	}
}
