package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/token"
)

type tokenCommand struct {
	Create tokenCreateCommand `cmd:"" help:"Make a token and print it, once."`
	List   tokenListCommand   `cmd:"" help:"List the tokens."`
	Revoke tokenRevokeCommand `cmd:"" help:"End a token at once."`
}

func openTokenStore() (token.Store, error) {
	home, err := config.FindHome()
	return token.NewStore(string(home), time.Now), err
}

type tokenCreateCommand struct {
	Name          string `arg:"" help:"Who it is for, such as hermes."`
	CanReadRoutes bool   `name:"routes" help:"Let it read routes and coordinates."`
}

func (c tokenCreateCommand) Run(ctx context.Context, term *terminal, store token.Store) error {
	secret, err := store.Create(c.Name, c.CanReadRoutes)
	if err != nil {
		return err
	}
	fmt.Fprintln(term.stderr, i18n.Format(ctx, "cli.token_created"))
	return term.printResult(map[string]any{"name": c.Name, "routes": c.CanReadRoutes, "token": secret}, secret)
}

type tokenListCommand struct{}

func (tokenListCommand) Run(ctx context.Context, term *terminal, store token.Store) error {
	tokens, err := store.List()
	if err != nil {
		return err
	}
	var lines []string
	for _, t := range tokens {
		lines = append(lines, i18n.Format(ctx, "cli.token_summary", "name", t.Name, "can_read_routes", t.CanReadRoutes, "date", t.CreatedAt.Format(time.DateOnly)))
	}
	return term.printResult(tokens, cmp.Or(strings.Join(lines, "\n"), i18n.Format(ctx, "cli.no_tokens")))
}

type tokenRevokeCommand struct {
	Name string `arg:"" help:"The token's name."`
}

func (c tokenRevokeCommand) Run(ctx context.Context, term *terminal, store token.Store) error {
	if err := store.Revoke(c.Name); err != nil {
		return err
	}
	return term.printResult(map[string]string{"revoked": c.Name}, i18n.Format(ctx, "cli.token_revoked", "name", c.Name))
}
