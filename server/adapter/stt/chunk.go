package stt

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/stt/vad"
)

const (
	// chunkDuration bounds memory use: two chunks are held at a time.
	chunkDuration = 3 * time.Minute
	// A remainder up to maxRemainderDuration joins the last chunk, because alone it transcribes poorly.
	maxRemainderDuration = 30 * time.Second
)

// audioChunk is decoded audio that ends in a pause or at the end of the file.
type audioChunk struct {
	samples []int16
	offset  time.Duration
	atEOF   bool
}

func (c audioChunk) endOffset() time.Duration {
	return c.offset + ffmpeg.SamplesToDuration(len(c.samples))
}

// decodeChunks decodes the range that request selects. It yields at least once.
func decodeChunks(ctx context.Context, request Request) iter.Seq2[audioChunk, error] {
	return func(yield func(audioChunk, error) bool) {
		stream, err := ffmpeg.Decode(ctx, request.Path, request.Offset)
		if err != nil {
			yield(audioChunk{}, err)
			return
		}
		defer stream.Close()
		chunk := audioChunk{offset: request.Offset}
		for {
			duration, isLast := chunkDuration, false
			if remaining := request.Offset + request.MaxDuration - chunk.offset; request.MaxDuration > 0 && remaining <= duration+maxRemainderDuration {
				duration, isLast = remaining, true
			}
			missingCount := max(1, ffmpeg.DurationToSamples(duration)-len(chunk.samples))
			samples, err := stream.AppendSamples(slices.Grow(chunk.samples, missingCount), missingCount)
			if err != nil {
				yield(audioChunk{}, err)
				return
			}
			if chunk.samples, chunk.atEOF = samples, stream.AtEOF(); !chunk.atEOF {
				splitIndex := vad.FindEndSplit(samples)
				chunk.samples = samples[:splitIndex:splitIndex]
			}
			if !yield(chunk, nil) || isLast || chunk.atEOF {
				return
			}
			chunk = audioChunk{samples: samples[len(chunk.samples):], offset: chunk.endOffset()}
		}
	}
}
