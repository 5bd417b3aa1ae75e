package whisper

import (
	"slices"
	"strings"
	"testing"
)

func TestSplitSentences_SplitsAtSentenceEndsAndLongClauses(t *testing.T) {
	var expected Transcription
	for _, text := range []string{
		"Mr. Hale moved to the U.S. in 1465.", `Did he say "why?"`, "So be it.", "晴れです。",
		strings.Repeat("and on ", 20) + "it went,", strings.Repeat("and on ", 20) + "still",
	} {
		expected.Sentences = append(expected.Sentences, Sentence{Text: text})
	}
	if actual := splitSentences(expected.Text()); !slices.Equal(actual, expected.Sentences) {
		t.Errorf("sentences = %v, expected %v", actual, expected.Sentences)
	}
}
