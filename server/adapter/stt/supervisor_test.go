package stt

import (
	"context"
	"encoding/gob"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/stt/whisper"
)

// fakeWorkerEnv replaces RunWorker with runFakeWorker. Its value is the marker path.
const fakeWorkerEnv = "LEASH_TEST_FAKE_WORKER"

func TestMain(m *testing.M) {
	switch {
	case len(os.Args) < 2 || os.Args[1] != workerCommand:
		m.Run()
	case os.Getenv(fakeWorkerEnv) != "":
		runFakeWorker(os.Getenv(fakeWorkerEnv))
	case RunWorker(context.Background(), os.Stdin, os.Stdout) != nil:
		os.Exit(1)
	}
}

// runFakeWorker echoes each prompt, and exits on the prompt "crash". If markerPath
// does not exist, it creates it and exits with two requests in flight.
func runFakeWorker(markerPath string) {
	decoder, encoder := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	if !fileExists(markerPath) {
		_, _, _ = decoder.Decode(&workerRequest{}), decoder.Decode(&workerRequest{}), os.WriteFile(markerPath, nil, 0o600)
		os.Exit(2)
	}
	for request := (workerRequest{}); decoder.Decode(&request) == nil && request.Segment.Prompt != "crash"; {
		_ = encoder.Encode(workerResponse{ID: request.ID, Transcription: whisper.Transcription{Sentences: []whisper.Sentence{{Text: request.Segment.Prompt}}}})
	}
	os.Exit(2)
}

func newEchoRequest(text string) workerRequest {
	return workerRequest{Segment: whisper.Request{Prompt: text}}
}

func TestSupervisor_CrashFailsOnlyCausingRequest(t *testing.T) {
	t.Setenv(fakeWorkerEnv, filepath.Join(t.TempDir(), "crashed"))
	supervisor := &processSupervisor{idleTimeout: time.Hour}
	defer supervisor.stopIfIdle()
	crashErr := make(chan error)
	go func() {
		_, err := supervisor.sendRequest(t.Context(), newEchoRequest("crash"))
		crashErr <- err
	}()
	if response, err := supervisor.sendRequest(t.Context(), newEchoRequest("concurrent")); response.Transcription.Text() != "concurrent" {
		t.Errorf("concurrent request returned %q, %v", response.Transcription.Text(), err)
	}
	if err := <-crashErr; !errors.Is(err, errWorkerCrashed) {
		t.Errorf("crashing request returned %v, expected errWorkerCrashed", err)
	}
	if response, err := supervisor.sendRequest(t.Context(), newEchoRequest("after")); response.Transcription.Text() != "after" {
		t.Errorf("request after the crash returned %q, %v", response.Transcription.Text(), err)
	}
}

func TestSupervisor_RestartsWorkerAfterIdleTimeout(t *testing.T) {
	t.Setenv(fakeWorkerEnv, t.TempDir())
	supervisor := &processSupervisor{idleTimeout: time.Millisecond}
	for range 2 {
		if response, err := supervisor.sendRequest(t.Context(), newEchoRequest("hello")); response.Transcription.Text() != "hello" {
			t.Fatalf("sendRequest = %q, %v; expected hello", response.Transcription.Text(), err)
		}
		<-supervisor.worker.exited
	}
}
