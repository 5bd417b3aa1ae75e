package listening

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// maxListedMarks limits the marks in one history.
	maxListedMarks = 200
	// maxPlaybackGapSeconds is the largest gap across which consecutive playbacks are merged.
	maxPlaybackGapSeconds = 2
	// walkTimeTolerance includes listening just before the first fix of a walk or after its last.
	walkTimeTolerance = 2 * time.Minute
)

// Location is where the owner was. It is empty outside a walk, and has no Lat and Lon in a gap of the track.
type Location struct {
	WalkID string   `json:"walk_id,omitempty"`
	Lat    *float64 `json:"lat,omitempty"`
	Lon    *float64 `json:"lon,omitempty"`
}

// Mark is a passage that was marked, or that prompted an idea.
type Mark struct {
	MarkInput
	Location
	ID      string `json:"id"`
	Episode string `json:"episode"`
	// Title is the owner's title, or else that of the chapter, or else the opening words of Passage.
	Title string `json:"title"`
	// Passage is empty until the episode is transcribed. It begins at StartSeconds.
	Passage      string     `json:"passage"`
	StartSeconds float64    `json:"start_s"`
	EndSeconds   float64    `json:"end_s"`
	Idea         *idea.Idea `json:"idea,omitempty"`
}

// LocatedPlayback is a Playback with the locations where it began and ended.
type LocatedPlayback struct {
	Playback
	Episode string   `json:"episode"`
	From    Location `json:"from"`
	To      Location `json:"to"`
}

// WalkHistory is what was played and marked during a walk, in time order.
type WalkHistory struct {
	Playbacks []LocatedPlayback `json:"stretches"`
	Marks     []Mark            `json:"marks"`
}

// EpisodeHistory is what the app played and marked in an episode, in position order.
type EpisodeHistory struct {
	Ranges []PlayedRange `json:"spans"`
	Marks  []Mark        `json:"marks"`
}

// GetWalkHistory returns the listening history of a walk.
func (s *Service) GetWalkHistory(ctx context.Context, walkID string) (WalkHistory, error) {
	w, err := s.deps.Walks.Find(ctx, s.deps.Store, walkID)
	if err != nil {
		return WalkHistory{}, err
	}
	from, to := expandWalkTimes(w)
	playbacks, playbacksErr := s.listPlaybacks(ctx, from, to)
	marks, marksErr := s.listMarks(ctx, `at BETWEEN ? AND ? ORDER BY at`, from, to)
	return WalkHistory{playbacks, marks}, errors.Join(playbacksErr, marksErr)
}

// GetEpisodeHistory returns the listening history of an episode.
func (s *Service) GetEpisodeHistory(ctx context.Context, episodeID string) (EpisodeHistory, error) {
	progress, progressErr := s.getAppProgress(ctx, s.deps.Store, episodeID)
	marks, marksErr := s.listMarks(ctx, `episode_id = ? ORDER BY position_s`, episodeID)
	return EpisodeHistory{progress.Ranges, marks}, errors.Join(progressErr, marksErr)
}

func expandWalkTimes(w walk.Walk) (from, to db.Time) {
	return db.NewTime(w.StartedAt.Add(-walkTimeTolerance)), db.NewTime(w.EndedAt.Add(walkTimeTolerance))
}

func (s *Service) listPlaybacks(ctx context.Context, from, to db.Time) ([]LocatedPlayback, error) {
	rows, err := db.QueryAll[struct {
		PlayedRange
		EpisodeID, Episode string
		At, Until          db.Time
	}](ctx, s.deps.Store, `SELECT episode_id, title AS episode, from_s, to_s, at, until
		FROM listen_stretches JOIN episodes e ON e.id = episode_id WHERE at BETWEEN ? AND ? ORDER BY at`, from, to)
	if err != nil {
		return nil, err
	}
	playbacks := []LocatedPlayback{}
	for _, r := range rows {
		last := len(playbacks) - 1
		if last >= 0 && playbacks[last].EpisodeID == r.EpisodeID && math.Abs(r.FromSeconds-playbacks[last].ToSeconds) <= maxPlaybackGapSeconds {
			playbacks[last].ToSeconds, playbacks[last].Until = r.ToSeconds, r.Until.Time
			continue
		}
		playbacks = append(playbacks, LocatedPlayback{Playback: Playback{r.PlayedRange, r.EpisodeID, r.At.Time, r.Until.Time}, Episode: r.Episode})
	}
	for i := range playbacks {
		playback := &playbacks[i]
		if playback.From, err = s.findLocation(ctx, s.deps.Store, playback.At); err != nil {
			return nil, err
		}
		if playback.To, err = s.findLocation(ctx, s.deps.Store, playback.Until); err != nil {
			return nil, err
		}
	}
	return playbacks, nil
}

func (s *Service) findLocation(ctx context.Context, q db.Querier, t time.Time) (Location, error) {
	location, _, err := s.deps.Walks.FindLocation(ctx, q, t)
	return Location{location.WalkID, location.Lat, location.Lon}, err
}

type markRow struct {
	ID, EpisodeID, IdeaID, Title string
	Seconds                      float64 `db:"position_s"`
	At                           db.Time
}

const markColumns = `id, episode_id, idea_id, title, position_s, at`

// listMarks returns the marks that satisfy the SQL condition, except those whose idea was deleted.
func (s *Service) listMarks(ctx context.Context, condition string, args ...any) ([]Mark, error) {
	rows, err := db.QueryAll[markRow](ctx, s.deps.Store, `SELECT `+markColumns+` FROM listen_marks WHERE NOT removed AND `+condition+` LIMIT ?`, append(args, maxListedMarks)...)
	if err != nil {
		return nil, err
	}
	marks, episodes := []Mark{}, map[string]episode.Detail{}
	for _, row := range rows {
		if _, isLoaded := episodes[row.EpisodeID]; !isLoaded {
			if episodes[row.EpisodeID], err = s.deps.Episodes.Get(ctx, row.EpisodeID); err != nil {
				return nil, err
			}
		}
		m, err := s.buildMark(ctx, row, episodes[row.EpisodeID])
		if apperr.Is(err, apperr.KindNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		marks = append(marks, m)
	}
	return marks, nil
}

func (s *Service) buildMark(ctx context.Context, row markRow, marked episode.Detail) (Mark, error) {
	passage, passageErr := s.deps.Episodes.GetPassage(ctx, s.deps.Store, row.EpisodeID, row.Seconds)
	location, locationErr := s.findLocation(ctx, s.deps.Store, row.At.Time)
	m := Mark{
		MarkInput: MarkInput{row.EpisodeID, row.Seconds, row.At.Time}, Location: location, ID: row.ID, Episode: marked.Title,
		Title:   cmp.Or(row.Title, deriveMarkTitle(marked, row.Seconds, passage.Text)),
		Passage: passage.Text, StartSeconds: passage.StartSeconds, EndSeconds: passage.EndSeconds,
	}
	if err := errors.Join(passageErr, locationErr); err != nil || row.IdeaID == "" {
		return m, err
	}
	markedIdea, err := s.deps.Ideas.Get(ctx, row.IdeaID)
	m.Idea = &markedIdea
	return m, err
}

// ListMarkedEpisodeIDs returns the episodes that were marked during w.
func (s *Service) ListMarkedEpisodeIDs(ctx context.Context, q db.Querier, w walk.Walk) ([]string, error) {
	from, to := expandWalkTimes(w)
	return db.QueryAll[string](ctx, q, `SELECT DISTINCT episode_id FROM listen_marks WHERE at BETWEEN ? AND ?`, from, to)
}
