package app

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/idea-leash/leash/server/adapter/tailnet/tailnettest"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/token"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/httpapi"
	"github.com/idea-leash/leash/server/transport/operation"
)

func TestMain(m *testing.M) {
	tailnettest.RestrictToLoopback()
	os.Exit(m.Run())
}

// bearerTransport adds a bearer token to each request.
type bearerTransport struct {
	secret string
	next   http.RoundTripper
}

func (b bearerTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+b.secret)
	return b.next.RoundTrip(r)
}

func createToken(t *testing.T, a *App, name string, canReadRoutes bool) string {
	secret, err := token.NewStore(string(a.config.Home), time.Now).Create(name, canReadRoutes)
	testutil.RequireNoError(t, err)
	return secret
}

func isTokenRoute(pattern string) bool {
	return pattern == "POST /mcp" || pattern == "POST /api/ops/{name}"
}

func TestToken_AuthorizesTaggedDevice(t *testing.T) {
	network := tailnettest.New(t, tailnettest.NewHTTPSControlServer())
	a := openApp(t)
	a.config.Tailnet = config.Tailnet{Hostname: "leash", ControlURL: network.BaseURL()}
	transports := a.newTransports(t.Context(), "test", io.Discard)
	transports.node.GetCertificate = network.GetCertificate
	serveErrors := make(chan error)
	go func() { serveErrors <- transports.serveTailnet(t.Context()) }()
	t.Cleanup(func() { testutil.RequireNoError(t, <-serveErrors) })
	testutil.WaitUntil(t, "the node serves", func() bool { return transports.node.URL() != "" })
	serverNode := network.AllNodes()[0]
	device, record := network.JoinDevice("agent")
	record.Tags = []string{"tag:agent"}
	network.UpdateNode(record)

	anonymousClient := network.NewClient(device, serverNode)
	newClient := func(secret string) *http.Client {
		return &http.Client{Transport: bearerTransport{secret, anonymousClient.Transport}}
	}
	getStatusCode := func(ctx context.Context, client *http.Client, pattern string) int {
		template := newPatternRequest(pattern)
		request, err := http.NewRequestWithContext(ctx, template.Method, tailnettest.URL+template.URL.Path, nil)
		testutil.RequireNoError(t, err)
		response, err := client.Do(request)
		if err != nil {
			return 0
		}
		defer response.Body.Close()
		_, _ = io.Copy(io.Discard, response.Body)
		return response.StatusCode
	}
	testutil.WaitUntil(t, "the device gets a response", func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		return getStatusCode(ctx, anonymousClient, "GET /") != 0
	})
	agentClient, routesClient := newClient(createToken(t, a, "plain", false)), newClient(createToken(t, a, "mapper", true))

	t.Run("only token routes are allowed", func(t *testing.T) {
		for _, pattern := range transports.httpServer.ListPatterns() {
			for name, client := range map[string]*http.Client{"no token": anonymousClient, "unknown token": newClient("leash_GUESS"), "malformed token": newClient("other"), "valid token": routesClient} {
				actual, isAllowed := getStatusCode(t.Context(), client, pattern), name == "valid token" && isTokenRoute(pattern)
				if actual == 0 || (actual != http.StatusForbidden) != isAllowed {
					t.Errorf("%s with %s: status = %d", pattern, name, actual)
				}
			}
		}
	})

	t.Run("coordinates require routes grant", func(t *testing.T) {
		start := time.Now().Add(-time.Hour)
		_, err := a.Walks.Import(t.Context(), "walk.gpx", tracktest.New(start).Walk(800).EncodeGPX())
		testutil.RequireNoError(t, err)
		_, err = a.Ideas.AddText(t.Context(), idea.TextInput{Text: "A bench that faces the heron.", At: start.Add(5 * time.Minute)})
		testutil.RequireNoError(t, err)
		testutil.RequireNoError(t, a.Queue.Drain(t.Context(), time.Now()))
		testutil.RequireNoError(t, a.Queue.RunPeriodicTasks(t.Context()))
		const latitudePrefix = "51.00"

		if reply := callTool(t, routesClient, "route", nil); !strings.Contains(reply, latitudePrefix) {
			t.Errorf("with the grant, route reply = %s", reply)
		}
		if reply := callTool(t, agentClient, "route", nil); !strings.Contains(reply, "may not read routes") {
			t.Errorf("without the grant, route reply = %s", reply)
		}
		queryArgs := map[string]any{"text": "heron"}
		for tool, args := range map[string]map[string]any{"walks": nil, "stats": nil, "resurface": nil, "status": nil, "search": queryArgs, "ask": queryArgs} {
			reply := callTool(t, agentClient, tool, args)
			if !strings.Contains(reply, `"ok":true`) || strings.Contains(reply, `"lat"`) || strings.Contains(reply, "["+latitudePrefix) || strings.Contains(reply, `"link"`) {
				t.Errorf("%s reply = %s", tool, reply)
			}
		}
	})

	t.Run("revoked token is rejected", func(t *testing.T) {
		testutil.RequireNoError(t, token.NewStore(string(a.config.Home), time.Now).Revoke("plain"))
		if actual := getStatusCode(t.Context(), agentClient, "POST /api/ops/{name}"); actual != http.StatusForbidden {
			t.Errorf("status = %d, expected 403", actual)
		}
	})
}

