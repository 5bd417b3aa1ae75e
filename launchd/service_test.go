package launchd_test

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/launchd"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/testutil"
)

const specialCharacterPath = `/home/o'brien & "co"/100% $HOME <x> \é`

func newProgram() launchd.Program {
	return launchd.Program{
		Command: []string{specialCharacterPath + "/leash", "serve", "--service"},
		Env:     map[string]string{"LEASH_HOME": specialCharacterPath, "PATH": "/usr/bin:/bin"},
	}
}

// fakeManagerScript replaces launchctl, systemctl and loginctl. Like launchd, it fails to load a job twice.
const fakeManagerScript = `#!/bin/sh
echo "${0##*/} $*" >>"$HOME/calls"
read -r state <"$HOME/state"
[ "$state" != failing ] || { echo "no session"; exit 1; }
case "$*" in
bootstrap*) [ "$state" = unloaded ] || exit 5; echo running >"$HOME/state" ;;
*restart*) echo running >"$HOME/state" ;;
bootout* | *disable*) echo unloaded >"$HOME/state" ;;
print*) [ "$state" != unloaded ] && echo "	state = $state" ;;
*is-active*) [ "$state" = running ] ;;
show-user*) echo no ;;
esac
`

// fixture is a user account whose PATH holds only the fake programs.
type fixture struct {
	*testing.T
	launchd.Service
	home string
}

func newFixture(t *testing.T, goos string) fixture {
	home := t.TempDir()
	for _, name := range []string{"launchctl", "systemctl", "loginctl"} {
		testutil.RequireNoError(t, os.WriteFile(filepath.Join(home, name), []byte(fakeManagerScript), 0o700))
	}
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("PATH", home)
	service, err := launchd.New(goos)
	testutil.RequireNoError(t, err)
	f := fixture{t, service, home}
	f.setState("unloaded")
	return f
}

func (f fixture) setState(state string) {
	testutil.RequireNoError(f, os.WriteFile(filepath.Join(f.home, "state"), []byte(state+"\n"), 0o600))
}

// installService returns the path and the content of the service file.
func (f fixture) installService() (path, content string) {
	reply, err := f.Install(f.Context(), newProgram())
	testutil.RequireNoError(f, err)
	path, _, _ = strings.Cut(strings.TrimPrefix(reply, "Installed "), " and started it.")
	return path, string(testutil.ReadFile(f, path))
}

func (f fixture) assertStatus(home string, state health.State, expectedDetail string) {
	f.Helper()
	if actual := f.CheckStatus(f.Context(), home); actual.State != state || !strings.Contains(actual.Detail, expectedDetail) {
		f.Errorf("status = %+v, expected %s with %q", actual, state, expectedDetail)
	}
}

func TestService_InstallStatusAndUninstall(t *testing.T) {
	for _, goos := range []string{"darwin", "linux"} {
		t.Run(goos, func(t *testing.T) {
			f := newFixture(t, goos)
			f.assertStatus(specialCharacterPath, health.StateOff, "Not installed")

			f.setState("failing")
			_, err := f.Install(t.Context(), newProgram())
			testutil.AssertError(t, err, apperr.KindUnavailable, "no session")
			f.assertStatus(specialCharacterPath, health.StateOff, "Not installed")

			f.setState("unloaded")
			f.installService()
			f.installService() // As after an upgrade.
			f.assertStatus(specialCharacterPath, health.StateReady, "Running")
			f.assertStatus("/home", health.StateOff, "another home")
			f.setState("waiting")
			f.assertStatus(specialCharacterPath, health.StateFailed, "stopped")

			for range 2 {
				_, err := f.Uninstall(t.Context())
				testutil.RequireNoError(t, err)
			}
			f.assertStatus(specialCharacterPath, health.StateOff, "Not installed")
			if state, _ := os.ReadFile(filepath.Join(f.home, "state")); string(state) != "unloaded\n" {
				t.Errorf("state after Uninstall = %q, expected unloaded", state)
			}
		})
	}
}

