package httpapi

import (
	"context"
	"net/http"
	"time"

	"github.com/idea-leash/leash/server/feature/idea"
)

func (s *Server) addIdeaRoutes(r *router) {
	ideas := s.deps.Ideas
	r.add("PUT /api/clips/{id}", "addClip", "Save a voice recording as an idea", s.addClip).setRequestMediaTypes("audio/*")
	r.add("POST /api/ideas", "addIdea", "Save a typed idea", bindBody(ideas.AddText))
	r.add("GET /api/ideas", "listIdeas", "List ideas, newest first", s.listIdeas)
	r.add("GET /api/ideas/{id}", "getIdea", "Get an idea", bindID(ideas.Get))
	r.add("PATCH /api/ideas/{id}", "editIdea", "Replace an idea's text", bindIDAndBody(s.editIdea))
	r.add("DELETE /api/ideas/{id}", "deleteIdea", "Delete an idea", bindAction(ideas.Delete))
	r.add("POST /api/ideas/{id}/restore", "restoreIdea", "Restore a deleted idea", bindAction(ideas.Restore))
	r.add("GET /api/ideas/{id}/audio", "getIdeaAudio", "Get an idea's recording", bindMedia(ideas.GetAudioPath)).setResponseMediaType("audio/*")
	s.addInboxRoutes(r)
	s.addReminderRoutes(r)
	s.addSearchRoutes(r)
}

func (s *Server) addClip(r *http.Request, input struct {
	ID             string         `path:"id" doc:"The idea's ID, which the caller generates."`
	WalkID         string         `query:"walk" doc:"The ID of the walk during which it was recorded."`
	At             time.Time      `query:"at" doc:"When it was recorded."`
	Lat            optionalNumber `query:"lat" doc:"The latitude in degrees."`
	Lon            optionalNumber `query:"lon" doc:"The longitude in degrees."`
	EpisodeID      string         `query:"episode" doc:"The ID of the episode that was playing."`
	EpisodeSeconds optionalNumber `query:"episode_s" doc:"The position in that episode."`
}) (idea.Idea, error) {
	clip := idea.Clip{ID: input.ID, WalkID: input.WalkID, At: input.At, Lat: input.Lat.value, Lon: input.Lon.value, EpisodeID: input.EpisodeID}
	if seconds := input.EpisodeSeconds.value; seconds != nil {
		clip.EpisodeSeconds = *seconds
	}
	return s.deps.Ideas.AddClip(r.Context(), clip, r.Body)
}

func (s *Server) listIdeas(r *http.Request, input struct {
	Query     string      `query:"q" doc:"List only ideas that match these words."`
	Before    time.Time   `query:"before" doc:"List only ideas from before this time."`
	Since     time.Time   `query:"since" doc:"List only ideas from this time on."`
	Tag       string      `query:"tag" doc:"List only ideas with this tag."`
	WalkID    string      `query:"walk" doc:"List only the ideas of the walk with this ID."`
	EpisodeID string      `query:"episode" doc:"List only the ideas recorded during the episode with this ID."`
	View      string      `query:"view" doc:"inbox (not archived), pinned or archived; all ideas by default."`
	Limit     wholeNumber `query:"limit" doc:"The maximum number of ideas; 50 by default."`
}) ([]idea.Idea, error) {
	return s.deps.Ideas.List(r.Context(), idea.Filter{
		Query: input.Query, Since: input.Since, Before: input.Before, Tag: input.Tag, WalkID: input.WalkID, EpisodeID: input.EpisodeID,
		View: idea.View(input.View), Limit: input.Limit.value,
	})
}

func (s *Server) editIdea(ctx context.Context, id string, body textRequest) (idea.Idea, error) {
	return s.deps.Ideas.UpdateText(ctx, id, body.Text)
}
