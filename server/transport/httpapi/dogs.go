package httpapi

import (
	"net/http"
)

func (s *Server) addDogRoutes(r *router) {
	dogs := s.deps.Dogs
	r.add("GET /api/dogs", "listDogs", "List dogs, with today's walks", bindNothing(dogs.ListProgress))
	r.add("PUT /api/dogs/{id}", "saveDog", "Add or change a dog", bindWrite(dogs.Save))
	r.add("DELETE /api/dogs/{id}", "deleteDog", "Delete a dog", bindAction(dogs.Delete))
	r.add("POST /api/dogs/{id}/restore", "restoreDog", "Restore a deleted dog", bindAction(dogs.Restore))
	r.add("PUT /api/dogs/{id}/photo", "setDogPhoto", "Replace a dog's photo", s.setDogPhoto).setRequestMediaTypes("image/*")
	r.add("GET /api/dogs/{id}/photo", "getDogPhoto", "Get a dog's photo", s.getDogPhoto).setResponseMediaType("image/jpeg")
	r.add("DELETE /api/dogs/{id}/photo", "removeDogPhoto", "Remove a dog's photo", bindAction(dogs.RemovePhoto))
}

func (s *Server) setDogPhoto(r *http.Request, input idInput) (ack, error) {
	return ack(input), s.deps.Dogs.SetPhoto(r.Context(), input.ID, r.Body)
}

func (s *Server) getDogPhoto(r *http.Request, input struct {
	ID   string `path:"id" doc:"The dog's ID."`
	Hash string `query:"hash" doc:"The dog's photo_hash. With it, the response may be cached for 30 days."`
}) (http.Handler, error) {
	jpeg, err := s.deps.Dogs.GetPhoto(r.Context(), input.ID)
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "image/jpeg")
		if input.Hash != "" {
			w.Header().Set("Cache-Control", "private, max-age=2592000, immutable")
		}
		_, _ = w.Write(jpeg) // A disconnected client repeats its request.
	}), err
}
