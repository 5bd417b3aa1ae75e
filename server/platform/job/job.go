// Package job runs durable background work on River. A job is inserted in the
// transaction that stores its cause, and runs at least once.
package job

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/riverqueue/river"

	"github.com/idea-leash/leash/server/platform/db"
)

// QueueName selects a worker pool, so that one kind of work does not block another.
// Its values are stored in river_job.
type QueueName string

// QueueLocal is for jobs that wait for no external service, and QueueExternal for jobs
// that may. QueueClipSTT, QueueEpisodeSTT, QueueLLM and QueuePublish (wiki pages) each run one job at a time.
const (
	QueueLocal      QueueName = "quick"
	QueueExternal   QueueName = "slow"
	QueueClipSTT    QueueName = "voice"
	QueueDownload   QueueName = "download"
	QueueEpisodeSTT QueueName = "listen"
	QueueLLM        QueueName = "think"
	QueuePublish    QueueName = "publish"
)

const (
	normalPriority     = 1
	backgroundPriority = 4
)

// Kind is a named job type whose argument is a T.
type Kind[T any] struct {
	queue     *Queue
	name      string
	queueName QueueName
}

// Define registers a job type. Call it before Queue.Run. name is stored with each
// job, so it must not change between releases.
//
// The error from run selects the retry policy: a permanent error fails the job at
// once, a KindUnavailable error makes it wait (see ResumeWaitingJobs), and any other
// error retries it up to maxAttempts.
func Define[T any](q *Queue, name string, queueName QueueName, run func(context.Context, T) error) *Kind[T] {
	q.handlers[name] = &handler{run: func(ctx context.Context, encodedArg json.RawMessage) error {
		var arg T
		if err := json.Unmarshal(encodedArg, &arg); err != nil {
			return err
		}
		return run(ctx, arg)
	}}
	return &Kind[T]{q, name, queueName}
}

// OnFinalFailure registers recordFailure, which is called when a failed job will not be retried.
func (k *Kind[T]) OnFinalFailure(recordFailure func(ctx context.Context, arg T, cause error) error) *Kind[T] {
	k.queue.handlers[k.name].recordFailure = func(ctx context.Context, encodedArg json.RawMessage, cause error) error {
		var arg T
		if err := json.Unmarshal(encodedArg, &arg); err != nil {
			return err
		}
		return recordFailure(ctx, arg, cause)
	}
	return k
}

// Enqueue inserts a job that can start as soon as tx commits.
func (k *Kind[T]) Enqueue(ctx context.Context, tx *db.Tx, arg T) error {
	return k.insertJob(ctx, tx, arg, time.Time{}, normalPriority)
}

// EnqueueAt inserts a job that starts once the wall clock has passed scheduledAt.
func (k *Kind[T]) EnqueueAt(ctx context.Context, tx *db.Tx, arg T, scheduledAt time.Time) error {
	return k.insertJob(ctx, tx, arg, scheduledAt, normalPriority)
}

// EnqueueBackground inserts a job that starts when no normal-priority job waits in its queue.
func (k *Kind[T]) EnqueueBackground(ctx context.Context, tx *db.Tx, arg T) error {
	return k.insertJob(ctx, tx, arg, time.Time{}, backgroundPriority)
}

// EnqueueUnlessPending is EnqueueBackground, unless a job of this kind is already waiting to start.
func (k *Kind[T]) EnqueueUnlessPending(ctx context.Context, tx *db.Tx, arg T) error {
	pending, err := db.QueryOne[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM river_job
		WHERE state IN ('available', 'scheduled', 'retryable') AND queue = ? AND args ->> 'name' = ?)`, k.queueName, k.name)
	if err != nil || pending {
		return err
	}
	return k.EnqueueBackground(ctx, tx, arg)
}

func (k *Kind[T]) insertJob(ctx context.Context, tx *db.Tx, arg T, scheduledAt time.Time, priority int) error {
	encodedArg, err := json.Marshal(arg)
	if err == nil {
		options := &river.InsertOpts{Queue: string(k.queueName), ScheduledAt: scheduledAt, Priority: priority}
		_, err = k.queue.client.InsertTx(ctx, tx.Tx, envelope{k.name, encodedArg}, options)
	}
	if err != nil {
		return fmt.Errorf("enqueue job %s: %w", k.name, err)
	}
	tx.OnCommit(func() { k.queue.notifier.notify(k.queueName) })
	return nil
}

// Snooze returns the error that makes a job run again after delay without using an attempt.
func Snooze(delay time.Duration) error { return river.JobSnooze(delay) }

// envelope is the stored form of every job, and the only job kind registered with River.
type envelope struct {
	Name string          `json:"name"`
	Arg  json.RawMessage `json:"arg"`
}

func (envelope) Kind() string { return "task" }
