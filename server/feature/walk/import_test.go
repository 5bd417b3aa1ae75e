package walk_test

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

func (f *fixture) importFiles(files ...[]byte) walk.ImportReport {
	f.t.Helper()
	report, err := f.Walks.ImportAll(f.ctx, func(importFile func(string, io.Reader) error) error {
		for i, file := range files {
			if err := importFile(fmt.Sprintf("%d.gpx", i+1), bytes.NewReader(file)); err != nil {
				return err
			}
		}
		return nil
	})
	f.requireNoError(err)
	return report
}

func TestImportAll_ContinuesAfterInvalidFile(t *testing.T) {
	f := newFixture(t)
	twoDayWalker := f.newWalker(3 * day).Walk(1000)
	twoDayWalker.Now = twoDayWalker.Now.Add(day)
	file := twoDayWalker.Walk(2000).EncodeGPX().Bytes()
	report := f.importFiles(nil, file, f.newWalker(day).Move(9000, 15).EncodeGPX().Bytes(), file, f.newWalker(time.Hour).Walk(100).EncodeGPX().Bytes())
	assertEqual(t, "HasFailures", report.HasFailures(), true)
	assertEqual(t, "summary", report.FormatSummary(t.Context(), f.loadPrefs()),
		"Imported 3 walks, 3.10 km. 1 is under five minutes and not in your totals. 2 walks were already here.\n"+
			"1.gpx is empty. Export it again.\n"+
			"3.gpx is a ride, not a walk: it has 9.00 km at vehicle speed and under five minutes on foot.")
	f.assertTotals(2, 3000)
	assertEqual(t, "Finished event count", len(f.finishedWalks), 0)
}

func TestImportAll_DetectsExportedWalkAsDuplicate(t *testing.T) {
	f := newFixture(t)
	f.uploadWalk("a", newCompleteUpload(f.newWalker(time.Hour).Walk(2000)))
	f.editWalk("a", walk.Change{Trim: &walk.Trim{FromSeconds: 400, ToSeconds: 1200}})
	var file bytes.Buffer
	f.requireNoError(f.Walks.ExportGPX(f.ctx, "a", &file))
	assertEqual(t, "points exported", strings.Count(file.String(), "<trkpt"), 801)
	assertEqual(t, "duplicates", f.importFiles(file.Bytes())[0].DuplicateCount, 1)
	f.assertTotals(1, 1000)
}

func TestExportGPXWithoutEnds_HidesHomeAndEndsOfWalk(t *testing.T) {
	f := newFixture(t)
	w := f.newWalker(time.Hour)
	home := w.Position
	trailhead := w.Move(3000, 15).Position
	end := w.Walk(2000).Position
	f.uploadWalk("a", newCompleteUpload(w))
	var file bytes.Buffer
	f.requireNoError(f.Walks.ExportGPXWithoutEnds(f.ctx, "a", &file))
	recording, err := track.ReadRecording(f.ctx, "walk.gpx", &file)
	f.requireNoError(err)
	for _, fix := range recording.Fixes {
		if meters := min(track.Haversine(fix.Point(), home), track.Haversine(fix.Point(), trailhead), track.Haversine(fix.Point(), end)); meters < track.PrivacyRadiusMeters-1 {
			t.Fatalf("a fix is %.0f m from an end, expected at least %d m", meters, track.PrivacyRadiusMeters)
		}
	}
	assertNear(t, "exported distance", track.Measure(recording.Fixes).DistanceMeters, 1400, 200)

	f.uploadWalk("b", newCompleteUpload(f.newWalker(day).Walk(300)))
	testutil.AssertContains(t, apperr.UserMessage(f.ctx, f.Walks.ExportGPXWithoutEnds(f.ctx, "b", &file)), "nothing is left")
}

func TestImport_RecreatesDeletedWalk(t *testing.T) {
	f := newFixture(t)
	w := f.newWalker(time.Hour).Walk(1000)
	first := f.importWalk(w)
	f.requireNoError(f.Walks.Delete(f.ctx, first.ID))
	assertEqual(t, "duplicate", f.importWalk(w).IsDuplicate, false)
	f.requireNoError(f.Walks.Restore(f.ctx, first.ID))
	f.assertTotals(1, 1000)
}

