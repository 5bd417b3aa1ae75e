package episode

import (
	"context"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

// QueueEntry is an episode in the play queue.
type QueueEntry struct {
	Episode
	// Rank is the sort key. To move an entry, give it a rank between those of two others;
	// no other entry changes, so edits from an offline device merge.
	Rank float64 `json:"rank"`
	// AudioBytes is 0 until the audio is stored.
	AudioBytes int64 `json:"audio_bytes"`
}

// QueuePosition is where Enqueue puts an episode.
type QueuePosition struct {
	// Rank is nil for the end of the queue, or to leave a queued episode in its position.
	Rank *float64 `json:"rank,omitempty"`
}

// ListQueue returns the play queue in order.
func (s *Service) ListQueue(ctx context.Context) ([]QueueEntry, error) {
	return db.QueryAll[QueueEntry](ctx, s.deps.Store, `SELECT `+episodeColumns+`, queue_rank AS rank, audio_bytes
		FROM episodes WHERE queue_rank IS NOT NULL ORDER BY queue_rank, id`)
}

// Enqueue adds an episode to the play queue or moves it there, and downloads its audio if that is missing.
func (s *Service) Enqueue(ctx context.Context, id string, position QueuePosition) error {
	_, err := s.updateEpisode(ctx, id, func(tx *db.Tx, r record) error {
		err := tx.Execute(ctx, `UPDATE episodes SET unasked = 0, queue_rank = coalesce(?, queue_rank,
			(SELECT max(queue_rank) + 1 FROM episodes WHERE queue_rank IS NOT NULL), 1) WHERE id = ?`, position.Rank, id)
		if err != nil || r.AudioState != AudioDownloadable {
			return err
		}
		return s.resumePipeline(ctx, tx, r)
	})
	return err
}

// Dequeue removes an episode from the play queue. An unknown id is not an error.
func (s *Service) Dequeue(ctx context.Context, id string) error {
	return s.deps.Store.Execute(ctx, `UPDATE episodes SET queue_rank = NULL WHERE id = ?`, id)
}

// EnqueueByReference appends an episode to the play queue. reference is what FindByReference accepts,
// or else the ID of an Item or a link to one episode, which is ingested first.
func (s *Service) EnqueueByReference(ctx context.Context, reference string) error {
	id, err := s.FindByReference(ctx, reference)
	if apperr.Is(err, apperr.KindNotFound) {
		id, err = s.ingestReference(ctx, reference, err)
	}
	if err != nil {
		return err
	}
	return s.Enqueue(ctx, id, QueuePosition{})
}

// ingestReference returns notFoundErr if reference is neither a link nor the ID of an Item.
func (s *Service) ingestReference(ctx context.Context, reference string, notFoundErr error) (string, error) {
	ingest := s.IngestChoice
	if HasLink(reference) {
		ingest = s.Ingest
	} else if _, err := s.GetItem(ctx, reference); err != nil {
		return "", notFoundErr
	}
	result, err := ingest(ctx, reference)
	switch {
	case err != nil:
		return "", err
	case result.Episode == nil:
		return "", apperr.Invalid("episode.queue.link_unresolved", "choice_count", len(result.Choices))
	}
	return result.Episode.ID, nil
}

// FindByReference returns the ID of the one episode whose ID or title is reference, or else whose title contains it.
func (s *Service) FindByReference(ctx context.Context, reference string) (string, error) {
	episodes, err := s.List(ctx)
	if err != nil {
		return "", err
	}
	folded := foldSearchText(reference)
	for _, matches := range []func(Episode) bool{
		func(e Episode) bool { return e.ID == reference },
		func(e Episode) bool { return folded != "" && foldSearchText(e.Title) == folded },
		func(e Episode) bool { return folded != "" && strings.Contains(foldSearchText(e.Title), folded) },
	} {
		switch matched := slices.DeleteFunc(slices.Clone(episodes), func(e Episode) bool { return !matches(e) }); {
		case len(matched) == 1:
			return matched[0].ID, nil
		case len(matched) > 1:
			return "", apperr.Invalid("episode.reference_ambiguous", "count", len(matched))
		}
	}
	return "", apperr.NotFound("episode.reference_not_found")
}
