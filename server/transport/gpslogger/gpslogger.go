// Package gpslogger decodes the requests of background GPS logger apps (OwnTracks, Overland,
// GPSLogger, OsmAnd and Traccar Client) and describes the setup of each. It stores nothing.
package gpslogger

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/parselimit"
	"github.com/idea-leash/leash/server/core/track"
)

// Path is the URL path of every app's GET and POST requests.
const Path = "/log"

// MaxBodyBytes is several times Overland's largest batch.
const MaxBodyBytes = 4 << 20

// maxItems limits the total number of array items in a JSON body.
const maxItems = 100_000

// maxDevices limits the phones in one request.
const maxDevices = 16

// The app IDs, which are stored as a walk's source.
const (
	OwnTracks = "owntracks"
	Overland  = "overland"
	GPSLogger = "gpslogger"
	OsmAnd    = "osmand"
	Traccar   = "traccar"
)

// Post is one request from an app.
type Post struct {
	App string
	// Token is the request's logger token, unverified.
	Token string
	// FixesByDevice holds normalized fixes by an opaque ID of the phone. It is empty for a message
	// without a valid position. The response must still be a success, or the app retries indefinitely.
	FixesByDevice map[string][]track.Fix
	// Reply is the response body to send after the fixes are stored.
	Reply json.RawMessage
}

// Decode decodes a request from any of the apps, and identifies the app by the request's format.
func Decode(r *http.Request) (Post, error) {
	body, err := io.ReadAll(io.LimitReader(r.Body, MaxBodyBytes+1))
	if err != nil {
		return Post{}, fmt.Errorf("read logger post: %w", err)
	}
	if len(body) > MaxBodyBytes {
		return Post{}, apperr.TooLarge("gpslogger.body_too_large", "max_megabytes", MaxBodyBytes>>20)
	}
	var content payload
	if body = bytes.TrimSpace(body); bytes.HasPrefix(body, []byte("{")) || bytes.HasPrefix(body, []byte("[")) {
		if err := parselimit.CheckJSON(body, maxItems); err != nil {
			return Post{}, err
		}
		content = decodeJSON(body)
	} else {
		content = decodeForm(string(body) + "&" + r.URL.RawQuery)
	}
	query := r.URL.Query()
	post := Post{App: content.app, Token: cmp.Or(query.Get("token"), getHeaderToken(r), query.Get("id"), content.traccarID), FixesByDevice: map[string][]track.Fix{}}
	for deviceName, fixes := range content.fixesByDeviceName {
		if fixes = track.NormalizeFixes(fixes); len(fixes) > 0 {
			post.FixesByDevice[computeDeviceID(r, deviceName)] = fixes
		}
	}
	if len(post.FixesByDevice) > maxDevices {
		return Post{}, apperr.TooLarge("gpslogger.too_many_devices", "limit", maxDevices)
	}
	post.Reply = []byte(`[]`)
	if post.App == Overland {
		post.Reply = []byte(`{"result":"ok"}`)
	}
	return post, nil
}

// payload is the content of a request's body or query.
type payload struct {
	app string
	// traccarID is Traccar Client's device identifier, the only field that its QR setup can give a secret.
	traccarID         string
	fixesByDeviceName map[string][]track.Fix
}

// computeDeviceID identifies a phone by the name that its app sends and by its address, which is stable on
// a tailnet. Some apps send no name, or the same one from every phone. The name may be the token, so it is hashed.
func computeDeviceID(r *http.Request, deviceName string) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	digest := sha256.Sum256(fmt.Appendf(nil, "%q", []string{host, r.Header.Get("X-Limit-U"), r.Header.Get("X-Limit-D"), deviceName}))
	return hex.EncodeToString(digest[:8])
}

func getHeaderToken(r *http.Request) string {
	if _, password, ok := r.BasicAuth(); ok {
		return password
	}
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}
