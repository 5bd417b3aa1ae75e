package track_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/muktihari/fit/encoder"
	"github.com/muktihari/fit/profile/mesgdef"
	"github.com/muktihari/fit/profile/typedef"
	"github.com/muktihari/fit/proto"
	"golang.org/x/text/encoding/unicode"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/testutil"
)

// Each sample has the same two fixes.
const (
	sampleGPX = `<?xml version="1.0"?>
<gpx><metadata><time>2001-01-01T00:00:00Z</time></metadata><trk><name>Walk</name><trkseg>
<trkpt lat="51.5" lon="-0.25"><time>2026-06-10T12:00:00Z</time></trkpt>
<trkpt lat="51.5001" lon="-0.25"><time>2026-06-10T12:00:10Z</time></trkpt>
</trkseg></trk></gpx>`
	sampleTCX = `<TrainingCenterDatabase><Activities><Activity Sport="Other"><Lap><Track>
<Trackpoint><Time>2026-06-10T12:00:00Z</Time><Position><LatitudeDegrees>51.5</LatitudeDegrees><LongitudeDegrees>-0.25</LongitudeDegrees></Position></Trackpoint>
</Track></Lap><Lap><Track><Trackpoint><Time>2026-06-10T12:00:05Z</Time></Trackpoint>
<Trackpoint><Time>2026-06-10T12:00:10Z</Time><Position><LatitudeDegrees>51.5001</LatitudeDegrees><LongitudeDegrees>-0.25</LongitudeDegrees></Position></Trackpoint>
</Track></Lap></Activity></Activities></TrainingCenterDatabase>`
	sampleCSV = "unix_ms,lat,lon,accuracy_m,speed_mps\n1781092800000,51.5,-0.25,,\n1781092810000,51.5001,-0.25,,\n"
)

func replaceAll(text string, oldNew ...string) string {
	return strings.NewReplacer(oldNew...).Replace(text)
}

func compressGzip(t *testing.T, text string) string {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, err := w.Write([]byte(text))
	testutil.RequireNoError(t, err)
	testutil.RequireNoError(t, w.Close())
	return compressed.String()
}

func TestReadRecording_AcceptsFormatVariants(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sampleGPX)
	testutil.RequireNoError(t, err)
	expected := []track.Fix{{UnixMilli: newStartTime().UnixMilli(), Lat: 51.5, Lon: -0.25}, {UnixMilli: newStartTime().UnixMilli() + 10_000, Lat: 51.5001, Lon: -0.25}}
	for name, file := range map[string]string{
		"GPX":                   sampleGPX,
		"byte order mark":       "\ufeff" + sampleGPX,
		"UTF-16":                utf16,
		"Latin-1":               replaceAll(sampleGPX, "Walk", "Caf\xe9"),
		"gzip":                  compressGzip(t, sampleGPX),
		"single quotes":         replaceAll(sampleGPX, `"`, `'`),
		"attributes on lines":   replaceAll(sampleGPX, " lat=", "\r\n\tlat = "),
		"namespace prefixes":    replaceAll(sampleGPX, "</", "</g:", "<?", "<?", "<", "<g:"),
		"a commented-out point": replaceAll(sampleGPX, "</trkseg>", `<!-- <trkpt lat="1" lon="1"><time>2026-06-10T12:00:20Z</time></trkpt> --></trkseg>`),
		"markup in CDATA":       replaceAll(sampleGPX, "Walk", `<![CDATA[a > b </gpx> <trkpt lat="1" lon="1"/>]]>`),
		"times in CDATA":        replaceAll(sampleGPX, "<time>", "<time><![CDATA[", "</time>", "]]></time>"),
		"times with no zone":    replaceAll(sampleGPX, "Z<", "<"),
		"times with an offset":  replaceAll(sampleGPX, "T12", " 14", "Z<", "+0200<"),
		"decimal commas":        replaceAll(sampleGPX, "51.", "51,", "0.25", "0,25"),
		"TCX":                   sampleTCX,
		"CSV":                   sampleCSV,
		"European CSV":          replaceAll(sampleCSV, ",", ";", ".", ",", "\n", "\r\n"),
		"CSV with a title":      "My walk, in June\n\n" + replaceAll(sampleCSV, "lat", " Lat ") + ",,,,\n",
	} {
		recording, err := track.ReadRecording(t.Context(), name, strings.NewReader(file))
		if diff := cmp.Diff(expected, recording.Fixes); err != nil || diff != "" || recording.Note != "" {
			t.Errorf("%s: error %v, note %q\n%s", name, err, recording.Note, diff)
		}
	}
}

