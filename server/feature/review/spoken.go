package review

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	maxAnswerAudioBytes = 1 << 20
	maxChoiceCount      = 8
	maxChoiceBytes      = 1000
	maxAnswerDuration   = 30 * time.Second
	// maxExcerptSeconds is ample for a quote of one or two sentences.
	maxExcerptSeconds = 120
)

// answerPrefixPattern matches everything up to "answer is" or "respuesta es". The first word of a recording is often clipped and mistranscribed.
var answerPrefixPattern = regexp.MustCompile(`(?i)^.*\b(?:answer is|respuesta es)\b`)

// SpokenAnswer describes a recorded answer to a review card.
type SpokenAnswer struct {
	ID     string
	CardID int64
	At     time.Time
	// Choices are in the order in which they were read out, which gives a letter its meaning.
	Choices []string
}

// AddSpokenAnswer stores a recorded answer, to be transcribed and graded once.
func (s *Service) AddSpokenAnswer(ctx context.Context, answer SpokenAnswer, recording io.Reader) error {
	if err := listening.ValidateUpload(answer.ID, answer.At); err != nil {
		return err
	}
	if len(answer.Choices) < 2 || len(answer.Choices) > maxChoiceCount || slices.ContainsFunc(answer.Choices, func(c string) bool { return len(c) > maxChoiceBytes }) {
		return apperr.Invalid("review.choice_count_invalid", "max_choices", maxChoiceCount, "choice_count", len(answer.Choices))
	}
	audio, err := io.ReadAll(io.LimitReader(recording, maxAnswerAudioBytes+1))
	switch {
	case err != nil:
		return fmt.Errorf("receive answer %s: %w", answer.ID, err)
	case len(audio) == 0:
		return apperr.Invalid("review.answer_audio_empty", "review_id", answer.ID)
	case len(audio) > maxAnswerAudioBytes:
		return apperr.TooLarge("review.answer_audio_too_large", "max_bytes", maxAnswerAudioBytes)
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		inserted, err := tx.ExecuteChanged(ctx, `INSERT INTO listen_answers (id, card_id, at, choices, audio) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO NOTHING`, answer.ID, answer.CardID, db.NewTime(answer.At), db.JSON[[]string]{V: answer.Choices}, audio)
		if !inserted {
			return err
		}
		return s.spokenGradeJob.Enqueue(ctx, tx, answer.ID)
	})
}

// gradeSpokenAnswer records no review if the transcription names no choice, so the card stays due.
func (s *Service) gradeSpokenAnswer(ctx context.Context, id string) error {
	answer, found, err := db.QueryOptional[struct {
		CardID  int64
		At      db.Time
		Choices db.JSON[[]string]
		Audio   []byte
	}](ctx, s.deps.Store, `SELECT card_id, at, choices, audio FROM listen_answers WHERE id = ? AND audio IS NOT NULL`, id)
	if !found {
		return err
	}
	transcription, err := withTempFile(func(path string) (stt.Result, error) {
		if err := os.WriteFile(path, answer.Audio, 0o600); err != nil {
			return stt.Result{}, err
		}
		return s.deps.Transcriber.Transcribe(ctx, stt.Request{Path: path, MaxDuration: maxAnswerDuration, Vocabulary: answer.Choices.V, Urgent: true})
	})
	if err != nil {
		return fmt.Errorf("transcribe answer %s: %w", id, err)
	}
	if choice, parsed := quiz.ParseChoice(answerPrefixPattern.ReplaceAllString(transcription.Text(), ""), answer.Choices.V); parsed {
		if err := s.RecordCardAnswer(ctx, CardAnswer{ID: id, CardID: answer.CardID, At: answer.At.Time, Choice: answer.Choices.V[choice]}); err != nil {
			return err
		}
	}
	return s.deleteAnswerAudio(ctx, id)
}

func (s *Service) deleteAnswerAudio(ctx context.Context, id string) error {
	return s.deps.Store.Execute(ctx, `UPDATE listen_answers SET audio = NULL WHERE id = ?`, id)
}

// SynthesizeSpeech returns text as Ogg/Opus speech.
func (s *Service) SynthesizeSpeech(ctx context.Context, text string) ([]byte, error) {
	return captureAudio(func(path string) error { return s.deps.Speaker.Speak(ctx, text, path) })
}

// ReadExcerpt returns a range of an episode as Ogg/Opus.
func (s *Service) ReadExcerpt(ctx context.Context, episodeID string, excerpt listening.PlayedRange) ([]byte, error) {
	if excerpt.FromSeconds < 0 || excerpt.ToSeconds <= excerpt.FromSeconds || excerpt.ToSeconds-excerpt.FromSeconds > maxExcerptSeconds {
		return nil, apperr.Invalid("review.excerpt_range_invalid", "max_seconds", maxExcerptSeconds, "from_s", excerpt.FromSeconds, "to_s", excerpt.ToSeconds)
	}
	return captureAudio(func(path string) error {
		return s.deps.Episodes.WriteExcerpt(ctx, episodeID, excerpt.FromSeconds, excerpt.ToSeconds, path)
	})
}

func captureAudio(write func(oggPath string) error) ([]byte, error) {
	return withTempFile(func(path string) ([]byte, error) {
		if err := write(path); err != nil {
			return nil, err
		}
		return os.ReadFile(path)
	})
}

func withTempFile[T any](use func(path string) (T, error)) (result T, err error) {
	dir, err := os.MkdirTemp("", "leash-listen-")
	if err != nil {
		return result, err
	}
	defer os.RemoveAll(dir)
	return use(filepath.Join(dir, "sound"))
}

// Transcriber converts speech to text.
type Transcriber interface {
	Transcribe(context.Context, stt.Request) (stt.Result, error)
}

// Speaker synthesizes speech into an Ogg/Opus file.
type Speaker interface {
	Speak(ctx context.Context, text, oggPath string) error
}
