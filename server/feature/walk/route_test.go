package walk_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// blockWalk describes laps of a rectangle that is 400 m north by eastMeters east.
type blockWalk struct {
	eastMeters, speed float64
	lapCount          int
	isReversed        bool
}

// uploadBlock uploads a noisy walk with the ID "day-N", and returns its route.
func (f *fixture) uploadBlock(daysAgo int, block blockWalk) (routeID int64) {
	f.t.Helper()
	w := f.newWalker(time.Duration(daysAgo) * 24 * time.Hour)
	w.DriftMeters = 6
	sides, turnDegrees := []float64{400, block.eastMeters}, 90.0
	if block.isReversed {
		sides, turnDegrees = []float64{block.eastMeters, 400}, -90
		w.Turn(90)
	}
	for i := range 4 * block.lapCount {
		w.Move(sides[i%2], block.speed).Turn(turnDegrees)
	}
	id := fmt.Sprint("day-", daysAgo)
	f.uploadWalk(id, newCompleteUpload(w))
	return f.getWalk(id).RouteID
}

func (f *fixture) listRoutes() []walk.Route {
	f.t.Helper()
	routes, err := f.Walks.ListRoutes(f.ctx)
	f.requireNoError(err)
	return routes
}

func (f *fixture) nameRoute(id int64, name string) {
	f.t.Helper()
	_, err := f.Walks.EditRoute(f.ctx, strconv.FormatInt(id, 10), walk.RouteChange{Name: name})
	f.requireNoError(err)
}

var usualBlock = blockWalk{eastMeters: 200, speed: 1, lapCount: 1}

func TestRoutes_GroupWalksAndCompareThem(t *testing.T) {
	f := newFixture(t)
	routeID := f.uploadBlock(9, usualBlock)
	assertEqual(t, "routes after one walk", len(f.listRoutes()), 0)
	assertEqual(t, "route in reverse", f.uploadBlock(8, blockWalk{200, 1, 1, true}), routeID)
	assertEqual(t, "next street shares route", f.uploadBlock(7, blockWalk{290, 1, 1, false}) == routeID, false)
	assertEqual(t, "two laps share route", f.uploadBlock(6, blockWalk{200, 1, 2, false}) == routeID, false)
	f.nameRoute(routeID, "  The   block ")
	f.DrainJobs()
	f.DrainOutbox()

	assertEqual(t, "route at higher speed", f.uploadBlock(1, blockWalk{200, 1.25, 1, false}), routeID)
	f.DrainJobs()
	testutil.AssertContains(t, f.DrainOutbox()[0].Text, "Walk 3 on The block: 4 min under your usual 20 min, and your quickest yet.")
	routes := f.listRoutes()
	if len(routes) != 1 || routes[0].WalkCount != 3 || routes[0].UsualSeconds != 1200 || !routes[0].IsNearby || len(routes[0].SimplifiedRoute) < 5 {
		t.Errorf("routes = %+v", routes)
	}
	assertEqual(t, "walks before the second", f.getWalk("day-8").RouteComparison.EarlierCount, 1)
}

func TestRoutes_KeepNameUntilLastWalkIsErased(t *testing.T) {
	f := newFixture(t)
	routeID := f.uploadBlock(9, usualBlock)
	f.nameRoute(routeID, "The block")
	f.editWalk("day-9", walk.Change{Remeasure: true})
	f.requireNoError(f.Walks.Delete(f.ctx, "day-9"))
	assertEqual(t, "routes without counted walks", len(f.listRoutes()), 0)
	assertEqual(t, "route after deletion", f.uploadBlock(8, usualBlock), routeID)
	f.requireNoError(f.Trash.EraseAll(f.ctx))
	assertEqual(t, "route after erasure of its reference", f.uploadBlock(7, usualBlock), routeID)
	assertEqual(t, "name", f.listRoutes()[0].Name, "The block")

	trimmed := f.editWalk("day-8", walk.Change{Trim: &walk.Trim{ToSeconds: 600}})
	assertEqual(t, "half of the block shares route", trimmed.RouteID == routeID, false)
	assertEqual(t, "route without trim", f.editWalk("day-8", walk.Change{Trim: &walk.Trim{ToSeconds: 1e6}}).RouteID, routeID)

	f.requireNoError(f.Walks.Delete(f.ctx, "day-8"))
	f.requireNoError(f.Walks.Delete(f.ctx, "day-7"))
	f.requireNoError(f.Trash.EraseAll(f.ctx))
	rowCount, err := db.QueryOne[int](f.ctx, f.Store, `SELECT count(*) FROM walk_routes`)
	f.requireNoError(err)
	assertEqual(t, "rows after erasure", rowCount, 0)
	_, err = f.Walks.FindRoute(f.ctx, "The block")
	testutil.AssertError(t, err, apperr.KindNotFound)
}

func TestRoutes_AreAssignedToWalksOfEarlierRelease(t *testing.T) {
	f := newFixture(t)
	f.uploadBlock(2, usualBlock)
	f.uploadBlock(1, usualBlock)
	f.requireNoError(f.Store.Execute(f.ctx, `UPDATE walks SET route_id = 0; DELETE FROM walk_routes`))
	f.RunPeriodicTasks()
	if routes := f.listRoutes(); len(routes) != 1 || routes[0].WalkCount != 2 {
		t.Errorf("routes = %+v, expected one with two walks", routes)
	}
}

func TestUpload_SustainedCyclingSpeedCountsOnlyOnRequest(t *testing.T) {
	f := newFixture(t)
	f.uploadWalk("run", newCompleteUpload(f.newWalker(3*time.Hour).Move(3000, 4)))
	f.uploadWalk("ride", newCompleteUpload(f.newWalker(time.Hour).Move(3000, 5)))
	f.assertTotals(1, 3000)
	testutil.AssertContains(t, f.getWalk("ride").FormatSummary(f.ctx, f.loadPrefs()), "faster than most people can run")
	f.editWalk("ride", walk.Change{IsCounted: new(true)})
	f.assertTotals(2, 6000)
}
