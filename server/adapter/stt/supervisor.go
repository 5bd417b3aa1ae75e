package stt

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/idea-leash/leash/server/platform/process"
)

// workerIdleTimeout is how long an unused worker keeps its model in memory.
const workerIdleTimeout = time.Minute

// processSupervisor starts the worker on demand, and kills it after idleTimeout without requests.
type processSupervisor struct {
	idleTimeout time.Duration
	suspender   *process.Suspender
	// exclusiveMu is write-locked by a request that must run alone, and read-locked by the others.
	exclusiveMu sync.RWMutex

	mu          sync.Mutex
	worker      *workerProcess
	activeCount int
	idleTimer   *time.Timer
}

// sendRequest runs request in the worker. After a crash, each request that was
// in flight is retried alone, so only the one that causes the crash fails.
func (s *processSupervisor) sendRequest(ctx context.Context, request workerRequest) (workerResponse, error) {
	response, err := s.sendWithLock(ctx, request, s.exclusiveMu.RLocker())
	if errors.Is(err, errWorkerCrashed) && ctx.Err() == nil {
		return s.sendWithLock(ctx, request, &s.exclusiveMu)
	}
	return response, err
}

func (s *processSupervisor) sendWithLock(ctx context.Context, request workerRequest, lock sync.Locker) (workerResponse, error) {
	lock.Lock()
	defer lock.Unlock()
	worker, err := s.acquireWorker()
	if err != nil {
		return workerResponse{}, err
	}
	defer s.releaseWorker()
	return worker.sendRequest(ctx, request)
}

func (s *processSupervisor) acquireWorker() (*workerProcess, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.worker == nil || s.worker.hasExited() {
		worker, err := startWorkerProcess(s.suspender)
		if err != nil {
			return nil, err
		}
		s.worker = worker
	}
	s.activeCount++
	return s.worker, nil
}

func (s *processSupervisor) releaseWorker() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.activeCount--
	if s.idleTimer == nil {
		s.idleTimer = time.AfterFunc(s.idleTimeout, s.stopIfIdle)
	}
	s.idleTimer.Reset(s.idleTimeout)
}

func (s *processSupervisor) stopIfIdle() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.activeCount == 0 && s.worker != nil {
		s.worker.kill()
		<-s.worker.exited
	}
}
