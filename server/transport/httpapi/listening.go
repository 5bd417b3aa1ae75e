package httpapi

import (
	"context"
	"net/http"

	"github.com/idea-leash/leash/server/feature/listening"
)

const oggMediaType = "audio/ogg"

func (s *Server) addListeningRoutes(r *router) {
	history := s.deps.Listening
	r.add("PUT /api/heard/{id}", "addPlayback", "Record a played range of an episode", bindWrite(history.AddPlayback))
	r.add("PUT /api/marks/{id}", "addMark", "Mark a passage", bindWrite(history.AddMark))
	r.add("PATCH /api/marks/{id}", "updateMark", "Give a mark a title", bindWrite(history.UpdateMark))
	r.add("DELETE /api/marks/{id}", "deleteMark", "Delete a mark", bindAction(history.RemoveMark))
	r.add("GET /api/walks/{id}/listening", "getWalkListening", "Get what was played and marked on a walk", bindID(history.GetWalkHistory))
	r.add("GET /api/episodes/{id}/listening", "getEpisodeListening", "Get an episode's played ranges and marks", bindID(history.GetEpisodeHistory))
	r.add("POST /api/speech", "synthesizeSpeech", "Speak text; status 503 if no voice is installed", bindText(s.synthesizeSpeech)).setResponseMediaType(oggMediaType)
	r.add("POST /api/episodes/{id}/excerpt", "getExcerpt", "Get an excerpt of an episode's audio", bindIDAndBody(s.getExcerpt)).setResponseMediaType(oggMediaType)
}

func (s *Server) synthesizeSpeech(ctx context.Context, text string) (http.Handler, error) {
	return serveOgg(s.deps.Reviews.SynthesizeSpeech(ctx, text))
}

func (s *Server) getExcerpt(ctx context.Context, episodeID string, span listening.PlayedRange) (http.Handler, error) {
	return serveOgg(s.deps.Reviews.ReadExcerpt(ctx, episodeID, span))
}

func serveOgg(audio []byte, err error) (http.Handler, error) {
	return serveAttachment("sound.ogg", oggMediaType, audio), err
}
