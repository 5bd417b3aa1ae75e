package golden

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "modernc.org/sqlite"
)

// The absolute path and the fake services' address that the releases wrote into testdata.
const (
	recordedHome    = "/tmp/leash-home"
	recordedAddress = "127.0.0.1:47650"
)

// instance is the program under test with a data directory and fake services of its own.
type instance struct {
	*recorder
	t        *testing.T
	release  string
	home     string // LEASH_HOME
	workDir  string // working directory of every command; holds testdata/input and home
	env      []string
	services *fakeServices
	db       *sql.DB
	url      string
	stop     func()
}

func newInstance(t *testing.T) *instance {
	workDir, err := filepath.EvalSymlinks(t.TempDir())
	requireNoError(t, err)
	requireNoError(t, os.CopyFS(workDir, os.DirFS("testdata/input")))
	in := &instance{recorder: newRecorder(t), t: t, workDir: workDir, home: filepath.Join(workDir, "home"), services: newFakeServices(t)}
	in.aliases[workDir], in.aliases[in.services.address] = "{dir}", "{services}"

	// Stubs come first in PATH, so that no test uses this machine's voice or service manager, or reaches YouTube.
	stubs := map[string]string{"say": `cp "$(dirname "$0")/../silence.ogg" "$3"`, "yt-dlp": "exit 1", "systemctl": "", "launchctl": "", "loginctl": ""}
	for name, script := range stubs {
		writeFile(t, filepath.Join(workDir, "bin", name), "#!/bin/sh\n"+script+"\n")
		requireNoError(t, os.Chmod(filepath.Join(workDir, "bin", name), 0o700))
	}
	in.env = []string{"LEASH_HOME=" + in.home, "LEASH_MODEL=none", "TZ=UTC", "PATH=" + workDir + "/bin:/usr/bin:/bin"}
	// What the program needs to find its native libraries and to download the speech model once.
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "TMPDIR", "LD_LIBRARY_PATH", "HF_ENDPOINT", "HTTPS_PROXY", "https_proxy", "SSL_CERT_FILE"} {
		if value, ok := os.LookupEnv(name); ok {
			in.env = append(in.env, name+"="+value)
		}
	}
	return in
}

// load fills the data directory with a copy of the one that release wrote.
func (in *instance) load(release string) *instance {
	in.release = release
	relocate := strings.NewReplacer(recordedHome, in.home, recordedAddress, in.services.address)
	for name, content := range readTree(in.t, filepath.Join("testdata", release, "home")) {
		writeFile(in.t, filepath.Join(in.home, name), relocate.Replace(content))
	}
	loader := openDatabase(in.t, in.home)
	_, err := loader.ExecContext(in.t.Context(), relocate.Replace(readFile(in.t, "testdata", release, "leash.sql")))
	requireNoError(in.t, errors.Join(err, loader.Close()))
	in.db = openDatabase(in.t, in.home)
	in.execSQL(readFile(in.t, "testdata", "refresh_times.sql"))
	in.updateAliases()
	return in
}

// dropPendingWork removes the queued jobs and their subjects, so that only the test changes the data.
func (in *instance) dropPendingWork() *instance {
	in.execSQL(readFile(in.t, "testdata", "drop_pending_work.sql"))
	return in
}

// startLatest serves the latest release's data, without its pending work.
func startLatest(t *testing.T) *instance {
	return newInstance(t).load(latestRelease).dropPendingWork().start().waitUntilUpgraded()
}

// waitUntilUpgraded waits for the background work of the first start on a release's data: pages, summaries and the index.
func (in *instance) waitUntilUpgraded() *instance {
	in.t.Helper()
	waitUntil(in.t, "the upgrade's background work is done", func() bool {
		return len(in.queryStrings(`SELECT 'pages' WHERE NOT EXISTS (SELECT 1 FROM settings WHERE key = 'publish.state')
			UNION ALL SELECT 'page' FROM stale_pages UNION ALL SELECT 'episode' FROM unindexed_episodes
			UNION ALL SELECT 'route' FROM walks WHERE route_id = 0 AND counts AND source != 'manual' AND distance_m >= 300
			UNION ALL SELECT 'summary' FROM episodes WHERE noted AND id NOT IN (SELECT episode_id FROM episode_summaries)`)) == 0
	})
	in.waitUntilIdle()
	in.send("GET /api/search?q=index", "") // A search first indexes the changed pages.
	return in
}

func (in *instance) newCommand(args ...string) *exec.Cmd {
	command := exec.Command(*binaryPath, args...)
	command.Env, command.Dir = in.env, in.workDir
	return command
}

