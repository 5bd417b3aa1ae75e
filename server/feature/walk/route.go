package walk

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	maxRouteNameRunes = 60
	maxListedRoutes   = 200
	// usualWalkCount is the number of latest walks whose median is a route's usual duration and distance.
	usualWalkCount = 9
	// nearbyMeters is the largest distance from the start of the latest walk to the start of a nearby route.
	nearbyMeters = 1500
)

// RouteSummary is a Route without coordinates, which any token may read.
type RouteSummary struct {
	ID int64 `json:"id"`
	// Name is empty until the owner names the route.
	Name         string  `json:"name"`
	WalkCount    int     `json:"walks"`
	LastWalkedAt db.Time `json:"last_walked_at"`
	// UsualMeters and UsualSeconds are medians of the latest walks. The time is time outside.
	UsualMeters  float64 `json:"usual_m"`
	UsualSeconds float64 `json:"usual_s"`
}

// Route describes the counted walks that follow one path, in either direction.
type Route struct {
	RouteSummary
	// IsNearby is true if the route starts near the latest tracked walk.
	IsNearby        bool     `json:"nearby"`
	SimplifiedRoute Polyline `json:"sketch" db:"sketch"`
}

// RouteChange is an update of a route. An empty Name removes the name.
type RouteChange struct {
	Name string `json:"name"`
}

// RouteComparison relates a walk to the earlier counted walks on its route.
type RouteComparison struct {
	RouteID      int64  `json:"id"`
	Name         string `json:"name"`
	EarlierCount int    `json:"earlier_walks"`
	// UsualSeconds is the median time outside of the latest of them, or 0 if there is none.
	UsualSeconds float64 `json:"usual_s"`
	// IsQuickest is true if the walk took less time than each of at least two of them.
	IsQuickest bool `json:"quickest"`
}

// ListRoutes returns the routes that are named or were walked twice: the named ones first, then the most walked.
func (s *Service) ListRoutes(ctx context.Context) ([]Route, error) {
	return s.queryRoutes(ctx, `(member_count > 1 OR name != '') GROUP BY r.id HAVING walk_count > 1 OR name != ''
		ORDER BY name != '' DESC, walk_count DESC, last_walked_at DESC LIMIT ?`, maxListedRoutes)
}

// GetRoute returns a route that has a counted walk.
func (s *Service) GetRoute(ctx context.Context, id string) (Route, error) {
	routes, err := s.queryRoutes(ctx, `r.id = ? GROUP BY r.id`, id)
	if len(routes) == 0 {
		return Route{}, cmp.Or(err, newRouteNotFoundError(id))
	}
	return routes[0], nil
}

// FindRoute returns the route whose ID or name is reference.
func (s *Service) FindRoute(ctx context.Context, reference string) (Route, error) {
	routes, err := s.ListRoutes(ctx)
	if err != nil {
		return Route{}, err
	}
	if index := slices.IndexFunc(routes, func(r Route) bool { return r.Name != "" && strings.EqualFold(r.Name, reference) }); index >= 0 {
		return routes[index], nil
	}
	return s.GetRoute(ctx, reference)
}

// EditRoute applies change to a route.
func (s *Service) EditRoute(ctx context.Context, id string, change RouteChange) (Route, error) {
	name := strings.Join(strings.Fields(change.Name), " ")
	if utf8.RuneCountInString(name) > maxRouteNameRunes {
		return Route{}, apperr.Invalid("walk.route.name_too_long", "limit", maxRouteNameRunes)
	}
	route, err := s.GetRoute(ctx, id)
	if err != nil {
		return Route{}, err
	}
	route.Name = name
	return route, s.store.Execute(ctx, `UPDATE walk_routes SET name = ? WHERE id = ?`, name, route.ID)
}

func newRouteNotFoundError(id string) error { return apperr.NotFound("walk.route.not_found", "id", id) }

