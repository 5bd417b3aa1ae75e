package transcript_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/idea-leash/leash/server/core/transcript"
)

var sample = transcript.Transcript{Timed: true, Segments: segments{
	newSegment(10, 12, "Host", "Well, it’s the waggle"),
	newSegment(12, 14, "Host", " dance.  B. F. Skinner"),
	newSegment(14, 16, "Host", "never saw it"),
	newSegment(16, 18, "Guest", "蜜蜂会跳舞。真的。"),
}}

func TestFindQuote_MatchesWholeWordsInOrder(t *testing.T) {
	for quote, expected := range map[string]string{
		"IT'S the waggle dance!": "it’s the waggle dance",
		"well it's":              "Well, it’s",
		"会跳舞":                    "会跳舞",
		"the wag":                "",
		"it's waggle dance":      "",
		"dance waggle":           "",
		"...":                    "",
	} {
		if actual, found := sample.FindQuote(quote); actual.Text != expected || found != (expected != "") {
			t.Errorf("FindQuote(%q) = %q, %t; expected %q", quote, actual.Text, found, expected)
		}
	}
	if actual, _ := sample.FindQuote("never saw it"); actual != newSegment(14, 16, "Host", "never saw it") {
		t.Errorf("found %+v, expected the third segment", actual)
	}
}

func TestFindQuote_MatchesExactlyContiguousWords(t *testing.T) {
	// A small vocabulary with shared prefixes makes partial matches frequent.
	wordGenerator := rapid.SampledFrom([]string{"bee", "bees", "be", "it's", "it", "café"})
	separatorGenerator := rapid.SampledFrom([]string{" ", ", ", ". ", " — ", "\n"})
	rapid.Check(t, func(t *rapid.T) {
		words, quote := rapid.SliceOfN(wordGenerator, 1, 40).Draw(t, "words"), rapid.SliceOfN(wordGenerator, 1, 3).Draw(t, "quote")
		var sample transcript.Transcript
		for chunk := range slices.Chunk(words, rapid.IntRange(1, 5).Draw(t, "words per segment")) {
			sample.Segments = append(sample.Segments, transcript.Segment{Text: strings.Join(chunk, separatorGenerator.Draw(t, "separator"))})
		}
		expected := false
		for i := range len(words) - len(quote) + 1 {
			expected = expected || slices.Equal(words[i:i+len(quote)], quote)
		}
		actual, found := sample.FindQuote(strings.ToUpper(strings.Join(quote, separatorGenerator.Draw(t, "separator"))))
		if found != expected || !strings.Contains(sample.Text(), actual.Text) {
			t.Errorf("FindQuote(%q) = %q, %t in %q", quote, actual.Text, found, sample.Text())
		}
	})
}

func TestSplitSentences_SpansSegmentsButNotSpeakers(t *testing.T) {
	expected := segments{
		newSegment(10, 12.6, "Host", "Well, it’s the waggle dance."),
		newSegment(12.7, 16, "Host", "B. F. Skinner never saw it"),
		newSegment(16, 17.333, "Guest", "蜜蜂会跳舞。"),
		newSegment(17.333, 18, "Guest", "真的。"),
	}
	if diff := cmp.Diff(expected, sample.SplitSentences()); diff != "" {
		t.Errorf("sentences (-expected +actual):\n%s", diff)
	}
}

func TestSplitSentences_SplitsUnpunctuatedTextBeforeClauses(t *testing.T) {
	const clause = "but the fan is nowhere near the processor and the case gets warm on a lap within a few minutes"
	captions := transcript.Transcript{Segments: segments{{Text: strings.Repeat(clause+" ", 20)}}}
	sentences := captions.SplitSentences()
	for _, sentence := range sentences[:len(sentences)-1] {
		if sentence.Text != clause {
			t.Fatalf("sentence = %q, expected %q", sentence.Text, clause)
		}
	}
	if rejoined := (transcript.Transcript{Segments: sentences}); rejoined.Text() != captions.Text() {
		t.Error("splitting lost or added words")
	}
}