// plistElement is any node of a property list.
type plistElement struct {
	XMLName  xml.Name
	Text     string         `xml:",chardata"`
	Children []plistElement `xml:",any"`
}

func (e plistElement) decodeValue() any {
	switch e.XMLName.Local {
	case "dict":
		dict := map[string]any{}
		for i := 0; i < len(e.Children); i += 2 {
			dict[e.Children[i].Text] = e.Children[i+1].decodeValue()
		}
		return dict
	case "array":
		var array []any
		for _, child := range e.Children {
			array = append(array, child.decodeValue())
		}
		return array
	case "true", "false":
		return e.XMLName.Local == "true"
	}
	return e.Text
}

func TestInstall_EscapesPathInPlist(t *testing.T) {
	plutilPath, lookupErr := exec.LookPath("plutil")
	f := newFixture(t, "darwin")
	path, content := f.installService()
	var plist plistElement
	testutil.RequireNoError(t, xml.Unmarshal([]byte(content), &plist))
	logPath := filepath.Join(f.home, "Library/Logs/leash.log")
	expected := map[string]any{
		"Label":                strings.TrimSuffix(filepath.Base(path), ".plist"),
		"ProgramArguments":     []any{specialCharacterPath + "/leash", "serve", "--service"},
		"EnvironmentVariables": map[string]any{"LEASH_HOME": specialCharacterPath, "PATH": "/usr/bin:/bin"},
		"RunAtLoad":            true, "KeepAlive": map[string]any{"SuccessfulExit": false}, "ThrottleInterval": "30",
		"ProcessType": "Interactive", "StandardOutPath": logPath, "StandardErrorPath": logPath,
	}
	if diff := cmp.Diff(expected, plist.Children[0].decodeValue()); diff != "" {
		t.Error(diff)
	}
	if lookupErr == nil {
		testutil.RequireNoError(t, exec.Command(plutilPath, "-lint", path).Run())
	}
}

func TestInstall_EscapesPathInSystemdUnit(t *testing.T) {
	analyzePath, lookupErr := exec.LookPath("systemd-analyze")
	path, content := newFixture(t, "linux").installService()
	testutil.AssertContains(t, content, `"/home/o'brien & \"co\"/100%% $$HOME <x> \\é/leash" "serve" "--service"`+"\n")
	if lookupErr != nil {
		t.Skip("systemd-analyze is not installed")
	}
	// systemd-analyze only reads the file. It warns about ignored lines, and at level debug prints the parsed values.
	verifyUnit := func(level string) string {
		command := exec.Command(analyzePath, "verify", "--man=no", "--generators=no", path)
		command.Env = append(os.Environ(), "SYSTEMD_LOG_LEVEL="+level)
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return string(output)
	}
	if warnings := verifyUnit("info"); strings.Contains(warnings, "leash.service") {
		t.Error(warnings)
	}
	if !strings.Contains(verifyUnit("debug"), "Environment: LEASH_HOME="+specialCharacterPath+"\n") {
		t.Errorf("systemd parses a different LEASH_HOME from\n%s", content)
	}
}

func TestInstall_RejectsPathWithNewline(t *testing.T) {
	program := newProgram()
	program.Env["LEASH_HOME"] = "/home/a\nb"
	_, err := newFixture(t, "linux").Install(t.Context(), program)
	testutil.AssertError(t, err, apperr.KindInvalid, `"/home/a\nb"`)
}

func TestBuildSearchPath_PreservesOrderAndAddsHomebrew(t *testing.T) {
	expected := "/my/bin:/usr/bin:/opt/homebrew/bin:/usr/local/bin:/bin:/usr/sbin:/sbin"
	if actual := launchd.BuildSearchPath("/my/bin:.::/usr/bin:/my/bin"); actual != expected {
		t.Errorf("BuildSearchPath = %s, expected %s", actual, expected)
	}
}
