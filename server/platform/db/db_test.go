package db_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func TestOpen_EscapesPathAndRejectsNewerSchema(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "50% of #1? walks.db")
	database, err := db.Open(ctx, path)
	testutil.RequireNoError(t, err)
	testutil.RequireNoError(t, database.Write(ctx, func(tx *db.Tx) error {
		return tx.Execute(ctx, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	}))
	testutil.RequireNoError(t, database.Close())

	_, err = db.Open(ctx, path)
	testutil.AssertError(t, err, apperr.KindConflict, "newer Idea Leash")
}

func TestWrite_FullDatabaseFailsAndPreservesData(t *testing.T) {
	env, ctx := testutil.NewEnv(t), t.Context()
	setting := db.Setting[string]{Key: "setting"}
	env.Write(func(tx *db.Tx) error { return setting.Set(ctx, tx, "original") })
	_, err := env.Store.Writer().ExecContext(ctx, `PRAGMA max_page_count = 1`)
	testutil.RequireNoError(t, err)

	err = env.Store.Write(ctx, func(tx *db.Tx) error { return setting.Set(ctx, tx, strings.Repeat("x", 1<<20)) })
	testutil.AssertError(t, err, apperr.KindUnavailable, "disk is full")
	if actual, err := setting.Get(ctx, env.Store); err != nil || actual != "original" {
		t.Errorf("Get = %.20q, %v; expected the original value", actual, err)
	}
}
