package testutil

import (
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

// waitTimeout only ends a test that would otherwise hang. No passing test depends on its value.
const waitTimeout = 10 * time.Minute

// RequireNoError ends the test if err is not nil.
func RequireNoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// AssertError checks that err has the given kind, and that its user message contains each substring.
func AssertError(t testing.TB, err error, kind apperr.Kind, substrings ...string) {
	t.Helper()
	if !apperr.Is(err, kind) {
		t.Errorf("error = %v, expected kind %s", err, kind)
		return
	}
	AssertContains(t, apperr.UserMessage(t.Context(), err), substrings...)
}

// AssertContains checks that text contains each substring.
func AssertContains(t testing.TB, text string, substrings ...string) {
	t.Helper()
	for _, substring := range substrings {
		if !strings.Contains(text, substring) {
			t.Errorf("expected %q in:\n%s", substring, text)
		}
	}
}

// AssertNotContains checks that text contains none of the substrings.
func AssertNotContains(t testing.TB, text string, substrings ...string) {
	t.Helper()
	for _, substring := range substrings {
		if strings.Contains(text, substring) {
			t.Errorf("unexpected %q in:\n%s", substring, text)
		}
	}
}

// WaitUntil polls condition until it is true, and ends the test after waitTimeout.
func WaitUntil(t testing.TB, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(waitTimeout); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting until %s", description)
		}
	}
}
