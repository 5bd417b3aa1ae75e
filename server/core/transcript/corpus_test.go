//go:build corpus

package transcript_test

import (
	"bytes"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/testutil"
)

func TestCorpus_ParseAcceptsPublishedTranscripts(t *testing.T) {
	markup := regexp.MustCompile(`-->|</?[cpv][ >]|\*\*|\\\[|[\[(]\d\d:\d\d`)
	paths := testutil.Glob(t, testutil.CorpusPath(t, "transcripts/*"))
	paths = append(paths, testutil.Glob(t, testutil.CorpusPath(t, "feeds/podcasting20/real_*"))...)
	for _, path := range paths {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			actual, err := transcript.Parse(bytes.NewReader(testutil.ReadFile(t, path)))
			testutil.RequireNoError(t, err)
			expectedLanguage, expectedTimed := "en", !strings.HasPrefix(name, "yale")
			if name[2] == '_' {
				expectedLanguage = name[:2]
			}
			if actual.Language != expectedLanguage || actual.Timed != expectedTimed {
				t.Errorf("Language, Timed = %q, %t; expected %q, %t", actual.Language, actual.Timed, expectedLanguage, expectedTimed)
			}
			if match := markup.FindString(actual.Text()); match != "" {
				t.Errorf("Text contains the markup %q", match)
			}
		})
	}
}
