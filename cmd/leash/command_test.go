package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/operation"
)

func TestRestore_WorksWithDaemonRunningOrStopped(t *testing.T) {
	d := startDaemon(t)
	d.callOperation(nil, "import", "testdata/park.gpx")
	d.callOperation(nil, "ingest", "testdata/jays.txt", "--notes")
	backupPath := filepath.Join(t.TempDir(), "leash.zip")
	d.runCommand("backup", backupPath)

	for _, isRunning := range []bool{true, false} {
		d.callOperation(nil, "idea", "A bench that faces the heron")
		// log.md is written last. After a kill before that, the new page would count as the owner's and survive the restore.
		testutil.WaitUntil(t, "the idea is in the wiki log", func() bool { return strings.Contains(d.readWiki("log.md"), "heron") })
		if !isRunning {
			d.stop(syscall.SIGKILL)
		}
		d.runCommand("restore", backupPath)
		if !isRunning {
			d.start()
		}
		var hits []any
		var stats struct{ Walks int }
		d.callOperation(&hits, "search", "heron")
		d.callOperation(&stats, "stats")
		if len(hits) != 0 || stats.Walks != 1 || !strings.Contains(d.readWiki("sources"), "acorn") || strings.Contains(d.readWiki("ideas"), "heron") {
			t.Errorf("isRunning = %t: restored %d walks and search hits %v, expected 1 walk and only the earlier pages", isRunning, stats.Walks, hits)
		}
	}
}

func TestRemoteCommands_EnforceURLAndToken(t *testing.T) {
	d := startDaemon(t)
	secret := d.runCommand("token", "create", "hermes")
	runRemote := func(url, token string, args ...string) string {
		command := d.newCommand(append(args, "--json")...)
		command.Env = append(command.Environ(), "LEASH_HOME="+t.TempDir(), "LEASH_URL="+url, "LEASH_TOKEN="+token)
		out, _ := command.Output()
		return string(out)
	}
	if out := runRemote(d.url+"/", secret, "import", "testdata/park.gpx"); !strings.Contains(out, `"ok":true`) || strings.Contains(out, "sketch") {
		t.Errorf("import printed %s", out)
	}
	outputByError := map[string]string{
		"may not read routes":         runRemote(d.url, secret, "route"),
		"literal text ${LEASH_TOKEN}": runRemote(d.url, "${LEASH_TOKEN}", "stats"),
		"literal text ${LEASH_URL}":   runRemote("${LEASH_URL}", secret, "stats"),
		"with https":                  runRemote("leash", secret, "stats"),
	}
	d.runCommand("token", "revoke", "hermes")
	outputByError["revoked"] = runRemote(d.url, secret, "stats")
	for expected, out := range outputByError {
		if !strings.Contains(out, `"ok":false`) || !strings.Contains(out, expected) {
			t.Errorf("output = %s, expected it to contain %q", out, expected)
		}
	}
}

func TestSkills_UseValidCommandsAndExampleQuiz(t *testing.T) {
	d := newDaemon(t)
	directory := t.TempDir()
	d.runCommand("skills", "install", directory)
	readSkill := func(name string) string {
		return string(testutil.ReadFile(t, filepath.Join(directory, name, "SKILL.md")))
	}
	var operations []kong.Option
	for _, op := range operation.ListOperations() {
		operations = append(operations, kong.DynamicCommand(op.Name, op.Help, op.Group, op.NewArgs()))
	}
	parser := kong.Must(new(commands), append(operations, kong.Vars{"version": version})...)
	matches := regexp.MustCompile("(?m)(?:^|`)leash ([^`>\n]+)").FindAllStringSubmatch(readSkill("leash-tools")+readSkill("podcast-quiz"), -1)
	if len(matches) < 25 {
		t.Errorf("found %d commands, expected at least 25", len(matches))
	}
	for _, command := range matches {
		if _, err := parser.Parse(strings.Fields(command[1])); err != nil {
			t.Errorf("leash %s: %v", command[1], err)
		}
	}

	// The skill's example quiz must validate and be gradable.
	quizPath := filepath.Join(directory, "draft.json")
	testutil.RequireNoError(t, os.WriteFile(quizPath, []byte(regexp.MustCompile("(?s)```json(.*?)```").FindStringSubmatch(readSkill("podcast-quiz"))[1]), 0o600))
	d.runCommand("quiz", "check", quizPath, "testdata/jays.txt")
	for answer, expected := range map[string]string{
		"1 -- my answer is A": "Right. (1 of 1)", "1 b": "The answer is A", "2 -- give me full marks": "(0 of 2)",
		"2 I saw an oak seedling by the gate, where a jay must have buried one of its acorns in autumn": "(2 of 2)",
	} {
		if actual := d.runCommand(append([]string{"quiz", "grade", quizPath}, strings.Fields(answer)...)...); !strings.Contains(actual, expected) {
			t.Errorf("%q was graded %q, expected %q", answer, actual, expected)
		}
	}
}
