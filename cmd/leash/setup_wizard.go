package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
)

var errSkipped = errors.New("setup step skipped")

// wizard runs the setup steps.
type wizard struct {
	setup setup.Service
	// prompt is nil in a non-interactive run.
	prompt       promptFunc
	output       io.Writer
	waitForLinks bool
}

func (w *wizard) printLine(text string) { fmt.Fprintln(w.output, text) }

func (w *wizard) runStep(ctx context.Context, step setupStep) (string, error) {
	isInteractive := w.prompt != nil && !step.hasFlags()
	if isInteractive {
		w.printLine("\n== " + strings.ToUpper(step.name[:1]) + step.name[1:] + " ==")
	}
	confirmation, err := w.saveStep(ctx, step, isInteractive)
	for isInteractive && (apperr.Is(err, apperr.KindInvalid) || apperr.Is(err, apperr.KindForbidden)) {
		w.printLine(apperr.UserMessage(ctx, err) + "\n")
		confirmation, err = w.saveStep(ctx, step, isInteractive)
	}
	if errors.Is(err, errSkipped) {
		return i18n.Format(ctx, "cli.step_skipped", "step", step.name), nil
	} else if err != nil {
		return "", err
	}
	if confirmation != "" {
		w.printLine(confirmation)
	}
	cfg, err := config.Load(w.setup.Home)
	if err != nil {
		return "", err
	}
	return step.activate(w, ctx, cfg)
}

// saveStep applies the step's flags or, if isInteractive, the owner's answers.
func (w *wizard) saveStep(ctx context.Context, step setupStep, isInteractive bool) (string, error) {
	change := step.flags
	if isInteractive {
		cfg, err := config.Load(w.setup.Home)
		if err != nil {
			return "", apperr.Conflict("apperr.verbatim", "message", err) // KindConflict stops runStep from prompting again.
		}
		if change, err = step.prompt(w, ctx, cfg); err != nil {
			return "", err
		}
	}
	if change == (setup.Change{}) {
		return "", nil
	}
	return w.setup.Apply(ctx, change)
}

// promptSetting returns nil for an empty answer, errSkipped for "skip", and an empty string for resetKeyword.
func (w *wizard) promptSetting(ctx context.Context, question, resetKeyword string, isSecret bool) (*string, error) {
	answer, err := w.prompt(ctx, question, isSecret)
	switch {
	case err != nil || answer == "":
		return nil, err
	case strings.EqualFold(answer, "skip"):
		return nil, errSkipped
	case strings.EqualFold(answer, resetKeyword):
		answer = ""
	}
	return &answer, nil
}

func (w *wizard) promptModels(ctx context.Context, cfg config.Config) (change setup.Change, err error) {
	w.printLine(i18n.Format(ctx, "cli.models_introduction", "memory", humanize.IBytes(setup.NewView(cfg).MemoryBytes)))
	change.Model, err = w.promptSetting(ctx, i18n.Format(ctx, "cli.prompt_language_model", "current", cmp.Or(cfg.Model, "auto")), "auto", false)
	if err == nil {
		change.SpeechModel, err = w.promptSetting(ctx, i18n.Format(ctx, "cli.prompt_speech_model", "current", cmp.Or(cfg.SpeechModel, "auto")), "auto", false)
	}
	return change, err
}

func (w *wizard) promptTailnet(ctx context.Context, cfg config.Config) (change setup.Change, err error) {
	w.printLine(i18n.Format(ctx, "cli.tailnet_introduction"))
	join := !cfg.Tailnet.Off
	answer, err := w.promptSetting(ctx, i18n.Format(ctx, "cli.prompt_tailnet", "join", join), "", false)
	if err != nil {
		return change, err
	}
	if answer != nil {
		var ok bool
		if join, ok = map[string]bool{"yes": true, "y": true, "no": false, "n": false}[strings.ToLower(*answer)]; !ok {
			return change, apperr.Invalid("cli.invalid_yes_no")
		}
		change.Tailnet = &join
	}
	if join {
		change.Hostname, err = w.promptSetting(ctx, i18n.Format(ctx, "cli.prompt_hostname", "current", cfg.Tailnet.Hostname), "", false)
	}
	return change, err
}

func (w *wizard) promptBotToken(ctx context.Context, cfg config.Config) (change setup.Change, err error) {
	w.printLine(i18n.Format(ctx, "cli.telegram_introduction"))
	change.TelegramToken, err = w.promptSetting(ctx, i18n.Format(ctx, "cli.prompt_bot_token", "is_set", cfg.Telegram.Token != ""), "off", true)
	return change, err
}

func (w *wizard) promptSearch(ctx context.Context, cfg config.Config) (setup.Change, error) {
	w.printLine(i18n.Format(ctx, "cli.search_introduction"))
	answer, err := w.promptSetting(ctx, i18n.Format(ctx, "cli.prompt_search", "is_set", cfg.Search.SerpAPIKey+cfg.Search.SearXNGURL != ""), "off", true)
	switch {
	case answer == nil:
		return setup.Change{}, err
	case strings.ContainsAny(*answer, ".:"):
		return setup.Change{SearXNGURL: answer}, nil
	}
	return setup.Change{SerpAPIKey: answer, SearXNGURL: new("")}, nil
}

func (w *wizard) describeSearch(ctx context.Context, cfg config.Config) (string, error) {
	return websearch.New(websearch.Config{SearXNGURL: cfg.Search.SearXNGURL, SerpAPIKey: cfg.Search.SerpAPIKey}).Status(ctx).Detail, nil
}

func (w *wizard) promptWiki(ctx context.Context, cfg config.Config) (change setup.Change, err error) {
	w.printLine(i18n.Format(ctx, "cli.wiki_introduction"))
	if change.Wiki, err = w.promptSetting(ctx, i18n.Format(ctx, "cli.prompt_wiki_directory", "current", cfg.Wiki), "default", false); change.Wiki != nil {
		*change.Wiki, err = resolvePath(*change.Wiki)
	}
	return change, err
}

func (w *wizard) describeWiki(ctx context.Context, cfg config.Config) (string, error) {
	return i18n.Format(ctx, "cli.wiki_directory", "directory", cfg.Wiki), setup.EnsureWritable(cfg.Wiki)
}

// resolvePath resolves path against the working directory, because config would resolve it against LEASH_HOME.
func resolvePath(path string) (string, error) {
	if path == "" || strings.HasPrefix(path, "~/") {
		return path, nil
	}
	return filepath.Abs(path)
}
