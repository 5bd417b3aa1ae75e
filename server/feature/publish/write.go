package publish

import (
	"context"
	"errors"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
)

// Component is the name of the wiki in a health.Status.
const Component = "wiki"

// Status reports whether pages are being written, as of the last access to the wiki.
func (s *Service) Status(ctx context.Context) health.Status {
	err := s.deps.Wiki.Err()
	if failure := s.lastFailure.Load(); err == nil && failure != nil {
		err = *failure
	}
	if err != nil {
		return health.Status{Component: Component, State: health.StateFailed, Detail: apperr.UserMessage(ctx, err)}
	}
	return health.Status{Component: Component, State: health.StateReady, Detail: i18n.Format(ctx, "wiki.ready")}
}

// Flush writes every stale page now. It returns an error if one remains stale.
func (s *Service) Flush(ctx context.Context) error {
	_, failure, err := s.writeStalePages(ctx, 0)
	return errors.Join(failure, err)
}

// runWriteJob leaves a failed page to the periodic Refresh.
func (s *Service) runWriteJob(ctx context.Context, _ struct{}) error {
	isDebouncing, _, err := s.writeStalePages(ctx, WalkDebounce)
	if isDebouncing {
		return job.Snooze(WalkDebounce)
	}
	return err
}

type stalePage struct {
	Seq    int64
	PageID string
}

// writeStalePages writes batches until only failed pages, or walks changed within debounce, are left.
// A failed page keeps its row and does not delay the others; failure describes the first one.
func (s *Service) writeStalePages(ctx context.Context, debounce time.Duration) (isDebouncing bool, failure, err error) {
	s.writeMutex.Lock()
	defer s.writeMutex.Unlock()
	failed := db.JSON[[]int64]{V: []int64{}}
	for ctx.Err() == nil {
		if err := s.deps.Wiki.Connect(ctx); err != nil {
			return false, err, nil
		}
		isDebouncing, err := db.QueryOne[bool](ctx, s.deps.Store, `SELECT coalesce(abs(? - max(stale_at)) < ?, 0) FROM stale_pages WHERE `+isWalkPage,
			db.NewTime(s.deps.Now()), debounce.Milliseconds())
		if err != nil {
			return false, failure, err
		}
		batch, err := db.QueryAll[stalePage](ctx, s.deps.Store, `SELECT seq, page_id FROM stale_pages
			WHERE seq NOT IN (SELECT value FROM json_each(?)) AND NOT (? AND `+isWalkPage+`) ORDER BY `+isWalkPage+`, seq LIMIT ?`, failed, isDebouncing, batchSize)
		if err != nil || len(batch) == 0 {
			s.recordFailure(failure)
			return isDebouncing, failure, err
		}
		written := db.JSON[[]int64]{V: []int64{}}
		for _, page := range batch {
			if err := s.writePageWithRetry(ctx, page.PageID); err == nil {
				written.V = append(written.V, page.Seq)
			} else if failed.V = append(failed.V, page.Seq); failure == nil {
				failure = err
			}
		}
		if err := s.deps.Store.Execute(ctx, `DELETE FROM stale_pages WHERE seq IN (SELECT value FROM json_each(?))`, written); err != nil {
			return false, failure, err
		}
	}
	return false, failure, ctx.Err()
}

// writePageWithRetry repeats a failed write once. A page is rendered from several queries,
// and one of them fails if its item is deleted after the first.
func (s *Service) writePageWithRetry(ctx context.Context, pageID string) error {
	if s.writePage(ctx, pageID) == nil {
		return nil
	}
	return s.writePage(ctx, pageID)
}

// recordFailure stores cause for Status, or clears the stored error if cause is nil.
func (s *Service) recordFailure(cause error) {
	if cause == nil {
		s.lastFailure.Store(nil)
		return
	}
	if s.lastFailure.Swap(new(apperr.Unavailable("wiki.write_failed", "cause", cause))) == nil {
		// The text of cause is not logged, because the ID and the path of a page are made of the owner's words.
		s.deps.Log.Warn("wiki page write failed; leash doctor shows the cause", "retry_interval", RetryInterval)
	}
}

// removePage removes the page pageID, and invalidates the pages that link to it, because they repeat its title or quote it.
func (s *Service) removePage(ctx context.Context, pageID string) error {
	if referrerIDs := s.deps.Wiki.ListReferrerIDs(pageID); len(referrerIDs) > 0 {
		if err := s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.insertStalePages(ctx, tx, referrerIDs) }); err != nil {
			return err
		}
	}
	return s.deps.Wiki.Remove(ctx, pageID)
}

// insertStalePages marks pageIDs as stale, without a debounce. The caller must ensure that they are written.
func (s *Service) insertStalePages(ctx context.Context, tx *db.Tx, pageIDs []string) error {
	return tx.Execute(ctx, `INSERT OR REPLACE INTO stale_pages (page_id, stale_at) SELECT value, 0 FROM json_each(?)`, db.JSON[[]string]{V: pageIDs})
}
