package operation

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/token"
)

const maxResponseBytes = 256 << 20

// Client calls operations over HTTP.
type Client struct {
	// Locate returns the local daemon's base URL. It runs for each call, so a Client survives a restart.
	Locate func() (string, error)
	// URL, if set, replaces the result of Locate.
	URL string
	// Token, if set, is sent with each call and restricts its access.
	Token string
}

// Call implements Caller. It uploads the files that args name.
func (c Client) Call(ctx context.Context, name string, args any) Reply {
	reply, err := c.sendRequest(ctx, name, args)
	if err != nil {
		return newErrorReply(ctx, err)
	}
	return reply
}

func (c Client) sendRequest(ctx context.Context, name string, args any) (Reply, error) {
	baseURL, err := c.resolveBaseURL()
	if err != nil {
		return Reply{}, err
	}
	body, contentType, err := encodeArgs(args)
	if err != nil {
		return Reply{}, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, baseURL+"/api/ops/"+name, body)
	if err != nil {
		return Reply{}, err
	}
	request.Header.Set("Content-Type", contentType)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+strings.TrimSpace(c.Token))
	}
	// A redirect would send the token or the arguments to another URL.
	httpClient := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := httpClient.Do(request)
	if err != nil {
		return Reply{}, apperr.Unavailable("operation.server_unreachable", "cause", errors.Unwrap(err))
	}
	defer response.Body.Close()
	return c.decodeResponse(response)
}

func (c Client) resolveBaseURL() (string, error) {
	if err := cmp.Or(token.RejectUnexpanded("LEASH_URL", c.URL), token.RejectUnexpanded("LEASH_TOKEN", c.Token)); err != nil {
		return "", err
	}
	if c.URL == "" {
		return c.Locate()
	}
	parsed, err := url.Parse(strings.TrimSpace(c.URL))
	if err != nil || parsed.Host == "" || parsed.Scheme != "https" && (parsed.Scheme != "http" || !config.IsLoopback(parsed.Host)) {
		return "", apperr.Invalid("operation.invalid_server_url")
	}
	return parsed.Scheme + "://" + parsed.Host, nil
}

func (c Client) decodeResponse(response *http.Response) (Reply, error) {
	var body struct {
		Response
		Data  json.RawMessage `json:"data"`
		Error struct {
			Kind    apperr.Kind `json:"kind"`
			Message string      `json:"message"`
		} `json:"error"`
	}
	err := json.NewDecoder(io.LimitReader(response.Body, maxResponseBytes)).Decode(&body)
	switch {
	case err != nil && response.StatusCode == http.StatusForbidden:
		return Reply{}, apperr.Forbidden("operation.device_forbidden")
	case err != nil:
		return Reply{}, apperr.Unavailable("operation.invalid_response", "status", response.Status, "cause", err)
	case body.Error.Kind != "":
		return Reply{}, apperr.New(body.Error.Kind, "apperr.verbatim", "message", body.Error.Message)
	case body.Audio != nil && (c.URL != "" || c.Token != ""):
		return saveAudio(body.Data, body.Audio)
	}
	body.Reply.Data = body.Data
	return body.Reply, nil
}

// encodeArgs encodes args as JSON, or as a streamed multipart form if they name files.
func encodeArgs(args any) (body io.Reader, contentType string, err error) {
	encodedArgs, err := json.Marshal(args)
	var paths []string
	if withFiles, ok := args.(fileArgs); ok {
		paths = withFiles.listPaths()
	}
	if err != nil || len(paths) == 0 {
		return bytes.NewReader(encodedArgs), "application/json", err
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || info.IsDir() {
			return nil, "", apperr.Invalid("operation.file_not_found", "path", path)
		}
	}
	reader, writer := io.Pipe()
	form := multipart.NewWriter(writer)
	go func() { writer.CloseWithError(writeForm(form, encodedArgs, paths)) }()
	return reader, form.FormDataContentType(), nil
}

func writeForm(form *multipart.Writer, args []byte, paths []string) error {
	if err := form.WriteField("args", string(args)); err != nil {
		return err
	}
	for _, path := range paths {
		if err := writeFormFile(form, path); err != nil {
			return err
		}
	}
	return form.Close()
}

func writeFormFile(form *multipart.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	part, err := form.CreateFormFile("file", filepath.Base(path))
	if err == nil {
		_, err = io.Copy(part, file)
	}
	return err
}
