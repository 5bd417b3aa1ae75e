package httpapi

import (
	"context"
	"net/http"

	"github.com/idea-leash/leash/server/feature/search"
)

func (s *Server) addSearchRoutes(r *router) {
	index := s.deps.Search
	r.add("GET /api/search", "search", "Search ideas, the wiki and transcripts", s.searchText)
	r.add("POST /api/ask", "askQuestion", "Answer a question, with citations", bindBody(s.askQuestion))
	r.add("GET /api/episodes/{id}/passages/{passage_id}", "getPassage", "Get a cited passage and the text around it", s.getPassage)
	r.add("GET /api/ideas/{id}/related", "listRelated", "List the earlier ideas and passages that an idea echoes", bindID(index.ListRelated))
	r.add("GET /api/digest", "getDigest", "Review what was heard and noted in the last seven days", bindNothing(index.BuildRecentDigest))
	r.add("POST /api/resurface", "resurface", "Pick one concept and one older idea", bindNothing(index.Resurface))
	r.add("GET /api/wiki/{id...}", "getWikiPage", "Render the wiki page with this page_id", bindID(index.RenderPage))
}

func (s *Server) searchText(r *http.Request, input struct {
	Query string `query:"q" doc:"The words to search for."`
}) (search.Hits, error) {
	return s.deps.Search.Search(r.Context(), input.Query)
}

type askRequest struct {
	Text     string      `json:"text"`
	Previous search.Turn `json:"previous,omitzero" doc:"The turn that a follow-up question refers to."`
}

func (s *Server) askQuestion(ctx context.Context, body askRequest) (search.Answer, error) {
	return s.deps.Search.AskAfter(ctx, body.Text, body.Previous)
}

func (s *Server) getPassage(r *http.Request, input struct {
	EpisodeID string      `path:"id" doc:"The episode's ID."`
	PassageID wholeNumber `path:"passage_id" doc:"The passage_id of a search hit or a citation."`
}) (search.PassageContext, error) {
	return s.deps.Search.GetPassageContext(r.Context(), input.EpisodeID, int64(input.PassageID.value))
}
