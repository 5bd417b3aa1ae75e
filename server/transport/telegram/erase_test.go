package telegram_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/testutil"
)

func TestErase_RemovesIdeaFromStoredUpdatesAndReplies(t *testing.T) {
	f, ctx := newPairedFixture(t, fixtureOptions{}), t.Context()
	f.owner.SendText("Paint the gate quixmoor green")
	f.owner.WaitForText("Saved")
	f.owner.SendText("search my notes for gate")
	f.owner.WaitForText("1. ")
	f.waitUntilHandled()
	f.waitForEmptyOutbox()
	ideas, err := f.Ideas.List(ctx, idea.Filter{})
	testutil.RequireNoError(t, err)
	testutil.RequireNoError(t, f.Ideas.Delete(ctx, ideas[0].ID))
	testutil.RequireNoError(t, f.Trash.EraseAll(ctx))
	for _, name := range []string{"leash.db", "leash.db-wal"} {
		if bytes.Contains(testutil.ReadFile(t, filepath.Join(f.Home, name)), []byte("uixmoo")) {
			t.Errorf("%s holds the erased word", name)
		}
	}
}
