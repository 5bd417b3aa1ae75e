package stt

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

// workerPool limits the concurrent requests to one worker process. Urgent requests have
// their own pool, because a running segment can only be suspended with its whole process.
type workerPool struct {
	supervisor             *processSupervisor
	coreCount, concurrency int
	// semaphore holds one token for each running segment.
	semaphore *semaphore.Weighted
	// pendingCount counts the running and waiting segments of all requests.
	pendingCount atomic.Int64
}

func newWorkerPool(supervisor *processSupervisor, coreCount, concurrency int) *workerPool {
	return &workerPool{supervisor: supervisor, coreCount: coreCount, concurrency: concurrency, semaphore: semaphore.NewWeighted(int64(concurrency))}
}

// forEach calls processItem for every item, up to the pool's concurrency. With
// fewer pending segments than cores, the idle cores raise threadCount.
func (p *workerPool) forEach[T any](ctx context.Context, items []T, processItem func(ctx context.Context, item T, threadCount int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	p.pendingCount.Add(int64(len(items)))
	for _, item := range items {
		if p.semaphore.Acquire(groupCtx, 1) != nil {
			p.pendingCount.Add(-1)
			continue
		}
		threadCount := max(1, p.coreCount/min(int(p.pendingCount.Load()), p.concurrency))
		group.Go(func() error {
			defer p.semaphore.Release(1)
			defer p.pendingCount.Add(-1)
			return processItem(groupCtx, item, threadCount)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
