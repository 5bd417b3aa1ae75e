package app

import (
	"context"

	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// ownerTranscriber transcribes the owner's own speech, which is expected in the owner's languages.
type ownerTranscriber struct {
	store  *db.DB
	engine episode.Transcriber
}

// Transcribe sets request.ExpectedLanguages and calls the engine.
func (t ownerTranscriber) Transcribe(ctx context.Context, request stt.Request) (_ stt.Result, err error) {
	if request.ExpectedLanguages, err = prefs.LoadSpeechLanguages(ctx, t.store); err != nil {
		return stt.Result{}, err
	}
	return t.engine.Transcribe(ctx, request)
}
