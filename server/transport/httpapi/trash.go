package httpapi

import (
	"net/http"

	"github.com/idea-leash/leash/server/feature/trash"
)

func (s *Server) addTrashRoutes(r *router) {
	r.add("GET /api/trash", "listTrash", "List the deleted items that can be restored", bindNothing(s.deps.Trash.List))
	r.add("POST /api/photos/{id}/restore", "restorePhoto", "Restore a deleted photo", bindAction(s.deps.Photos.Restore))
	r.add("POST /api/marks/{id}/restore", "restoreMark", "Restore a deleted mark", bindAction(s.deps.Listening.RestoreMark))
	r.add("POST /api/episodes/{id}/restore", "restoreEpisode", "Restore a deleted episode", bindAction(s.deps.Episodes.Restore))
	r.add("DELETE /api/trash/{kind}/{id}", "eraseTrashItem", "Erase a deleted item now", s.eraseTrashItem)
	r.add("DELETE /api/trash", "emptyTrash", "Erase every deleted item now", s.emptyTrash)
	r.add("GET /api/trash/photo/{id}/picture", "getTrashPhotoImage", "Get a deleted photo's thumbnail",
		bindMedia(s.deps.Photos.GetDeletedThumbnailPath)).setResponseMediaType("image/jpeg")
}

func (s *Server) eraseTrashItem(r *http.Request, input struct {
	Kind string `path:"kind" enum:"walk,idea,photo,mark,episode,dog" doc:"The item's kind."`
	ID   string `path:"id" doc:"The item's ID."`
}) (noContent, error) {
	return noContent{}, s.deps.Trash.Erase(r.Context(), trash.Kind(input.Kind), input.ID)
}

func (s *Server) emptyTrash(r *http.Request, _ noInput) (noContent, error) {
	return noContent{}, s.deps.Trash.EraseAll(r.Context())
}
