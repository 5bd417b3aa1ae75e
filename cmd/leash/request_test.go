package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"mime/multipart"
	"net/http"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// request is an HTTP request that can be resent. route is "METHOD /path".
type request struct {
	route, contentType string
	body               []byte
}

func newJSONRequest(route string, value any) request {
	body, _ := json.Marshal(value) // Every value that the tests pass is encodable.
	return request{route, "application/json", body}
}

func newFileRequest(route, name string, content []byte) request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", name) // Writes to a bytes.Buffer cannot fail.
	_, _ = file.Write(content)
	_ = form.Close()
	return request{route, form.FormDataContentType(), body.Bytes()}
}

func newAnswerRequest(turnID int64, text string) request {
	return newJSONRequest(fmt.Sprintf("POST /api/turns/%d/answer", turnID), map[string]string{"text": text})
}

// httpError is a response with a status code of 400 or above.
type httpError struct {
	statusCode int
	body       string
}

func (r httpError) Error() string { return fmt.Sprintf("HTTP %d: %s", r.statusCode, r.body) }

// sendRequest sends r and decodes the response into result, unless result is nil.
func (d *daemon) sendRequest(r request, result any) error {
	method, path, _ := strings.Cut(r.route, " ")
	httpRequest, err := http.NewRequestWithContext(d.t.Context(), method, d.url+path, bytes.NewReader(r.body))
	if err != nil {
		return err
	}
	httpRequest.Header.Set("Content-Type", r.contentType)
	response, err := http.DefaultClient.Do(httpRequest)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode >= http.StatusBadRequest:
		return httpError{response.StatusCode, string(reply)}
	case result == nil:
		return nil
	}
	return json.Unmarshal(reply, result)
}

// requireSuccess calls sendRequest, and ends the test on an error.
func (d *daemon) requireSuccess(r request, result any) {
	d.t.Helper()
	if err := d.sendRequest(r, result); err != nil {
		d.t.Fatalf("%s: %v", r.route, err)
	}
}

func getJSON[T any](d *daemon, path string) (result T) {
	d.t.Helper()
	d.requireSuccess(request{route: "GET " + path}, &result)
	return result
}

// buildBotEnv returns env with the variables that connect a daemon to the fake Bot API.
func buildBotEnv(telegram *botapitest.Server, env ...string) []string {
	telegram.WaitTimeout = 15 * time.Minute // Only bounds a failing test.
	return append(env, "LEASH_TELEGRAM_TOKEN="+botapitest.Token, "LEASH_TELEGRAM_SERVER_URL="+telegram.URL)
}

func (d *daemon) pairBot(owner *botapitest.User) {
	d.t.Helper()
	owner.OpenStartLink(d.waitForComponent("telegram", hasLink).Link)
	owner.WaitForText("Paired")
}

// uploadEpisode uploads a transcript or an audio file, and returns the episode ID.
func (d *daemon) uploadEpisode(name string, content []byte) string {
	d.t.Helper()
	var result episode.IngestResult
	d.requireSuccess(newFileRequest("POST /api/episodes/upload", name, content), &result)
	return result.Episode.ID
}

// waitUntilIdle waits until no job is pending and no wiki page is stale, then checks the database's integrity.
func (d *daemon) waitUntilIdle() {
	d.t.Helper()
	store, err := db.Open(d.t.Context(), d.home+"/leash.db")
	testutil.RequireNoError(d.t, err)
	defer store.Close()
	// The timeout restarts whenever pendingCount decreases.
	for pendingCount := math.MaxInt; pendingCount > 0; {
		previousCount := pendingCount
		testutil.WaitUntil(d.t, "the backlog shrinks", func() bool {
			pendingCount, err = db.QueryOne[int](d.t.Context(), store, `SELECT (SELECT count(*) FROM stale_pages) +
				(SELECT count(*) FROM river_job WHERE state IN ('available', 'running', 'retryable'))`)
			testutil.RequireNoError(d.t, err)
			return pendingCount < previousCount
		})
	}
	if integrity, err := db.QueryOne[string](d.t.Context(), store, `PRAGMA integrity_check(1)`); integrity != "ok" {
		d.t.Errorf("integrity_check = %q (%v), expected ok", integrity, err)
	}
}
