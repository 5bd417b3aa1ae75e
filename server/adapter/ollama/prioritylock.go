package ollama

import (
	"context"
	"slices"
	"sync"
)

// priorityLock is a lock that serves urgent waiters first, and each priority in FIFO order.
// Ollama's queue has no priorities, so the client sends one prompt at a time.
type priorityLock struct {
	mu       sync.Mutex
	isLocked bool
	waiters  []*waiter
}

type waiter struct {
	isUrgent bool
	granted  chan struct{}
}

// acquire blocks until it holds the lock or ctx is done. After success the caller must call release.
func (l *priorityLock) acquire(ctx context.Context, isUrgent bool) error {
	l.mu.Lock()
	if !l.isLocked {
		l.isLocked = true
		l.mu.Unlock()
		return nil
	}
	w := &waiter{isUrgent, make(chan struct{})}
	l.waiters = append(l.waiters, w)
	l.mu.Unlock()

	select {
	case <-w.granted:
		return nil
	case <-ctx.Done():
		if !l.removeWaiter(w) {
			l.release() // The lock was granted concurrently with the cancellation.
		}
		return ctx.Err()
	}
}

// removeWaiter reports whether w was still queued.
func (l *priorityLock) removeWaiter(w *waiter) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := slices.Index(l.waiters, w)
	if i >= 0 {
		l.waiters = slices.Delete(l.waiters, i, i+1)
	}
	return i >= 0
}

func (l *priorityLock) release() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.waiters) == 0 {
		l.isLocked = false
		return
	}
	nextIndex := max(0, slices.IndexFunc(l.waiters, func(w *waiter) bool { return w.isUrgent }))
	close(l.waiters[nextIndex].granted)
	l.waiters = slices.Delete(l.waiters, nextIndex, nextIndex+1)
}
