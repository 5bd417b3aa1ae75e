// Package doctor checks the server's system requirements. Each check returns a
// status whose detail includes the remedy if the check fails.
package doctor

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/idea-leash/leash/server/adapter/stt/whisper"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/native"
)

// minFreeBytes is enough for a long episode and for the database to grow.
const minFreeBytes = 1 * humanize.GByte

// NewStatus returns a ready status with readyDetail if err is nil, or else StateFault with the user message of err.
func NewStatus(ctx context.Context, component, readyDetail string, err error) health.Status {
	if err != nil {
		return health.Status{Component: component, State: health.StateFailed, Detail: apperr.UserMessage(ctx, err)}
	}
	return health.Status{Component: component, State: health.StateReady, Detail: readyDetail}
}

// CheckDirectory checks that directory is writable, and creates it if it is missing.
func CheckDirectory(ctx context.Context, component, directory string) health.Status {
	return NewStatus(ctx, component, i18n.Format(ctx, "doctor.directory_ready", "directory", directory), setup.EnsureWritable(directory))
}

// CheckDiskSpace checks the free space on the file system that holds directory.
func CheckDiskSpace(ctx context.Context, directory string) health.Status {
	freeBytes, err := atomicfile.GetFreeBytes(directory)
	if err != nil {
		return NewStatus(ctx, "disk", "", apperr.Unavailable("doctor.disk_check_failed", "directory", directory, "cause", err))
	}
	return checkFreeBytes(ctx, freeBytes)
}

func checkFreeBytes(ctx context.Context, freeBytes uint64) health.Status {
	var err error
	if freeBytes < minFreeBytes {
		err = apperr.Unavailable("doctor.disk_space_low", "free_space", humanize.Bytes(freeBytes))
	}
	return NewStatus(ctx, "disk", i18n.Format(ctx, "doctor.disk_ready", "free_space", humanize.Bytes(freeBytes)), err)
}

// CheckFFmpeg checks that ffmpeg runs and has the Opus encoder, which voice messages need.
func CheckFFmpeg(ctx context.Context) health.Status {
	program, err := native.FindProgram("ffmpeg")
	if err != nil {
		return NewStatus(ctx, "ffmpeg", "", err)
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	encoders, err := exec.CommandContext(ctx, program, "-hide_banner", "-encoders").Output()
	if err != nil {
		err = apperr.Unavailable("doctor.ffmpeg_failed", "program", program, "cause", err)
	} else if !strings.Contains(string(encoders), "libopus") {
		err = apperr.Unavailable("doctor.ffmpeg_lacks_opus", "program", program)
	}
	return NewStatus(ctx, "ffmpeg", i18n.Format(ctx, "doctor.ffmpeg_ready", "program", program), err)
}

// CheckYouTubeDownloader checks for yt-dlp, which is optional.
func CheckYouTubeDownloader(ctx context.Context) health.Status {
	program, err := native.FindProgram("yt-dlp")
	if err != nil {
		return health.Status{Component: "yt-dlp", State: health.StateOff, Detail: i18n.Format(ctx, "doctor.youtube_downloader_missing", "reason", apperr.UserMessage(ctx, err))}
	}
	return NewStatus(ctx, "yt-dlp", i18n.Format(ctx, "doctor.youtube_downloader_ready", "program", program), nil)
}

// CheckSpeechSynthesis checks for a text-to-speech program. It does not run it, because Piper would download its voice model.
func CheckSpeechSynthesis(ctx context.Context) health.Status {
	for _, name := range []string{"piper", "say", "espeak-ng"} {
		if program, err := native.FindProgram(name); err == nil {
			return NewStatus(ctx, "voice", i18n.Format(ctx, "doctor.tts_ready", "program", program), nil)
		}
	}
	return health.Status{Component: "voice", State: health.StateOff, Detail: i18n.Format(ctx, "doctor.tts_missing")}
}

// CheckSpeechBackend evaluates the backend that the speech-to-text process reported, or the err from querying it.
func CheckSpeechBackend(ctx context.Context, backend whisper.Backend, err error) health.Status {
	switch {
	case apperr.Is(err, apperr.KindInternal):
		err = apperr.Unavailable("doctor.stt_failed", "cause", err)
	case err == nil && strings.Contains(backend.Kernels, "SSE"):
		err = apperr.Unavailable("doctor.stt_slow_kernels", "kernels", backend.Kernels)
	}
	return NewStatus(ctx, "kernels", i18n.Format(ctx, "doctor.stt_ready", "kernels", backend.Kernels), err)
}

// CheckDatabase runs SQLite's integrity check. It is read-only, so the daemon may be running.
func CheckDatabase(ctx context.Context, path string) health.Status {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return health.Status{Component: "database", State: health.StateOff, Detail: i18n.Format(ctx, "doctor.database_missing")}
	} else if err == nil {
		err = db.CheckIntegrity(ctx, path)
	}
	switch {
	case err == nil:
		return NewStatus(ctx, "database", i18n.Format(ctx, "doctor.database_ready", "size", humanize.Bytes(uint64(info.Size()))), nil)
	case errors.Is(err, db.ErrCorrupt):
		err = apperr.Unavailable("doctor.database_corrupt", "path", path, "cause", err)
	default:
		err = apperr.Unavailable("doctor.database_check_failed", "path", path, "cause", err)
	}
	return NewStatus(ctx, "database", "", err)
}
