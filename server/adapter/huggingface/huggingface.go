// Package huggingface downloads model files from the Hugging Face hub. Downloads
// are resumable, and a file is renamed to its final path only after its
// checksum matches the hub's listing.
package huggingface

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

const (
	defaultBaseURL  = "https://huggingface.co"
	maxListingBytes = 16 << 20
	// defaultIdleTimeout is long because a mirror may fetch a file before it sends the first byte.
	defaultIdleTimeout = 5 * time.Minute
)

// RepoNamePattern matches a repository name such as "openai/whisper-base".
var RepoNamePattern = regexp.MustCompile(`^\w[\w.-]*/\w[\w.-]*$`)

// Client reads the main branch of public model repositories.
type Client struct {
	baseURL string
	// idleTimeout cancels a request that has received no data for this long.
	idleTimeout time.Duration
}

// New returns a client of the hub at baseURL. An empty baseURL means
// HF_ENDPOINT, or huggingface.co when that is not set.
func New(baseURL string) *Client {
	baseURL = cmp.Or(baseURL, os.Getenv("HF_ENDPOINT"), defaultBaseURL)
	return &Client{baseURL: strings.TrimRight(baseURL, "/"), idleTimeout: defaultIdleTimeout}
}

// File is one entry of a repository's listing.
type File struct {
	Type string `json:"type"`
	Path string `json:"path"`
	Size int64  `json:"size"`
	// GitHash is the blob hash, which verifies a file that is not stored in LFS.
	GitHash string `json:"oid"`
	LFS     struct {
		SHA256 string `json:"oid"`
	} `json:"lfs"`
}

// ListFiles returns the files of a repository such as "openai/whisper-base". The
// error is KindNotFound if repo is missing or private, and KindUnavailable if
// the hub is unreachable.
func (c *Client) ListFiles(ctx context.Context, repo string) ([]File, error) {
	if !RepoNamePattern.MatchString(repo) {
		return nil, apperr.Invalid("huggingface.invalid_repo_name", "repo", repo)
	}
	ctx, cancel := context.WithTimeout(ctx, c.idleTimeout)
	defer cancel()
	response, err := c.sendRequest(ctx, repo, "/api/models/"+repo+"/tree/main?recursive=true", 0)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var files []File
	if err := json.NewDecoder(io.LimitReader(response.Body, maxListingBytes)).Decode(&files); err != nil {
		return nil, apperr.Unavailable("huggingface.invalid_listing", "repo", repo, "cause", err)
	}
	return slices.DeleteFunc(files, func(f File) bool { return f.Type != "file" }), nil
}

// DownloadFiles downloads the named files of repo into directory, and skips
// those that are already complete. onProgress, which may be nil, receives byte
// counts summed over all files. Callers that share directory must hold a lock.
func (c *Client) DownloadFiles(ctx context.Context, repo string, names []string, directory string, onProgress func(doneBytes, totalBytes int64)) error {
	listing, err := c.ListFiles(ctx, repo)
	if err != nil {
		return err
	}
	var files []File
	var doneBytes, totalBytes int64
	for _, name := range names {
		i := slices.IndexFunc(listing, func(f File) bool { return f.Path == name })
		if i < 0 || !filepath.IsLocal(name) {
			return apperr.NotFound("huggingface.file_not_found", "repo", repo, "file", name)
		}
		files = append(files, listing[i])
		totalBytes += listing[i].Size
	}
	reportProgress := func(fileBytes int64) {
		if onProgress != nil {
			onProgress(doneBytes+fileBytes, totalBytes)
		}
	}
	for _, file := range files {
		if err := c.downloadFile(ctx, repo, file, filepath.Join(directory, file.Path), reportProgress); err != nil {
			return fmt.Errorf("download %s of %s: %w", file.Path, repo, err)
		}
		doneBytes += file.Size
	}
	reportProgress(0)
	return nil
}

// sendRequest gets path from byte offset on. A server that ignores Range responds with status 200.
func (c *Client) sendRequest(ctx context.Context, repo, path string, offset int64) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.baseURL+path, nil)
	if err != nil {
		return nil, apperr.Invalid("huggingface.invalid_endpoint")
	}
	if offset > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", offset))
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		// err is a *url.Error, whose redirect URL may contain a signature.
		return nil, apperr.Unavailable("huggingface.unreachable", "cause", errors.Unwrap(err))
	}
	switch response.StatusCode {
	case http.StatusOK, http.StatusPartialContent:
		return response, nil
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound:
		err = apperr.NotFound("huggingface.repo_not_found", "repo", repo, "status", response.Status)
	default:
		err = apperr.Unavailable("huggingface.unexpected_status", "repo", repo, "status", response.Status)
	}
	_ = response.Body.Close()
	return nil, err
}
