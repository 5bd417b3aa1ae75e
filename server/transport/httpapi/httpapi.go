// Package httpapi is the HTTP transport: the PWA's files, the JSON API and its OpenAPI document.
package httpapi

import (
	"context"
	"io/fs"
	"log/slog"
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/feature"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/token"
	"github.com/idea-leash/leash/server/transport/operation"
)

// Deps are the dependencies of a Server.
type Deps struct {
	feature.Registry
	Store      *db.DB
	Log        *slog.Logger
	Tokens     token.Store
	Setup      setup.Service
	Operations *operation.Executor
	MCP        http.Handler
	// StaticFiles holds the built PWA.
	StaticFiles fs.FS
	Version     string
	IsDemo      bool
	// Config is the configuration that the server started with.
	Config       config.Config
	ListStatuses func() []health.Status
	// GetPublicURL returns the server's tailnet URL, or "" while the tailnet is down.
	GetPublicURL func() string
	// UnpairBot removes the Telegram bot's paired account.
	UnpairBot func(context.Context) error
}

// Server serves every route. Its listener must already have authenticated a request that has no token.
type Server struct {
	http.Handler
	deps   Deps
	router *router
}

// New returns a Server.
func New(deps Deps) *Server {
	s := &Server{deps: deps}
	s.router = s.buildRouter()
	s.router.mux.HandleFunc("GET /api/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		writeError(r.Context(), w, apperr.NotFound("httpapi.route_not_found", "path", r.URL.Path))
	})
	s.router.mux.Handle("GET /", serveStaticFiles(deps.StaticFiles))
	s.Handler = restrictToTokenAccess(deps.Tokens, requireSameOrigin(s.selectLanguage(gzhttp.GzipHandler(s.router.mux))))
	return s
}

// buildRouter registers every route. Each tag is a section of docs/http.md.
func (s *Server) buildRouter() *router {
	r := newRouter(s.deps.Log, s.trackChange)
	r.addGroup("Walks", s.addWalkRoutes, s.addDogRoutes, s.addLoggerRoutes)
	r.addGroup("Ideas and the wiki", s.addChatRoutes, s.addIdeaRoutes)
	r.addGroup("Episodes", s.addEpisodeRoutes)
	r.addGroup("Quizzes and reviews", s.addReviewRoutes)
	r.addGroup("Listening", s.addListeningRoutes)
	r.addGroup("Missions, photos and printing", s.addObservationRoutes, s.addPrintoutRoutes)
	r.addGroup("Recently deleted", s.addTrashRoutes)
	r.addGroup("Server", s.addSettingsRoutes, s.addPushRoutes, s.addOperationRoutes)
	return r
}

// ListPatterns returns the ServeMux pattern of every route.
func (s *Server) ListPatterns() []string {
	patterns := []string{"GET /"}
	for _, route := range s.router.routes {
		patterns = append(patterns, route.Method+" "+route.Path)
	}
	return patterns
}