func TestReadRecording_ExplainsRejection(t *testing.T) {
	for expected, file := range map[string]string{
		"is empty":                " \n",
		"is not a track":          "<html><body>Sign in</body></html>",
		"made-up times":           replaceAll(sampleGPX, "2026-06-10T12", "2010-01-01T00"),
		"holds no track points":   "<gpx></gpx>",
		"no real time on 2 of":    replaceAll(sampleGPX, "2026", "1970"),
		"planned route but":       replaceAll(sampleGPX, "trkpt", "rtept"),
		"waypoints":               replaceAll(sampleGPX, "trkpt", "wpt"),
		"fewer than two":          replaceAll(sampleGPX, "51.5001", "151"),
		"cut off":                 sampleGPX[:100],
		"bike ride":               replaceAll(sampleTCX, "Other", "Biking"),
		"no GPS positions":        replaceAll(sampleTCX, "Degrees", "Unknown"),
		"holds a planned route":   replaceAll(sampleTCX, "Activity", "Course"),
		`"north" on line 3`:       replaceAll(sampleCSV, "51.5001", "north"),
		`"1.78109E+12" on line 2`: replaceAll(sampleCSV, "1781092800000", "1.78109E+12"),
		"damaged gzip":            compressGzip(t, sampleGPX)[:40],
		"damaged FIT":             "\x0e\x10\x00\x00\xff\x00\x00\x00.FIT\x00\x00\x01",
	} {
		_, err := track.ReadRecording(t.Context(), "walks/june", strings.NewReader(file))
		if !apperr.Is(err, apperr.KindInvalid) || !strings.HasPrefix(apperr.UserMessage(t.Context(), err), "june ") || !strings.Contains(apperr.UserMessage(t.Context(), err), expected) {
			t.Errorf("error = %v, expected one about june with %q", err, expected)
		}
	}
}

func TestReadRecording_KeepsFixesOfTruncatedFile(t *testing.T) {
	recording, err := track.ReadRecording(t.Context(), "walk.gpx", strings.NewReader(strings.TrimSuffix(sampleGPX, "seg></trk></gpx>")))
	if err != nil || len(recording.Fixes) != 2 || !strings.Contains(recording.Note, "cut off") {
		t.Errorf("ReadRecording = %+v, %v; expected two fixes and a note", recording, err)
	}
}

func TestWriteGPX_RoundTrips(t *testing.T) {
	walker := tracktest.New(newStartTime().Add(123 * time.Millisecond))
	walker.ReportsSpeed = true
	walker.Walk(10).Fixes[4].Resumed = true
	walker.Fixes[2].Elevation, walker.Fixes[3].Odometer = new(-3.5), new(3.75)
	var file bytes.Buffer
	testutil.RequireNoError(t, track.WriteGPX(&file, "</name><type>cycling & more", walker.Fixes))
	recording, err := track.ReadRecording(t.Context(), "walk.gpx", &file)
	testutil.RequireNoError(t, err)
	if diff := cmp.Diff(walker.Fixes, recording.Fixes); diff != "" {
		t.Error(diff)
	}
}

