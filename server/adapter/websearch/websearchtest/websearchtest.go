// Package websearchtest provides a fake SerpApi and SearXNG server on loopback.
package websearchtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/idea-leash/leash/server/adapter/websearch"
)

// APIKey is the only SerpApi key that the server accepts.
const APIKey = "test-api-key"

// ResponseMode selects the server's response.
type ResponseMode int

// The response modes. Each provider has its own response for a mode.
const (
	ModeResults ResponseMode = iota
	ModeEmpty
	ModeUnavailable
	// ModeQuotaExceeded is SerpApi's exhausted quota, or SearXNG's rate limiter.
	ModeQuotaExceeded
	// ModeForbidden is a closed SerpApi account, or SearXNG with JSON output disabled.
	ModeForbidden
)

type jsonObject = map[string]any

// Server implements both providers.
type Server struct {
	url string

	mu      sync.Mutex
	mode    ResponseMode
	queries []string
}

// New starts a server that returns five results for any query. It stops when the test ends.
func New(t testing.TB) *Server {
	s := &Server{}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /search.json", s.handleSerpAPI)
	mux.HandleFunc("GET /search", s.handleSearXNG)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

// SerpAPIConfig returns the configuration that uses the server as SerpApi.
func (s *Server) SerpAPIConfig() websearch.Config {
	return websearch.Config{SerpAPIURL: s.url, SerpAPIKey: APIKey}
}

// SearXNGConfig returns the configuration that uses the server as SearXNG.
func (s *Server) SearXNGConfig() websearch.Config { return websearch.Config{SearXNGURL: s.url} }

// SetMode sets the response mode of later searches.
func (s *Server) SetMode(mode ResponseMode) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mode = mode
}

// ListQueries returns the received queries in order.
func (s *Server) ListQueries() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.queries)
}

func (s *Server) recordQuery(r *http.Request) (string, ResponseMode) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queries = append(s.queries, r.FormValue("q"))
	return r.FormValue("q"), s.mode
}

func (s *Server) handleSerpAPI(w http.ResponseWriter, r *http.Request) {
	successMetadata := jsonObject{"status": "Success"}
	switch query, mode := s.recordQuery(r); {
	case r.FormValue("api_key") != APIKey:
		writeJSON(w, http.StatusUnauthorized, jsonObject{"error": "Invalid API key."})
	case query == "" || r.FormValue("engine") != "google":
		writeJSON(w, http.StatusBadRequest, jsonObject{"error": "Missing query `q` parameter."})
	case mode == ModeForbidden:
		writeJSON(w, http.StatusForbidden, jsonObject{"error": "The account has been deleted."})
	case mode == ModeQuotaExceeded:
		writeJSON(w, http.StatusTooManyRequests, jsonObject{"error": "Your account has run out of searches."})
	case mode == ModeUnavailable:
		writeJSON(w, http.StatusServiceUnavailable, jsonObject{"search_metadata": jsonObject{"status": "Error"}, "error": "Try again later."})
	case mode == ModeEmpty:
		writeJSON(w, http.StatusOK, jsonObject{"search_metadata": successMetadata, "error": "Google hasn't returned any results for this query."})
	default:
		writeJSON(w, http.StatusOK, jsonObject{"search_metadata": successMetadata, "organic_results": buildResults(query, "link")})
	}
}

func (s *Server) handleSearXNG(w http.ResponseWriter, r *http.Request) {
	switch query, mode := s.recordQuery(r); {
	case mode == ModeQuotaExceeded || strings.HasPrefix(r.UserAgent(), "Go-http-client"):
		http.Error(w, "Too Many Requests", http.StatusTooManyRequests)
	case mode == ModeForbidden || r.FormValue("format") != "json":
		http.Error(w, "<h1>Forbidden</h1>", http.StatusForbidden)
	case query == "":
		writeJSON(w, http.StatusBadRequest, jsonObject{"error": "No query"})
	case strings.Contains(" "+query, " !!"):
		http.Redirect(w, r, "/elsewhere", http.StatusFound)
	case mode == ModeUnavailable:
		writeJSON(w, http.StatusOK, jsonObject{"results": []jsonObject{}, "unresponsive_engines": [][]string{{"duckduckgo", "timeout"}}})
	case mode == ModeEmpty:
		writeJSON(w, http.StatusOK, jsonObject{"results": []jsonObject{}, "unresponsive_engines": [][]string{}})
	default:
		writeJSON(w, http.StatusOK, jsonObject{"results": buildResults(query, "url"), "unresponsive_engines": [][]string{{"brave", "timeout"}}})
	}
}

func buildResults(query, urlKey string) []jsonObject {
	var results []jsonObject
	for rank := 1; rank <= 5; rank++ {
		results = append(results, jsonObject{"title": fmt.Sprintf("Result %d for %s", rank, query), urlKey: fmt.Sprintf("https://example.org/%d", rank)})
	}
	return results
}

func writeJSON(w http.ResponseWriter, status int, body jsonObject) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A write error also fails the client.
}
