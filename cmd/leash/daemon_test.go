package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/testutil"
)

// daemon is a `leash serve --local` process with a temporary data directory.
type daemon struct {
	t       testing.TB
	home    string
	url     string
	env     []string
	process *exec.Cmd
	// log is the standard error of every run. Read it only after stop.
	log bytes.Buffer
}

// newDaemon returns a daemon that has not been started. It has no language model, unless env sets LEASH_MODEL.
func newDaemon(t testing.TB, env ...string) *daemon {
	d := &daemon{t: t, home: t.TempDir()}
	d.env = slices.Concat(os.Environ(), []string{
		"LEASH_HOME=" + d.home, "LEASH_MODEL=none", "LEASH_SPEECH_MODEL=tiny", "LEASH_OWN_OLLAMA=true", "LEASH_TAILNET_OFF=true", "OLLAMA_HOST=",
	}, env)
	return d
}

// startDaemon starts a daemon, and stops it when the test ends.
func startDaemon(t testing.TB, env ...string) *daemon {
	t.Helper()
	d := newDaemon(t, env...)
	d.start()
	t.Cleanup(func() {
		d.stop(syscall.SIGTERM)
		if strings.Contains(d.log.String(), "WARNING: DATA RACE") { // A race in a child process does not fail the test by itself.
			t.Error("the server has a data race")
		}
	})
	return d
}

func (d *daemon) start() {
	d.t.Helper()
	d.process = d.newServeCommand()
	d.process.Stderr = io.MultiWriter(&d.log, d.t.Output())
	out, err := d.process.StdoutPipe()
	testutil.RequireNoError(d.t, err)
	testutil.RequireNoError(d.t, d.process.Start())
	startupLine, err := bufio.NewReader(out).ReadString('\n')
	testutil.RequireNoError(d.t, err)
	_, d.url, _ = strings.Cut(strings.TrimSpace(startupLine), " at ")
}

// stop sends signal and waits for the process to exit.
func (d *daemon) stop(signal syscall.Signal) {
	_ = d.process.Process.Signal(signal)
	_ = d.process.Wait()
}

func (d *daemon) newCommand(args ...string) *exec.Cmd {
	command := exec.Command("leash", args...)
	command.Env = d.env
	return command
}

func (d *daemon) newServeCommand(flags ...string) *exec.Cmd {
	return d.newCommand(append([]string{"serve", "--local", "--listen", "127.0.0.1:0"}, flags...)...)
}

// runCommand runs a command that must succeed, and returns its standard output.
func (d *daemon) runCommand(args ...string) string {
	d.t.Helper()
	var stderr bytes.Buffer
	command := d.newCommand(args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		d.t.Fatalf("leash %s: %v: %s", strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// callOperation runs an operation that must succeed, decodes its data, and returns its reply.
func (d *daemon) callOperation(data any, args ...string) string {
	d.t.Helper()
	out := d.runCommand(append(args, "--json")...)
	reply := struct {
		OK            bool
		Reply, Action string
		Data          any
	}{Data: data}
	testutil.RequireNoError(d.t, json.Unmarshal([]byte(out), &reply))
	if !reply.OK || reply.Reply == "" || reply.Action == "" {
		d.t.Fatalf("leash %s printed %s", strings.Join(args, " "), out)
	}
	return reply.Reply
}

// readWiki returns the concatenated pages under a wiki directory.
func (d *daemon) readWiki(directory string) string {
	var text strings.Builder
	// Errors are ignored, because the daemon may be renaming pages concurrently.
	_ = filepath.WalkDir(filepath.Join(d.home, "wiki", directory), func(path string, _ fs.DirEntry, _ error) error {
		page, _ := os.ReadFile(path)
		text.Write(page)
		return nil
	})
	return text.String()
}

// listFiles returns the paths in the data directory that match pattern, which may be none.
func (d *daemon) listFiles(pattern string) []string {
	paths, err := filepath.Glob(filepath.Join(d.home, pattern))
	testutil.RequireNoError(d.t, err)
	return paths
}

// waitForComponent waits until the daemon has applied its saved settings and the status of component satisfies matches.
func (d *daemon) waitForComponent(component string, matches func(health.Status) bool) (status health.Status) {
	d.t.Helper()
	testutil.WaitUntil(d.t, component+" has the expected status", func() bool {
		report, err := app.FetchDaemonStatus(d.t.Context(), config.Home(d.home))
		return err == nil && !report.SettingsPending && slices.ContainsFunc(report.Components, func(s health.Status) bool {
			status = s
			return s.Component == component && matches(s)
		})
	})
	return status
}

func isReady(status health.Status) bool { return status.State == health.StateReady }

func hasLink(status health.Status) bool { return status.Link != "" }
