package ollama

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/ollama/ollama/api"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/config"
)

// metadataTimeout bounds the requests that load no model, such as Version and List.
const metadataTimeout = 10 * time.Second

// installedServerTimeout bounds the wait for an installed Ollama that is not running.
const installedServerTimeout = time.Minute

// server is an Ollama server that has responded to a version request.
type server struct {
	api     *api.Client
	baseURL *url.URL
	version string
	// process and exited are nil except for a child server. exited is closed when the process ends.
	process *os.Process
	exited  <-chan struct{}
}

// connectionError wraps a failure to reach or start Ollama, which Run retries within maxServerRetryDelay.
type connectionError struct{ error }

func (e connectionError) Unwrap() error { return e.error }

// serverFinder selects the server, and owns the child process if it starts one.
type serverFinder struct {
	mu                 sync.Mutex
	host, probeHost    string
	dir                string
	installedModelsDir string
	child              *childProcess
}

func (f *serverFinder) findServer(ctx context.Context) (*server, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.host != "" {
		return connectToServer(ctx, f.host)
	}
	if f.child == nil && f.probeHost != "" {
		if probedServer, err := connectToServer(ctx, f.probeHost); err == nil {
			// Pin the host. Falling back to a child server during a restart would download every model again.
			f.host = f.probeHost
			return probedServer, nil
		}
	}
	if f.child != nil {
		if childServer, err := f.child.connect(ctx); err == nil {
			return childServer, nil
		}
		f.child.stop()
	}
	var err error
	if f.child, err = startChild(f.dir, f.selectModelsDir()); err != nil {
		return nil, connectionError{err}
	}
	return f.child.waitUntilReady(ctx)
}

// waitForInstalledServer gives the owner's Ollama time to start, because at login it can start
// after this process. It calls onWait before each delay.
func (f *serverFinder) waitForInstalledServer(ctx context.Context, onWait func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.host != "" || f.child != nil || f.probeHost == "" || !containsModels(f.installedModelsDir) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, installedServerTimeout)
	defer cancel()
	for ctx.Err() == nil {
		if _, err := connectToServer(ctx, f.probeHost); err == nil {
			return
		}
		onWait()
		select {
		case <-ctx.Done():
		case <-time.After(minRetryDelay):
		}
	}
}

// selectModelsDir returns the model directory for a child server: the owner's, unless an earlier
// child server has installed models of its own.
func (f *serverFinder) selectModelsDir() string {
	privateDir := filepath.Join(f.dir, "models")
	if containsModels(f.installedModelsDir) && !containsModels(privateDir) {
		return f.installedModelsDir
	}
	return privateDir
}

func containsModels(modelsDir string) bool {
	registries, _ := os.ReadDir(filepath.Join(modelsDir, "manifests"))
	return modelsDir != "" && len(registries) > 0
}

func (f *serverFinder) stopChild() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.child != nil {
		f.child.stop()
		f.child = nil
	}
}

// connectToServer verifies that host is an Ollama server by requesting its version.
func connectToServer(ctx context.Context, host string) (*server, error) {
	baseURL, err := parseHost(host)
	if err != nil {
		return nil, err
	}
	// Environment proxies and redirects are disabled, because they could send prompts to another host.
	s := &server{baseURL: baseURL, api: api.NewClient(baseURL, &http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	})}
	ctx, cancel := context.WithTimeout(ctx, metadataTimeout)
	defer cancel()
	if s.version, err = s.api.Version(ctx); err != nil || s.version == "" {
		return nil, s.newConnectionError(err)
	}
	return s, nil
}

// newConnectionError converts the failure of a metadata request to an application error.
func (s *server) newConnectionError(cause error) error {
	if getHTTPStatus(cause) == http.StatusForbidden {
		return connectionError{apperr.Unavailable("ollama.host_header_rejected", "host", s.baseURL.Host)}
	}
	return connectionError{apperr.Unavailable("ollama.server_unreachable", "host", s.baseURL.Host)}
}

func getHTTPStatus(err error) int {
	statusErr, _ := errors.AsType[api.StatusError](err)
	return statusErr.StatusCode
}

func (s *server) isLocal() bool { return config.IsLoopback(s.baseURL.Host) }

// parseHost accepts the formats of OLLAMA_HOST: a URL, host, :port or host:port.
func parseHost(host string) (*url.URL, error) {
	host = strings.Trim(host, "\"' \t")
	isSchemeless := !strings.Contains(host, "://")
	if isSchemeless {
		if net.ParseIP(host) != nil {
			host = net.JoinHostPort(host, "")
		}
		host = "http://" + host
	}
	baseURL, err := url.Parse(host)
	if err != nil || baseURL.Host == "" || (baseURL.Scheme != "http" && baseURL.Scheme != "https") {
		return nil, apperr.Invalid("ollama.invalid_host", "example", DefaultHost)
	}
	hostname, port := baseURL.Hostname(), baseURL.Port()
	if strings.HasSuffix("."+strings.ToLower(strings.TrimSuffix(hostname, ".")), ".ollama.com") {
		return nil, apperr.Forbidden("ollama.cloud_host")
	}
	defaultHostname, defaultPort, _ := net.SplitHostPort(DefaultHost)
	if hostname == "" || net.ParseIP(hostname).IsUnspecified() {
		hostname = defaultHostname // OLLAMA_HOST is also the server's listen address.
	}
	if isSchemeless {
		port = cmp.Or(port, defaultPort)
	}
	baseURL.Host = strings.TrimSuffix(net.JoinHostPort(hostname, port), ":")
	return baseURL, nil
}
