package outbox_test

import (
	"testing"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/testutil"
)

func TestOutbox_DeduplicatesKeyAndDeliversRevisionAsEdit(t *testing.T) {
	env, ctx := testutil.NewEnv(t), t.Context()
	newMessage := func(text string) outbox.Message { return outbox.Message{Key: "progress", Text: text} }
	env.Write(func(tx *db.Tx) error { return env.Outbox.Enqueue(ctx, tx, newMessage("10%")) })
	env.Write(func(tx *db.Tx) error { return env.Outbox.Enqueue(ctx, tx, newMessage("again")) })

	first, err := env.Outbox.Next(ctx)
	testutil.RequireNoError(t, err)
	env.Write(func(tx *db.Tx) error { return env.Outbox.Upsert(ctx, tx, newMessage("50%")) })
	testutil.RequireNoError(t, env.Outbox.MarkSent(ctx, first, 7))
	edit, err := env.Outbox.Next(ctx)
	testutil.RequireNoError(t, err)
	testutil.RequireNoError(t, env.Outbox.MarkSent(ctx, edit, 7))
	env.Write(func(tx *db.Tx) error { return env.Outbox.Upsert(ctx, tx, newMessage("50%")) })

	if first.Text != "10%" || first.MessageID != 0 || edit.Text != "50%" || edit.MessageID != 7 {
		t.Errorf("delivered %+v, then %+v; expected new message 10%%, then edit 50%% of message 7", first, edit)
	}
	if remaining := env.DrainOutbox(); len(remaining) > 0 {
		t.Errorf("unchanged message was enqueued again: %+v", remaining)
	}
}
