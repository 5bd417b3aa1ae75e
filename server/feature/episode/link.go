package episode

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
)

func (s *Service) saveLink(ctx context.Context, tx *db.Tx, key string, share podcast.Share) error {
	added, err := tx.ExecuteChanged(ctx, `INSERT INTO episode_links (key, share) VALUES (?, ?) ON CONFLICT DO NOTHING`,
		key, db.JSON[podcast.Share]{V: share})
	if !added {
		return err
	}
	return s.lookupJob.EnqueueAt(ctx, tx, key, s.deps.Now().Add(resolveTimeout+5*time.Second))
}

const deleteLinkStatement = `DELETE FROM episode_links WHERE key = ?`

func (s *Service) resolveSavedLink(ctx context.Context, key string) error {
	link, found, err := db.QueryOptional[struct{ Share db.JSON[podcast.Share] }](ctx, s.deps.Store, `SELECT share FROM episode_links WHERE key = ?`, key)
	if !found {
		return err
	}
	resolution, err := s.resolveLink(ctx, link.Share.V)
	if err != nil {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if deleted, err := tx.ExecuteChanged(ctx, deleteLinkStatement, key); !deleted {
			return err
		}
		result, err := s.applyResolvedLink(ctx, tx, key, link.Share.V, resolution)
		if err != nil {
			return err
		}
		return s.deps.Outbox.Enqueue(ctx, tx, result.BuildMessage(ctx))
	})
}

func (s *Service) handleLookupFailure(ctx context.Context, key string, cause error) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if deleted, err := tx.ExecuteChanged(ctx, deleteLinkStatement, key); !deleted {
			return err
		}
		text := i18n.Format(ctx, "episode.ingest.lookup_failed", "reason", formatError(ctx, cause))
		return s.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Text: text})
	})
}

func (s *Service) offerChoices(ctx context.Context, tx *db.Tx, resolution podcast.Resolution, positionSeconds float64) (IngestResult, error) {
	result := IngestResult{Reply: i18n.Format(ctx, "episode.ingest.choices_header", "show", resolution.Feed.Title)}
	for _, candidate := range resolution.Episodes {
		choice := Choice{Token: db.NewID(), Title: candidate.Title, Detail: formatChoiceDetail(ctx, candidate.PublishedAt, candidate.DurationSeconds)}
		err := tx.Execute(ctx, `INSERT INTO episode_choices (token, source, position_s, offered_at) VALUES (?, ?, ?, ?)`,
			choice.Token, db.JSON[podcast.Episode]{V: candidate}, positionSeconds, db.NewTime(s.deps.Now()))
		if err != nil {
			return IngestResult{}, err
		}
		result.addChoice(choice)
	}
	result.Reply += "\n" + i18n.Format(ctx, "episode.ingest.choices_footer")
	return result, nil
}

// addChoice appends choice to r.Choices and, as a numbered line, to r.Reply.
func (r *IngestResult) addChoice(choice Choice) {
	r.Choices = append(r.Choices, choice)
	r.Reply += fmt.Sprintf("\n%d. %s", len(r.Choices), choice.Title)
	if choice.Detail != "" {
		r.Reply += " (" + choice.Detail + ")"
	}
}

// IngestChoice ingests the episode that token identifies. It is the token of a Choice or the ID of an Item.
func (s *Service) IngestChoice(ctx context.Context, token string) (IngestResult, error) {
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (IngestResult, error) {
		choice, found, err := db.QueryOptional[struct {
			Source          db.JSON[podcast.Episode]
			PositionSeconds float64 `db:"position_s"`
		}](ctx, tx, `SELECT source, position_s FROM episode_choices WHERE token = ?`, token)
		if !found && err == nil {
			choice.Source.V, found, err = takeItem(ctx, tx, token)
		}
		if !found {
			return IngestResult{}, cmp.Or(err, apperr.NotFound("episode.choice_expired"))
		}
		return s.ingestSource(ctx, tx, choice.Source.V, listMediaKeys(choice.Source.V), choice.PositionSeconds)
	})
}
