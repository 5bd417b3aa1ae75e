package trash

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
)

// needsCompactionSetting is true from an erasure until a purge has compacted the database.
var needsCompactionSetting = db.Setting[bool]{Key: "trash.needs_compaction"}

// Erase permanently removes a deleted item. On return, the database files no longer hold its content.
func (s *Service) Erase(ctx context.Context, kind Kind, id string) error {
	if err := s.validateKind(kind); err != nil {
		return err
	}
	erasedCount, err := s.eraseNow(ctx, func(item Item) bool { return item.Kind == kind && item.ID == id })
	if err == nil && erasedCount == 0 {
		return apperr.NotFound("trash.item_not_found", "kind", kind, "id", id)
	}
	return err
}

// EraseAll calls Erase for every deleted item.
func (s *Service) EraseAll(ctx context.Context) error {
	_, err := s.eraseNow(ctx, func(Item) bool { return true })
	return err
}

// eraseNow leaves needsCompactionSetting set, so that the next purge also removes
// what the jobs that are running now have written.
func (s *Service) eraseNow(ctx context.Context, isSelected func(Item) bool) (erasedCount int, err error) {
	s.eraseMutex.Lock()
	defer s.eraseMutex.Unlock()
	if erasedCount, err = s.eraseItems(ctx, isSelected); err != nil || erasedCount == 0 {
		return 0, err
	}
	_ = s.deps.Publisher.Flush(ctx) // The publisher retries a failed page, and reports it in its status.
	return erasedCount, s.compactDatabase(ctx)
}

func (s *Service) purgeExpired(ctx context.Context) error {
	s.eraseMutex.Lock()
	defer s.eraseMutex.Unlock()
	erasedCount, err := s.eraseItems(ctx, s.isExpired)
	if err != nil {
		return err
	}
	if needsCompaction, err := needsCompactionSetting.Get(ctx, s.deps.Store); !needsCompaction {
		return err
	}
	// The search index has a copy of each page, so the last compaction must follow the page writes.
	isWikiCurrent := s.deps.Publisher.Flush(ctx) == nil
	if !isWikiCurrent && erasedCount == 0 {
		return nil
	}
	if err := s.compactDatabase(ctx); err != nil || !isWikiCurrent {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return needsCompactionSetting.Set(ctx, tx, false) })
}

// eraseItems lists and erases in one transaction, so that it cannot erase an item that was just restored.
func (s *Service) eraseItems(ctx context.Context, isSelected func(Item) bool) (erasedCount int, err error) {
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (int, error) {
		items, err := s.listItems(ctx, tx)
		items = slices.DeleteFunc(items, func(item Item) bool { return !isSelected(item) })
		for _, item := range items {
			err := errors.Join(
				s.sources[item.Kind].erase(ctx, tx, item.ID), job.EraseJobs(ctx, tx, item.ID),
				s.deps.Outbox.EraseMessages(ctx, tx, item.ID, item.DeletedAt), s.Erased.Publish(ctx, tx, item),
				needsCompactionSetting.Set(ctx, tx, true),
			)
			if err != nil {
				return 0, fmt.Errorf("erase %s %s: %w", item.Kind, item.ID, err)
			}
		}
		return len(items), err
	})
}

func (s *Service) compactDatabase(ctx context.Context) error {
	if err := errors.Join(s.deps.Search.RemoveErasedContent(ctx), job.EraseFinishedJobs(ctx, s.deps.Store)); err != nil {
		return err
	}
	return s.deps.Store.Compact(ctx)
}
