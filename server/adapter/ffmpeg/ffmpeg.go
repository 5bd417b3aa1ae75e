// Package ffmpeg decodes and cuts audio files with ffmpeg, which runs as a
// child process and may open only the local input file.
package ffmpeg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/native"
)

// allowedDemuxers excludes playlists and concat scripts, which open other files.
const allowedDemuxers = "aac,ac3,aiff,amr,ape,asf,au,avi,caf,eac3,flac,flv,matroska,mov,mp3,mpeg,mpegts,ogg,w64,wav,wv"

// ProbeDuration returns the duration of the first audio track at path. It reads every packet,
// because the duration header is absent from browser recordings and wrong in many MP3 files.
func ProbeDuration(ctx context.Context, path string) (time.Duration, error) {
	cmd, err := newCommand(ctx, path, 0, "-map", "0:a:0", "-c", "copy", "-progress", "pipe:1", "-f", "null", "-")
	if err != nil {
		return 0, err
	}
	progressOutput, err := cmd.Output()
	if err != nil {
		return 0, cmd.classifyError(ctx, err)
	}
	var duration time.Duration
	for line := range strings.Lines(string(progressOutput)) {
		if value, ok := strings.CutPrefix(strings.TrimSpace(line), "out_time_us="); ok {
			duration, _ = time.ParseDuration(value + "us") // "N/A" before the first packet
		}
	}
	if duration <= 0 {
		return 0, newNoAudioError(path)
	}
	return duration, nil
}

// WriteExcerpt writes duration of inputPath, from offset on, to outputPath as
// Ogg Opus, the format of a voice note. outputPath is replaced atomically.
func WriteExcerpt(ctx context.Context, inputPath string, offset, duration time.Duration, outputPath string) error {
	if offset < 0 || duration <= 0 {
		return apperr.Invalid("ffmpeg.invalid_excerpt_range", "offset", offset, "duration", duration)
	}
	return writeOpus(ctx, inputPath, offset, outputPath, "-map", "0:a:0", "-t", formatSeconds(duration), "-b:a", "32k")
}

// writeOpus atomically writes the audio that outputArgs select to outputPath, as mono Ogg Opus.
func writeOpus(ctx context.Context, inputPath string, offset time.Duration, outputPath string, outputArgs ...string) error {
	encoderArgs := []string{"-map_metadata", "-1", "-ac", "1", "-c:a", "libopus", "-abort_on", "empty_output", "-f", "ogg", "pipe:1"}
	cmd, err := newCommand(ctx, inputPath, offset, slices.Concat(outputArgs, encoderArgs)...)
	if err != nil {
		return err
	}
	return atomicfile.WriteStream(outputPath, filepath.Dir(outputPath), func(file *os.File) error {
		cmd.Stdout = file
		return cmd.classifyError(ctx, cmd.Run())
	})
}

// command is one run of ffmpeg on a file.
type command struct {
	*exec.Cmd
	path   string
	stderr tailBuffer
}

func newCommand(ctx context.Context, path string, offset time.Duration, outputArgs ...string) (*command, error) {
	programPath, err := native.FindProgram("ffmpeg")
	if err != nil {
		return nil, err
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, apperr.NotFound("ffmpeg.file_not_found", "path", path)
	case err != nil:
		return nil, fmt.Errorf("stat audio file: %w", err)
	case !info.Mode().IsRegular() || info.Size() == 0:
		return nil, newNoAudioError(path)
	}
	inputArgs := []string{"-nostdin", "-v", "error", "-protocol_whitelist", "file", "-format_whitelist", allowedDemuxers}
	if offset > 0 {
		inputArgs = append(inputArgs, "-ss", formatSeconds(offset))
	}
	// The "file:" prefix stops ffmpeg from parsing a path such as "-y" or "http:x" as an option or URL.
	inputArgs = append(inputArgs, "-i", "file:"+path)
	cmd := &command{Cmd: exec.CommandContext(ctx, programPath, slices.Concat(inputArgs, outputArgs)...), path: path}
	cmd.Stderr = &cmd.stderr
	return cmd, nil
}

// classifyError returns KindInvalid if ffmpeg rejected the input file, and an
// internal error for any other failure. It returns nil if err is nil.
func (c *command) classifyError(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	stderr := string(bytes.TrimSpace(c.stderr))
	exitError, isExitError := errors.AsType[*exec.ExitError](err)
	isSystemError := strings.Contains(stderr, "No space left") || strings.Contains(stderr, "Permission denied")
	// ffmpeg exits with 255 on a signal, and the dynamic loader with 127 on a missing library.
	if !isExitError || !exitError.Exited() || exitError.ExitCode() == 255 || exitError.ExitCode() == 127 || isSystemError {
		return fmt.Errorf("run ffmpeg: %w: %s", err, stderr)
	}
	return newNoAudioError(c.path)
}

func newNoAudioError(path string) error {
	return apperr.Invalid("ffmpeg.no_audio", "file", filepath.Base(path))
}

func formatSeconds(duration time.Duration) string {
	return strconv.FormatFloat(duration.Seconds(), 'f', 6, 64)
}

// tailBuffer retains the last bytes written, because ffmpeg logs an error for every frame of a corrupt file.
type tailBuffer []byte

func (b *tailBuffer) Write(p []byte) (int, error) {
	const maxBytes = 1024
	*b = append(*b, p...)
	*b = (*b)[max(0, len(*b)-maxBytes):]
	return len(p), nil
}
