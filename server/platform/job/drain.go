package job

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// Drain runs every job that is due at now, and the jobs that those enqueue, on the
// calling goroutine. It replaces Run for a caller that controls the clock.
func (q *Queue) Drain(ctx context.Context, now time.Time) error {
	listParams := river.NewJobListParams().States(rivertype.JobStateAvailable, rivertype.JobStateScheduled).First(10_000)
	for {
		list, err := q.client.JobList(ctx, listParams)
		if err != nil {
			return err
		}
		dueJobs := slices.DeleteFunc(list.Jobs, func(row *rivertype.JobRow) bool {
			return row.State == rivertype.JobStateScheduled && row.ScheduledAt.After(now)
		})
		if len(dueJobs) == 0 {
			return nil
		}
		nextJob := slices.MinFunc(dueJobs, func(a, b *rivertype.JobRow) int {
			return cmp.Or(cmp.Compare(a.Priority, b.Priority), cmp.Compare(a.ID, b.ID))
		})
		if err := q.runToCompletion(ctx, nextJob, now); err != nil {
			return err
		}
	}
}

func (q *Queue) runToCompletion(ctx context.Context, row *rivertype.JobRow, now time.Time) error {
	var args envelope
	if err := json.Unmarshal(row.EncodedArgs, &args); err != nil {
		return err
	}
	if _, err := q.client.JobDelete(ctx, row.ID); err != nil {
		return err
	}
	for attempt := 1; ; attempt++ {
		err := q.runAttempt(ctx, args, attempt)
		if errors.Is(err, errWaiting) {
			err = Snooze(minWaitDelay)
		}
		if snooze, ok := errors.AsType[*river.JobSnoozeError](err); ok {
			options := &river.InsertOpts{Queue: row.Queue, Priority: row.Priority, ScheduledAt: now.Add(snooze.Duration)}
			_, err = q.client.Insert(ctx, args, options)
			return err
		}
		if err == nil || attempt == maxAttempts {
			return err
		}
	}
}
