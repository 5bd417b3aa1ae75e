package httpapi

import (
	"net/http"

	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/transport/gpslogger"
)

// selectLanguage answers a browser in its language, unless the owner has chosen one.
// The Accept-Language header of an agent or a GPS logger does not describe the owner, so it is ignored.
func (s *Server) selectLanguage(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !HasBearerToken(r) && r.URL.Path != mcpPath && r.URL.Path != gpslogger.Path {
			ctx, err := prefs.SelectLanguage(r.Context(), s.deps.Store, r.Header.Get("Accept-Language"))
			if err != nil && ctx.Err() == nil {
				s.deps.Log.Warn("language selection failed", "error", err)
			}
			r = r.WithContext(ctx)
		}
		next.ServeHTTP(w, r)
	})
}
