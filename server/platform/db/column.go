package db

import (
	"crypto/rand"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"regexp"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

// NewID returns a random ID that is short enough for Telegram callback data.
func NewID() string { return strings.ToLower(rand.Text()[:12]) }

// Time is an instant stored as Unix milliseconds. The zero Time is NULL.
type Time struct{ time.Time }

// NewTime returns t as a column value.
func NewTime(t time.Time) Time { return Time{t} }

// Value implements driver.Valuer.
func (t Time) Value() (driver.Value, error) {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}.Value()
}

// Scan implements sql.Scanner.
func (t *Time) Scan(src any) error {
	var unixMillis sql.NullInt64
	err := unixMillis.Scan(src)
	*t = Time{}
	if unixMillis.Valid {
		t.Time = time.UnixMilli(unixMillis.Int64).UTC()
	}
	return err
}

// JSON is a value stored as JSON text. It marshals as V.
type JSON[T any] struct{ V T }

// Value implements driver.Valuer.
func (j JSON[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.V)
	return string(text), err
}

// Scan implements sql.Scanner. NULL leaves V unchanged.
func (j *JSON[T]) Scan(src any) error {
	var text sql.Null[[]byte]
	if err := text.Scan(src); err != nil || !text.Valid {
		return err
	}
	return j.UnmarshalJSON(text.V)
}

// MarshalJSON implements json.Marshaler.
func (j JSON[T]) MarshalJSON() ([]byte, error) { return json.Marshal(j.V) }

// UnmarshalJSON implements json.Unmarshaler.
func (j *JSON[T]) UnmarshalJSON(text []byte) error { return json.Unmarshal(text, &j.V) }

var idPattern = regexp.MustCompile(`^[\w.:-]{1,100}$`)

// ValidateID checks the IDs that a client generated. It returns a KindInvalid error for the first malformed one.
func ValidateID(ids ...string) error {
	for _, id := range ids {
		if !idPattern.MatchString(id) {
			return apperr.Invalid("client_id.invalid", "byte_count", len(id))
		}
	}
	return nil
}
