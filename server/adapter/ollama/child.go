package ollama

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/native"
)

const (
	startTimeout      = 2 * time.Minute
	startPollInterval = 50 * time.Millisecond
	stopTimeout       = 5 * time.Second
)

// watchdogScript runs Ollama and a watchdog that terminates their process group, including model
// runners, when descriptor 3 reaches EOF. The kernel closes the pipe's write end on any exit of
// the parent, on macOS and Linux.
const watchdogScript = `(read -r _ <&3; kill -TERM -$$) >/dev/null 2>&1 & exec "$0" serve 3<&-`

// childProcess is an Ollama server that this process started.
type childProcess struct {
	host         string
	process      *os.Process
	watchdogPipe *os.File
	exited       chan struct{}
	// lastStderrLine must not be read until exited is closed.
	lastStderrLine lastLineWriter
}

func startChild(dir, modelsDir string) (*childProcess, error) {
	program, err := native.FindProgram("ollama")
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, fmt.Errorf("create Ollama directory: %w", err)
	}
	host, err := allocateLoopbackAddress()
	if err != nil {
		return nil, fmt.Errorf("allocate port for Ollama: %w", err)
	}
	pipeReader, pipeWriter, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("create watchdog pipe: %w", err)
	}
	defer pipeReader.Close()

	c := &childProcess{host: host, watchdogPipe: pipeWriter, exited: make(chan struct{})}
	command := exec.Command("/bin/sh", "-c", watchdogScript, program) // No context: the process outlives the call that starts it.
	command.Env = append(os.Environ(),
		"HOME="+dir, // Separates its key and settings from those of the owner's Ollama.
		"OLLAMA_HOST="+host,
		"OLLAMA_MODELS="+modelsDir,
		"OLLAMA_NO_CLOUD=1",
		"OLLAMA_NOPRUNE=1", // Pruning at start-up would delete blobs that another instance is installing.
		"OLLAMA_NUM_PARALLEL=1",
	)
	command.ExtraFiles = []*os.File{pipeReader}
	command.Stderr = &c.lastStderrLine
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.WaitDelay = time.Second // An orphaned runner holds stderr open.
	if err := command.Start(); err != nil {
		_ = pipeWriter.Close()
		return nil, fmt.Errorf("start %s: %w", program, err)
	}
	c.process = command.Process
	go func() {
		_ = command.Wait()
		_ = pipeWriter.Close()
		close(c.exited)
	}()
	return c, nil
}

func allocateLoopbackAddress() (string, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func (c *childProcess) connect(ctx context.Context) (*server, error) {
	select {
	case <-c.exited: // Another process may have reused its port.
		return nil, connectionError{apperr.Unavailable("ollama.process_exited", "stderr", c.lastStderrLine)}
	default:
	}
	s, err := connectToServer(ctx, c.host)
	if err != nil {
		return nil, err
	}
	s.process, s.exited = c.process, c.exited
	return s, nil
}

// waitUntilReady polls until the server responds, the process exits or startTimeout elapses.
func (c *childProcess) waitUntilReady(ctx context.Context) (*server, error) {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		s, err := c.connect(ctx)
		if err == nil {
			return s, nil
		}
		select {
		case <-c.exited:
			return c.connect(ctx)
		case <-ctx.Done():
			return nil, err
		case <-time.After(startPollInterval):
		}
	}
}

func (c *childProcess) stop() {
	_ = c.watchdogPipe.Close()
	select {
	case <-c.exited:
	case <-time.After(stopTimeout):
		_ = c.process.Kill()
		<-c.exited
	}
}

// lastLineWriter is an io.Writer that retains the last non-empty line.
type lastLineWriter string

func (l *lastLineWriter) Write(data []byte) (int, error) {
	if text := bytes.TrimSpace(data); len(text) > 0 {
		*l = lastLineWriter(text[bytes.LastIndexByte(text, '\n')+1:])
	}
	return len(data), nil
}
