package tailnet

import (
	"net/http"
	"slices"
	"strings"

	"tailscale.com/client/local"
	"tailscale.com/client/tailscale/apitype"
	"tailscale.com/tailcfg"

	"github.com/idea-leash/leash/server/core/i18n"
)

// authorizeRequests calls WhoIs on every request, so a device that is tagged or removed
// also loses access on open connections. No request header identifies the caller.
func (n *Node) authorizeRequests(client *local.Client, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		caller, err := client.WhoIs(r.Context(), r.RemoteAddr)
		identity := n.identity.Load()
		if err == nil && identity != nil &&
			(isAllowedCaller(caller, identity.ownerID, n.config.Logins) || n.config.HasToken != nil && n.config.HasToken(r)) {
			next.ServeHTTP(w, r)
			return
		}
		http.Error(w, i18n.Format(r.Context(), "tailnet.access_denied"), http.StatusForbidden)
	})
}

// isAllowedCaller reports whether caller is a personal device of ownerID or of one
// of logins. A tagged or shared device does not identify its user.
func isAllowedCaller(caller *apitype.WhoIsResponse, ownerID tailcfg.UserID, logins []string) bool {
	device, user := caller.Node, caller.UserProfile
	isShared := device.Sharer != 0 || (device.Hostinfo.Valid() && device.Hostinfo.ShareeNode())
	if isShared || device.IsTagged() {
		return false
	}
	if ownerID != 0 && user.ID == ownerID {
		return true
	}
	return user.LoginName != "" && slices.ContainsFunc(logins, func(login string) bool {
		return strings.EqualFold(strings.TrimSpace(login), user.LoginName)
	})
}
