package episode

import (
	"cmp"
	"context"
	"math"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/platform/db"
)

// Detail is an episode with its notes.
type Detail struct {
	Episode
	Notes []quiz.Note `json:"notes"`
	// Summary is nil until it has been written.
	Summary *quiz.Summary `json:"summary,omitempty"`
	// Chapters holds the publisher's chapters, or else those of Summary if the transcript is timed.
	Chapters []podcast.Chapter `json:"chapters"`
	// TimesExact means that the transcript was made from the stored audio. Other
	// times may be off by the adverts that a host inserts.
	TimesExact bool `json:"times_exact"`
	// TimesAligned means that the times are exact, or that the audio is as long as the
	// publisher's transcript or stated duration, so that the host has inserted nothing.
	TimesAligned bool `json:"times_aligned"`
	// ShowID is empty if the episode's show is not stored.
	ShowID    string              `json:"show_id,omitempty"`
	ShowNotes []podcast.Paragraph `json:"show_notes"`
	// PublicURL is the web page of the episode, or empty if its address may be private.
	PublicURL string `json:"url,omitempty"`
}

// List returns every episode, newest first.
func (s *Service) List(ctx context.Context) ([]Episode, error) { return s.ListNewest(ctx, 0) }

// ListNewest returns the first limit episodes of List. A limit of 0 means no limit.
func (s *Service) ListNewest(ctx context.Context, limit int) ([]Episode, error) {
	return db.QueryAll[Episode](ctx, s.deps.Store, `SELECT `+episodeColumns+` FROM episodes ORDER BY added_at DESC, rowid DESC LIMIT ?`, cmp.Or(limit, -1))
}

// Get returns an episode with the notes that it has so far.
func (s *Service) Get(ctx context.Context, id string) (Detail, error) {
	r, err := loadRecord(ctx, s.deps.Store, id)
	if err != nil {
		return Detail{}, err
	}
	detail := Detail{
		Episode: r.Episode, Chapters: append([]podcast.Chapter{}, r.Chapters.V...), TimesExact: r.TimesExact, TimesAligned: r.areTimesAligned(),
		ShowNotes: podcast.ParseShowNotes(r.Source.V.Description, r.DurationSeconds), PublicURL: r.Source.V.PublicURL(),
	}
	if detail.ShowID, err = findShowID(ctx, s.deps.Store, r.Source.V.FeedURL); err != nil {
		return Detail{}, err
	}
	err = s.addNotes(ctx, &detail, r)
	return detail, err
}

func (r record) areTimesAligned() bool {
	const toleranceSeconds = 5
	matchesAudio := func(seconds float64) bool { return math.Abs(seconds-r.DurationSeconds) <= toleranceSeconds }
	return r.TimesExact || r.Timed && (matchesAudio(r.TranscriptSeconds) || matchesAudio(r.Source.V.DurationSeconds))
}

// WaitForQuiz returns the episode once its quiz is ready or it has stopped.
func (s *Service) WaitForQuiz(ctx context.Context, id string) (Episode, error) {
	return s.waitUntil(ctx, id, func(episode Episode) bool { return episode.QuizReady })
}

// WaitForNotes is WaitForQuiz, but also waits until the notes are in the wiki.
func (s *Service) WaitForNotes(ctx context.Context, id string) (Episode, error) {
	return s.waitUntil(ctx, id, func(episode Episode) bool { return episode.Stage == StageReady })
}

func (s *Service) waitUntil(ctx context.Context, id string, isDone func(Episode) bool) (Episode, error) {
	for {
		changed := s.tracker.watchChange()
		r, err := loadRecord(ctx, s.deps.Store, id)
		if err != nil || isDone(r.Episode) || r.Stage.IsStopped() {
			return r.Episode, err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return r.Episode, ctx.Err()
		}
	}
}

// Cancel stops the pipeline and keeps the completed results. It does not change a
// ready or stopped episode.
func (s *Service) Cancel(ctx context.Context, id string) (Episode, error) {
	return s.updateEpisode(ctx, id, func(tx *db.Tx, r record) error {
		if r.Stage == StageReady || r.Stage.IsStopped() {
			return nil
		}
		tx.OnCommit(func() { s.tracker.interrupt(id) })
		return s.stopPipeline(ctx, tx, &r, StageCancelled, "")
	})
}

// Retry resumes a failed or cancelled episode, and downloads its audio if that is missing.
func (s *Service) Retry(ctx context.Context, id string) (Episode, error) {
	return s.updateEpisode(ctx, id, func(tx *db.Tx, r record) error { return s.resumePipeline(ctx, tx, r) })
}

func (s *Service) resumePipeline(ctx context.Context, tx *db.Tx, r record) error {
	if err := tx.Execute(ctx, `UPDATE episodes SET unasked = 0, problem = '' WHERE id = ?`, r.ID); err != nil {
		return err
	}
	if r.Transcribed && r.AudioFile == "" && r.Source.V.HasAudio() {
		if err := s.requestPlaybackAudio(ctx, tx, r.ID); err != nil {
			return err
		}
	}
	if !r.Stage.IsStopped() {
		return nil
	}
	return s.enqueueNextStep(ctx, tx, r.ID)
}

func (s *Service) updateEpisode(ctx context.Context, id string, change func(*db.Tx, record) error) (Episode, error) {
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (Episode, error) {
		r, err := loadRecord(ctx, tx, id)
		if err != nil {
			return Episode{}, err
		}
		if err := change(tx, r); err != nil {
			return Episode{}, err
		}
		r, err = loadRecord(ctx, tx, id)
		return r.Episode, err
	})
}

// GetTitle returns the title of an episode, or "" if it does not exist.
func (s *Service) GetTitle(ctx context.Context, q db.Querier, id string) (string, error) {
	return db.QueryOne[string](ctx, q, `SELECT coalesce((SELECT title FROM episodes WHERE id = ?), '')`, id)
}
