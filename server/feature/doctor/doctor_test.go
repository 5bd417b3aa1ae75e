package doctor

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/stt/whisper"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func assertStatus(t *testing.T, actual health.Status, expectedState health.State, expectedDetail string) {
	t.Helper()
	if actual.State != expectedState || !strings.Contains(actual.Detail, expectedDetail) {
		t.Errorf("status = %+v, expected %s with %q", actual, expectedState, expectedDetail)
	}
}

func TestCheckDatabase_ReportsMissingOpenClosedAndCorrupt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "what? 100%.db")
	assertStatus(t, CheckDatabase(t.Context(), path), health.StateOff, "none yet")

	database, err := db.Open(t.Context(), path)
	testutil.RequireNoError(t, err)
	assertStatus(t, CheckDatabase(t.Context(), path), health.StateReady, "Sound")
	testutil.RequireNoError(t, database.Close())
	assertStatus(t, CheckDatabase(t.Context(), path), health.StateReady, "Sound")

	content := testutil.ReadFile(t, path)
	copy(content[len(content)/2:], bytes.Repeat([]byte{0xff}, 16<<10))
	for _, corruptContent := range [][]byte{content, []byte("not a database at all")} {
		testutil.RequireNoError(t, os.WriteFile(path, corruptContent, 0o600))
		assertStatus(t, CheckDatabase(t.Context(), path), health.StateFailed, "leash restore")
	}
}

func TestCheckDirectory_FailsBelowRegularFile(t *testing.T) {
	directory := t.TempDir()
	assertStatus(t, CheckDirectory(t.Context(), "wiki", directory), health.StateReady, directory)
	testutil.RequireNoError(t, os.WriteFile(filepath.Join(directory, "file"), nil, 0o600))
	assertStatus(t, CheckDirectory(t.Context(), "wiki", filepath.Join(directory, "file", "wiki")), health.StateFailed, "choose another folder")
}

func TestCheckDiskSpace_FailsWhenLowOrUnmeasurable(t *testing.T) {
	assertStatus(t, checkFreeBytes(t.Context(), 200e6), health.StateFailed, "Only 200 MB")
	assertStatus(t, checkFreeBytes(t.Context(), 20e9), health.StateReady, "20 GB")
	assertStatus(t, CheckDiskSpace(t.Context(), filepath.Join(t.TempDir(), "missing")), health.StateFailed, "connected")
}

func TestCheckFFmpeg_RequiresWorkingOpusEncoder(t *testing.T) {
	directory := t.TempDir()
	t.Setenv("PATH", directory)
	for script, expectedDetail := range map[string]string{"exit 127": "does not run", "echo aac": "libopus"} {
		testutil.RequireNoError(t, os.WriteFile(filepath.Join(directory, "ffmpeg"), []byte("#!/bin/sh\n"+script), 0o700))
		assertStatus(t, CheckFFmpeg(t.Context()), health.StateFailed, expectedDetail)
	}
}

func TestCheckSpeechBackend_FailsOnSSEOrCrash(t *testing.T) {
	assertStatus(t, CheckSpeechBackend(t.Context(), whisper.Backend{Kernels: "AVX2"}, nil), health.StateReady, "AVX2")
	assertStatus(t, CheckSpeechBackend(t.Context(), whisper.Backend{Kernels: "slow SSE"}, nil), health.StateFailed, "WHISPER_PREFIX")
	assertStatus(t, CheckSpeechBackend(t.Context(), whisper.Backend{}, errors.New("illegal instruction")), health.StateFailed, "Install")
}
