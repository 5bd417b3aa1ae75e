package job_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/testutil"
)

func TestDefine_ErrorSelectsRetryPolicy(t *testing.T) {
	tests := map[string]struct {
		run                 func() error
		expectedRunCount    int
		expectsFinalFailure bool
	}{
		"permanent error is not retried": {func() error { return apperr.Invalid("test.invalid") }, 1, true},
		"internal error has 5 attempts":  {func() error { return errors.New("test failure") }, 5, true},
		"panic has 5 attempts":           {func() error { panic("test failure") }, 5, true},
		"unavailable error snoozes":      {func() error { return apperr.Unavailable("test.unavailable") }, 8, false},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			env := testutil.NewEnv(t)
			runCount, hasFinalFailure := 0, false
			failingJob := job.Define(env.Queue, "fail", job.QueueLocal, func(context.Context, int) error { runCount++; return test.run() }).
				OnFinalFailure(func(context.Context, int, error) error { hasFinalFailure = true; return nil })
			env.Write(func(tx *db.Tx) error { return failingJob.Enqueue(t.Context(), tx, 1) })
			for range 8 {
				env.DrainJobs()
				env.AdvanceClock(time.Minute)
			}
			if runCount != test.expectedRunCount || hasFinalFailure != test.expectsFinalFailure {
				t.Errorf("run count = %d, final failure = %v; expected %d, %v", runCount, hasFinalFailure, test.expectedRunCount, test.expectsFinalFailure)
			}
		})
	}
}

func TestDrain_RunsCommittedJobsByPriorityAndSchedule(t *testing.T) {
	env, ctx := testutil.NewEnv(t), t.Context()
	var executionOrder []string
	recordJob := job.Define(env.Queue, "record", job.QueueLLM, func(_ context.Context, name string) error {
		executionOrder = append(executionOrder, name)
		return nil
	})
	env.Write(func(tx *db.Tx) error {
		return errors.Join(recordJob.EnqueueAt(ctx, tx, "tomorrow", env.Now().Add(24*time.Hour)),
			recordJob.EnqueueBackground(ctx, tx, "background"), recordJob.Enqueue(ctx, tx, "now"))
	})
	_ = env.Store.Write(ctx, func(tx *db.Tx) error {
		return errors.Join(recordJob.Enqueue(ctx, tx, "rolled back"), errors.New("force rollback"))
	})
	env.DrainJobs()
	env.AdvanceClock(25 * time.Hour)
	env.DrainJobs()
	if diff := cmp.Diff([]string{"now", "background", "tomorrow"}, executionOrder); diff != "" {
		t.Error(diff)
	}
}
