package episode

import (
	"context"
	"errors"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

// episodeColumns selects the fields of an Episode.
const episodeColumns = `id, title, show, added_at, duration_s, language, stage, progress, eta_s, problem, made_by,
	made_by != '' AS quiz_ready, audio_file != '' AS has_audio, published_at, image_url != '' AS has_artwork, played, resume_s, resume_at,
	CASE WHEN audio_file != '' THEN 'stored' WHEN NOT ` + isDownloadable + ` THEN 'none'
		WHEN iif(transcribed, audio_requested AND stage != 'cancelled', stage NOT IN ('failed', 'cancelled')) THEN 'downloading'
		ELSE 'downloadable' END AS audio_state`

// isDownloadable is podcast.Episode.HasAudio in SQL.
const isDownloadable = `(coalesce(source ->> 'audio_url', '') != '' OR source ->> 'video_id' IS NOT NULL)`

// record is a row of the episodes table. The migration documents the columns.
type record struct {
	Episode
	AudioFile          string
	Source             db.JSON[podcast.Episode]
	Chapters           db.JSON[[]podcast.Chapter]
	Step               int
	ProgressSentAt     db.Time `db:"told_at"`
	TranscribedSeconds float64 `db:"listened_s"`
	TranscriptSeconds  float64 `db:"spoken_s"`
	Summarized         bool    `db:"noted"`
	IsBackground       bool    `db:"unasked"`
	Published          bool    `db:"filed"`

	Transcribed, Timed, TimesExact, AwaitsModel bool
}

// writeRecord runs write in a transaction, unless episode id has been deleted.
func (s *Service) writeRecord(ctx context.Context, id string, write func(*db.Tx, record) error) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		r, err := loadRecord(ctx, tx, id)
		if err != nil {
			return apperr.IgnoreNotFound(err)
		}
		return write(tx, r)
	})
}

func loadRecord(ctx context.Context, q db.Querier, id string) (record, error) {
	r, err := db.QueryOne[record](ctx, q, `SELECT `+episodeColumns+`, audio_file, source, chapters, step, told_at, listened_s, spoken_s,
		noted, unasked, transcribed, timed, times_exact, awaits_model, filed FROM episodes WHERE id = ?`, id)
	if errors.Is(err, db.ErrNoRows) {
		return record{}, apperr.NotFound("episode.not_found", "episode_id", id)
	}
	return r, err
}
