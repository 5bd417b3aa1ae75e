package db

import (
	"context"
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrCorrupt reports a file that is not a valid database.
var ErrCorrupt = errors.New("the database is damaged")

// CheckIntegrity runs SQLite's integrity check on the database at path. It is read-only,
// so a server may have the database open. Any error other than ErrCorrupt is inconclusive.
func CheckIntegrity(ctx context.Context, path string) error {
	pool, err := openPool(path, "mode=ro&_pragma=busy_timeout(10000)", 1)
	if err != nil {
		return err
	}
	defer pool.Close()
	result, err := QueryOne[string](ctx, pool, `PRAGMA integrity_check(1)`)
	cause, isSQLiteError := errors.AsType[*sqlite.Error](err)
	switch {
	case isSQLiteError && (cause.Code() == sqlite3.SQLITE_CORRUPT || cause.Code() == sqlite3.SQLITE_NOTADB):
		return fmt.Errorf("%w: %w", ErrCorrupt, cause)
	case err == nil && result != "ok":
		return fmt.Errorf("%w: %s", ErrCorrupt, result)
	}
	return mapDiskFullError(err)
}

// ReadValue calls query on the database at path. It neither creates nor migrates the database.
func ReadValue[T any](ctx context.Context, path string, query func(context.Context, Querier) (T, error)) (value T, err error) {
	// A read-only connection would leave the WAL files behind.
	pool, err := openPool(path, "mode=rw&_pragma=query_only(1)&_pragma=busy_timeout(1000)", 1)
	if err != nil {
		return value, err
	}
	defer pool.Close()
	return query(ctx, pool)
}

// WriteSnapshot writes a consistent copy of the database at path to a new file at snapshotPath.
// It neither modifies the database nor blocks a process that has it open.
func WriteSnapshot(ctx context.Context, path, snapshotPath string) error {
	pool, err := openPool(path, "mode=rw&_pragma=busy_timeout(10000)", 1)
	if err != nil {
		return err
	}
	defer pool.Close()
	if _, err := pool.ExecContext(ctx, `VACUUM INTO ?`, snapshotPath); err != nil {
		return mapDiskFullError(fmt.Errorf("copy database %s: %w", path, err))
	}
	return nil
}

// Compact removes every trace of deleted rows from the full-text indexes, the database file
// and the write-ahead log. It rewrites the file, and blocks other writers meanwhile.
func (d *DB) Compact(ctx context.Context) error {
	indexNames, err := QueryAll[string](ctx, d, `SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'`)
	if err != nil {
		return err
	}
	// An FTS5 index retains the terms of a deleted row until their segment is merged.
	if _, err := d.writer.ExecContext(ctx, joinFormatted(`INSERT INTO "%[1]s" ("%[1]s") VALUES ('optimize');`, indexNames, "")+`VACUUM`); err != nil {
		return mapDiskFullError(fmt.Errorf("compact database: %w", err))
	}
	var isBusy, frameCount int
	if err := d.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&isBusy, &frameCount, new(int)); err != nil || isBusy == 0 {
		return mapDiskFullError(err)
	}
	return fmt.Errorf("truncate write-ahead log of %d frames: a reader has it open", frameCount)
}
