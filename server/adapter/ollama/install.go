package ollama

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/ollama/ollama/api"
	"github.com/pbnjay/memory"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
)

const lockPollInterval = 250 * time.Millisecond

// errUsingFallback reports that ModelSmall is active because Gemma could not be downloaded.
var errUsingFallback = errors.New("using the fallback model")

func (m *manager) installDefaultModel(ctx context.Context, s *server) error {
	installed, err := s.listModels(ctx)
	if err != nil {
		return err
	}
	s.addMissingDetails(ctx, installed)
	var memoryBytes uint64
	if s.isLocal() {
		memoryBytes = memory.TotalMemory()
	}
	gemma := m.catalog.chooseDefault(memoryBytes, s.version, installed)
	if gemma == ModelSmall {
		return m.installModel(ctx, s, ModelSmall, i18n.Format(ctx, "ollama.no_compatible_gemma"))
	}
	_, hasGemma := findModel(installed, gemma)
	if _, hasSmall := findModel(installed, m.catalog.resolve(ModelSmall).name); hasSmall && !hasGemma {
		if err := m.installModel(ctx, s, ModelSmall, i18n.Format(ctx, "ollama.download_pending", "model", gemma)); err != nil {
			return err
		}
	}
	err = m.installModel(ctx, s, gemma, "")
	if err == nil || errors.As(err, new(connectionError)) || ctx.Err() != nil {
		return err
	}
	if err := m.installModel(ctx, s, ModelSmall, apperr.UserMessage(ctx, err)); err != nil {
		return fmt.Errorf("install fallback model for %s: %w", gemma, err)
	}
	return errUsingFallback
}

// installModel downloads model if it is missing, and makes it the active model. note is empty, or
// tells the owner why model was chosen.
func (m *manager) installModel(ctx context.Context, s *server, model, note string) error {
	spec := m.catalog.resolve(model)
	name := spec.name
	isInstalled, err := s.hasModel(ctx, name)
	if err != nil {
		return err
	}
	if !isInstalled {
		reportProgress := func(messageID string, done, total int64) {
			m.tracker.SetProgress(func() string { return strings.TrimSpace(i18n.Format(ctx, messageID, "model", name) + " " + note) }, done, total)
		}
		if err := m.downloadModel(ctx, s, spec, reportProgress); err != nil {
			return err
		}
		if _, err := s.hasModel(ctx, name); err != nil { // The pulled model may be an alias of a cloud model.
			return err
		}
	}
	formatDetail := func() string {
		return strings.TrimSpace(i18n.Format(ctx, m.catalog.readyMessageID, "model", name, "version", s.version, "host", s.baseURL.Host) + " " + note)
	}
	m.activeSession.Store(&session{server: s, model: name, contextTokens: spec.contextTokens, formatReadyDetail: formatDetail, failureCounts: map[promptHash]int{}})
	m.tracker.Set(health.StateReady, formatDetail)
	return nil
}

// progressFunc reports the progress of the installation step that messageID describes.
type progressFunc func(messageID string, done, total int64)

// downloadModel holds a file lock per model, because all instances share the directory.
func (m *manager) downloadModel(ctx context.Context, s *server, spec modelSpec, reportProgress progressFunc) error {
	name := spec.name
	if m.config.Offline {
		return apperr.Unavailable(m.catalog.missingMessageID, "model", name)
	}
	reportProgress("ollama.downloading", 0, 1)
	workDir := filepath.Join(m.config.Dir, "downloads", strings.NewReplacer("/", "-", ":", "-", ".", "-").Replace(name))
	if err := os.MkdirAll(filepath.Dir(workDir), 0o750); err != nil {
		return fmt.Errorf("create download directory: %w", err)
	}
	lock := flock.New(workDir + ".lock")
	if _, err := lock.TryLockContext(ctx, lockPollInterval); err != nil {
		return fmt.Errorf("acquire download lock for %s: %w", name, err)
	}
	defer lock.Close()
	if isInstalled, err := s.hasModel(ctx, name); isInstalled || err != nil {
		return err
	}
	if spec.repo != "" {
		return m.importFromHub(ctx, s, spec, workDir, reportProgress)
	}
	return s.pullModel(ctx, name, reportProgress)
}

func (s *server) listModels(ctx context.Context) ([]api.ListModelResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, metadataTimeout)
	defer cancel()
	list, err := s.api.List(ctx)
	if err != nil {
		return nil, s.newConnectionError(err)
	}
	return list.Models, nil
}

// addMissingDetails fills in the family and the parameter count of the MLX models in installed, which
// Apple silicon prefers. List omits both unless the manifest has them, but Show derives them from the weights.
func (s *server) addMissingDetails(ctx context.Context, installed []api.ListModelResponse) {
	for i, m := range installed {
		if m.Details.Format != "safetensors" || m.Details.Family != "" && m.Details.ParameterSize != "" {
			continue
		}
		if modelInfo, err := s.showModel(ctx, m.Name); err == nil { // A model that cannot be described cannot run either.
			installed[i].Details = modelInfo.Details
		}
	}
}

func (s *server) showModel(ctx context.Context, name string) (*api.ShowResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, metadataTimeout)
	defer cancel()
	return s.api.Show(ctx, &api.ShowRequest{Model: name})
}

// hasModel reports whether the model is installed. An alias of a cloud model is a KindForbidden error.
func (s *server) hasModel(ctx context.Context, name string) (bool, error) {
	installed, err := s.listModels(ctx)
	if err != nil {
		return false, err
	}
	model, isListed := findModel(installed, name)
	if !isListed { // Show also accepts fully qualified names, which List omits.
		modelInfo, err := s.showModel(ctx, name)
		switch {
		case getHTTPStatus(err) == http.StatusNotFound:
			return false, nil
		case getHTTPStatus(err) == http.StatusBadRequest:
			return false, apperr.Invalid("ollama.invalid_model_name", "model", name)
		case err != nil:
			return false, s.newConnectionError(err)
		}
		model.RemoteHost, model.RemoteModel = modelInfo.RemoteHost, modelInfo.RemoteModel
	}
	if model.RemoteHost != "" || model.RemoteModel != "" {
		return false, newCloudModelError(name)
	}
	return true, nil
}

func (s *server) pullModel(ctx context.Context, name string, reportProgress progressFunc) error {
	layers := map[string]api.ProgressResponse{}
	hasSucceeded := false
	err := s.api.Pull(ctx, &api.PullRequest{Model: name}, func(progress api.ProgressResponse) error {
		hasSucceeded = progress.Status == "success"
		if progress.Digest != "" {
			layers[progress.Digest] = progress
		}
		var doneBytes, totalBytes int64
		for _, layer := range layers {
			doneBytes, totalBytes = doneBytes+layer.Completed, totalBytes+layer.Total
		}
		reportProgress("ollama.downloading", doneBytes, totalBytes)
		return nil
	})
	if err == nil && hasSucceeded {
		return nil
	}
	if _, listErr := s.listModels(ctx); listErr != nil {
		return listErr
	}
	if err == nil {
		return apperr.Unavailable("ollama.pull_interrupted", "model", name)
	}
	return apperr.Unavailable("ollama.pull_failed", "model", name, "cause", err)
}
