package db_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// upgradeDatabase runs statements on a database at the schema version, and then opens it, which applies the later migrations.
func upgradeDatabase(t *testing.T, version int64, statements string) *db.DB {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "leash.db")
	pool, err := sql.Open("sqlite", "file:"+path+"?_pragma=synchronous(OFF)")
	testutil.RequireNoError(t, err)
	defer pool.Close()
	migrator, err := rivermigrate.New(riversqlite.New(pool), nil)
	testutil.RequireNoError(t, err)
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	testutil.RequireNoError(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, pool, os.DirFS("migrations"))
	testutil.RequireNoError(t, err)
	_, err = provider.UpTo(ctx, version)
	testutil.RequireNoError(t, err)
	_, err = pool.ExecContext(ctx, statements)
	testutil.RequireNoError(t, err)

	database, err := db.Open(ctx, path)
	testutil.RequireNoError(t, err)
	t.Cleanup(func() { _ = database.Close() })
	return database
}

func TestMigration_CreditsModelOnlyForMostChoiceQuestions(t *testing.T) {
	database := upgradeDatabase(t, 15, `
		INSERT INTO episodes (id, title, made_by) VALUES
			('half', '', 'gemma'), ('majority', '', 'gemma'), ('minority', '', 'gemma'), ('open only', '', 'gemma'), ('unfinished', '', '');
		INSERT INTO questions (episode_id, kind, by_code, question, prompt) SELECT *, '{}', hex(randomblob(8)) FROM (VALUES
			('half', 'choice', 0), ('half', 'choice', 1), ('half', 'open', 0),
			('majority', 'choice', 0), ('majority', 'choice', 0), ('majority', 'choice', 1), ('majority', 'open', 1),
			('minority', 'choice', 0), ('minority', 'choice', 1), ('minority', 'choice', 1),
			('open only', 'open', 1), ('unfinished', 'choice', 1))`)
	actual, err := db.QueryAll[string](t.Context(), database, `SELECT id || ': ' || made_by FROM episodes ORDER BY id`)
	testutil.RequireNoError(t, err)
	if diff := cmp.Diff([]string{"half: code", "majority: gemma", "minority: code", "open only: gemma", "unfinished: "}, actual); diff != "" {
		t.Error(diff)
	}
}
