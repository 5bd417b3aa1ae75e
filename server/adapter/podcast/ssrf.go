package podcast

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"code.dny.dev/ssrf"

	"github.com/idea-leash/leash/server/core/apperr"
)

const dialTimeout = 8 * time.Second

// ssrfGuard refuses loopback, private and tailnet addresses. As the transport's dialer it also
// checks every redirect, and it dials the IP address that it checked, which prevents DNS
// rebinding.
type ssrfGuard struct {
	allowedHosts []string
	publicPolicy *ssrf.Guardian
	lookupIP     func(ctx context.Context, network, host string) ([]netip.Addr, error)
	dialIP       func(ctx context.Context, network, address string) (net.Conn, error)
}

func newSSRFGuard(config Config) ssrfGuard {
	g := ssrfGuard{config.AllowHosts, ssrf.New(), config.LookupIP, config.Dial}
	if g.lookupIP == nil {
		g.lookupIP = net.DefaultResolver.LookupNetIP
	}
	if g.dialIP == nil {
		g.dialIP = (&net.Dialer{Timeout: dialTimeout}).DialContext
	}
	return g
}

func (g ssrfGuard) dialContext(ctx context.Context, network, address string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	ips, err := g.lookupIP(ctx, "ip", host)
	if err != nil {
		return nil, err
	}
	isAllowedHost := slices.ContainsFunc(g.allowedHosts, func(entry string) bool {
		return strings.EqualFold(entry, host) || strings.EqualFold(entry, address)
	})
	err = apperr.Forbidden("podcast.private_address", "host", host)
	for _, ip := range ips {
		ip = ip.Unmap()
		if !isAllowedHost && g.publicPolicy.SafeAddr(ip) != nil {
			continue
		}
		var conn net.Conn
		if conn, err = g.dialIP(ctx, network, net.JoinHostPort(ip.String(), port)); err == nil {
			return conn, nil
		}
	}
	return nil, err
}
