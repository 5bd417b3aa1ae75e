package episode

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gabriel-vasile/mimetype"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/platform/db"
)

// IngestFiles calls IngestFile with each file that forEachFile visits, and returns the last result.
func (s *Service) IngestFiles(ctx context.Context, forEachFile func(visit func(name string, content io.Reader) error) error) (result IngestResult, err error) {
	err = forEachFile(func(name string, content io.Reader) (err error) {
		result, err = s.IngestFile(ctx, name, content)
		return err
	})
	return result, err
}

// IngestFile ingests audio, a transcript, a feed or an OPML export, detected by
// content. Identical content gives the same episode.
func (s *Service) IngestFile(ctx context.Context, name string, r io.Reader) (IngestResult, error) {
	file := bufio.NewReader(r)
	head, _ := file.Peek(file.Size()) // The next read reports any error again.
	source := podcast.Episode{Title: podcast.DeriveTitleFromFileName(ctx, name)}
	switch mimeType := mimetype.Detect(head); {
	case podcast.MayBeAudio(mimeType):
		return s.ingestAudio(ctx, source, file)
	case !podcast.IsText(mimeType):
		return IngestResult{}, apperr.Invalid("episode.unsupported_file", "media_type", mimeType)
	case bytes.Contains(head, []byte("<opml")):
		reply, err := s.ImportOPML(ctx, file)
		return IngestResult{Reply: reply, Choices: []Choice{}}, err
	case podcast.IsFeed(head):
		return s.ingestFeed(ctx, file)
	default:
		return s.ingestTranscript(ctx, source, file)
	}
}

func (s *Service) ingestFeed(ctx context.Context, r io.Reader) (IngestResult, error) {
	feed, err := podcast.ReadFeed(ctx, r)
	if err != nil {
		return IngestResult{}, err
	}
	if len(feed.Episodes) == 0 {
		return IngestResult{}, newEmptyFeedError(feed)
	}
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (IngestResult, error) {
		return s.applyResolvedLink(ctx, tx, "", podcast.Share{}, feed.ListCandidates())
	})
}

func (s *Service) ingestTranscript(ctx context.Context, source podcast.Episode, r io.Reader) (IngestResult, error) {
	t, err := transcript.Parse(r)
	if err != nil {
		return IngestResult{}, err
	}
	return s.ingestContent(ctx, source, "text "+t.Text(), func(tx *db.Tx, r record) error {
		if r.Transcribed {
			return nil
		}
		return s.saveTranscript(ctx, tx, r.ID, t)
	})
}

func (s *Service) ingestAudio(ctx context.Context, source podcast.Episode, r io.Reader) (IngestResult, error) {
	digest := sha256.New()
	audio, err := s.receiveAudio(ctx, func(directory string) (string, error) {
		path := filepath.Join(directory, "audio")
		file, err := os.Create(path)
		if err != nil {
			return "", err
		}
		sizeBytes, err := io.Copy(io.MultiWriter(file, digest), io.LimitReader(r, podcast.MaxAudioBytes+1))
		if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
			return "", fmt.Errorf("write uploaded audio: %w", err)
		}
		if sizeBytes > podcast.MaxAudioBytes {
			return "", apperr.TooLarge("episode.audio_too_large", "max_megabytes", podcast.MaxAudioBytes>>20)
		}
		return path, nil
	})
	if err != nil {
		return IngestResult{}, err
	}
	defer audio.discard()
	return s.ingestContent(ctx, source, fmt.Sprintf("audio %x", digest.Sum(nil)), func(tx *db.Tx, r record) error {
		return s.commitAudio(ctx, tx, r, audio)
	})
}

// ingestContent identifies an episode by the hash of content, and calls storeContent for it.
func (s *Service) ingestContent(ctx context.Context, source podcast.Episode, content string, storeContent func(*db.Tx, record) error) (IngestResult, error) {
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (IngestResult, error) {
		id, added, err := s.findOrInsert(ctx, tx, source, []string{hashKey(content)})
		if err != nil {
			return IngestResult{}, err
		}
		r, err := loadRecord(ctx, tx, id)
		if err == nil {
			err = storeContent(tx, r)
		}
		switch {
		case err != nil:
			return IngestResult{}, err
		case added:
			return s.startEpisode(ctx, tx, id, 0)
		}
		return s.reingestEpisode(ctx, tx, id, 0)
	})
}
