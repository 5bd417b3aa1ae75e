package podcast

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/native"
)

var (
	videoIDPattern   = regexp.MustCompile(`^[\w-]{11}$`)
	videoPathPattern = regexp.MustCompile(`^/(?:(?:live|shorts|embed)/)?([\w-]{11})/?$`)
)

// buildVideoURL builds the only form of URL that yt-dlp receives, because its connections bypass ssrfGuard.
func buildVideoURL(videoID string) string { return "https://www.youtube.com/watch?v=" + videoID }

func (c *Client) resolveYouTube(ctx context.Context, u *url.URL) (Resolution, error) {
	videoID := u.Query().Get("v")
	if match := videoPathPattern.FindStringSubmatch(u.Path); match != nil {
		videoID = match[1]
	}
	if !videoIDPattern.MatchString(videoID) {
		return Resolution{}, apperr.Invalid("podcast.youtube_link_without_video")
	}
	stdout, err := c.runYTDLP(ctx, videoID, "--dump-single-json")
	if err != nil {
		return Resolution{}, err
	}
	var video struct {
		Title, Channel, Description, Language string
		Duration                              float64
		IsLive                                bool   `json:"is_live"`
		UploadDate                            string `json:"upload_date"`
		Subtitles                             map[string]json.RawMessage
		Chapters                              []struct {
			Title string
			Start float64 `json:"start_time"`
		}
	}
	if err := json.Unmarshal(stdout, &video); err != nil {
		return Resolution{}, fmt.Errorf("decode yt-dlp metadata of video %s: %w", videoID, err)
	}
	if video.IsLive {
		return Resolution{}, apperr.Invalid("podcast.video_is_live")
	}
	episode := Episode{
		Title: normalizeTitle(video.Title), Show: normalizeTitle(video.Channel), VideoID: videoID,
		DurationSeconds: video.Duration, Description: truncateRunes(video.Description, maxDescriptionRunes),
	}
	episode.PublishedAt, _ = time.Parse("20060102", video.UploadDate)
	for _, chapter := range video.Chapters {
		episode.Chapters = append(episode.Chapters, Chapter{chapter.Title, chapter.Start})
	}
	episode.Chapters = normalizeChapters(episode.Chapters)
	// Automatic captions are ignored, because they have no sentence boundaries.
	for _, code := range slices.Sorted(maps.Keys(video.Subtitles)) {
		if episode.CaptionLanguage == "" && parseBaseLanguage(code) == parseBaseLanguage(video.Language) {
			episode.CaptionLanguage = code
		}
	}
	return newExactResolution(Feed{}, episode), nil
}

func (c *Client) downloadVideoAudio(ctx context.Context, videoID, dir string) (string, error) {
	stdout, err := c.runYTDLP(ctx, videoID, "--format", "bestaudio[ext=m4a]/bestaudio/best", "--max-filesize", strconv.Itoa(MaxAudioBytes),
		"--paths", dir, "--output", "audio.%(ext)s", "--print", "after_move:filepath")
	if err != nil {
		return "", err
	}
	// Above --max-filesize, yt-dlp writes no file but exits with status 0.
	path := strings.TrimSpace(string(stdout))
	if _, err := os.Stat(path); err != nil {
		return "", apperr.TooLarge("podcast.video_audio_missing", "limit_mb", MaxAudioBytes>>20)
	}
	return path, nil
}

func (c *Client) fetchVideoCaptions(ctx context.Context, episode Episode) ([]byte, error) {
	dir, err := os.MkdirTemp("", "leash-captions-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	_, err = c.runYTDLP(ctx, episode.VideoID, "--skip-download", "--write-subs", "--sub-langs", episode.CaptionLanguage, "--sub-format", "vtt",
		"--paths", dir, "--output", "captions")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, filepath.Base("captions."+episode.CaptionLanguage+".vtt")))
}

func (c *Client) runYTDLP(ctx context.Context, videoID string, args ...string) ([]byte, error) {
	program := c.ytdlpPath
	if program == "" {
		var err error
		if program, err = native.FindProgram("yt-dlp"); err != nil {
			return nil, err
		}
	}
	args = slices.Concat([]string{"--ignore-config", "--no-playlist", "--js-runtimes", "node"}, args, []string{"--", buildVideoURL(videoID)})
	cmd := exec.CommandContext(ctx, program, args...)
	var stderr bytes.Buffer
	cmd.Stderr, cmd.WaitDelay = &stderr, time.Second
	stdout, err := cmd.Output()
	if err == nil {
		return stdout, nil
	}
	_, reason, hasReason := strings.Cut(stderr.String(), "ERROR: ")
	reason, _, _ = strings.Cut(reason, "\n")
	switch {
	case !hasReason:
		return nil, apperr.New(apperr.KindInternal, "podcast.ytdlp_exited", "cause", err)
	case strings.Contains(strings.ToLower(reason), "unable to download"):
		return nil, apperr.New(apperr.KindInternal, "podcast.youtube_unreachable")
	default:
		return nil, apperr.Invalid("podcast.ytdlp_failed", "reason", strings.TrimRight(truncateRunes(reason, 200), ". "))
	}
}
