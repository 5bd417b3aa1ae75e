package tts

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/huggingface"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/testutil"
)

func newHubClient(t *testing.T, handler http.HandlerFunc) *huggingface.Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return huggingface.New(server.URL)
}

// newTestSpeaker returns a speaker that finds only programPaths, and has no Piper voice.
func newTestSpeaker(t *testing.T, programPaths map[string]string) *Speaker {
	speaker := New(Config{HuggingFace: newHubClient(t, http.NotFound)}, testutil.NewLogger(t))
	speaker.voiceDirectory = t.TempDir()
	speaker.findProgram = func(name string) (string, error) { return exec.LookPath(programPaths[name]) }
	return speaker
}

func writeScript(t *testing.T, body string) string {
	path := filepath.Join(t.TempDir(), "program")
	testutil.RequireNoError(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body), 0o700))
	return path
}

func TestSpeak_WritesOpusWithInstalledEngines(t *testing.T) {
	voiceDirectory := New(Config{}, nil).voiceDirectory
	programPaths := map[string]string{}
	for _, program := range []string{"piper", "say", "espeak-ng"} {
		if path, err := native.FindProgram(program); err == nil {
			programPaths[program] = path
		}
	}
	if _, err := os.Stat(filepath.Join(voiceDirectory, piperVoiceFile)); err != nil {
		delete(programPaths, "piper")
	}
	if len(programPaths) == 0 {
		t.Skip("requires say, espeak-ng, or piper with its downloaded voice")
	}
	for program, programPath := range programPaths {
		t.Run(program, func(t *testing.T) {
			speaker := newTestSpeaker(t, map[string]string{program: programPath})
			speaker.voiceDirectory = voiceDirectory
			path := filepath.Join(t.TempDir(), "question.ogg")
			testutil.RequireNoError(t, speaker.Speak(t.Context(), "--help\nWhy do herons stand still?\nOption A: to hunt.", path))

			content := testutil.ReadFile(t, path)
			duration, err := ffmpeg.ProbeDuration(t.Context(), path)
			testutil.RequireNoError(t, err)
			if !bytes.Contains(content, []byte("OpusHead")) || duration < 2*time.Second || duration > 15*time.Second {
				t.Errorf("output has %d bytes and lasts %s, expected 2s to 15s of Opus", len(content), duration)
			}
		})
	}
}

func TestSpeak_FallsBackWhenPiperVoiceDownloadFails(t *testing.T) {
	ffmpegPath, err := native.FindProgram("ffmpeg")
	testutil.RequireNoError(t, err)
	stdinPath := filepath.Join(t.TempDir(), "stdin")
	fakeEspeak := writeScript(t, `cat > '`+stdinPath+`'; '`+ffmpegPath+`' -v error -f lavfi -i sine=d=1 "$3"`)
	speaker := newTestSpeaker(t, map[string]string{"piper": writeScript(t, "exit 0"), "espeak-ng": fakeEspeak})

	testutil.RequireNoError(t, speaker.Speak(t.Context(), "-w $(date)\nand more", filepath.Join(t.TempDir(), "out.ogg")))

	if actual, expected := string(testutil.ReadFile(t, stdinPath)), "-w $(date) and more\n"; actual != expected {
		t.Errorf("stdin = %q, expected %q", actual, expected)
	}
}

func TestSpeak_ReportsCauseWhenNoEngineSucceeds(t *testing.T) {
	for expected, programPaths := range map[string]map[string]string{
		"No voice is installed": nil,
		"no sound data":         {"espeak-ng": writeScript(t, "echo starting; echo no sound data >&2; exit 1")},
		"does not offer":        {"piper": writeScript(t, "exit 0")},
	} {
		err := newTestSpeaker(t, programPaths).Speak(t.Context(), "Hello.", filepath.Join(t.TempDir(), "out.ogg"))
		testutil.AssertError(t, err, apperr.KindUnavailable, expected)
	}
}

func TestSpeak_RejectsEmptyOrOversizedText(t *testing.T) {
	for _, text := range []string{" \n", strings.Repeat("é", maxTextRunes+1)} {
		testutil.AssertError(t, newTestSpeaker(t, nil).Speak(t.Context(), text, "unused"), apperr.KindInvalid, "between 1 and 4000")
	}
}

func TestSpeak_OfflineSendsNoRequest(t *testing.T) {
	speaker := newTestSpeaker(t, map[string]string{"piper": writeScript(t, "exit 0")})
	speaker.config = Config{Offline: true, HuggingFace: newHubClient(t, func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("unexpected request for %s", r.URL)
	})}

	err := speaker.Speak(t.Context(), "Hello.", filepath.Join(t.TempDir(), "out.ogg"))
	testutil.AssertError(t, err, apperr.KindUnavailable, "has not been downloaded")
}
