package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
)

type setupCommand struct {
	Steps   []string `arg:"" optional:"" name:"step" enum:"models,tailnet,telegram,search,wiki" help:"Any of ${enum}. Left out: the steps that the flags belong to, or else all."`
	Skip    []string `enum:"models,tailnet,telegram,search,wiki" placeholder:"STEP" help:"Steps to leave out."`
	NoInput bool     `help:"Ask nothing, as when there is no terminal."`
	Wait    bool     `help:"Without questions, show the tailnet's and the bot's links and wait until they are used."`

	Model         *string  `group:"Models" placeholder:"NAME" help:"An Ollama name, small or none. Empty: the Gemma that fits."`
	SpeechModel   *string  `group:"Models" placeholder:"SIZE" help:"A Whisper size, a hub name or a path. Empty: the size that suits."`
	Tailnet       *bool    `group:"Tailnet" negatable:"" help:"Join your tailnet."`
	Hostname      *string  `group:"Tailnet" placeholder:"NAME" help:"The machine's name on it."`
	Logins        []string `group:"Tailnet" placeholder:"LOGIN" help:"Who may use it besides you."`
	AuthKey       *string  `group:"Tailnet" placeholder:"KEY" help:"Join without a login link. - reads it from standard input."`
	TelegramToken *string  `group:"Telegram" placeholder:"TOKEN" help:"From @BotFather. - reads it from standard input; empty turns the bot off."`
	SerpAPIKey    *string  `group:"Search" name:"serpapi-key" placeholder:"KEY" help:"Search through SerpApi. - reads it from standard input."`
	SearXNGURL    *string  `group:"Search" name:"searxng-url" placeholder:"URL" help:"Search through your SearXNG."`
	Wiki          *string  `group:"Wiki" placeholder:"DIR" help:"The wiki's folder."`
}

// setupStep configures one component.
type setupStep struct {
	name string
	// flags is the change given on the command line. If it is empty, an interactive run calls prompt.
	flags  setup.Change
	prompt func(*wizard, context.Context, config.Config) (setup.Change, error)
	// activate applies the saved settings and describes the component's state.
	activate func(*wizard, context.Context, config.Config) (string, error)
}

func (s setupStep) hasFlags() bool { return s.flags != setup.Change{} }

func (c setupCommand) selectSteps() []setupStep {
	tailnet := setup.Change{Tailnet: c.Tailnet, Hostname: c.Hostname, AuthKey: c.AuthKey}
	if c.Logins != nil {
		tailnet.Logins = &c.Logins
	}
	steps := []setupStep{
		{"models", setup.Change{Model: c.Model, SpeechModel: c.SpeechModel}, (*wizard).promptModels, (*wizard).downloadModels},
		{"tailnet", tailnet, (*wizard).promptTailnet, (*wizard).joinTailnet},
		{"telegram", setup.Change{TelegramToken: c.TelegramToken}, (*wizard).promptBotToken, (*wizard).pairBot},
		{"search", setup.Change{SerpAPIKey: c.SerpAPIKey, SearXNGURL: c.SearXNGURL}, (*wizard).promptSearch, (*wizard).describeSearch},
		{"wiki", setup.Change{Wiki: c.Wiki}, (*wizard).promptWiki, (*wizard).describeWiki},
	}
	selectAll := len(c.Steps) == 0 && !slices.ContainsFunc(steps, setupStep.hasFlags)
	return slices.DeleteFunc(steps, func(s setupStep) bool {
		return slices.Contains(c.Skip, s.name) || !selectAll && !s.hasFlags() && !slices.Contains(c.Steps, s.name)
	})
}

// stepResult is the JSON output for one step.
type stepResult struct {
	Step  string `json:"step"`
	OK    bool   `json:"ok"`
	Reply string `json:"reply"`
}

// Run continues after a failed step, and reports the failures at the end.
func (c setupCommand) Run(ctx context.Context, term *terminal, cfg config.Config) error {
	if err := c.resolveFlags(ctx, os.Stdin); err != nil {
		return err
	}
	w := &wizard{setup: app.NewSetup(cfg.Home), output: term.stderr, waitForLinks: c.Wait}
	if !c.NoInput && !term.isJSON {
		w.prompt = newTerminalPrompt(os.Stdin, term.stderr)
	}
	if names := config.ListEnvOverrides(); len(names) > 0 {
		w.printLine(i18n.Format(ctx, "cli.environment_overrides", "variables", strings.Join(names, ", ")))
	}
	results, failedSteps := []stepResult{}, []string{}
	for _, step := range c.selectSteps() {
		reply, err := w.runStep(ctx, step)
		if ctx.Err() != nil || errors.Is(err, context.Canceled) {
			return context.Canceled
		} else if err != nil {
			reply, failedSteps = apperr.UserMessage(ctx, err), append(failedSteps, step.name)
		}
		results = append(results, stepResult{step.name, err == nil, reply})
		if err != nil {
			fmt.Fprintf(term.stderr, "✗ %s: %s\n", step.name, reply)
		} else if !term.isJSON {
			fmt.Fprintf(term.stdout, "%s: %s\n", step.name, reply)
		}
	}
	nextAction := i18n.Format(ctx, "cli.setup_start_server")
	if _, err := app.LocateDaemon(cfg.Home); err == nil {
		nextAction = i18n.Format(ctx, "cli.setup_server_reloads")
	}
	if err := term.printResult(map[string]any{"ok": len(failedSteps) == 0, "steps": results}, "\n"+nextAction); err != nil || len(failedSteps) == 0 {
		return err
	}
	return apperr.Unavailable("cli.setup_incomplete", "steps", strings.Join(failedSteps, " "))
}

// resolveFlags replaces each secret given as "-" with a line of input, and makes relative paths absolute.
func (c setupCommand) resolveFlags(ctx context.Context, input io.Reader) (err error) {
	lines := bufio.NewScanner(input)
	for _, secret := range []*string{c.AuthKey, c.TelegramToken, c.SerpAPIKey} {
		if secret == nil || *secret != "-" {
			continue
		}
		*secret, err = readWithContext(ctx, func() (string, error) {
			if !lines.Scan() || strings.TrimSpace(lines.Text()) == "" {
				return "", apperr.Invalid("cli.secret_missing_from_stdin")
			}
			return lines.Text(), nil
		})
		if err != nil {
			return err
		}
	}
	if c.Wiki != nil {
		*c.Wiki, err = resolvePath(*c.Wiki)
	}
	if err == nil && c.SpeechModel != nil && strings.HasSuffix(*c.SpeechModel, ".bin") {
		*c.SpeechModel, err = resolvePath(*c.SpeechModel)
	}
	return err
}
