package app

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/testutil"
)

func TestHTTP_LanguageFollowsBrowserThenPreference(t *testing.T) {
	ctx := i18n.WithDefaultLanguage(t.Context(), language.English)
	server := openApp(t).newTransports(ctx, "test", io.Discard).httpServer
	sendRequest := func(method, path, acceptLanguage, body string) string {
		request, response := httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Accept-Language", acceptLanguage)
		server.ServeHTTP(response, request)
		return response.Body.String()
	}

	testutil.AssertContains(t, sendRequest(http.MethodGet, "/api/status", "", ""), "Telegram is not set up.")
	testutil.AssertContains(t, sendRequest(http.MethodGet, "/api/walks/missing", "es-ES,es;q=0.9", ""), "Ese paseo no existe.")
	testutil.AssertContains(t, sendRequest(http.MethodGet, "/api/status", "", ""), "Telegram no está configurado.")
	testutil.AssertContains(t, sendRequest(http.MethodPut, "/api/prefs", "es", `{"language": "en"}`), `"language":"en"`)
	testutil.AssertContains(t, sendRequest(http.MethodGet, "/api/walks/missing", "es", ""), "There is no such walk.")
}
