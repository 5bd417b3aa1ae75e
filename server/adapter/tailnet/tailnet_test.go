package tailnet

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"tailscale.com/ipn/ipnstate"
	"tailscale.com/tailcfg"
	"tailscale.com/tstest/integration/testcontrol"
	"tailscale.com/types/views"

	"github.com/idea-leash/leash/server/adapter/tailnet/tailnettest"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/testutil"
)

// The test coordination server numbers its users in join order.
const (
	ownerLogin  = "user-1@fake-control.example.net"
	listedLogin = "user-2@fake-control.example.net"
)

func TestServe_AuthorizesOnlyOwnerAndListedLogins(t *testing.T) {
	t.Parallel()
	network := newFixture(t, tailnettest.NewHTTPSControlServer())
	node := network.startNode(Config{Logins: []string{strings.ToUpper(listedLogin)}}, io.Discard)
	waitForStatusDetail(t, node, tailnettest.URL)
	server := network.AllNodes()[0]

	for _, testCase := range []struct {
		name           string
		editRecord     func(*tailcfg.Node)
		expectedStatus int
		expectedBody   string
	}{
		{"listed", func(*tailcfg.Node) {}, http.StatusOK, authorizedBody},
		{"owner", func(record *tailcfg.Node) { record.User = server.User }, http.StatusOK, authorizedBody},
		{"other-user", func(*tailcfg.Node) {}, http.StatusForbidden, "private"},
		{"tagged", func(record *tailcfg.Node) { record.User, record.Tags = server.User, []string{"tag:ci"} }, http.StatusForbidden, "private"},
		{"shared-in", func(record *tailcfg.Node) { record.User, record.Sharer = server.User, record.User }, http.StatusForbidden, "private"},
	} {
		device, record := network.JoinDevice(testCase.name)
		waitForResponse := func(status int, body string) {
			testutil.WaitUntil(t, fmt.Sprintf("%s gets HTTP %d with %q", testCase.name, status, body), func() bool {
				actualStatus, actualBody := network.sendRequest(device, server)
				return actualStatus == status && strings.Contains(actualBody, body)
			})
		}
		// A device to be rejected is first authorized, which proves that editRecord causes the rejection.
		if testCase.expectedStatus == http.StatusForbidden {
			ownerRecord := record.Clone()
			ownerRecord.User = server.User
			network.UpdateNode(ownerRecord)
			waitForResponse(http.StatusOK, authorizedBody)
		}
		testCase.editRecord(record)
		network.UpdateNode(record)
		waitForResponse(testCase.expectedStatus, testCase.expectedBody)
	}
}

func TestServe_JoinsByLoginURLAfterOutage(t *testing.T) {
	t.Parallel()
	var logOutput bytes.Buffer
	var loginURL string
	t.Cleanup(func() { // Runs after the node has stopped.
		if strings.Contains(logOutput.String(), loginURL) {
			t.Errorf("the login URL is in the log:\n%s", &logOutput)
		}
	})
	control := tailnettest.NewHTTPSControlServer()
	control.RequireAuth = true
	network := newFixture(t, control)
	network.PendingFailureCount.Store(3)
	loginURLs, readyURLs := make(chan string, 8), make(chan string, 8)
	node := network.startNode(Config{OnLogin: func(url string) { loginURLs <- url }, OnReady: func(url string) { readyURLs <- url }}, &logOutput)

	loginURL = <-loginURLs
	if status := node.Status(); status.Link != loginURL || node.URL() != "" {
		t.Errorf("before the login: status %+v and URL %q, expected Link %s and no URL", status, node.URL(), loginURL)
	}
	if !control.CompleteAuth(loginURL) {
		t.Fatalf("%s is not a login URL", loginURL)
	}
	if actual := <-readyURLs; actual != tailnettest.URL || node.URL() != tailnettest.URL || node.Status().State != health.StateReady {
		t.Errorf("after the login: announced %q, URL %q, status %+v; expected %s, ready", actual, node.URL(), node.Status(), tailnettest.URL)
	}
}

func TestServe_RequestsNewLoginAfterKeyExpiry(t *testing.T) {
	t.Parallel()
	control := tailnettest.NewHTTPSControlServer()
	control.RequireAuth = true
	loginURLs, readyURLs := make(chan string, 8), make(chan string, 8)
	node := newFixture(t, control).startNode(Config{OnLogin: func(url string) { loginURLs <- url }, OnReady: func(url string) { readyURLs <- url }}, io.Discard)
	control.CompleteAuth(<-loginURLs)
	<-readyURLs

	record := control.AllNodes()[0]
	record.KeyExpiry = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	control.UpdateNode(record)
	loginURL := <-loginURLs
	if node.URL() != "" {
		t.Errorf("URL = %q with an expired key, expected none", node.URL())
	}
	for _, renewedRecord := range control.AllNodes() { // Unlike Tailscale, the test server copies the expiry to the new key.
		if renewedRecord.Key != record.Key {
			renewedRecord.KeyExpiry = time.Time{}
			control.UpdateNode(renewedRecord)
		}
	}
	if !control.CompleteAuth(loginURL) {
		t.Fatalf("%s is not a login URL", loginURL)
	}
	waitForStatusDetail(t, node, tailnettest.URL)
}

func TestStatus_ReportsBlockingCondition(t *testing.T) {
	t.Parallel()
	for substring, control := range map[string]*testcontrol.Server{
		"Turn on MagicDNS":           {},
		"Turn on HTTPS Certificates": {DNSConfig: &tailcfg.DNSConfig{Proxied: true}},
		"Approve this machine":       {RequireMachineAuth: true},
		"invalid authkey":            {RequireAuthKey: "another"},
	} {
		t.Run(substring, func(t *testing.T) {
			t.Parallel()
			node := newFixture(t, control).startNode(Config{AuthKey: "tskey-test"}, io.Discard)
			if status := waitForStatusDetail(t, node, substring); status.State == health.StateReady || node.URL() != "" {
				t.Errorf("status %+v and URL %q, expected no URL", status, node.URL())
			}
		})
	}
}

func TestFindBlockingStatus_TaggedNodeRequiresListedLogin(t *testing.T) {
	state := &ipnstate.Status{
		BackendState:   "Running",
		CurrentTailnet: &ipnstate.TailnetStatus{MagicDNSEnabled: true},
		CertDomains:    []string{tailnettest.Domain},
		Self:           &ipnstate.PeerStatus{Tags: new(views.SliceOf([]string{"tag:server"}))},
	}
	if status, isBlocked := findBlockingStatus(t.Context(), state, false); !isBlocked || !strings.Contains(status.Detail, "List your login") {
		t.Errorf("with no logins: %+v, expected a request to list one", status)
	}
	if status, isBlocked := findBlockingStatus(t.Context(), state, true); isBlocked {
		t.Errorf("with a login: %+v, expected no blocking status", status)
	}
}
