// Package podcast resolves shared links to episodes, and fetches feeds, audio, transcripts and
// chapters.
//
// Links are untrusted, so the IP address of every connection is checked. The URL of a private feed
// contains its secret, so errors include only the host. A transient failure has
// apperr.KindInternal, which a job retries a limited number of times.
package podcast

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/idea-leash/leash/server/core/apperr"
)

const (
	userAgent = "IdeaLeash/1.0 (podcast app)"
	// Audio URLs often pass through a chain of analytics redirects.
	maxRedirects     = 20
	maxFeedBytes     = 50 << 20
	maxDocumentBytes = 20 << 20
	documentTimeout  = 2 * time.Minute
	sniffBytes       = 4096
)

// Config holds the owner's settings, and the dependencies that tests replace.
type Config struct {
	// AllowHosts lists the hosts, as "name" or "name:port", that may have a private IP address.
	AllowHosts []string
	// LookupIP and Dial replace the default resolver and dialer. Dial receives an IP address and port.
	LookupIP func(ctx context.Context, network, host string) ([]netip.Addr, error)
	Dial     func(ctx context.Context, network, address string) (net.Conn, error)
	// ConfigureTransport, if set, modifies the HTTP transport, for example its root certificates.
	ConfigureTransport func(*http.Transport)
	// YTDLPPath is the path of yt-dlp. If it is empty, native.FindProgram locates the program.
	YTDLPPath string
}

// Client sends requests to podcast hosts. It is safe for concurrent use.
type Client struct {
	httpClient *http.Client
	ytdlpPath  string
	appleCache appleCache
	// artworkMutex bounds memory use to one decoded image.
	artworkMutex sync.Mutex
}

// New returns a client that connects only to public IP addresses and to config.AllowHosts.
func New(config Config) *Client {
	transport := &http.Transport{
		DialContext:           newSSRFGuard(config).dialContext,
		ForceAttemptHTTP2:     true,
		TLSHandshakeTimeout:   15 * time.Second,
		ResponseHeaderTimeout: time.Minute,
		IdleConnTimeout:       time.Minute,
	}
	if config.ConfigureTransport != nil {
		config.ConfigureTransport(transport)
	}
	return &Client{httpClient: &http.Client{Transport: transport, CheckRedirect: checkRedirect}, ytdlpPath: config.YTDLPPath}
}

func checkRedirect(request *http.Request, via []*http.Request) error {
	if len(via) > maxRedirects {
		return apperr.Invalid("podcast.too_many_redirects", "host", via[0].URL.Hostname(), "limit", maxRedirects)
	}
	if !isHTTPURL(request.URL) {
		return apperr.Invalid("podcast.redirect_not_http", "host", via[0].URL.Hostname())
	}
	// The previous URL may contain a private feed's secret.
	request.Header.Del("Referer")
	inheritCredentials(request.URL, via[len(via)-1].URL)
	return nil
}

// response is an HTTP 200 or 304 response with a buffered, unread body.
type response struct {
	*http.Response
	body *bufio.Reader
}

// url returns the final URL, after redirects.
func (r response) url() *url.URL { return r.Request.URL }

func (r response) host() string { return r.url().Hostname() }

func (r response) close() { _ = r.Body.Close() }

// peekHead returns up to sniffBytes of the body without consuming them. A read error is reported
// by the next read.
func (r response) peekHead() []byte {
	head, _ := r.body.Peek(sniffBytes)
	return head
}

// sendRequest requests link. The caller must close the response.
func (c *Client) sendRequest(ctx context.Context, link string) (response, error) {
	return c.sendConditionalRequest(ctx, link, Validators{})
}

// sendConditionalRequest is sendRequest, but accepts status 304 unless validators is zero.
func (c *Client) sendConditionalRequest(ctx context.Context, link string, validators Validators) (response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, link, nil)
	if err != nil || !isHTTPURL(request.URL) {
		return response{}, apperr.Invalid("podcast.link_not_http")
	}
	request.Header.Set("User-Agent", userAgent)
	if validators.ETag != "" {
		request.Header.Set("If-None-Match", validators.ETag)
	}
	if validators.LastModified != "" {
		request.Header.Set("If-Modified-Since", validators.LastModified)
	}
	resp, err := c.httpClient.Do(request) //nolint:bodyclose // The caller calls response.close.
	if err != nil {
		return response{}, newTransportError(request.URL.Hostname(), err)
	}
	r := response{resp, bufio.NewReaderSize(resp.Body, sniffBytes)}
	if isUnmodified := resp.StatusCode == http.StatusNotModified && validators != (Validators{}); resp.StatusCode != http.StatusOK && !isUnmodified {
		r.close()
		return response{}, newStatusError(r.host(), resp.StatusCode)
	}
	return r, nil
}

// readBody reads the rest of the body, and fails if it exceeds maxBytes.
func (r response) readBody(maxBytes int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r.body, maxBytes+1))
	if err != nil {
		return nil, apperr.New(apperr.KindInternal, "podcast.connection_interrupted", "host", r.host())
	}
	if int64(len(data)) > maxBytes {
		return nil, r.newTooLargeError(maxBytes)
	}
	return data, nil
}

func (r response) newTooLargeError(maxBytes int64) error {
	return apperr.TooLarge("podcast.response_too_large", "host", r.host(), "limit", humanize.IBytes(uint64(maxBytes)))
}

// fetchDocument returns the body of link, and fails if it exceeds maxDocumentBytes.
func (c *Client) fetchDocument(ctx context.Context, link string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, documentTimeout)
	defer cancel()
	r, err := c.sendRequest(ctx, link)
	if err != nil {
		return nil, err
	}
	defer r.close()
	return r.readBody(maxDocumentBytes)
}

func (c *Client) fetchJSON(ctx context.Context, link string, target any) error {
	data, err := c.fetchDocument(ctx, link)
	if err != nil {
		return err
	}
	if decodeJSON(data, target) != nil {
		requestURL, _ := url.Parse(link) // fetchDocument has validated link.
		return apperr.Invalid("podcast.invalid_json", "host", requestURL.Hostname())
	}
	return nil
}

// newTransportError converts a *url.Error, whose text contains the full URL. The result does not wrap it.
func newTransportError(host string, err error) error {
	if !apperr.Is(err, apperr.KindInternal) {
		return errors.Unwrap(err) // The error of checkRedirect or of the dialer.
	}
	if dnsErr, ok := errors.AsType[*net.DNSError](err); ok {
		return apperr.New(apperr.KindInternal, "podcast.host_not_found", "host", dnsErr.Name)
	}
	if netErr, ok := errors.AsType[net.Error](err); ok && netErr.Timeout() {
		return apperr.New(apperr.KindInternal, "podcast.timeout", "host", host)
	}
	return apperr.New(apperr.KindInternal, "podcast.request_failed", "host", host)
}

func newStatusError(host string, status int) error {
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return apperr.Forbidden("podcast.http_forbidden", "host", host, "status", status)
	case status == http.StatusNotFound || status == http.StatusGone:
		return apperr.NotFound("podcast.http_not_found", "host", host, "status", status)
	case status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status >= 500:
		return apperr.New(apperr.KindInternal, "podcast.http_server_error", "host", host, "status", status)
	default:
		return apperr.Invalid("podcast.http_unexpected_status", "host", host, "status", status)
	}
}
