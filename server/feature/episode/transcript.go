package episode

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/platform/db"
)

// saveTranscript stores a complete transcript from the publisher or an upload.
func (s *Service) saveTranscript(ctx context.Context, tx *db.Tx, id string, t transcript.Transcript) error {
	if err := tx.Execute(ctx, `UPDATE episodes SET language = ?, timed = ? WHERE id = ?`, t.Language, t.Timed, id); err != nil {
		return err
	}
	if err := appendSegments(ctx, tx, id, t.Segments); err != nil {
		return err
	}
	return s.completeTranscript(ctx, tx, id)
}

func appendSegments(ctx context.Context, tx *db.Tx, id string, segments []transcript.Segment) error {
	if len(segments) == 0 {
		return nil
	}
	return tx.Execute(ctx, `INSERT INTO episode_segments (episode_id, start_s, end_s, text, speaker)
		SELECT ?, value ->> 'start_s', value ->> 'end_s', value ->> 'text', coalesce(value ->> 'speaker', '')
		FROM json_each(?) ORDER BY key`, id, db.JSON[[]transcript.Segment]{V: segments})
}

func (s *Service) completeTranscript(ctx context.Context, tx *db.Tx, id string) error {
	r, err := loadRecord(ctx, tx, id)
	if err != nil {
		return err
	}
	t, err := loadTranscript(ctx, tx, r)
	if err != nil {
		return err
	}
	if len(t.Segments) == 0 {
		return apperr.Invalid("episode.no_speech", "episode_id", id)
	}
	transcriptSeconds := t.Segments[len(t.Segments)-1].EndSeconds
	if !t.Timed {
		transcriptSeconds = float64(len(transcript.SplitWords(t.Text()))) / transcript.WordsPerSecond
	}
	if transcriptSeconds > podcast.MaxDuration.Seconds() {
		return apperr.TooLarge("episode.transcript_too_long", "duration_s", transcriptSeconds, "max_hours", podcast.MaxDuration.Hours())
	}
	err = tx.Execute(ctx, `UPDATE episodes SET transcribed = 1, problem = '', spoken_s = ?, duration_s = ? WHERE id = ?`,
		transcriptSeconds, cmp.Or(r.DurationSeconds, transcriptSeconds), id)
	if err != nil {
		return err
	}
	if err := s.Transcribed.Publish(ctx, tx, Transcribed{id, r.Title, t}); err != nil {
		return err
	}
	return s.Changed.Publish(ctx, tx, Changed{EpisodeID: id})
}

// GetTranscript returns the transcript of an episode, which may be partial.
func (s *Service) GetTranscript(ctx context.Context, id string) (transcript.Transcript, error) {
	r, err := loadRecord(ctx, s.deps.Store, id)
	if err != nil {
		return transcript.Transcript{}, err
	}
	return loadTranscript(ctx, s.deps.Store, r)
}

func loadTranscript(ctx context.Context, q db.Querier, r record) (transcript.Transcript, error) {
	segments, err := db.QueryAll[transcript.Segment](ctx, q, selectSegments+` ORDER BY id`, r.ID)
	return transcript.Transcript{Language: r.Language, Timed: r.Timed, Segments: segments}, err
}

const selectSegments = `SELECT start_s AS start_seconds, end_s AS end_seconds, text, speaker FROM episode_segments WHERE episode_id = ?1`

// GetPassage returns the whole sentences that overlap the 30 s before seconds. Its Text
// is empty if there is no timed transcript at that position.
func (s *Service) GetPassage(ctx context.Context, q db.Querier, id string, seconds float64) (transcript.Segment, error) {
	const (
		passageSeconds = 30
		// marginSeconds includes the whole of the sentences at both ends.
		marginSeconds = 120
	)
	segments, err := db.QueryAll[transcript.Segment](ctx, q, selectSegments+` AND start_s BETWEEN ?2 - ?3 AND ?2 + ?3 AND end_s > 0 ORDER BY id`,
		id, seconds, passageSeconds+marginSeconds)
	if err != nil {
		return transcript.Segment{}, fmt.Errorf("read episode %s near %.0f s: %w", id, seconds, err)
	}
	var passage transcript.Segment
	var sentences []string
	for _, sentence := range (transcript.Transcript{Timed: true, Segments: segments}).SplitSentences() {
		if sentence.EndSeconds <= seconds-passageSeconds || sentence.StartSeconds >= seconds {
			continue
		}
		if sentences == nil {
			passage.StartSeconds = sentence.StartSeconds
		}
		sentences, passage.EndSeconds = append(sentences, sentence.Text), sentence.EndSeconds
	}
	passage.Text = strings.Join(sentences, " ")
	return passage, nil
}

// chunkDuration bounds the transcription that is repeated after a crash. A much shorter
// chunk would waste CPU, because cores are idle at the end of each one.
const chunkDuration = 6 * time.Minute

// transcribeChunk transcribes up to chunkDuration of audio, from r.TranscribedSeconds.
func (s *Service) transcribeChunk(ctx context.Context, r record) error {
	startedAt := s.deps.Now()
	offset := toDuration(r.TranscribedSeconds)
	result, err := s.deps.Transcriber.Transcribe(ctx, stt.Request{
		Path: filepath.Join(s.audioDirectory, r.AudioFile), Offset: offset, MaxDuration: chunkDuration,
		Language: r.Language, Vocabulary: r.Source.V.ExtractProperNames(),
	})
	if err != nil {
		return fmt.Errorf("transcribe episode %s from %s: %w", r.ID, offset, err)
	}
	if !result.Done && result.NextOffset <= offset {
		return fmt.Errorf("transcribe episode %s: offset %s did not advance", r.ID, offset)
	}
	elapsed := s.deps.Now().Sub(startedAt)
	// A jingle or a short advert in another language must not set the episode's language.
	const minLanguageWords = 60
	if result.Done || len(transcript.SplitWords(result.Text())) >= minLanguageWords {
		r.Language = cmp.Or(r.Language, result.Language)
	}
	return s.completeStep(ctx, r, func(tx *db.Tx) error {
		err := tx.Execute(ctx, `UPDATE episodes SET listened_s = ?, language = ?, timed = 1, times_exact = 1 WHERE id = ?`,
			result.NextOffset.Seconds(), r.Language, r.ID)
		if err == nil {
			err = appendSegments(ctx, tx, r.ID, result.Segments)
		}
		switch {
		case err != nil:
			return err
		case result.Done:
			return s.completeTranscript(ctx, tx, r.ID)
		}
		return updateTimings(ctx, tx, timings{RealTimeFactor: elapsed.Seconds() / (result.NextOffset - offset).Seconds()})
	})
}
