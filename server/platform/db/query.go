package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/georgysavva/scany/v2/sqlscan"
)

// ErrNoRows is returned by QueryOne when no row matches.
var ErrNoRows = sql.ErrNoRows

// Querier is a *DB or a *Tx.
type Querier = sqlscan.Querier

// QueryAll returns every row of a query, and never a nil slice. T is a scalar, or a
// struct whose fields match the columns by snake_case name or `db` tag.
func QueryAll[T any](ctx context.Context, q Querier, query string, args ...any) ([]T, error) {
	rows := []T{}
	err := sqlscan.Select(ctx, q, &rows, query, args...)
	return rows, err
}

// QueryOne returns the only row of a query, or ErrNoRows.
func QueryOne[T any](ctx context.Context, q Querier, query string, args ...any) (T, error) {
	var row T
	err := sqlscan.Get(ctx, q, &row, query, args...)
	return row, err
}

// QueryOptional returns the only row of a query, and whether there is one.
func QueryOptional[T any](ctx context.Context, q Querier, query string, args ...any) (row T, found bool, err error) {
	row, err = QueryOne[T](ctx, q, query, args...)
	if errors.Is(err, ErrNoRows) {
		return row, false, nil
	}
	return row, err == nil, err
}

// Setting is one row of the settings table. Key is stored, so it must not change.
type Setting[T any] struct {
	Key     string
	Default T
}

// Get decodes the stored value into a copy of Default, so that a field added in
// a later release has its default value.
func (s Setting[T]) Get(ctx context.Context, q Querier) (T, error) {
	encoded, found, err := QueryOptional[string](ctx, q, `SELECT value FROM settings WHERE key = ?`, s.Key)
	value := JSON[T]{V: s.Default}
	if found {
		err = value.Scan(encoded)
	}
	if err != nil {
		return s.Default, fmt.Errorf("read setting %s: %w", s.Key, err)
	}
	return value.V, nil
}

// Set inserts or replaces the value.
func (s Setting[T]) Set(ctx context.Context, tx *Tx, value T) error {
	return tx.Execute(ctx, `INSERT INTO settings (key, value) VALUES (?, ?)
		ON CONFLICT (key) DO UPDATE SET value = excluded.value`, s.Key, JSON[T]{V: value})
}
