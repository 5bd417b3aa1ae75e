package gpslogger_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/gpslogger"
)

func newRequest(t testing.TB, target, authorization, body string) *http.Request {
	r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, target, strings.NewReader(body))
	r.Header.Set("Authorization", authorization)
	return r
}

// expandSetupURL returns app's setup URL with each pair of replacements applied.
func expandSetupURL(app string, replacements ...string) string {
	for _, setup := range gpslogger.BuildSetups(context.Background(), "https://leash.example/", "secret") {
		if setup.App == app {
			return strings.NewReplacer(replacements...).Replace(setup.URL)
		}
	}
	return ""
}

func TestDecode_SupportsEachApp(t *testing.T) {
	positionFixes := []track.Fix{{UnixMilli: 1_781_092_800_000, Lat: 1.5, Lon: 2.5, Accuracy: 8}}
	motionFixes := []track.Fix{{UnixMilli: 1_781_092_800_000, Lat: 1.5, Lon: 2.5, Accuracy: 8, Speed: new(1.2), Elevation: new(30.0)}}
	var noFixes []track.Fix
	const overlandPoint = `"geometry":{"coordinates":[2.5,1.5]},"properties":{"horizontal_accuracy":8,"speed":-1,`
	for name, test := range map[string]struct {
		target, authorization, body, app string
		fixes                            []track.Fix
	}{
		"OwnTracks":            {"/log", "Basic bWU6c2VjcmV0", `{"_type":"location","lat":1.5,"lon":2.5,"tst":1781092800,"acc":8,"vel":4}`, gpslogger.OwnTracks, positionFixes},
		"OwnTracks ping":       {expandSetupURL("OwnTracks"), "", `{"_type":"location","t":"p","lat":1.5,"lon":2.5,"tst":1781092800}`, gpslogger.OwnTracks, noFixes},
		"OwnTracks waypoint":   {expandSetupURL("OwnTracks"), "", `{"_type":"waypoint","lat":1.5,"lon":2.5,"tst":1781092800}`, gpslogger.OwnTracks, noFixes},
		"broken JSON":          {expandSetupURL("OwnTracks"), "", `{"_type":`, gpslogger.OwnTracks, noFixes},
		"empty body":           {expandSetupURL("OwnTracks"), "", "", gpslogger.Traccar, noFixes},
		"Overland, no points":  {"/log", "Bearer secret", `{"locations":[]}`, gpslogger.Overland, noFixes},
		"GPSLogger":            {expandSetupURL("GPSLogger", "%LAT", "1.5", "%LON", "2.5", "%TIMESTAMP", "1781092800", "%ACC", "8", "%ALT", "30", "%SPD", "1.2"), "", "", gpslogger.GPSLogger, motionFixes},
		"OsmAnd":               {expandSetupURL("OsmAnd", "{0}", "1.5", "{1}", "2.5", "{2}", "1781092800000", "{3}", "8", "{4}", "30", "{5}", "1.2"), "", "", gpslogger.OsmAnd, motionFixes},
		"Traccar form":         {"/log", "", "id=secret&location=1.5,2.5&timestamp=2026-06-10+12:00:00&accuracy=8&speed=2.3", gpslogger.Traccar, positionFixes},
		"Traccar, pasted URL":  {expandSetupURL("Traccar Client"), "", "id=482913&lat=1.5&lon=2.5&timestamp=1781092800&accuracy=8", gpslogger.Traccar, positionFixes},
		"Traccar, no position": {"/log?deviceid=secret&lat=1.5&timestamp=1781092800", "", "", gpslogger.Traccar, noFixes},
		"Traccar JSON": {"/log", "", `{"device_id":"secret","location":{"timestamp":"2026-06-10T12:00:00.000Z",
			"coords":{"latitude":1.5,"longitude":2.5,"accuracy":8,"speed":1.2,"altitude":30}}}`, gpslogger.Traccar, motionFixes},
		"Overland": {"/log", "Bearer secret", `{"locations":[
			{"geometry":{"coordinates":"here"},"properties":{"timestamp":"2026-06-10T11:00:00Z"}},
			{` + overlandPoint + `"timestamp":"2026-06-10T07:00:00-0500"}},
			{` + overlandPoint + `"timestamp":"2026-06-10T12:01:00Z","action":"paused_location_updates"}},
			{` + overlandPoint + `"timestamp":"2026-06-10T12:02:00Z","type":"trip"}}]}`, gpslogger.Overland, positionFixes},
	} {
		expected := gpslogger.Post{App: test.app, Token: "secret", Reply: []byte("[]")}
		if test.app == gpslogger.Overland {
			expected.Reply = []byte(`{"result":"ok"}`)
		}
		actual, err := gpslogger.Decode(newRequest(t, test.target, test.authorization, test.body))
		actualFixes := collectFixes(actual)
		actual.FixesByDevice = nil
		if diff := cmp.Diff(expected, actual) + cmp.Diff(test.fixes, actualFixes); err != nil || diff != "" {
			t.Errorf("%s: error %v\n%s", name, err, diff)
		}
	}
}

