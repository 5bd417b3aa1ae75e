package episode_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

// serveFeed serves a feed with one episode at each offset in hours from start.
func (f *fixture) serveFeed(start time.Time, hours ...int) {
	var items []podcasttest.Item
	for _, hour := range hours {
		audioPath := fmt.Sprintf("cdn.fm/%d.wav", hour)
		f.PodcastServer.Serve(audioPath, buildWAV(4*time.Minute))
		items = append(items, podcasttest.Item{
			Title: fmt.Sprint("Hour ", hour), AudioURL: "https://" + audioPath, PublishedAt: start.Add(time.Duration(hour) * time.Hour),
		})
	}
	f.PodcastServer.Serve("moss.example/rss", podcasttest.BuildFeed("Moss Radio", items...))
}

func TestCheckShow_RunsAtNightAndNotifiesAfterQuietHours(t *testing.T) {
	f := newFixture(t)
	f.UpdatePrefs(func(p *prefs.Prefs) { p.Zone, p.QuietFrom, p.QuietUntil = "America/Bogota", 22, 7 })
	start := f.Now() // 07:00 in Bogotá
	f.serveFeed(start, -200, -30)
	show, err := f.Follow(t.Context(), feedURL)
	testutil.RequireNoError(t, err)

	f.serveFeed(start, -200, -30, 3, 500)
	f.AdvanceClock(18 * time.Hour)
	f.RunPeriodicTasks()
	if actual := f.listTitles(); len(actual) > 0 {
		t.Fatalf("fetched %v before 02:00", actual)
	}
	f.AdvanceClock(90 * time.Minute)
	f.RunPeriodicTasks()
	f.RunPeriodicTasks()
	if actual := f.listTitles(); !slices.Equal(actual, []string{"Hour 3"}) || f.PodcastServer.CountRequests("moss.example/rss") != 2 {
		t.Errorf("fetched %v, expected only the new episode, from one check", actual)
	}
	if messages := f.DrainOutbox(); len(messages) > 0 {
		t.Errorf("sent at night: %s", formatMessages(messages...))
	}
	f.AdvanceClock(5 * time.Hour)
	f.RunPeriodicTasks()
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "The quiz for “Hour 3”")

	testutil.RequireNoError(t, f.Unfollow(t.Context(), show.ID))
	f.AdvanceClock(30 * 24 * time.Hour)
	f.RunPeriodicTasks()
	if actual := f.listTitles(); len(actual) != 1 {
		t.Errorf("after unfollowing there are %v", actual)
	}
}

func TestCheckShow_LimitsEpisodesAfterDowntime(t *testing.T) {
	f := newFixture(t)
	opml := `<opml><body><outline text="Nature"><outline text="Moss" xmlUrl="` + feedURL + `"/>
		<outline xmlUrl="https://gone.example/rss?key=SECRET"/></outline></body></opml>`
	for _, expected := range []string{"Following 2 more shows", "already follow"} {
		result, err := f.IngestFile(t.Context(), "export.xml", strings.NewReader(opml))
		testutil.RequireNoError(t, err)
		testutil.AssertContains(t, result.Reply, expected)
	}
	f.serveFeed(f.Now(), -1, 1, 2, 3, 4, 5)
	f.PodcastServer.RespondWithStatus("gone.example/rss", http.StatusGone)
	f.AdvanceClock(21 * 24 * time.Hour)
	f.RunPeriodicTasks()
	if actual := f.listTitles(); !slices.Equal(actual, []string{"Hour 5", "Hour 4", "Hour 3"}) {
		t.Errorf("fetched %v, expected the newest three", actual)
	}
	f.assertInbox("Hour 2, Hour 1")
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "2 more new episodes", "1. Hour 2", "2. Hour 1")
	shows, err := f.ListShows(t.Context())
	testutil.RequireNoError(t, err)
	listed := fmt.Sprint(shows)
	testutil.AssertContains(t, listed, "Moss Radio", "HTTP 410")
	if strings.Contains(listed, "SECRET") {
		t.Errorf("a feed URL is shown: %s", listed)
	}
}

func TestThrottleDownload_LimitsUntranscribedAudio(t *testing.T) {
	f := newFixture(t, func(d *app.Deps) { d.AudioBudgetBytes = 500_000 })
	f.serveFeed(f.Now(), -1, 1, 2, 3)
	_, err := f.Follow(t.Context(), feedURL)
	testutil.RequireNoError(t, err)
	f.transcriber.beforeChunk = func(context.Context, stt.Request) error {
		return apperr.Unavailable("apperr.verbatim", "message", "Speech is not ready.")
	}
	f.AdvanceClock(24 * time.Hour)
	f.RunPeriodicTasks()
	if files := f.findFiles("episodes", ""); len(files) != 1 {
		t.Errorf("%d episodes were downloaded with none transcribed, expected one", len(files))
	}
}
