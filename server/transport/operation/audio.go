package operation

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/platform/token"
)

type audioArgs struct {
	Quote        bool    `json:"quote,omitempty" help:"Cut the last answer's quote from the episode, even while a question is open." jsonschema:"cut the last answer's quote from the episode instead"`
	Episode      string  `json:"episode,omitempty" placeholder:"EPISODE" help:"Cut 40 seconds from this episode instead, by ID or title." jsonschema:"cut 40 seconds from this episode instead: its ID or title"`
	StartSeconds float64 `name:"start" json:"start_s,omitempty" placeholder:"SECONDS" help:"Where the cut from --episode starts." jsonschema:"where the cut from episode starts: the start_s of a takeaway or a source"`
}

// excerptSeconds covers the longest quote of a takeaway.
const excerptSeconds = 40

type audioData struct {
	Caption string `json:"caption"`
	Path    string `json:"path,omitempty"`
}

// createAudio synthesizes the open question. If none is open or synthesis fails, it returns the last answer's excerpt.
func (e *Executor) createAudio(ctx context.Context, args audioArgs) (Result[audioData], error) {
	turn, isOpen, err := e.deps.Reviews.GetOpenTurn(ctx)
	if err == nil {
		err = os.MkdirAll(e.deps.AudioDirectory, 0o700)
	}
	if err != nil {
		return Result[audioData]{}, err
	}
	if args.Episode != "" || args.StartSeconds != 0 {
		return e.createEpisodeExcerpt(ctx, args.Episode, args.StartSeconds)
	}
	if args.Quote || !isOpen {
		return e.createExcerpt(ctx)
	}
	path := filepath.Join(e.deps.AudioDirectory, "question.ogg")
	if err := e.deps.Speak(ctx, turn.FormatSpeech(ctx), path); err != nil {
		if result, excerptErr := e.createExcerpt(ctx); excerptErr == nil {
			return result, nil
		}
		return Result[audioData]{}, err
	}
	return attachAudio(ctx, i18n.Format(ctx, "operation.question_caption", "number", turn.Number), path)
}

func (e *Executor) createExcerpt(ctx context.Context) (Result[audioData], error) {
	last, err := e.deps.Reviews.GetLastResult(ctx)
	if err != nil {
		return Result[audioData]{}, err
	}
	path := filepath.Join(e.deps.AudioDirectory, "quote.ogg")
	if err := e.deps.Episodes.WriteExcerpt(ctx, last.EpisodeID, last.StartSeconds, last.EndSeconds, path); err != nil {
		return Result[audioData]{}, err
	}
	return attachAudio(ctx, i18n.Format(ctx, "operation.quote_caption", "quote", last.Quote), path)
}

func (e *Executor) createEpisodeExcerpt(ctx context.Context, reference string, startSeconds float64) (Result[audioData], error) {
	path := filepath.Join(e.deps.AudioDirectory, "quote.ogg")
	episodeID, err := e.deps.Episodes.FindByReference(ctx, reference)
	if err == nil {
		err = e.deps.Episodes.WriteExcerpt(ctx, episodeID, startSeconds, startSeconds+excerptSeconds, path)
	}
	if err != nil {
		return Result[audioData]{}, err
	}
	return attachAudio(ctx, i18n.Format(ctx, "operation.excerpt_caption", "position", prefs.FormatPosition(startSeconds)), path)
}

// attachAudio attaches the file at path, because the caller may be on another machine.
func attachAudio(ctx context.Context, caption, path string) (result Result[audioData], err error) {
	result = newAudioFileResult(caption, path)
	if token.AccessFromContext(ctx) != token.AccessOwner {
		result = newResult(caption, audioData{Caption: caption})
		result.Action = "Send the attached audio to the owner as a voice message."
	}
	result.audio, err = os.ReadFile(path)
	return result, err
}

func newAudioFileResult(caption, path string) Result[audioData] {
	result := newResult(caption+": "+path, audioData{caption, path})
	result.Action = "Send the file at data.path to the owner as a voice message."
	return result
}

// saveAudio writes a response's attachment to this machine's cache, replacing the previous one.
func saveAudio(encodedData json.RawMessage, audio []byte) (Reply, error) {
	var data audioData
	if err := json.Unmarshal(encodedData, &data); err != nil {
		return Reply{}, fmt.Errorf("decode audio data: %w", err)
	}
	if err := os.MkdirAll(native.CacheDir(), 0o700); err != nil {
		return Reply{}, err
	}
	path := filepath.Join(native.CacheDir(), "voice.ogg")
	return newAudioFileResult(data.Caption, path).toReply(), atomicfile.Write(path, audio)
}

// HandleEpisodeDeleting removes the audio files, so that no excerpt outlives its episode.
func (e *Executor) HandleEpisodeDeleting(context.Context, *db.Tx, episode.Deleting) error {
	return os.RemoveAll(e.deps.AudioDirectory)
}
