// Command leash is the Idea Leash daemon and its command-line client.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/willabides/kongplete"

	"github.com/idea-leash/leash/launchd"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/transport/operation"
)

type commands struct {
	JSON        bool             `name:"json" help:"Print JSON."`
	VersionFlag kong.VersionFlag `name:"version" help:"Print the version."`

	Serve serveCommand `cmd:"" group:"Server" help:"Run the server."`
	MCP   mcpCommand   `cmd:"" group:"Server" name:"mcp" help:"Offer the commands to an agent as MCP tools, over standard input and output."`
	Demo  demoCommand  `cmd:"" group:"Server" help:"Try the app on made-up walks, ideas and episodes."`

	Setup      setupCommand      `cmd:"" group:"Installation" help:"Set up the models, the tailnet, Telegram, web search and the wiki."`
	Doctor     doctorCommand     `cmd:"" group:"Installation" help:"Check every part, and give the fix for each fault."`
	Service    serviceCommand    `cmd:"" group:"Installation" help:"Keep the server running, through launchd or systemd."`
	Completion completionCommand `cmd:"" group:"Installation" help:"Print the script that completes commands in a shell."`
	Version    versionCommand    `cmd:"" group:"Installation" help:"Print the version."`

	Track      trackCommand      `cmd:"" group:"Files (no server needed)" help:"Measure a GPX, FIT, TCX or CSV track."`
	Transcribe transcribeCommand `cmd:"" group:"Files (no server needed)" help:"Transcribe audio files."`
	Quiz       quizCommand       `cmd:"" group:"Files (no server needed)" help:"Make or check a quiz."`
	Feed       feedCommand       `cmd:"" group:"Files (no server needed)" help:"List the episodes of a podcast feed."`

	Backup  backupCommand  `cmd:"" group:"Your data" help:"Copy everything into one zip file."`
	Restore restoreCommand `cmd:"" group:"Your data" help:"Go back to a backup, keeping what it replaces."`
	Export  exportCommand  `cmd:"" group:"Your data" help:"Write everything as GPX, CSV, JSON, markdown, audio, photos and Anki cards."`

	Skills skillsCommand `cmd:"" group:"Agents" help:"Install the agent skills."`
	Token  tokenCommand  `cmd:"" group:"Agents" help:"Let an agent on another machine in."`

	SpeechWorker speechWorkerCommand `cmd:"" name:"speech-child" hidden:""`
}

func main() { os.Exit(runCLI()) }

// runCLI returns the exit code: 1 for a failure, 2 for a usage error and 130 for an interrupt.
func runCLI() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, func() { signal.Reset(os.Interrupt) }) // A second SIGINT then terminates a blocked command.

	var cli commands
	options := []kong.Option{
		kong.Name("leash"),
		kong.Description("Idea Leash keeps your walks, voice ideas and podcast quizzes on your own computer."),
		kong.Vars{"version": version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		// A provider is called only for a command whose Run method has a parameter of its result type.
		kong.BindToProvider(config.FindHome),
		kong.BindToProvider(loadConfig),
		kong.BindToProvider(openTokenStore),
		kong.BindToProvider(func() (launchd.Service, error) { return launchd.New(runtime.GOOS) }),
	}
	argsByOperation := map[string]any{}
	for _, op := range operation.ListOperations() {
		argsByOperation[op.Name] = op.NewArgs()
		options = append(options, kong.DynamicCommand(op.Name, op.Help, op.Group, argsByOperation[op.Name]))
	}
	parser := kong.Must(&cli, options...)
	kongplete.Complete(parser) // If COMP_LINE is set, this prints the completions and exits.
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	parsed, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "leash:", i18n.Format(ctx, "cli.usage_error", "reason", apperr.UserMessage(ctx, err)))
		return 2
	}

	ctx = withOwnerLanguage(ctx)
	term := &terminal{isJSON: cli.JSON, stdout: os.Stdout, stderr: os.Stderr}
	name := parsed.Selected().Name
	if args, isOperation := argsByOperation[name]; isOperation && parsed.Selected().Parent.Type == kong.ApplicationNode {
		err = callOperation(ctx, term, name, args)
	} else {
		parsed.BindTo(ctx, (*context.Context)(nil))
		err = parsed.Run(term)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return 130
	}
	fmt.Fprintln(os.Stderr, "leash:", apperr.UserMessage(ctx, err))
	return 1
}
