package httpapi

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/loopback"
	"github.com/idea-leash/leash/server/platform/token"
	"github.com/idea-leash/leash/server/transport/gpslogger"
)

// img-src allows https for the tile server of the optional base map.
const contentSecurityPolicy = "default-src 'self'; img-src 'self' data: blob: https:; media-src 'self' blob:; " +
	"style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// requireSameOrigin rejects cross-origin requests. Callers are authenticated by
// network address, which every site in the owner's browser shares.
func requireSameOrigin(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		if header := r.Header.Get("Origin"); header != "" {
			if origin, err := url.Parse(header); err != nil || origin.Host != r.Host {
				writeError(r.Context(), w, apperr.Forbidden("httpapi.cross_origin_forbidden", "origin", header))
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

// RequireLoopbackHost rejects a request whose Host is not a loopback address, which prevents DNS rebinding.
func RequireLoopbackHost(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !config.IsLoopback(r.Host) {
			writeError(r.Context(), w, apperr.Forbidden("httpapi.host_not_loopback", "host", r.Host))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// RequireSameUser rejects a request from another OS user, unless it is authorized by a token.
// The http.Server must use loopback.WithConnection.
func RequireSameUser(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !HasBearerToken(r) && r.URL.Path != gpslogger.Path {
			if isSameUser, err := loopback.IsSameUser(r.Context()); !isSameUser {
				writeError(r.Context(), w, cmp.Or(err, apperr.Forbidden("httpapi.other_user_forbidden")))
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

// HasBearerToken reports whether the Server will authorize r by its token.
func HasBearerToken(r *http.Request) bool {
	_, hasToken := parseBearerToken(r)
	return hasToken
}

// parseBearerToken ignores the logger token, which a GPS logger app may send to its own route.
func parseBearerToken(r *http.Request) (secret string, hasToken bool) {
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	secret = strings.TrimSpace(secret)
	if r.URL.Path == gpslogger.Path && !strings.HasPrefix(secret, token.Prefix) {
		return "", false
	}
	// A token or an unexpanded variable without the Bearer scheme must not get the owner's access.
	return secret, strings.EqualFold(scheme, "Bearer") || strings.HasPrefix(scheme, token.Prefix) || strings.HasPrefix(scheme, "$")
}

// restrictToTokenAccess limits a request that has a token to that token's access, on any device.
func restrictToTokenAccess(tokens token.Store, next http.Handler) http.Handler {
	tokenRoutes := http.NewServeMux()
	tokenRoutes.Handle(mcpPath, next)
	tokenRoutes.Handle(operationPattern, next)
	tokenRoutes.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		writeError(r.Context(), w, apperr.Forbidden("httpapi.token_route_forbidden", "path", r.URL.Path))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		secret, hasToken := parseBearerToken(r)
		if !hasToken {
			next.ServeHTTP(w, r)
			return
		}
		if secret == "" {
			writeError(r.Context(), w, apperr.Forbidden("httpapi.token_missing"))
			return
		}
		verified, err := tokens.Verify(secret)
		if err != nil {
			writeError(r.Context(), w, err)
			return
		}
		tokenRoutes.ServeHTTP(w, r.WithContext(token.WithAccess(r.Context(), verified.Access())))
	})
}
