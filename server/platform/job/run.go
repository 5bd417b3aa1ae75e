package job

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/idea-leash/leash/server/platform/db"
)

// lookAhead is how long before a scheduled job the River client starts, so that the job is not late.
const lookAhead = 2 * pollInterval

// Run executes jobs and periodic tasks until ctx is cancelled. Interrupted jobs run again at the next startup.
//
// A started River client wakes 20 times a second and has no option to prevent
// that, so Run stops the client while the queue is idle.
func (q *Queue) Run(ctx context.Context) error {
	if err := q.requeueInterruptedJobs(ctx); err != nil && ctx.Err() == nil {
		return fmt.Errorf("requeue interrupted jobs: %w", err)
	}
	q.ResumeWaitingJobs(ctx)
	var taskGroup sync.WaitGroup
	defer taskGroup.Wait()
	for _, task := range q.periodicTasks {
		taskGroup.Go(func() { q.repeatTask(ctx, task) })
	}
	for {
		if err := q.runUntilIdle(ctx); err != nil && ctx.Err() == nil {
			q.log.Error("job queue failed to start", "error", err)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-q.notifier.wakeups:
		case <-time.After(pollInterval):
		}
	}
}

// requeueInterruptedJobs resets the jobs in state 'running': only one daemon uses the
// database, so a crash interrupted them. A job interrupted 10 times may be causing
// the crashes, so it gets exponential backoff, which lets the daemon run other jobs.
func (q *Queue) requeueInterruptedJobs(ctx context.Context) error {
	return q.database.Execute(ctx, `UPDATE river_job SET state = 'available', attempt = attempt - 1,
			metadata = jsonb_set(metadata, '$.crashes', coalesce(metadata ->> 'crashes', 0) + 1),
			scheduled_at = iif(metadata ->> 'crashes' >= 9,
				datetime('now', (1 << min(metadata ->> 'crashes' - 9, 10)) || ' minutes'), scheduled_at)
		WHERE state = 'running';
		DELETE FROM river_leader`)
}

// runUntilIdle runs the River client until the queue is idle. Stopping can interrupt
// only a job that was just enqueued, whose notification restarts the client.
func (q *Queue) runUntilIdle(ctx context.Context) error {
	if isBusy, err := q.hasWork(ctx); !isBusy {
		return err
	}
	clientCtx, stopClient := context.WithCancel(ctx)
	defer stopClient()
	if err := q.client.Start(clientCtx); err != nil {
		return err
	}
	q.waitUntilIdle(ctx)
	stopClient()
	<-q.client.Stopped()
	return nil
}

// waitUntilIdle returns once hasWork is false and no job has been enqueued for pollInterval.
func (q *Queue) waitUntilIdle(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-q.notifier.wakeups:
		case <-time.After(pollInterval):
			// A failed query must not interrupt a long-running job.
			if isBusy, err := q.hasWork(ctx); !isBusy && err == nil {
				return
			}
		}
	}
}

// hasWork reports whether a job is running, or is due within lookAhead.
func (q *Queue) hasWork(ctx context.Context) (bool, error) {
	return db.QueryOne[bool](ctx, q.database, `SELECT EXISTS (SELECT 1 FROM river_job WHERE state = 'running'
		OR state IN ('available', 'scheduled', 'retryable') AND scheduled_at <= ?)`, time.Now().Add(lookAhead).UTC().Format(time.DateTime))
}
