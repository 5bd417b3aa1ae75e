package walk

import (
	"cmp"
	"context"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// MaxUploadFixes is the maximum number of fixes in one call of Upload or AppendStream.
const MaxUploadFixes = 5000

// clockSkewTolerance is how far the GPS receiver's clock may be ahead of the phone's.
const clockSkewTolerance = 5 * time.Minute

// Upload is one batch of a walk that the app is recording.
type Upload struct {
	Kind      Kind      `json:"kind"`
	StartedAt time.Time `json:"started_at"`
	// Zone is an IANA name. An unknown one falls back to the owner's zone.
	Zone  string      `json:"zone"`
	Fixes []track.Fix `json:"fixes"`
	// EndedAt is set once the owner has stopped the walk.
	EndedAt   time.Time `json:"ended_at,omitzero"`
	ClipCount int       `json:"clips,omitempty"`
	// DogIDs, like Kind, is read from the first batch to arrive.
	DogIDs []string `json:"dog_ids,omitempty"`
}

// UploadAck confirms that an upload is committed.
type UploadAck struct {
	ID string `json:"id"`
	// FixCount is the total number of fixes stored for the walk.
	FixCount int   `json:"fixes"`
	State    State `json:"state"`
}

// Upload stores a batch of the walk with the client-generated id. Batches may be
// repeated, may arrive in any order, and may follow the one that ends the walk.
func (s *Service) Upload(ctx context.Context, id string, upload Upload) (UploadAck, error) {
	upload.Kind = cmp.Or(upload.Kind, KindPlain)
	if err := upload.validate(id); err != nil {
		return UploadAck{}, err
	}
	return s.store.WriteValue(ctx, func(tx *db.Tx) (UploadAck, error) {
		r, err := loadOrCreateRecord(ctx, tx, id, SourceApp, upload.Zone, upload.StartedAt)
		if err != nil {
			return UploadAck{}, err
		}
		if r.stored.ID == "" {
			r.Kind = upload.Kind
			r.setDogIDs(upload.DogIDs)
		}
		fixes, hasNewFixes, err := addFixes(ctx, tx, id, upload.Fixes)
		if err != nil {
			return UploadAck{}, err
		}
		if hasChanged := r.applyUpload(upload, fixes); hasChanged || hasNewFixes {
			r.LastReceivedAt = db.NewTime(s.now())
			if !r.IsStopped {
				r.State = StateOpen
			}
			_, err = s.saveAndMergeDuplicates(ctx, tx, r)
		}
		return UploadAck{id, len(fixes), r.State}, err
	})
}

func validateWalkID(id string) error {
	if err := db.ValidateID(id); err != nil {
		return apperr.Invalid("walk.invalid_id", "cause", err)
	}
	return nil
}

func (u Upload) validate(id string) error {
	if err := validateWalkID(id); err != nil {
		return err
	}
	if !track.IsPlausibleTime(u.StartedAt) || !u.EndedAt.IsZero() && !track.IsPlausibleTime(u.EndedAt) {
		return apperr.Invalid("walk.invalid_time", "started_at", u.StartedAt, "ended_at", u.EndedAt)
	}
	return cmp.Or(u.Kind.validate(), validateBatchSize(u.Fixes), validateDogIDs(u.DogIDs))
}

func validateBatchSize(fixes []track.Fix) error {
	if len(fixes) > MaxUploadFixes {
		return apperr.TooLarge("walk.batch_too_large", "limit", MaxUploadFixes, "fix_count", len(fixes))
	}
	return nil
}

// loadOrCreateRecord returns the record id, or an unsaved open one from source. Recorded and hand-logged walks never share an ID.
func loadOrCreateRecord(ctx context.Context, tx *db.Tx, id, source, zone string, startedAt time.Time) (*record, error) {
	r, err := loadRecord(ctx, tx, id)
	if err == nil && r.IsManual() != (source == SourceManual) {
		return nil, apperr.Conflict("walk.id_in_use", "id", id)
	}
	if !apperr.Is(err, apperr.KindNotFound) {
		return r, err
	}
	if _, err := time.LoadLocation(zone); err != nil || zone == "" || zone == "Local" {
		preferences, err := prefs.Load(ctx, tx)
		if err != nil {
			return nil, err
		}
		zone = getOwnerZone(startedAt, preferences)
	}
	r = &record{ID: id, Source: source, State: StateOpen, Zone: zone}
	start := startedAt.Truncate(time.Millisecond).UTC()
	r.setRecordedSpan(track.TimeRange{From: start, To: start})
	return r, nil
}

// addFixes merges fixes into those stored for the walk id.
func addFixes(ctx context.Context, tx *db.Tx, id string, fixes []track.Fix) (mergedFixes []track.Fix, hasNewFixes bool, err error) {
	storedFixes, err := loadFixes(ctx, tx, id)
	if err != nil {
		return nil, false, err
	}
	mergedFixes = track.NormalizeFixes(append(storedFixes, fixes...))
	switch {
	case len(mergedFixes) == len(storedFixes):
		return mergedFixes, false, nil
	case len(mergedFixes) > track.MaxFixes:
		return nil, false, apperr.TooLarge("walk.too_many_fixes", "id", id, "limit", track.MaxFixes)
	}
	return mergedFixes, true, storeFixes(ctx, tx, id, track.PackFixes(mergedFixes))
}

// applyUpload updates r from upload and from fixes, which are all of the walk's. A fix
// before the start is a cached position: it is stored, but is outside the recorded span.
func (r *record) applyUpload(upload Upload, fixes []track.Fix) (hasChanged bool) {
	hasChanged = r.stored.ID == "" || upload.ClipCount > r.ClipCount
	r.ClipCount = max(r.ClipCount, upload.ClipCount)

	span := r.recordedSpan()
	if !r.IsStopped && !upload.EndedAt.IsZero() {
		r.IsStopped, r.State, hasChanged = true, StateDone, true
		span.To = upload.EndedAt.Truncate(time.Millisecond).UTC()
	}
	validSpan := track.TimeRange{From: span.From, To: span.From.Add(maxWalkDuration)}
	if r.IsStopped && span.Duration() > 0 {
		validSpan.To = span.To.Add(clockSkewTolerance)
	}
	span = span.Union(track.TimeRange{From: span.From, To: span.From})
	if validFixes := track.SliceFixes(fixes, validSpan); len(validFixes) > 0 {
		span = span.Union(track.TimeRangeOf(validFixes))
	}
	r.setRecordedSpan(span)
	return hasChanged
}
