package httpapi

import (
	"context"
	"net/http"
	"reflect"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/review"
)

func (s *Server) addReviewRoutes(r *router) {
	reviews := s.deps.Reviews
	r.add("GET /api/round", "getOpenTurn", "Get the open turn", bindNothing(s.getOpenTurn))
	r.add("POST /api/round", "startRound", "Start or continue a round", bindBody(s.startRound))
	r.add("POST /api/turns/{id}/answer", "answerTurn", "Answer a turn", bindIDAndBody(s.answerTurn))
	r.add("POST /api/turns/{id}/hint", "getHint", "Get a hint", bindTurnID(s.getHint))
	r.add("POST /api/turns/{id}/skip", "skipTurn", "Skip a turn", bindTurnID(reviews.SkipTurn))
	r.add("POST /api/turns/{id}/retire", "retireQuestion", "Retire a turn's question", bindTurnID(reviews.RetireQuestion))
	r.add("GET /api/cards", "listDueCards", "List today's review questions, with their answers", bindNothing(reviews.ListDueCards))
	r.add("PUT /api/reviews/{id}", "answerCard", "Record the text of the choice made for a card", bindWrite(s.answerCard))
	r.add("PUT /api/reviews/{id}/spoken", "addSpokenAnswer", "Record a spoken answer to a card", s.addSpokenAnswer).setRequestMediaTypes("audio/*")
	r.add("GET /api/memory", "getRetention", "Get predicted recall by episode and concept", bindNothing(reviews.GetRetention))
}

func parseTurnID(id string) (int64, error) {
	turnID, err := strconv.ParseInt(id, 10, 64)
	if err != nil {
		return 0, apperr.NotFound("httpapi.turn_not_found", "cause", err)
	}
	return turnID, nil
}

func bindTurnID[O any](call func(context.Context, int64) (O, error)) handler[idInput, O] {
	return bindID(func(ctx context.Context, id string) (output O, err error) {
		turnID, err := parseTurnID(id)
		if err != nil {
			return output, err
		}
		return call(ctx, turnID)
	})
}

func (s *Server) getOpenTurn(ctx context.Context) (*review.Turn, error) {
	turn, isOpen, err := s.deps.Reviews.GetOpenTurn(ctx)
	if !isOpen {
		return nil, err
	}
	return &turn, err
}

type roundRequest struct {
	EpisodeID     string  `json:"episode_id,omitempty" doc:"The episode to ask about."`
	PlayedSeconds float64 `json:"heard_s,omitempty" doc:"Ask only about this much of the episode."`
	Retake        bool    `json:"retake,omitempty" doc:"Repeat the last quiz."`
	Review        bool    `json:"review,omitempty" doc:"Ask the questions that are due today."`
	Missed        bool    `json:"missed,omitempty" doc:"Ask the questions last answered wrongly."`
	AllowPrompt   bool    `json:"may_ask,omitempty" doc:"Allow how_far, a question about listening progress, instead of a turn."`
}

// roundResponse has exactly one field that is not nil.
type roundResponse struct {
	*review.Turn
	*progressResponse
}

type progressResponse struct {
	Prompt review.ProgressPrompt `json:"how_far"`
}

// Schema implements huma.SchemaProvider.
func (roundResponse) Schema(registry huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{
		registry.Schema(reflect.TypeFor[review.Turn](), true, ""), registry.Schema(reflect.TypeFor[progressResponse](), true, ""),
	}}
}

func (s *Server) startRound(ctx context.Context, body roundRequest) (roundResponse, error) {
	request := review.RoundRequest{
		EpisodeID: body.EpisodeID, PlayedDuration: time.Duration(body.PlayedSeconds * float64(time.Second)),
		Retake: body.Retake, Review: body.Review, Missed: body.Missed,
	}
	if body.AllowPrompt {
		if prompt, isNeeded, err := s.deps.Reviews.PromptForProgress(ctx, request); isNeeded || err != nil {
			return roundResponse{progressResponse: &progressResponse{prompt}}, err
		}
	}
	turn, err := s.deps.Reviews.NextTurn(ctx, request)
	return roundResponse{Turn: &turn}, err
}

func (s *Server) answerTurn(ctx context.Context, id string, body textRequest) (review.AnswerResult, error) {
	turnID, err := parseTurnID(id)
	if err != nil {
		return review.AnswerResult{}, err
	}
	return s.deps.Reviews.SubmitAnswer(ctx, turnID, body.Text)
}

type hintResponse struct {
	Hint string `json:"hint"`
}

func (s *Server) getHint(ctx context.Context, turnID int64) (hintResponse, error) {
	hint, err := s.deps.Reviews.GetHint(ctx, turnID)
	return hintResponse{hint}, err
}

func (s *Server) answerCard(ctx context.Context, id string, answer review.CardAnswer) error {
	answer.ID = id
	return s.deps.Reviews.RecordCardAnswer(ctx, answer)
}

func (s *Server) addSpokenAnswer(r *http.Request, input struct {
	ID      string      `path:"id" doc:"The review's ID, which the caller generates."`
	CardID  wholeNumber `query:"card" required:"true" doc:"The card's ID."`
	At      time.Time   `query:"at" required:"true" doc:"When it was answered."`
	Choices []string    `query:"choice,explode" required:"true" doc:"The text of each choice, in the order read aloud."`
}) (ack, error) {
	// huma leaves input.Choices nil if the first choice is empty.
	answer := review.SpokenAnswer{ID: input.ID, CardID: int64(input.CardID.value), At: input.At, Choices: r.URL.Query()["choice"]}
	return ack{input.ID}, s.deps.Reviews.AddSpokenAnswer(r.Context(), answer, r.Body)
}
