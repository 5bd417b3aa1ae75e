// Package podcasttest fakes the web for a podcast.Client. Every connection, whatever its host,
// goes to a loopback server that the test owns.
package podcasttest

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/podcast"
)

// Server serves any number of virtual hosts. An address without a handler returns HTTP 404.
type Server struct {
	httpServer, httpsServer *httptest.Server

	mu              sync.Mutex
	handlers        map[string]http.HandlerFunc
	hostIPs         map[string]netip.Addr
	requestCounts   map[string]int
	dialedAddresses []string
}

// New returns a server without handlers, which closes when the test ends.
func New(t testing.TB) *Server {
	s := &Server{handlers: map[string]http.HandlerFunc{}, hostIPs: map[string]netip.Addr{}, requestCounts: map[string]int{}}
	s.httpServer, s.httpsServer = httptest.NewServer(s), httptest.NewTLSServer(s)
	t.Cleanup(s.httpServer.Close)
	t.Cleanup(s.httpsServer.Close)
	return s
}

// Config returns the configuration of a client that connects only to this server.
func (s *Server) Config() podcast.Config {
	return podcast.Config{LookupIP: s.lookupIP, Dial: s.dial, ConfigureTransport: func(t *http.Transport) {
		t.TLSClientConfig = s.httpsServer.Client().Transport.(*http.Transport).TLSClientConfig.Clone() //nolint:forcetypeassert // httptest always uses *http.Transport.
		t.TLSClientConfig.ServerName = "example.com"
	}}
}

// Handle registers handler for address, which has the form "host/path".
func (s *Server) Handle(address string, handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handlers[address] = handler
}

// Serve makes address respond with body.
func (s *Server) Serve(address, body string) {
	s.Handle(address, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(body)))
		_, _ = io.WriteString(w, body)
	})
}

// Redirect makes address redirect to link.
func (s *Server) Redirect(address, link string) {
	s.Handle(address, http.RedirectHandler(link, http.StatusFound).ServeHTTP)
}

// RespondWithStatus makes address respond with status and no body.
func (s *Server) RespondWithStatus(address string, status int) {
	s.Handle(address, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
}

// SetHostAddress makes host resolve to ip. Other hosts resolve to a public IP address.
func (s *Server) SetHostAddress(host, ip string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hostIPs[host] = netip.MustParseAddr(ip)
}

// CountRequests returns the number of requests for address.
func (s *Server) CountRequests(address string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requestCounts[address]
}

// ListDialedAddresses returns the IP addresses and ports that clients passed to the dialer.
func (s *Server) ListDialedAddresses() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.dialedAddresses)
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	address := r.Host + r.URL.Path
	s.mu.Lock()
	handler := s.handlers[address]
	s.requestCounts[address]++
	s.mu.Unlock()
	if handler == nil {
		handler = http.NotFound
	}
	handler(w, r)
}

func (s *Server) lookupIP(_ context.Context, _, host string) ([]netip.Addr, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	literalIP, _ := netip.ParseAddr(host)
	return []netip.Addr{cmp.Or(literalIP, s.hostIPs[host], netip.MustParseAddr("93.184.215.14"))}, nil
}

func (s *Server) dial(ctx context.Context, network, address string) (net.Conn, error) {
	s.mu.Lock()
	s.dialedAddresses = append(s.dialedAddresses, address)
	s.mu.Unlock()
	server := s.httpServer
	if strings.HasSuffix(address, ":443") {
		server = s.httpsServer
	}
	return new(net.Dialer).DialContext(ctx, network, server.Listener.Addr().String())
}

// Item is an episode in a feed.
type Item struct {
	Title, GUID, AudioURL string
	PublishedAt           time.Time
	// ExtraXML is inserted into the item element without escaping.
	ExtraXML string
}

// BuildFeed returns an RSS document with the given show title and items.
func BuildFeed(title string, items ...Item) string {
	var builder strings.Builder
	fmt.Fprintf(&builder, `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:podcast="https://podcastindex.org/namespace/1.0">
<channel><title>%s</title><language>en</language>`, html.EscapeString(title))
	for _, item := range items {
		fmt.Fprintf(&builder, `<item><title>%s</title><guid>%s</guid><pubDate>%s</pubDate><enclosure type="audio/mpeg" url="%s"/>%s</item>`,
			html.EscapeString(item.Title), cmp.Or(item.GUID, html.EscapeString(item.Title)),
			item.PublishedAt.Format(time.RFC1123Z), html.EscapeString(item.AudioURL), item.ExtraXML)
	}
	return builder.String() + "</channel></rss>"
}
