package gpslogger

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/url"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
)

// Setup describes how to configure one app for this server.
type Setup struct {
	// App is the app's display name.
	App string `json:"app"`
	// URL must be pasted unchanged, because the app expands its placeholders.
	URL string `json:"url"`
	// Link is a deep link that configures the app, if it supports one.
	Link  string   `json:"link,omitempty"`
	Steps []string `json:"steps"`
}

// BuildSetups returns the Setup of each app for the server at baseURL.
func BuildSetups(ctx context.Context, baseURL, token string) []Setup {
	endpoint := strings.TrimRight(baseURL, "/") + Path
	tokenURL := endpoint + "?token=" + url.QueryEscape(token)
	overlandLink := "overland://setup?" + url.Values{"url": {endpoint}, "token": {token}, "device_id": {"leash"}}.Encode()
	return []Setup{
		{"OwnTracks", tokenURL, buildOwnTracksLink(tokenURL), listSteps(ctx, OwnTracks)},
		{"Overland", tokenURL, overlandLink, listSteps(ctx, Overland)},
		{"GPSLogger", tokenURL + "&app=" + GPSLogger + "&lat=%LAT&lon=%LON&timestamp=%TIMESTAMP&accuracy=%ACC&altitude=%ALT&mps=%SPD", "", listSteps(ctx, GPSLogger)},
		{"OsmAnd", tokenURL + "&app=" + OsmAnd + "&lat={0}&lon={1}&timestamp={2}&accuracy={3}&altitude={4}&mps={5}", "", listSteps(ctx, OsmAnd)},
		// Traccar Client's QR setup drops the query from the URL, and keeps id as the device identifier.
		{"Traccar Client", endpoint + "?id=" + url.QueryEscape(token), "", listSteps(ctx, Traccar)},
	}
}

func listSteps(ctx context.Context, app string) []string {
	return strings.Split(i18n.Format(ctx, "gpslogger.steps."+app), "\n")
}

// buildOwnTracksLink encodes a configuration with HTTP mode (3) and Move monitoring (2).
func buildOwnTracksLink(tokenURL string) string {
	settings := fmt.Sprintf(`{"_type":"configuration","mode":3,"url":%q,"monitoring":2,"locatorInterval":10,"moveModeLocatorInterval":10,"locatorDisplacement":10}`, tokenURL)
	return "owntracks:///config?inline=" + url.QueryEscape(base64.StdEncoding.EncodeToString([]byte(settings)))
}
