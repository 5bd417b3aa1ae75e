// Package report produces the after-walk message, the weekly recap, nudges and
// printouts. None of them waits for the language model.
package report

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// Callback data of the buttons on these messages. A walk ID follows CallbackTrim and CallbackCount.
const (
	CallbackTrim   = "walk:trim:"
	CallbackCount  = "walk:count:"
	CallbackReview = "review"
	CallbackMute   = "nudges:off"
)

// Deps are the dependencies of a Service.
type Deps struct {
	Store  *db.DB
	Queue  *job.Queue
	Outbox *outbox.Outbox
	Now    func() time.Time
	// Home is the data directory, where route pictures are stored until they expire.
	Home      string
	Walks     *walk.Service
	Dogs      *dog.Service
	Ideas     *idea.Service
	Badges    *badge.Service
	Missions  *mission.Service
	Photos    *photo.Service
	Listening *listening.Service
	Reviews   *review.Service
	Search    *search.Service
}

// Service builds the reports.
type Service struct {
	deps       Deps
	summaryJob *job.Kind[string]
	badgesJob  *job.Kind[struct{}]
	// lastWalkChangeMilli is the Unix time from which badgeDebounce counts.
	lastWalkChangeMilli atomic.Int64
}

// NewService returns a Service, and defines its jobs and periodic tasks on deps.Queue.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps}
	s.summaryJob = job.Define(deps.Queue, "recap.summarise", job.QueueLocal, s.summarizeWalk)
	s.badgesJob = job.Define(deps.Queue, "report.badges", job.QueueLocal, s.announceImported)
	deps.Queue.AddPeriodicTask("report.scheduled_messages", 10*time.Minute, s.sendScheduledMessages)
	deps.Queue.AddPeriodicTask("report.expire_summaries", time.Hour, s.deleteExpiredSummaries)
	return s
}

// RefreshWalk updates the after-walk message of a walk, if it has a recent one, and announces the badges that it earned.
func (s *Service) RefreshWalk(ctx context.Context, tx *db.Tx, w walk.Walk) error {
	if w.IsCounted {
		s.lastWalkChangeMilli.Store(s.deps.Now().UnixMilli())
		if err := s.badgesJob.EnqueueUnlessPending(ctx, tx, struct{}{}); err != nil {
			return err
		}
	}
	recent, err := db.QueryOne[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM recaps WHERE walk_id = ?)`, w.ID)
	if err != nil || !recent {
		return err
	}
	return s.summaryJob.Enqueue(ctx, tx, w.ID)
}
