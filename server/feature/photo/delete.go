package photo

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
)

// isErased reports whether p is a tombstone, which keeps a repeated upload from recreating the photo.
func (p Photo) isErased() bool { return p.Deleted && p.DeletedAt.IsZero() }

// Delete hides a photo, until Restore or Erase.
func (s *Service) Delete(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		p, err := loadPhoto(ctx, tx, id)
		if err != nil || p.Deleted {
			return err
		}
		return s.setDeletedAt(ctx, tx, p, db.NewTime(s.deps.Now()))
	})
}

// Restore undoes Delete.
func (s *Service) Restore(ctx context.Context, id string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		p, err := loadPhoto(ctx, tx, id)
		switch {
		case err != nil || !p.Deleted:
			return err
		case p.isErased():
			return newNotFoundError(id)
		}
		// An erasure that did not commit has already removed the image.
		if _, err := os.Stat(s.buildPath(p)); errors.Is(err, fs.ErrNotExist) {
			return newNotFoundError(id)
		}
		return errors.Join(s.locatePhoto(ctx, tx, &p), s.setDeletedAt(ctx, tx, p, db.Time{}))
	})
}

func (s *Service) setDeletedAt(ctx context.Context, tx *db.Tx, p Photo, at db.Time) error {
	if err := tx.Execute(ctx, `UPDATE photos SET deleted = ?1 IS NOT NULL, deleted_at = ?1 WHERE id = ?2`, at, p.ID); err != nil {
		return err
	}
	return s.publishChanged(ctx, tx, p)
}

// ListDeleted returns the deleted photos.
func (s *Service) ListDeleted(ctx context.Context, q db.Querier) ([]db.DeletedRow, error) {
	photos, err := db.QueryAll[Photo](ctx, q, `SELECT * FROM photos WHERE deleted_at IS NOT NULL`)
	rows := make([]db.DeletedRow, len(photos))
	for i, p := range photos {
		rows[i] = db.DeletedRow{ID: p.ID, Title: p.FormatDescription(), At: p.At, DeletedAt: p.DeletedAt}
	}
	return rows, err
}

// GetDeletedThumbnailPath returns the path of the thumbnail of a photo that ListDeleted returns.
func (s *Service) GetDeletedThumbnailPath(ctx context.Context, id string) (string, error) {
	p, err := loadPhoto(ctx, s.deps.Store, id)
	if err == nil && p.DeletedAt.IsZero() {
		err = newNotFoundError(id)
	}
	return s.buildThumbnailPath(p), err
}

// Erase removes the files of the deleted photo id, and reduces its row to a tombstone.
func (s *Service) Erase(ctx context.Context, tx *db.Tx, id string) error {
	p, err := loadPhoto(ctx, tx, id)
	if err != nil {
		return err
	}
	// The files are removed first, so a crash leaves a row to retry from and no orphaned file.
	return errors.Join(atomicfile.Remove(s.buildPath(p)), atomicfile.Remove(s.buildThumbnailPath(p)), eraseRow(ctx, tx, id), s.publishChanged(ctx, tx, p))
}

func eraseRow(ctx context.Context, tx *db.Tx, id string) error {
	return tx.Execute(ctx, `UPDATE photos SET deleted = 1, deleted_at = NULL, caption = '', labels = '[]', lat = NULL, lon = NULL WHERE id = ?`, id)
}

// ClearMissingFiles erases each photo for whose image fileExists is false, as after restoring
// a backup without media. It calls fileExists with the name of every file that a photo has.
func ClearMissingFiles(ctx context.Context, store *db.DB, fileExists func(name string) bool) error {
	photos, err := db.QueryAll[Photo](ctx, store, `SELECT * FROM photos WHERE NOT deleted OR deleted_at IS NOT NULL`)
	if err != nil {
		return err
	}
	return store.Write(ctx, func(tx *db.Tx) (err error) {
		for _, p := range photos {
			if fileExists(thumbnailPrefix + p.File); !fileExists(p.File) {
				err = errors.Join(err, eraseRow(ctx, tx, p.ID))
			}
		}
		return err
	})
}
