package db_test

import (
	"testing"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func TestRestoreRow_HandlesReusedRowIDsAndSchemaChanges(t *testing.T) {
	env, ctx := testutil.NewEnv(t), t.Context()
	execute := func(statement string) { testutil.RequireNoError(t, env.Store.Execute(ctx, statement)) }
	deleteBook := func(id string) {
		env.Write(func(tx *db.Tx) error { return tx.ArchiveRow(ctx, "books", id) })
		execute(`DELETE FROM books WHERE id = '` + id + `'`)
	}
	execute(`CREATE TABLE books (id TEXT PRIMARY KEY) STRICT;
		CREATE TABLE lines (seq INTEGER PRIMARY KEY, book TEXT REFERENCES books ON DELETE CASCADE, text TEXT) STRICT;
		CREATE TABLE vectors (seq INTEGER PRIMARY KEY REFERENCES lines ON DELETE CASCADE, vector BLOB) STRICT;
		CREATE TABLE links (source TEXT REFERENCES books ON DELETE CASCADE, target TEXT REFERENCES books ON DELETE CASCADE) STRICT;
		INSERT INTO books VALUES ('a'), ('b'), ('c');
		INSERT INTO lines VALUES (1, 'a', '007'), (2, 'a', NULL);
		INSERT INTO vectors VALUES (1, x'00ff'), (2, x'01');
		INSERT INTO links VALUES ('a', 'b'), ('c', 'a')`)
	deleteBook("a")
	deleteBook("b")
	execute(`INSERT INTO lines (book, text) VALUES ('c', 'new'); INSERT INTO vectors VALUES (1, x'02');
		ALTER TABLE lines ADD COLUMN rank INTEGER NOT NULL DEFAULT 7`)
	env.Write(func(tx *db.Tx) error { return tx.RestoreRow(ctx, "books", "a") })

	actual, err := db.QueryOne[string](ctx, env.Store, `SELECT group_concat(concat_ws(' ', book, quote(text), hex(vector), rank), ', ' ORDER BY seq)
		|| '; ' || (SELECT group_concat(source || target) FROM links) FROM lines JOIN vectors USING (seq)`)
	if expected := "c 'new' 02 7, a '007' 00FF 7, a NULL 01 7; ca"; err != nil || actual != expected {
		t.Errorf("rows = %q, %v; expected %q", actual, err, expected)
	}
}
