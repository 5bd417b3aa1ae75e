// Package db opens the SQLite database and migrates its schema. Reads run
// concurrently; writes are serialised on one connection.
package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/idea-leash/leash/server/core/apperr"
)

//go:embed migrations/*.sql
var migrations embed.FS

// With synchronous(FULL), a commit is synced before it returns, so acknowledged writes survive a power failure.
const (
	writerOptions  = "_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_pragma=cache_size(-1000)&_txlock=immediate"
	readerOptions  = "_pragma=busy_timeout(10000)&_pragma=query_only(1)&_pragma=cache_size(-500)"
	maxReaderCount = 4
)

// readerIdleTimeout closes idle read connections, each of which holds the schema and a page cache.
const readerIdleTimeout = 20 * time.Second

// DB is an open database. As a Querier it reads committed data.
type DB struct {
	reader, writer *sql.DB
}

// Open opens or creates the database at path and applies pending migrations.
func Open(ctx context.Context, path string) (*DB, error) {
	writer, err := openPool(path, writerOptions, 1)
	if err != nil {
		return nil, err
	}
	if err := applyMigrations(ctx, writer); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, mapDiskFullError(err)), writer.Close())
	}
	reader, err := openPool(path, readerOptions, maxReaderCount)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	reader.SetConnMaxIdleTime(readerIdleTimeout)
	return &DB{reader: reader, writer: writer}, nil
}

func openPool(path, options string, maxConnections int) (*sql.DB, error) {
	dsn := url.URL{Scheme: "file", OmitHost: true, Path: path, RawQuery: options}
	pool, err := sql.Open("sqlite", dsn.String())
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	pool.SetMaxOpenConns(maxConnections)
	pool.SetMaxIdleConns(maxConnections)
	return pool, nil
}

// applyMigrations creates River's tables first, so that a numbered migration can rewrite queued jobs.
func applyMigrations(ctx context.Context, writer *sql.DB) error {
	migrator, err := rivermigrate.New(riversqlite.New(writer), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err == nil {
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	if err != nil {
		return fmt.Errorf("migrate job queue: %w", err)
	}
	files, _ := fs.Sub(migrations, "migrations") // It fails only on an invalid path.
	provider, err := goose.NewProvider(goose.DialectSQLite3, writer, files)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	storedVersion, latestVersion, err := provider.GetVersions(ctx)
	if err == nil && storedVersion > latestVersion {
		return apperr.Conflict("db.schema_too_new", "stored_version", storedVersion, "latest_version", latestVersion)
	}
	return err
}

// Close closes all connections.
func (d *DB) Close() error { return errors.Join(d.reader.Close(), d.writer.Close()) }

// Writer returns the write connection, for the job queue, which manages its own tables.
func (d *DB) Writer() *sql.DB { return d.writer }

// QueryContext runs a query outside any transaction.
func (d *DB) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return d.reader.QueryContext(ctx, query, args...)
}

// Write runs change in a transaction, which commits if change returns nil.
// change must not call Write: there is one write connection, so it would deadlock.
func (d *DB) Write(ctx context.Context, change func(*Tx) error) error {
	sqlTx, err := d.writer.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("begin transaction: %w", err)
	}
	defer func() { _ = sqlTx.Rollback() }() // A no-op after Commit.
	tx := &Tx{Tx: sqlTx}
	if err := change(tx); err != nil {
		return mapDiskFullError(err)
	}
	if err := sqlTx.Commit(); err != nil {
		return mapDiskFullError(fmt.Errorf("commit transaction: %w", err))
	}
	for _, callback := range tx.commitCallbacks {
		callback()
	}
	return nil
}

// WriteValue is Write for a change that returns a value. The value is valid only if the error is nil.
func (d *DB) WriteValue[T any](ctx context.Context, change func(*Tx) (T, error)) (value T, err error) {
	err = d.Write(ctx, func(tx *Tx) error {
		value, err = change(tx)
		return err
	})
	return value, err
}

// Execute runs a statement in its own transaction. Like Write, it must not be called inside one.
func (d *DB) Execute(ctx context.Context, statement string, args ...any) error {
	return d.Write(ctx, func(tx *Tx) error { return tx.Execute(ctx, statement, args...) })
}

// mapDiskFullError returns apperr.DiskFull if err reports a full disk, or else err. On open,
// SQLite reports it as SQLITE_IOERR_SHMSIZE, a failure to grow the WAL index.
func mapDiskFullError(err error) error {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok && (cause.Code() == sqlite3.SQLITE_FULL || cause.Code() == sqlite3.SQLITE_IOERR_SHMSIZE) {
		return apperr.DiskFull()
	}
	return err
}

// Tx is a write transaction. As a Querier it reads its own uncommitted changes.
type Tx struct {
	*sql.Tx
	commitCallbacks []func()
}

// OnCommit registers callback to run after the transaction commits. A rollback discards it.
func (tx *Tx) OnCommit(callback func()) { tx.commitCallbacks = append(tx.commitCallbacks, callback) }

// Execute runs a statement.
func (tx *Tx) Execute(ctx context.Context, statement string, args ...any) error {
	_, err := tx.ExecContext(ctx, statement, args...)
	return err
}

// ExecuteChanged runs a statement and reports whether it affected any row.
func (tx *Tx) ExecuteChanged(ctx context.Context, statement string, args ...any) (bool, error) {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return false, err
	}
	rowCount, err := result.RowsAffected()
	return rowCount > 0, err
}
