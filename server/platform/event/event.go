// Package event carries a call from a package to those above it in the import order.
package event

import (
	"context"

	"github.com/idea-leash/leash/server/platform/db"
)

// Topic delivers events of type T. The zero Topic has no subscribers.
type Topic[T any] struct {
	handlers []func(context.Context, *db.Tx, T) error
}

// Subscribe appends handlers. It must not be called after the first Publish.
func (t *Topic[T]) Subscribe(handlers ...func(context.Context, *db.Tx, T) error) {
	t.handlers = append(t.handlers, handlers...)
}

// Publish calls the handlers in subscription order, inside tx, and stops at the first error.
func (t *Topic[T]) Publish(ctx context.Context, tx *db.Tx, event T) error {
	for _, handle := range t.handlers {
		if err := handle(ctx, tx, event); err != nil {
			return err
		}
	}
	return nil
}
