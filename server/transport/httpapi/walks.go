package httpapi

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/walk"
)

const gpxMediaType = "application/gpx+xml"

func (s *Server) addWalkRoutes(r *router) {
	walks := s.deps.Walks
	r.add("GET /api/walks", "listWalks", "List walks, newest first", s.listWalks)
	r.add("PUT /api/walks/{id}", "uploadWalk", "Add new fixes to a walk, in any order; ended_at ends it", bindIDAndBody(walks.Upload))
	r.add("PUT /api/walks/{id}/manual", "saveManualWalk", "Log a walk by hand, or replace its figures", bindIDAndBody(walks.SaveManual))
	r.add("GET /api/walks/{id}", "getWalk", "Get a walk with its route, ideas, missions and photos", bindID(s.getWalk))
	r.add("PATCH /api/walks/{id}", "editWalk", "Change, trim or remeasure a walk", bindIDAndBody(s.editWalk))
	r.add("DELETE /api/walks/{id}", "deleteWalk", "Delete a walk", bindAction(walks.Delete))
	r.add("POST /api/walks/{id}/restore", "restoreWalk", "Restore a deleted walk", bindAction(walks.Restore))
	r.add("GET /api/walks/{id}/gpx", "exportWalk", "Export a walk as GPX", s.exportWalk).setResponseMediaType(gpxMediaType)
	r.add("POST /api/import", "importWalks", "Import GPX, FIT, TCX or CSV files, or ZIP archives of them", bindFiles(walks.ImportAll)).setRequestMediaTypes(formMediaType)
	r.add("GET /api/remeasure", "countOutdatedWalks", "Count the walks that an earlier method measured", bindNothing(walks.CountOutdated))
	r.add("GET /api/remeasure/preview", "previewRemeasure", "Show how the current method would change those walks", bindNothing(walks.PreviewRemeasure))
	r.add("POST /api/remeasure", "remeasureWalks", "Measure those walks again", bindNothing(walks.Remeasure))
	r.add("GET /api/activity", "getActivity", "Get overall, daily and weekly totals", bindNothing(walks.GetActivity))
	r.add("GET /api/walk-totals", "sumWalks", "Sum the counted walks that match a filter", s.sumWalks)
	r.add("GET /api/years/{year}", "getYearReview", "Get a year in review", s.getYearReview)
	r.add("GET /api/routes", "listRoutes", "List repeated and named routes", bindNothing(walks.ListRoutes))
	r.add("GET /api/routes/{id}", "getRoute", "Get a route", bindID(walks.GetRoute))
	r.add("PATCH /api/routes/{id}", "editRoute", "Name a route", bindIDAndBody(walks.EditRoute))
	r.add("GET /api/badges", "listBadges", "List all badges", bindNothing(s.deps.Badges.List))
	r.add("GET /api/map", "getMap", "Get every route and located idea", bindNothing(s.getMap))
}

// WalkFilterInput is exported because huma ignores the fields of an unexported embedded type.
type WalkFilterInput struct {
	Kind     string      `query:"kind" enum:"podcast,dog,plain" doc:"Select walks of this kind."`
	DogID    string      `query:"dog" doc:"Select the walks of the dog with this ID."`
	RouteID  wholeNumber `query:"route" doc:"Select the walks on the route with this ID."`
	FirstDay string      `query:"from" doc:"The first day to select, such as 2026-08-01."`
	LastDay  string      `query:"to" doc:"The last day to select."`
}

func (f WalkFilterInput) toFilter() walk.Filter {
	return walk.Filter{Kind: walk.Kind(f.Kind), DogID: f.DogID, RouteID: int64(f.RouteID.value), FirstDay: f.FirstDay, LastDay: f.LastDay}
}

func (s *Server) sumWalks(r *http.Request, input WalkFilterInput) (walk.Total, error) {
	return s.deps.Walks.Sum(r.Context(), s.deps.Store, input.toFilter())
}

func (s *Server) getYearReview(r *http.Request, input struct {
	Year int `path:"year" doc:"A year, such as 2026."`
}) (report.YearReview, error) {
	return s.deps.Reports.GetYearReview(r.Context(), input.Year)
}

func (s *Server) listWalks(r *http.Request, input struct {
	WalkFilterInput
	Before time.Time   `query:"before" doc:"List only walks that started before this time."`
	Limit  wholeNumber `query:"limit" doc:"The maximum number of walks; 30 by default."`
}) ([]walk.Walk, error) {
	return s.deps.Walks.List(r.Context(), walk.PageRequest{Filter: input.toFilter(), Before: input.Before, Limit: input.Limit.value})
}

type walkResponse struct {
	walk.Detail
	Ideas    []idea.Idea          `json:"ideas"`
	Missions []mission.Completion `json:"missions"`
	Photos   []photo.Photo        `json:"photos"`
}

func (s *Server) getWalk(ctx context.Context, id string) (walkResponse, error) {
	detail, err := s.deps.Walks.Get(ctx, id)
	if err != nil {
		return walkResponse{}, err
	}
	return s.buildWalkResponse(ctx, detail)
}

func (s *Server) editWalk(ctx context.Context, id string, change walk.Change) (walkResponse, error) {
	detail, err := s.deps.Walks.Edit(ctx, id, change)
	if err != nil {
		return walkResponse{}, err
	}
	return s.buildWalkResponse(ctx, detail)
}

func (s *Server) buildWalkResponse(ctx context.Context, detail walk.Detail) (walkResponse, error) {
	ideas, ideasErr := s.deps.Ideas.ListByWalk(ctx, s.deps.Store, detail.ID)
	missions, missionsErr := s.deps.Missions.ListByWalk(ctx, s.deps.Store, detail.ID)
	photos, photosErr := s.deps.Photos.ListByWalk(ctx, s.deps.Store, detail.ID)
	return walkResponse{detail, ideas, missions, photos}, errors.Join(ideasErr, missionsErr, photosErr)
}

func (s *Server) exportWalk(r *http.Request, input struct {
	ID             string `path:"id" doc:"The resource's ID."`
	ShouldHideEnds bool   `query:"hide_ends" doc:"Omit at least 200 m around the start and the end."`
}) (http.Handler, error) {
	found, err := s.deps.Walks.Find(r.Context(), s.deps.Store, input.ID)
	if err != nil {
		return nil, err
	}
	export := s.deps.Walks.ExportGPX
	if input.ShouldHideEnds {
		export = s.deps.Walks.ExportGPXWithoutEnds
	}
	var gpx bytes.Buffer
	err = export(r.Context(), input.ID, &gpx)
	return serveAttachment("walk-"+found.Day+".gpx", gpxMediaType, gpx.Bytes()), err
}

type mapResponse struct {
	Routes []walk.MapLine `json:"routes"`
	Ideas  []idea.Pin     `json:"ideas"`
}

func (s *Server) getMap(ctx context.Context) (mapResponse, error) {
	routes, routesErr := s.deps.Walks.ListMapLines(ctx)
	pins, pinsErr := s.deps.Ideas.ListPins(ctx)
	return mapResponse{routes, pins}, errors.Join(routesErr, pinsErr)
}