func collectFixes(post gpslogger.Post) []track.Fix {
	return slices.Concat(slices.Collect(maps.Values(post.FixesByDevice))...)
}

func TestDecode_AcceptsTraccarAfterQRSetup(t *testing.T) {
	scanned, err := url.Parse(expandSetupURL("Traccar Client"))
	testutil.RequireNoError(t, err)
	// The app keeps the origin and the path as its URL, and the parameter id as its identifier.
	form := url.Values{"id": scanned.Query()["id"], "lat": {"1.5"}, "lon": {"2.5"}, "timestamp": {"1781092800"}}
	post, err := gpslogger.Decode(newRequest(t, scanned.Path, "", form.Encode()))
	if err != nil || post.Token != "secret" || len(collectFixes(post)) != 1 {
		t.Errorf("Decode = %+v, %v; expected the token and one fix", post, err)
	}
}

func TestDecode_DistinguishesPhonesByNameOrAddress(t *testing.T) {
	const location = `{"_type":"location","lat":1.5,"lon":2.5,"tst":1781092800,"topic":"owntracks/user/%s"}`
	const form = "id=secret&lat=1.5&lon=2.5&timestamp=1781092800"
	devices := map[string][]track.Fix{}
	for _, request := range []struct{ address, body string }{
		{"100.64.0.1:4000", "[" + fmt.Sprintf(location, "a") + "," + fmt.Sprintf(location, "b") + "]"},
		{"100.64.0.1:4001", fmt.Sprintf(location, "a")},
		{"100.64.0.2:4000", form},
		{"100.64.0.3:4000", form},
	} {
		r := newRequest(t, "/log", "", request.body)
		r.RemoteAddr = request.address
		post, err := gpslogger.Decode(r)
		testutil.RequireNoError(t, err)
		maps.Copy(devices, post.FixesByDevice)
	}
	if len(devices) != 4 {
		t.Errorf("device count = %d, expected 4", len(devices))
	}
}

func TestDecode_RejectsOversizedBody(t *testing.T) {
	_, err := gpslogger.Decode(newRequest(t, "/log", "", strings.Repeat(" ", gpslogger.MaxBodyBytes+1)))
	testutil.AssertError(t, err, apperr.KindTooLarge, "at most 4 MB")
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{`[{"_type":"location","lat":1e9,"lon":2,"tst":1781092800}]`, `{"location":{}}`, "lat=NaN&lon=1&timestamp=1e300&mps=%"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		post, err := gpslogger.Decode(newRequest(t, "/log", "", body))
		testutil.RequireNoError(t, err)
		if fixes := collectFixes(post); len(post.FixesByDevice) == 1 && !cmp.Equal(fixes, track.NormalizeFixes(fixes)) || len(post.Reply) == 0 {
			t.Errorf("post = %+v, expected normalized fixes and a reply", post)
		}
	})
}
