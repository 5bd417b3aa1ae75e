package telegram

import (
	"context"
	"errors"

	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/platform/db"
)

// HandleItemErased removes the content and the files of the updates that were handled before
// item was deleted. Any of them may quote it. The rows remain, to detect a repeated update.
func (b *Bot) HandleItemErased(ctx context.Context, tx *db.Tx, item trash.Item) error {
	return errors.Join(
		tx.Execute(ctx, `UPDATE telegram_updates SET body = '', heard = NULL WHERE state = 'done' AND received_at <= ?`, db.NewTime(item.DeletedAt)),
		b.pruneFiles(item.DeletedAt), b.clearClosedQuestion(ctx, tx),
	)
}

// clearClosedQuestion clears the stored question unless its turn is still open: its episode may have been deleted.
func (b *Bot) clearClosedQuestion(ctx context.Context, tx *db.Tx) error {
	turn, _, err := b.deps.Reviews.GetOpenTurn(ctx)
	if err != nil {
		return err
	}
	return updateSetting(ctx, tx, openQuestionSetting, func(question *openQuestion) {
		if question.TurnID != turn.ID {
			*question = openQuestion{}
		}
	})
}
