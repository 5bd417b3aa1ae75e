package transcript

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/parselimit"
)

// jsonSegment accepts the keys of Podcasting 2.0, Whisper and Segment.
type jsonSegment struct {
	StartTime    jsonTime `json:"startTime"`
	Start        jsonTime `json:"start"`
	StartSeconds jsonTime `json:"start_s"`
	EndTime      jsonTime `json:"endTime"`
	End          jsonTime `json:"end"`
	EndSeconds   jsonTime `json:"end_s"`
	Body         string   `json:"body"`
	Text         string   `json:"text"`
	Speaker      string   `json:"speaker"`
}

// jsonTime is a time in seconds, encoded as a number or a string.
type jsonTime float64

func (t *jsonTime) UnmarshalJSON(data []byte) error {
	seconds, ok := parseTimestamp(strings.Trim(string(data), `"`))
	if !ok && string(data) != "null" {
		return apperr.Invalid("transcript.invalid_time", "value", fmt.Sprintf("%.40s", data))
	}
	*t = jsonTime(seconds)
	return nil
}

func parseJSON(text string) (Transcript, error) {
	if parselimit.CheckJSON(text, maxElementCount) != nil {
		return Transcript{}, newTooLongError()
	}
	var file struct {
		Segments []jsonSegment `json:"segments"`
	}
	var target any = &file
	if strings.HasPrefix(text, "[") {
		target = &file.Segments
	}
	if err := json.Unmarshal([]byte(text), target); err != nil {
		return Transcript{}, apperr.Invalid("transcript.malformed_json", "cause", err)
	}
	if len(file.Segments) == 0 {
		return Transcript{}, apperr.Invalid("transcript.json_without_segments")
	}
	var t Transcript
	textBytes := 0
	for i, segment := range file.Segments {
		start := float64(cmp.Or(segment.StartTime, segment.Start, segment.StartSeconds))
		end := float64(cmp.Or(segment.EndTime, segment.End, segment.EndSeconds))
		text := removeControlCodes(cmp.Or(segment.Body, segment.Text))
		if textBytes += len(text); textBytes > maxTextBytes {
			return Transcript{}, newTooLongError()
		}
		t.Segments = append(t.Segments, Segment{start, max(start, end), text, collapseWhitespace(removeControlCodes(segment.Speaker))})
		t.Timed = t.Timed || max(start, end) > 0
		if i > 0 && t.Segments[i-1].EndSeconds == t.Segments[i-1].StartSeconds {
			t.Segments[i-1].EndSeconds = max(start, t.Segments[i-1].StartSeconds)
		}
	}
	assignSpeakers(t.Segments)
	// Some files have one segment per word, which is too short to display as a line.
	t.Segments = t.SplitSentences()
	return t, nil
}
