// Package transcript parses timed text from subtitle, JSON, HTML and prose formats, and searches it.
package transcript

import (
	"strings"

	"github.com/abadojack/whatlanggo"
)

// WordsPerSecond is the speaking rate assumed where there are no timestamps.
const WordsPerSecond = 2.6

// Segment is a span of speech. Its times are zero in an untimed transcript. SQL queries read its JSON keys.
type Segment struct {
	StartSeconds float64 `json:"start_s"`
	EndSeconds   float64 `json:"end_s"`
	Text         string  `json:"text"`
	Speaker      string  `json:"speaker,omitempty"`
}

// Transcript is a sequence of segments in spoken order.
type Transcript struct {
	// Language is an ISO 639-1 code, or empty if unknown.
	Language string    `json:"language"`
	Timed    bool      `json:"timed"`
	Segments []Segment `json:"segments"`
}

// Text returns the spoken words on one line, without speakers or times.
func (t Transcript) Text() string { return t.buildTimeline().text }

// DetectLanguage returns the ISO 639-1 code of the language of text, or "" if detection is unreliable.
func DetectLanguage(text string) string {
	// The sample is from the middle, which is least likely to be an intro or an advertisement.
	const sampleBytes, minReliableBytes = 6000, 200
	if excessBytes := len(text) - sampleBytes; excessBytes > 0 {
		text = strings.ToValidUTF8(text[excessBytes/2:][:sampleBytes], "")
	}
	if info := whatlanggo.Detect(text); info.IsReliable() || (len(text) >= minReliableBytes && info.Script != nil) {
		return info.Lang.Iso6391()
	}
	return ""
}