// start runs the server until stop is called or the test ends.
func (in *instance) start() *instance {
	in.t.Helper()
	var log bytes.Buffer
	command := in.newCommand("serve", "--local")
	command.Stdout, command.Stderr = &log, &log
	command.WaitDelay = 10 * time.Second
	requireNoError(in.t, command.Start())
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = command.Wait()
	}()
	in.stop = func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		<-exited
	}
	stop := in.stop
	in.t.Cleanup(func() {
		if stop(); in.t.Failed() {
			in.t.Logf("server log:\n%s", &log)
		}
	})
	waitUntil(in.t, "the server publishes its address", func() bool {
		select {
		case <-exited:
			in.t.Fatalf("the server exited with %s", command.ProcessState)
		default:
		}
		address, err := os.ReadFile(filepath.Join(in.home, "address"))
		in.url = strings.TrimSpace(string(address))
		return err == nil
	})
	in.aliases[strings.TrimPrefix(in.url, "http://")] = "{server}"
	return in
}

// waitUntilReady waits until no component of GET /api/status is still starting.
func (in *instance) waitUntilReady() {
	in.t.Helper()
	waitUntil(in.t, "every component is ready or off", func() bool {
		return !slices.ContainsFunc(selectValues(in.send("GET /api/status", ""), "body.parts.*.state"), func(state any) bool {
			return state != "ready" && state != "off"
		})
	})
}

// waitUntilIdle waits until no job is due, every update is handled and
// every message is delivered. A job scheduled within 10 s counts as due, except the lookup that
// every link schedules as a fallback. A job that failed and waits for a retry fails the test.
func (in *instance) waitUntilIdle() {
	in.t.Helper()
	waitUntil(in.t, "the server is idle", func() bool {
		if failed := in.queryStrings(`SELECT json(args) || ' ' || json(errors) FROM river_job WHERE json_array_length(errors) > 0`); len(failed) > 0 {
			in.t.Fatalf("jobs failed:\n%s", strings.Join(failed, "\n"))
		}
		return len(in.queryStrings(`
			SELECT 'job' FROM river_job WHERE state IN ('available', 'running', 'retryable')
				OR state = 'scheduled' AND (metadata ->> 'snoozes' OR scheduled_at < datetime('now', iif(args ->> 'name' = 'episode.lookup', '0 seconds', '10 seconds')))
			UNION ALL SELECT 'update' FROM telegram_updates WHERE state = 'new'
			UNION ALL SELECT 'message' FROM notices WHERE revision > delivered`)) == 0
	})
	in.updateAliases()
}

// updateAliases gives each random ID a stable name, such as {Oaks} for the episode of that title.
func (in *instance) updateAliases() {
	if in.db == nil {
		return
	}
	for _, row := range in.queryStrings(`
		SELECT id || ' {' || title || '}' FROM episodes
		UNION ALL SELECT id || ' {show:' || title || '}' FROM shows
		UNION ALL SELECT token || ' {choice:' || (source ->> 'title') || '}' FROM episode_choices
		UNION ALL SELECT id || ' {walk:' || source || '}' FROM walks WHERE id NOT LIKE '%-%'
		UNION ALL SELECT id || ' {idea}' FROM ideas WHERE id NOT LIKE '%-%'`) {
		id, alias, _ := strings.Cut(row, " ")
		in.aliases[id] = alias
	}
}

func openDatabase(t *testing.T, home string) *sql.DB {
	db, err := sql.Open("sqlite", "file:"+filepath.Join(home, "leash.db")+"?_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)&_pragma=synchronous(0)")
	requireNoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func (in *instance) execSQL(statements string) {
	in.t.Helper()
	_, err := in.db.ExecContext(in.t.Context(), in.expandAliases(statements))
	requireNoError(in.t, err)
}

// queryStrings returns the only column of each row.
func (in *instance) queryStrings(query string) []string {
	in.t.Helper()
	rows, err := in.db.QueryContext(in.t.Context(), query)
	requireNoError(in.t, err)
	defer rows.Close()
	var values []string
	for rows.Next() {
		var value string
		requireNoError(in.t, rows.Scan(&value))
		values = append(values, value)
	}
	requireNoError(in.t, rows.Err())
	return values
}

// runCommand runs the program with the space-separated args and returns its exit code and output.
// With --json, stdout is a list of the parsed lines.
func (in *instance) runCommand(args string) any {
	in.t.Helper()
	var stdout, stderr bytes.Buffer
	command := in.newCommand(strings.Fields(in.expandAliases(args))...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		in.t.Fatal(err)
	}
	result := map[string]any{"exit": float64(command.ProcessState.ExitCode()), "stdout": stdout.String()}
	if strings.Contains(args, "--json") {
		values := []any{}
		for line := range strings.Lines(stdout.String()) {
			values = append(values, parseJSON(in.t, line))
		}
		result["stdout"] = values
	}
	if !command.ProcessState.Success() { // After a success, stderr holds only progress and log lines.
		result["stderr"] = stderr.String()
	}
	in.updateAliases()
	return result
}

func (in *instance) recordCommand(args string, masks ...string) {
	in.t.Helper()
	in.record("leash "+args, in.runCommand(args), masks...)
}
