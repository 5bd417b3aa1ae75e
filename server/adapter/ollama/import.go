package ollama

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/ollama/ollama/api"

	"github.com/idea-leash/leash/server/adapter/huggingface"
)

// importFromHub downloads the checkpoint of spec to workDir, imports it into Ollama and
// removes workDir. After a failure, workDir remains for the next attempt.
func (m *manager) importFromHub(ctx context.Context, s *server, spec modelSpec, workDir string, reportProgress progressFunc) error {
	err := huggingface.New(m.config.HubURL).DownloadFiles(ctx, spec.repo, spec.checkpoint.ListFiles(), workDir, func(done, total int64) { reportProgress("ollama.downloading", done, total) })
	if err != nil {
		return err
	}
	ggufFile, err := os.Create(filepath.Join(workDir, "model.gguf"))
	if err != nil {
		return fmt.Errorf("convert %s: %w", spec.repo, err)
	}
	defer ggufFile.Close()
	hasher := sha256.New()
	err = spec.checkpoint.Convert(ctx, workDir, io.MultiWriter(ggufFile, hasher), func(done, total int64) { reportProgress("ollama.converting", done, total) })
	if err != nil {
		return fmt.Errorf("convert %s: %w", spec.repo, err)
	}
	if err := s.createModel(ctx, spec, fmt.Sprintf("sha256:%x", hasher.Sum(nil)), ggufFile); err != nil {
		return fmt.Errorf("create Ollama model %s: %w", spec.name, err)
	}
	return os.RemoveAll(workDir)
}

func (s *server) createModel(ctx context.Context, spec modelSpec, digest string, weights io.ReadSeeker) error {
	// Ollama closes the connection if an uploaded blob already exists.
	hasBlob, err := s.api.HeadBlob(ctx, digest)
	if err != nil {
		return err
	}
	if !hasBlob {
		if _, err := weights.Seek(0, io.SeekStart); err != nil {
			return err
		}
		if err := s.api.CreateBlob(ctx, digest, weights); err != nil {
			return err
		}
	}
	request := &api.CreateRequest{Model: spec.name, Files: map[string]string{"model.gguf": digest}, Template: spec.template, Parameters: spec.parameters}
	return s.api.Create(ctx, request, func(api.ProgressResponse) error { return nil })
}
