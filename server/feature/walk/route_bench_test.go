package walk

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// generateLoop returns a closed line from one door. seed determines its shape, and random its error.
func generateLoop(seed int, random *rand.Rand) (line Polyline, meters float64) {
	shape := rand.New(rand.NewPCG(uint64(seed), 0))
	radius, heading, phase := 200+500*shape.Float64(), 2*math.Pi*shape.Float64(), 2*math.Pi*shape.Float64()
	for i := range maxRoutePoints {
		angle := 2 * math.Pi * float64(i) / (maxRoutePoints - 1)
		scale := radius * (1 + 0.25*math.Sin(angle/2)*math.Sin(3*angle+phase))
		north := scale*math.Cos(heading+angle) - radius*math.Cos(heading) + 4*random.NormFloat64()
		east := scale*math.Sin(heading+angle) - radius*math.Sin(heading) + 4*random.NormFloat64()
		line = append(line, track.Point{north / track.MetersPerDegree, 10 + east/track.MetersPerDegree})
	}
	return line, 2 * math.Pi * radius
}

// BenchmarkRoutes assigns 10,000 walks from one door. Half repeat 20 routes, and the others have random shapes.
func BenchmarkRoutes(b *testing.B) {
	const walkCount = 10_000
	env, ctx, random := testutil.NewEnv(b), b.Context(), rand.New(rand.NewPCG(1, 2))
	s := NewService(Deps{Store: env.Store, Queue: env.Queue, Now: env.Now})
	env.Write(func(tx *db.Tx) error {
		for i := range walkCount {
			start, seed := db.NewTime(env.Now().Add(-time.Duration(i+1)*8*time.Hour)), i
			if i%2 == 0 {
				seed = i % 40
			}
			r := &record{ID: fmt.Sprint(i), Kind: KindDog, State: StateDone, Day: start.Format(time.DateOnly), IsCounted: true}
			r.StartedAt, r.EndedAt, r.RecordedFrom, r.RecordedTo, r.LastReceivedAt = start, start, start, start, start
			line, meters := generateLoop(seed, random)
			r.DistanceMeters, r.SimplifiedRoute = meters, line[:maxSimplifiedRoutePoints]
			testutil.RequireNoError(b, saveRow(ctx, tx, r))
			testutil.RequireNoError(b, tx.Execute(ctx, `INSERT INTO walk_shapes VALUES (?, ?, '[]', '[]')`, r.ID, line))
		}
		return nil
	})
	start := time.Now()
	testutil.RequireNoError(b, s.assignMissingRoutes(ctx))
	assignmentMillis := float64(time.Since(start).Milliseconds()) / walkCount
	for b.Loop() {
		_, err := s.ListRoutes(ctx)
		testutil.RequireNoError(b, err)
	}
	routeCount, err := db.QueryOne[float64](ctx, env.Store, `SELECT count(DISTINCT route_id) FROM walks WHERE id % 2 = 0`)
	testutil.RequireNoError(b, err)
	b.ReportMetric(assignmentMillis, "ms/assignment")
	b.ReportMetric(routeCount, "routes-of-20")
}
