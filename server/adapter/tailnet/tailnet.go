// Package tailnet serves HTTPS from an embedded Tailscale node, and authorizes
// only the node's owner and the configured logins.
package tailnet

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"tailscale.com/client/local"
	"tailscale.com/envknob"
	"tailscale.com/logtail"
	"tailscale.com/tailcfg"
	"tailscale.com/tsnet"
	"tailscale.com/types/logger"

	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
)

const (
	restartDelay = 30 * time.Second
	// readHeaderTimeout also covers the TLS handshake, which may wait for a new certificate.
	readHeaderTimeout = time.Minute
	idleTimeout       = 2 * time.Minute
)

// Config holds the settings for joining the tailnet and authorizing callers.
type Config struct {
	// Dir holds the node's keys and certificate.
	Dir string
	// Hostname is the first label of the node's domain name.
	Hostname string
	// AuthKey, if set, replaces the interactive login.
	AuthKey string
	// ControlURL, if set, is a coordination server other than Tailscale's.
	ControlURL string
	// Logins are authorized in addition to the user who owns the node.
	Logins []string
	// HasToken, if set, selects the requests of other tailnet devices that reach
	// the handler, which must validate their token.
	HasToken func(*http.Request) bool
	// OnLogin, if set, is called with each new interactive login URL.
	OnLogin func(url string)
	// OnReady, if set, is called with the node's URL when it starts serving and when the URL changes.
	OnReady func(url string)
}

// Node is the embedded Tailscale node.
type Node struct {
	config  Config
	log     *slog.Logger
	tracker *health.Tracker
	// identity is nil until the node has joined and can serve HTTPS.
	identity atomic.Pointer[nodeIdentity]
	// readyPollInterval is the time between state polls while the node is serving.
	readyPollInterval time.Duration
	// GetCertificate is replaced in tests, which have no certificate authority.
	GetCertificate func(ctx context.Context, client *local.Client, domain string) (*tls.Certificate, error)
}

type nodeIdentity struct {
	domain string
	// ownerID is zero for a tagged node, which has no owner.
	ownerID tailcfg.UserID
}

// New returns a node that joins the tailnet when Serve is called.
func New(ctx context.Context, config Config, log *slog.Logger) *Node {
	return &Node{
		config:            config,
		log:               log,
		tracker:           health.NewTracker(ctx, "tailnet", log),
		readyPollInterval: time.Minute,
		GetCertificate:    getTailscaleCertificate,
	}
}

// Status returns the node's URL, or the action that the owner must take and its link.
func (n *Node) Status() health.Status { return n.tracker.Status() }

// URL returns the HTTPS URL of the node, or "" while it is not serving.
func (n *Node) URL() string {
	if identity := n.identity.Load(); identity != nil {
		return "https://" + identity.domain
	}
	return ""
}

// Serve joins the tailnet and passes authorized requests to handler until ctx is
// done. A missing network, login or tailnet setting is retried and reported in
// Status. Serve disables Tailscale's log upload for the whole process.
func (n *Node) Serve(ctx context.Context, handler http.Handler) error {
	disableLogUpload()
	for {
		err := n.serveOnce(ctx, handler)
		n.identity.Store(nil)
		if ctx.Err() == nil {
			n.tracker.Set(health.StateFailed, func() string { return n.redactAuthKey(i18n.Format(ctx, "tailnet.stopped", "cause", err)) })
		}
		if !sleep(ctx, restartDelay) {
			return nil
		}
	}
}

var disableLogUpload = sync.OnceFunc(func() {
	envknob.SetNoLogsNoSupport()
	logtail.Disable()
})

func (n *Node) serveOnce(ctx context.Context, handler http.Handler) error {
	tsnetServer := &tsnet.Server{
		Dir:        n.config.Dir,
		Hostname:   n.config.Hostname,
		AuthKey:    n.config.AuthKey,
		ControlURL: n.config.ControlURL,
		UserLogf:   logger.Discard, // The default logger prints the login URL.
	}
	client, err := tsnetServer.LocalClient()
	if err != nil {
		return fmt.Errorf("start tsnet: %w", err)
	}
	defer tsnetServer.Close()
	listener, err := tsnetServer.Listen("tcp", ":443")
	if err != nil {
		return fmt.Errorf("listen on port 443: %w", err)
	}

	group, ctx := errgroup.WithContext(ctx)
	httpServer := &http.Server{
		Handler:           n.authorizeRequests(client, handler),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: readHeaderTimeout,
		IdleTimeout:       idleTimeout,
		ErrorLog:          slog.NewLogLogger(n.log.Handler(), slog.LevelDebug),
		TLSConfig: &tls.Config{
			MinVersion: tls.VersionTLS12,
			GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
				identity := n.identity.Load()
				if identity == nil {
					return nil, errors.New("node has no certificate yet")
				}
				return n.GetCertificate(hello.Context(), client, identity.domain)
			},
		},
	}
	group.Go(func() error { return httpServer.ServeTLS(listener, "", "") })
	group.Go(func() error {
		defer httpServer.Close()
		return n.monitorState(ctx, client)
	})
	return group.Wait()
}

// getTailscaleCertificate returns the stored certificate, which Tailscale obtains and renews as needed.
func getTailscaleCertificate(ctx context.Context, client *local.Client, domain string) (*tls.Certificate, error) {
	certificatePEM, keyPEM, err := client.CertPair(ctx, domain)
	if err != nil {
		return nil, err
	}
	certificate, err := tls.X509KeyPair(certificatePEM, keyPEM)
	return &certificate, err
}

// sleep reports whether duration elapsed before ctx was done.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}
