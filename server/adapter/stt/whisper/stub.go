//go:build !whisper

package whisper

import "github.com/idea-leash/leash/server/core/apperr"

var errNotCompiled = apperr.Unavailable("stt.not_compiled")

// InitBackend always fails in this build.
func InitBackend() (Backend, error) { return Backend{}, errNotCompiled }

// Model cannot be loaded in this build.
type Model struct{}

// LoadModel always fails in this build.
func LoadModel(string, Backend) (*Model, error) { return nil, errNotCompiled }

// Transcribe always fails in this build.
func (*Model) Transcribe(Request) (Transcription, error) { return Transcription{}, errNotCompiled }

// DetectSpeech always fails in this build.
func DetectSpeech(string, []int16) ([]float32, error) { return nil, errNotCompiled }
