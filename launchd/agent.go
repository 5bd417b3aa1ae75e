package launchd

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/template"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
)

const (
	agentLabel = "io.github.idea-leash"
	// unloadTimeout exceeds launchd's timeout for a job to exit.
	unloadTimeout = 30 * time.Second
)

//go:embed agent.plist.tmpl
var agentTemplate string

// launchdAgent is a launchd user agent.
type launchdAgent struct{ libraryDirectory string }

func (a launchdAgent) getFilePath() string {
	return filepath.Join(a.libraryDirectory, "LaunchAgents", agentLabel+".plist")
}

func (a launchdAgent) getLogLocation() string {
	return filepath.Join(a.libraryDirectory, "Logs", "leash.log")
}

func (launchdAgent) getDomain() string          { return fmt.Sprintf("gui/%d", os.Getuid()) }
func (a launchdAgent) getServiceTarget() string { return a.getDomain() + "/" + agentLabel }

func (launchdAgent) encodeValue(value string) string {
	return ">" + template.HTMLEscapeString(value) + "<"
}

func (a launchdAgent) renderFile(w io.Writer, program Program) error {
	data := map[string]any{"Program": program, "Label": agentLabel, "Log": a.getLogLocation()}
	return template.Must(template.New("agent").Parse(agentTemplate)).Execute(w, data)
}

func (a launchdAgent) startService(ctx context.Context) (string, error) {
	if err := os.MkdirAll(filepath.Dir(a.getLogLocation()), 0o700); err != nil {
		return "", err
	}
	// bootstrap fails for a job that is loaded or disabled.
	if err := a.stopService(ctx); err != nil {
		return "", err
	}
	for _, args := range [][]string{{"enable", a.getServiceTarget()}, {"bootstrap", a.getDomain(), a.getFilePath()}} {
		if _, err := runCommand(ctx, "launchctl", args...); err != nil {
			return "", apperr.Unavailable("launchd.launchctl_failed", "cause", err)
		}
	}
	return i18n.Format(ctx, "launchd.agent_advice"), nil
}

func (a launchdAgent) stopService(ctx context.Context) error {
	// bootout fails if no job is loaded, and may return before the job exits, so only print is reliable.
	_, _ = runCommand(ctx, "launchctl", "bootout", a.getServiceTarget())
	for startedAt := time.Now(); time.Since(startedAt) < unloadTimeout; time.Sleep(100 * time.Millisecond) {
		if _, isLoaded := a.describeService(ctx); !isLoaded {
			return ctx.Err()
		}
	}
	return apperr.Unavailable("launchd.stop_timeout", "timeout", unloadTimeout)
}

func (a launchdAgent) isRunning(ctx context.Context) bool {
	description, _ := a.describeService(ctx)
	return strings.Contains(description, "state = running")
}

func (a launchdAgent) describeService(ctx context.Context) (description string, isLoaded bool) {
	description, err := runCommand(ctx, "launchctl", "print", a.getServiceTarget())
	return description, err == nil
}
