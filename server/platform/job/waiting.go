package job

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"github.com/idea-leash/leash/server/platform/db"
)

// A waiting job runs again after a tenth of the time that it has waited, within these bounds.
const (
	minWaitDelay = 2 * time.Second
	maxWaitDelay = 10 * time.Minute
)

// errWaiting reports that a job needs a component that is unavailable.
var errWaiting = errors.New("job is waiting for a component")

// snoozeWaitingJob marks the running job as waiting, and returns its Snooze error.
func snoozeWaitingJob(ctx context.Context, encodedMetadata []byte) error {
	metadata := struct {
		WaitingSince time.Time `json:"waiting_since"`
	}{time.Now()}
	if err := json.Unmarshal(encodedMetadata, &metadata); err != nil {
		return err
	}
	if err := river.MetadataSet(ctx, "waiting_since", metadata.WaitingSince); err != nil {
		return err
	}
	return Snooze(min(max(time.Since(metadata.WaitingSince)/10, minWaitDelay), maxWaitDelay))
}

// ResumeWaitingJobs starts every job that last failed with a KindUnavailable error,
// and resets its backoff. Call it when a component becomes available.
func (q *Queue) ResumeWaitingJobs(ctx context.Context) {
	err := q.database.Write(ctx, func(tx *db.Tx) error {
		queueNames, err := db.QueryAll[QueueName](ctx, tx, `UPDATE river_job
			SET state = 'available', scheduled_at = datetime('now', '-1 second'), metadata = jsonb_remove(metadata, '$.waiting_since')
			WHERE state IN ('available', 'scheduled') AND metadata ->> 'waiting_since' IS NOT NULL RETURNING queue`)
		for _, queueName := range queueNames {
			tx.OnCommit(func() { q.notifier.notify(queueName) })
		}
		return err
	})
	if err != nil && ctx.Err() == nil {
		q.log.Warn("resume waiting jobs", "error", err) // They still run after their backoff.
	}
}
