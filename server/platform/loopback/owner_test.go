package loopback

import (
	"net"
	"os"
	"testing"

	"github.com/idea-leash/leash/server/testutil"
)

// connect returns both ends of a new loopback connection.
func connect(t *testing.T) (client, server net.Conn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.RequireNoError(t, err)
	defer listener.Close()
	client, err = net.Dial("tcp", listener.Addr().String())
	testutil.RequireNoError(t, err)
	server, err = listener.Accept()
	testutil.RequireNoError(t, err)
	t.Cleanup(func() { _, _ = client.Close(), server.Close() })
	return client, server
}

func TestIsSameUser_RequiresOpenClientSocket(t *testing.T) {
	for _, isOpen := range []bool{true, false} {
		client, server := connect(t)
		if !isOpen {
			testutil.RequireNoError(t, client.Close())
		}
		if actual, err := IsSameUser(WithConnection(t.Context(), server)); actual != isOpen || err != nil {
			t.Errorf("IsSameUser = %v, %v; expected %v", actual, err, isOpen)
		}
	}
}

func TestIsSocketOwner_RejectsOtherUser(t *testing.T) {
	client, _ := connect(t)
	from, to := client.LocalAddr().(*net.TCPAddr).AddrPort(), client.RemoteAddr().(*net.TCPAddr).AddrPort()
	if actual, err := isSocketOwner(t.Context(), os.Geteuid()+1, unmap(from), unmap(to)); actual || err != nil {
		t.Errorf("isSocketOwner = %v, %v; expected false", actual, err)
	}
}
