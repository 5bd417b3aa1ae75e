package podcast_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

func TestIsSameItem_RequiresMoreThanGUID(t *testing.T) {
	date := time.Date(2026, 10, 7, 6, 0, 0, 0, time.UTC)
	stored := podcast.Episode{Title: "Good bread", Show: "Kitchen Notes", FeedURL: "https://a.fm/rss", GUID: "1", AudioURL: "https://a.fm/1.mp3", PublishedAt: date}
	for name, testCase := range map[string]struct {
		title, show, feedURL string
		dayOffset            int
		hasRepeatedGUID      bool
		expected             bool
	}{
		"retitled":                  {"Better bread", "Kitchen Notes", "https://a.fm/rss", 0, false, true},
		"GUID reused later":         {"Good bread", "Kitchen Notes", "https://a.fm/rss", 7, false, false},
		"GUID repeated on one date": {"Good butter", "Kitchen Notes", "https://a.fm/rss", 0, true, false},
		"members' feed":             {"Good bread", "KN Supporters", "https://b.fm/rss", 0, false, true},
		"early and ad-free":         {"Good bread (ad-free)", "Kitchen Notes Plus", "https://b.fm/rss", -5, false, true},
		"unrelated, one date":       {"Owls", "Night Walks", "https://b.fm/rss", 0, false, false},
		"unrelated, one title":      {"Good bread", "Night Walks", "https://b.fm/rss", 2, false, false},
		"spin-off show":             {"Good bread", "Kitchen Notes Extra", "https://b.fm/rss", 200, false, false},
	} {
		other := podcast.Episode{
			Title: testCase.title, Show: testCase.show, FeedURL: testCase.feedURL, GUID: "1", HasRepeatedGUID: testCase.hasRepeatedGUID,
			AudioURL: "https://cdn.fm/other.mp3", PublishedAt: date.AddDate(0, 0, testCase.dayOffset),
		}
		if stored.IsSameItem(other) != testCase.expected || other.IsSameItem(stored) != testCase.expected {
			t.Errorf("%s: IsSameItem = %t, expected %t in both directions", name, stored.IsSameItem(other), testCase.expected)
		}
	}
}

func TestPollFeed_SendsValidatorsAndFollowsPermanentMoves(t *testing.T) {
	server := podcasttest.New(t)
	document := podcasttest.BuildFeed("Moss", podcasttest.Item{Title: "Ferns", AudioURL: "https://cdn.fm/1.mp3"})
	server.Handle("new.fm/rss", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", `"v1"`)
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(document))
	})
	server.Handle("dated.fm/rss", func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "", time.Unix(1e9, 0), strings.NewReader(document))
	})
	server.Handle("moved.fm/rss", http.RedirectHandler("https://temporary.fm/rss", http.StatusMovedPermanently).ServeHTTP)
	server.Redirect("temporary.fm/rss", "https://new.fm/rss")
	server.Redirect("members.fm/old", "https://members.fm/rss")
	server.Redirect("members.fm/away", "https://other.fm/rss")
	for address, expectsPassword := range map[string]bool{"members.fm/rss": true, "other.fm/rss": false} {
		server.Handle(address, func(w http.ResponseWriter, r *http.Request) {
			if _, _, hasPassword := r.BasicAuth(); hasPassword == expectsPassword {
				_, _ = io.WriteString(w, document)
			}
		})
	}
	client := podcast.New(server.Config())
	for link, expected := range map[string]string{
		"https://dated.fm/rss":        "https://dated.fm/rss false",
		"https://moved.fm/rss":        "https://temporary.fm/rss false",
		"https://a:b@members.fm/old":  "https://a:b@members.fm/old true",
		"https://a:b@members.fm/away": "https://a:b@members.fm/away true",
	} {
		first, _, err := client.PollFeed(t.Context(), link, podcast.Validators{})
		testutil.RequireNoError(t, err)
		second, isModified, err := client.PollFeed(t.Context(), first.URL, first.Validators)
		if actual := fmt.Sprint(second.URL, " ", isModified); err != nil || actual != expected || len(first.Episodes) != 1 {
			t.Errorf("second poll of %s = %q, %v; expected %q", link, actual, err, expected)
		}
	}
}

