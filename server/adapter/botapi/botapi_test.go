package botapi_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/adapter/botapi"
	"github.com/idea-leash/leash/server/testutil"
)

func TestClient_RedactsTokenFromErrors(t *testing.T) {
	closedServer := httptest.NewServer(nil)
	closedServer.Close()
	echoServer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, "no route to "+r.URL.EscapedPath(), http.StatusBadGateway)
	}))
	defer echoServer.Close()

	for _, token := range []string{"7:secretpart", "7:secretpart é", "7:secretpart\x7f", "7:secretpart%zz", "7:secretpart#é"} {
		for _, serverURL := range []string{closedServer.URL, echoServer.URL, "://"} {
			client, err := botapi.New(token, serverURL)
			testutil.RequireNoError(t, err)
			_, usernameErr := client.GetUsername(t.Context())
			_, pollErr := client.GetUpdates(t.Context(), 0, false)
			_, sendErr := client.SendText(t.Context(), botapi.OutgoingMessage{ChatID: 1, Text: "hello"})
			_, downloadErr := client.DownloadFile(t.Context(), "file")
			for _, err := range []error{usernameErr, pollErr, sendErr, downloadErr} {
				if err == nil || strings.Contains(err.Error(), "secretpart") {
					t.Errorf("token %q at %s: err = %v, expected an error without the token", token, serverURL, err)
				}
			}
		}
	}
}

func TestSplitText_PreservesWordsWithinLimit(t *testing.T) {
	paragraph := strings.Repeat("word ", 600)
	for name, test := range map[string]struct {
		text      string
		partCount int
	}{
		"empty":          {" \n", 0},
		"exactly full":   {strings.Repeat("🐕", botapi.MaxTextRunes), 1},
		"one over":       {strings.Repeat("🐕", botapi.MaxTextRunes+1), 2},
		"at a paragraph": {paragraph + "\n\n" + paragraph + "\n\n" + paragraph, 3},
		"at a word":      {strings.Repeat("héron ", 2000), 4},
	} {
		parts := botapi.SplitText(test.text)
		if len(parts) != test.partCount {
			t.Errorf("%s: part count = %d, expected %d", name, len(parts), test.partCount)
		}
		for _, part := range parts {
			if utf8.RuneCountInString(part) > botapi.MaxTextRunes || !utf8.ValidString(part) || strings.HasSuffix(part, "hé") {
				t.Errorf("%s: a part of %d bytes is too long or split inside a word", name, len(part))
			}
		}
		removeWhitespace := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if removeWhitespace(strings.Join(parts, "")) != removeWhitespace(test.text) {
			t.Errorf("%s: the joined parts differ from the text", name)
		}
	}
}
