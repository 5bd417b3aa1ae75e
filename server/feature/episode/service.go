package episode

import (
	"cmp"
	"context"
	"log/slog"
	"math"
	"path/filepath"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// Transcriber is the speech-to-text adapter.
type Transcriber interface {
	Transcribe(ctx context.Context, request stt.Request) (stt.Result, error)
}

// Deps are the dependencies of a Service.
type Deps struct {
	Store  *db.DB
	Queue  *job.Queue
	Outbox *outbox.Outbox
	Now    func() time.Time
	Log    *slog.Logger
	// Home is the data directory. Audio is stored in its "episodes" subdirectory, and images in "artwork".
	Home        string
	Podcasts    *podcast.Client
	Transcriber Transcriber
	// Model may be nil. The fallback generator then writes every quiz and summary.
	Model llm.Model
	// Embedder may be nil.
	Embedder llm.Embedder
	// AudioBudgetBytes bounds the audio kept on disk. Zero means no bound.
	AudioBudgetBytes int64
}

// Service ingests, processes and stores episodes.
type Service struct {
	Changed            event.Topic[Changed]
	Transcribed        event.Topic[Transcribed]
	QuestionsGenerated event.Topic[QuestionsGenerated]
	PositionShared     event.Topic[PositionShared]
	Deleting           event.Topic[Deleting]
	Restored           event.Topic[Restored]

	deps           Deps
	audioDirectory string

	// The pipeline's steps, in order.
	fetchJob, transcribeJob, quizJob, notesJob *job.Kind[stepRef]

	backlogJob, lookupJob, playbackJob, showJob, inboxNotificationJob *job.Kind[string]
	markJob                                                           *job.Kind[markArgs]
	deferredNotificationJob                                           *job.Kind[deferredNotification]

	tracker jobTracker
	artwork *artworkCache
}

// NewService returns a Service, and defines its jobs and periodic tasks on deps.Queue.
func NewService(deps Deps) *Service {
	deps.AudioBudgetBytes = cmp.Or(deps.AudioBudgetBytes, math.MaxInt64)
	s := &Service{deps: deps, audioDirectory: filepath.Join(deps.Home, "episodes")}
	s.artwork = &artworkCache{directory: filepath.Join(deps.Home, "artwork"), podcasts: deps.Podcasts, now: deps.Now}
	s.fetchJob = s.defineStep("episode.fetch", job.QueueDownload, s.fetchSource).OnFinalFailure(s.handleStepFailure)
	s.transcribeJob = s.defineStep("episode.listen", job.QueueEpisodeSTT, s.transcribeChunk).OnFinalFailure(s.handleStepFailure)
	s.quizJob = s.defineStep("episode.quiz", job.QueueLLM, s.generateStep).OnFinalFailure(s.handleStepFailure)
	s.notesJob = s.defineStep("episode.notes", job.QueueLLM, s.generateStep).OnFinalFailure(s.handleStepFailure)
	s.defineBacklogJobs()
	s.markJob = job.Define(deps.Queue, "episode.mark", job.QueueLLM, s.generateMarkQuestion)
	s.lookupJob = job.Define(deps.Queue, "episode.lookup", job.QueueExternal, s.resolveSavedLink).OnFinalFailure(s.handleLookupFailure)
	s.playbackJob = job.Define(deps.Queue, "episode.playback", job.QueueDownload, s.fetchPlaybackAudio).OnFinalFailure(s.handlePlaybackFailure)
	s.showJob = job.Define(deps.Queue, "episode.show", job.QueueDownload, s.checkShow).OnFinalFailure(s.handleShowFailure)
	s.inboxNotificationJob = job.Define(deps.Queue, "episode.inbox", job.QueueLocal, s.sendInboxNotification)
	s.deferredNotificationJob = job.Define(deps.Queue, "episode.morning", job.QueueLocal, s.sendDeferredNotification)
	deps.Queue.AddPeriodicTask("episode.shows", 10*time.Minute, s.enqueueShowChecks)
	deps.Queue.AddPeriodicTask("episode.sweep", 6*time.Hour, s.cleanUp)
	deps.Queue.AddPeriodicTask("episode.prune", 6*time.Hour, s.pruneLibrary)
	return s
}

// Changed is published when the title, transcript or notes of an episode change, and when it is deleted or restored.
type Changed struct {
	EpisodeID string
	// RemovedConcepts holds the slugs of concepts that lost a note.
	RemovedConcepts []string
}

// Transcribed is published when the transcript of an episode is complete, and again if the owner renames it.
type Transcribed struct {
	EpisodeID, Title string
	Transcript       transcript.Transcript
}

// QuestionsGenerated is published with new questions about an episode.
type QuestionsGenerated struct {
	EpisodeID string
	Questions []quiz.Question
	// ReplaceFallback requests deletion of the unasked questions that were generated without a model,
	// or with prompts older than quiz.PromptVersion.
	ReplaceFallback bool
}

// PositionShared is published when a link from another player carries a playback position.
type PositionShared struct {
	EpisodeID string
	Seconds   int
}

// Deleting is published before the row of an episode is deleted and its dependent rows cascade.
type Deleting struct{ EpisodeID string }
