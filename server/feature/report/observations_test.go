package report_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func TestSummary_IncludesMissionAndPhoto(t *testing.T) {
	f := newFixture(t, websearch.Config{})
	f.uploadWalk("w", walk.KindPlain, 0, newTwoKilometerLeg())
	testutil.AssertNotContains(t, f.requireOneMessage().Text, "Mission", "photo")

	var picture bytes.Buffer
	testutil.RequireNoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	at := f.Now().Add(-time.Minute)
	_, err := f.Photos.Add(t.Context(), photo.Upload{ID: "p", WalkID: "w", At: at}, &picture)
	testutil.RequireNoError(t, err)
	for range 2 {
		_, err = f.Missions.Complete(t.Context(), "w", "three-leaves", mission.Proof{At: db.NewTime(at), PhotoID: "p"})
		testutil.RequireNoError(t, err)
	}
	page := func() (path, text string) {
		f.AdvanceClock(time.Minute)
		f.DrainJobs()
		paths, _ := filepath.Glob(filepath.Join(f.Home, "wiki/walks/*/*walk*.md"))
		content, err := os.ReadFile(paths[0])
		testutil.RequireNoError(t, err)
		return paths[0], string(content)
	}
	path, text := page()
	testutil.AssertContains(t, f.requireOneMessage().Text, "\nMission done: Three leaves.\n1 photo.")
	testutil.AssertContains(t, text, "## Mission: Three leaves", "Done with [a photo](", "## Photos", "![Photo](")
	testutil.AssertNotContains(t, text, "51.4", "7.65")
	if strings.Count(text, "## Mission") != 1 {
		t.Errorf("the mission is not told once:\n%s", text)
	}
	for _, link := range regexp.MustCompile(`\]\((.*?)\)`).FindAllStringSubmatch(text, -1) {
		_, err := os.Stat(filepath.Join(filepath.Dir(path), link[1]))
		testutil.RequireNoError(t, err)
	}

	testutil.RequireNoError(t, f.Photos.Delete(t.Context(), "p"))
	_, text = page()
	testutil.AssertContains(t, text, "Done with a photo.")
	testutil.AssertNotContains(t, text+f.requireOneMessage().Text, "## Photos", "attachments", "1 photo")
}
