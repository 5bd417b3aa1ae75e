package idea

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
)

const sniffBytes = 3072

func (s *Service) buildClipPath(name string) string { return filepath.Join(s.deps.Home, "clips", name) }

// receiveClip writes recording to a temporary file, and returns the file with its
// final name. Both are zero if recording is empty.
func (s *Service) receiveClip(id string, recording io.Reader) (string, atomicfile.TempFile, error) {
	source := bufio.NewReader(io.LimitReader(recording, MaxClipBytes+1))
	head, err := source.Peek(sniffBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return "", atomicfile.TempFile{}, fmt.Errorf("read clip %s: %w", id, err)
	}
	if len(head) == 0 {
		return "", atomicfile.TempFile{}, nil
	}
	name := atomicfile.EncodeName(id) + detectExtension(head)
	tempFile, err := atomicfile.WriteTemp(s.buildClipPath(""), source)
	if tempFile.Size > MaxClipBytes {
		tempFile.Discard()
		err = apperr.TooLarge("idea.clip_too_large", "max_megabytes", MaxClipBytes>>20)
	}
	if err != nil {
		return "", atomicfile.TempFile{}, fmt.Errorf("store clip %s: %w", id, err)
	}
	return name, tempFile, nil
}

func (s *Service) removeStaleTempFiles(context.Context) error {
	return atomicfile.RemoveStaleTempFiles(s.buildClipPath(""), s.deps.Now())
}

// detectExtension returns ".bin" for anything but audio or video, so that an
// upload is never served under another media type.
func detectExtension(head []byte) string {
	mimeType := mimetype.Detect(head)
	if strings.HasPrefix(mimeType.String(), "audio/") || strings.HasPrefix(mimeType.String(), "video/") {
		return mimeType.Extension()
	}
	return ".bin"
}

func (s *Service) removeClip(name string) error {
	if name == "" {
		return nil
	}
	return atomicfile.Remove(s.buildClipPath(name))
}

// probeSeconds returns the duration of the recording at path, or 0 on error: the duration is optional.
func (s *Service) probeSeconds(ctx context.Context, path string) float64 {
	duration, err := ffmpeg.ProbeDuration(ctx, path)
	if err != nil {
		s.deps.Log.Debug("clip duration probe failed", "error", err)
	}
	return duration.Seconds()
}

func (s *Service) transcribeClip(ctx context.Context, id string) error {
	r, err := loadRow(ctx, s.deps.Store, id)
	if err != nil {
		return apperr.IgnoreNotFound(err)
	}
	vocabulary, err := s.ListVocabulary(ctx)
	if err != nil {
		return err
	}
	result, err := s.deps.Transcriber.Transcribe(ctx, stt.Request{Path: s.buildClipPath(r.AudioFile), Vocabulary: vocabulary, Urgent: true})
	if err != nil {
		return fmt.Errorf("transcribe clip %s: %w", id, err)
	}
	content, seconds := result.Text(), result.NextOffset.Seconds()
	return apperr.IgnoreNotFound(s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if err := tx.Execute(ctx, `UPDATE ideas SET raw = ?, duration_s = ? WHERE id = ?`, content, seconds, id); err != nil {
			return err
		}
		switch r, err := loadRow(ctx, tx, id); {
		case err != nil || r.State != StateWaiting: // The owner typed the text before the transcription ended.
			return err
		case len(text.SplitLowerWords(content)) == 0:
			return s.finishWithoutText(ctx, tx, id, StateSilent, "")
		default:
			return errors.Join(s.setText(ctx, tx, r, content), s.askForReminderTime(ctx, tx, id))
		}
	}))
}

func (s *Service) handleTranscriptionFailure(ctx context.Context, id string, cause error) error {
	r, err := loadRow(ctx, s.deps.Store, id)
	if err != nil {
		return apperr.IgnoreNotFound(err)
	}
	errorMessage := i18n.Format(ctx, "idea.transcription.failed")
	if apperr.IsPermanent(cause) {
		// The name of the stored file means nothing to the owner.
		errorMessage = strings.ReplaceAll(apperr.UserMessage(ctx, cause), r.AudioFile, i18n.Format(ctx, "idea.transcription.file_name"))
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.finishWithoutText(ctx, tx, id, StateFailed, errorMessage) })
}

func (s *Service) finishWithoutText(ctx context.Context, tx *db.Tx, id string, state State, errorMessage string) error {
	changed, err := tx.ExecuteChanged(ctx, `UPDATE ideas SET state = ?, problem = ? WHERE id = ? AND state = 'waiting'`, state, errorMessage, id)
	if !changed {
		return err
	}
	return s.publishProcessed(ctx, tx, id)
}
