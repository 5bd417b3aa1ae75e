package stt

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/idea-leash/leash/server/adapter/stt/whisper"
	"github.com/idea-leash/leash/server/core/apperr"
)

// workerCommand is the argument on which this executable must call RunWorker.
const workerCommand = "speech-child"

// workerRequest loads ModelPath unless it is loaded, and transcribes Segment if it has samples.
// With DetectorPath instead, it runs that voice detector on the samples.
type workerRequest struct {
	ID                      int
	ModelPath, DetectorPath string
	Segment                 whisper.Request
}

// workerResponse answers the workerRequest with the same ID. Backend is set even if the request is empty.
type workerResponse struct {
	ID                  int
	Backend             whisper.Backend
	Transcription       whisper.Transcription
	SpeechProbabilities []float32
	ErrorKind           apperr.Kind
	ErrorMessage        string
}

// RunWorker runs whisper.cpp for the Engine that started this process. The
// Engine limits the number of concurrent requests. RunWorker returns when stdin
// closes, so a worker never outlives its parent.
func RunWorker(ctx context.Context, stdin io.Reader, stdout io.Writer) error {
	backend, initErr := whisper.InitBackend()
	models := map[string]*whisper.Model{}
	decoder, encoder := gob.NewDecoder(stdin), gob.NewEncoder(stdout)
	var encoderMu sync.Mutex
	for ctx.Err() == nil {
		var request workerRequest
		if err := decoder.Decode(&request); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("decode worker request: %w", err)
		}
		err := initErr
		if err == nil && request.ModelPath != "" && models[request.ModelPath] == nil {
			models[request.ModelPath], err = whisper.LoadModel(request.ModelPath, backend)
		}
		model := models[request.ModelPath]
		go func() {
			response := workerResponse{ID: request.ID, Backend: backend}
			switch {
			case err != nil || len(request.Segment.Samples) == 0:
			case request.DetectorPath != "":
				response.SpeechProbabilities, err = whisper.DetectSpeech(request.DetectorPath, request.Segment.Samples)
			default:
				response.Transcription, err = model.Transcribe(request.Segment)
			}
			if err != nil {
				response.ErrorKind, response.ErrorMessage = apperr.KindOf(err), apperr.UserMessage(ctx, err)
			}
			encoderMu.Lock()
			defer encoderMu.Unlock()
			_ = encoder.Encode(response) // If the parent has exited, stdin is closed too.
		}()
	}
	return ctx.Err()
}
