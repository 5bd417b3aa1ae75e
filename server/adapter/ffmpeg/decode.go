package ffmpeg

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

// SampleRate is the sample rate of decoded audio, in Hz.
const SampleRate = 16000

// DurationToSamples returns the number of decoded samples in duration.
func DurationToSamples(duration time.Duration) int { return int(duration / (time.Second / SampleRate)) }

// SamplesToDuration returns the duration of sampleCount decoded samples.
func SamplesToDuration(sampleCount int) time.Duration {
	return time.Duration(sampleCount) * (time.Second / SampleRate)
}

// Stream is a file being decoded to mono samples. ffmpeg blocks when the
// pipe is full, so memory use does not grow with the file size.
type Stream struct {
	pcm          io.Reader
	channelCount int
	waitForExit  func() error
	cancel       context.CancelFunc
	atEOF        bool
	// energy accumulates over every sample that has been read.
	energy stereoEnergy
}

// Decode starts decoding the file at path from offset. Of several audio tracks it mixes
// those that selectSpeechTracks returns. The caller closes the stream.
func Decode(ctx context.Context, path string, offset time.Duration) (*Stream, error) {
	stream, _, err := openSpeechStream(ctx, path, offset)
	return stream, err
}

// openSpeechStream also returns the indexes of the selected tracks, or nil if the file has only one.
func openSpeechStream(ctx context.Context, path string, offset time.Duration) (*Stream, []int, error) {
	// The AU muxer rejects a second track, so a file with one needs no separate probe.
	stream, err := openStream(ctx, path, offset, "-map", "0:a", "-filter:a", channelLayoutFilter)
	if !apperr.Is(err, apperr.KindInvalid) {
		return stream, nil, err
	}
	trackIndexes, err := selectSpeechTracks(ctx, path)
	if err != nil {
		return nil, nil, err
	}
	stream, err = openStream(ctx, path, offset, buildMixArgs(trackIndexes, channelLayoutFilter)...)
	return stream, trackIndexes, err
}

// channelLayoutFilter leaves the last step of the downmix to appendMono.
const channelLayoutFilter = "aformat=channel_layouts=mono|stereo"

// auHeader is the start of a Sun AU stream.
type auHeader struct {
	Magic, DataOffset, DataBytes, Encoding, SampleRate, ChannelCount uint32
}

// openStream starts decoding the one track that selectionArgs produce.
func openStream(ctx context.Context, path string, offset time.Duration, selectionArgs ...string) (*Stream, error) {
	outputArgs := []string{"-ar", strconv.Itoa(SampleRate), "-map_metadata", "-1", "-flush_packets", "0", "-f", "au", "pipe:1"}
	ctx, cancel := context.WithCancel(ctx)
	cmd, err := newCommand(ctx, path, offset, slices.Concat(selectionArgs, outputArgs)...)
	if err != nil {
		cancel()
		return nil, err
	}
	pcm, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		cancel()
		return nil, fmt.Errorf("start ffmpeg: %w", err)
	}
	waitForExit := func() error { return cmd.classifyError(ctx, cmd.Wait()) }
	var header auHeader
	if err = binary.Read(pcm, binary.BigEndian, &header); err == nil {
		_, err = io.CopyN(io.Discard, pcm, int64(header.DataOffset)-int64(binary.Size(header)))
	}
	if err != nil {
		defer cancel()
		return nil, cmp.Or(waitForExit(), fmt.Errorf("read AU header from ffmpeg: %w", err))
	}
	return &Stream{pcm: pcm, channelCount: int(header.ChannelCount), waitForExit: waitForExit, cancel: cancel}, nil
}

// AppendSamples appends the next sampleCount samples to dst, or fewer at the end of the file.
func (s *Stream) AppendSamples(dst []int16, sampleCount int) ([]int16, error) {
	frameBytes := 2 * s.channelCount
	buffer := make([]byte, frameBytes*SampleRate)
	for sampleCount > 0 && !s.atEOF {
		byteCount, err := io.ReadFull(s.pcm, buffer[:min(len(buffer), frameBytes*sampleCount)])
		dst = s.appendMono(dst, buffer[:byteCount-byteCount%frameBytes])
		sampleCount -= byteCount / frameBytes
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			s.atEOF = true
			return dst, s.waitForExit()
		}
		if err != nil {
			return dst, fmt.Errorf("read from ffmpeg: %w", err)
		}
	}
	return dst, nil
}

// stereoEnergy is the energy of the sum and of the difference of two channels.
type stereoEnergy struct{ sum, difference float64 }

// isInverted reports whether the channels have opposite polarity. Uncorrelated ones have equal energies.
func (e stereoEnergy) isInverted() bool { return e.difference > 4*e.sum }

// appendMono appends the mean of the channels of block to dst. If they have opposite
// polarity, which would cancel, it negates the right channel first.
func (s *Stream) appendMono(dst []int16, block []byte) []int16 {
	// The one channel of a mono frame is read as both left and right.
	readFrame := func(frame []byte) (left, right int) {
		return int(int16(binary.BigEndian.Uint16(frame))), int(int16(binary.BigEndian.Uint16(frame[len(frame)-2:])))
	}
	var energy stereoEnergy
	for frame := range slices.Chunk(block, 2*s.channelCount) {
		left, right := readFrame(frame)
		energy.sum += float64((left + right) * (left + right))
		energy.difference += float64((left - right) * (left - right))
	}
	rightSign := 1
	if energy.isInverted() {
		rightSign = -1
	}
	s.energy = stereoEnergy{s.energy.sum + energy.sum, s.energy.difference + energy.difference}
	for frame := range slices.Chunk(block, 2*s.channelCount) {
		left, right := readFrame(frame)
		dst = append(dst, int16((left+rightSign*right)/2))
	}
	return dst
}

// AtEOF reports whether AppendSamples has reached the end of the file.
func (s *Stream) AtEOF() bool { return s.atEOF }

// Close stops ffmpeg if it is still running.
func (s *Stream) Close() {
	s.cancel()
	if !s.atEOF {
		s.atEOF = true
		_ = s.waitForExit() // The error only reports the cancellation.
	}
}
