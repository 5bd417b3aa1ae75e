package demo

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/feature/episode"
)

// feedHost is reserved by RFC 2606, so it is never a real host.
const feedHost = "demo.invalid"

// NewPodcastClient returns a client that also serves the demo's shows, from memory.
// Their episodes are dated relative to today, and appear in the feeds as now passes them.
func NewPodcastClient(today time.Time, now func() time.Time) *podcast.Client {
	return podcast.New(podcast.Config{ConfigureTransport: func(transport *http.Transport) {
		transport.RegisterProtocol("http", feedTransport{today, now})
	}})
}

type feedTransport struct {
	today time.Time
	now   func() time.Time
}

// RoundTrip implements http.RoundTripper. It leaves other hosts to the client's own transport.
func (t feedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Host != feedHost {
		return nil, http.ErrSkipAltProtocol
	}
	status := http.StatusOK
	body, err := t.readPath(strings.TrimPrefix(request.URL.Path, "/"))
	if err != nil {
		status = http.StatusNotFound
	}
	return &http.Response{StatusCode: status, Header: http.Header{}, Body: io.NopCloser(bytes.NewReader(body)), Request: request}, nil
}

func (t feedTransport) readPath(path string) ([]byte, error) {
	for i, show := range newShowScripts() {
		switch path {
		case show.title + ".xml":
			return t.formatFeed(show), nil
		case show.title + ".jpg":
			return io.ReadAll(generateLandscapeJPEG(rand.New(rand.NewPCG(uint64(i), 7))))
		}
	}
	return transcripts.ReadFile(path)
}

func formatURL(path string) string {
	return (&url.URL{Scheme: "http", Host: feedHost, Path: path}).String()
}

// formatFeed does not escape the script's text, which has no XML metacharacter.
func (t feedTransport) formatFeed(show showScript) []byte {
	feed := fmt.Appendf(nil, `<?xml version="1.0"?><rss version="2.0" xmlns:podcast="https://podcastindex.org/namespace/1.0"><channel>
		<title>%s</title><description>%s</description><language>en</language><image><url>%s</url></image>`, show.title, show.description, formatURL(show.title+".jpg"))
	for _, item := range show.items {
		if publishedAt := t.today.AddDate(0, 0, -item.daysAgo); publishedAt.Before(t.now()) {
			feed = fmt.Appendf(feed, `<item><title>%[1]s</title><guid>%[1]s</guid><description>%s</description><pubDate>%s</pubDate>
				<podcast:transcript type="text/plain" url="%s"/></item>`, item.title, item.description, publishedAt.Format(time.RFC1123Z), formatURL("episodes/"+item.title+".txt"))
		}
	}
	return append(feed, `</channel></rss>`...)
}

// followShows lists new episodes without preparing them, so that they wait in the inbox.
func (d Deps) followShows(ctx context.Context) error {
	for _, script := range newShowScripts() {
		show, err := d.Episodes.OpenShow(ctx, formatURL(script.title+".xml"))
		if err != nil {
			return err
		}
		if _, err := d.Episodes.UpdateShow(ctx, show.ID, episode.ShowChange{Followed: new(true), AutoPrepare: new(false)}); err != nil {
			return err
		}
	}
	return nil
}

func (d Deps) refreshShows(ctx context.Context) error {
	shows, err := d.Episodes.ListShows(ctx)
	for _, show := range shows {
		if _, err := d.Episodes.RefreshShow(ctx, show.ID); err != nil {
			return err
		}
	}
	return err
}

// addEpisode prepares the inbox item that has title, and returns the episode's ID.
func (d Deps) addEpisode(ctx context.Context, title string) (string, error) {
	if err := d.refreshShows(ctx); err != nil {
		return "", err
	}
	items, err := d.Episodes.ListInbox(ctx)
	index := slices.IndexFunc(items, func(item episode.Item) bool { return item.Title == title })
	if index < 0 {
		return "", cmp.Or(err, fmt.Errorf("inbox has no item with title %q", title))
	}
	result, err := d.Episodes.IngestChoice(ctx, items[index].ID)
	if err != nil {
		return "", err
	}
	return result.Episode.ID, nil
}
