package walk

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"fmt"
	"math"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// visibleCondition is record.isVisible in SQL. It must match the partial index walks_shown.
const visibleCondition = `deleted_at IS NULL AND duplicate_of = ''`

// record is a row of the walks table.
type record struct {
	Walk
	RecordedFrom, RecordedTo, TrimFrom, TrimTo, DeletedAt db.Time

	// Device distinguishes the phones of one logger app.
	Device            string
	LastReceivedAt    db.Time `db:"heard_at"`
	IsStopped         bool    `db:"stopped"`
	IsFinishPublished bool    `db:"announced"`
	CountedOverride   *bool   `db:"choice"`
	// WithDog is a generated column.
	WithDog bool

	// stored is the Walk as last read or saved. Its ID is empty before the first save.
	stored          Walk
	unsavedGeometry *routeGeometry
	// releasedCells holds, during a save, the cells that this walk covered first and no longer covers.
	releasedCells []int64
}

func (r *record) recordedSpan() track.TimeRange {
	return track.TimeRange{From: r.RecordedFrom.Time, To: r.RecordedTo.Time}
}

func (r *record) setRecordedSpan(span track.TimeRange) {
	r.RecordedFrom, r.RecordedTo = db.NewTime(span.From), db.NewTime(span.To)
}

func (r *record) isVisible() bool { return r.DeletedAt.IsZero() && r.DuplicateOf == "" }

func (r *record) qualifiesForTotals() bool {
	return *cmp.Or(r.CountedOverride, new(!r.IsShort && !r.IsRide))
}

func queryRecords(ctx context.Context, q db.Querier, clauses string, args ...any) ([]*record, error) {
	records, err := db.QueryAll[*record](ctx, q, `SELECT * FROM walks `+clauses, args...)
	if err != nil {
		return nil, fmt.Errorf("query walks: %w", err)
	}
	for _, r := range records {
		r.stored = r.Walk
	}
	return records, nil
}

// loadRecord also returns deleted walks and duplicates.
func loadRecord(ctx context.Context, q db.Querier, id string) (*record, error) {
	records, err := queryRecords(ctx, q, `WHERE id = ?`, id)
	if len(records) == 0 {
		return nil, cmp.Or(err, newNotFoundError(id))
	}
	return records[0], nil
}

// loadPrimary returns the record id or, if that is a duplicate, its primary.
func loadPrimary(ctx context.Context, q db.Querier, id string) (*record, error) {
	r, err := loadRecord(ctx, q, id)
	if err == nil && r.DuplicateOf != "" {
		return loadRecord(ctx, q, r.DuplicateOf)
	}
	return r, err
}

func loadVisiblePrimary(ctx context.Context, q db.Querier, id string) (*record, error) {
	r, err := loadPrimary(ctx, q, id)
	if err == nil && !r.isVisible() {
		return nil, newNotFoundError(id)
	}
	return r, err
}

func newNotFoundError(id string) error { return apperr.NotFound("walk.not_found", "id", id) }

func loadFixes(ctx context.Context, q db.Querier, id string) ([]track.Fix, error) {
	packedFixes, _, err := db.QueryOptional[[]byte](ctx, q, `SELECT fixes FROM walk_fixes WHERE walk_id = ?`, id)
	if err != nil {
		return nil, fmt.Errorf("load fixes of walk %s: %w", id, err)
	}
	return track.UnpackFixes(packedFixes)
}

func storeFixes(ctx context.Context, tx *db.Tx, id string, packedFixes []byte) error {
	return tx.Execute(ctx, `REPLACE INTO walk_fixes (walk_id, fixes) VALUES (?, coalesce(?, x''))`, id, packedFixes)
}

