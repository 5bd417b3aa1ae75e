package episode

import (
	"context"
	"errors"
	"sync"
)

var errInterrupted = errors.New("episode cancelled or deleted")

// jobTracker cancels running jobs and notifies waiting callers. Its zero value is ready for use.
type jobTracker struct {
	mu         sync.Mutex
	episodeIDs map[*context.CancelCauseFunc]string
	changed    chan struct{}
}

// runInterruptible runs work for episode id. It returns nil if interrupt cancels the work.
func (t *jobTracker) runInterruptible(ctx context.Context, id string, work func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	t.mu.Lock()
	if t.episodeIDs == nil {
		t.episodeIDs = map[*context.CancelCauseFunc]string{}
	}
	t.episodeIDs[&cancel] = id
	t.mu.Unlock()
	defer func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.episodeIDs, &cancel)
		cancel(nil)
	}()
	if err := work(ctx); !errors.Is(context.Cause(ctx), errInterrupted) {
		return err
	}
	return nil
}

func (t *jobTracker) interrupt(id string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for cancel, episodeID := range t.episodeIDs {
		if episodeID == id {
			(*cancel)(errInterrupted)
		}
	}
}

// watchChange returns a channel that closes when any episode next changes.
func (t *jobTracker) watchChange() <-chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.changed == nil {
		t.changed = make(chan struct{})
	}
	return t.changed
}

func (t *jobTracker) broadcastChange() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.changed != nil {
		close(t.changed)
		t.changed = nil
	}
}
