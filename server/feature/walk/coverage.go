package walk

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
)

// Coverage is the set of grid cells that counted walks have visited. The table walk_ground
// holds each cell's visit count and, in the column finder, the walk that covered it first.
const (
	cellSizeMeters = 60
	// sampleSpacingMeters is the distance between the points sampled from a route. A sample also
	// covers the cells within that distance, so that the other side of a street is not new coverage.
	sampleSpacingMeters = 20
)

// routeGeometry is a row of the walk_shapes table.
type routeGeometry struct {
	Route Polyline
	// Cells is sorted. CellSampleCounts has the number of samples in each.
	Cells            db.JSON[[]int64]
	CellSampleCounts db.JSON[[]int] `db:"prints"`
}

func newRouteGeometry(measured track.MeasuredTrack) *routeGeometry {
	const latMargin = float64(sampleSpacingMeters) / track.MetersPerDegree
	sampleCounts := map[int64]int{}
	for p := range measured.SamplePoints(sampleSpacingMeters) {
		sampleCounts[computeCellID(p.Lat(), p.Lon())]++
		lonMargin := latMargin / math.Cos(p.Lat()*math.Pi/180)
		for _, lat := range [...]float64{p.Lat() - latMargin, p.Lat() + latMargin} {
			sampleCounts[computeCellID(lat, p.Lon()-lonMargin)] += 0
			sampleCounts[computeCellID(lat, p.Lon()+lonMargin)] += 0
		}
	}
	geometry := &routeGeometry{Route: measured.BuildRoute(maxRoutePoints)}
	geometry.Cells.V = slices.AppendSeq([]int64{}, maps.Keys(sampleCounts))
	slices.Sort(geometry.Cells.V)
	for _, cell := range geometry.Cells.V {
		geometry.CellSampleCounts.V = append(geometry.CellSampleCounts.V, sampleCounts[cell])
	}
	return geometry
}

func (g *routeGeometry) containsCell(cell int64) bool {
	_, found := slices.BinarySearch(g.Cells.V, cell)
	return found
}

// computeCellID indexes a grid of nearly square cells in row-major order from the South Pole.
func computeCellID(lat, lon float64) int64 {
	const cellDegrees, cellsPerRow = float64(cellSizeMeters) / track.MetersPerDegree, 1 << 20
	row := math.Floor((lat + 90) / cellDegrees)
	column := math.Floor((lon + 180) / cellDegrees * math.Sin((row+0.5)*cellDegrees*math.Pi/180))
	return int64(row)*cellsPerRow + int64(column)
}

// saveCoverage stores r.unsavedGeometry, if any, and has the walk's cells in walk_ground exactly while r.IsCounted.
func saveCoverage(ctx context.Context, tx *db.Tx, r *record) (err error) {
	geometry := r.unsavedGeometry
	if geometry == nil && r.IsCounted == r.stored.IsCounted {
		return nil
	}
	if r.stored.IsCounted {
		if r.releasedCells, err = removeCoverage(ctx, tx, r.ID); err != nil {
			return err
		}
	}
	switch {
	case geometry != nil:
		err = tx.Execute(ctx, `REPLACE INTO walk_shapes (walk_id, route, cells, prints) VALUES (?, coalesce(?, x''), ?, ?)`,
			r.ID, geometry.Route, geometry.Cells, geometry.CellSampleCounts)
	case r.IsCounted:
		geometry, err = loadCells(ctx, tx, r.ID)
	}
	if r.NewCoverageMeters = 0; err != nil || !r.IsCounted {
		return err
	}
	r.releasedCells = slices.DeleteFunc(r.releasedCells, geometry.containsCell)
	err = tx.Execute(ctx, `INSERT INTO walk_ground (cell, visits, finder) SELECT value, 1, ? FROM json_each(?) WHERE true
		ON CONFLICT (cell) DO UPDATE SET visits = visits + 1`, r.ID, geometry.Cells)
	if err != nil {
		return err
	}
	return r.measureNewCoverage(ctx, tx, geometry)
}

// loadCells returns a walk's geometry without its Route.
func loadCells(ctx context.Context, q db.Querier, id string) (*routeGeometry, error) {
	geometry, err := db.QueryOne[routeGeometry](ctx, q, `SELECT cells, prints FROM walk_shapes WHERE walk_id = ?`, id)
	return &geometry, err
}

