package token

import (
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

func TestStore_VerifiesHashedSecretUntilRevoked(t *testing.T) {
	store := NewStore(t.TempDir(), time.Now)
	secret, err := store.Create("hermes", false)
	testutil.RequireNoError(t, err)
	if _, err := store.Create("hermes", true); !apperr.Is(err, apperr.KindConflict) {
		t.Errorf("Create with a duplicate name: error = %v, expected a conflict", err)
	}
	if actual, err := store.Verify(secret); err != nil || actual.Name != "hermes" || actual.Access().CanReadRoutes() {
		t.Errorf("Verify = %+v, %v; expected hermes without route access", actual, err)
	}
	testutil.AssertNotContains(t, string(testutil.ReadFile(t, store.getPath("hermes"))), strings.TrimPrefix(secret, Prefix))
	testutil.RequireNoError(t, store.Revoke("hermes"))
	if _, err := store.Verify(secret); !apperr.Is(err, apperr.KindForbidden) {
		t.Errorf("Verify after Revoke: error = %v, expected forbidden", err)
	}
}

func TestStore_RejectsInvalidNames(t *testing.T) {
	store := NewStore(t.TempDir(), time.Now)
	for _, name := range []string{"", "../x", ".x", "A", strings.Repeat("a", 41)} {
		if _, err := store.Create(name, false); !apperr.Is(err, apperr.KindInvalid) || !apperr.Is(store.Revoke(name), apperr.KindNotFound) {
			t.Errorf("Create(%q): error = %v, expected invalid, and not found from Revoke", name, err)
		}
	}
}
