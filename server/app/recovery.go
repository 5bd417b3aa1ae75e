package app

import (
	"context"
	"time"

	"github.com/idea-leash/leash/server/core/health"
)

const statusPollInterval = time.Second

// resumeJobsOnRecovery resumes the waiting jobs whenever a component becomes ready, until ctx ends.
func (a *App) resumeJobsOnRecovery(ctx context.Context, listStatuses func() []health.Status) error {
	wasReady, hadRecovered := map[string]bool{}, false
	for {
		hasRecovered := false
		for _, status := range listStatuses() {
			isReady := status.State == health.StateReady
			hasRecovered = hasRecovered || isReady && !wasReady[status.Component]
			wasReady[status.Component] = isReady
		}
		// The second call reaches a job that was still running, and about to wait, during the first.
		if hasRecovered || hadRecovered {
			a.Queue.ResumeWaitingJobs(ctx)
		}
		hadRecovered = hasRecovered
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(statusPollInterval):
		}
	}
}
