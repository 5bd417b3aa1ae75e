//go:build !linux

package loopback

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os/exec"
	"strconv"
	"strings"
)

// lsofPath is absolute because a service's PATH may omit its directory.
const lsofPath = "/usr/sbin/lsof"

// isSocketOwner reports whether uid has an open socket from client to server.
// macOS has no documented system call for this, so it asks lsof.
func isSocketOwner(ctx context.Context, uid int, client, server netip.AddrPort) (bool, error) {
	// -Fn prints one line "nLOCAL->REMOTE" for each socket that matches both -u and -i.
	output, err := exec.CommandContext(ctx, lsofPath, "-nPw", "-Fn", "-a", "-u", strconv.Itoa(uid), fmt.Sprint("-iTCP:", client.Port())).Output()
	if _, hasExited := errors.AsType[*exec.ExitError](err); hasExited {
		err = nil // lsof exits with status 1 if nothing matches.
	}
	return strings.Contains(string(output), fmt.Sprintf("\nn%s->%s\n", client, server)), err
}
