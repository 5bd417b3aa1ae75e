package telegram

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const downloadRetryDelay = 15 * time.Second

// getAttachmentPath never uses the file name that the sender chose.
func (b *Bot) getAttachmentPath(u *update) string {
	return filepath.Join(b.fileDirectory, fmt.Sprint("in-", u.Seq))
}

// downloadAttachment writes the file at getAttachmentPath, unless it exists.
// It must run in a job, which it snoozes while Telegram is unreachable.
func (b *Bot) downloadAttachment(ctx context.Context, u *update) error {
	path := b.getAttachmentPath(u)
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	attachment := u.content.Attachment
	if attachment.SizeBytes > botapi.MaxDownloadBytes {
		return apperr.TooLarge("telegram.file_too_large", "size_bytes", attachment.SizeBytes)
	}
	content, err := b.api.DownloadFile(ctx, attachment.FileID)
	if isRejected(err) {
		return apperr.Invalid("telegram.download_rejected", "cause", err)
	}
	if err != nil {
		return job.Snooze(downloadRetryDelay)
	}
	if err := os.MkdirAll(b.fileDirectory, 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, content)
}

func (b *Bot) openAttachment(ctx context.Context, u *update) (*os.File, error) {
	if err := b.downloadAttachment(ctx, u); err != nil {
		return nil, err
	}
	return os.Open(b.getAttachmentPath(u))
}

// pruneFiles removes the attachments and generated audio that were last modified before cutoff.
func (b *Bot) pruneFiles(cutoff time.Time) error {
	entries, err := os.ReadDir(b.fileDirectory)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if info, statErr := entry.Info(); statErr == nil && info.ModTime().Before(cutoff) {
			err = errors.Join(err, os.Remove(filepath.Join(b.fileDirectory, entry.Name())))
		}
	}
	return err
}

// handleVoiceNote downloads in handleJob, because a slow download in transcribeJob's queue would delay a walk's clips.
func (b *Bot) handleVoiceNote(ctx context.Context, u *update) (nextJob, error) {
	if !u.isInJob {
		return handleJob, nil
	}
	return transcribeJob, b.downloadAttachment(ctx, u)
}

// runTranscribeJob stores the transcript and returns the update to the inbox, where it is routed as text.
func (b *Bot) runTranscribeJob(ctx context.Context, seq int64) error {
	u, err := b.loadUpdate(ctx, seq)
	if err != nil || u.Transcript != nil {
		return err
	}
	// pruneFiles has removed the file if the speech model was unavailable for longer than updateRetention.
	if err := b.downloadAttachment(ctx, u); err != nil {
		return err
	}
	ctx = b.selectLanguage(ctx, u)
	vocabulary, err := b.deps.Ideas.ListVocabulary(ctx)
	if err != nil {
		return err
	}
	result, err := b.deps.Transcriber.Transcribe(ctx, stt.Request{Path: b.getAttachmentPath(u), Vocabulary: vocabulary, Urgent: true})
	if apperr.Is(err, apperr.KindUnavailable) {
		text := i18n.Format(ctx, "telegram.transcription_pending", "reason", apperr.UserMessage(ctx, err))
		if err := b.sendReply(ctx, u, outbox.Message{Key: fmt.Sprint("waiting:", seq), Text: text}); err != nil {
			return err
		}
	}
	if err != nil {
		return fmt.Errorf("transcribe voice note of update %d: %w", seq, err)
	}
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error {
		tx.OnCommit(b.notifyInbox)
		return tx.Execute(ctx, `UPDATE telegram_updates SET heard = ?, state = 'new' WHERE seq = ?`, result.Text(), seq)
	})
}

const trackHeaderBytes = 1024

// addPhoto attaches a photo to the walk that was in progress when it was sent. If
// the photo is refused, its caption is saved as an idea.
func (b *Bot) addPhoto(ctx context.Context, u *update) error {
	id := b.formatClientID(u.message.ID)
	var added photo.Photo
	file, err := b.openAttachment(ctx, u)
	if err == nil {
		defer file.Close()
		added, err = b.deps.Photos.Add(ctx, photo.Upload{ID: id, At: u.sentAt(), Caption: u.text()}, file)
	}
	if apperr.IsPermanent(err) && u.text() != "" {
		if _, getErr := b.deps.Ideas.Get(ctx, id); apperr.Is(getErr, apperr.KindNotFound) {
			caption := conversation.Message{ID: id + captionIDSuffix, Text: u.text(), At: u.sentAt(), IsForwarded: u.content.IsForwarded, Role: conversation.RoleCaption}
			if _, err := b.deps.Conversation.Handle(ctx, caption); err != nil {
				return err
			}
		}
	}
	if err != nil {
		return err
	}
	return errors.Join(
		b.recordChange(ctx, u, conversation.Change{Kind: conversation.ChangePhotoAdded, TargetIDs: []string{id}}),
		b.sendText(ctx, u, added.FormatConfirmation(ctx)),
	)
}

// recordChange lets "undo" reverse what the file of u has added.
func (b *Bot) recordChange(ctx context.Context, u *update, change conversation.Change) error {
	return b.deps.Conversation.RecordChange(ctx, b.formatClientID(u.message.ID)+fileIDSuffix, change)
}

// importFile imports a track as walks, and passes any other file (audio, a transcript or OPML) to package episode.
func (b *Bot) importFile(ctx context.Context, u *update) error {
	file, err := b.openAttachment(ctx, u)
	if err != nil {
		return err
	}
	defer file.Close()
	fileName, content := u.content.Attachment.FileName, bufio.NewReader(file)
	header, _ := content.Peek(trackHeaderBytes) // Peek returns all of a shorter file.

	if isTrack(fileName, header) {
		return b.importWalks(ctx, u, fileName, content)
	}
	outcome, err := b.deps.Episodes.IngestFile(ctx, fileName, content)
	if err != nil {
		return err
	}
	return errors.Join(b.recordChange(ctx, u, *conversation.DescribeIngest(outcome, u.sentAt())), b.sendReply(ctx, u, outcome.BuildMessage(ctx)))
}

func isTrack(fileName string, header []byte) bool {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(fileName), ".gz"))
	return slices.Contains([]string{".gpx", ".fit", ".tcx", ".csv", ".zip"}, extension) ||
		bytes.Contains(header, []byte("<gpx")) || bytes.Contains(header, []byte("<TrainingCenterDatabase"))
}

func (b *Bot) importWalks(ctx context.Context, u *update, fileName string, content io.Reader) error {
	imported, err := b.deps.Walks.Import(ctx, fileName, content)
	if err != nil {
		return err
	}
	change := conversation.Change{Kind: conversation.ChangeWalksImported}
	for _, added := range imported {
		if !added.IsDuplicate {
			change.TargetIDs = append(change.TargetIDs, added.ID)
		}
	}
	if err := b.recordChange(ctx, u, change); err != nil {
		return err
	}
	sendWithNote := func(text string) error { return b.sendText(ctx, u, strings.TrimSpace(text+"\n"+imported[0].Note)) }
	if count := len(imported); count != 1 {
		return sendWithNote(i18n.Format(ctx, "telegram.walks_imported", "count", count))
	}
	preferences, err := prefs.Load(ctx, b.deps.Store)
	if err != nil {
		return err
	}
	summary := imported[0].FormatSummary(ctx, preferences)
	if imported[0].IsDuplicate {
		return sendWithNote(i18n.Format(ctx, "telegram.walk_duplicate", "summary", summary))
	}
	return sendWithNote(i18n.Format(ctx, "telegram.walk_imported", "summary", summary))
}
