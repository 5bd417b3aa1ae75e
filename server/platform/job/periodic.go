package job

import (
	"context"
	"errors"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// periodicTask is recurring work. Unlike a job, it is not stored.
type periodicTask struct {
	name     string
	interval time.Duration
	run      func(context.Context) error
}

// AddPeriodicTask makes Run call run at startup and then after each interval. Timers
// pause during system sleep, so run must use the wall clock to decide what is due.
func (q *Queue) AddPeriodicTask(name string, interval time.Duration, run func(context.Context) error) {
	q.periodicTasks = append(q.periodicTasks, periodicTask{name, interval, run})
}

// RunPeriodicTasks runs each periodic task once.
func (q *Queue) RunPeriodicTasks(ctx context.Context) (err error) {
	for _, task := range q.periodicTasks {
		err = errors.Join(err, task.run(ctx))
	}
	return err
}

func (q *Queue) repeatTask(ctx context.Context, task periodicTask) {
	for {
		if err := task.run(ctx); err != nil && ctx.Err() == nil {
			q.log.Error("periodic task failed", "task", task.name, "error", err)
		}
		q.releaseMemory()
		select {
		case <-ctx.Done():
			return
		case <-time.After(task.interval):
		}
	}
}

// releaseThresholdBytes is the least allocation that justifies a forced garbage collection.
const releaseThresholdBytes = 2 << 20

// releaseMemory returns unused heap memory to the operating system. Otherwise the
// runtime retains twice the live heap, however long the daemon is idle.
func (q *Queue) releaseMemory() {
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	if allocatedBytes := samples[0].Value.Uint64(); allocatedBytes > q.allocatedBytesAtRelease.Load()+releaseThresholdBytes {
		q.allocatedBytesAtRelease.Store(allocatedBytes)
		debug.FreeOSMemory()
	}
}
