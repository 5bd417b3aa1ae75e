package httpapi

import (
	"context"
	"net/http"

	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/review"
)

func (s *Server) addEpisodeRoutes(r *router) {
	episodes := s.deps.Episodes
	r.add("GET /api/episodes", "listEpisodes", "List episodes, newest first", s.listEpisodes)
	r.add("POST /api/episodes", "addEpisode", "Add an episode from a link, share text or a choice's token", bindBody(s.addEpisode))
	r.add("POST /api/episodes/upload", "uploadEpisode", "Add an episode from an audio or transcript file", bindFiles(episodes.IngestFiles)).setRequestMediaTypes(formMediaType)
	r.add("GET /api/episodes/{id}", "getEpisode", "Get an episode with its notes, chapters and quiz progress", bindID(s.getEpisode))
	r.add("PATCH /api/episodes/{id}", "updateEpisode", "Rename an episode, or mark it as played or unplayed", bindIDAndBody(episodes.Update))
	r.add("DELETE /api/episodes/{id}", "deleteEpisode", "Delete an episode", bindAction(episodes.Delete))
	r.add("POST /api/episodes/{id}/cancel", "cancelEpisode", "Stop preparing an episode", bindID(episodes.Cancel))
	r.add("POST /api/episodes/{id}/retry", "retryEpisode", "Resume preparing an episode", bindID(episodes.Retry))
	r.add("GET /api/episodes/{id}/transcript", "getTranscript", "Get an episode's transcript", bindID(episodes.GetTranscript))
	r.add("GET /api/episodes/{id}/audio", "getEpisodeAudio", "Get an episode's audio", bindMedia(episodes.GetAudioPath)).setResponseMediaType("audio/*")
	r.add("GET /api/episodes/{id}/artwork", "getEpisodeArtwork", "Get an episode's artwork", bindMedia(episodes.GetArtworkPath)).setResponseMediaType(artworkMediaType)
	r.add("GET /api/queue", "listQueue", "List the play queue, in order", bindNothing(episodes.ListQueue))
	r.add("PUT /api/queue/{id}", "enqueueEpisode", "Add an episode to the play queue, or move it", bindWrite(episodes.Enqueue))
	r.add("DELETE /api/queue/{id}", "dequeueEpisode", "Remove an episode from the play queue", bindAction(episodes.Dequeue))
	s.addShowRoutes(r)
}

func (s *Server) listEpisodes(r *http.Request, input struct {
	Limit wholeNumber `query:"limit" doc:"The maximum number of episodes; all by default."`
}) ([]episode.Episode, error) {
	return s.deps.Episodes.ListNewest(r.Context(), input.Limit.value)
}

type episodeRequest struct {
	Text  string `json:"text,omitempty" doc:"A link, or a podcast app's share text."`
	Token string `json:"token,omitempty" doc:"The token of a choice in an earlier response, or the ID of a show's item."`
}

func (s *Server) addEpisode(ctx context.Context, body episodeRequest) (episode.IngestResult, error) {
	if body.Token != "" {
		return s.deps.Episodes.IngestChoice(ctx, body.Token)
	}
	return s.deps.Episodes.Ingest(ctx, body.Text)
}

type episodeResponse struct {
	episode.Detail
	Quiz review.QuizProgress `json:"quiz"`
}

func (s *Server) getEpisode(ctx context.Context, id string) (episodeResponse, error) {
	detail, err := s.deps.Episodes.Get(ctx, id)
	if err != nil {
		return episodeResponse{}, err
	}
	progress, err := s.deps.Reviews.GetQuizProgress(ctx, id)
	return episodeResponse{detail, progress}, err
}
