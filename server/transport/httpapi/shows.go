package httpapi

import (
	"context"
	"net/http"

	"github.com/idea-leash/leash/server/feature/episode"
)

const (
	artworkMediaType = "image/jpeg"
	opmlMediaType    = "text/x-opml"
)

func (s *Server) addShowRoutes(r *router) {
	episodes := s.deps.Episodes
	r.add("GET /api/shows", "listShows", "List followed shows", bindNothing(episodes.ListShows))
	r.add("POST /api/shows", "followShow", "Follow the show at a link", bindText(episodes.Follow))
	r.add("POST /api/shows/search", "searchShows", "Find shows by name in Apple's directory, or the show at a link", bindText(episodes.FindShows))
	r.add("GET /api/shows/opml", "exportShows", "Export the followed shows as OPML", bindNothing(s.exportShows)).setResponseMediaType(opmlMediaType)
	r.add("POST /api/shows/opml", "importShows", "Follow the shows in an OPML file", s.importShows).setRequestMediaTypes(opmlMediaType)
	r.add("GET /api/shows/{id}", "getShow", "Get a show with its description", bindID(episodes.GetShow))
	r.add("PATCH /api/shows/{id}", "updateShow", "Follow or unfollow a show, or choose whether its new episodes are prepared", bindIDAndBody(episodes.UpdateShow))
	r.add("DELETE /api/shows/{id}", "unfollowShow", "Unfollow a show", bindAction(episodes.Unfollow))
	r.add("POST /api/shows/{id}/refresh", "refreshShow", "Check a show's feed now", bindID(episodes.RefreshShow))
	r.add("GET /api/shows/{id}/artwork", "getShowArtwork", "Get a show's artwork", bindMedia(episodes.GetShowArtworkPath)).setResponseMediaType(artworkMediaType)
	r.add("GET /api/shows/{id}/items", "listShowItems", "List the items of a show's feed, newest first", s.listShowItems)
	r.add("GET /api/items/{id}", "getShowItem", "Get a show's item with its show notes", bindID(episodes.GetItem))
	r.add("GET /api/inbox", "listInbox", "List the new items of followed shows that were not added", bindNothing(episodes.ListInbox))
	r.add("DELETE /api/inbox/{id}", "dismissItem", "Remove an item from the inbox", bindAction(episodes.DismissItem))
}

func (s *Server) listShowItems(r *http.Request, input struct {
	ID     string      `path:"id" doc:"The show's ID."`
	Query  string      `query:"q" doc:"Words of the title. If no title has them, show notes are searched too."`
	Limit  wholeNumber `query:"limit" doc:"The maximum number of items; all by default."`
	Offset wholeNumber `query:"offset" doc:"The number of items to skip."`
}) ([]episode.Item, error) {
	return s.deps.Episodes.ListItems(r.Context(), input.ID, episode.ItemFilter{Query: input.Query, Limit: input.Limit.value, Offset: input.Offset.value})
}

type replyResponse struct {
	Reply string `json:"reply"`
}

func (s *Server) importShows(r *http.Request, _ noInput) (replyResponse, error) {
	reply, err := s.deps.Episodes.ImportOPML(r.Context(), r.Body)
	return replyResponse{reply}, err
}

func (s *Server) exportShows(ctx context.Context) (http.Handler, error) {
	document, err := s.deps.Episodes.ExportOPML(ctx)
	return serveAttachment("shows.opml", opmlMediaType, document), err
}
