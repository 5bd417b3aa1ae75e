package app

import (
	"log/slog"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature"
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/push"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/wiki"
)

// Deps are the platform components and adapters that the features are built on.
type Deps struct {
	Store  *db.DB
	Queue  *job.Queue
	Outbox *outbox.Outbox
	Now    func() time.Time
	Log    *slog.Logger
	// Home is the data directory.
	Home        string
	Wiki        *wiki.Wiki
	Podcasts    *podcast.Client
	WebSearch   *websearch.Client
	Transcriber episode.Transcriber
	Speaker     review.Speaker
	// Model is nil when the language model is turned off.
	Model llm.Model
	// Embedder is nil when the embedding model is turned off.
	Embedder         llm.Embedder
	AudioBudgetBytes int64
	// ListStatuses returns the status of every optional component.
	ListStatuses func() []health.Status
}

// Services holds every feature.
type Services struct {
	feature.Registry
}

// NewServices constructs the features and subscribes them to each other's events. It starts nothing.
func NewServices(d Deps) *Services {
	s := &Services{}
	clipTranscriber := ownerTranscriber{d.Store, d.Transcriber}
	s.Walks = walk.NewService(walk.Deps{Store: d.Store, Queue: d.Queue, Now: d.Now, Home: d.Home})
	s.Episodes = episode.NewService(episode.Deps{
		Store: d.Store, Queue: d.Queue, Outbox: d.Outbox, Now: d.Now, Log: d.Log, Home: d.Home,
		Podcasts: d.Podcasts, Transcriber: d.Transcriber, Model: d.Model, Embedder: d.Embedder, AudioBudgetBytes: d.AudioBudgetBytes,
	})
	s.Ideas = idea.NewService(idea.Deps{
		Store: d.Store, Queue: d.Queue, Outbox: d.Outbox, Now: d.Now, Log: d.Log, Home: d.Home,
		Walks: s.Walks, Episodes: s.Episodes, WebSearch: d.WebSearch, Transcriber: clipTranscriber, Model: d.Model,
	})
	s.Photos = photo.NewService(photo.Deps{Store: d.Store, Queue: d.Queue, Now: d.Now, Home: d.Home, Walks: s.Walks, Model: d.Model})
	s.Dogs = dog.NewService(dog.Deps{Store: d.Store, Now: d.Now, Walks: s.Walks, Photos: s.Photos})
	s.Missions = mission.NewService(mission.Deps{Store: d.Store, Walks: s.Walks})
	s.Listening = listening.NewService(listening.Deps{Store: d.Store, Now: d.Now, Walks: s.Walks, Ideas: s.Ideas, Episodes: s.Episodes})
	s.Reviews = review.NewService(review.Deps{
		Store: d.Store, Queue: d.Queue, Now: d.Now, Episodes: s.Episodes, Listening: s.Listening,
		Model: d.Model, Transcriber: clipTranscriber, Speaker: d.Speaker,
	})
	s.Badges = badge.NewService(badge.Deps{Store: d.Store, Now: d.Now, Walks: s.Walks, Ideas: s.Ideas})
	s.Search = search.NewService(search.Deps{
		Store: d.Store, Queue: d.Queue, Now: d.Now, Wiki: d.Wiki, Ideas: s.Ideas, Episodes: s.Episodes, Model: d.Model, Embedder: d.Embedder,
	})
	s.Reports = report.NewService(report.Deps{
		Store: d.Store, Queue: d.Queue, Outbox: d.Outbox, Now: d.Now, Home: d.Home, Walks: s.Walks, Ideas: s.Ideas,
		Dogs: s.Dogs, Badges: s.Badges, Missions: s.Missions, Photos: s.Photos, Listening: s.Listening, Reviews: s.Reviews, Search: s.Search,
	})
	s.Publisher = publish.NewService(publish.Deps{
		Store: d.Store, Queue: d.Queue, Now: d.Now, Log: d.Log, Wiki: d.Wiki, Walks: s.Walks, Episodes: s.Episodes,
		Ideas: s.Ideas, Photos: s.Photos, Missions: s.Missions, Listening: s.Listening, Search: s.Search,
	})
	s.Trash = trash.NewService(trash.Deps{
		Store: d.Store, Queue: d.Queue, Outbox: d.Outbox, Now: d.Now, Walks: s.Walks, Episodes: s.Episodes,
		Ideas: s.Ideas, Photos: s.Photos, Dogs: s.Dogs, Listening: s.Listening, Search: s.Search, Publisher: s.Publisher,
	})
	s.Conversation = conversation.NewService(conversation.Deps{
		Store: d.Store, Queue: d.Queue, Now: d.Now, Log: d.Log, Model: d.Model, Embedder: d.Embedder, ListStatuses: d.ListStatuses, Walks: s.Walks,
		Episodes: s.Episodes, Ideas: s.Ideas, Photos: s.Photos, Listening: s.Listening, Reviews: s.Reviews, Badges: s.Badges, Search: s.Search, Publisher: s.Publisher,
		Dogs: s.Dogs, Reports: s.Reports,
	})
	s.Push = push.NewService(push.Deps{Store: d.Store, Queue: d.Queue, Outbox: d.Outbox, Now: d.Now})
	s.subscribeFeatures()
	s.subscribeModel(d.Model)
	s.subscribeOutbox(d.Outbox)
	return s
}
