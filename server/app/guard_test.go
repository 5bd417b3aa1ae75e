package app

import (
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/httpapi"
)

func openApp(t testing.TB) *App {
	t.Helper()
	home := config.Home(t.TempDir())
	a, err := Open(t.Context(), config.Config{Home: home, Wiki: home.Path("wiki"), Model: NoModel, Tailnet: config.Tailnet{Off: true}}, testutil.NewLogger(t))
	testutil.RequireNoError(t, err)
	t.Cleanup(func() { testutil.RequireNoError(t, a.Close()) })
	return a
}

// newPatternRequest returns a request without a body that matches a ServeMux pattern.
func newPatternRequest(pattern string) *http.Request {
	method, path, _ := strings.Cut(pattern, " ")
	return httptest.NewRequest(method, "http://127.0.0.1:7465"+regexp.MustCompile(`\{.*?\}`).ReplaceAllString(path, "1"), nil)
}

func TestRoutes_RejectCrossSiteRequests(t *testing.T) {
	server := openApp(t).newTransports(t.Context(), "test", io.Discard).httpServer
	handler := httpapi.RequireLoopbackHost(server)
	modifiers := map[string]func(*http.Request){
		"rebound host":              func(r *http.Request) { r.Host = "evil.example:7465" },
		"host with loopback prefix": func(r *http.Request) { r.Host = "127.0.0.1.evil.example" },
		"other origin":              func(r *http.Request) { r.Header.Set("Origin", "https://evil.example") },
		"origin with other port":    func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:8000") },
		"opaque origin":             func(r *http.Request) { r.Header.Set("Origin", "null") },
	}
	for _, pattern := range server.ListPatterns() {
		for name, modifyRequest := range modifiers {
			request, response := newPatternRequest(pattern), httptest.NewRecorder()
			modifyRequest(request)
			if handler.ServeHTTP(response, request); response.Code != http.StatusForbidden {
				t.Errorf("%s with %s: status = %d, expected 403", pattern, name, response.Code)
			}
		}
	}
}

func TestRoutes_HandleEmptyRequestWithEmptyDatabase(t *testing.T) {
	server := openApp(t).newTransports(t.Context(), "test", io.Discard).httpServer
	for _, pattern := range server.ListPatterns() {
		response := httptest.NewRecorder()
		if server.ServeHTTP(response, newPatternRequest(pattern)); response.Code == http.StatusInternalServerError {
			t.Errorf("%s: %s", pattern, response.Body)
		}
	}
}

// A request without loopback.WithConnection has no known user.
func TestRoutes_RejectUnidentifiedUser(t *testing.T) {
	server := openApp(t).newTransports(t.Context(), "test", io.Discard).httpServer
	for _, pattern := range server.ListPatterns() {
		for _, authorization := range []string{"", "Bearer wrong", "Basic b3duZXI6"} {
			request, response := newPatternRequest(pattern), httptest.NewRecorder()
			request.Header.Set("Authorization", authorization)
			httpapi.RequireSameUser(server).ServeHTTP(response, request)
			// The logger route rejects an empty request before it checks its own token.
			if isRejectedLog := request.URL.Path == "/log" && response.Code == http.StatusBadRequest; response.Code != http.StatusForbidden && !isRejectedLog {
				t.Errorf("%s with authorization %q: status = %d, expected 403", pattern, authorization, response.Code)
			}
		}
	}
}
