package job_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/testutil"
)

// fixture is a queue with one job type, which sends its argument to executedArgs.
type fixture struct {
	*testutil.Env
	*job.Kind[string]
	executedArgs chan string
}

// runWithFakeClock runs test on a fake clock that advances whenever all goroutines are blocked.
func runWithFakeClock(t *testing.T, test func(*testing.T, fixture)) {
	now := time.Now()
	synctest.Test(t, func(t *testing.T) {
		<-time.After(time.Until(now)) // The fake clock starts in 2000, but SQLite uses the real clock.
		f := fixture{Env: testutil.NewEnv(t), executedArgs: make(chan string)}
		f.Kind = job.Define(f.Queue, "send", job.QueueClipSTT, func(ctx context.Context, arg string) error {
			select {
			case f.executedArgs <- arg:
				return nil
			case <-ctx.Done():
				t.Errorf("job %q was interrupted", arg)
				return ctx.Err()
			}
		})
		test(t, f)
	})
}

func (f fixture) startQueue(t *testing.T) {
	runErrors := make(chan error)
	go func() { runErrors <- f.Queue.Run(t.Context()) }()
	t.Cleanup(func() { testutil.RequireNoError(t, <-runErrors) })
}

func (f fixture) assertNextJob(t *testing.T, expected string) {
	t.Helper()
	if actual := <-f.executedArgs; actual != expected {
		t.Errorf("executed job %q, expected %q", actual, expected)
	}
}

func TestRun_RequeuesInterruptedJobAndDelaysCrashLoop(t *testing.T) {
	runWithFakeClock(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		f.Write(func(tx *db.Tx) error {
			return errors.Join(f.Enqueue(ctx, tx, "crash loop"),
				tx.Execute(ctx, `UPDATE river_job SET metadata = jsonb('{"crashes": 9}')`),
				f.Enqueue(ctx, tx, "interrupted"),
				tx.Execute(ctx, `UPDATE river_job SET state = 'running', attempt = 1`))
		})
		f.startQueue(t)
		f.assertNextJob(t, "interrupted")
		f.Write(func(tx *db.Tx) error { return f.Enqueue(ctx, tx, "new") })
		f.assertNextJob(t, "new")
	})
}

// System sleep pauses timers but not the wall clock. For a running queue, that is
// equivalent to moving every stored timestamp into the past.
func TestRun_ExecutesOverdueJobAfterSystemSleep(t *testing.T) {
	runWithFakeClock(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		f.startQueue(t)
		for arg, delay := range map[string]time.Duration{"now": -time.Hour, "during sleep": 4 * time.Hour, "next week": 7 * 24 * time.Hour} {
			f.Write(func(tx *db.Tx) error { return f.EnqueueAt(ctx, tx, arg, time.Now().Add(delay)) })
		}
		f.assertNextJob(t, "now")
		f.Write(func(tx *db.Tx) error {
			return tx.Execute(ctx, `UPDATE river_job SET scheduled_at = datetime(scheduled_at, '-9 hours', 'subsec');
				UPDATE river_leader SET elected_at = datetime(elected_at, '-9 hours', 'subsec'), expires_at = datetime(expires_at, '-9 hours', 'subsec')`)
		})
		f.assertNextJob(t, "during sleep")
	})
}

func TestRun_StopsRiverClientWhileIdle(t *testing.T) {
	runWithFakeClock(t, func(t *testing.T, f fixture) {
		isRunningAfterOneMinute := func() bool {
			<-time.After(time.Minute)
			hasLeader, err := db.QueryOne[bool](t.Context(), f.Store, `SELECT EXISTS (SELECT 1 FROM river_leader)`)
			testutil.RequireNoError(t, err)
			return hasLeader
		}
		f.startQueue(t)
		for _, arg := range []string{"first", "after idle"} {
			f.Write(func(tx *db.Tx) error { return f.Enqueue(t.Context(), tx, arg) })
			if !isRunningAfterOneMinute() {
				t.Errorf("River is not running during job %q", arg)
			}
			f.assertNextJob(t, arg)
			if isRunningAfterOneMinute() {
				t.Errorf("River is still running after job %q", arg)
			}
		}
	})
}

func TestRun_ResumesWaitingJobWithoutBackoff(t *testing.T) {
	runWithFakeClock(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		var isAvailable atomic.Bool
		attemptTimes := make(chan time.Time, 100)
		waitingJob := job.Define(f.Queue, "wait", job.QueueLLM, func(context.Context, int) error {
			if attemptTimes <- time.Now(); !isAvailable.Load() {
				return apperr.Unavailable("test.unavailable")
			}
			return nil
		})
		f.Write(func(tx *db.Tx) error {
			return errors.Join(waitingJob.Enqueue(ctx, tx, 1), tx.Execute(ctx, `UPDATE river_job SET created_at = datetime('now', '-1 day')`),
				f.EnqueueAt(ctx, tx, "scheduled", time.Now().Add(time.Hour)))
		})
		f.startQueue(t)
		attemptedAt := <-attemptTimes
		<-time.After(time.Second)
		isRetriedSoon, err := db.QueryOne[bool](ctx, f.Store, `SELECT scheduled_at < ? FROM river_job WHERE queue = ?`,
			attemptedAt.Add(10*time.Second).UTC().Format(time.DateTime), job.QueueLLM)
		if !isRetriedSoon || err != nil {
			t.Errorf("first retry of an old job is within 10 s = %v, %v; expected true", isRetriedSoon, err)
		}

		f.Write(func(tx *db.Tx) error {
			return tx.Execute(ctx, `UPDATE river_job SET state = 'scheduled', scheduled_at = datetime('now', '10 minutes') WHERE queue = ?`, job.QueueLLM)
		})
		isAvailable.Store(true)
		resumedAt := time.Now()
		f.Queue.ResumeWaitingJobs(ctx)
		if delay := (<-attemptTimes).Sub(resumedAt); delay > time.Second {
			t.Errorf("delay after ResumeWaitingJobs = %v, expected at most 1 s", delay)
		}
		select {
		case <-f.executedArgs:
			t.Error("ResumeWaitingJobs started a job that was scheduled, not waiting")
		case <-time.After(time.Minute):
		}
	})
}
