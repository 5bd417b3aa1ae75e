package podcast

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gabriel-vasile/mimetype"

	"github.com/idea-leash/leash/server/core/apperr"
)

// Limits of one download.
const (
	MaxAudioBytes   = 1 << 30
	downloadTimeout = time.Hour
	stallTimeout    = time.Minute
)

// DownloadAudio saves the episode's audio in dir, which the caller removes, and returns its path.
// It never resumes a download, because dynamically inserted ads make each response differ. The
// totalBytes passed to onProgress is zero or negative if it is unknown.
func (c *Client) DownloadAudio(ctx context.Context, episode Episode, dir string, onProgress func(doneBytes, totalBytes int64)) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	if episode.VideoID != "" {
		return c.downloadVideoAudio(ctx, episode.VideoID, dir)
	}
	r, err := c.sendRequest(ctx, episode.AudioURL)
	if err != nil {
		return "", err
	}
	defer r.close()
	if r.ContentLength > MaxAudioBytes {
		return "", r.newTooLargeError(MaxAudioBytes)
	}
	stallTimer := time.AfterFunc(stallTimeout, cancel)
	defer stallTimer.Stop()
	if mimeType := mimetype.Detect(r.peekHead()); !MayBeAudio(mimeType) {
		return "", r.newNotAudioError(mimeType)
	}

	path := filepath.Join(dir, "audio")
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	var downloadedBytes int64
	_, err = io.Copy(io.MultiWriter(file, writerFunc(func(p []byte) {
		stallTimer.Reset(stallTimeout)
		downloadedBytes += int64(len(p))
		onProgress(downloadedBytes, r.ContentLength)
	})), io.LimitReader(r.body, MaxAudioBytes+1))
	err = errors.Join(err, file.Sync(), file.Close())

	// Without Content-Length, a truncated response causes no error. AudioBytes is often inaccurate, so
	// only a response under two thirds of it counts as truncated.
	isTruncated := r.ContentLength < 0 && downloadedBytes < episode.AudioBytes*2/3
	switch _, isFileError := errors.AsType[*fs.PathError](err); {
	case isFileError:
		return "", apperr.New(apperr.KindInternal, "podcast.audio_write_failed", "cause", err)
	case downloadedBytes > MaxAudioBytes:
		return "", r.newTooLargeError(MaxAudioBytes)
	case err != nil || isTruncated:
		return "", newTruncatedError(r.host(), downloadedBytes, r.ContentLength, episode.AudioBytes)
	}
	return path, nil
}

func newTruncatedError(host string, downloadedBytes, totalBytes, feedBytes int64) error {
	if totalBytes <= 0 {
		totalBytes = feedBytes
	}
	if downloadedBytes >= totalBytes {
		return apperr.New(apperr.KindInternal, "podcast.download_truncated", "host", host)
	}
	return apperr.New(apperr.KindInternal, "podcast.download_truncated_at_percent", "host", host, "percent", downloadedBytes*100/totalBytes)
}

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}

func isMedia(mimeType *mimetype.MIME) bool {
	name := mimeType.String()
	return strings.HasPrefix(name, "audio/") || strings.HasPrefix(name, "video/") || mimeType.Is("application/ogg")
}

// MayBeAudio reports whether a file of mimeType may be decodable audio. An MP3 that starts with
// padding is detected as application/octet-stream.
func MayBeAudio(mimeType *mimetype.MIME) bool {
	return isMedia(mimeType) || mimeType.Is("application/octet-stream")
}

// IsText reports whether mimeType is text/plain or a subtype of it.
func IsText(mimeType *mimetype.MIME) bool {
	return mimeType != nil && (mimeType.Is("text/plain") || IsText(mimeType.Parent()))
}

func (r response) newNotAudioError(mimeType *mimetype.MIME) error {
	if IsText(mimeType) {
		return apperr.Invalid("podcast.text_instead_of_audio", "host", r.host())
	}
	return apperr.Invalid("podcast.not_audio", "host", r.host(), "mime_type", mimeType)
}

func isAudioPath(urlPath string) bool {
	return slices.Contains([]string{".mp3", ".m4a", ".m4b", ".aac", ".ogg", ".oga", ".opus", ".wav", ".flac", ".mp4", ".webm"}, strings.ToLower(path.Ext(urlPath)))
}

func isAudioLink(link string) bool {
	u, err := url.Parse(link)
	return err == nil && isAudioPath(u.Path)
}