// encodeSampleFIT returns three fixes a minute apart at UTC+05:30, with a pause before the last.
func encodeSampleFIT(t testing.TB) []byte {
	toTime := func(minute int) time.Time { return newStartTime().Add(time.Duration(minute) * time.Minute) }
	newRecord := func(minute int) proto.Message {
		return mesgdef.NewRecord(nil).SetTimestamp(toTime(minute)).SetPositionLatDegrees(22.5).SetPositionLongDegrees(78.75).SetAltitudeScaled(12).ToMesg(nil)
	}
	timerStart := mesgdef.NewEvent(nil).SetEvent(typedef.EventTimer).SetEventType(typedef.EventTypeStart)
	var file bytes.Buffer
	testutil.RequireNoError(t, encoder.New(&file).Encode(&proto.FIT{Messages: []proto.Message{
		mesgdef.NewFileId(nil).SetType(typedef.FileActivity).ToMesg(nil),
		timerStart.ToMesg(nil), newRecord(0), newRecord(1), timerStart.ToMesg(nil), newRecord(2),
		mesgdef.NewActivity(nil).SetTimestamp(toTime(2)).SetLocalTimestamp(toTime(332)).ToMesg(nil),
	}}))
	return file.Bytes()
}

func TestReadRecording_ParsesFITPausesElevationAndZone(t *testing.T) {
	recording, err := track.ReadRecording(t.Context(), "walk.fit", bytes.NewReader(encodeSampleFIT(t)))
	testutil.RequireNoError(t, err)
	newFix := func(minute int64, isResumed bool) track.Fix {
		return track.Fix{UnixMilli: newStartTime().UnixMilli() + minute*60_000, Lat: 22.5, Lon: 78.75, Elevation: new(12.0), Resumed: isResumed}
	}
	if diff := cmp.Diff([]track.Fix{newFix(0, false), newFix(1, false), newFix(2, true)}, recording.Fixes); diff != "" {
		t.Error(diff)
	}
	if actual := newStartTime().In(recording.Zone).Format("15:04"); actual != "17:30" {
		t.Errorf("noon UTC is %s in the file's zone, expected 17:30", actual)
	}
}

func TestReadRecording_PreservesDistanceInEachFormat(t *testing.T) {
	walker := tracktest.New(newStartTime())
	walker.DriftMeters = 1
	walker.Walk(1000).Stand(3*time.Minute).Turn(90).Move(1500, 3)
	tcx, csv := "<TrainingCenterDatabase>", "unix_ms,lat,lon\n"
	messages := []proto.Message{mesgdef.NewFileId(nil).SetType(typedef.FileActivity).ToMesg(nil)}
	for _, f := range walker.Downsample(3) {
		tcx += fmt.Sprintf("<Trackpoint><Time>%s</Time><LatitudeDegrees>%f</LatitudeDegrees><LongitudeDegrees>%f</LongitudeDegrees></Trackpoint>", f.Time().Format(time.RFC3339), f.Lat, f.Lon)
		csv += fmt.Sprintf("%d,%f,%f\n", f.UnixMilli, f.Lat, f.Lon)
		messages = append(messages, mesgdef.NewRecord(nil).SetTimestamp(f.Time()).SetPositionLatDegrees(f.Lat).SetPositionLongDegrees(f.Lon).ToMesg(nil))
	}
	var fit bytes.Buffer
	testutil.RequireNoError(t, encoder.New(&fit).Encode(&proto.FIT{Messages: messages}))
	for name, file := range map[string]string{"GPX": walker.EncodeGPX().String(), "TCX": tcx + "</TrainingCenterDatabase>", "CSV": csv, "FIT": fit.String()} {
		recording, err := track.ReadRecording(t.Context(), name, strings.NewReader(file))
		testutil.RequireNoError(t, err)
		assertNear(t, name+" distance", track.Measure(recording.Fixes).DistanceMeters, 2500, 50)
	}
}

func FuzzReadRecording(f *testing.F) {
	for _, seed := range []string{sampleGPX, sampleTCX, sampleCSV, string(encodeSampleFIT(f)), "<gpx><trkpt lat= lon='/><![CDATA[", "\xff\xffunix_ms"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		recording, err := track.ReadRecording(t.Context(), "file", bytes.NewReader(file))
		if err != nil {
			if !apperr.IsPermanent(err) {
				t.Fatalf("error = %v, expected a permanent error", err)
			}
			return
		}
		if metrics := track.Measure(recording.Fixes); !(metrics.DistanceMeters >= 0 && metrics.ElapsedSeconds >= 0 && metrics.ClimbMeters >= 0) {
			t.Fatalf("metrics = %+v", metrics)
		}
	})
}
