package track_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/muktihari/fit/encoder"
	"github.com/muktihari/fit/profile/mesgdef"
	"github.com/muktihari/fit/profile/typedef"
	"github.com/muktihari/fit/proto"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/testutil"
)

func TestClassifySport_RecognizesLabelsOfCommonApps(t *testing.T) {
	for expected, labels := range map[track.Sport]string{
		track.SportOnFoot:  "Walk,walking,Hike,trail_running,TrailRun,Snowshoe,Caminata,Senderismo,Carrera de montaña,Course à pied,Spaziergang,Lauf,Wheelchair",
		track.SportCycling: "Ride,Bike,Biking,EBikeRide,E-Bike Ride,e_biking,CYCLING_SPORT,mountain biking,MTB,Bicicleta,Paseo en bicicleta,Radfahrt,Vélo,Pedalada,Велосипед",
		track.SportOther:   "Swim,open_water_swimming,AlpineSki,cross_country_skiing,Skilanglauf,Kayaking,Rowing,driving,Car,motorcycling,horseback_riding,Virtual Run,Natación",
		track.SportUnknown: ",Other,unknown,generic,Workout,stride,9,Kowalski,golf",
	} {
		for label := range strings.SplitSeq(labels, ",") {
			if actual := track.ClassifySport(label); actual != expected {
				t.Errorf("ClassifySport(%q) = %d, expected %d", label, actual, expected)
			}
		}
	}
}

func formatGPXTrack(label string, fixes []track.Fix) string {
	text := "<trk><type>" + label + "</type><link><type>text/html</type></link><trkseg>"
	for _, f := range fixes {
		text += fmt.Sprintf(`<trkpt lat="%f" lon="%f"><time>%s</time></trkpt>`, f.Lat, f.Lon, f.Time().Format(time.RFC3339))
	}
	return text + "</trkseg></trk>"
}

func TestReadRecording_KeepsOnlyPartOnFootOfMultisportFile(t *testing.T) {
	fixes := tracktest.New(newStartTime()).Move(3000, 5).Walk(1000).Downsample(5)
	ride, walk := fixes[:120], fixes[120:]
	formatActivity := func(sport string, fixes []track.Fix) string {
		text := `<Activity Sport="` + sport + `"><Lap><Track>`
		for _, f := range fixes {
			text += fmt.Sprintf("<Trackpoint><Time>%s</Time><LatitudeDegrees>%f</LatitudeDegrees><LongitudeDegrees>%f</LongitudeDegrees></Trackpoint>", f.Time().Format(time.RFC3339), f.Lat, f.Lon)
		}
		return text + "</Track></Lap></Activity>"
	}
	messages := []proto.Message{mesgdef.NewFileId(nil).SetType(typedef.FileActivity).ToMesg(nil)}
	for _, f := range fixes {
		messages = append(messages, mesgdef.NewRecord(nil).SetTimestamp(f.Time()).SetPositionLatDegrees(f.Lat).SetPositionLongDegrees(f.Lon).ToMesg(nil))
	}
	messages = append(messages,
		mesgdef.NewSession(nil).SetSport(typedef.SportCycling).SetStartTime(ride[0].Time()).ToMesg(nil),
		mesgdef.NewSession(nil).SetSport(typedef.SportWalking).SetStartTime(walk[0].Time()).ToMesg(nil))
	var fit bytes.Buffer
	testutil.RequireNoError(t, encoder.New(&fit).Encode(&proto.FIT{Messages: messages}))

	for name, file := range map[string]string{
		"GPX":        "<gpx>" + formatGPXTrack("walking", walk) + formatGPXTrack("Ride", ride) + "</gpx>",
		"Strava GPX": `<gpx creator="StravaGPX">` + formatGPXTrack("1", ride) + formatGPXTrack("10", walk) + "</gpx>",
		"TCX":        "<TrainingCenterDatabase>" + formatActivity("Biking", ride) + formatActivity("Running", walk) + "</TrainingCenterDatabase>",
		"FIT":        fit.String(),
	} {
		recording, err := track.ReadRecording(t.Context(), name, strings.NewReader(file))
		testutil.RequireNoError(t, err)
		assertNear(t, name+" distance", track.Measure(recording.Fixes).DistanceMeters, 1000, 10)
		if recording.Skipped != (track.SkipCounts{Rides: 1}) || !recording.IsOnFoot {
			t.Errorf("%s: Skipped = %+v, IsOnFoot = %t; expected one ride and true", name, recording.Skipped, recording.IsOnFoot)
		}
	}
}

func TestReadRecording_SeparatesOnlyConcurrentTracks(t *testing.T) {
	fixes := tracktest.New(newStartTime()).Walk(1000).Downsample(5)
	recording, err := track.ReadRecording(t.Context(), "walk.gpx", strings.NewReader(
		"<gpx>"+formatGPXTrack("", fixes[80:])+formatGPXTrack("", fixes[:81])+formatGPXTrack("", fixes[20:60])+"</gpx>"))
	testutil.RequireNoError(t, err)
	if len(recording.Fixes) != len(fixes) || len(recording.ConcurrentTracks) != 1 || len(recording.ConcurrentTracks[0]) != 40 {
		t.Errorf("read %d fixes and %d concurrent tracks, expected %d and one of 40 fixes", len(recording.Fixes), len(recording.ConcurrentTracks), len(fixes))
	}

	_, err = track.ReadRecording(t.Context(), "walk.gpx", strings.NewReader("<gpx>"+strings.Repeat(formatGPXTrack("", fixes[:20]), 17)+"</gpx>"))
	testutil.AssertError(t, err, apperr.KindTooLarge, "more than 16 tracks")
}
