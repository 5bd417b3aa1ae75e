//go:build corpus

package podcast_test

import (
	"testing"

	"github.com/idea-leash/leash/server/testutil"
)

func TestCorpus_ReadFeedParsesEveryEpisode(t *testing.T) {
	assertFeedsParse(t, testutil.CorpusPath(t, "feeds/rss/*.xml"))
}

func TestCorpus_ReadOPMLParsesEverySubscription(t *testing.T) {
	assertOPMLFilesParse(t, testutil.CorpusPath(t, "feeds/opml/*"))
}
