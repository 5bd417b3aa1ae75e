package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/adapter/websearch/websearchtest"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/testutil"
)

// readUntil returns the next line that contains substring.
func readUntil(t *testing.T, lines *bufio.Scanner, substring string) string {
	t.Helper()
	for lines.Scan() {
		if strings.Contains(lines.Text(), substring) {
			return lines.Text()
		}
	}
	t.Fatalf("the output ended without %q", substring)
	return ""
}

func startAndScanOutput(t *testing.T, command *exec.Cmd) *bufio.Scanner {
	out, err := command.StdoutPipe()
	testutil.RequireNoError(t, err)
	command.Stderr = command.Stdout
	testutil.RequireNoError(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		_ = command.Wait()
	})
	return bufio.NewScanner(out)
}

func TestSettings_ApplyBotAndWikiWithoutRestart(t *testing.T) {
	telegram := botapitest.New(t)
	d := startDaemon(t, "LEASH_TELEGRAM_SERVER_URL="+telegram.URL)
	d.callOperation(nil, "idea", "plant an oak")
	testutil.WaitUntil(t, "the idea has a page", func() bool { return strings.Contains(d.readWiki(""), "plant an oak") })

	err := d.sendRequest(newJSONRequest("PATCH /api/settings", map[string]string{"telegram_token": "1:wrong"}), nil)
	testutil.AssertContains(t, fmt.Sprint(err), "does not know that token")
	var reply json.RawMessage
	d.requireSuccess(newJSONRequest("PATCH /api/settings", map[string]string{"telegram_token": botapitest.Token, "wiki": "wiki-two"}), &reply)
	testutil.AssertContains(t, string(reply), `"has_telegram_token":true`, `"pending":true`)
	testutil.AssertNotContains(t, string(reply), botapitest.Token)
	firstLink := d.waitForComponent("telegram", hasLink).Link
	owner := telegram.GetUser(42)
	owner.OpenStartLink(firstLink)
	owner.WaitForText("Paired")
	if !strings.Contains(d.readWiki("../wiki-two"), "plant an oak") {
		t.Error("the new wiki directory lacks the existing page")
	}

	d.requireSuccess(request{route: "POST /api/telegram/unpair"}, nil) // The reload must keep d.url valid.
	if d.waitForComponent("telegram", hasLink).Link == firstLink {
		t.Error("the pairing link was reused after unpairing")
	}
}

func TestSetup_PairsBotWithoutDaemonOrTerminal(t *testing.T) {
	telegram := botapitest.New(t)
	command := newDaemon(t, "LEASH_TELEGRAM_SERVER_URL="+telegram.URL).newCommand("setup", "--telegram-token", "-", "--wait")
	command.Stdin = strings.NewReader(botapitest.Token + "\r\n")
	lines := startAndScanOutput(t, command)
	telegram.GetUser(42).OpenStartLink(readUntil(t, lines, "https://t.me/"))
	readUntil(t, lines, "telegram: Connected as @")
	readUntil(t, lines, "leash service install")
	testutil.RequireNoError(t, command.Wait())
}

func TestServe_ServiceModeSurvivesInvalidSettings(t *testing.T) {
	d := newDaemon(t)
	writeSettings := func(settings string) {
		testutil.RequireNoError(t, os.WriteFile(config.Home(d.home).SettingsPath(), []byte(settings), 0o600))
	}
	writeSettings("wikki = 'notes'")
	if out, err := d.newCommand("serve", "--local").CombinedOutput(); err == nil || !strings.Contains(string(out), "wikki") {
		t.Errorf("serve without --service: %v: %s", err, out)
	}
	lines := startAndScanOutput(t, d.newServeCommand("--service"))
	readUntil(t, lines, "no setting named wikki")
	writeSettings("wiki = 'notes'")
	readUntil(t, lines, "is running at")

	writeSettings("wiki = ")
	readUntil(t, lines, "Going on with the earlier settings")
	readUntil(t, lines, "is running at")
	d.callOperation(nil, "stats")
}

func TestDoctor_ReportsFailuresWithoutDownloading(t *testing.T) {
	telegram, cache := botapitest.New(t), t.TempDir()
	d := newDaemon(t, "HOME="+cache, "XDG_CACHE_HOME=", "XDG_CONFIG_HOME=", "LEASH_TELEGRAM_SERVER_URL="+telegram.URL, "LEASH_TELEGRAM_TOKEN=1:wrong")
	command := d.newCommand("doctor", "--json")
	out, _ := command.Output()
	var report struct{ Parts []health.Status }
	testutil.RequireNoError(t, json.Unmarshal(out, &report))
	states := map[string]health.State{}
	for _, component := range report.Parts {
		states[component.Component] = component.State
	}
	for component, expected := range map[string]health.State{
		"settings": health.StateReady, "home": health.StateReady, "wiki": health.StateReady, "speech": health.StateFailed, "telegram": health.StateFailed,
		"language model": health.StateOff, "server": health.StateOff, "service": health.StateOff,
	} {
		if states[component] != expected {
			t.Errorf("%s is %q, expected %s", component, states[component], expected)
		}
	}
	if cacheEntries, _ := os.ReadDir(cache); command.ProcessState.ExitCode() != 1 || len(cacheEntries) > 0 || strings.Contains(string(out), "1:wrong") {
		t.Errorf("exit code %d, cache entries %v, output %s; expected 1, none and no token", command.ProcessState.ExitCode(), cacheEntries, out)
	}
}

func TestSelfTest_TranscribesSampleAndOmitsSecrets(t *testing.T) {
	d := newDaemon(t, "LEASH_SPEECH_MODEL=tiny", "LEASH_TELEGRAM_TOKEN=1:secret", "LEASH_TELEGRAM_SERVER_URL="+botapitest.New(t).URL)
	testutil.RequireNoError(t, d.newCommand("setup", "models").Run())
	out, err := d.newCommand("doctor", "--self-test").Output()
	testutil.RequireNoError(t, err)
	testutil.AssertContains(t, string(out), "✓ transcribe: ", "call the library", "– summarise: Skipped", "✓ wiki: ")
	testutil.AssertNotContains(t, string(out), "1:secret")
}

func TestWizard_RepeatsInvalidPromptAndHidesSecrets(t *testing.T) {
	home, vault := config.Home(t.TempDir()), filepath.Join(t.TempDir(), "Walks")
	address := websearchtest.New(t).SearXNGConfig().SearXNGURL
	answers := []string{"SKIP", "maybe", "no", "not a token", "", address, vault}
	var secretAnswers []string
	w := &wizard{setup: app.NewSetup(home), output: io.Discard, prompt: func(_ context.Context, _ string, isSecret bool) (answer string, _ error) {
		if answer, answers = answers[0], answers[1:]; isSecret {
			secretAnswers = append(secretAnswers, answer)
		}
		return answer, nil
	}}
	for _, step := range (setupCommand{}).selectSteps() {
		_, err := w.runStep(t.Context(), step)
		testutil.RequireNoError(t, err)
	}
	cfg, err := config.Load(home)
	testutil.RequireNoError(t, err)
	if !cfg.Tailnet.Off || cfg.Search.SearXNGURL != address || cfg.Wiki != vault || !slices.Equal(secretAnswers, []string{"not a token", "", address}) {
		t.Errorf("config = %+v, secret answers = %q", cfg, secretAnswers)
	}
}
