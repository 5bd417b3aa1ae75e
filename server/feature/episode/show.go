package episode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	maxShows = 1000
	// unfollowedShowTTL is how long a show that is not followed is kept after it was last opened.
	unfollowedShowTTL = 7 * 24 * time.Hour
	maxQueryRunes     = 500
)

// Show is a podcast. It omits the feed URL, which may be private.
type Show struct {
	ID           string  `json:"id"`
	Title        string  `json:"title"`
	Author       string  `json:"author,omitempty"`
	CheckedAt    db.Time `json:"checked_at,omitzero"`
	ErrorMessage string  `json:"problem,omitempty" db:"problem"`
	Followed     bool    `json:"followed"`
	// AutoPrepare is false if new episodes are only listed.
	AutoPrepare bool `json:"auto_prepare"`
	HasArtwork  bool `json:"has_artwork"`
}

const showColumns = `id, title, author, checked_at, problem, followed, auto_prepare, image_url != '' AS has_artwork`

// ShowDetail is a show with its description.
type ShowDetail struct {
	Show
	Description []podcast.Paragraph `json:"description"`
	ItemCount   int                 `json:"episode_count"`
}

// ShowChange holds the settings of a show to change. A nil field keeps its value.
type ShowChange struct {
	Followed    *bool `json:"followed,omitempty"`
	AutoPrepare *bool `json:"auto_prepare,omitempty"`
}

// ListShows returns the followed shows by title.
func (s *Service) ListShows(ctx context.Context) ([]Show, error) {
	return db.QueryAll[Show](ctx, s.deps.Store, `SELECT `+showColumns+` FROM shows WHERE followed ORDER BY title COLLATE NOCASE`)
}

// GetShow returns a stored show, without a request to its host.
func (s *Service) GetShow(ctx context.Context, id string) (ShowDetail, error) {
	row, found, err := db.QueryOptional[struct {
		Show
		Description string
		ItemCount   int
	}](ctx, s.deps.Store, `SELECT `+showColumns+`, description, (SELECT count(*) FROM show_items WHERE show_id = ?1) AS item_count FROM shows WHERE id = ?1`, id)
	if !found {
		return ShowDetail{}, cmp.Or(err, newShowNotFoundError(id))
	}
	return ShowDetail{row.Show, podcast.ParseDescription(row.Description), row.ItemCount}, nil
}

func newShowNotFoundError(id string) error {
	return apperr.NotFound("episode.show.not_found", "show_id", id)
}

// OpenShow stores the show of the link in text with all of its items, and does not follow it.
// text may also be the ID or the title of a stored show.
func (s *Service) OpenShow(ctx context.Context, text string) (ShowDetail, error) {
	id, found, err := db.QueryOptional[string](ctx, s.deps.Store, `SELECT id FROM shows WHERE id = ?1 OR followed AND title = ?1 COLLATE NOCASE LIMIT 1`, text)
	switch {
	case err != nil:
		return ShowDetail{}, err
	case found:
		return s.RefreshShow(ctx, id)
	}
	share, err := podcast.ParseShare(text)
	if err != nil {
		return ShowDetail{}, err
	}
	resolution, err := s.deps.Podcasts.Resolve(ctx, share)
	if err != nil {
		return ShowDetail{}, err
	}
	if resolution.Feed.URL == "" {
		return ShowDetail{}, apperr.Invalid("episode.show.no_feed")
	}
	items := buildItemRows(resolution.Feed)
	err = s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		// A followed show may still have the address that has just redirected.
		if id, err = findShowID(ctx, tx, share.URL); err == nil && id == "" {
			id, err = s.findOrInsertShow(ctx, tx, resolution.Feed)
		}
		if err != nil {
			return err
		}
		return s.storeFeed(ctx, tx, id, resolution.Feed, items)
	})
	if err != nil {
		return ShowDetail{}, err
	}
	return s.GetShow(ctx, id)
}

// Follow subscribes to the show that OpenShow finds for text. Only episodes published later are ingested.
func (s *Service) Follow(ctx context.Context, text string) (Show, error) {
	show, err := s.OpenShow(ctx, text)
	if err == nil {
		show, err = s.UpdateShow(ctx, show.ID, ShowChange{Followed: new(true)})
	}
	return show.Show, err
}

// Unfollow stops checking a show and keeps its episodes. An unknown id is not an error.
func (s *Service) Unfollow(ctx context.Context, id string) error {
	_, err := s.UpdateShow(ctx, id, ShowChange{Followed: new(false)})
	return apperr.IgnoreNotFound(err)
}

// UpdateShow applies change to a stored show.
func (s *Service) UpdateShow(ctx context.Context, id string, change ShowChange) (ShowDetail, error) {
	err := s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		err := tx.Execute(ctx, `UPDATE shows SET auto_prepare = coalesce(?, auto_prepare) WHERE id = ?`, change.AutoPrepare, id)
		if err == nil && change.Followed != nil {
			_, err = s.setFollowed(ctx, tx, id, *change.Followed)
		}
		return err
	})
	if err != nil {
		return ShowDetail{}, err
	}
	return s.GetShow(ctx, id)
}

