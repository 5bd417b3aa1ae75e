package process

import (
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/idea-leash/leash/server/testutil"
)

// startCat starts cat in its own process group. waitForEcho returns once cat has copied one byte.
func startCat(t *testing.T) (leader *os.Process, waitForEcho func()) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "cat")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	stdin, _ := cmd.StdinPipe()
	stdout, _ := cmd.StdoutPipe()
	testutil.RequireNoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	return cmd.Process, func() {
		t.Helper()
		_, _ = stdin.Write([]byte{'?'})
		_, err := io.ReadFull(stdout, make([]byte, 1))
		testutil.RequireNoError(t, err)
	}
}

func waitUntilStopped(t *testing.T, process *os.Process) {
	t.Helper()
	var status syscall.WaitStatus
	if _, err := syscall.Wait4(process.Pid, &status, syscall.WUNTRACED, nil); err != nil || status.Exited() || status.Signaled() {
		t.Fatalf("Wait4 = %v, %v; expected a stopped process", status, err)
	}
}

func TestSuspender_ContinuesProcessAfterLastResume(t *testing.T) {
	var suspender Suspender
	resumeFirst, resumeSecond := suspender.Suspend(), suspender.Suspend()
	resumeFirst()
	leader, waitForEcho := startCat(t)
	defer suspender.Register(leader)()
	waitUntilStopped(t, leader)
	resumeSecond()
	waitForEcho()
}

func TestSuspender_ContinuesUnregisteredProcess(t *testing.T) {
	var suspender Suspender
	leader, waitForEcho := startCat(t)
	unregister := suspender.Register(leader)
	defer suspender.Suspend()()
	waitUntilStopped(t, leader)
	unregister()
	waitForEcho()
}

func TestSuspender_NilStopsNothing(t *testing.T) {
	var suspender *Suspender
	leader, waitForEcho := startCat(t)
	defer suspender.Register(leader)()
	defer suspender.Suspend()()
	waitForEcho()
}
