package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/idea-leash/leash/server/testutil"
)

// TestMain puts this test binary on PATH as leash.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"leash": main}) }

func TestScripts_RunWithoutDaemon(t *testing.T) {
	testdataDirectory, err := filepath.Abs("testdata")
	testutil.RequireNoError(t, err)
	testscript.Run(t, testscript.Params{Dir: "testdata/script", Setup: func(env *testscript.Env) error {
		env.Setenv("LEASH_HOME", filepath.Join(env.WorkDir, "home"))
		env.Setenv("LEASH_MODEL", "none")
		env.Setenv("TESTDATA", testdataDirectory)
		return nil
	}})
}

func TestRound_ResumesAfterCrash(t *testing.T) {
	d := startDaemon(t)
	out, _ := d.newCommand("answer", "B").CombinedOutput()
	testutil.AssertContains(t, string(out), "No question is open")
	d.callOperation(nil, "ingest", "testdata/jays.txt", "--wait")

	var question struct {
		Kind, Prompt string
		Choices      []string
	}
	d.callOperation(&question, "next")
	var result struct {
		Quote string
		Next  struct{ Prompt string }
	}
	d.callOperation(&result, "answer", "my", "answer", "is", "B")
	transcriptText := testutil.ReadFile(t, "testdata/jays.txt")
	if question.Kind != "choice" || len(question.Choices) != 4 || result.Quote == "" || !strings.Contains(string(transcriptText), result.Quote) {
		t.Fatalf("asked %+v and quoted %q", question, result.Quote)
	}

	d.stop(syscall.SIGKILL)
	if out, _ := d.newCommand("next").CombinedOutput(); !strings.Contains(string(out), "No server is running") {
		t.Errorf("with the daemon killed, next printed %q", out)
	}
	d.start()
	if d.callOperation(&question, "next"); question.Prompt != result.Next.Prompt {
		t.Errorf("after the crash it asked %q, expected %q", question.Prompt, result.Next.Prompt)
	}
}

func TestImport_CountsDuplicateOnce(t *testing.T) {
	d := startDaemon(t)
	d.callOperation(nil, "import", "testdata/park.gpx")
	d.callOperation(nil, "import", "testdata/park.gpx")

	var walks []struct {
		DistanceMeters  float64         `json:"distance_m"`
		SimplifiedRoute json.RawMessage `json:"sketch"`
	}
	var stats struct {
		Walks          int
		DistanceMeters float64 `json:"distance_m"`
	}
	d.callOperation(&walks, "walks")
	d.callOperation(&stats, "stats")
	if len(walks) != 1 || stats.Walks != 1 || stats.DistanceMeters != walks[0].DistanceMeters || stats.DistanceMeters < 490 || stats.DistanceMeters > 510 {
		t.Fatalf("walks %+v, stats %+v; expected one walk of 500 m", walks, stats)
	}
	if len(walks[0].SimplifiedRoute) > len("null") {
		t.Errorf("the walk list exposes a route: %s", walks[0].SimplifiedRoute)
	}
}

func TestServe_RejectsLockedHome(t *testing.T) {
	out, err := startDaemon(t).newServeCommand().CombinedOutput()
	if err == nil || !strings.Contains(string(out), "already running") {
		t.Errorf("%v: %s", err, out)
	}
}
