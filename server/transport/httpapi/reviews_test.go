package httpapi_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/httpapi"
)

func TestAddSpokenAnswer_KeepsChoicesAfterEmptyOne(t *testing.T) {
	f := apptest.New(t)
	target := "/api/reviews/review-1/spoken?card=1&choice=&choice=oak&choice=ash&at=" + f.Now().UTC().Format(time.RFC3339)
	response := sendRequest(httpapi.Deps{Registry: f.Registry, Log: f.Log}, http.MethodPut, target, "audio")
	if response.Code != http.StatusOK {
		t.Fatalf("status = %d, expected 200: %s", response.Code, response.Body)
	}
	actual, err := db.QueryOne[struct{ Choices db.JSON[[]string] }](t.Context(), f.Store, `SELECT choices FROM listen_answers`)
	testutil.RequireNoError(t, err)
	if expected := []string{"", "oak", "ash"}; !slices.Equal(actual.Choices.V, expected) {
		t.Errorf("choices = %q, expected %q", actual.Choices.V, expected)
	}
}
