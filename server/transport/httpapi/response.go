package httpapi

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/idea-leash/leash/server/core/apperr"
)

// noContent is the output of a route that responds with status 204.
type noContent struct{}

// ack echoes the ID of a write, so that the PWA's outbox can distinguish the response from a captive portal's.
type ack struct {
	ID string `json:"id"`
}

type errorResponse struct {
	Detail errorDetail `json:"error"`
}

type errorDetail struct {
	Kind    apperr.Kind `json:"kind"`
	Message string      `json:"message" doc:"A sentence to show to the user."`
}

var statusByKind = map[apperr.Kind]int{
	apperr.KindInternal:    http.StatusInternalServerError,
	apperr.KindInvalid:     http.StatusBadRequest,
	apperr.KindNotFound:    http.StatusNotFound,
	apperr.KindConflict:    http.StatusConflict,
	apperr.KindTooLarge:    http.StatusRequestEntityTooLarge,
	apperr.KindForbidden:   http.StatusForbidden,
	apperr.KindUnavailable: http.StatusServiceUnavailable,
}

func newErrorResponse(ctx context.Context, err error) errorResponse {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = apperr.TooLarge("httpapi.request_too_large", "max_bytes", tooLarge.Limit)
	}
	return errorResponse{errorDetail{apperr.KindOf(err), apperr.UserMessage(ctx, err)}}
}

// Error implements huma.StatusError.
func (e errorResponse) Error() string { return e.Detail.Message }

// GetStatus implements huma.StatusError.
func (e errorResponse) GetStatus() int { return statusByKind[e.Detail.Kind] }

func writeError(ctx context.Context, w http.ResponseWriter, err error) {
	response := newErrorResponse(ctx, err)
	writeJSON(ctx, w, response.GetStatus(), response)
}

func writeJSON(ctx context.Context, w http.ResponseWriter, status int, value any) {
	body, err := json.Marshal(value)
	if err != nil {
		writeError(ctx, w, err)
		return
	}
	w.Header().Set("Content-Type", jsonMediaType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // A disconnected client repeats its request.
}

// bindMedia serves the file at the path that getPath returns for the {id}.
func bindMedia(getPath func(context.Context, string) (string, error)) handler[idInput, http.Handler] {
	return bindID(func(ctx context.Context, id string) (http.Handler, error) { return serveMedia(getPath(ctx, id)) })
}

// serveMedia serves a stored file, with range support, as the media type of its content.
// The sandbox policy stops an uploaded file from running as a page of this origin.
func serveMedia(path string, err error) (http.Handler, error) {
	if err != nil {
		return nil, err
	}
	mediaType, err := mimetype.DetectFile(path)
	if err != nil {
		return nil, apperr.NotFound("httpapi.media_file_missing", "cause", err)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", mediaType.String())
		w.Header().Set("Content-Security-Policy", "sandbox")
		w.Header().Set("Cache-Control", "private, no-cache")
		http.ServeFile(w, r, path)
	}), nil
}

func serveAttachment(filename, mediaType string, body []byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType)
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
		_, _ = w.Write(body)
	})
}

// serveStaticFiles serves the PWA. Only assets, whose names contain a hash, are
// immutable; a client detects a new version by revalidating the other files.
func serveStaticFiles(files fs.FS) http.Handler {
	fileServer := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		switch {
		case strings.HasPrefix(r.URL.Path, "/assets/"):
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		case strings.HasSuffix(r.URL.Path, ".webmanifest"):
			w.Header().Set("Content-Type", "application/manifest+json")
		}
		fileServer.ServeHTTP(w, r)
	})
}
