package episode

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// resolveTimeout bounds link resolution within Ingest. After it, or after a crash, lookupJob resolves the link.
const resolveTimeout = 25 * time.Second

// HasLink reports whether text contains a link that Ingest accepts.
func HasLink(text string) bool { return podcast.HasLink(text) }

// Ingest resolves a link or an app's share text, and starts the pipeline for its
// episode. A known episode, by any link, is not added again.
func (s *Service) Ingest(ctx context.Context, text string) (IngestResult, error) {
	share, err := podcast.ParseShare(text)
	if err != nil {
		return IngestResult{}, err
	}
	key := hashLink(share.URL)
	existing, err := s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (IngestResult, error) {
		id, err := findID(ctx, tx, podcast.Episode{}, []string{key})
		switch {
		case err != nil:
			return IngestResult{}, err
		case id != "":
			return s.reingestEpisode(ctx, tx, id, share.PositionSeconds)
		}
		return IngestResult{}, s.saveLink(ctx, tx, key, share)
	})
	if err != nil || existing.Episode != nil {
		return existing, err
	}

	resolveCtx, cancel := context.WithTimeout(ctx, resolveTimeout)
	defer cancel()
	resolution, err := s.resolveLink(resolveCtx, share)
	if err != nil && (!apperr.IsPermanent(err) || resolveCtx.Err() != nil) {
		reply := i18n.Format(ctx, "episode.ingest.lookup_pending", "reason", formatError(ctx, err))
		return IngestResult{Reply: reply, Choices: []Choice{}, Pending: true}, nil
	}
	if err != nil {
		return IngestResult{}, errors.Join(err, s.deps.Store.Execute(ctx, deleteLinkStatement, key))
	}
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (IngestResult, error) {
		if err := tx.Execute(ctx, deleteLinkStatement, key); err != nil {
			return IngestResult{}, err
		}
		return s.applyResolvedLink(ctx, tx, key, share, resolution)
	})
}

// resolveLink returns at least one episode, or an error.
func (s *Service) resolveLink(ctx context.Context, share podcast.Share) (podcast.Resolution, error) {
	resolution, err := s.deps.Podcasts.Resolve(ctx, share)
	switch {
	case err != nil && apperr.IsPermanent(err) && share.IsAudio():
		return resolution, apperr.New(apperr.KindOf(err), "episode.source_failed", "cause", err)
	case err == nil && len(resolution.Episodes) == 0:
		return resolution, newEmptyFeedError(resolution.Feed)
	}
	return resolution, err
}

func newEmptyFeedError(feed podcast.Feed) error {
	return apperr.Invalid("episode.empty_feed", "title", feed.Title)
}

// applyResolvedLink ingests the episode of an exact resolution, and otherwise offers choices.
func (s *Service) applyResolvedLink(ctx context.Context, tx *db.Tx, key string, share podcast.Share, resolution podcast.Resolution) (IngestResult, error) {
	if !resolution.IsExact {
		return s.offerChoices(ctx, tx, resolution, share.PositionSeconds)
	}
	keys := listMediaKeys(resolution.Episodes[0])
	if resolution.IsPermalink {
		keys = append(keys, key)
	}
	return s.ingestSource(ctx, tx, resolution.Episodes[0], keys, share.PositionSeconds)
}

// ingestSource adds and starts the episode of source, or updates the existing one.
func (s *Service) ingestSource(ctx context.Context, tx *db.Tx, source podcast.Episode, keys []string, positionSeconds float64) (IngestResult, error) {
	id, added, err := s.findOrInsert(ctx, tx, source, keys)
	if err != nil {
		return IngestResult{}, err
	}
	if added {
		return s.startEpisode(ctx, tx, id, positionSeconds)
	}
	if err := s.updateSource(ctx, tx, id, source); err != nil {
		return IngestResult{}, err
	}
	return s.reingestEpisode(ctx, tx, id, positionSeconds)
}