// queryRoutes completes clauses, which start with a condition on walk_routes r and group by r.id.
func (s *Service) queryRoutes(ctx context.Context, clauses string, args ...any) ([]Route, error) {
	latestWalks := fmt.Sprintf(`(SELECT * FROM walks WHERE route_id = listed.id AND counts = 1 ORDER BY started_at DESC LIMIT %d)`, usualWalkCount)
	rows, err := db.QueryAll[struct {
		Route
		Distances, Durations db.JSON[[]float64]
	}](ctx, s.store, `SELECT listed.*, (SELECT sketch FROM `+latestWalks+`) AS sketch,
			(SELECT json_group_array(distance_m) FROM `+latestWalks+`) AS distances,
			(SELECT json_group_array(outside_s) FROM `+latestWalks+`) AS durations
		FROM (SELECT r.id, name, count(*) AS walk_count, max(started_at) AS last_walked_at
			FROM walk_routes r CROSS JOIN walks ON route_id = r.id AND counts = 1 WHERE `+clauses+`) listed`, args...)
	if err != nil {
		return nil, fmt.Errorf("query routes: %w", err)
	}
	latest, err := queryRecords(ctx, s.store, `INDEXED BY walks_shown WHERE `+visibleCondition+` AND route_id != 0 ORDER BY started_at DESC LIMIT 1`)
	routes := make([]Route, len(rows))
	for i, row := range rows {
		row.UsualMeters, row.UsualSeconds = computeMedian(row.Distances.V), computeMedian(row.Durations.V)
		row.IsNearby = len(latest) > 0 && track.Haversine(row.SimplifiedRoute[0], latest[0].SimplifiedRoute[0]) <= nearbyMeters
		routes[i] = row.Route
	}
	return routes, err
}

// computeMedian returns 0 for no values.
func computeMedian(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return math.Round((sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2)
}

// CompareWithRoute returns false if w is not counted or has no route.
func (s *Service) CompareWithRoute(ctx context.Context, q db.Querier, w Walk) (RouteComparison, bool, error) {
	name, found, err := db.QueryOptional[string](ctx, q, `SELECT name FROM walk_routes WHERE id = ?`, w.RouteID)
	if !found || !w.IsCounted {
		return RouteComparison{}, false, err
	}
	durations, err := db.QueryAll[float64](ctx, q, `SELECT outside_s FROM walks WHERE route_id = ? AND counts = 1 AND started_at < ?
		ORDER BY started_at DESC`, w.RouteID, w.StartedAt)
	return RouteComparison{
		RouteID: w.RouteID, Name: name, EarlierCount: len(durations), UsualSeconds: computeMedian(durations[:min(len(durations), usualWalkCount)]),
		IsQuickest: len(durations) > 1 && w.OutsideSeconds < slices.Min(durations),
	}, err == nil, err
}

// FormatSummary compares w, the walk of c, with the usual time. It returns "" for the first walk on a route.
func (c RouteComparison) FormatSummary(ctx context.Context, w Walk) string {
	if c.EarlierCount == 0 {
		return ""
	}
	difference := (time.Duration(w.OutsideSeconds-c.UsualSeconds) * time.Second).Round(time.Minute)
	messageID := "walk.route.usual_time"
	switch {
	case difference < 0:
		messageID = "walk.route.shorter_time"
	case difference > 0:
		messageID = "walk.route.longer_time"
	}
	return i18n.Format(ctx, messageID, "number", i18n.Integer(c.EarlierCount+1), "name", c.Name, "is_quickest", c.IsQuickest && difference < 0,
		"difference", prefs.FormatDuration(ctx, difference.Abs()), "usual", formatSeconds(ctx, c.UsualSeconds))
}

// FormatLine describes r in one line, with its ID.
func (r RouteSummary) FormatLine(ctx context.Context, preferences prefs.Prefs) string {
	return i18n.Format(ctx, "walk.route.line", "title", formatRouteTitle(ctx, r.Name), "id", r.ID, "distance", preferences.FormatDistance(r.UsualMeters),
		"duration", formatSeconds(ctx, r.UsualSeconds), "walks", formatPlural(ctx, "walk.walk_count", r.WalkCount))
}

func formatRouteTitle(ctx context.Context, name string) string {
	return cmp.Or(name, i18n.Format(ctx, "walk.route.unnamed"))
}

// FormatRoutes returns one line for each route.
func FormatRoutes(ctx context.Context, routes []Route, preferences prefs.Prefs) string {
	lines := make([]string, len(routes))
	for i, route := range routes {
		lines[i] = route.FormatLine(ctx, preferences)
	}
	return cmp.Or(strings.Join(lines, "\n"), i18n.Format(ctx, "walk.route.none"))
}

// ListRouteNames returns the name of every named route, by ID.
func (s *Service) ListRouteNames(ctx context.Context) (map[int64]string, error) {
	names, err := db.QueryOne[db.JSON[map[int64]string]](ctx, s.store, `SELECT json_group_object(id, name) FROM walk_routes WHERE name != ''`)
	return names.V, err
}
