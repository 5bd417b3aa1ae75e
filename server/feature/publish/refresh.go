package publish

import (
	"context"
	"errors"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// renderState holds the inputs that all pages share. Every page is regenerated when it changes.
type renderState struct {
	Units  prefs.Units `json:"units"`
	Zone   string      `json:"zone"`
	WikiID string      `json:"wiki_id"`
	// Language is the preference. An automatic language can change with every client, so it regenerates no page.
	Language string `json:"language"`
	// WasRestored is set in a restored database, until the pages that it lacks have been invalidated.
	WasRestored bool `json:"was_restored"`
}

var renderStateSetting = db.Setting[renderState]{Key: "publish.state"}

// MarkRestored makes the next Refresh on store regenerate every page, and remove those that store has no data for.
func MarkRestored(ctx context.Context, store *db.DB) error {
	return store.Write(ctx, func(tx *db.Tx) error { return renderStateSetting.Set(ctx, tx, renderState{WasRestored: true}) })
}

// Refresh invalidates every page if the preferences or the wiki have changed, and retries the stale pages.
func (s *Service) Refresh(ctx context.Context) error {
	if isAvailable := s.deps.Wiki.Connect(ctx) == nil; !isAvailable {
		return nil // Status reports the cause.
	}
	owner, prefsErr := prefs.Load(ctx, s.deps.Store)
	applied, appliedErr := renderStateSetting.Get(ctx, s.deps.Store)
	hasStalePages, staleErr := db.QueryOne[bool](ctx, s.deps.Store, `SELECT EXISTS (SELECT 1 FROM stale_pages)`)
	current := renderState{Units: owner.Units, Zone: owner.Zone, Language: owner.Language, WikiID: s.deps.Wiki.ID()}
	if err := errors.Join(prefsErr, appliedErr, staleErr); err != nil || current == applied && !hasStalePages {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if current != applied {
			if err := errors.Join(s.invalidateAll(ctx, tx, applied.WasRestored), renderStateSetting.Set(ctx, tx, current)); err != nil {
				return err
			}
		}
		return s.writeJob.Enqueue(ctx, tx, struct{}{})
	})
}

// invalidateAll invalidates the page of every entity, deleted ones included. A page without an entity
// may be the only copy of another database's data, so it is invalidated only if includeUnknown is true.
func (s *Service) invalidateAll(ctx context.Context, tx *db.Tx, includeUnknown bool) error {
	pageIDs, err := db.QueryAll[string](ctx, tx, `SELECT 'source:' || id FROM episodes UNION ALL SELECT 'source:' || id FROM deleted_episodes
		UNION ALL SELECT 'idea:' || id FROM ideas UNION ALL SELECT 'photo:' || id FROM photos UNION ALL SELECT 'walk:' || id FROM walks`)
	if includeUnknown {
		pageIDs = append(pageIDs, s.deps.Wiki.ListPageIDs()...)
	}
	return errors.Join(err, s.insertStalePages(ctx, tx, pageIDs), s.invalidateAllDigests(ctx, tx))
}
