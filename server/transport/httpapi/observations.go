package httpapi

import (
	"context"
	"net/http"
	"time"

	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
)

// addObservationRoutes adds the routes of missions and of the photos that complete them.
func (s *Server) addObservationRoutes(r *router) {
	r.add("GET /api/missions", "listMissions", "List all missions", bindNothing(s.deps.Missions.List))
	r.add("PUT /api/walks/{walk}/missions/{id}", "completeMission", "Complete a mission with an idea or a photo", s.completeMission)
	r.add("GET /api/photos", "listPhotos", "List photos, newest first", s.listPhotos)
	r.add("PUT /api/photos/{id}", "addPhoto", "Save a photo", s.addPhoto).setRequestMediaTypes("image/*")
	r.add("PATCH /api/photos/{id}", "setPhotoLabels", "Replace a photo's labels", bindIDAndBody(s.setPhotoLabels))
	r.add("DELETE /api/photos/{id}", "deletePhoto", "Delete a photo", bindAction(s.deps.Photos.Delete))
	r.add("GET /api/photos/{id}/picture", "getPhotoImage", "Get a photo's image", s.getPhotoImage).setResponseMediaType("image/jpeg")
	r.add("GET /api/attachments/{name}", "getAttachment", "Get an image that a wiki page shows", s.getAttachment).setResponseMediaType("image/jpeg")
}

func (s *Server) completeMission(r *http.Request, input struct {
	WalkID    string `path:"walk" doc:"The walk's ID."`
	MissionID string `path:"id" doc:"The mission's ID."`
	Body      mission.Proof
}) (mission.Mission, error) {
	return s.deps.Missions.Complete(r.Context(), input.WalkID, input.MissionID, input.Body)
}

func (s *Server) listPhotos(r *http.Request, input struct {
	Before time.Time `query:"before" doc:"List only photos taken before this time."`
}) ([]photo.Photo, error) {
	return s.deps.Photos.List(r.Context(), input.Before)
}

func (s *Server) addPhoto(r *http.Request, input struct {
	ID     string         `path:"id" doc:"The photo's ID, which the caller generates."`
	WalkID string         `query:"walk" doc:"The ID of the walk during which it was taken."`
	At     time.Time      `query:"at" doc:"When it was taken."`
	Lat    optionalNumber `query:"lat" doc:"The latitude in degrees."`
	Lon    optionalNumber `query:"lon" doc:"The longitude in degrees."`
}) (photo.Photo, error) {
	upload := photo.Upload{ID: input.ID, WalkID: input.WalkID, At: input.At, Lat: input.Lat.value, Lon: input.Lon.value}
	return s.deps.Photos.Add(r.Context(), upload, r.Body)
}

type labelsRequest struct {
	Labels []string `json:"labels"`
}

func (s *Server) setPhotoLabels(ctx context.Context, id string, body labelsRequest) (photo.Photo, error) {
	return s.deps.Photos.SetLabels(ctx, id, body.Labels)
}

func (s *Server) getPhotoImage(r *http.Request, input struct {
	ID    string `path:"id" doc:"The photo's ID."`
	Small string `query:"small" doc:"Selects the thumbnail if present, with any value or none."`
}) (http.Handler, error) {
	return serveMedia(s.deps.Photos.GetPath(r.Context(), input.ID, r.URL.Query().Has("small")))
}

func (s *Server) getAttachment(r *http.Request, input struct {
	Name string `path:"name" doc:"The attachment's file name."`
}) (http.Handler, error) {
	return serveMedia(s.deps.Photos.GetAttachmentPath(r.Context(), input.Name))
}
