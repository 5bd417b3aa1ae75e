package walk

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// minRouteMeters excludes walks so small that any two from one door would match.
	minRouteMeters = 300
	// maxDistanceRatio separates one lap from two, and one way from there and back.
	maxDistanceRatio = 1.3
	// maxRouteCandidates bounds the polylines compared with one walk, however many routes start at one door.
	maxRouteCandidates = 16
	// walksPerAssignment bounds how long assignMissingRoutes blocks other writers.
	walksPerAssignment = 50
)

// canHaveRoute is false for a walk without a finished, mostly continuous track.
func (r *record) canHaveRoute() bool {
	return r.isVisible() && r.State == StateDone && !r.IsManual() && r.DistanceMeters >= minRouteMeters && r.BridgedMeters < r.DistanceMeters/2
}

// saveRoute sets r.RouteID if r has a new geometry or lacks a route.
// A deleted walk keeps its route, so that restoring it also restores the route's name.
func saveRoute(ctx context.Context, tx *db.Tx, r *record) error {
	if r.unsavedGeometry == nil && r.RouteID != 0 {
		return nil
	}
	if !r.canHaveRoute() {
		return leaveRoute(ctx, tx, r)
	}
	line, err := loadRouteLine(ctx, tx, r)
	if err != nil || len(line) < 2 {
		return errors.Join(err, leaveRoute(ctx, tx, r))
	}
	routeID, err := findMatchingRoute(ctx, tx, r, line)
	if err != nil {
		return err
	}
	if routeID == 0 {
		if routeID, err = findOrInsertOwnRoute(ctx, tx, r); err != nil {
			return err
		}
		if err := setReference(ctx, tx, routeID, r, line); err != nil {
			return err
		}
	}
	if routeID == r.RouteID {
		return nil
	}
	if err := leaveRoute(ctx, tx, r); err != nil {
		return err
	}
	r.RouteID = routeID
	return tx.Execute(ctx, `UPDATE walk_routes SET member_count = member_count + 1 WHERE id = ?`, routeID)
}

func loadRouteLine(ctx context.Context, q db.Querier, r *record) (Polyline, error) {
	if r.unsavedGeometry != nil {
		return r.unsavedGeometry.Route, nil
	}
	geometry, _, err := db.QueryOptional[routeGeometry](ctx, q, `SELECT route FROM walk_shapes WHERE walk_id = ?`, r.ID)
	return geometry.Route, err
}

// findMatchingRoute returns the route that r follows along line, or 0. Of several, it prefers
// r's own, then a named one, then the most walked, so that similar walks converge on one route.
func findMatchingRoute(ctx context.Context, tx *db.Tx, r *record, line Polyline) (int64, error) {
	// The new geometry of a reference walk is compared with another member's.
	if err := replaceReference(ctx, tx, r); err != nil {
		return 0, err
	}
	// A detour within the tolerance of track.IsSamePath moves the centroid by less than this.
	radiusDegrees := (50 + r.DistanceMeters/20) / track.MetersPerDegree
	centroid := track.ComputeCentroid(line)
	candidates, err := db.QueryAll[struct {
		ID    int64
		Route Polyline
	}](ctx, tx, `SELECT id, route FROM (
			SELECT id FROM walk_routes WHERE lat BETWEEN ?1 - ?3 AND ?1 + ?3 AND abs(lon - ?2) * ?4 <= ?3 AND distance_m BETWEEN ?5 / ?6 AND ?5 * ?6
			ORDER BY abs(lat - ?1) + abs(lon - ?2) * ?4 LIMIT ?7)
		CROSS JOIN walk_routes USING (id) CROSS JOIN walk_shapes ON walk_id = reference_id
		WHERE reference_id != ?8 ORDER BY id = ?9 DESC, name != '' DESC, member_count DESC, id`,
		centroid.Lat(), centroid.Lon(), radiusDegrees, math.Cos(centroid.Lat()*math.Pi/180), r.DistanceMeters, maxDistanceRatio, maxRouteCandidates, r.ID, r.RouteID)
	for _, candidate := range candidates {
		if track.IsSamePath(line, candidate.Route) {
			return candidate.ID, nil
		}
	}
	return 0, err
}

// findOrInsertOwnRoute returns the route whose only member is r, which keeps its name through a trim, or else a new one.
func findOrInsertOwnRoute(ctx context.Context, tx *db.Tx, r *record) (int64, error) {
	id, found, err := db.QueryOptional[int64](ctx, tx, `SELECT id FROM walk_routes WHERE id = ? AND member_count = 1`, r.RouteID)
	if found || err != nil {
		return id, err
	}
	return db.QueryOne[int64](ctx, tx, `INSERT INTO walk_routes DEFAULT VALUES RETURNING id`)
}

func setReference(ctx context.Context, tx *db.Tx, routeID int64, reference *record, line Polyline) error {
	centroid := track.ComputeCentroid(line)
	return tx.Execute(ctx, `UPDATE walk_routes SET reference_id = ?, lat = ?, lon = ?, distance_m = ? WHERE id = ?`,
		reference.ID, centroid.Lat(), centroid.Lon(), reference.DistanceMeters, routeID)
}

// replaceReference makes another member the reference of r's route, if r is the reference and there is another.
func replaceReference(ctx context.Context, tx *db.Tx, r *record) error {
	if r.RouteID == 0 {
		return nil
	}
	successors, err := queryRecords(ctx, tx, `WHERE route_id = (SELECT id FROM walk_routes WHERE id = ?1 AND reference_id = ?2) AND id != ?2
		ORDER BY counts DESC, started_at DESC LIMIT 1`, r.RouteID, r.ID)
	if len(successors) == 0 {
		return err
	}
	line, err := loadRouteLine(ctx, tx, successors[0])
	if err != nil {
		return err
	}
	return setReference(ctx, tx, r.RouteID, successors[0], line)
}

// leaveRoute clears r.RouteID, and deletes the route if r was its last member. The caller saves r.
func leaveRoute(ctx context.Context, tx *db.Tx, r *record) error {
	if r.RouteID == 0 {
		return nil
	}
	if err := replaceReference(ctx, tx, r); err != nil {
		return err
	}
	routeID := r.RouteID
	r.RouteID = 0
	return tx.Execute(ctx, `UPDATE walk_routes SET member_count = member_count - 1 WHERE id = ?1;
		DELETE FROM walk_routes WHERE id = ?1 AND member_count = 0`, routeID)
}

// assignMissingRoutes finds the routes of walks that were stored before routes existed.
func (s *Service) assignMissingRoutes(ctx context.Context) error {
	ids, err := db.QueryAll[string](ctx, s.store, `SELECT id FROM walks INDEXED BY walks_by_route
		WHERE route_id = 0 AND counts = 1 AND source != ? AND distance_m >= ? ORDER BY started_at`, SourceManual, minRouteMeters)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(ids, walksPerAssignment) {
		err := s.store.Write(ctx, func(tx *db.Tx) error {
			for _, id := range batch {
				if err := assignRoute(ctx, tx, id); err != nil {
					return fmt.Errorf("assign route of walk %s: %w", id, err)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func assignRoute(ctx context.Context, tx *db.Tx, walkID string) error {
	r, err := loadRecord(ctx, tx, walkID)
	if err != nil {
		return err
	}
	if err := saveRoute(ctx, tx, r); err != nil || r.RouteID == r.stored.RouteID {
		return err
	}
	return saveRow(ctx, tx, r)
}
