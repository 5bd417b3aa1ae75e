package operation

import (
	"context"
	"encoding/json"
	"log/slog"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/feature"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/token"
)

// Deps are the dependencies of an Executor.
type Deps struct {
	feature.Registry
	Store        *db.DB
	Log          *slog.Logger
	ListStatuses func() []health.Status
	// Speak synthesizes text to an Ogg/Opus file at path.
	Speak func(ctx context.Context, text, path string) error
	// AudioDirectory holds the files that the audio operation writes.
	AudioDirectory string
}

// Executor executes operations inside the daemon.
type Executor struct{ deps Deps }

// NewExecutor returns an Executor.
func NewExecutor(deps Deps) *Executor { return &Executor{deps} }

// Execute runs the named operation with the token.Access in ctx.
func (e *Executor) Execute(ctx context.Context, name string, args json.RawMessage, files Files) Response {
	operations := ListOperations()
	index := slices.IndexFunc(operations, func(op Operation) bool { return op.Name == name })
	if index < 0 {
		return Response{Reply: newErrorReply(ctx, apperr.NotFound("operation.not_found", "name", name))}
	}
	reply, err := operations[index].execute(e, ctx, args, files)
	if apperr.Is(err, apperr.KindInternal) && ctx.Err() == nil {
		e.deps.Log.Error("operation failed", "operation", name, "error", err)
	}
	if err != nil {
		reply = newErrorReply(ctx, err)
	}
	return Response{reply, reply.audio}
}

// Call implements Caller. It reads no files, because a path in args is on the caller's machine.
func (e *Executor) Call(ctx context.Context, name string, args any) Reply {
	encodedArgs, err := json.Marshal(args)
	if err != nil {
		return newErrorReply(ctx, err)
	}
	return e.Execute(ctx, name, encodedArgs, nil).Reply
}

func (e *Executor) getStatus(ctx context.Context, _ noArgs) (Result[[]health.Status], error) {
	statuses := e.deps.ListStatuses()
	if token.AccessFromContext(ctx) != token.AccessOwner {
		for i := range statuses {
			statuses[i].Link = "" // Opening a pairing or login link grants the owner's access.
		}
	}
	return newResult(health.FormatReport(statuses), statuses), nil
}
