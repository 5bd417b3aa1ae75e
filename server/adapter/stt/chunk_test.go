package stt

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/testutil"
)

func TestDecodeChunks_CoversRangeWithoutShortRemainder(t *testing.T) {
	request := Request{Path: writeSignal(t, 8*time.Minute, func(float64) float64 { return 0 }), Offset: time.Minute, MaxDuration: 2 * chunkDuration}
	endOffset, chunkCount := request.Offset, 0
	for chunk, err := range decodeChunks(t.Context(), request) {
		testutil.RequireNoError(t, err)
		if chunk.offset != endOffset || chunk.atEOF {
			t.Errorf("chunk offset = %s, expected %s; atEOF = %v", chunk.offset, endOffset, chunk.atEOF)
		}
		endOffset, chunkCount = chunk.endOffset(), chunkCount+1
	}
	if remainder := request.Offset + request.MaxDuration - endOffset; chunkCount != 2 || remainder < 0 || remainder > maxRemainderDuration {
		t.Errorf("%d chunks end at %s, expected 2 that cover the range", chunkCount, endOffset)
	}
}

// writeSignal writes an AU file that samples signal, clamped to [-1, 1], and returns its path.
func writeSignal(t *testing.T, duration time.Duration, signal func(seconds float64) float64) string {
	t.Helper()
	sampleCount := ffmpeg.DurationToSamples(duration)
	content, _ := binary.Append([]byte(".snd"), binary.BigEndian, []int32{24, int32(2 * sampleCount), 3, ffmpeg.SampleRate, 1})
	for i := range sampleCount {
		content = binary.BigEndian.AppendUint16(content, uint16(int16(math.MaxInt16*max(-1, min(1, signal(ffmpeg.SamplesToDuration(i).Seconds()))))))
	}
	path := filepath.Join(t.TempDir(), "sound.au")
	testutil.RequireNoError(t, os.WriteFile(path, content, 0o600))
	return path
}
