package app

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/mdp/qrterminal/v3"

	"github.com/idea-leash/leash/pwa"
	"github.com/idea-leash/leash/server/adapter/tailnet"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/token"
	"github.com/idea-leash/leash/server/transport/httpapi"
	"github.com/idea-leash/leash/server/transport/operation"
	"github.com/idea-leash/leash/server/transport/telegram"
)

// transports are the entry points to the features.
type transports struct {
	httpServer   *httpapi.Server
	bot          *telegram.Bot
	listStatuses func() []health.Status
	// node is nil if the tailnet is disabled.
	node *tailnet.Node
}

// newTransports starts nothing. The tailnet's login and ready messages are written to out.
func (a *App) newTransports(ctx context.Context, version string, out io.Writer) *transports {
	t := &transports{node: a.newTailnetNode(ctx, out)}
	listStatuses := func() []health.Status {
		return []health.Status{
			a.adapters.transcriber.Status(), a.adapters.model.Status(), a.adapters.embedder.Status(),
			t.getTailnetStatus(ctx), t.bot.Status(ctx), a.adapters.webSearch.Status(ctx), a.Publisher.Status(ctx),
		}
	}
	t.listStatuses, a.listStatuses = listStatuses, listStatuses
	t.bot = telegram.New(ctx, a.config.Telegram, telegram.Deps{
		Store: a.Store, Queue: a.Queue, Outbox: a.outbox, Now: time.Now, Log: a.log, Home: string(a.config.Home),
		Registry: a.Registry, Transcriber: ownerTranscriber{a.Store, a.adapters.transcriber}, Speaker: a.adapters.speaker,
	})
	a.SubscribeBot(t.bot)
	executor := operation.NewExecutor(operation.Deps{
		Store: a.Store, Log: a.log, Registry: a.Registry, ListStatuses: listStatuses,
		Speak: a.adapters.speaker.Speak, AudioDirectory: a.config.Home.Path("spoken"),
	})
	a.subscribeOperations(executor)
	t.httpServer = httpapi.New(httpapi.Deps{
		Store: a.Store, Log: a.log, Tokens: token.NewStore(string(a.config.Home), time.Now), Registry: a.Registry, Setup: NewSetup(a.config.Home),
		Operations: executor, MCP: operation.NewMCPHandler(executor, version), StaticFiles: pwa.Files(),
		Version: version, IsDemo: a.isDemo, Config: a.config, ListStatuses: listStatuses, GetPublicURL: t.getPublicURL, UnpairBot: t.bot.Unpair,
	})
	return t
}

func (a *App) newTailnetNode(ctx context.Context, out io.Writer) *tailnet.Node {
	settings := a.config.Tailnet
	if settings.Off {
		return nil
	}
	return tailnet.New(ctx, tailnet.Config{
		Dir: a.config.Home.Path("tailnet"), Hostname: settings.Hostname, AuthKey: settings.AuthKey,
		ControlURL: settings.ControlURL, Logins: settings.Logins, HasToken: httpapi.HasBearerToken,
		OnLogin: func(link string) {
			if a.isService { // Opening the link grants the owner's access, so it must not be logged.
				link = "leash setup tailnet"
			}
			fmt.Fprintln(out, i18n.Format(ctx, "transports.tailnet_login", "link", link))
		},
		OnReady: func(url string) {
			fmt.Fprintln(out, i18n.Format(ctx, "transports.tailnet_ready", "url", url))
			qrterminal.GenerateHalfBlock(url, qrterminal.L, out)
		},
	}, a.log)
}

func (t *transports) serveTailnet(ctx context.Context) error {
	if t.node == nil {
		return nil
	}
	return t.node.Serve(ctx, t.httpServer)
}

func (t *transports) getPublicURL() string {
	if t.node == nil {
		return ""
	}
	return t.node.URL()
}

func (t *transports) getTailnetStatus(ctx context.Context) health.Status {
	if t.node == nil {
		return health.Status{Component: "tailnet", State: health.StateOff, Detail: i18n.Format(ctx, "transports.tailnet_disabled")}
	}
	return t.node.Status()
}