func callTool(t *testing.T, client *http.Client, name string, args map[string]any) string {
	t.Helper()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).
		Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: tailnettest.URL + "/mcp", HTTPClient: client}, nil)
	testutil.RequireNoError(t, err)
	defer session.Close()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: name, Arguments: args})
	testutil.RequireNoError(t, err)
	return result.Content[0].(*mcp.TextContent).Text
}

func TestToken_RestrictsOwnerDevice(t *testing.T) {
	a := openApp(t)
	server, secret := a.newTransports(t.Context(), "test", io.Discard).httpServer, createToken(t, a, "hermes", false)
	sendRequest := func(request *http.Request, authorization string) *httptest.ResponseRecorder {
		response := httptest.NewRecorder()
		request.Header.Set("Authorization", authorization)
		server.ServeHTTP(response, request)
		return response
	}
	for _, pattern := range server.ListPatterns() {
		if actual := sendRequest(newPatternRequest(pattern), "bearer "+secret).Code; (actual != http.StatusForbidden) != isTokenRoute(pattern) {
			t.Errorf("%s: status = %d", pattern, actual)
		}
	}
	for authorization, expectedText := range map[string]string{
		"Bearer ${LEASH_TOKEN}": "literal text ${LEASH_TOKEN}", "Bearer": "missing", secret: "missing", "Bearer " + secret + "X": "not known",
	} {
		if actual := sendRequest(newPatternRequest("POST /api/ops/stats"), authorization); actual.Code != http.StatusForbidden || !strings.Contains(actual.Body.String(), expectedText) {
			t.Errorf("%q: response = %d %s", authorization, actual.Code, actual.Body)
		}
	}

	loggerToken, err := a.Walks.GetLoggerToken(t.Context())
	testutil.RequireNoError(t, err)
	request := httptest.NewRequest(http.MethodPost, "/log", strings.NewReader(`{"locations":[]}`))
	request.Header.Set("Content-Type", "application/json")
	if actual := sendRequest(request, "Bearer "+loggerToken); actual.Code != http.StatusOK {
		t.Errorf("logger token: response = %d %s, expected 200", actual.Code, actual.Body)
	}
}

func TestAudioOperation_AttachesAudioForRemoteCaller(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	a := openDemo(t)
	audioDirectory := t.TempDir()
	executor := operation.NewExecutor(operation.Deps{Reviews: a.Reviews, AudioDirectory: audioDirectory, Speak: func(_ context.Context, text, path string) error {
		return os.WriteFile(path, []byte("spoken "+text), 0o600)
	}})
	secret := createToken(t, a, "hermes", false)
	server := httptest.NewServer(httpapi.New(httpapi.Deps{Tokens: token.NewStore(string(a.config.Home), time.Now), Operations: executor}))
	defer server.Close()
	client := operation.Client{URL: server.URL, Token: secret}
	client.Call(t.Context(), "next", struct{}{})

	reply := client.Call(t.Context(), "audio", struct{}{})
	_, path, _ := strings.Cut(reply.Reply, ": ")
	if saved, err := os.ReadFile(path); err != nil || !strings.HasPrefix(string(saved), "spoken ") || strings.HasPrefix(path, audioDirectory) {
		t.Errorf("reply = %+v, file content = %q, error = %v", reply, saved, err)
	}

	mcpServer := httptest.NewServer(operation.NewMCPHandler(executor, "test"))
	defer mcpServer.Close()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: mcpServer.URL}, nil)
	testutil.RequireNoError(t, err)
	defer session.Close()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "audio"})
	testutil.RequireNoError(t, err)
	if audio, ok := result.Content[len(result.Content)-1].(*mcp.AudioContent); !ok || !strings.HasPrefix(string(audio.Data), "spoken ") {
		t.Errorf("tool result has no audio: %+v", result.Content)
	}
}
