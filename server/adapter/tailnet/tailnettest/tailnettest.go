// Package tailnettest runs a tailnet inside one process, on loopback.
package tailnettest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"tailscale.com/client/local"
	"tailscale.com/derp/derpserver"
	"tailscale.com/envknob"
	"tailscale.com/logtail"
	"tailscale.com/net/netns"
	"tailscale.com/net/stun/stuntest"
	"tailscale.com/tailcfg"
	"tailscale.com/tsnet"
	"tailscale.com/tstest/integration/testcontrol"
	"tailscale.com/types/key"
	"tailscale.com/types/logger"

	"github.com/idea-leash/leash/server/testutil"
)

// The tailnet's domain and the server's URL. httptest's certificate is valid for *.example.com.
const (
	Domain = "example.com"
	URL    = "https://leash." + Domain
)

// RestrictToLoopback keeps every node on loopback. Call it from TestMain.
func RestrictToLoopback() {
	envknob.Setenv("TS_ASSUME_NETWORK_UP_FOR_TEST", "true")
	envknob.Setenv("TS_DISABLE_PORTMAPPER", "true")
	envknob.SetNoLogsNoSupport()
	logtail.Disable()
	netns.SetEnabled(false)
}

// Network is a coordination server and a DERP relay, both in this process.
type Network struct {
	*testcontrol.Server
	t           *testing.T
	certificate tls.Certificate
	// PendingFailureCount is the number of further requests that the coordination server answers with HTTP 503.
	PendingFailureCount atomic.Int32
}

// New starts control and a relay, which stop when the test ends.
func New(t *testing.T, control *testcontrol.Server) *Network {
	t.Helper()
	n := &Network{Server: control, t: t}
	control.Logf = logger.Discard
	control.DERPMap = startRelay(t)
	control.HTTPTestServer = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if n.PendingFailureCount.Add(-1) >= 0 {
			http.Error(w, "down", http.StatusServiceUnavailable)
			return
		}
		control.ServeHTTP(w, r)
	}))
	t.Cleanup(control.HTTPTestServer.Close)
	issuer := httptest.NewTLSServer(nil)
	issuer.Close()
	n.certificate = issuer.TLS.Certificates[0]
	return n
}

// startRelay avoids Tailscale's test helper, whose package links in captive portal
// detection, which dials external hosts.
func startRelay(t *testing.T) *tailcfg.DERPMap {
	const loopbackIP = "127.0.0.1"
	relay := derpserver.New(key.NewNode(), logger.Discard)
	relayServer := httptest.NewTLSServer(derpserver.Handler(relay))
	stunAddress, stopSTUN := stuntest.Serve(t)
	t.Cleanup(func() {
		relayServer.Close()
		_ = relay.Close()
		stopSTUN()
	})
	return &tailcfg.DERPMap{Regions: map[int]*tailcfg.DERPRegion{1: {RegionID: 1, RegionCode: "test", Nodes: []*tailcfg.DERPNode{{
		Name: "relay", RegionID: 1, HostName: loopbackIP, IPv4: loopbackIP, IPv6: "none", InsecureForTests: true,
		DERPPort: relayServer.Listener.Addr().(*net.TCPAddr).Port, STUNPort: stunAddress.Port, STUNTestIP: loopbackIP,
	}}}}}
}

// NewHTTPSControlServer returns a coordination server with MagicDNS and HTTPS certificates enabled.
func NewHTTPSControlServer() *testcontrol.Server {
	return &testcontrol.Server{DNSConfig: &tailcfg.DNSConfig{Proxied: true}, MagicDNSDomain: Domain}
}

// JoinDevice joins a device as a new user, and returns it with the coordination server's record of it.
func (n *Network) JoinDevice(hostname string) (*tsnet.Server, *tailcfg.Node) {
	n.t.Helper()
	device := &tsnet.Server{Dir: n.t.TempDir(), Hostname: hostname, ControlURL: n.BaseURL(), UserLogf: logger.Discard}
	state, err := device.Up(n.t.Context())
	testutil.RequireNoError(n.t, err)
	n.t.Cleanup(func() { _ = device.Close() })
	// Until the server is a known peer, a dial would use the host's network.
	client, _ := device.LocalClient()
	testutil.WaitUntil(n.t, hostname+" lists every peer", func() bool {
		status, err := client.Status(n.t.Context())
		return err == nil && len(status.Peer) == n.NumNodes()-1
	})
	return device, n.Node(state.Self.PublicKey)
}

// NewClient returns a client that dials server from device and verifies its TLS certificate.
func (n *Network) NewClient(device *tsnet.Server, server *tailcfg.Node) *http.Client {
	roots := x509.NewCertPool()
	roots.AddCert(n.certificate.Leaf)
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12},
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return device.Dial(ctx, network, net.JoinHostPort(server.Addresses[0].Addr().String(), "443"))
		},
	}
	n.t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Transport: transport}
}

// GetCertificate returns the test certificate, for use as Node.GetCertificate.
func (n *Network) GetCertificate(context.Context, *local.Client, string) (*tls.Certificate, error) {
	return &n.certificate, nil
}
