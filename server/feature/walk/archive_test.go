package walk_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/testutil"
)

// encodeZIP returns an archive of pairs of name and content.
func (f *fixture) encodeZIP(namesAndContents ...string) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for pair := range slices.Chunk(namesAndContents, 2) {
		entry, err := w.Create(pair[0])
		f.requireNoError(err)
		_, err = entry.Write([]byte(pair[1]))
		f.requireNoError(err)
	}
	f.requireNoError(w.Close())
	return archive.Bytes()
}

func (f *fixture) compressGzip(content string) string {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, err := w.Write([]byte(content))
	f.requireNoError(err)
	f.requireNoError(w.Close())
	return compressed.String()
}

// formatGPX returns a track of 1,000 m with the sport label.
func (f *fixture) formatGPX(age time.Duration, label string) string {
	return strings.Replace(f.newWalker(age).Walk(1000).EncodeGPX().String(), "walking", label, 1)
}

func (f *fixture) assertImportSummary(file []byte, expected string) {
	f.t.Helper()
	assertEqual(f.t, "summary", f.importFiles(file).FormatSummary(f.ctx, f.loadPrefs()), expected)
}

func TestImportAll_ReadsStravaExportInAccountLanguage(t *testing.T) {
	f := newFixture(t)
	export := f.encodeZIP(
		"export/activities/1.gpx.gz", f.compressGzip(f.formatGPX(day, "")),
		"export/activities/2.gpx", f.formatGPX(2*day, ""),
		"export/activities/3.gpx", f.formatGPX(3*day, "cycling"),
		"export/activities/4.gpx", f.formatGPX(4*day, ""),
		"export/activities/6.fit.gz", "\x1f\x8b damaged",
		"export/activities.csv", "ID de actividad,Fecha,Nombre,Tipo de actividad,Descripción,Nombre del archivo\n"+
			"1,,\"Sin la bicicleta,\nhoy\",Caminata,,activities/1.gpx.gz\n2,,,Bicicleta,,activities/2.gpx\n3,,,Senderismo,,activities/3.gpx\n"+
			"4,,,Natación,,activities/4.gpx\n5,,,Yoga,,\n6,,,Caminata,,activities/6.fit.gz\n",
		"export/profile.csv", "name\n", "export/media/1.jpg", "", "__MACOSX/export/activities/._2.gpx", "attributes")
	const note = "1.gpx: Skipped 1 ride. Skipped 1 activity of another sport. Skipped 1 activity with no recorded track. 6.fit.gz is a damaged gzip file. Export it again."
	f.assertImportSummary(export, "Imported 2 walks, 2.00 km.\n"+note)
	f.assertImportSummary(export, "No new walks. 2 walks were already here.\n"+note)
	f.assertTotals(2, 2000)
}

func TestImportAll_ReadsAppleHealthExport(t *testing.T) {
	f := newFixture(t)
	const workout = `<Workout workoutActivityType="HKWorkoutActivityType%s"><WorkoutEvent type="Pause"/>
		<WorkoutRoute><FileReference path="/workout-routes/%s.gpx"/></WorkoutRoute></Workout>`
	f.assertImportSummary(f.encodeZIP(
		"apple_health_export/workout-routes/a.gpx", f.formatGPX(day, ""),
		"apple_health_export/workout-routes/b.gpx", f.formatGPX(2*day, ""),
		"apple_health_export/export_cda.xml", "<ClinicalDocument/>",
		"apple_health_export/exportación.xml", `<!DOCTYPE HealthData [<!ELEMENT Workout ANY>]><HealthData><Record value="`+strings.Repeat("7", 200_000)+`"/>`+
			`<Workout workoutActivityType="HKWorkoutActivityTypeYoga"/>`+fmt.Sprintf(workout, "Walking", "a")+fmt.Sprintf(workout, "Cycling", "b")+"</HealthData>",
	), "Imported 1 walk, 1.00 km.\n1.gpx: Skipped 1 ride. Skipped 1 activity with no recorded track.")
}

func TestImportAll_LimitsArchives(t *testing.T) {
	f := newFixture(t)
	inner := f.encodeZIP("../../walk.gpx", f.formatGPX(day, ""))
	f.assertImportSummary(f.encodeZIP("a.zip", string(f.encodeZIP("b.zip", string(inner)))),
		"No new walks.\n1.gpx holds no walks. b.zip is an archive inside two others. Unzip it first.")
	f.assertImportSummary(f.encodeZIP("a.zip", string(inner)), "Imported 1 walk, 1.00 km.")
	f.assertImportSummary(inner[:len(inner)/2], "No new walks.\n1.gpx is a damaged or encrypted ZIP archive. Export it again.")
	f.assertImportSummary(f.encodeZIP(), "No new walks.\n1.gpx holds no walks.")

	// Concatenated gzip members are one stream, of 129 MB.
	bomb := strings.Repeat(f.compressGzip(strings.Repeat(" ", 1<<20)), 129)
	testutil.AssertContains(t, f.importFiles(f.encodeZIP("1.gpx.gz", bomb, "2.gpx.gz", bomb, "3.gpx.gz", bomb))[0].Error, "expands to far more")

	longNames := slices.Repeat([]string{strings.Repeat("n", 60_000), ""}, 300)
	testutil.AssertContains(t, f.importFiles(f.encodeZIP(longNames...))[0].Error, "too many files")
}

func TestImportAll_RejectsFastTrackOnlyWithoutSport(t *testing.T) {
	f := newFixture(t)
	run := f.newWalker(day).Move(3000, 5).EncodeGPX().String()
	testutil.AssertContains(t, f.importFiles([]byte(strings.Replace(run, "walking", "", 1)))[0].Error, "looks like a ride")
	f.assertImportSummary([]byte(strings.Replace(run, "walking", "running", 1)), "Imported 1 walk, 3.00 km.")
}

func TestImportAll_CountsSharedPartOfOverlappingTracksOnce(t *testing.T) {
	f := newFixture(t)
	first, second := f.newWalker(day).Walk(1000), f.newWalker(day).Walk(1800)
	second.Fixes = second.Fixes[600:]
	assertEqual(t, "summary", f.importFiles(first.EncodeGPX().Bytes(), second.EncodeGPX().Bytes()).FormatSummary(f.ctx, f.loadPrefs()),
		"Imported 1 walk, 1.80 km. 1 walk was already here.\n2.gpx: 1 track overlapped another, so they were joined and the shared part counts once.")
	f.assertTotals(1, 1800)
}

func TestImportAll_ReportsConcurrentWalksInDifferentPlaces(t *testing.T) {
	f := newFixture(t)
	north, south := f.newWalker(day).Walk(1000).EncodeGPX().String(), f.newWalker(day).Turn(180).Walk(1000).EncodeGPX().String()
	_, southTrack, _ := strings.Cut(south, "<trk>")
	report := f.importFiles([]byte(strings.Replace(north, "</gpx>", "<trk>"+southTrack, 1)))[0]
	f.assertTotals(2, 2000)
	testutil.AssertContains(t, report.Note, "at the same time as another")
	assertEqual(t, "ConcurrentWalkID", f.getWalk(report.Walks[0].ID).ConcurrentWalkID, report.Walks[1].ID)
}
