package httpapi_test

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/httpapi"
)

// sendRequest sends body with the Content-Type that curl -d sets.
func sendRequest(deps httpapi.Deps, method, target, body string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(method, target, strings.NewReader(body)), httptest.NewRecorder()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Accept", "text/html")
	httpapi.New(deps).ServeHTTP(response, request)
	return response
}

func TestRouter_ParsesInput(t *testing.T) {
	// Each handler that these requests reach fails before it calls a feature.
	const answerPath, turnNotFound = "/api/turns/first/answer", `{"kind":"not_found","message":"There is no such question."}`
	for name, test := range map[string]struct {
		method, target, body string
		expectedStatus       int
		expectedText         string
	}{
		"empty body":       {"POST", answerPath, "", 404, turnNotFound},
		"unknown property": {"POST", answerPath, `{"other":1}`, 404, turnNotFound},
		"malformed JSON":   {"POST", answerPath, `{"text":`, 400, "this route takes: unexpected end of JSON input."},
		"wrong type":       {"POST", answerPath, `{"text":1}`, 400, "this route takes: json: cannot unmarshal number"},
		"body at limit":    {"POST", answerPath, "{}" + strings.Repeat(" ", 4<<20-2), 404, turnNotFound},
		"body over limit":  {"POST", answerPath, "{}" + strings.Repeat(" ", 4<<20-1), 413, "larger than this route accepts"},
		"too many items":   {"POST", answerPath, "[" + strings.Repeat("0,", 100_001) + "0]", 413, "100,000 list items"},
		"count overflow":   {"GET", "/api/walks?limit=9223372036854775808", "", 400, "limit must be a whole number"},
		"card overflow":    {"PUT", "/api/reviews/r1/spoken?card=9223372036854775808", "", 400, "card must be a whole number"},
		"negative count":   {"GET", "/api/walks?limit=-1", "", 400, "limit must be a whole number"},
		"NaN":              {"PUT", "/api/clips/1?lat=NaN", "", 400, "lat must be a number"},
		"two errors":       {"PUT", "/api/clips/1?lon=west&at=noon", "", 400, "at must be a time"},
		"name only":        {"PUT", "/api/clips/1?at&lon=west", "", 400, "lon must be a number"},
	} {
		t.Run(name, func(t *testing.T) {
			response := sendRequest(httpapi.Deps{}, test.method, test.target, test.body)
			if response.Code != test.expectedStatus {
				t.Errorf("status = %d, expected %d", response.Code, test.expectedStatus)
			}
			testutil.AssertContains(t, response.Body.String(), test.expectedText)
			testutil.AssertContains(t, fmt.Sprint(response.Header()), "Cache-Control:[no-store]", "Content-Type:[application/json]")
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		httpapi.New(httpapi.Deps{})
	}
}
