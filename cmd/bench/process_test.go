package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/testutil"
)

// runCommand returns the stdout of command, and ends the benchmark if it fails.
func runCommand(b *testing.B, command *exec.Cmd) []byte {
	b.Helper()
	var stderr bytes.Buffer
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		b.Fatalf("%.200s: %v\n%s%s", command, err, out, &stderr)
	}
	return out
}

// runWithPeakMemory is runCommand that also samples the resident memory of the process tree.
func runWithPeakMemory(b *testing.B, command *exec.Cmd) (out []byte, peakMB int) {
	b.Helper()
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	testutil.RequireNoError(b, command.Start())
	exited := make(chan error, 1)
	go func() { exited <- command.Wait() }()
	for tick := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-tick:
			peakMB = max(peakMB, readResidentKB(strconv.Itoa(command.Process.Pid))>>10)
		case err := <-exited:
			if err != nil {
				b.Fatalf("%.200s: %v\n%s", command, err, &stderr)
			}
			return stdout.Bytes(), peakMB
		}
	}
}

var residentMemoryPattern = regexp.MustCompile(`VmRSS:\s*(\d+)`)

// readResidentKB sums the resident memory of pid and its descendants. An exited process counts as 0.
func readResidentKB(pid string) (kb int) {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	if match := residentMemoryPattern.FindSubmatch(status); match != nil {
		kb, _ = strconv.Atoi(string(match[1]))
	}
	for child := range strings.FieldsSeq(readThreadFiles(pid, "children")) {
		kb += readResidentKB(child)
	}
	return kb
}

// readThreadFiles concatenates the files /proc/{pid}/task/*/{name}.
func readThreadFiles(pid, name string) string {
	var content []byte
	paths, _ := filepath.Glob("/proc/" + pid + "/task/*/" + name)
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		content = append(content, text...)
	}
	return string(content)
}

// readSchedulerStats returns the CPU time of pid and the number of times its threads were scheduled.
func readSchedulerStats(pid string) (cpuTime time.Duration, wakeupCount int) {
	for line := range strings.Lines(readThreadFiles(pid, "schedstat")) {
		var runNanos, waitNanos, timesliceCount int
		_, _ = fmt.Sscan(line, &runNanos, &waitNanos, &timesliceCount)
		cpuTime, wakeupCount = cpuTime+time.Duration(runNanos), wakeupCount+timesliceCount
	}
	return cpuTime, wakeupCount
}

// startServer runs a server on a free loopback port until stop is called or the benchmark ends.
func startServer(b *testing.B, newCommand func(address string) *exec.Cmd) (url, pid string, stop func()) {
	b.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.RequireNoError(b, err)
	testutil.RequireNoError(b, listener.Close())
	server := newCommand(listener.Addr().String())
	var log bytes.Buffer
	server.Stderr = &log
	testutil.RequireNoError(b, server.Start())
	processCtx, markExited := context.WithCancel(context.Background())
	go func() {
		_ = server.Wait()
		markExited()
	}()
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		<-processCtx.Done()
	}
	b.Cleanup(stop)
	url = "http://" + listener.Addr().String()
	waitUntil(b, filepath.Base(server.Path)+" responds", func() bool {
		if processCtx.Err() != nil {
			b.Fatalf("%s exited: %s", server, &log)
		}
		response, err := http.Get(url)
		return err == nil && response.Body.Close() == nil
	})
	return url, strconv.Itoa(server.Process.Pid), stop
}

// waitTimeout only ends a run that would hang. It exceeds testutil.WaitUntil's, because a model may have to download.
const waitTimeout = 20 * time.Minute

func waitUntil(b *testing.B, description string, condition func() bool) {
	b.Helper()
	for start := time.Now(); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > waitTimeout {
			b.Fatalf("timed out waiting until %s", description)
		}
	}
}

func findProgram(b *testing.B, name string) string {
	path, err := native.FindProgram(name)
	testutil.RequireNoError(b, err)
	return path
}

// ensureDirectory returns directory, which populate creates atomically if it does not exist.
func ensureDirectory(b *testing.B, directory string, populate func(directory string)) string {
	if _, err := os.Stat(directory); errors.Is(err, fs.ErrNotExist) {
		testutil.RequireNoError(b, os.RemoveAll(directory+".partial"))
		testutil.RequireNoError(b, os.MkdirAll(filepath.Dir(directory), 0o750))
		populate(directory + ".partial")
		testutil.RequireNoError(b, os.Rename(directory+".partial", directory))
	}
	return directory
}

func writeFile(b *testing.B, path string, content []byte) string {
	testutil.RequireNoError(b, os.WriteFile(path, content, 0o600))
	return path
}
