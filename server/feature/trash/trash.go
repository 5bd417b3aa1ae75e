// Package trash lists, restores and erases deleted walks, ideas, photos, marks, episodes and dogs.
// Each feature deletes its own entities; this package decides when they are erased, and
// removes their content from the stores that the features share.
package trash

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// Retention is how long a deleted item other than an idea can be restored.
const Retention = 30 * 24 * time.Hour

const purgeInterval = 10 * time.Minute

// Kind is the type of a deleted item.
type Kind string

// The kinds of item.
const (
	KindWalk    Kind = "walk"
	KindIdea    Kind = "idea"
	KindPhoto   Kind = "photo"
	KindMark    Kind = "mark"
	KindEpisode Kind = "episode"
	KindDog     Kind = "dog"
)

// Item is a deleted entity that has not been erased.
type Item struct {
	Kind  Kind   `json:"kind"`
	ID    string `json:"id"`
	Title string `json:"title"`
	// At is when the item was recorded or added.
	At        time.Time `json:"at"`
	DeletedAt time.Time `json:"deleted_at"`
	// ExpiresAt is when the item is erased.
	ExpiresAt time.Time `json:"expires_at"`
}

// Deps are the dependencies of a Service.
type Deps struct {
	Store     *db.DB
	Queue     *job.Queue
	Outbox    *outbox.Outbox
	Now       func() time.Time
	Walks     *walk.Service
	Episodes  *episode.Service
	Ideas     *idea.Service
	Photos    *photo.Service
	Dogs      *dog.Service
	Listening *listening.Service
	Search    *search.Service
	Publisher *publish.Service
}

// source is the part of a feature that handles its deleted entities.
type source struct {
	retention time.Duration
	list      func(context.Context, db.Querier) ([]db.DeletedRow, error)
	restore   func(ctx context.Context, id string) error
	erase     func(ctx context.Context, tx *db.Tx, id string) error
}

// Service manages the deleted items.
type Service struct {
	// Erased is published for each erased item. Subscribers remove their copies of its content.
	Erased event.Topic[Item]

	deps    Deps
	sources map[Kind]source
	// eraseMutex keeps an erasure from committing between a compaction and the record of its completion.
	eraseMutex sync.Mutex
}

// NewService returns a Service, and adds the periodic task that erases expired items.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps, sources: map[Kind]source{
		KindWalk:    {Retention, deps.Walks.ListDeleted, deps.Walks.Restore, deps.Walks.Erase},
		KindIdea:    {idea.UndoWindow, deps.Ideas.ListDeleted, deps.Ideas.Restore, deps.Ideas.Erase},
		KindPhoto:   {Retention, deps.Photos.ListDeleted, deps.Photos.Restore, deps.Photos.Erase},
		KindMark:    {Retention, deps.Listening.ListDeletedMarks, deps.Listening.RestoreMark, deps.Listening.EraseMark},
		KindEpisode: {Retention, deps.Episodes.ListDeleted, deps.Episodes.Restore, deps.Episodes.Erase},
		KindDog:     {Retention, deps.Dogs.ListDeleted, deps.Dogs.Restore, deps.Dogs.Erase},
	}}
	deps.Queue.AddPeriodicTask("trash.purge", purgeInterval, s.purgeExpired)
	return s
}

// List returns the items that can be restored, most recently deleted first.
func (s *Service) List(ctx context.Context) ([]Item, error) {
	items, err := s.listItems(ctx, s.deps.Store)
	return slices.DeleteFunc(items, s.isExpired), err
}

func (s *Service) isExpired(item Item) bool { return !item.ExpiresAt.After(s.deps.Now()) }

func (s *Service) listItems(ctx context.Context, q db.Querier) ([]Item, error) {
	items := []Item{}
	for kind, source := range s.sources {
		rows, err := source.list(ctx, q)
		if err != nil {
			return nil, fmt.Errorf("list deleted items of kind %s: %w", kind, err)
		}
		for _, row := range rows {
			title := cmp.Or(row.Title, i18n.Format(ctx, "trash.untitled"))
			items = append(items, Item{kind, row.ID, title, row.At.Time, row.DeletedAt.Time, row.DeletedAt.Add(source.retention)})
		}
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Or(b.DeletedAt.Compare(a.DeletedAt), cmp.Compare(a.ID, b.ID)) })
	return items, nil
}

// Restore undoes a deletion. Restoring an item that is not deleted does nothing.
func (s *Service) Restore(ctx context.Context, kind Kind, id string) error {
	if err := s.validateKind(kind); err != nil {
		return err
	}
	return s.sources[kind].restore(ctx, id)
}

func (s *Service) validateKind(kind Kind) error {
	if _, isKnown := s.sources[kind]; !isKnown {
		return apperr.Invalid("trash.invalid_kind", "kind", kind)
	}
	return nil
}
