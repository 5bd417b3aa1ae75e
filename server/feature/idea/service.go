package idea

import (
	"context"
	"log/slog"
	"time"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// Deps are the dependencies of a Service. Model may be nil.
type Deps struct {
	Store       *db.DB
	Queue       *job.Queue
	Now         func() time.Time
	Log         *slog.Logger
	Home        string
	Outbox      *outbox.Outbox
	Walks       *walk.Service
	Episodes    *episode.Service
	WebSearch   *websearch.Client
	Transcriber episode.Transcriber
	Model       llm.Model
}

// Changed is published when an idea gets or changes its text, title or walk, and when it is deleted or restored.
type Changed struct{ IdeaID, WalkID string }

// Processed is published when the transcription and web search of an idea have ended, successfully or not.
type Processed struct{ Idea Idea }

// Service stores, processes and lists ideas.
type Service struct {
	Changed   event.Topic[Changed]
	Processed event.Topic[Processed]
	Outlined  event.Topic[Outlined]

	deps Deps

	transcribeJob, labelJob, outlineJob, reminderJob *job.Kind[string]
	searchJob                                        *job.Kind[searchArgs]
}

// NewService returns a Service, and defines its jobs and periodic task on deps.Queue.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps}
	s.transcribeJob = job.Define(deps.Queue, "idea.transcribe", job.QueueClipSTT, s.transcribeClip).OnFinalFailure(s.handleTranscriptionFailure)
	s.searchJob = job.Define(deps.Queue, "idea.search", job.QueueExternal, s.searchWeb)
	s.labelJob = job.Define(deps.Queue, "idea.label", job.QueueLLM, s.generateLabel)
	s.outlineJob = job.Define(deps.Queue, "idea.outline", job.QueueLLM, s.generateOutline)
	s.reminderJob = job.Define(deps.Queue, "reminder.fire", job.QueueLocal, s.sendReminder)
	deps.Queue.AddPeriodicTask("idea.sweep", 6*time.Hour, s.removeStaleTempFiles)
	return s
}

// publishProcessed publishes Processed, unless the idea is deleted or has work pending.
func (s *Service) publishProcessed(ctx context.Context, tx *db.Tx, id string) error {
	r, err := loadRow(ctx, tx, id)
	if err != nil || r.isDeleted() || !r.isProcessed() {
		return err
	}
	idea, err := s.buildIdea(ctx, tx, r)
	if err != nil {
		return err
	}
	return s.Processed.Publish(ctx, tx, Processed{idea})
}

func (s *Service) publishChanged(ctx context.Context, tx *db.Tx, id string) error {
	r, err := loadRow(ctx, tx, id)
	if err != nil {
		return err
	}
	return s.Changed.Publish(ctx, tx, Changed{id, r.WalkID})
}
