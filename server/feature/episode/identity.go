package episode

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/platform/db"
)

// findOrInsert returns the episode that findID selects, inserting it if there is
// none, and associates all of keys with it.
func (s *Service) findOrInsert(ctx context.Context, tx *db.Tx, source podcast.Episode, keys []string) (id string, added bool, err error) {
	if id, err = findID(ctx, tx, source, keys); err != nil {
		return "", false, err
	}
	if added = id == ""; added {
		id = db.NewID()
		err = tx.Execute(ctx, `INSERT INTO episodes (id, title, show, added_at, source, duration_s, published_at, image_url) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			id, source.Title, source.Show, db.NewTime(s.deps.Now()), db.JSON[podcast.Episode]{V: source}, source.DurationSeconds,
			db.NewTime(source.PublishedAt), source.ImageURL)
		if err != nil {
			return "", false, fmt.Errorf("insert episode: %w", err)
		}
	}
	return id, added, tx.Execute(ctx, `INSERT OR IGNORE INTO episode_keys (key, episode_id) SELECT value, ? FROM json_each(?)`,
		id, db.JSON[[]string]{V: keys})
}

// findID returns the ID of the episode that is the same feed item as source, or else has
// one of keys. It returns "" if there is none.
func findID(ctx context.Context, q db.Querier, source podcast.Episode, keys []string) (string, error) {
	candidates, err := queryCandidates(ctx, q, []string{source.GUID}, keys)
	return selectID(candidates, source, keys), err
}

// candidate is an episode that was found by Key, or by its GUID if Key is empty.
type candidate struct {
	ID, Key string
	Source  db.JSON[podcast.Episode]
}

// queryCandidates returns the episodes that have one of guids, followed by those that have one of keys.
func queryCandidates(ctx context.Context, q db.Querier, guids, keys []string) ([]candidate, error) {
	return db.QueryAll[candidate](ctx, q, `SELECT id, '' AS key, source FROM episodes WHERE source ->> 'guid' IN (SELECT value FROM json_each(?))
		UNION ALL SELECT id, key, source FROM episode_keys JOIN episodes ON id = episode_id WHERE key IN (SELECT value FROM json_each(?))`,
		db.JSON[[]string]{V: guids}, db.JSON[[]string]{V: keys})
}

// selectID is findID among candidates.
func selectID(candidates []candidate, source podcast.Episode, keys []string) string {
	for _, c := range candidates {
		if source.IsSameItem(c.Source.V) || slices.Contains(keys, c.Key) && !source.IsOtherItem(c.Source.V) {
			return c.ID
		}
	}
	return ""
}

func listMediaKeys(source podcast.Episode) []string { return []string{hashKey(source.MediaKey())} }

// hashLink returns one key for all spellings of link.
func hashLink(link string) string { return hashKey(podcast.CanonicalizeLink(link)) }

// hashKey keeps private URLs out of job arguments and IDs.
func hashKey(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:12])
}
