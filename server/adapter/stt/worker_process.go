package stt

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/platform/process"
)

// requestTimeout kills a hung worker. It is far longer than any segment takes.
const requestTimeout = 10 * time.Minute

var errWorkerCrashed = errors.New("speech worker exited")

// workerProcess is the parent's handle on one process that runs RunWorker.
type workerProcess struct {
	cmd    *exec.Cmd
	exited chan struct{}
	// exitErr is the result of cmd.Wait. It is set before exited is closed.
	exitErr error

	encoderMu        sync.Mutex
	encoder          *gob.Encoder
	lastID           int
	pendingResponses sync.Map // request ID to chan workerResponse
}

func startWorkerProcess(suspender *process.Suspender) (*workerProcess, error) {
	executablePath, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("get executable path: %w", err)
	}
	cmd := exec.Command(executablePath, workerCommand)
	// Decoding each token reads all decoder weights, which is faster from huge pages.
	cmd.Env = slices.Concat([]string{"GLIBC_TUNABLES=glibc.malloc.hugetlb=1"}, os.Environ(), native.BuildKernelEnv())
	cmd.Stderr = os.Stderr
	// In its own process group the worker does not receive Ctrl-C, which would look like a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("start speech worker: %w", err)
	}
	p := &workerProcess{cmd: cmd, exited: make(chan struct{}), encoder: gob.NewEncoder(stdin)}
	unregister := suspender.Register(cmd.Process)
	go func() {
		defer unregister()
		p.dispatchResponses(gob.NewDecoder(stdout))
	}()
	return p, nil
}

// dispatchResponses sends each response to its caller until the worker exits.
func (p *workerProcess) dispatchResponses(decoder *gob.Decoder) {
	for {
		var response workerResponse
		if decoder.Decode(&response) != nil {
			break
		}
		if responseChannel, ok := p.pendingResponses.LoadAndDelete(response.ID); ok {
			responseChannel.(chan workerResponse) <- response
		}
	}
	p.kill()
	p.exitErr = p.cmd.Wait()
	close(p.exited)
}

func (p *workerProcess) sendRequest(ctx context.Context, request workerRequest) (workerResponse, error) {
	watchdog := time.AfterFunc(requestTimeout, p.kill)
	defer watchdog.Stop()
	responseChannel := make(chan workerResponse, 1)
	p.encoderMu.Lock()
	p.lastID++
	request.ID = p.lastID
	p.pendingResponses.Store(request.ID, responseChannel)
	if p.encoder.Encode(request) != nil {
		p.kill()
	}
	p.encoderMu.Unlock()
	select {
	case response := <-responseChannel:
		if response.ErrorMessage != "" {
			return response, apperr.New(response.ErrorKind, "apperr.verbatim", "message", response.ErrorMessage)
		}
		return response, nil
	case <-p.exited:
		return workerResponse{}, fmt.Errorf("%w (%s)", errWorkerCrashed, fmt.Sprint(p.exitErr))
	case <-ctx.Done():
		return workerResponse{}, ctx.Err()
	}
}

// kill is safe at any time, because the worker writes no files.
func (p *workerProcess) kill() { _ = p.cmd.Process.Kill() }

func (p *workerProcess) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}
