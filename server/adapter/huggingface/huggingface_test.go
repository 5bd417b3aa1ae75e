package huggingface

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

const (
	repo   = "publisher/model"
	config = "hello\n"
	// configHash is what `git hash-object` prints for config.
	configHash = "ce013625030ba8dba906f756967f9e9ca394464a"
)

func generateWeights() []byte { return bytes.Repeat([]byte("0123456789"), 10_000) }

func serveWeights(w http.ResponseWriter, r *http.Request) {
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(generateWeights()))
}

func serveFirstHalf(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", fmt.Sprint(len(generateWeights())))
	_, _ = w.Write(generateWeights()[:len(generateWeights())/2])
}

// newTestClient returns a client of a fake hub, which serves each request for the weights with
// the next of handlers. An extra request fails the test.
func newTestClient(t *testing.T, handlers ...http.HandlerFunc) *Client {
	handlerQueue := make(chan http.HandlerFunc, len(handlers))
	for _, handler := range handlers {
		handlerQueue <- handler
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/api/models/"+repo+"/tree/main", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `[{"type":"directory","path":"onnx"},{"type":"file","path":"../escape"},
			{"type":"file","path":"config.json","size":%d,"oid":%q},
			{"type":"file","path":"weights","size":%d,"oid":"pointer","lfs":{"oid":"%x"}}]`,
			len(config), configHash, len(generateWeights()), sha256.Sum256(generateWeights()))
	})
	mux.HandleFunc("/api/models/portal/page/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") })
	mux.HandleFunc("/"+repo+"/resolve/main/config.json", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, config) })
	mux.HandleFunc("/"+repo+"/resolve/main/weights", func(w http.ResponseWriter, r *http.Request) {
		select {
		case handler := <-handlerQueue:
			handler(w, r)
		default:
			t.Error("unexpected extra request for the weights")
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return New(server.URL)
}

func TestDownloadFiles_RecoversFromFailedAttempt(t *testing.T) {
	for name, attempts := range map[string][]http.HandlerFunc{
		"resumes": {serveFirstHalf, func(w http.ResponseWriter, r *http.Request) {
			if actual := r.Header.Get("Range"); actual != "bytes=50000-" {
				t.Errorf("Range = %q, expected bytes=50000-", actual)
			}
			serveWeights(w, r)
		}},
		"server ignores the range": {serveFirstHalf, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(generateWeights()) }},
		"wrong bytes":              {func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 2*len(generateWeights()))) }, serveWeights},
		"server error":             {func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }, serveWeights},
	} {
		t.Run(name, func(t *testing.T) {
			client, directory := newTestClient(t, attempts...), t.TempDir()
			var doneBytes, totalBytes int64
			downloadFiles := func() error {
				return client.DownloadFiles(t.Context(), repo, []string{"config.json", "weights"}, directory, func(done, total int64) { doneBytes, totalBytes = done, total })
			}
			if err := downloadFiles(); !apperr.Is(err, apperr.KindUnavailable) {
				t.Fatalf("first attempt: %v, expected KindUnavailable", err)
			}
			if _, err := os.Stat(filepath.Join(directory, "weights")); err == nil {
				t.Fatal("an incomplete file was renamed to its final path")
			}
			for range 2 { // The second call must download nothing.
				testutil.RequireNoError(t, downloadFiles())
			}
			if actual := testutil.ReadFile(t, filepath.Join(directory, "weights")); !bytes.Equal(actual, generateWeights()) {
				t.Errorf("stored %d bytes that differ from the weights", len(actual))
			}
			if expected := int64(len(config) + len(generateWeights())); doneBytes != expected || totalBytes != expected {
				t.Errorf("progress ended at %d of %d, expected %d of %[3]d", doneBytes, totalBytes, expected)
			}
		})
	}
}

func TestDownloadFile_FailsAfterIdleTimeout(t *testing.T) {
	client := newTestClient(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	client.idleTimeout = time.Millisecond
	file := File{Path: "weights", Size: 1}
	err := client.downloadFile(t.Context(), repo, file, filepath.Join(t.TempDir(), file.Path), func(int64) {})
	if !apperr.Is(err, apperr.KindUnavailable) || strings.Contains(apperr.UserMessage(t.Context(), err), client.baseURL) {
		t.Errorf("error = %v, expected KindUnavailable without the URL", err)
	}
}

func TestDownloadFiles_RejectsInvalidRepoOrFile(t *testing.T) {
	for _, test := range []struct {
		repo, file string
		expected   apperr.Kind
	}{
		{"no-publisher", "weights", apperr.KindInvalid},
		{"../" + repo, "weights", apperr.KindInvalid},
		{"publisher/missing", "weights", apperr.KindNotFound},
		{"portal/page", "weights", apperr.KindUnavailable},
		{repo, "onnx", apperr.KindNotFound},
		{repo, "../escape", apperr.KindNotFound},
	} {
		if err := newTestClient(t).DownloadFiles(t.Context(), test.repo, []string{test.file}, t.TempDir(), nil); !apperr.Is(err, test.expected) {
			t.Errorf("DownloadFiles(%s, %s) = %v, expected %s", test.repo, test.file, err, test.expected)
		}
	}
}