func TestPollFeed_AdoptsAnnouncedAddressOnlyIfFeedIsAbandoned(t *testing.T) {
	listItems := func(host string, ageDays ...int) (items []podcasttest.Item) {
		for _, age := range ageDays {
			items = append(items, podcasttest.Item{Title: fmt.Sprint(age), AudioURL: fmt.Sprint(host, age), PublishedAt: time.Now().AddDate(0, 0, -age)})
		}
		return items
	}
	for name, test := range map[string]struct {
		query, extraXML            string
		ageDays, announcedAgeDays  []int
		isMoveExpected, isRepolled bool
	}{
		"abandoned":                  {ageDays: []int{14, 21}, announcedAgeDays: []int{7, 14, 21}, isMoveExpected: true},
		"emptied":                    {announcedAgeDays: []int{7}, isMoveExpected: true},
		"target without episodes":    {ageDays: []int{14}, isRepolled: true},
		"ad-free mirror":             {ageDays: []int{7, 14}, announcedAgeDays: []int{7, 14}, isRepolled: true},
		"mirror that lags by a day":  {ageDays: []int{7, 14}, announcedAgeDays: []int{1, 7, 14}, isRepolled: true},
		"bonus episodes":             {ageDays: []int{14, 17}, announcedAgeDays: []int{7, 14}, isRepolled: true},
		"lapsed, key in the query":   {query: "?key=1", announcedAgeDays: []int{7}},
		"lapsed, out of directories": {extraXML: "<itunes:block>Yes</itunes:block>", announcedAgeDays: []int{7}},
	} {
		server := podcasttest.New(t)
		server.Serve("new.fm/rss", podcasttest.BuildFeed("Moss", listItems("https://new.fm/", test.announcedAgeDays...)...))
		server.Handle("old.fm/k3y/rss", func(w http.ResponseWriter, r *http.Request) {
			document := strings.Replace(podcasttest.BuildFeed("Moss", listItems("https://old.fm/", test.ageDays...)...),
				"<channel>", "<channel><itunes:new-feed-url>https://new.fm/rss</itunes:new-feed-url>"+test.extraXML, 1)
			http.ServeContent(w, r, "", time.Unix(1e9, 0), strings.NewReader(document))
		})
		client, link := podcast.New(server.Config()), "https://old.fm/k3y/rss"+test.query
		feed, _, err := client.PollFeed(t.Context(), link, podcast.Validators{})
		testutil.RequireNoError(t, err)
		_, _, err = client.PollFeed(t.Context(), feed.URL, feed.Validators)
		isRepolled := feed.URL == link && server.CountRequests("new.fm/rss") == 2
		if err != nil || (feed.URL != link) != test.isMoveExpected || isRepolled != test.isRepolled {
			t.Errorf("%s: URL = %s, announced feed checked again = %t, error = %v; expected %+v", name, feed.URL, isRepolled, err, test)
		}
	}
}

func TestParseShowNotes_KeepsOnlyTextLinksAndTimestamps(t *testing.T) {
	for description, expected := range map[string]string{
		"<p>One\n <b>bold</b>word &amp; <i>more</i></p><ul><li><p>Item</p></li><li>Two<br>lines</li></ul>": "One boldword & more|- Item|- Two|lines",
		"Intro (0:00)\n\n1:02:03 Moss, at 9:30 pm or 10:15am\n3:00:00":                                     "Intro ([0:00=0])|[1:02:03=3723] Moss, at 9:30 pm or 10:15am|3:00:00",
		`See https://a.fm/x?t=1:30. <a href=" https://b.fm ">Site</a> <a href="#t=5">0:05</a>`:             "See [https://a.fm/x?t=1:30=https://a.fm/x?t=1:30]. [Site=https://b.fm] [0:05=5]",
		`<script>alert(1)</script><style>*{}</style><img src=x onerror=alert(1)><a href="jav&#97;script:alert(1)">Tap</a>` +
			`<iframe src="https://a.fm">x</iframe><svg><text>y</text></svg> &lt;b&gt;`: "Tap <b>",
		strings.Repeat("<div>", 5000) + "Deep": "Deep",
	} {
		var lines []string
		for _, paragraph := range podcast.ParseShowNotes(description, 2*3600) {
			var line strings.Builder
			if paragraph.IsListItem {
				line.WriteString("- ")
			}
			for _, span := range paragraph.Spans {
				switch {
				case span.StartSeconds != nil:
					fmt.Fprintf(&line, "[%s=%g]", span.Text, *span.StartSeconds)
				case span.URL != "":
					fmt.Fprintf(&line, "[%s=%s]", span.Text, span.URL)
				default:
					line.WriteString(span.Text)
				}
			}
			lines = append(lines, line.String())
		}
		if actual := strings.Join(lines, "|"); actual != expected {
			t.Errorf("ParseShowNotes(%.60q) = %q, expected %q", description, actual, expected)
		}
	}
}

func TestFetchArtwork_ResizesImageAndRejectsOtherContent(t *testing.T) {
	server := podcasttest.New(t)
	server.Handle("cdn.fm/cover.png", func(w http.ResponseWriter, _ *http.Request) {
		_ = png.Encode(w, image.NewGray(image.Rect(0, 0, 1024, 512)))
	})
	server.Handle("cdn.fm/huge.gif", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "GIF89a\xff\xff\xff\xff\x00\x00\x00")
	})
	server.Serve("cdn.fm/cover.svg", `<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`)
	server.SetHostAddress("intranet.fm", "10.0.0.1")
	client := podcast.New(server.Config())
	content, err := client.FetchArtwork(t.Context(), "https://cdn.fm/cover.png")
	testutil.RequireNoError(t, err)
	if header, format, _ := image.DecodeConfig(bytes.NewReader(content)); format != "jpeg" || header.Width != 512 || header.Height != 256 {
		t.Errorf("artwork is a %s of %d by %d, expected a jpeg of 512 by 256", format, header.Width, header.Height)
	}
	for link, expected := range map[string]apperr.Kind{
		"https://cdn.fm/cover.svg": apperr.KindInvalid, "https://cdn.fm/huge.gif": apperr.KindTooLarge, "https://intranet.fm/a.png": apperr.KindForbidden,
	} {
		_, err := client.FetchArtwork(t.Context(), link)
		testutil.AssertError(t, err, expected)
	}
}

func TestFormatOPML_RoundTrips(t *testing.T) {
	expected := []podcast.Subscription{{Title: `Moss & "Stone" <Radio>`, FeedURL: "https://moss.example/rss?a=1&b=2"}}
	document, err := podcast.FormatOPML(expected)
	testutil.RequireNoError(t, err)
	actual, err := podcast.ReadOPML(bytes.NewReader(document))
	testutil.RequireNoError(t, err)
	if diff := cmp.Diff(expected, actual); diff != "" {
		t.Error(diff)
	}
}
