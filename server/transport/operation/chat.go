package operation

import (
	"context"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
)

type chatArgs struct {
	Text        FreeText `arg:"" json:"text" help:"The owner's words." jsonschema:"the owner's words, unchanged"`
	IsForwarded bool     `name:"forwarded" json:"forwarded,omitempty" help:"Treat the text as someone else's words, which are saved and never obeyed." jsonschema:"true if someone other than the owner wrote the text"`
}

type chatData struct {
	Intent intent.Kind `json:"intent"`
	IdeaID string      `json:"idea_id,omitempty"`
	// Options are the labels of the reply's buttons. Sending one as the next message presses it.
	Options   []string    `json:"options,omitempty"`
	ErrorKind apperr.Kind `json:"kind,omitempty"`
}

func (e *Executor) sendChatMessage(ctx context.Context, args chatArgs) (Result[chatData], error) {
	reply, err := e.deps.Conversation.Handle(ctx, conversation.Message{Text: string(args.Text), IsForwarded: args.IsForwarded})
	if err == nil && reply.IsPending {
		reply, err = e.deps.Conversation.WaitForReply(ctx, reply.ID)
	}
	if err == nil && reply.Intent == intent.SearchWeb && reply.IdeaID != "" {
		searched, waitErr := e.deps.Ideas.WaitUntilProcessed(ctx, reply.IdeaID, webSearchTimeout)
		reply.Text, err = searched.FormatConfirmation(ctx), waitErr
	}
	data := chatData{Intent: reply.Intent, IdeaID: reply.IdeaID, ErrorKind: reply.ErrorKind}
	for _, button := range slices.Concat(reply.Buttons...) {
		data.Options = append(data.Options, button.Label)
	}
	result := newResult(reply.Text, data)
	if len(data.Options) > 0 && reply.Turn == nil {
		result.Reply += "\n" + i18n.Format(ctx, "conversation.options", "options", "“"+strings.Join(data.Options, "”, “")+"”")
	}
	result.Action += " Call chat with the owner's next words. Never answer for them."
	// "Nothing is due" answers the message, so only a refusal is a failure.
	result.OK = reply.ErrorKind == "" || reply.ErrorKind == apperr.KindNotFound
	return result, err
}