// updateSource adopts a source from a feed, which has more metadata than a direct link and may have a
// newer audio URL. It keeps a working source from another feed, such as a members' feed without adverts.
func (s *Service) updateSource(ctx context.Context, tx *db.Tx, id string, source podcast.Episode) error {
	r, err := loadRecord(ctx, tx, id)
	if err != nil || source.FeedURL == "" {
		return err
	}
	if r.Source.V.FeedURL != "" && !source.IsFromSameFeed(r.Source.V) && r.AudioState != AudioDownloadable {
		return nil
	}
	err = tx.Execute(ctx, `UPDATE episodes SET title = iif(renamed, title, ?), show = ?, source = ?, published_at = ?, image_url = ? WHERE id = ?`,
		source.Title, source.Show, db.JSON[podcast.Episode]{V: source}, db.NewTime(source.PublishedAt), source.ImageURL, id)
	return errors.Join(err, s.Changed.Publish(ctx, tx, Changed{EpisodeID: id}))
}

func (s *Service) startEpisode(ctx context.Context, tx *db.Tx, id string, positionSeconds float64) (IngestResult, error) {
	if err := s.enqueueNextStep(ctx, tx, id); err != nil {
		return IngestResult{}, err
	}
	return s.buildIngestResult(ctx, tx, id, positionSeconds, formatStartedReply)
}

// reingestEpisode records that an existing episode was sent again, and resumes it if it is stopped or lacks its audio.
func (s *Service) reingestEpisode(ctx context.Context, tx *db.Tx, id string, positionSeconds float64) (IngestResult, error) {
	r, err := loadRecord(ctx, tx, id)
	if err == nil {
		err = tx.Execute(ctx, `UPDATE episodes SET unasked = 0, resent_at = ? WHERE id = ?`, db.NewTime(s.deps.Now()), id)
	}
	if err == nil && (r.Stage.IsStopped() || r.AudioState == AudioDownloadable) {
		err = s.resumePipeline(ctx, tx, r)
	}
	if err != nil {
		return IngestResult{}, err
	}
	return s.buildIngestResult(ctx, tx, id, positionSeconds, func(ctx context.Context, episode Episode) string {
		if r.Stage.IsStopped() {
			return i18n.Format(ctx, "episode.ingest.retrying", "status", episode.FormatStatus(ctx))
		}
		return i18n.Format(ctx, "episode.ingest.duplicate", "status", episode.FormatStatus(ctx))
	})
}

func (s *Service) buildIngestResult(ctx context.Context, tx *db.Tx, id string, positionSeconds float64, formatReply func(context.Context, Episode) string) (IngestResult, error) {
	r, err := loadRecord(ctx, tx, id)
	if err != nil {
		return IngestResult{}, err
	}
	result := IngestResult{Reply: formatReply(ctx, r.Episode), Episode: &r.Episode, Choices: []Choice{}}
	if positionSeconds >= 1 {
		err = s.saveSharedPosition(ctx, tx, r, int(positionSeconds), &result)
	}
	return result, err
}

// saveSharedPosition publishes a position shared from another player, and adds it to result.
// The position is approximate: that player's audio may contain different adverts.
func (s *Service) saveSharedPosition(ctx context.Context, tx *db.Tx, r record, seconds int, result *IngestResult) error {
	if err := s.PositionShared.Publish(ctx, tx, PositionShared{r.ID, seconds}); err != nil {
		return err
	}
	passage, err := s.GetPassage(ctx, tx, r.ID, float64(seconds))
	if err != nil {
		return err
	}
	result.PositionSeconds, result.Subject = float64(seconds), fmt.Sprintf("%s%s@%d", SharedPositionSubjectPrefix, r.ID, seconds)
	if position := prefs.FormatPosition(float64(seconds)); passage.Text == "" {
		result.Reply += "\n" + i18n.Format(ctx, "episode.ingest.position_saved", "position", position)
	} else {
		result.Reply = i18n.Format(ctx, "episode.ingest.passage_saved", "title", r.Title, "position", position, "passage", passage.Text)
	}
	result.Reply += "\n" + i18n.Format(ctx, "episode.ingest.annotate_hint")
	return nil
}
