package episode_test

import (
	"fmt"
	"image"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func (f *fixture) listItems(showID string, filter episode.ItemFilter) []episode.Item {
	f.t.Helper()
	items, err := f.ListItems(f.t.Context(), showID, filter)
	testutil.RequireNoError(f.t, err)
	return items
}

func joinTitles(items []episode.Item) string {
	var titles []string
	for _, item := range items {
		titles = append(titles, item.Title)
	}
	return strings.Join(titles, ", ")
}

func (f *fixture) assertInbox(expected string) {
	f.t.Helper()
	if inbox, err := f.ListInbox(f.t.Context()); err != nil || joinTitles(inbox) != expected {
		f.t.Errorf("inbox = %q, %v; expected %q", joinTitles(inbox), err, expected)
	}
}

func (f *fixture) assertQueue(expected ...string) {
	f.t.Helper()
	entries, err := f.ListQueue(f.t.Context())
	var actual []string
	for _, entry := range entries {
		actual = append(actual, entry.Title)
	}
	if err != nil || !slices.Equal(actual, expected) {
		f.t.Errorf("queue = %q, %v; expected %q", actual, err, expected)
	}
}

func TestIngest_SeparatesItemsThatShareGUIDOrAudioURL(t *testing.T) {
	f := newFixture(t)
	f.PodcastServer.Serve("moss.example/rss", podcasttest.BuildFeed("Moss Radio",
		podcasttest.Item{Title: "Birds", GUID: "1", AudioURL: "https://cdn.fm/1.mp3", PublishedAt: f.Now()},
		podcasttest.Item{Title: "Garden", GUID: "1", AudioURL: "https://cdn.fm/2.mp3", PublishedAt: f.Now()},
		podcasttest.Item{Title: "Tuesday", AudioURL: "https://cdn.fm/latest.mp3", PublishedAt: f.Now().AddDate(0, 0, -1)},
		podcasttest.Item{Title: "Monday", AudioURL: "https://cdn.fm/latest.mp3", PublishedAt: f.Now().AddDate(0, 0, -2)}))
	for range 2 {
		for _, choice := range f.ingestLink(feedURL).Choices {
			_, err := f.IngestChoice(t.Context(), choice.Token)
			testutil.RequireNoError(t, err)
		}
	}
	if actual, expected := f.listTitles(), []string{"Monday", "Tuesday", "Garden", "Birds"}; !slices.Equal(actual, expected) {
		t.Errorf("episodes = %q, expected %q", actual, expected)
	}
}

func TestIngest_KeepsMembersAudioAndOwnersTitle(t *testing.T) {
	f := newFixture(t)
	for _, host := range []string{"members.fm", "public.fm"} {
		f.PodcastServer.Serve(host+"/bread.wav", buildWAV(time.Minute))
		f.PodcastServer.Serve(host+"/rss", podcasttest.BuildFeed("Kitchen Notes", podcasttest.Item{Title: "Bread", AudioURL: "/bread.wav", PublishedAt: f.Now()}))
	}
	id := f.ingestLink("https://members.fm/rss").Episode.ID
	_, err := f.Update(t.Context(), id, episode.Change{Title: new(" My \n bread ")})
	testutil.RequireNoError(t, err)
	f.ingestLink("https://members.fm/rss")
	f.ingestLink("https://public.fm/rss")
	f.DrainJobs()
	if actual := f.listTitles(); !slices.Equal(actual, []string{"My bread"}) || f.PodcastServer.CountRequests("public.fm/bread.wav") > 0 {
		t.Errorf("episodes = %q, expected the renamed one, from the members' feed", actual)
	}
	_, err = f.Update(t.Context(), id, episode.Change{Title: new(" ")})
	testutil.AssertError(t, err, apperr.KindInvalid)
}

func TestUpdate_RenamesWikiPageAndSearchHits(t *testing.T) {
	f := newFixture(t)
	id := f.ingestFile("talk.vtt", buildVTT(buildSegments(5*time.Minute)))
	f.DrainJobs()
	_, err := f.Update(t.Context(), id, episode.Change{Title: new("River life")})
	testutil.RequireNoError(t, err)
	f.DrainJobs()
	_, page := f.readSourcePage()
	testutil.AssertContains(t, page, "River life")
	titles, err := db.QueryAll[string](t.Context(), f.Store, `SELECT DISTINCT title FROM passages WHERE episode_id = ?`, id)
	if err != nil || !slices.Equal(titles, []string{"River life"}) {
		t.Errorf("indexed titles = %q, %v; expected only the new one", titles, err)
	}
}

func TestAudioState_OffersRetryAfterFailedPlaybackDownload(t *testing.T) {
	f := newFixture(t)
	f.PodcastServer.Serve("moss.example/t.vtt", buildVTT(buildSegments(4*time.Minute)))
	f.serveEpisode(4*time.Minute, `<podcast:transcript url="/t.vtt" type="text/vtt"/>`)
	f.PodcastServer.RespondWithStatus("cdn.fm/SECRET123/otters.wav", http.StatusNotFound)
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()
	states := []episode.AudioState{f.getDetail(id).AudioState}
	f.serveEpisode(4*time.Minute, "")
	retried, err := f.Retry(t.Context(), id)
	testutil.RequireNoError(t, err)
	f.DrainJobs()
	states = append(states, retried.AudioState, f.getDetail(id).AudioState, f.getDetail(f.ingestFile("a.vtt", buildVTT(buildSegments(time.Minute)))).AudioState)
	if expected := "[downloadable downloading stored none]"; fmt.Sprint(states) != expected {
		t.Errorf("states = %v, expected %s", states, expected)
	}
}

func TestListItems_PagesAndSearchesWholeFeed(t *testing.T) {
	f := newFixture(t)
	var items []podcasttest.Item
	for i := range 300 {
		items = append(items, podcasttest.Item{Title: fmt.Sprint("Part ", i), AudioURL: fmt.Sprintf("/%d.mp3", i), PublishedAt: f.Now().AddDate(0, 0, i-300)})
	}
	items[7].Title, items[8].ExtraXML = "El Pájaro, 100%", "<description>&lt;b&gt;Herons&lt;/b&gt; and a pájaro</description>"
	f.PodcastServer.Serve("moss.example/rss", podcasttest.BuildFeed("Moss Radio", items...))
	show, err := f.OpenShow(t.Context(), feedURL)
	if shows, _ := f.ListShows(t.Context()); err != nil || show.ItemCount != 300 || len(shows) > 0 {
		t.Fatalf("OpenShow = %+v, %v with followed shows %v; expected 300 items and none followed", show, err, shows)
	}
	for filter, expected := range map[episode.ItemFilter]string{
		{Limit: 2}: "Part 299, Part 298", {Limit: 5, Offset: 298}: "Part 1, Part 0",
		{Query: "PAJARO el"}: "El Pájaro, 100%", {Query: "heron"}: "Part 8", {Query: "' OR 1 --zzz"}: "",
	} {
		if actual := joinTitles(f.listItems(show.ID, filter)); actual != expected {
			t.Errorf("ListItems(%+v) = %q, expected %q", filter, actual, expected)
		}
	}
	oldest := episode.ItemFilter{Offset: 299}
	result, err := f.IngestChoice(t.Context(), f.listItems(show.ID, oldest)[0].ID)
	testutil.RequireNoError(t, err)
	if actual := f.listItems(show.ID, oldest)[0].Episode; actual == nil || actual.Title != "Part 0" || f.getDetail(result.Episode.ID).ShowID != show.ID {
		t.Errorf("the oldest item has the episode %+v, expected Part 0", actual)
	}

	f.PodcastServer.RespondWithStatus("moss.example/rss", http.StatusGone)
	if show, err = f.RefreshShow(t.Context(), show.ID); err != nil || show.ItemCount != 300 || !strings.Contains(show.ErrorMessage, "HTTP 410") {
		t.Errorf("RefreshShow of a dead feed = %+v, %v; expected its items and the status", show.Show, err)
	}
	f.AdvanceClock(8 * 24 * time.Hour)
	f.RunPeriodicTasks()
	_, err = f.GetShow(t.Context(), show.ID)
	testutil.AssertError(t, err, apperr.KindNotFound)
}

func TestCheckShow_ListsWithoutPreparingAndAdoptsMovedFeed(t *testing.T) {
	f := newFixture(t)
	start := f.Now()
	f.serveFeed(start, -5)
	f.PodcastServer.Serve("old.example/rss", podcasttest.BuildFeed("Moss Radio",
		podcasttest.Item{Title: "Hour -5", AudioURL: "https://cdn.fm/-5.wav", PublishedAt: start.Add(-5 * time.Hour)}))
	show, err := f.Follow(t.Context(), "https://old.example/rss")
	testutil.RequireNoError(t, err)
	_, err = f.UpdateShow(t.Context(), show.ID, episode.ShowChange{AutoPrepare: new(false)})
	testutil.RequireNoError(t, err)

	f.PodcastServer.Handle("old.example/rss", http.RedirectHandler(feedURL, http.StatusPermanentRedirect).ServeHTTP)
	f.serveFeed(start, -9, -5, 1)
	f.AdvanceClock(24 * time.Hour)
	f.RunPeriodicTasks()
	f.assertInbox("Hour 1, Hour -9")
	document, _ := f.ExportOPML(t.Context())
	testutil.AssertContains(t, string(document), feedURL)
	if again, err := f.Follow(t.Context(), feedURL); err != nil || again.ID != show.ID || len(f.listTitles()) > 0 {
		t.Errorf("Follow of the new address = %+v, %v with episodes %v; expected the same show and none", again, err, f.listTitles())
	}
	testutil.RequireNoError(t, f.DismissItem(t.Context(), f.listItems(show.ID, episode.ItemFilter{})[0].ID))
	f.AdvanceClock(24 * time.Hour)
	f.RunPeriodicTasks()
	f.assertInbox("Hour -9")
}

func TestFindShows_StoresDirectoryResultsWithArtwork(t *testing.T) {
	f := newFixture(t)
	f.serveFeed(f.Now(), -1)
	f.PodcastServer.Handle("cdn.fm/cover.png", func(w http.ResponseWriter, _ *http.Request) { _ = png.Encode(w, image.NewGray(image.Rect(0, 0, 9, 9))) })
	f.PodcastServer.Serve("itunes.apple.com/search", `{"results":[{"collectionName":"Paid"},
		{"collectionName":"Moss Radio","artistName":"Moss Ltd","feedUrl":"`+feedURL+`","artworkUrl600":"https://cdn.fm/cover.png"},
		{"collectionName":"Moss Fans","feedUrl":"https://fans.example/rss","artworkUrl600":"https://cdn.fm/gone.png"}]}`)
	shows, err := f.FindShows(t.Context(), "moss")
	if err != nil || len(shows) != 2 || shows[0].Author != "Moss Ltd" || f.PodcastServer.CountRequests("moss.example/rss") > 0 {
		t.Fatalf("FindShows = %+v, %v; expected the two public shows, without a feed request", shows, err)
	}
	for range 2 {
		_, err = f.GetShowArtworkPath(t.Context(), shows[0].ID)
		testutil.RequireNoError(t, err)
		_, err = f.GetShowArtworkPath(t.Context(), shows[1].ID)
		testutil.AssertError(t, err, apperr.KindNotFound, "artwork could not be loaded", "HTTP 404")
	}
	if requestCount := f.PodcastServer.CountRequests("cdn.fm/cover.png") + f.PodcastServer.CountRequests("cdn.fm/gone.png"); requestCount != 2 {
		t.Errorf("sent %d artwork requests, expected one per image", requestCount)
	}
	if show, err := f.Follow(t.Context(), shows[0].ID); err != nil || !show.Followed || joinTitles(f.listItems(show.ID, episode.ItemFilter{})) != "Hour -1" {
		t.Errorf("Follow by ID = %+v, %v; expected a followed show with its item", show, err)
	}
}

func TestFindShows_KeepsAddressWithoutSchemeFromDirectory(t *testing.T) {
	f := newFixture(t)
	f.PodcastServer.Serve("itunes.apple.com/search", `{"results":[]}`)
	f.PodcastServer.Serve("members.fm/rss/SECRET", podcasttest.BuildFeed("Moss Plus", podcasttest.Item{Title: "Ferns", AudioURL: "https://cdn.fm/1.mp3"}))
	for term, expectedSearchCount := range map[string]int{" members.fm/rss/SECRET ": 0, "me:SECRET@members.fm/rss/SECRET": 0, "AC/DC": 1, "Relay.fm": 1, "Relay.fm/AM news": 1} {
		previousCount := f.PodcastServer.CountRequests("itunes.apple.com/search")
		shows, err := f.FindShows(t.Context(), term)
		if searchCount := f.PodcastServer.CountRequests("itunes.apple.com/search") - previousCount; err != nil || searchCount != expectedSearchCount || len(shows) != 1-searchCount {
			t.Errorf("FindShows(%q) = %v, %v after %d searches, expected %d", term, shows, err, searchCount, expectedSearchCount)
		}
	}
}

func TestMarkTitle_IsChapterUntilRenamed(t *testing.T) {
	f := newFixture(t)
	f.PodcastServer.Serve("moss.example/c.json", `{"chapters":[{"startTime":60,"title":"Winter"},{"startTime":120,"title":"Spring"}]}`)
	f.serveEpisode(4*time.Minute, `<podcast:chapters url="/c.json"/>`)
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()
	for _, seconds := range []float64{20, 125, 200} {
		testutil.RequireNoError(t, f.Listening.AddMark(t.Context(), fmt.Sprint(seconds), listening.MarkInput{EpisodeID: id, Seconds: seconds, At: f.Now()}))
	}
	testutil.RequireNoError(t, f.Listening.UpdateMark(t.Context(), "200", listening.MarkChange{Title: "Ask the ranger"}))
	history, err := f.Listening.GetEpisodeHistory(t.Context(), id)
	testutil.RequireNoError(t, err)
	for i, expected := range []string{"The otter survives the winter in the marsh…", "Winter", "Ask the ranger"} {
		if actual := history.Marks[i].Title; actual != expected {
			t.Errorf("title of mark %d = %q, expected %q", i, actual, expected)
		}
	}
}

func TestQueue_OrdersEpisodesAndDropsPlayedOnes(t *testing.T) {
	f := newFixture(t)
	f.serveFeed(f.Now(), 1, 2, 3)
	show, err := f.OpenShow(t.Context(), feedURL)
	testutil.RequireNoError(t, err)
	for _, item := range f.listItems(show.ID, episode.ItemFilter{}) {
		testutil.RequireNoError(t, f.EnqueueByReference(t.Context(), item.ID))
	}
	f.DrainJobs()
	testutil.RequireNoError(t, f.EnqueueByReference(t.Context(), "hour 3"))
	testutil.AssertError(t, f.EnqueueByReference(t.Context(), "hour"), apperr.KindInvalid)
	testutil.AssertError(t, f.EnqueueByReference(t.Context(), "otters"), apperr.KindNotFound)
	id, err := f.FindByReference(t.Context(), "Hour 1")
	testutil.RequireNoError(t, err)
	testutil.RequireNoError(t, f.Enqueue(t.Context(), id, episode.QueuePosition{Rank: new(1.5)}))
	f.assertQueue("Hour 3", "Hour 1", "Hour 2")

	playUntil := func(toSeconds float64, age time.Duration) episode.Detail {
		at := f.Now().Add(-age)
		playback := listening.Playback{FromSeconds: toSeconds - 5, ToSeconds: toSeconds, EpisodeID: id, At: at, Until: at}
		testutil.RequireNoError(t, f.Listening.AddPlayback(t.Context(), fmt.Sprint(toSeconds), playback))
		return f.getDetail(id)
	}
	playUntil(90, time.Minute)
	if actual := playUntil(30, time.Hour); actual.ResumeSeconds != 90 || actual.Played {
		t.Errorf("after a late upload of an earlier range: %+v, expected to resume at 90 s", actual.Episode)
	}
	if actual := playUntil(235, 0); actual.ResumeSeconds != 0 || !actual.Played {
		t.Errorf("in the closing credits: %+v, expected played", actual.Episode)
	}
	f.assertQueue("Hour 3", "Hour 2")
}
