package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/httpapi"
)

func TestUpdateSettings_DemoRejectsChange(t *testing.T) {
	response := sendRequest(httpapi.Deps{IsDemo: true}, http.MethodPatch, "/api/settings", `{"wiki":"notes"}`)
	if response.Code != http.StatusConflict {
		t.Errorf("status = %d, expected 409", response.Code)
	}
	testutil.AssertContains(t, response.Body.String(), "leash setup")
}

func TestGetSettings_ReportsTailnetOffUnderLocalFlag(t *testing.T) {
	cfg, err := config.Load(config.Home(t.TempDir()))
	testutil.RequireNoError(t, err)
	cfg.Tailnet.Off = true
	body := sendRequest(httpapi.Deps{Config: cfg}, http.MethodGet, "/api/settings", "").Body.String()
	testutil.AssertContains(t, body, `"tailnet":false`)
	testutil.AssertContains(t, body, `"--local"`)
}
