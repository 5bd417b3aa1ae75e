// Package publish writes every generated wiki page. A change invalidates pages
// in its own transaction, and one job renders them from the stored state, so a
// repeated write is harmless. No page holds coordinates: a wiki is often synced or shared.
package publish

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

const (
	// WalkDebounce is how long walks must stay unchanged before their pages are written, so that an import has the disk to itself.
	WalkDebounce = 2 * time.Second
	// RetryInterval is the period at which a failed page is tried again, for as long as it fails.
	RetryInterval = time.Minute
	// batchSize bounds how many walk pages can be written ahead of a newly invalidated page of another type.
	batchSize  = 50
	isWalkPage = `page_id GLOB 'walk:*'`
)

// Deps are the dependencies of a Service.
type Deps struct {
	Store     *db.DB
	Queue     *job.Queue
	Now       func() time.Time
	Log       *slog.Logger
	Wiki      *wiki.Wiki
	Walks     *walk.Service
	Episodes  *episode.Service
	Ideas     *idea.Service
	Photos    *photo.Service
	Missions  *mission.Service
	Listening *listening.Service
	Search    *search.Service
}

// Service keeps the generated pages consistent with the database.
type Service struct {
	deps     Deps
	writeJob *job.Kind[struct{}]

	// writeMutex serializes the job and Flush, so that an older rendering cannot replace a newer one.
	writeMutex sync.Mutex
	// lastFailure holds the error of the first page that the latest pass could not write, or nil.
	lastFailure atomic.Pointer[error]
}

// NewService returns a Service, and defines its job and periodic tasks on deps.Queue.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps}
	s.writeJob = job.Define(deps.Queue, "publish.pages", job.QueuePublish, s.runWriteJob)
	deps.Queue.AddPeriodicTask("publish.refresh", RetryInterval, s.Refresh)
	deps.Queue.AddPeriodicTask("publish.digest", time.Hour, s.invalidateOpenDigests)
	return s
}

// Invalidate marks the pages of pageType with the given keys as stale. It ignores an empty key.
func (s *Service) Invalidate(ctx context.Context, tx *db.Tx, pageType wiki.Type, keys ...string) error {
	for _, key := range keys {
		if key == "" {
			continue
		}
		// One job serves all walks, because an import invalidates thousands.
		queued, err := db.QueryOne[bool](ctx, tx, `INSERT OR REPLACE INTO stale_pages (page_id, stale_at) VALUES (?1, ?2)
			RETURNING ?3 AND EXISTS (SELECT 1 FROM stale_pages WHERE `+isWalkPage+` AND page_id != ?1)`,
			pageType.FormatID(key), db.NewTime(s.deps.Now()), pageType == wiki.TypeWalk)
		if err == nil && !queued {
			err = s.writeJob.Enqueue(ctx, tx, struct{}{})
		}
		if err != nil {
			return fmt.Errorf("invalidate page %s: %w", pageType.FormatID(key), err)
		}
	}
	return nil
}

// HandleWalkChanged invalidates the episodes that were marked during the walk, because each mark links to it.
func (s *Service) HandleWalkChanged(ctx context.Context, tx *db.Tx, changed walk.Changed) error {
	w, found, err := s.deps.Walks.FindPrimary(ctx, tx, changed.WalkID)
	if !found {
		return err
	}
	episodeIDs, err := s.deps.Listening.ListMarkedEpisodeIDs(ctx, tx, w)
	return errors.Join(err, s.Invalidate(ctx, tx, wiki.TypeSource, episodeIDs...))
}

// HandleEpisodeTranscribed invalidates the ideas that now have a passage to quote.
func (s *Service) HandleEpisodeTranscribed(ctx context.Context, tx *db.Tx, transcribed episode.Transcribed) error {
	return s.invalidateIdeasOfEpisode(ctx, tx, transcribed.EpisodeID)
}

// HandleEpisodeRestored invalidates the ideas that have their passage again, and the digests, which may list the episode again.
func (s *Service) HandleEpisodeRestored(ctx context.Context, tx *db.Tx, restored episode.Restored) error {
	return errors.Join(s.invalidateIdeasOfEpisode(ctx, tx, restored.EpisodeID), s.invalidateAllDigests(ctx, tx))
}

func (s *Service) invalidateIdeasOfEpisode(ctx context.Context, tx *db.Tx, episodeID string) error {
	ideaIDs, err := s.deps.Ideas.ListIDsByEpisode(ctx, tx, episodeID)
	return errors.Join(err, s.Invalidate(ctx, tx, wiki.TypeIdea, ideaIDs...))
}

func (s *Service) writePage(ctx context.Context, pageID string) error {
	owner, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return err
	}
	pageType := wiki.TypeOf(pageID)
	key, _ := pageType.ParseKey(pageID)
	err = map[wiki.Type]func(context.Context, string, prefs.Prefs) error{
		wiki.TypeWalk: s.writeWalk, wiki.TypeIdea: s.writeIdea, wiki.TypePhoto: s.writePhoto,
		wiki.TypeSource: s.writeEpisode, wiki.TypeConcept: s.writeConcept, wiki.TypeDigest: s.writeDigest,
	}[pageType](ctx, key, owner)
	if err != nil {
		return err
	}
	return s.invalidateReferringDigests(ctx, pageID)
}
