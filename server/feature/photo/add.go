package photo

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
)

// walkMargin extends the time range of a changed walk within which photos are located again.
const walkMargin = time.Hour

// Upload is the metadata of an uploaded photo. Only ID is required: a missing
// WalkID, Lat and Lon are derived from At.
type Upload struct {
	ID, WalkID string
	At         time.Time
	Lat, Lon   *float64
	Caption    string
}

// Add stores a JPEG, PNG or WebP image, and returns once it is on disk. It is
// idempotent: a repeated upload.ID returns the stored photo.
func (s *Service) Add(ctx context.Context, upload Upload, content io.Reader) (Photo, error) {
	if err := db.ValidateID(upload.ID, cmp.Or(upload.WalkID, upload.ID)); err != nil {
		return Photo{}, err
	}
	p := Photo{
		ID: upload.ID, At: db.NewTime(s.deps.Now()), WalkID: upload.WalkID,
		Caption: text.Truncate(upload.Caption, maxCaptionRunes), File: FormatFileName(upload.ID),
	}
	// An invalid time or location is ignored, so that the photo is still stored.
	if track.IsPlausibleTime(upload.At) {
		p.At = db.NewTime(upload.At)
	}
	if upload.Lat != nil && upload.Lon != nil && math.Abs(*upload.Lat) <= 90 && math.Abs(*upload.Lon) <= 180 {
		p.Lat, p.Lon = upload.Lat, upload.Lon
	}
	if err := s.storePhoto(ctx, p, content); err != nil {
		return Photo{}, fmt.Errorf("store photo %s: %w", p.ID, err)
	}
	return loadPhoto(ctx, s.deps.Store, p.ID)
}

// EncodeThumbnail returns the thumbnail that Add would store for content, and stores nothing.
func (s *Service) EncodeThumbnail(content io.Reader) ([]byte, error) {
	resized, err := s.readAndResize(content)
	return resized.thumbnail, err
}

func (s *Service) readAndResize(content io.Reader) (resizedImages, error) {
	original, err := io.ReadAll(io.LimitReader(content, MaxBytes+1))
	if err != nil {
		return resizedImages{}, err
	}
	s.resizeMutex.Lock()
	defer s.resizeMutex.Unlock()
	return resizeImage(original)
}

func (s *Service) storePhoto(ctx context.Context, p Photo, content io.Reader) error {
	resized, err := s.readAndResize(content)
	if err != nil {
		return err
	}
	p.Width, p.Height = resized.size.X, resized.size.Y
	full, fullErr := atomicfile.WriteTemp(s.directory, bytes.NewReader(resized.full))
	defer full.Discard()
	thumbnail, thumbnailErr := atomicfile.WriteTemp(s.directory, bytes.NewReader(resized.thumbnail))
	defer thumbnail.Discard()
	if err := errors.Join(fullErr, thumbnailErr); err != nil {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if inserted, err := s.insertPhoto(ctx, tx, p); !inserted || err != nil {
			return err
		}
		return errors.Join(full.Commit(s.buildPath(p)), thumbnail.Commit(s.buildThumbnailPath(p)))
	})
}

func (s *Service) removeStaleTempFiles(context.Context) error {
	return atomicfile.RemoveStaleTempFiles(s.directory, s.deps.Now())
}

func (s *Service) insertPhoto(ctx context.Context, tx *db.Tx, p Photo) (bool, error) {
	// The photos of an album share a second. A 1 ms offset makes at unique, so List can page by it.
	inserted, err := tx.ExecuteChanged(ctx, `INSERT INTO photos (id, at, file, width, height, caption, walk_id, lat, lon)
		VALUES (?1, (SELECT coalesce(max(at) + 1, ?2) FROM photos WHERE at BETWEEN ?2 AND ?2 + 999), ?3, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT (id) DO NOTHING`, p.ID, p.At, p.File, p.Width, p.Height, p.Caption, p.WalkID, p.Lat, p.Lon)
	if !inserted {
		return false, err
	}
	if err := s.locatePhoto(ctx, tx, &p); err != nil {
		return false, err
	}
	if s.deps.Model != nil {
		if err := s.labelJob.EnqueueBackground(ctx, tx, p.ID); err != nil {
			return false, err
		}
	}
	return true, s.publishChanged(ctx, tx, p)
}

// locatePhoto fills in the WalkID, Lat and Lon that p lacks.
func (s *Service) locatePhoto(ctx context.Context, tx *db.Tx, p *Photo) error {
	if p.WalkID != "" && p.Lat != nil {
		return nil
	}
	location, _, err := s.deps.Walks.FindLocation(ctx, tx, p.At.Time)
	if err != nil {
		return err
	}
	p.WalkID, p.Lat, p.Lon = cmp.Or(p.WalkID, location.WalkID), cmp.Or(p.Lat, location.Lat), cmp.Or(p.Lon, location.Lon)
	return tx.Execute(ctx, `UPDATE photos SET walk_id = ?, lat = ?, lon = ? WHERE id = ?`, p.WalkID, p.Lat, p.Lon, p.ID)
}

// HandleWalkChanged locates the photos that arrived before their walk or its fixes, or whose walk it replaces.
func (s *Service) HandleWalkChanged(ctx context.Context, tx *db.Tx, changed walk.Changed) error {
	primary, found, err := s.deps.Walks.FindPrimary(ctx, tx, changed.WalkID)
	if !found {
		return err
	}
	err = tx.Execute(ctx, `UPDATE photos SET walk_id = ? WHERE at BETWEEN ? AND ?
		AND EXISTS (SELECT 1 FROM walks WHERE id = photos.walk_id AND deleted_at IS NOT NULL)`, primary.ID, primary.StartedAt, primary.EndedAt)
	if err != nil {
		return err
	}
	unlocated, err := db.QueryAll[Photo](ctx, tx, `SELECT * FROM photos WHERE at BETWEEN ? AND ? AND (walk_id = '' OR lat IS NULL) AND NOT deleted`,
		db.NewTime(primary.StartedAt.Add(-walkMargin)), db.NewTime(primary.EndedAt.Add(walkMargin)))
	for _, p := range unlocated {
		if err := s.locatePhoto(ctx, tx, &p); err != nil {
			return fmt.Errorf("locate photo %s: %w", p.ID, err)
		}
	}
	return err
}
