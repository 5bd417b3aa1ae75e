//go:build corpus

package quiz_test

import (
	"bytes"
	"testing"

	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/testutil"
)

func TestCorpus_GenerateResistsGuessingStrategies(t *testing.T) {
	var sources []transcript.Transcript
	for _, path := range testutil.Glob(t, testutil.CorpusPath(t, "transcripts/*")) {
		source, err := transcript.Parse(bytes.NewReader(testutil.ReadFile(t, path)))
		testutil.RequireNoError(t, err)
		sources = append(sources, source)
	}
	assertGuessingFails(t, sources, 40)
}
