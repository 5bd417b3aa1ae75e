// Package loopback identifies the OS user behind a loopback TCP connection.
package loopback

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"os"
	"sync"
)

type checkKey struct{}

// WithConnection returns a context for IsSameUser. It has the signature of http.Server.ConnContext.
func WithConnection(ctx context.Context, conn net.Conn) context.Context {
	var mu sync.Mutex
	var isVerified bool // Only a positive result is cached, so a failed lookup is repeated.
	return context.WithValue(ctx, checkKey{}, func() (_ bool, err error) {
		mu.Lock()
		defer mu.Unlock()
		if !isVerified {
			client, server := conn.RemoteAddr().(*net.TCPAddr).AddrPort(), conn.LocalAddr().(*net.TCPAddr).AddrPort()
			if isVerified, err = isSocketOwner(ctx, os.Geteuid(), unmap(client), unmap(server)); err != nil {
				err = fmt.Errorf("find owner of socket %s: %w", client, err)
			}
		}
		return isVerified, err
	})
}

// IsSameUser reports whether the client end of the connection in ctx is open, and
// belongs to the user that runs this process. It is false if ctx has no connection.
func IsSameUser(ctx context.Context) (bool, error) {
	if check, ok := ctx.Value(checkKey{}).(func() (bool, error)); ok {
		return check()
	}
	return false, nil
}

func unmap(address netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}
