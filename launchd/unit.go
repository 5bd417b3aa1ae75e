package launchd

import (
	"context"
	_ "embed"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"text/template"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
)

const unitName = "leash.service"

//go:embed leash.service.tmpl
var unitTemplate string

// systemdUnit is a systemd user unit.
type systemdUnit struct{ configDirectory string }

func (u systemdUnit) getFilePath() string {
	return filepath.Join(u.configDirectory, "systemd", "user", unitName)
}
func (systemdUnit) getLogLocation() string { return "journalctl --user -u leash" }

func (systemdUnit) encodeValue(value string) string {
	return "=" + strings.TrimPrefix(quoteValue(value), `"`)
}

// quoteValue quotes value as one word, and escapes %, which systemd reads as a specifier.
func quoteValue(value string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, `%`, `%%`).Replace(value) + `"`
}

// quoteArgument is quoteValue for a command line, where $ would also expand a variable.
func quoteArgument(value string) string { return quoteValue(strings.ReplaceAll(value, "$", "$$")) }

func (systemdUnit) renderFile(w io.Writer, program Program) error {
	functions := template.FuncMap{"quoteValue": quoteValue, "quoteArgument": quoteArgument}
	return template.Must(template.New("unit").Funcs(functions).Parse(unitTemplate)).Execute(w, program)
}

func (systemdUnit) startService(ctx context.Context) (string, error) {
	if err := runSystemctl(ctx, "daemon-reload"); err != nil {
		return "", err
	}
	// A unit that hit its start limit cannot start until reset-failed, which fails for any other unit.
	_ = runSystemctl(ctx, "reset-failed", unitName)
	for _, subcommand := range []string{"enable", "restart"} {
		if err := runSystemctl(ctx, subcommand, unitName); err != nil {
			return "", err
		}
	}
	if lingerValue, _ := runCommand(ctx, "loginctl", "show-user", strconv.Itoa(os.Getuid()), "--property=Linger", "--value"); lingerValue != "yes" {
		return i18n.Format(ctx, "launchd.linger_advice"), nil
	}
	return "", nil
}

func (systemdUnit) stopService(ctx context.Context) error {
	return runSystemctl(ctx, "disable", "--now", unitName)
}

func (systemdUnit) isRunning(ctx context.Context) bool {
	return runSystemctl(ctx, "is-active", unitName) == nil
}

func runSystemctl(ctx context.Context, args ...string) error {
	if _, err := runCommand(ctx, "systemctl", append([]string{"--user"}, args...)...); err != nil {
		return apperr.Unavailable("launchd.systemctl_failed", "cause", err)
	}
	return nil
}
