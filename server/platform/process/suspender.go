package process

import (
	"os"
	"slices"
	"sync"
	"syscall"
)

// Suspender stops the registered process groups while any call to Suspend is
// outstanding. The zero value is ready for use, and a nil Suspender does nothing.
type Suspender struct {
	mu           sync.Mutex
	suspendCount int
	groupLeaders []*os.Process
}

// Register adds the process group of leader until unregister is called. If this
// process dies first, the kernel sends SIGHUP to a group that is stopped.
func (s *Suspender) Register(leader *os.Process) (unregister func()) {
	if s == nil {
		return func() {}
	}
	s.updateAndSignal(func() { s.groupLeaders = append(s.groupLeaders, leader) })
	return func() {
		s.updateAndSignal(func() {
			s.groupLeaders = slices.DeleteFunc(s.groupLeaders, func(p *os.Process) bool { return p == leader })
			signalGroup(leader, syscall.SIGCONT)
		})
	}
}

// Suspend stops the registered process groups until resume is called.
func (s *Suspender) Suspend() (resume func()) {
	if s == nil {
		return func() {}
	}
	s.updateAndSignal(func() { s.suspendCount++ })
	return func() { s.updateAndSignal(func() { s.suspendCount-- }) }
}

func (s *Suspender) updateAndSignal(updateState func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	updateState()
	signal := syscall.SIGCONT
	if s.suspendCount > 0 {
		signal = syscall.SIGSTOP
	}
	for _, leader := range s.groupLeaders {
		signalGroup(leader, signal)
	}
}

// signalGroup skips a leader that has exited, because its PID may have been reused.
func signalGroup(leader *os.Process, signal syscall.Signal) {
	if leader.Signal(syscall.Signal(0)) == nil {
		_ = syscall.Kill(-leader.Pid, signal)
	}
}