// removeCoverage subtracts a walk's visits. It returns, sorted, the cells that the walk covered first and others still cover.
func removeCoverage(ctx context.Context, tx *db.Tx, id string) ([]int64, error) {
	const isWalkCell = `cell IN (SELECT value FROM walk_shapes, json_each(cells) WHERE walk_id = ?1)`
	if err := tx.Execute(ctx, `UPDATE walk_ground SET visits = visits - 1 WHERE `+isWalkCell, id); err != nil {
		return nil, err
	}
	if err := tx.Execute(ctx, `DELETE FROM walk_ground WHERE visits = 0 AND `+isWalkCell, id); err != nil {
		return nil, err
	}
	return db.QueryAll[int64](ctx, tx, `SELECT cell FROM walk_ground WHERE finder = ?1 AND `+isWalkCell+` ORDER BY cell`, id)
}

// reassignCells credits each of the sorted cells to the earliest counted walk that covers it.
func (s *Service) reassignCells(ctx context.Context, tx *db.Tx, cells []int64) error {
	if len(cells) == 0 {
		return nil
	}
	candidateIDs, err := db.QueryAll[string](ctx, tx, `SELECT id FROM walks CROSS JOIN walk_shapes ON walk_id = id
		WHERE counts AND cells ->> 0 <= ? AND cells ->> '$[#-1]' >= ? ORDER BY started_at`, cells[len(cells)-1], cells[0])
	if err != nil {
		return err
	}
	for _, id := range candidateIDs {
		geometry, err := loadCells(ctx, tx, id)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(cells, geometry.containsCell) {
			continue
		}
		if err := s.assignCells(ctx, tx, id, geometry, cells); err != nil {
			return err
		}
		if cells = slices.DeleteFunc(cells, geometry.containsCell); len(cells) == 0 {
			break
		}
	}
	return nil
}

// assignCells credits the walk id with those of cells that its geometry contains.
func (s *Service) assignCells(ctx context.Context, tx *db.Tx, id string, geometry *routeGeometry, cells []int64) error {
	err := tx.Execute(ctx, `UPDATE walk_ground SET finder = ?
		WHERE cell IN (SELECT value FROM json_each(?) INTERSECT SELECT value FROM json_each(?))`, id, geometry.Cells, db.JSON[[]int64]{V: cells})
	if err != nil {
		return err
	}
	r, err := loadRecord(ctx, tx, id)
	if err != nil {
		return err
	}
	if err := r.measureNewCoverage(ctx, tx, geometry); err != nil {
		return err
	}
	return s.saveRecord(ctx, tx, r)
}

// measureNewCoverage sets r.NewCoverageMeters from the fraction of samples in cells that r covered first.
func (r *record) measureNewCoverage(ctx context.Context, q db.Querier, geometry *routeGeometry) error {
	newCellIndexes, err := db.QueryOne[db.JSON[[]int]](ctx, q, `SELECT json_group_array(key)
		FROM json_each(?) CROSS JOIN walk_ground ON cell = value WHERE finder = ?`, geometry.Cells, r.ID)
	var newSampleCount, totalSampleCount int
	for _, i := range newCellIndexes.V {
		newSampleCount += geometry.CellSampleCounts.V[i]
	}
	for _, sampleCount := range geometry.CellSampleCounts.V {
		totalSampleCount += sampleCount
	}
	r.NewCoverageMeters = math.Round(float64(newSampleCount) / float64(max(totalSampleCount, 1)) * (r.DistanceMeters - r.BridgedMeters))
	return err
}

// clipToNewCoverage returns the parts of detail.Legs that lie in cells that the walk covered first.
func clipToNewCoverage(ctx context.Context, q db.Querier, detail Detail) ([][]track.Point, error) {
	polylines := [][]track.Point{}
	if detail.NewCoverageMeters == 0 {
		return polylines, nil
	}
	newCells, err := db.QueryAll[int64](ctx, q, `SELECT cell FROM walk_shapes, json_each(cells) CROSS JOIN walk_ground ON cell = value
		WHERE walk_id = ?1 AND finder = ?1 ORDER BY cell`, detail.ID)
	isInNewCell := func(p track.Point) bool {
		_, found := slices.BinarySearch(newCells, computeCellID(p.Lat(), p.Lon()))
		return found
	}
	for _, leg := range detail.Legs {
		if leg.Kind == track.LegWalked {
			polylines = append(polylines, track.ClipPolyline(leg.Points, isInNewCell)...)
		}
	}
	return polylines, err
}
