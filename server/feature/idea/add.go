package idea

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
)

// AddClip stores a recording and queues its transcription, and returns once both
// are on disk. It is idempotent: a repeated clip.ID returns the stored idea.
func (s *Service) AddClip(ctx context.Context, clip Clip, recording io.Reader) (Idea, error) {
	r := row{
		ID: clip.ID, At: db.NewTime(clip.At), State: StateWaiting, GivenWalkID: clip.WalkID,
		EpisodeID: clip.EpisodeID, EpisodeSeconds: clip.EpisodeSeconds,
	}
	// An invalid location is ignored, so that the recording is still stored.
	if clip.Lat != nil && clip.Lon != nil && math.Abs(*clip.Lat) <= 90 && math.Abs(*clip.Lon) <= 180 {
		r.GivenLat, r.GivenLon = clip.Lat, clip.Lon
	}
	err := r.validate()
	if err != nil {
		return Idea{}, err
	}
	var tempFile atomicfile.TempFile
	if r.AudioFile, tempFile, err = s.receiveClip(r.ID, recording); err != nil {
		return Idea{}, err
	}
	if r.AudioFile == "" {
		r.State = StateSilent
	}
	return s.insertIdea(ctx, r, tempFile, func(tx *db.Tx, r row) error {
		if r.State == StateSilent {
			return s.publishProcessed(ctx, tx, r.ID)
		}
		return s.transcribeJob.Enqueue(ctx, tx, r.ID)
	})
}

// AddText stores a typed or already transcribed idea, and starts the web search
// or reminder that its text requests.
func (s *Service) AddText(ctx context.Context, input TextInput) (Idea, error) {
	text, err := normalizeText(input.Text)
	if err != nil {
		return Idea{}, err
	}
	r := row{
		ID: cmp.Or(input.ID, db.NewID()), At: db.NewTime(input.At), State: StateWaiting, Raw: text, Kind: input.Kind,
		EpisodeID: input.EpisodeID, EpisodeSeconds: input.EpisodeSeconds,
	}
	if err := r.validate(); err != nil {
		return Idea{}, err
	}
	var tempFile atomicfile.TempFile
	if input.AudioPath != "" {
		recording, err := os.Open(input.AudioPath)
		if err != nil {
			return Idea{}, fmt.Errorf("open voice note of idea %s: %w", r.ID, err)
		}
		defer recording.Close()
		if r.AudioFile, tempFile, err = s.receiveClip(r.ID, recording); err != nil {
			return Idea{}, err
		}
		r.DurationSeconds = s.probeSeconds(ctx, input.AudioPath)
	}
	return s.insertIdea(ctx, r, tempFile, func(tx *db.Tx, r row) error { return s.setText(ctx, tx, r, text) })
}

// insertIdea stores r with its recording and calls afterInsert. If r.ID exists, it only returns the stored idea.
func (s *Service) insertIdea(ctx context.Context, r row, recording atomicfile.TempFile, afterInsert func(*db.Tx, row) error) (Idea, error) {
	defer recording.Discard()
	if !track.IsPlausibleTime(r.At.Time) {
		r.At = db.NewTime(s.deps.Now())
	}
	var added Idea
	err := s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		// Ideas from the same second are offset by 1 ms, which keeps their order
		// and makes at unique, so List can page by it.
		inserted, err := tx.ExecuteChanged(ctx, `INSERT INTO ideas
			(id, at, state, raw, audio, duration_s, given_walk_id, given_lat, given_lon, episode_id, episode_s, kind)
			VALUES (?1, (SELECT coalesce(max(at) + 1, ?2) FROM ideas WHERE at BETWEEN ?2 AND ?2 + 999), ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
			ON CONFLICT (id) DO NOTHING`,
			r.ID, r.At, r.State, r.Raw, r.AudioFile, r.DurationSeconds, r.GivenWalkID, r.GivenLat, r.GivenLon, r.EpisodeID, r.EpisodeSeconds, r.Kind)
		if err != nil {
			return err
		}
		if inserted {
			if err := recording.Commit(s.buildClipPath(r.AudioFile)); err != nil {
				return err
			}
			if _, err := s.locateIdea(ctx, tx, &r); err != nil {
				return err
			}
			if err := afterInsert(tx, r); err != nil {
				return err
			}
		}
		stored, err := loadRow(ctx, tx, r.ID)
		if err == nil {
			added, err = s.buildIdea(ctx, tx, stored)
		}
		return err
	})
	if err != nil {
		return Idea{}, fmt.Errorf("store idea %s: %w", r.ID, err)
	}
	return added, nil
}

func (r row) validate() error {
	const maxEpisodeSeconds = 1000 * 3600
	if err := db.ValidateID(r.ID, cmp.Or(r.GivenWalkID, r.ID), cmp.Or(r.EpisodeID, r.ID)); err != nil {
		return err
	}
	if !slices.Contains([]Kind{"", KindNote, KindTask, KindReminder}, r.Kind) {
		return apperr.Invalid("idea.invalid_kind", "kind", r.Kind)
	}
	if isInRange := r.EpisodeSeconds >= 0 && r.EpisodeSeconds <= maxEpisodeSeconds; !isInRange {
		return apperr.Invalid("idea.invalid_episode_position", "episode_s", r.EpisodeSeconds)
	}
	return nil
}

func normalizeText(text string) (string, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(strings.ToValidUTF8(text, "\uFFFD"))
	switch text = strings.TrimSpace(text); {
	case text == "":
		return "", apperr.Invalid("idea.empty_text")
	case utf8.RuneCountInString(text) > MaxTextRunes:
		return "", apperr.TooLarge("idea.text_too_long", "max_runes", MaxTextRunes)
	}
	return text, nil
}