func TestImport_InfersZoneFromLongitudeOrFileOffset(t *testing.T) {
	f := newFixture(t)
	w := f.newWalker(14 * time.Hour) // 22:00 UTC
	w.Fixes, w.Position = nil, track.Point{35.7, 139.7}
	assertEqual(t, "day inferred from longitude", f.importWalk(w.Walk(1000)).Day, "2026-06-10")

	file := strings.ReplaceAll(f.newWalker(10*day).Walk(1000).EncodeGPX().String(), "Z<", "+05:30<")
	actual := f.importFiles([]byte(file))[0].Walks[0]
	assertEqual(t, "start in the file's offset", actual.LocalStart().Format(time.RFC3339), "2026-05-31T12:00:00+05:30")
}

func TestImportAll_StoresEachWalkOnce(t *testing.T) {
	f := newFixture(t)
	w := f.newWalker(day).Walk(1000).Turn(90).Walk(1000)
	csvFile := []byte("unix_ms,lat,lon\n")
	for _, fix := range w.Downsample(5) {
		csvFile = fmt.Appendf(csvFile, "%d,%f,%f\n", fix.UnixMilli, fix.Lat, fix.Lon)
	}
	f.assertBatchImportsOnce([]string{"walk.csv", "same_walk.gpx", "car.gpx", "other_walk.gpx", "not_a_track.txt"}, [][]byte{
		csvFile, w.EncodeGPX().Bytes(), f.newWalker(2*day).Move(9000, 15).EncodeGPX().Bytes(), f.newWalker(3 * day).Walk(500).EncodeGPX().Bytes(), []byte("A shopping list"),
	}, "same_walk.gpx", "car.gpx")
	f.assertTotals(2, 2500)
}

// assertBatchImportsOnce imports files twice. The file duplicateName repeats an earlier one in another format, and rideName is a vehicle ride.
func (f *fixture) assertBatchImportsOnce(names []string, files [][]byte, duplicateName, rideName string) {
	f.t.Helper()
	report := f.importFiles(files...)
	assertEqual(f.t, "duplicate count of "+duplicateName, report[slices.Index(names, duplicateName)].DuplicateCount, 1)
	testutil.AssertContains(f.t, report[slices.Index(names, rideName)].Error, "is a ride")
	for i, file := range report {
		if names[i] != duplicateName {
			assertEqual(f.t, names[i]+" has walks", len(file.Walks) > 0, file.Error == "")
		}
	}
	expectedStats := f.getStats()
	f.importFiles(files...)
	assertEqual(f.t, "stats after the second import", f.getStats(), expectedStats)
	for _, w := range f.listWalks() {
		assertEqual(f.t, w.ID+" has a route", len(f.getWalk(w.ID).Legs) > 0, true)
	}
}

// newBenchmarkFixture returns a fixture whose walk.Service has no subscribers, to measure this package alone.
func newBenchmarkFixture(b *testing.B) *fixture {
	f := newFixture(b)
	f.Walks = walk.NewService(walk.Deps{Store: f.Store, Queue: f.Queue, Now: f.Now})
	return f
}

// generateGPXFiles returns walkCount files, two per day, with one fix per second.
func generateGPXFiles(f *fixture, walkCount int, meters float64) [][]byte {
	files := make([][]byte, walkCount)
	for i := range files {
		w := f.newWalker(time.Duration(i+1) * day / 2)
		w.DriftMeters = 2
		files[i] = w.Turn(float64(i)).Walk(meters / 2).Turn(90).Walk(meters / 2).EncodeGPX().Bytes()
	}
	return files
}

func BenchmarkImport1000Files(b *testing.B) {
	files := generateGPXFiles(newBenchmarkFixture(b), 1000, 1250)
	for b.Loop() {
		b.StopTimer()
		f := newBenchmarkFixture(b)
		b.StartTimer()
		f.importFiles(files...)
	}
}

func BenchmarkQueries(b *testing.B) {
	for _, walkCount := range []int{1000, 10_000} {
		f := newBenchmarkFixture(b)
		f.importFiles(generateGPXFiles(f, walkCount, 400)...)
		for name, runQuery := range map[string]func() (any, error){
			"Stats":    func() (any, error) { return f.Walks.GetStats(f.ctx) },
			"Activity": func() (any, error) { return f.Walks.GetActivity(f.ctx) },
			"List":     func() (any, error) { return f.Walks.List(f.ctx, walk.PageRequest{}) },
			"Routes":   func() (any, error) { return f.Walks.ListRoutes(f.ctx) },
		} {
			b.Run(fmt.Sprintf("%s/%d", name, walkCount), func(b *testing.B) {
				for b.Loop() {
					_, err := runQuery()
					f.requireNoError(err)
				}
			})
		}
	}
}
