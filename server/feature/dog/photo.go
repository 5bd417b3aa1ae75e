package dog

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

// SetPhoto replaces a dog's photo. It is stored in the database, so that every backup has it and erasure covers it.
func (s *Service) SetPhoto(ctx context.Context, id string, content io.Reader) error {
	thumbnail, err := s.deps.Photos.EncodeThumbnail(content)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(thumbnail)
	return s.storePhoto(ctx, id, thumbnail, hex.EncodeToString(digest[:8]))
}

// RemovePhoto erases a dog's photo.
func (s *Service) RemovePhoto(ctx context.Context, id string) error {
	return s.storePhoto(ctx, id, nil, "")
}

func (s *Service) storePhoto(ctx context.Context, id string, jpeg []byte, hash string) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		return updateDog(ctx, tx, `UPDATE dogs SET photo = ?2, photo_hash = ?3 WHERE id = ?1 AND `+isVisible, id, jpeg, hash)
	})
}

// GetPhoto returns a dog's photo as a JPEG.
func (s *Service) GetPhoto(ctx context.Context, id string) ([]byte, error) {
	jpeg, _, err := db.QueryOptional[[]byte](ctx, s.deps.Store, `SELECT photo FROM dogs WHERE id = ? AND `+isVisible, id)
	if len(jpeg) == 0 {
		return nil, cmp.Or(err, apperr.NotFound("dog.no_photo", "id", id))
	}
	return jpeg, nil
}
