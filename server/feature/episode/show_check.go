package episode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	// checkHour is the hour, in the owner's time zone, at which shows are checked.
	checkHour = 2
	// maxEpisodesPerCheck bounds the transcription backlog after a long downtime. Further new items go to the inbox.
	maxEpisodesPerCheck = 3
	// maxBackdating is the age above which an item that was not in the feed before is not new.
	maxBackdating = 30 * 24 * time.Hour
)

// enqueueShowChecks queues each followed show once a day, from checkHour. It uses the wall clock,
// so a computer that was asleep at checkHour checks when it wakes.
func (s *Service) enqueueShowChecks(ctx context.Context) error {
	owner, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return err
	}
	now := s.deps.Now().In(owner.Location())
	due := time.Date(now.Year(), now.Month(), now.Day(), checkHour, 0, 0, 0, now.Location())
	if due.After(now) {
		due = due.AddDate(0, 0, -1)
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		ids, err := db.QueryAll[string](ctx, tx, `UPDATE shows SET queued_at = ? WHERE followed AND queued_at < ? RETURNING id`, db.NewTime(now), db.NewTime(due))
		for _, id := range ids {
			err = errors.Join(err, s.showJob.EnqueueBackground(ctx, tx, id))
		}
		return err
	})
}

// RefreshShow checks the feed of a show now. A failure becomes its ErrorMessage, and the stored items remain.
func (s *Service) RefreshShow(ctx context.Context, id string) (ShowDetail, error) {
	if err := s.checkShow(ctx, id); err != nil {
		if err := s.handleShowFailure(ctx, id, err); err != nil {
			return ShowDetail{}, err
		}
	}
	return s.GetShow(ctx, id)
}

func (s *Service) checkShow(ctx context.Context, id string) error {
	show, found, err := db.QueryOptional[struct {
		FeedURL    string
		Validators db.JSON[podcast.Validators]
	}](ctx, s.deps.Store, `SELECT feed_url, validators FROM shows WHERE id = ?`, id)
	if !found {
		return err
	}
	feed, isModified, err := s.deps.Podcasts.PollFeed(ctx, show.FeedURL, show.Validators.V)
	if err != nil {
		return err
	}
	items := buildItemRows(feed)
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if isModified {
			return s.storeFeed(ctx, tx, id, feed, items)
		}
		return s.completeCheck(ctx, tx, id, feed)
	})
}

func (s *Service) handleShowFailure(ctx context.Context, id string, cause error) error {
	return s.deps.Store.Execute(ctx, `UPDATE shows SET problem = ? WHERE id = ?`, formatError(ctx, cause), id)
}

// itemRow holds the columns of show_items that derive from the feed.
type itemRow struct {
	key, searchTitle, searchNotes string
	source                        podcast.Episode
}

// buildItemRows returns the items of feed from its last to its first. It is too slow for a write transaction.
func buildItemRows(feed podcast.Feed) []itemRow {
	var rows []itemRow
	for _, source := range slices.Backward(feed.Episodes) {
		key := source.GUID
		if key == "" || source.HasRepeatedGUID {
			key = fmt.Sprint(source.MediaKey(), source.Title)
		}
		rows = append(rows, itemRow{
			key: fmt.Sprint(key, source.PublishedAt.Unix()), source: source,
			searchTitle: foldSearchText(source.Title), searchNotes: foldSearchText(podcast.ExtractText(source.Description)),
		})
	}
	return rows
}

// storeFeed replaces the metadata and the items of show id, and completes its check.
func (s *Service) storeFeed(ctx context.Context, tx *db.Tx, id string, feed podcast.Feed, items []itemRow) error {
	exists, err := tx.ExecuteChanged(ctx, `UPDATE shows SET title = coalesce(nullif(?, ''), title), author = coalesce(nullif(?, ''), author),
		image_url = coalesce(nullif(?, ''), image_url), description = ? WHERE id = ?`, feed.Title, feed.Author, feed.ImageURL, feed.Description, id)
	if !exists {
		return err
	}
	// A host may briefly serve a feed without items.
	if len(items) > 0 {
		if err := s.replaceItems(ctx, tx, id, items); err != nil {
			return fmt.Errorf("store items of show %s: %w", id, err)
		}
	}
	if err := tx.Execute(ctx, `UPDATE episodes SET image_url = ? WHERE show = ? AND show != '' AND image_url = ''`, feed.ImageURL, feed.Title); err != nil {
		return err
	}
	return s.completeCheck(ctx, tx, id, feed)
}

