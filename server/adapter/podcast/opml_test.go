package podcast_test

import (
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/testutil"
)

// assertOPMLFilesParse checks that every feed URL in the files that match pattern is parsed.
func assertOPMLFilesParse(t *testing.T, pattern string) {
	for _, path := range testutil.Glob(t, pattern) {
		text := string(testutil.ReadFile(t, path))
		subscriptions, err := podcast.ReadOPML(strings.NewReader(text))
		if expected := strings.Count(text, "xmlUrl="); err != nil || len(subscriptions) != expected {
			t.Errorf("%s: ReadOPML = %d subscriptions, %v; expected %d", path, len(subscriptions), err, expected)
		}
	}
}

func TestReadOPML_ParsesEverySubscription(t *testing.T) { assertOPMLFilesParse(t, "testdata/opml/*") }

func TestReadOPML_StripsControlCharacters(t *testing.T) {
	subscriptions, err := podcast.ReadOPML(strings.NewReader("<opml><outline text=\"Moss\x1b\x00\" xmlUrl=\"https://moss.example/feed\"/></opml>"))
	if err != nil || subscriptions[0].Title != "Moss" {
		t.Errorf("ReadOPML = %+v, %v; expected the title Moss", subscriptions, err)
	}
}
