package app

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

// infiniteBody is a stream of spaces that counts the bytes read.
type infiniteBody struct{ byteCount int }

func (b *infiniteBody) Read(p []byte) (int, error) {
	if b.byteCount > maxReadBytes {
		return 0, io.ErrUnexpectedEOF
	}
	for i := range p {
		p[i] = ' '
	}
	b.byteCount += len(p)
	return len(p), nil
}

// maxReadBytes is just above idea.MaxClipBytes, the largest limit on a body that is not a form.
const maxReadBytes = 51 << 20

func TestRoutes_LimitBodySize(t *testing.T) {
	server := openApp(t).newTransports(t.Context(), "test", io.Discard).httpServer
	for _, pattern := range server.ListPatterns() {
		body, request, response := &infiniteBody{}, newPatternRequest(pattern), httptest.NewRecorder()
		request.Body, request.ContentLength = io.NopCloser(body), -1
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Accept", "application/json, text/event-stream")
		server.ServeHTTP(response, request)
		if body.byteCount > maxReadBytes || body.byteCount > 0 && response.Code != http.StatusRequestEntityTooLarge {
			t.Errorf("%s: read %d MB, status = %d, expected 413: %.200s", pattern, body.byteCount>>20, response.Code, response.Body)
		}
	}
}