// replaceItems writes only the rows that differ. A recent or undated item that a followed show
// did not have before goes to the inbox, even if its date precedes the show's cursor.
func (s *Service) replaceItems(ctx context.Context, tx *db.Tx, showID string, items []itemRow) error {
	detectsNewItems, err := db.QueryOne[bool](ctx, tx, `SELECT followed AND EXISTS (SELECT 1 FROM show_items WHERE show_id = ?1) FROM shows WHERE id = ?1`, showID)
	if err != nil {
		return err
	}
	upsert, err := tx.PrepareContext(ctx, `INSERT INTO show_items (id, show_id, published_at, sequence, in_inbox, search_title, search_notes, source)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET sequence = excluded.sequence, search_title = excluded.search_title,
			search_notes = excluded.search_notes, source = excluded.source WHERE (sequence, source) != (excluded.sequence, excluded.source)`)
	if err != nil {
		return err
	}
	defer upsert.Close()
	ids := make([]string, len(items))
	for i, item := range items {
		ids[i] = hashKey(showID + item.key)
		isNew := detectsNewItems && s.deps.Now().Sub(cmp.Or(item.source.PublishedAt, s.deps.Now())) < maxBackdating
		_, err := upsert.ExecContext(ctx, ids[i], showID, db.NewTime(item.source.PublishedAt), i, isNew, item.searchTitle, item.searchNotes, db.JSON[podcast.Episode]{V: item.source})
		if err != nil {
			return err
		}
	}
	return tx.Execute(ctx, `DELETE FROM show_items WHERE show_id = ? AND id NOT IN (SELECT value FROM json_each(?))`, showID, db.JSON[[]string]{V: ids})
}

// completeCheck records a successful check, and handles the items of a followed show that are
// past its cursor. An unmodified feed can have some, since an item may be dated in the future.
func (s *Service) completeCheck(ctx context.Context, tx *db.Tx, id string, feed podcast.Feed) error {
	now := db.NewTime(s.deps.Now())
	show, found, err := db.QueryOptional[struct {
		Followed, AutoPrepare bool
		SeenUntil             db.Time
	}](ctx, tx, `UPDATE shows SET feed_url = ?, feed_key = ?, validators = ?, checked_at = ?, problem = '' WHERE id = ? RETURNING followed, auto_prepare, seen_until`,
		feed.URL, hashLink(feed.URL), db.JSON[podcast.Validators]{V: feed.Validators}, now, id)
	if !found || !show.Followed {
		return err
	}
	const newItems = `show_id = ? AND published_at > ? AND published_at <= ?`
	newest, err := queryItemRecords(ctx, tx, newItems, []any{id, show.SeenUntil, now}, maxEpisodesPerCheck+1, 0)
	if len(newest) == 0 {
		return err
	}
	err = errors.Join(
		tx.Execute(ctx, `UPDATE show_items SET in_inbox = 1 WHERE `+newItems, id, show.SeenUntil, now),
		tx.Execute(ctx, `UPDATE shows SET seen_until = ? WHERE id = ?`, db.NewTime(newest[0].Source.V.PublishedAt), id),
	)
	if err != nil || !show.AutoPrepare {
		return err
	}
	for _, item := range slices.Backward(newest[:min(len(newest), maxEpisodesPerCheck)]) {
		if err := s.addBackgroundEpisode(ctx, tx, item.ID); err != nil {
			return err
		}
	}
	if len(newest) <= maxEpisodesPerCheck {
		return nil
	}
	return s.inboxNotificationJob.Enqueue(ctx, tx, id)
}

func (s *Service) addBackgroundEpisode(ctx context.Context, tx *db.Tx, itemID string) error {
	source, _, err := takeItem(ctx, tx, itemID)
	if err != nil {
		return err
	}
	id, added, err := s.findOrInsert(ctx, tx, source, listMediaKeys(source))
	if err != nil || !added {
		return err
	}
	if err := tx.Execute(ctx, `UPDATE episodes SET unasked = 1 WHERE id = ?`, id); err != nil {
		return err
	}
	return s.enqueueNextStep(ctx, tx, id)
}
