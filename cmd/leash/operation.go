package main

import (
	"context"
	"errors"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/transport/operation"
)

func newDaemonClient() operation.Client {
	return operation.Client{URL: os.Getenv("LEASH_URL"), Token: os.Getenv("LEASH_TOKEN"), Locate: func() (string, error) {
		home, err := config.FindHome()
		if err != nil {
			return "", err
		}
		return app.LocateDaemon(home)
	}}
}

func callOperation(ctx context.Context, term *terminal, name string, args any) error {
	reply := newDaemonClient().Call(ctx, name, args)
	if reply.OK || term.isJSON {
		if err := term.printResult(reply, reply.Reply); err != nil || reply.OK {
			return err
		}
	}
	return errors.New(reply.Reply)
}

type mcpCommand struct{}

func (mcpCommand) Run(ctx context.Context) error {
	return operation.NewMCP(newDaemonClient(), version).Run(ctx, &mcp.StdioTransport{})
}