func (s *Service) setFollowed(ctx context.Context, tx *db.Tx, id string, isFollowed bool) (isChanged bool, err error) {
	// An episode may appear in the feed hours after its date, so the cursor is the date of the latest one.
	isChanged, err = tx.ExecuteChanged(ctx, `UPDATE shows SET followed = ?2, queued_at = ?3,
			seen_until = coalesce((SELECT max(published_at) FROM show_items WHERE show_id = ?1 AND published_at <= ?3), ?3)
		WHERE id = ?1 AND followed != ?2`, id, isFollowed, db.NewTime(s.deps.Now()))
	if !isChanged {
		return false, err
	}
	followedCount, err := db.QueryOne[int](ctx, tx, `SELECT count(*) FROM shows WHERE followed`)
	if followedCount > maxShows {
		return false, apperr.TooLarge("episode.show.limit_exceeded", "max_shows", maxShows)
	}
	return true, errors.Join(err, tx.Execute(ctx, `UPDATE show_items SET in_inbox = 0 WHERE show_id = ? AND in_inbox`, id))
}

// findShowID returns the show whose first or current address is feedURL, or "".
func findShowID(ctx context.Context, q db.Querier, feedURL string) (string, error) {
	id, _, err := db.QueryOptional[string](ctx, q, `SELECT id FROM shows WHERE ? IN (id, feed_key) ORDER BY followed DESC LIMIT 1`, hashLink(feedURL))
	return id, err
}

// findOrInsertShow returns the show of feed. A new one is not followed and has no items.
func (s *Service) findOrInsertShow(ctx context.Context, tx *db.Tx, feed podcast.Feed) (string, error) {
	id, err := findShowID(ctx, tx, feed.URL)
	if err != nil {
		return "", err
	}
	id = cmp.Or(id, hashLink(feed.URL))
	// queued_at of a show that is not followed is the start of unfollowedShowTTL.
	err = tx.Execute(ctx, `INSERT INTO shows (id, feed_key, feed_url, title, author, image_url, followed, seen_until, queued_at)
		VALUES (?1, ?1, ?2, ?3, ?4, ?5, 0, ?6, ?6) ON CONFLICT DO UPDATE SET queued_at = ?6 WHERE NOT followed`,
		id, feed.URL, feed.Title, feed.Author, feed.ImageURL, db.NewTime(s.deps.Now()))
	if err != nil {
		return "", fmt.Errorf("insert show %s: %w", id, err)
	}
	return id, nil
}

// FindShows returns the show of the link in term, or else the shows that Apple's podcast directory
// lists for term. Those have no items until RefreshShow.
func (s *Service) FindShows(ctx context.Context, term string) ([]Show, error) {
	// The address of a private feed must not reach Apple as a search term.
	if term = podcast.AddMissingScheme(strings.TrimSpace(term)); HasLink(term) {
		show, err := s.OpenShow(ctx, term)
		return []Show{show.Show}, err
	}
	if term == "" || utf8.RuneCountInString(term) > maxQueryRunes {
		return nil, apperr.Invalid("episode.show.query_length_invalid", "max_runes", maxQueryRunes)
	}
	feeds, err := s.deps.Podcasts.SearchDirectory(ctx, term)
	if err != nil {
		return nil, err
	}
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) ([]Show, error) {
		ids := make([]string, len(feeds))
		for i, feed := range feeds {
			if ids[i], err = s.findOrInsertShow(ctx, tx, feed); err != nil {
				return nil, err
			}
		}
		return db.QueryAll[Show](ctx, tx, `SELECT `+showColumns+` FROM shows
			JOIN (SELECT value, min(key) AS result_index FROM json_each(?) GROUP BY value) ON value = id ORDER BY result_index`, db.JSON[[]string]{V: ids})
	})
}

// ImportOPML follows every show in a podcast app's OPML export.
func (s *Service) ImportOPML(ctx context.Context, r io.Reader) (reply string, err error) {
	subscriptions, err := podcast.ReadOPML(r)
	if err != nil {
		return "", err
	}
	addedCount := 0
	err = s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		for _, subscription := range subscriptions {
			id, err := s.findOrInsertShow(ctx, tx, podcast.Feed{Title: subscription.Title, URL: subscription.FeedURL})
			if err != nil {
				return err
			}
			if isAdded, err := s.setFollowed(ctx, tx, id, true); err != nil {
				return err
			} else if isAdded {
				addedCount++
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return "", err
	case addedCount == 0:
		return i18n.Format(ctx, "episode.show.none_imported"), nil
	}
	return i18n.Format(ctx, "episode.show.imported", "count", addedCount), nil
}

// ExportOPML returns the followed shows as OPML. It includes the addresses of private feeds.
func (s *Service) ExportOPML(ctx context.Context) ([]byte, error) {
	subscriptions, err := db.QueryAll[podcast.Subscription](ctx, s.deps.Store, `SELECT title, feed_url FROM shows WHERE followed ORDER BY title COLLATE NOCASE`)
	if err != nil {
		return nil, err
	}
	return podcast.FormatOPML(subscriptions)
}

func (s *Service) deleteExpiredShows(ctx context.Context) error {
	return s.deps.Store.Execute(ctx, `DELETE FROM shows WHERE NOT followed AND max(queued_at, coalesce(checked_at, 0)) < ?`,
		db.NewTime(s.deps.Now().Add(-unfollowedShowTTL)))
}
