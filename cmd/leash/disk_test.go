//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

// enterSmallDiskNamespace reruns the calling test in a new mount namespace and returns false.
// In that subprocess it returns true, with TMPDIR on a 24 MB tmpfs.
func enterSmallDiskNamespace(t *testing.T) bool {
	const variable = "LEASH_TEST_SMALL_DISK"
	if directory := os.Getenv(variable); directory != "" {
		if err := syscall.Mount("tmpfs", directory, "tmpfs", 0, "size=24m"); err != nil {
			t.Skipf("mount tmpfs: %v", err)
		}
		t.Setenv("TMPDIR", directory)
		t.Setenv("GOTMPDIR", directory)
		return true
	}
	if out, err := exec.Command("unshare", "-rm", "true").CombinedOutput(); err != nil {
		t.Skipf("create mount namespace: %v: %s", err, out)
	}
	executable, err := os.Executable()
	testutil.RequireNoError(t, err)
	subprocess := exec.Command("unshare", "-rm", executable, "-test.v", "-test.run", "^"+t.Name()+"$")
	subprocess.Env = append(os.Environ(), variable+"="+t.TempDir())
	if out, err := subprocess.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	} else if bytes.Contains(out, []byte("--- SKIP")) {
		t.Skipf("%s", out)
	}
	return false
}

// fillDisk writes a file until ENOSPC, and returns a function that removes it.
func fillDisk(t *testing.T) (freeDisk func()) {
	fillerPath := filepath.Join(t.TempDir(), "ballast")
	if err := os.WriteFile(fillerPath, make([]byte, 24<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("write %s: %v, expected ENOSPC", fillerPath, err)
	}
	return func() { testutil.RequireNoError(t, os.Remove(fillerPath)) }
}

func TestFullDisk_RejectsWritesAndLosesNoData(t *testing.T) {
	if !enterSmallDiskNamespace(t) {
		return
	}
	telegram := botapitest.New(t)
	d, owner := startDaemon(t, buildBotEnv(telegram)...), telegram.GetUser(42)
	d.pairBot(owner)
	d.callOperation(nil, "idea", "Kept from before.")
	d.waitUntilIdle()

	// Exhaust the space already allocated to SQLite's write-ahead log.
	freeDisk := fillDisk(t)
	acceptedCount := 0
	for d.sendRequest(newJSONRequest("POST /api/ideas", map[string]string{"text": fmt.Sprint("Filler idea ", acceptedCount)}), nil) == nil {
		acceptedCount++
	}
	start := time.Now().Add(-time.Hour)
	walker := tracktest.New(start).Walk(500)
	writes := []request{
		newJSONRequest("PUT /api/walks/w1", walk.Upload{StartedAt: start, EndedAt: walker.Now, Fixes: walker.Fixes}),
		newJSONRequest("POST /api/ideas", map[string]string{"text": "Typed on a full disk."}),
		{"PUT /api/clips/c1", "audio/webm", []byte("not much of a recording")},
		newFileRequest("POST /api/import", "park.gpx", testutil.ReadFile(t, "testdata/park.gpx")),
		newFileRequest("POST /api/episodes/upload", "jays.txt", testutil.ReadFile(t, "testdata/jays.txt")),
	}
	for _, r := range writes {
		rejection, _ := errors.AsType[httpError](d.sendRequest(r, nil))
		if rejection.statusCode != http.StatusServiceUnavailable || !strings.Contains(rejection.body, "disk is full") {
			t.Errorf("%s on a full disk: %v", r.route, rejection)
		}
	}
	pollCount := telegram.CountCalls("getUpdates")
	owner.SendText("Sent on a full disk.")
	telegram.WaitForCalls("getUpdates", pollCount+1)
	if ideas := getJSON[[]idea.Idea](d, "/api/ideas?limit=500"); len(ideas) != 1+acceptedCount {
		t.Errorf("%d ideas were acknowledged, and %d can be read", 1+acceptedCount, len(ideas))
	}

	freeDisk()
	for _, r := range writes {
		d.requireSuccess(r, nil)
	}
	testutil.WaitUntil(t, "pending jobs complete without a restart", func() bool {
		pages := d.readWiki("ideas")
		return getJSON[[]episode.Episode](d, "/api/episodes")[0].Stage == episode.StageReady &&
			strings.Contains(pages, "Typed on a full disk") && strings.Contains(pages, "Sent on a full disk")
	})
	if ideas, walks := getJSON[[]idea.Idea](d, "/api/ideas?limit=500"), getJSON[[]walk.Walk](d, "/api/walks"); len(ideas) != 4+acceptedCount || len(walks) != 2 {
		t.Errorf("there are %d ideas and %d walks, expected %d and 2", len(ideas), len(walks), 4+acceptedCount)
	}
}

func TestFullDisk_DaemonStartsFromReserve(t *testing.T) {
	if !enterSmallDiskNamespace(t) {
		return
	}
	d := startDaemon(t)
	d.callOperation(nil, "idea", "Kept from before.")
	d.waitUntilIdle()

	reservePath := filepath.Join(d.home, "reserve")
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		testutil.WaitUntil(t, "the reserve file is allocated", func() bool {
			info, err := os.Stat(reservePath)
			return err == nil && info.Size() == 2<<20
		})
		d.stop(signal)
		freeDisk := fillDisk(t)
		d.start()
		if ideas := getJSON[[]idea.Idea](d, "/api/ideas"); len(ideas) != 1 {
			t.Fatalf("after %v and a full disk, the ideas are %+v", signal, ideas)
		}
		freeDisk()
		d.stop(syscall.SIGTERM)
		d.start()
	}

	d.stop(syscall.SIGTERM)
	testutil.RequireNoError(t, os.RemoveAll(reservePath))
	freeDisk := fillDisk(t)
	if out, err := d.newServeCommand().CombinedOutput(); err == nil || !bytes.Contains(out, []byte("disk is full")) {
		t.Errorf("serve without a reserve file: %v, expected a disk-full error: %s", err, out)
	}
	if out, _ := d.newCommand("doctor").Output(); !bytes.Contains(out, []byte("Free some space")) || bytes.Contains(out, []byte("damaged")) {
		t.Errorf("doctor = %s, expected a full disk and no corruption", out)
	}
	freeDisk()
	d.start()
	d.callOperation(nil, "idea", "Added with room again.")
	testutil.WaitUntil(t, "both ideas are in the wiki", func() bool {
		pages := d.readWiki("ideas")
		return strings.Contains(pages, "Kept from before") && strings.Contains(pages, "Added with room again")
	})
}
