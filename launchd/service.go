// Package launchd keeps the server running for one user: as a launchd agent on
// macOS, and as a systemd user unit on Linux.
package launchd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/renameio/v2"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
)

// Program is what the service runs.
type Program struct {
	// Command starts with the absolute path of the program.
	Command []string
	// Env is the complete environment: a service inherits nothing from the owner's shell.
	Env map[string]string
}

// serviceManager abstracts launchd and systemd.
type serviceManager interface {
	getFilePath() string
	renderFile(io.Writer, Program) error
	// encodeValue returns value as it appears in the output of renderFile.
	encodeValue(value string) string
	// startService loads the file and starts or restarts the service. advice, for the owner, may be empty.
	startService(context.Context) (advice string, err error)
	stopService(context.Context) error
	isRunning(context.Context) bool
	// getLogLocation returns the path of the server's log, or the command that prints it.
	getLogLocation() string
}

// Service is the one Idea Leash service of a user.
type Service struct{ manager serviceManager }

// New returns the service of the current user on the operating system goos.
func New(goos string) (Service, error) {
	if goos == "darwin" {
		home, err := os.UserHomeDir()
		return Service{launchdAgent{filepath.Join(home, "Library")}}, err
	}
	configDirectory, err := os.UserConfigDir()
	return Service{systemdUnit{configDirectory}}, err
}

// Install starts program now and at every login, replacing any installed service.
// It returns a reply for the owner.
func (s Service) Install(ctx context.Context, program Program) (string, error) {
	for _, value := range slices.AppendSeq(slices.Clone(program.Command), maps.Values(program.Env)) {
		if !utf8.ValidString(value) || strings.ContainsFunc(value, unicode.IsControl) {
			return "", apperr.Invalid("launchd.invalid_value", "value", value)
		}
	}
	var content bytes.Buffer
	if err := s.manager.renderFile(&content, program); err != nil {
		return "", err
	}
	path, isNew := s.manager.getFilePath(), !s.isInstalled()
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return "", fmt.Errorf("write service file: %w", err)
	}
	if err := renameio.WriteFile(path, content.Bytes(), 0o644); err != nil {
		return "", fmt.Errorf("write service file: %w", err)
	}
	advice, err := s.manager.startService(ctx)
	if err != nil {
		if isNew {
			_ = os.Remove(path) // Otherwise CheckStatus would report a stopped service.
		}
		return "", err
	}
	return strings.TrimSpace(i18n.Format(ctx, "launchd.installed", "path", path, "log", s.manager.getLogLocation(), "advice", advice)), nil
}

// Uninstall stops the service and removes its file, and returns a reply for the owner.
func (s Service) Uninstall(ctx context.Context) (string, error) {
	if !s.isInstalled() {
		return i18n.Format(ctx, "launchd.nothing_to_uninstall"), nil
	}
	if err := s.manager.stopService(ctx); err != nil {
		return "", err
	}
	return i18n.Format(ctx, "launchd.uninstalled"), os.Remove(s.manager.getFilePath())
}

// CheckStatus reports whether the service is running with the home directory home.
func (s Service) CheckStatus(ctx context.Context, home string) health.Status {
	status := health.Status{Component: "service", State: health.StateFailed}
	content, err := os.ReadFile(s.manager.getFilePath())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		status.State, status.Detail = health.StateOff, i18n.Format(ctx, "launchd.status_not_installed")
	case err != nil:
		status.Detail = i18n.Format(ctx, "launchd.status_unreadable", "reason", apperr.UserMessage(ctx, err))
	case !bytes.Contains(content, []byte(s.manager.encodeValue(home))):
		status.State, status.Detail = health.StateOff, i18n.Format(ctx, "launchd.status_other_home")
	case s.manager.isRunning(ctx):
		status.State, status.Detail = health.StateReady, i18n.Format(ctx, "launchd.status_running", "log", s.manager.getLogLocation())
	default:
		status.Detail = i18n.Format(ctx, "launchd.status_stopped", "log", s.manager.getLogLocation())
	}
	return status
}

func (s Service) isInstalled() bool {
	_, err := os.Stat(s.manager.getFilePath())
	return err == nil
}

// BuildSearchPath returns a PATH for a service: the absolute directories in userPath, then the standard ones.
func BuildSearchPath(userPath string) string {
	var directories []string
	for _, directory := range filepath.SplitList(userPath + ":/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin") {
		if filepath.IsAbs(directory) && !slices.Contains(directories, directory) {
			directories = append(directories, directory)
		}
	}
	return strings.Join(directories, ":")
}

// runCommand returns the combined output of a command. Its error includes the command line and that output.
func runCommand(ctx context.Context, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	rawOutput, err := exec.CommandContext(ctx, program, args...).CombinedOutput()
	output := strings.TrimSpace(string(rawOutput))
	if err != nil {
		err = fmt.Errorf("%s %s: %s", program, strings.Join(args, " "), strings.TrimSpace(fmt.Sprintf("%v %.300s", err, output)))
	}
	return output, err
}
