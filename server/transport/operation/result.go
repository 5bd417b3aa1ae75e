package operation

import (
	"context"
	"fmt"

	"github.com/idea-leash/leash/server/core/apperr"
)

const (
	actionRelay       = "Pass the reply on as written."
	actionAwaitAnswer = actionRelay + " Wait for the owner's answer, then call answer with their words. Never answer for them."

	// maxReplyItems limits the items in the text of a list's reply, but not in its data.
	maxReplyItems = 10
	// defaultListLimit keeps a list within a small model's context window.
	defaultListLimit = 20
)

// Result is the result of an operation whose data has the type D.
type Result[D any] struct {
	OK     bool   `json:"ok"`
	Reply  string `json:"reply" jsonschema:"text to pass on to the owner as written"`
	Action string `json:"action" jsonschema:"what to do next"`
	Data   D      `json:"data"`

	// audio is an Ogg/Opus attachment, or nil.
	audio []byte
}

// Reply is the result of any operation.
type Reply = Result[any]

// Response is a Reply as it is sent to a Client.
type Response struct {
	Reply
	Audio []byte `json:"voice_ogg,omitempty"`
}

func (r Result[D]) toReply() Reply { return Reply{r.OK, r.Reply, r.Action, r.Data, r.audio} }

func newResult[D any](text string, data D) Result[D] {
	return Result[D]{OK: true, Reply: text, Action: actionRelay, Data: data}
}

// newListResult returns the result for items that were read with limit, which is 0 for no limit.
func newListResult[T any](text string, items []T, limit int) Result[[]T] {
	result := newResult(text, items)
	if limit > 0 && len(items) == limit {
		result.Action += fmt.Sprintf(" data holds only the newest %d. For older ones, call again with a higher limit.", limit)
	}
	return result
}

func selectReplyItems[T any](items []T) []T { return items[:min(len(items), maxReplyItems)] }

func newErrorReply(ctx context.Context, err error) Reply {
	action := actionRelay + " The same call may work later."
	if apperr.IsPermanent(err) {
		action = actionRelay + " Do not repeat this call unchanged."
	}
	return Reply{Reply: apperr.UserMessage(ctx, err), Action: action, Data: map[string]apperr.Kind{"kind": apperr.KindOf(err)}}
}
