package transcript

import (
	"math"
	"sort"
	"strings"
)

// timeline is a transcript as one string, with a mapping from byte offsets to times.
type timeline struct {
	text     string
	segments []Segment
	// offsets holds the byte offset of each segment in text.
	offsets []int
}

func (t Transcript) buildTimeline() timeline {
	var line timeline
	var text strings.Builder
	for _, segment := range t.Segments {
		if segment.Text = collapseWhitespace(segment.Text); segment.Text == "" {
			continue
		}
		if text.Len() > 0 {
			text.WriteByte(' ')
		}
		line.segments = append(line.segments, segment)
		line.offsets = append(line.offsets, text.Len())
		text.WriteString(segment.Text)
	}
	line.text = text.String()
	return line
}

// sliceSegment returns text[from:to] with its speaker and times.
func (t timeline) sliceSegment(from, to int) Segment {
	first, last := t.findSegmentIndex(from), t.findSegmentIndex(to-1)
	start := t.interpolateSeconds(first, from)
	return Segment{
		StartSeconds: start,
		EndSeconds:   max(start, t.interpolateSeconds(last, to)),
		Text:         t.text[from:to],
		Speaker:      t.segments[first].Speaker,
	}
}

func (t timeline) findSegmentIndex(offset int) int { return sort.SearchInts(t.offsets, offset+1) - 1 }

// interpolateSeconds assumes a constant speaking rate within segments[index].
func (t timeline) interpolateSeconds(index, offset int) float64 {
	segment := t.segments[index]
	fraction := float64(offset-t.offsets[index]) / float64(len(segment.Text))
	return roundToMillisecond(segment.StartSeconds + fraction*(segment.EndSeconds-segment.StartSeconds))
}

// FindQuote returns the first occurrence of the words of quote, in the transcript's spelling.
// It ignores case, punctuation and segment boundaries, but requires every word in order.
func (t Transcript) FindQuote(quote string) (Segment, bool) {
	quoteWords := SplitWords(quote)
	if len(quoteWords) == 0 {
		return Segment{}, false
	}
	line := t.buildTimeline()
	words := SplitWords(line.text)
	prefix, _, found := strings.Cut(joinKeys(words), joinKeys(quoteWords))
	if !found {
		return Segment{}, false
	}
	first := strings.Count(prefix, " ")
	return line.sliceSegment(words[first].From, words[first+len(quoteWords)-1].To), true
}

// collapseWhitespace avoids strings.Fields, whose result takes eight times the size of text.
func collapseWhitespace(text string) string {
	var line strings.Builder
	line.Grow(len(text))
	for word := range strings.FieldsSeq(text) {
		if line.Len() > 0 {
			line.WriteByte(' ')
		}
		line.WriteString(word)
	}
	return line.String()
}

func roundToMillisecond(seconds float64) float64 { return math.Round(seconds*1000) / 1000 }
