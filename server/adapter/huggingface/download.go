package huggingface

import (
	"cmp"
	"context"
	"crypto/sha1" // Git blob hashes are SHA-1; LFS files are verified with SHA-256.
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
)

// downloadFile stores a verified copy of file at path. An incomplete download stays in path.part.
func (c *Client) downloadFile(ctx context.Context, repo string, file File, path string, onProgress func(byteCount int64)) error {
	if file.verifyChecksum(path) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	partialFile, err := os.OpenFile(path+".part", os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer partialFile.Close()
	if err := c.resumeDownload(ctx, repo, file, partialFile, onProgress); err != nil {
		return err
	}
	if !file.verifyChecksum(partialFile.Name()) {
		_ = os.Remove(partialFile.Name())
		return apperr.Unavailable("huggingface.checksum_mismatch", "repo", repo, "file", file.Path)
	}
	if err := partialFile.Sync(); err != nil {
		return err
	}
	return os.Rename(partialFile.Name(), path)
}

// resumeDownload appends the remaining bytes of file to partialFile.
func (c *Client) resumeDownload(ctx context.Context, repo string, file File, partialFile *os.File, onProgress func(byteCount int64)) error {
	offset, err := partialFile.Seek(0, io.SeekEnd)
	if err != nil || offset >= file.Size {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	idleTimer := time.AfterFunc(c.idleTimeout, cancel)
	defer idleTimer.Stop()

	fileURL := url.URL{Path: "/" + repo + "/resolve/main/" + file.Path}
	response, err := c.sendRequest(ctx, repo, fileURL.EscapedPath(), offset)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusPartialContent {
		offset = 0
		if err := partialFile.Truncate(0); err != nil {
			return err
		}
	}
	body := &progressReader{body: response.Body, onRead: func(byteCount int) {
		idleTimer.Reset(c.idleTimeout)
		offset += int64(byteCount)
		onProgress(offset)
	}}
	_, err = io.Copy(partialFile, io.LimitReader(body, file.Size-offset))
	return err
}

// progressReader reports each read. It wraps read errors, to distinguish them from write errors in io.Copy.
type progressReader struct {
	body   io.Reader
	onRead func(byteCount int)
}

func (r *progressReader) Read(p []byte) (int, error) {
	n, err := r.body.Read(p)
	r.onRead(n)
	if err != nil && !errors.Is(err, io.EOF) {
		err = apperr.Unavailable("huggingface.download_interrupted", "cause", err)
	}
	return n, err
}

// verifyChecksum reports whether the file at path has the listed checksum.
func (f File) verifyChecksum(path string) bool {
	localFile, err := os.Open(path)
	if err != nil {
		return false
	}
	defer localFile.Close()
	hasher := sha256.New()
	if f.LFS.SHA256 == "" {
		hasher = sha1.New()
		_, _ = fmt.Fprintf(hasher, "blob %d\x00", f.Size)
	}
	_, err = io.Copy(hasher, localFile)
	return err == nil && hex.EncodeToString(hasher.Sum(nil)) == cmp.Or(f.LFS.SHA256, f.GitHash)
}
