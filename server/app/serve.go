package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/loopback"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/platform/process"
	"github.com/idea-leash/leash/server/transport/httpapi"
)

// Serve runs the daemon until ctx ends, and prints its addresses to out.
func (a *App) Serve(ctx context.Context, version string, out io.Writer) error {
	listener, err := listenOnLoopback(ctx, a.config.Listen)
	if err != nil {
		return err
	}
	return a.serveOn(ctx, listener, version, out)
}

func (a *App) serveOn(ctx context.Context, listener net.Listener, version string, out io.Writer) error {
	defer listener.Close()
	ownerLanguage, err := prefs.LoadLanguage(ctx, a.Store)
	if err != nil {
		return err
	}
	i18n.SetDefaultLanguage(ctx, ownerLanguage) // A restore may have changed it.
	address := "http://" + listener.Addr().String()
	if err := writeAddressFile(a.config.Home, address); err != nil {
		return err
	}
	defer os.Remove(a.config.Home.Path(addressFile))
	fmt.Fprintln(out, i18n.Format(ctx, "app.started", "address", address))

	if runtime.GOOS == "darwin" {
		inhibitor := &process.SleepInhibitor{IsBusy: a.isBusy}
		defer inhibitor.Release()
		a.Queue.AddPeriodicTask("sleep.inhibit", 15*time.Second, inhibitor.Update)
	}
	transports := a.newTransports(ctx, version, out)
	group, ctx := errgroup.WithContext(ctx)
	for _, run := range []func(context.Context) error{
		a.Queue.Run, a.adapters.transcriber.Run, a.adapters.model.Run, a.adapters.embedder.Run, transports.bot.Run, transports.serveTailnet,
		func(ctx context.Context) error { return a.resumeJobsOnRecovery(ctx, transports.listStatuses) },
		func(ctx context.Context) error {
			return serveHTTP(ctx, listener, httpapi.RequireLoopbackHost(httpapi.RequireSameUser(transports.httpServer)))
		},
	} {
		group.Go(func() error { return run(ctx) })
	}
	if err := group.Wait(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// isBusy reports whether a job is pending or a walk is being recorded.
func (a *App) isBusy(ctx context.Context) (bool, error) {
	if jobCount, err := a.Queue.CountPending(ctx); jobCount > 0 || err != nil {
		return jobCount > 0, err
	}
	return a.Walks.HasOpenWalk(ctx)
}

func listenOnLoopback(ctx context.Context, address string) (net.Listener, error) {
	if host, port, err := net.SplitHostPort(address); err == nil && host == "" {
		address = net.JoinHostPort("127.0.0.1", port)
	}
	if !config.IsLoopback(address) {
		return nil, apperr.Invalid("app.address_not_loopback", "address", address)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, apperr.Unavailable("app.listen_failed", "address", address, "cause", errors.Unwrap(err))
	}
	return listener, nil
}

func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ConnContext:       loopback.WithConnection,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	// Every write is idempotent, so a client can retry a request that Close interrupts.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
