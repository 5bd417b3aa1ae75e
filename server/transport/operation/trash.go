package operation

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/platform/token"
)

type trashItemArgs struct {
	Kind trash.Kind `arg:"" json:"kind" help:"walk, idea, photo, mark, episode or dog." jsonschema:"walk, idea, photo, mark, episode or dog"`
	ID   string     `arg:"" json:"id" help:"The ID that leash trash shows." jsonschema:"the item's id, from trash"`
}

func (e *Executor) listTrash(ctx context.Context, _ noArgs) (Result[[]trash.Item], error) {
	items, listErr := e.deps.Trash.List(ctx)
	owner, prefsErr := prefs.Load(ctx, e.deps.Store)
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = i18n.Format(ctx, "trash.list_entry", "title", item.Title, "kind", item.Kind, "id", item.ID,
			"expires", item.ExpiresAt.In(owner.Location()).Format("2006-01-02 15:04"))
	}
	return newResult(cmp.Or(strings.Join(lines, "\n"), i18n.Format(ctx, "trash.empty")), items), errors.Join(listErr, prefsErr)
}

func (e *Executor) restoreTrashItem(ctx context.Context, args trashItemArgs) (Result[trashItemArgs], error) {
	return newResult(i18n.Format(ctx, "trash.restored"), args), e.deps.Trash.Restore(ctx, args.Kind, args.ID)
}

// eraseTrashItem refuses a token, because erasure is the only operation that cannot be undone.
func (e *Executor) eraseTrashItem(ctx context.Context, args trashItemArgs) (Result[trashItemArgs], error) {
	if token.AccessFromContext(ctx) != token.AccessOwner {
		return Result[trashItemArgs]{}, apperr.Forbidden("trash.erase_forbidden")
	}
	return newResult(i18n.Format(ctx, "trash.erased"), args), e.deps.Trash.Erase(ctx, args.Kind, args.ID)
}
