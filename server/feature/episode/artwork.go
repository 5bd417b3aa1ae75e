package episode

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/idea-leash/leash/server/adapter/podcast"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
)

// GetArtworkPath returns the path of the JPEG artwork of an episode. It downloads the image on first use.
func (s *Service) GetArtworkPath(ctx context.Context, id string) (string, error) {
	return s.cacheArtwork(ctx, `SELECT image_url FROM episodes WHERE id = ?`, id)
}

// GetShowArtworkPath is GetArtworkPath for a show.
func (s *Service) GetShowArtworkPath(ctx context.Context, id string) (string, error) {
	return s.cacheArtwork(ctx, `SELECT image_url FROM shows WHERE id = ?`, id)
}

// cacheArtwork returns the cached file of the image URL that query selects for id.
func (s *Service) cacheArtwork(ctx context.Context, query, id string) (string, error) {
	imageURL, _, err := db.QueryOptional[string](ctx, s.deps.Store, query, id)
	if imageURL == "" {
		return "", cmp.Or(err, apperr.NotFound("episode.artwork_not_found", "id", id))
	}
	return s.artwork.getPath(ctx, imageURL)
}

// pruneLibrary deletes expired shows, and then the artwork that no show or episode uses.
func (s *Service) pruneLibrary(ctx context.Context) error {
	if err := s.deleteExpiredShows(ctx); err != nil {
		return err
	}
	imageURLs, err := db.QueryAll[string](ctx, s.deps.Store, `SELECT image_url FROM shows UNION SELECT image_url FROM episodes`)
	if err != nil {
		return err
	}
	return s.artwork.removeAllExcept(imageURLs)
}

// artworkRetryInterval keeps each view of a list from waiting for the same unresponsive host.
const artworkRetryInterval = 10 * time.Minute

// artworkCache downloads images into a directory. It is safe for concurrent use.
type artworkCache struct {
	directory string
	podcasts  *podcast.Client
	now       func() time.Time
	downloads singleflight.Group
	// failures maps an image URL to its latest artworkFailure.
	failures sync.Map
}

type artworkFailure struct {
	err error
	at  time.Time
}

func (c *artworkCache) getPath(ctx context.Context, imageURL string) (string, error) {
	path := c.buildPath(imageURL)
	_, err, _ := c.downloads.Do(path, func() (any, error) {
		if _, err := os.Stat(path); err == nil {
			return nil, nil
		}
		// Other requests share this download, so it outlives the request that started it.
		return nil, c.download(context.WithoutCancel(ctx), imageURL, path)
	})
	return path, err
}

func (c *artworkCache) download(ctx context.Context, imageURL, path string) error {
	stored, _ := c.failures.Load(imageURL)
	if failure, ok := stored.(artworkFailure); ok && c.now().Sub(failure.at) < artworkRetryInterval {
		return failure.err
	}
	content, err := c.podcasts.FetchArtwork(ctx, imageURL)
	if err != nil {
		err = apperr.NotFound("episode.artwork_download_failed", "reason", formatError(ctx, err))
		c.failures.Store(imageURL, artworkFailure{err, c.now()})
		return err
	}
	if err := os.MkdirAll(c.directory, 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, content)
}

func (c *artworkCache) buildPath(imageURL string) string {
	return filepath.Join(c.directory, hashKey(imageURL)+".jpg")
}

func (c *artworkCache) removeAllExcept(imageURLs []string) error {
	c.failures.Clear()
	isUsed := map[string]bool{}
	for _, imageURL := range imageURLs {
		isUsed[c.buildPath(imageURL)] = true
	}
	entries, err := os.ReadDir(c.directory)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if path := filepath.Join(c.directory, entry.Name()); !isUsed[path] {
			err = errors.Join(err, atomicfile.Remove(path))
		}
	}
	return err
}
