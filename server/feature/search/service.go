// Package search indexes ideas, wiki pages and transcripts by their words and their meaning. It
// searches them, answers questions from them, finds related items and resurfaces old notes.
package search

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/wiki"
)

const (
	scanInterval = 30 * time.Second
	// indexInterval is short so that a search seldom has changes left to index first.
	indexInterval = 5 * time.Second
)

// Deps are the dependencies of a Service. Model and Embedder may be nil.
type Deps struct {
	Store    *db.DB
	Queue    *job.Queue
	Now      func() time.Time
	Wiki     *wiki.Wiki
	Ideas    *idea.Service
	Episodes *episode.Service
	Model    llm.Model
	Embedder llm.Embedder
}

// Service maintains and queries the index.
type Service struct {
	IdeaEmbedded event.Topic[IdeaEmbedded]

	deps       Deps
	signatures signatureCache
	// shouldCheckModel is set at start-up, and when a query finds that the model has changed.
	shouldCheckModel atomic.Bool

	indexMutex sync.Mutex
	// isTracking is set once the wiki has been given the indexed revisions.
	isTracking bool
}

// NewService returns a Service, and adds the periodic tasks that update its index.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps}
	s.shouldCheckModel.Store(true)
	deps.Queue.AddPeriodicTask("search.scan", scanInterval, func(ctx context.Context) error { return deps.Wiki.Scan(ctx) })
	deps.Queue.AddPeriodicTask("search.index", indexInterval, s.indexChanges)
	deps.Queue.AddPeriodicTask("search.embed", indexInterval, s.embedPending)
	deps.Queue.AddPeriodicTask("search.concepts", time.Minute, s.mergeConcepts)
	deps.Queue.AddPeriodicTask("search.merge", time.Minute, s.mergeSegments)
	return s
}
