// Package tts synthesizes speech locally: with Piper if it is installed, and
// otherwise with say or espeak-ng.
package tts

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/huggingface"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/native"
)

const (
	// maxTextRunes is about five minutes of speech.
	maxTextRunes = 4000

	piperRepo = "rhasspy/piper-voices"

	maxSpeechDuration = 10 * time.Minute
	engineTimeout     = 2 * time.Minute
)

// Config controls the download of Piper's voice.
type Config struct {
	// HuggingFace supplies Piper's voice on first use.
	HuggingFace *huggingface.Client
	// Offline disables the download.
	Offline bool
}

// Speaker synthesizes voice messages. It is safe for concurrent use.
type Speaker struct {
	config         Config
	log            *slog.Logger
	voiceDirectory string
	findProgram    func(name string) (string, error)
	downloadMu     sync.Mutex
}

// New returns a speaker. Programs are looked up on each call to Speak.
func New(config Config, log *slog.Logger) *Speaker {
	return &Speaker{config: config, log: log, voiceDirectory: filepath.Join(native.CacheDir(), "voices"), findProgram: native.FindProgram}
}

// engine is a program that reads text from stdin, where it cannot be
// parsed as an option, and writes a WAV file.
type engine struct {
	program   string
	buildArgs func(ctx context.Context, wavPath string) ([]string, error)
}

// listEngines returns the engines in order of preference.
func (s *Speaker) listEngines(v voice) []engine {
	return []engine{
		{"piper", func(ctx context.Context, wavPath string) ([]string, error) {
			modelPath, err := s.ensurePiperModel(ctx, v.piperFile)
			return []string{"--model", modelPath, "--output_file", wavPath}, err
		}},
		{"say", func(_ context.Context, wavPath string) ([]string, error) {
			return append([]string{"--data-format=LEI16@22050", "-o", wavPath, "-f", "-"}, v.sayArgs...), nil
		}},
		{"espeak-ng", func(_ context.Context, wavPath string) ([]string, error) {
			return append([]string{"--stdin", "-w", wavPath}, v.espeakArgs...), nil
		}},
	}
}

// Speak writes text to oggPath as Ogg/Opus, with the first engine that succeeds.
// If none does, it returns a KindUnavailable error with the last cause.
func (s *Speaker) Speak(ctx context.Context, text, oggPath string) error {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" || utf8.RuneCountInString(text) > maxTextRunes {
		return apperr.Invalid("tts.invalid_text_length", "rune_count", utf8.RuneCountInString(text), "max_runes", maxTextRunes)
	}
	tempDirectory, err := os.MkdirTemp("", "leash-voice-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory)
	wavPath := filepath.Join(tempDirectory, "speech.wav")

	lastError := apperr.Unavailable("tts.no_engine")
	for _, e := range s.listEngines(selectVoice(ctx, text)) {
		programPath, err := s.findProgram(e.program)
		if err != nil {
			continue
		}
		if err = e.synthesizeWAV(ctx, programPath, text, wavPath); err == nil {
			return ffmpeg.WriteExcerpt(ctx, wavPath, 0, maxSpeechDuration, oggPath)
		}
		s.log.Warn("speech synthesis failed", "program", e.program, "error", err)
		lastError = apperr.Unavailable("tts.engine_failed", "program", e.program, "cause", err)
	}
	return lastError
}

func (e engine) synthesizeWAV(ctx context.Context, programPath, text, wavPath string) error {
	ctx, cancel := context.WithTimeout(ctx, engineTimeout)
	defer cancel()
	args, err := e.buildArgs(ctx, wavPath)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, programPath, args...)
	cmd.Stdin = strings.NewReader(text + "\n")
	if output, err := cmd.CombinedOutput(); err != nil {
		output = bytes.TrimSpace(output)
		return fmt.Errorf("%w: %.200s", err, output[bytes.LastIndexByte(output, '\n')+1:])
	}
	return nil
}

// ensurePiperModel returns the path of Piper's voiceFile, and downloads it on first use.
// The model file is downloaded last, so its presence implies that of its JSON file.
func (s *Speaker) ensurePiperModel(ctx context.Context, voiceFile string) (string, error) {
	s.downloadMu.Lock()
	defer s.downloadMu.Unlock()
	modelPath := filepath.Join(s.voiceDirectory, voiceFile)
	if _, err := os.Stat(modelPath); err == nil {
		return modelPath, nil
	}
	if s.config.Offline {
		return "", apperr.Unavailable("tts.voice_not_downloaded", "path", modelPath)
	}
	return modelPath, s.config.HuggingFace.DownloadFiles(ctx, piperRepo, []string{voiceFile + ".json", voiceFile}, s.voiceDirectory, nil)
}
