package report_test

import (
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/adapter/websearch/websearchtest"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

func TestSummary_WaitsForClipsButNotModel(t *testing.T) {
	f := newFixture(t, websearchtest.New(t).SearXNGConfig())
	f.addClip("w", "early", "A bench by the weir.")
	f.uploadWalk("w", walk.KindDog, 4, newTwoKilometerLeg())
	f.addClip("w", "wind", "wind")
	f.addClip("w", "crash", "crash")
	f.assertNoMessage("with a clip to come")
	f.addClip("w", "search", "Search for dog boots.")

	text := f.requireOneMessage().Text
	testutil.AssertContains(t, text, "Dog walk: 2.00 km in 25 min.", "2 ideas:", "• A bench by the weir.", "   https://",
		"1 recording held no speech", "1 recording could not be transcribed", "New badge")
	testutil.AssertNotContains(t, text, "51.4", "7.65", "still to come", "could not track", "Left out", "Trim")

	f.uploadWalk("w", walk.KindDog, 4, newTwoKilometerLeg())
	f.AdvanceClock(report.ClipTimeout)
	f.DrainJobs()
	f.assertNoMessage("after a second upload")
}

func TestSummary_IsEditedForLateClip(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadWalk("w", walk.KindPlain, 1, newTwoKilometerLeg())
	f.AdvanceClock(report.ClipTimeout)
	f.DrainJobs()
	first := f.requireOneMessage()
	testutil.AssertContains(t, first.Text, "1 recording still to come", "New badge")

	f.addClip("w", "late", "Paint the gate.")
	second := f.requireOneMessage()
	testutil.AssertContains(t, second.Key+second.Text, first.Key, "Paint the gate.", "New badge")

	testutil.RequireNoError(t, f.Ideas.Delete(t.Context(), "late"))
	f.DrainJobs()
	testutil.AssertNotContains(t, f.requireOneMessage().Text, "Paint the gate.", "still to come")
}

func TestSummary_LabelsGapDistanceAsEstimate(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadWalk("w", walk.KindPodcast, 0, newTwoKilometerLeg(), leg{meters: 400, seconds: 360, untracked: true}, newTwoKilometerLeg())
	m := f.requireOneMessage()
	testutil.AssertContains(t, m.Text+fmt.Sprint(m.Buttons), "could not track 6 min", "estimate", "Quiz me")
}

func TestSummary_ExcludesDriveAndOffersTrim(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadWalk("w", walk.KindPlain, 0, newTwoKilometerLeg(), leg{meters: 12_000, seconds: 865}, leg{seconds: 5 * 3600})
	m := f.requireOneMessage()
	testutil.AssertContains(t, m.Text+fmt.Sprint(m.Buttons), "Left out 12.", report.CallbackTrim+"w")

	for range 2 {
		testutil.RequireNoError(t, f.Reports.ApplySuggestedTrim(t.Context(), "w"))
	}
	f.DrainJobs()
	m = f.requireOneMessage()
	testutil.AssertContains(t, m.Text, "in 25 min")
	testutil.AssertNotContains(t, m.Text+fmt.Sprint(m.Buttons), "Left out", "Trim")
}

func TestSummary_FitsManyLongIdeasInOneMessage(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	for n := range 27 {
		f.addClip("w", fmt.Sprint("clip", n), fmt.Sprint("Thought ", n, strings.Repeat(" goes on", 100)))
	}
	f.uploadWalk("w", walk.KindPlain, 27, newTwoKilometerLeg())
	text := f.requireOneMessage().Text
	testutil.AssertContains(t, text, "27 ideas", "2 more in the app")
	if runes := utf8.RuneCountInString(text); runes > 4000 {
		t.Errorf("the message has %d characters", runes)
	}
}

func TestSummary_SkipsDeletedWalk(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadWalk("w", walk.KindPlain, 1, newTwoKilometerLeg())
	testutil.RequireNoError(t, f.Walks.Delete(t.Context(), "w"))
	f.AdvanceClock(report.ClipTimeout)
	f.DrainJobs()
	f.assertNoMessage("after the deletion")
}

func TestRoutePicture_IsOptInAndExpires(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.UpdatePrefs(func(p *prefs.Prefs) { p.RoutePictureEnabled = true })
	f.uploadWalk("long", walk.KindPlain, 0, newTwoKilometerLeg())
	messages := f.DrainOutbox()
	if len(messages) != 2 {
		t.Fatalf("actual %+v, expected a summary and a picture", messages)
	}
	file, err := os.Open(messages[1].PhotoPath)
	testutil.RequireNoError(t, err)
	defer file.Close()
	_, err = png.Decode(file)
	testutil.RequireNoError(t, err)

	f.AdvanceClock(time.Hour)
	f.uploadWalk("block", walk.KindPlain, 0, leg{meters: 190, seconds: 180}, leg{meters: -190, seconds: 180})
	if photo := f.requireOneMessage().PhotoPath; photo != "" {
		t.Error("a walk that stays near home got a picture")
	}

	f.AdvanceClock(8 * 24 * time.Hour)
	f.RunPeriodicTasks()
	if _, err := os.Stat(file.Name()); err == nil {
		t.Error("the picture outlived its week")
	}
}

// writeWalkPages returns the walks' pages once they have had time to be written.
func (f *fixture) writeWalkPages() []string {
	f.AdvanceClock(publish.WalkDebounce)
	f.DrainJobs()
	return f.readWalkPages()
}

func (f *fixture) readWalkPages() (texts []string) {
	testutil.RequireNoError(f.t, filepath.WalkDir(filepath.Join(f.Home, "wiki"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		text, err := os.ReadFile(path)
		if strings.Contains(string(text), "type: Walk") {
			texts = append(texts, string(text))
		}
		return err
	}))
	return texts
}

func TestWalkPage_TracksWalkAndIdeas(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.addClip("w", "bench", "A bench by the weir.")
	f.uploadWalk("w", walk.KindDog, 1, newTwoKilometerLeg())
	page := strings.Join(f.writeWalkPages(), "")
	testutil.AssertContains(t, page, "Wednesday 10 June 2026 at 11:35", "Dog walk: 2.00 km", "[A bench by the weir", "ideas/")
	testutil.AssertNotContains(t, page, "51.4", "7.65")

	testutil.RequireNoError(t, f.Ideas.Delete(t.Context(), "bench"))
	testutil.AssertNotContains(t, strings.Join(f.writeWalkPages(), ""), "bench")

	testutil.RequireNoError(t, f.Walks.Delete(t.Context(), "w"))
	if pages := f.writeWalkPages(); len(pages) != 0 {
		t.Errorf("a deleted walk kept its page: %q", pages)
	}
}

func TestImport_AnnouncesOnlyBadgesAndDebouncesPages(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	for day := 1; day <= 5; day++ {
		gpx := `<gpx version="1.1"><trk><trkseg>`
		for minute := range 20 {
			gpx += fmt.Sprintf(`<trkpt lat="%f" lon="7"><time>2026-05-%02dT08:%02d:%02dZ</time></trkpt>`, 51+float64(minute)*0.0003, day, minute/2, minute%2*30)
		}
		_, err := f.Walks.Import(t.Context(), "walk.gpx", strings.NewReader(gpx+`</trkseg></trk></gpx>`))
		testutil.RequireNoError(t, err)
	}
	f.DrainJobs()
	if early := f.readWalkPages(); len(early) > 0 {
		t.Errorf("pages were written during the import: %q", early)
	}
	if pages := f.writeWalkPages(); len(pages) != 5 {
		t.Errorf("actual %d pages, expected 5", len(pages))
	}
	testutil.AssertContains(t, f.requireOneMessage().Text, "New badge")
}
