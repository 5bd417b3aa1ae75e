package app

import (
	"context"
	"errors"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/transport/operation"
	"github.com/idea-leash/leash/server/transport/telegram"
	"github.com/idea-leash/leash/wiki"
)

// subscribeFeatures connects the features. Handlers run in the order listed, inside the publisher's transaction.
func (s *Services) subscribeFeatures() {
	invalidate := s.Publisher.Invalidate

	s.Walks.Changed.Subscribe(s.Ideas.HandleWalkChanged, s.Photos.HandleWalkChanged, s.Publisher.HandleWalkChanged,
		func(ctx context.Context, tx *db.Tx, e walk.Changed) error { return s.refreshWalk(ctx, tx, e.WalkID) })
	s.Walks.Finished.Subscribe(s.Reports.HandleWalkFinished)

	s.Episodes.Changed.Subscribe(func(ctx context.Context, tx *db.Tx, e episode.Changed) error {
		return errors.Join(invalidate(ctx, tx, wiki.TypeSource, e.EpisodeID), invalidate(ctx, tx, wiki.TypeConcept, e.RemovedConcepts...))
	})
	s.Episodes.Transcribed.Subscribe(search.IndexTranscript, s.Publisher.HandleEpisodeTranscribed)
	s.Episodes.QuestionsGenerated.Subscribe(review.StoreQuestions)
	s.Episodes.PositionShared.Subscribe(s.Listening.HandlePositionShared)
	s.Episodes.Deleting.Subscribe(review.ArchiveQuizTotals)
	s.Episodes.Restored.Subscribe(review.RestoreQuizTotals, s.Listening.HandleEpisodeRestored, s.Publisher.HandleEpisodeRestored)

	s.Ideas.Changed.Subscribe(func(ctx context.Context, tx *db.Tx, e idea.Changed) error {
		return errors.Join(invalidate(ctx, tx, wiki.TypeIdea, e.IdeaID), s.refreshWalk(ctx, tx, e.WalkID))
	})
	s.Search.IdeaEmbedded.Subscribe(func(ctx context.Context, tx *db.Tx, e search.IdeaEmbedded) error {
		return invalidate(ctx, tx, wiki.TypeIdea, e.IdeaID)
	})
	s.Ideas.Processed.Subscribe(
		func(ctx context.Context, tx *db.Tx, e idea.Processed) error {
			return s.refreshWalk(ctx, tx, e.Idea.WalkID)
		},
		s.Listening.HandleIdeaProcessed)

	s.Photos.Changed.Subscribe(func(ctx context.Context, tx *db.Tx, e photo.Changed) error {
		return errors.Join(invalidate(ctx, tx, wiki.TypePhoto, e.PhotoID), s.refreshWalk(ctx, tx, e.WalkID))
	})
	s.Missions.Changed.Subscribe(func(ctx context.Context, tx *db.Tx, e mission.Changed) error { return s.refreshWalk(ctx, tx, e.WalkID) })
	s.Listening.Changed.Subscribe(func(ctx context.Context, tx *db.Tx, e listening.Changed) error {
		return errors.Join(invalidate(ctx, tx, wiki.TypeSource, e.EpisodeID), invalidate(ctx, tx, wiki.TypeWalk, e.WalkID))
	})
	s.Trash.Erased.Subscribe(conversation.HandleItemErased)
	s.Reviews.Scored.Subscribe(func(ctx context.Context, tx *db.Tx, _ review.Scored) error { return s.Reports.AnnounceBadges(ctx, tx) })
}

// subscribeModel loads the language model when a walk ends, because a quiz or a question often follows.
func (s *Services) subscribeModel(model llm.Model) {
	s.Walks.Finished.Subscribe(func(ctx context.Context, _ *db.Tx, _ walk.Finished) error {
		llm.Preload(ctx, model)
		return nil
	})
}

func (s *Services) subscribeOutbox(messages *outbox.Outbox) {
	messages.Added.Subscribe(s.Push.HandleMessageAdded)
}

// SubscribeBot connects the Telegram bot to the features.
func (s *Services) SubscribeBot(bot *telegram.Bot) {
	s.Ideas.Processed.Subscribe(bot.HandleIdeaProcessed)
	s.Ideas.Outlined.Subscribe(bot.HandleIdeaOutlined)
	s.Conversation.Replied.Subscribe(bot.HandleReplied)
	s.Trash.Erased.Subscribe(bot.HandleItemErased)
}

func (s *Services) subscribeOperations(executor *operation.Executor) {
	s.Episodes.Deleting.Subscribe(executor.HandleEpisodeDeleting)
}

// refreshWalk updates the message and the page of a recording, and those of its primary if it is a duplicate. walkID may be empty.
func (s *Services) refreshWalk(ctx context.Context, tx *db.Tx, walkID string) error {
	if walkID == "" {
		return nil
	}
	recording, err := s.Walks.Find(ctx, tx, walkID)
	recording.ID = walkID // A deleted walk is not found, and loses its page and picture.
	return errors.Join(
		apperr.IgnoreNotFound(err), s.refreshWalk(ctx, tx, recording.DuplicateOf),
		s.Reports.RefreshWalk(ctx, tx, recording), s.Publisher.Invalidate(ctx, tx, wiki.TypeWalk, walkID),
	)
}
