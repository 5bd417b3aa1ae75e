package walk

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// erasedTime is the DeletedAt of an erased walk. Its row remains as a tombstone, so that a repeated upload does not recreate it.
var erasedTime = db.NewTime(time.UnixMilli(0))

// Delete removes a walk from every list and total, until Restore or Erase.
func (s *Service) Delete(ctx context.Context, id string) error {
	return s.deleteRecord(ctx, id, loadPrimary)
}

// DeleteUnlessReplaced is Delete, but keeps a recording that has replaced the walk id.
func (s *Service) DeleteUnlessReplaced(ctx context.Context, id string) error {
	return s.deleteRecord(ctx, id, loadRecord)
}

func (s *Service) deleteRecord(ctx context.Context, id string, load func(context.Context, db.Querier, string) (*record, error)) error {
	return s.store.Write(ctx, func(tx *db.Tx) error {
		r, err := load(ctx, tx, id)
		if err != nil || !r.isVisible() {
			return err
		}
		r.DeletedAt = db.NewTime(s.now())
		return s.saveRecord(ctx, tx, r)
	})
}

// Restore undoes Delete. The metrics are unchanged, except for coverage that was reassigned to another walk.
func (s *Service) Restore(ctx context.Context, id string) error {
	return s.store.Write(ctx, func(tx *db.Tx) error {
		r, err := loadPrimary(ctx, tx, id)
		if err != nil || r.isVisible() {
			return err
		}
		if r.DeletedAt.Equal(erasedTime.Time) {
			return apperr.NotFound("trash.walk_erased", "id", r.ID)
		}
		r.DeletedAt = db.Time{}
		// A duplicate may have been stored since the deletion.
		r, wasMerged, err := s.mergeDuplicates(ctx, tx, r)
		if err != nil {
			return err
		}
		if wasMerged {
			return s.measureAndSave(ctx, tx, r)
		}
		return s.saveRecord(ctx, tx, r)
	})
}

// ListDeleted returns the deleted walks. It includes an erased one that has received fixes since, so that it is erased again.
func (s *Service) ListDeleted(ctx context.Context, q db.Querier) ([]db.DeletedRow, error) {
	owner, prefsErr := prefs.Load(ctx, q)
	records, err := queryRecords(ctx, q, `w WHERE deleted_at IS NOT NULL AND duplicate_of = '' AND (deleted_at > ? OR EXISTS (
		SELECT 1 FROM walk_fixes WHERE walk_id IN (SELECT w.id UNION ALL SELECT id FROM walks WHERE duplicate_of = w.id AND duplicate_of != '')))`, erasedTime)
	rows := make([]db.DeletedRow, len(records))
	for i, r := range records {
		rows[i] = db.DeletedRow{ID: r.ID, Title: r.FormatTitle(ctx) + ", " + r.FormatExtent(ctx, owner), At: r.StartedAt, DeletedAt: r.DeletedAt}
	}
	return rows, errors.Join(prefsErr, err)
}

// Erase removes the coordinates, figures and dogs of the deleted walk id and of its duplicates.
func (s *Service) Erase(ctx context.Context, tx *db.Tx, id string) error {
	recordings, err := queryRecords(ctx, tx, `WHERE id = ?1 OR duplicate_of = ?1 AND duplicate_of != ''`, id)
	if err != nil {
		return err
	}
	for _, r := range recordings {
		if err := leaveRoute(ctx, tx, r); err != nil {
			return err
		}
		err := tx.Execute(ctx, `DELETE FROM walk_fixes WHERE walk_id = ?1; DELETE FROM walk_shapes WHERE walk_id = ?1;
			UPDATE walks SET sketch = x'', route_id = 0, dog_ids = 'null', distance_m = 0, outside_s = 0, moving_s = 0, climb_m = 0 WHERE id = ?1`, r.ID)
		if err == nil && !r.IsManual() {
			err = eraseBufferedFixes(ctx, tx, r.recordedSpan())
		}
		if err != nil {
			return err
		}
	}
	return tx.Execute(ctx, `UPDATE walks SET deleted_at = ? WHERE id = ?`, erasedTime, id)
}

// eraseBufferedFixes removes the fixes inside span from walk_streams.
func eraseBufferedFixes(ctx context.Context, tx *db.Tx, span track.TimeRange) error {
	rows, err := db.QueryAll[struct {
		RowID int64
		Fixes []byte
	}](ctx, tx, `SELECT rowid AS row_id, fixes FROM walk_streams WHERE hour BETWEEN ? AND ?`, toEpochHour(span.From), toEpochHour(span.To))
	if err != nil {
		return err
	}
	for _, row := range rows {
		fixes, err := track.UnpackFixes(row.Fixes)
		if err != nil {
			return err
		}
		fixes = slices.DeleteFunc(fixes, func(fix track.Fix) bool { return !fix.Time().Before(span.From) && !fix.Time().After(span.To) })
		if err := tx.Execute(ctx, `UPDATE walk_streams SET fixes = coalesce(?, x'') WHERE rowid = ?`, track.PackFixes(fixes), row.RowID); err != nil {
			return err
		}
	}
	return nil
}

// purgeExpiredFixes erases the buffered fixes that are past streamRetention.
func (s *Service) purgeExpiredFixes(ctx context.Context) error {
	return s.store.Execute(ctx, `DELETE FROM walk_streams WHERE heard_at < ?`, db.NewTime(s.now().Add(-streamRetention)))
}
