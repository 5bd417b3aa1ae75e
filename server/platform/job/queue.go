package job

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riversqlite"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	maxAttempts = 5
	// pollInterval delays only scheduled jobs, because each commit notifies the queue.
	pollInterval = 5 * time.Second
	// snoozeStoreDelay is how long River may take to store a snooze after handleJob returns.
	snoozeStoreDelay = 100 * time.Millisecond
)

// Queue stores jobs and runs them.
type Queue struct {
	database      *db.DB
	log           *slog.Logger
	client        *river.Client[*sql.Tx]
	notifier      *notifier
	handlers      map[string]*handler
	periodicTasks []periodicTask

	allocatedBytesAtRelease atomic.Uint64
}

type handler struct {
	run           func(context.Context, json.RawMessage) error
	recordFailure func(context.Context, json.RawMessage, error) error
}

// Open returns the queue stored in database.
func Open(database *db.DB, log *slog.Logger) (*Queue, error) {
	q := &Queue{database: database, log: log, handlers: map[string]*handler{}}
	q.notifier = &notifier{readyQueues: make(chan QueueName, 1024), wakeups: make(chan struct{}, 1)}
	driver := notifyingDriver{riversqlite.New(database.Writer()), q.notifier}
	discardLogger := slog.New(slog.DiscardHandler) // runAttempt logs failures, with the job's name.
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(q.handleJob))
	var err error
	q.client, err = river.NewClient(driver, &river.Config{
		Queues: map[string]river.QueueConfig{
			string(QueuePublish):    {MaxWorkers: 1},
			string(QueueLocal):      {MaxWorkers: 4},
			string(QueueExternal):   {MaxWorkers: 4},
			string(QueueDownload):   {MaxWorkers: 2},
			string(QueueClipSTT):    {MaxWorkers: 1},
			string(QueueEpisodeSTT): {MaxWorkers: 1},
			string(QueueLLM):        {MaxWorkers: 1},
		},
		Workers:                     workers,
		Logger:                      discardLogger,
		FetchCooldown:               river.FetchCooldownMin,
		FetchPollInterval:           pollInterval,
		JobTimeout:                  -1,
		MaxAttempts:                 1000, // runAttempt enforces maxAttempts.
		CompletedJobRetentionPeriod: time.Minute,
	})
	return q, err
}

func (q *Queue) handleJob(ctx context.Context, job *river.Job[envelope]) error {
	err := q.runAttempt(ctx, job.Args, job.Attempt)
	if errors.Is(err, errWaiting) {
		err = snoozeWaitingJob(ctx, job.Metadata)
	}
	if snooze, ok := errors.AsType[*river.JobSnoozeError](err); ok && snooze.Duration < pollInterval {
		time.AfterFunc(snooze.Duration+snoozeStoreDelay, func() { q.notifier.notify(QueueName(job.Queue)) })
	}
	return err
}

// runAttempt returns nil if the job is finished, a Snooze error or errWaiting to postpone it, or another error to retry it.
func (q *Queue) runAttempt(ctx context.Context, args envelope, attempt int) error {
	h, isDefined := q.handlers[args.Name]
	if !isDefined {
		return fmt.Errorf("run job %s: no handler is defined", args.Name)
	}
	err := h.runWithRecover(ctx, args.Arg)
	_, isSnoozed := errors.AsType[*river.JobSnoozeError](err)
	switch {
	case err == nil || isSnoozed:
		return err
	case ctx.Err() != nil:
		return Snooze(0)
	case apperr.Is(err, apperr.KindUnavailable):
		return errWaiting
	}
	isFinal := apperr.IsPermanent(err) || attempt >= maxAttempts
	q.log.Warn("job failed", "job", args.Name, "attempt", attempt, "final", isFinal, "error", err)
	switch {
	case !isFinal:
		return err
	case h.recordFailure == nil:
		return nil
	}
	return h.recordFailure(ctx, args.Arg, err)
}

// runWithRecover converts a panic to an error, so that maxAttempts applies to it.
func (h *handler) runWithRecover(ctx context.Context, arg json.RawMessage) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return h.run(ctx, arg)
}

// CountPending counts the jobs that are running or could start now.
func (q *Queue) CountPending(ctx context.Context) (int, error) {
	return db.QueryOne[int](ctx, q.database, `SELECT count(*) FROM river_job WHERE state IN ('available', 'running', 'retryable')`)
}
