package operation

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
)

type walksArgs struct {
	Limit  int       `json:"limit,omitempty" default:"1000" help:"How many walks to list." jsonschema:"how many walks to list; 20 if left out"`
	Kind   walk.Kind `json:"kind,omitempty" help:"List only podcast, dog or plain walks." jsonschema:"podcast, dog or plain"`
	Dog    string    `json:"dog,omitempty" placeholder:"NAME" help:"List only this dog's walks." jsonschema:"a dog's name"`
	Route  string    `json:"route,omitempty" help:"List only the walks on the route with this name or ID." jsonschema:"a route's name or id"`
	Period string    `json:"period,omitempty" help:"List only the walks of a period, such as 2026, 2026-06 or “last week”." jsonschema:"a period, such as 2026, 2026-06, last week or since March"`
}

func (e *Executor) listWalks(ctx context.Context, args walksArgs) (result Result[[]walk.Summary], err error) {
	filter, err := e.resolveFilter(ctx, args)
	if err != nil {
		return result, err
	}
	limit := cmp.Or(args.Limit, defaultListLimit)
	walks, err := e.deps.Walks.List(ctx, walk.PageRequest{Filter: filter, Limit: limit})
	if err != nil {
		return result, err
	}
	preferences, err := prefs.Load(ctx, e.deps.Store)
	result = newListResult(walk.FormatList(ctx, selectReplyItems(walks), preferences), selectSummaries(walks), limit)
	if err != nil || filter == (walk.Filter{}) {
		return result, err
	}
	if len(walks) == 0 {
		result.Reply = i18n.Format(ctx, "operation.walk.no_match")
		return result, nil
	}
	total, err := e.deps.Walks.Sum(ctx, e.deps.Store, filter)
	result.Reply = i18n.Format(ctx, "operation.walk.filter_total", "count", total.WalkCount, "distance", preferences.FormatDistance(total.DistanceMeters),
		"duration", prefs.FormatDuration(ctx, time.Duration(total.OutsideSeconds)*time.Second)) + "\n" + result.Reply
	return result, err
}

func (e *Executor) resolveFilter(ctx context.Context, args walksArgs) (filter walk.Filter, err error) {
	if args.Period != "" {
		if filter, err = e.deps.Walks.ParsePeriod(ctx, args.Period); err != nil {
			return filter, err
		}
	}
	filter.Kind = args.Kind
	if args.Dog != "" {
		found, err := e.deps.Dogs.Find(ctx, args.Dog)
		if err != nil {
			return filter, err
		}
		filter.DogID = found.ID
	}
	if args.Route != "" {
		found, err := e.deps.Walks.FindRoute(ctx, args.Route)
		if err != nil {
			return filter, err
		}
		filter.RouteID = found.ID
	}
	return filter, nil
}

type routesArgs struct {
	Command string   `arg:"" optional:"" name:"name" json:"command,omitempty" help:"Leave out to list the routes." jsonschema:"name; leave out to list the routes"`
	Route   string   `arg:"" optional:"" json:"route,omitempty" help:"The route's ID or present name." jsonschema:"the route's id or present name"`
	Name    FreeText `arg:"" optional:"" name:"new-name" json:"name,omitempty" help:"Its new name. Leave out to remove the name." jsonschema:"its new name"`
}

func (e *Executor) editRoutes(ctx context.Context, args routesArgs) (result Result[[]walk.RouteSummary], err error) {
	switch {
	case args == routesArgs{}:
	case args.Command == "name" && args.Route != "":
		var route walk.Route
		if route, err = e.deps.Walks.FindRoute(ctx, args.Route); err == nil {
			_, err = e.deps.Walks.EditRoute(ctx, strconv.FormatInt(route.ID, 10), walk.RouteChange{Name: string(args.Name)})
		}
	default:
		err = apperr.Invalid("operation.walk.routes_args_invalid", "command", args.Command)
	}
	if err != nil {
		return result, err
	}
	routes, routesErr := e.deps.Walks.ListRoutes(ctx)
	preferences, prefsErr := prefs.Load(ctx, e.deps.Store)
	summaries := make([]walk.RouteSummary, len(routes))
	for i, route := range routes {
		summaries[i] = route.RouteSummary
	}
	return newResult(walk.FormatRoutes(ctx, selectReplyItems(routes), preferences), summaries), errors.Join(routesErr, prefsErr)
}

type yearArgs struct {
	Year int `arg:"" optional:"" json:"year,omitempty" help:"The current year if left out." jsonschema:"the current year if left out"`
}

func (e *Executor) getYearReview(ctx context.Context, args yearArgs) (result Result[report.YearReview], err error) {
	review, err := e.deps.Reports.GetYearReview(ctx, args.Year)
	if err != nil {
		return result, err
	}
	preferences, err := prefs.Load(ctx, e.deps.Store)
	text := review.FormatText(ctx, preferences)
	review.Days = nil // 365 rows would fill a small model's context window.
	return newResult(text, review), err
}
