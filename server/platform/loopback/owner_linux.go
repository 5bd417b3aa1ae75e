package loopback

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"net/netip"

	"github.com/prometheus/procfs"
)

// isSocketOwner reports whether uid has an open socket from client to server.
func isSocketOwner(_ context.Context, uid int, client, server netip.AddrPort) (bool, error) {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return false, err
	}
	// An IPv4 client may use an IPv6 socket. The kernel can omit a row while
	// other sockets close, so both tables are read again before giving up.
	//nolint:staticcheck // Its replacement, netlink, needs the tcp_diag module, which a kernel may lack.
	for _, readTable := range []func() (procfs.NetTCP, error){proc.NetTCP, proc.NetTCP6, proc.NetTCP, proc.NetTCP6} {
		sockets, err := readTable()
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // A kernel without IPv6 has no tcp6 table.
			return false, err
		}
		for _, socket := range sockets {
			if toAddrPort(socket.LocalAddr, socket.LocalPort) == client && toAddrPort(socket.RemAddr, socket.RemPort) == server {
				// A closed socket has no inode, and is listed as root's.
				return socket.Inode != 0 && socket.UID == uint64(uid), nil
			}
		}
	}
	return false, nil
}

func toAddrPort(ip net.IP, port uint64) netip.AddrPort {
	address, _ := netip.AddrFromSlice(ip)
	return unmap(netip.AddrPortFrom(address, uint16(port)))
}
