package podcast

import (
	"bytes"
	"context"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
)

const (
	maxTranscriptFetches = 4
	// A transcript below these sizes (a fifth of the normal speech rate) is a preview, a login page or
	// a placeholder.
	minTranscriptBytesPerSecond = 3
	minTranscriptBytes          = 200
)

// HasTranscript reports whether the publisher lists a transcript or captions.
func (e Episode) HasTranscript() bool { return len(e.Transcripts) > 0 || e.CaptionLanguage != "" }

// FetchTranscript returns the first of the publisher's transcripts that parses and is long enough
// for the episode's duration.
func (c *Client) FetchTranscript(ctx context.Context, episode Episode) (transcript.Transcript, error) {
	parseTranscript := func(data []byte, err error) (transcript.Transcript, error) {
		if err != nil {
			return transcript.Transcript{}, err
		}
		t, err := transcript.Parse(bytes.NewReader(data))
		if err == nil && episode.HasAudio() && !hasPlausibleLength(t, episode.DurationSeconds) {
			return transcript.Transcript{}, apperr.Invalid("podcast.transcript_too_short", "duration_s", episode.DurationSeconds)
		}
		return t, err
	}
	if episode.CaptionLanguage != "" {
		return parseTranscript(c.fetchVideoCaptions(ctx, episode))
	}
	err := apperr.NotFound("podcast.transcript_not_found")
	for _, link := range episode.Transcripts[:min(len(episode.Transcripts), maxTranscriptFetches)] {
		var t transcript.Transcript
		if t, err = parseTranscript(c.fetchDocument(ctx, link)); err == nil {
			return t, nil
		}
	}
	return transcript.Transcript{}, err
}

func hasPlausibleLength(t transcript.Transcript, durationSeconds float64) bool {
	return float64(len(strings.TrimSpace(t.Text()))) >= max(minTranscriptBytes, durationSeconds*minTranscriptBytesPerSecond)
}
