package tailnet

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"tailscale.com/tailcfg"
	"tailscale.com/tsnet"
	"tailscale.com/tstest/integration/testcontrol"

	"github.com/idea-leash/leash/server/adapter/tailnet/tailnettest"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/testutil"
)

// authorizedBody is the response to every authorized request.
const authorizedBody = "authorized"

func TestMain(m *testing.M) {
	tailnettest.RestrictToLoopback()
	disableLogUpload()
	os.Exit(m.Run())
}

type fixture struct {
	*tailnettest.Network
	t *testing.T
}

func newFixture(t *testing.T, control *testcontrol.Server) fixture {
	return fixture{tailnettest.New(t, control), t}
}

// startNode runs a node that responds with authorizedBody until the test ends.
func (f fixture) startNode(config Config, logOutput io.Writer) *Node {
	config.Dir, config.Hostname, config.ControlURL = f.t.TempDir(), "leash", f.BaseURL()
	node := New(context.Background(), config, slog.New(slog.NewTextHandler(logOutput, nil)))
	node.readyPollInterval = minPollInterval
	node.GetCertificate = f.GetCertificate
	serveResult := make(chan error)
	go func() {
		serveResult <- node.Serve(f.t.Context(), http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, authorizedBody)
		}))
	}()
	f.t.Cleanup(func() {
		if err := <-serveResult; err != nil {
			f.t.Errorf("Serve returned %v after its context ended", err)
		}
	})
	return node
}

// sendRequest requests the server from device, with a header that falsely names the owner as the caller.
func (f fixture) sendRequest(device *tsnet.Server, server *tailcfg.Node) (status int, body string) {
	client := f.NewClient(device, server)
	client.Timeout = 2 * time.Second
	request, _ := http.NewRequestWithContext(f.t.Context(), http.MethodGet, tailnettest.URL, nil)
	request.Header.Set("Tailscale-User-Login", ownerLogin)
	response, err := client.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}

func waitForStatusDetail(t *testing.T, node *Node, substring string) health.Status {
	t.Helper()
	var status health.Status
	testutil.WaitUntil(t, "the status contains "+substring, func() bool {
		status = node.Status()
		return strings.Contains(status.Detail, substring)
	})
	return status
}
