//go:build corpus

package ffmpeg_test

import (
	"testing"

	"github.com/idea-leash/leash/server/testutil"
)

func TestCorpus_ProbeDurationMatchesDecodedSamples(t *testing.T) {
	for _, pattern := range []string{"containers/*", "long/bush_columbia.wma", "long/ljspeech_printing_joined.mp3"} {
		for _, path := range testutil.Glob(t, testutil.CorpusPath(t, "speech/"+pattern)) {
			assertDurationMatchesSamples(t, path)
		}
	}
}
