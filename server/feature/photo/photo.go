// Package photo stores the owner's photos as upright JPEGs without metadata,
// assigns them to walks and labels them.
package photo

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/atomicfile"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
	"github.com/idea-leash/leash/server/platform/job"
)

// Input limits.
const (
	MaxBytes  = 25 << 20
	MaxPixels = 52_000_000
	MaxLabels = 3

	maxLabelRunes   = 40
	maxCaptionRunes = 1024
	pageSize        = 60
	thumbnailPrefix = "small-"
)

// Deps are the dependencies of a Service.
type Deps struct {
	Store *db.DB
	Queue *job.Queue
	Now   func() time.Time
	Home  string
	Walks *walk.Service
	// Model may be nil or lack image support. No labels are then generated.
	Model llm.Model
}

// Changed is published when a photo is added, labelled, deleted or restored.
type Changed struct {
	PhotoID string
	// WalkID is empty unless the server has the walk of the photo.
	WalkID string
}

// Service stores and lists photos.
type Service struct {
	Changed event.Topic[Changed]

	deps      Deps
	directory string
	labelJob  *job.Kind[string]
	// resizeMutex serializes decoding: one image can take hundreds of megabytes.
	resizeMutex sync.Mutex
}

// NewService returns a Service, and defines its job and periodic task on deps.Queue.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps, directory: filepath.Join(deps.Home, "photos")}
	s.labelJob = job.Define(deps.Queue, "photo.guess", job.QueueLLM, s.generateLabels)
	deps.Queue.AddPeriodicTask("photo.sweep", 6*time.Hour, s.removeStaleTempFiles)
	return s
}

// Photo is a row of the photos table.
type Photo struct {
	ID      string   `json:"id"`
	At      db.Time  `json:"at"`
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Caption string   `json:"caption"`
	WalkID  string   `json:"walk_id,omitempty"`
	Lat     *float64 `json:"lat,omitempty"`
	Lon     *float64 `json:"lon,omitempty"`
	// Labels are unconfirmed while GeneratedBy names the model that generated them.
	Labels      db.JSON[[]string] `json:"labels"`
	GeneratedBy string            `json:"guessed_by,omitempty" db:"guessed_by"`

	// File is the base name of the JPEG in the data directory and in the wiki.
	File string `json:"-"`
	// LabelsConfirmed means that the owner has set the labels.
	LabelsConfirmed bool `db:"settled" json:"-"`
	Deleted         bool `json:"-"`
	// DeletedAt is zero once a deleted photo has been erased.
	DeletedAt db.Time `json:"-"`
}

// FormatDescription returns the caption, or else the confirmed labels. It may be empty.
func (p Photo) FormatDescription() string {
	if p.Caption != "" || p.GeneratedBy != "" {
		return p.Caption
	}
	return strings.Join(p.Labels.V, ", ")
}

// FormatConfirmation returns the reply to an upload.
func (p Photo) FormatConfirmation(ctx context.Context) string {
	if p.WalkID != "" {
		return i18n.Format(ctx, "photo.saved_to_walk")
	}
	return i18n.Format(ctx, "photo.saved")
}

// ListByWalk returns a walk's photos, oldest first.
func (s *Service) ListByWalk(ctx context.Context, q db.Querier, walkID string) ([]Photo, error) {
	recordingIDs, err := s.deps.Walks.ListRecordingIDs(ctx, q, walkID)
	if err != nil {
		return nil, err
	}
	return db.QueryAll[Photo](ctx, q, `SELECT * FROM photos WHERE walk_id IN (SELECT value FROM json_each(?)) AND NOT deleted ORDER BY at`, recordingIDs)
}

// List returns up to pageSize photos older than before, newest first. A zero before means no bound.
func (s *Service) List(ctx context.Context, before time.Time) ([]Photo, error) {
	return db.QueryAll[Photo](ctx, s.deps.Store, `SELECT * FROM photos WHERE at < coalesce(?, ?) AND NOT deleted ORDER BY at DESC LIMIT ?`,
		db.NewTime(before), int64(math.MaxInt64), pageSize)
}

// ListAll returns every photo, oldest first.
func (s *Service) ListAll(ctx context.Context) ([]Photo, error) {
	return db.QueryAll[Photo](ctx, s.deps.Store, `SELECT * FROM photos WHERE NOT deleted ORDER BY at, id`)
}

// GetPath returns the path of a photo's JPEG, or of its thumbnail.
func (s *Service) GetPath(ctx context.Context, id string, thumbnail bool) (string, error) {
	p, err := loadUndeleted(ctx, s.deps.Store, id)
	if thumbnail {
		return s.buildThumbnailPath(p), err
	}
	return s.buildPath(p), err
}

// GetAttachmentPath returns the path of the JPEG whose wiki attachment is called name.
func (s *Service) GetAttachmentPath(ctx context.Context, name string) (string, error) {
	id, _, err := db.QueryOptional[string](ctx, s.deps.Store, `SELECT id FROM photos WHERE file = ?`, name)
	if err != nil {
		return "", err
	}
	return s.GetPath(ctx, id, false)
}

func (s *Service) buildPath(p Photo) string { return filepath.Join(s.directory, p.File) }

func (s *Service) buildThumbnailPath(p Photo) string {
	return filepath.Join(s.directory, thumbnailPrefix+p.File)
}

func newNotFoundError(id string) error { return apperr.NotFound("photo.not_found", "photo_id", id) }

func loadPhoto(ctx context.Context, q db.Querier, id string) (Photo, error) {
	p, err := db.QueryOne[Photo](ctx, q, `SELECT * FROM photos WHERE id = ?`, id)
	if errors.Is(err, db.ErrNoRows) {
		return p, newNotFoundError(id)
	}
	if err != nil {
		return p, fmt.Errorf("load photo %s: %w", id, err)
	}
	return p, nil
}

func loadUndeleted(ctx context.Context, q db.Querier, id string) (Photo, error) {
	p, err := loadPhoto(ctx, q, id)
	if p.Deleted {
		return p, newNotFoundError(id)
	}
	return p, err
}

func (s *Service) publishChanged(ctx context.Context, tx *db.Tx, p Photo) error {
	primary, _, err := s.deps.Walks.FindPrimary(ctx, tx, p.WalkID)
	if err != nil {
		return err
	}
	return s.Changed.Publish(ctx, tx, Changed{p.ID, primary.ID})
}

// Get returns a photo that is not deleted.
func (s *Service) Get(ctx context.Context, id string) (Photo, error) {
	return loadUndeleted(ctx, s.deps.Store, id)
}

// FormatFileName returns the Photo.File of the photo id.
func FormatFileName(id string) string { return atomicfile.EncodeName(id) + ".jpg" }
