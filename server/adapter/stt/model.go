package stt

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/idea-leash/leash/server/adapter/huggingface"
	"github.com/idea-leash/leash/server/adapter/stt/ggml"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/native"
)

var modelSizePattern = regexp.MustCompile(`^((tiny|base|small|medium)(\.en)?|large(-v2|-v3|-v3-turbo)?)$`)

// The weights of Silero, the voice detector.
const (
	detectorRepo = "ggml-org/whisper-vad"
	detectorFile = "ggml-silero-v6.2.0.bin"
)

// selectModels returns the models for clips and for episodes. A voice idea cannot
// be said again, so only episodes trade accuracy for speed on a small computer.
func selectModels(configured string, hasGPU bool, coreCount int) (clipModel, episodeModel string) {
	switch {
	case configured != "":
		return configured, configured
	case hasGPU:
		return "large-v3-turbo", "large-v3-turbo"
	case coreCount >= 6:
		return "small", "small"
	default:
		return "small", "base"
	}
}

func getModelDirectory() string { return filepath.Join(native.CacheDir(), "models", "speech") }

func (e *Engine) downloadDetector(ctx context.Context) error {
	if e.config.Offline || fileExists(e.detectorPath) {
		return nil
	}
	unlock, err := lockModel(ctx, e.detectorPath)
	if err != nil {
		return err
	}
	defer unlock()
	return e.hubClient.DownloadFiles(ctx, detectorRepo, []string{detectorFile}, getModelDirectory(), nil)
}

// lockModel waits until no other process is downloading the model at pathPrefix.
func lockModel(ctx context.Context, pathPrefix string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(pathPrefix), 0o750); err != nil {
		return nil, err
	}
	lock := flock.New(pathPrefix + ".lock")
	if _, err := lock.TryLockContext(ctx, 200*time.Millisecond); err != nil {
		return nil, fmt.Errorf("lock %s: %w", lock.Path(), err)
	}
	return func() { _ = lock.Close() }, nil
}

// resolveModel returns the path of the ggml file for name, which is a size, a path or a repository.
func (e *Engine) resolveModel(ctx context.Context, name string) (string, error) {
	if modelSizePattern.MatchString(name) {
		return e.ensureCachedModel(ctx, "openai/whisper-"+name)
	}
	file, err := os.Open(name)
	if err != nil {
		if huggingface.RepoNamePattern.MatchString(name) && filepath.Ext(name) != ".bin" {
			return e.ensureCachedModel(ctx, name)
		}
		return "", apperr.Invalid("stt.model_not_found", "model", name)
	}
	defer file.Close()
	if header, _ := io.ReadAll(io.LimitReader(file, int64(len(ggml.Magic)))); string(header) != ggml.Magic {
		return "", apperr.Invalid("stt.not_ggml", "path", name)
	}
	return filepath.Abs(name)
}

// ensureCachedModel returns the path of repo's converted weights, and downloads and converts them on first use.
func (e *Engine) ensureCachedModel(ctx context.Context, repo string) (string, error) {
	pathPrefix := filepath.Join(getModelDirectory(), strings.ReplaceAll(repo, "/", "--"))
	path, downloadDirectory := pathPrefix+".q8_0.bin", pathPrefix+".download"
	if fileExists(path) {
		return path, nil
	}
	if e.config.Offline {
		return "", apperr.Unavailable("stt.model_not_downloaded", "repo", repo)
	}
	e.statusTracker.Set(health.StateWorking, i18n.FormatLazily(ctx, "stt.downloading_model", "repo", repo))
	unlock, err := lockModel(ctx, pathPrefix)
	if err != nil {
		return "", err
	}
	defer unlock()
	if fileExists(path) {
		return path, nil
	}
	if err := e.downloadModel(ctx, repo, downloadDirectory); err != nil {
		return "", err
	}
	e.statusTracker.Set(health.StateWorking, i18n.FormatLazily(ctx, "stt.converting_model", "repo", repo))
	if err := atomicfile.WriteStream(path, downloadDirectory, func(file *os.File) error { return ggml.Convert(ctx, downloadDirectory, file) }); err != nil {
		return "", err
	}
	return path, os.RemoveAll(downloadDirectory)
}

func (e *Engine) downloadModel(ctx context.Context, repo, directory string) error {
	listing, err := e.hubClient.ListFiles(ctx, repo)
	if err != nil {
		return err
	}
	names := make([]string, len(listing))
	for i, file := range listing {
		names[i] = file.Path
	}
	requiredNames, err := ggml.SelectRequiredFiles(names)
	if err != nil {
		return err
	}
	formatDetail := i18n.FormatLazily(ctx, "stt.downloading_model", "repo", repo)
	return e.hubClient.DownloadFiles(ctx, repo, requiredNames, directory, func(doneBytes, totalBytes int64) {
		e.statusTracker.SetProgress(formatDetail, doneBytes, totalBytes)
	})
}

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
