package httpapi

import (
	"context"
	"time"

	"github.com/idea-leash/leash/server/feature/conversation"
)

func (s *Server) addChatRoutes(r *router) {
	r.add("PUT /api/chat/{id}", "sendChatMessage", "Send a message, as to the bot. If the reply is pending, poll it", bindIDAndBody(s.sendChatMessage))
	r.add("GET /api/chat/{id}", "getChatReply", "Get the current reply to a message of the last three days", bindID(s.deps.Conversation.GetReply))
}

type chatRequest struct {
	Text   string    `json:"text,omitempty" doc:"The owner's words."`
	Action string    `json:"action,omitempty" doc:"The data of a reply's button, in place of text."`
	At     time.Time `json:"at,omitzero" doc:"When it was written; now if omitted."`
}

func (s *Server) sendChatMessage(ctx context.Context, id string, body chatRequest) (conversation.Reply, error) {
	return s.deps.Conversation.Handle(ctx, conversation.Message{ID: id, Text: body.Text, Action: body.Action, At: body.At})
}
