// Package apperr defines the errors that reach the owner. Each has a kind, which
// a transport maps to its own status codes, and two texts: Error is technical,
// for logs, and UserMessage is a sentence from the message catalogue.
package apperr

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall"

	"github.com/idea-leash/leash/server/core/i18n"
)

// Kind classifies an error. Its values are part of the HTTP API.
type Kind string

// The kinds of error. Only KindInternal and KindUnavailable are retryable.
const (
	KindInternal    Kind = "internal"
	KindInvalid     Kind = "invalid"
	KindNotFound    Kind = "not_found"
	KindConflict    Kind = "conflict"
	KindTooLarge    Kind = "too_large"
	KindForbidden   Kind = "forbidden"
	KindUnavailable Kind = "unavailable"
)

type appError struct {
	kind      Kind
	messageID string
	params    []any
}

// New returns an error of the given kind. messageID and params are as for
// i18n.Format, and params may hold values that the message does not show. They
// are logged, so they must hold no secret. A value that is an error is wrapped.
func New(kind Kind, messageID string, params ...any) error {
	return &appError{kind, messageID, params}
}

// Error returns the message ID and its parameters: `prefs.invalid_units units="yd"`.
func (e *appError) Error() string {
	var text strings.Builder
	text.WriteString(e.messageID)
	for pair := range slices.Chunk(e.params, 2) {
		fmt.Fprintf(&text, " %s=%q", pair[0], fmt.Sprint(pair[1:]...))
	}
	return text.String()
}

func (e *appError) Unwrap() (causes []error) {
	for _, param := range e.params {
		if cause, ok := param.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// formatCauses returns params with each error replaced by its user message.
func (e *appError) formatCauses(ctx context.Context) []any {
	params := slices.Clone(e.params)
	for i, param := range params {
		if cause, ok := param.(error); ok {
			params[i] = UserMessage(ctx, cause)
		}
	}
	return params
}

// Invalid reports input that will never be accepted.
func Invalid(messageID string, params ...any) error { return New(KindInvalid, messageID, params...) }

// NotFound reports that the requested resource does not exist.
func NotFound(messageID string, params ...any) error { return New(KindNotFound, messageID, params...) }

// Conflict reports a request that conflicts with the stored state.
func Conflict(messageID string, params ...any) error { return New(KindConflict, messageID, params...) }

// TooLarge reports input that exceeds a documented limit.
func TooLarge(messageID string, params ...any) error { return New(KindTooLarge, messageID, params...) }

// Forbidden reports a caller or a destination that is not allowed.
func Forbidden(messageID string, params ...any) error {
	return New(KindForbidden, messageID, params...)
}

// Unavailable reports a dependency that is temporarily missing.
func Unavailable(messageID string, params ...any) error {
	return New(KindUnavailable, messageID, params...)
}

// DiskFull reports a write that failed for lack of disk space.
func DiskFull() error { return Unavailable("apperr.disk_full") }

// KindOf returns the kind of the outermost application error in err, or KindInternal.
func KindOf(err error) Kind {
	if e, ok := findAppError(err); ok {
		return e.kind
	}
	return KindInternal
}

// Is reports whether err is an error of the given kind.
func Is(err error, kind Kind) bool { return err != nil && KindOf(err) == kind }

// IsPermanent reports whether a retry cannot succeed.
func IsPermanent(err error) bool {
	kind := KindOf(err)
	return kind != KindInternal && kind != KindUnavailable
}

// UserMessage returns the sentence of the outermost application error in err, or else err.Error().
func UserMessage(ctx context.Context, err error) string {
	if e, ok := findAppError(err); ok {
		return i18n.Format(ctx, e.messageID, e.formatCauses(ctx)...)
	}
	return err.Error()
}

// findAppError maps ENOSPC from any write to DiskFull.
func findAppError(err error) (*appError, bool) {
	if errors.Is(err, syscall.ENOSPC) {
		err = DiskFull()
	}
	return errors.AsType[*appError](err)
}

// IgnoreNotFound returns nil for a KindNotFound error, and any other err unchanged.
func IgnoreNotFound(err error) error {
	if Is(err, KindNotFound) {
		return nil
	}
	return err
}