// saveRecord writes r, updates its day, coverage, route, streaks and totals, and publishes its events.
func (s *Service) saveRecord(ctx context.Context, tx *db.Tx, r *record) error {
	preferences, err := prefs.Load(ctx, tx)
	if err != nil {
		return err
	}
	r.Day = toEpochDay(r.LocalStart(), preferences.DayStartsAt).String()
	isFinished := r.isVisible() && r.State == StateDone
	r.IsCounted = isFinished && r.qualifiesForTotals()
	shouldPublishFinish := isFinished && !r.IsFinishPublished
	r.IsFinishPublished = r.IsFinishPublished || isFinished

	for _, save := range []func(context.Context, *db.Tx, *record) error{saveCoverage, saveRoute, saveRow, saveStreaks} {
		if err := save(ctx, tx, r); err != nil {
			return fmt.Errorf("save walk %s: %w", r.ID, err)
		}
	}
	if err := s.reassignCells(ctx, tx, r.releasedCells); err != nil {
		return fmt.Errorf("reassign cells of walk %s: %w", r.ID, err)
	}
	r.stored, r.unsavedGeometry, r.releasedCells = r.Walk, nil, nil
	if err := s.Changed.Publish(ctx, tx, Changed{r.ID}); err != nil || !shouldPublishFinish {
		return err
	}
	return s.Finished.Publish(ctx, tx, Finished{r.Walk})
}

func saveRow(ctx context.Context, tx *db.Tx, r *record) error {
	const columns = `(id, kind, source, state, zone, day, recorded_from, recorded_to, trim_from, trim_to,
		started_at, ended_at, heard_at, deleted_at, stopped, announced, choice, counts, short, approximate,
		clips, duplicate_of, method, fixes, distance_m, elapsed_s, outside_s, moving_s, untracked_s,
		bridged_m, left_out_m, climb_m, new_ground_m, sketch, device, dog_ids, route_id, is_ride)`
	values := []any{
		r.ID, r.Kind, r.Source, r.State, r.Zone, r.Day, r.RecordedFrom, r.RecordedTo, r.TrimFrom, r.TrimTo,
		r.StartedAt, r.EndedAt, r.LastReceivedAt, r.DeletedAt, r.IsStopped, r.IsFinishPublished, r.CountedOverride, r.IsCounted, r.IsShort, r.IsApproximate,
		r.ClipCount, r.DuplicateOf, r.AlgorithmVersion, r.FixCount, r.DistanceMeters, r.ElapsedSeconds, r.OutsideSeconds, r.MovingSeconds, r.UntrackedSeconds,
		r.BridgedMeters, r.ExcludedMeters, r.ClimbMeters, r.NewCoverageMeters, r.SimplifiedRoute, r.Device, r.DogIDs, r.RouteID, r.IsRide,
	}
	placeholders := "(?" + strings.Repeat(", ?", len(values)-1) + ")"
	if r.stored.ID == "" {
		return tx.Execute(ctx, `INSERT INTO walks `+columns+` VALUES `+placeholders, values...)
	}
	return tx.Execute(ctx, `UPDATE walks SET `+columns+` = `+placeholders+` WHERE id = ?`, append(values, r.ID)...)
}

// Polyline is a route for display. It is stored as big-endian uint32 pairs, in microdegrees offset by 180°.
type Polyline []track.Point

const bytesPerPoint = 8

// Value implements driver.Valuer.
func (p Polyline) Value() (driver.Value, error) {
	packed := make([]byte, 0, bytesPerPoint*len(p))
	for _, point := range p {
		for _, degrees := range point {
			packed = binary.BigEndian.AppendUint32(packed, uint32(math.Round((degrees+180)*1e6)))
		}
	}
	return packed, nil
}

// Scan implements sql.Scanner.
func (p *Polyline) Scan(src any) error {
	var packed sql.Null[[]byte]
	err := packed.Scan(src)
	decodeDegrees := func(offset int) float64 { return (float64(binary.BigEndian.Uint32(packed.V[offset:])) - 180e6) / 1e6 }
	*p = make(Polyline, len(packed.V)/bytesPerPoint)
	for i := range *p {
		(*p)[i] = track.Point{decodeDegrees(i * bytesPerPoint), decodeDegrees(i*bytesPerPoint + 4)}
	}
	return err
}
