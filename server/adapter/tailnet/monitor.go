package tailnet

import (
	"context"
	"fmt"
	"strings"
	"time"

	"tailscale.com/client/local"
	"tailscale.com/ipn"
	"tailscale.com/ipn/ipnstate"

	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
)

const (
	adminDNSURL      = "https://login.tailscale.com/admin/dns"
	adminMachinesURL = "https://login.tailscale.com/admin/machines"

	// The poll interval doubles between these bounds while the node is blocked.
	minPollInterval        = 20 * time.Millisecond
	maxBlockedPollInterval = 3 * time.Second
	// certificateRetryDelay stays within Let's Encrypt's limit of five failures per hour.
	certificateRetryDelay = 15 * time.Minute
)

// monitorState polls the backend state and updates Status and URL until ctx is done.
func (n *Node) monitorState(ctx context.Context, client *local.Client) error {
	var loginURL string
	var hasJoined bool
	for interval := minPollInterval; sleep(ctx, interval); {
		state, err := client.StatusWithoutPeers(ctx)
		if err != nil {
			return fmt.Errorf("read backend state: %w", err)
		}
		if hasJoined && state.BackendState == ipn.NeedsLogin.String() {
			// The node key has expired, and tsnet requests a login only at start-up.
			if err := client.StartLoginInteractive(ctx); err != nil {
				return fmt.Errorf("start interactive login: %w", err)
			}
			hasJoined, interval = false, minPollInterval
		}
		hasJoined = hasJoined || state.BackendState == ipn.Running.String()

		if status, isBlocked := findBlockingStatus(ctx, state, len(n.config.Logins) > 0); isBlocked {
			n.identity.Store(nil)
			n.tracker.SetLink(status.State, func() string { return n.redactAuthKey(status.Detail) }, status.Link)
			if state.AuthURL != "" && state.AuthURL != loginURL && n.config.OnLogin != nil {
				loginURL = state.AuthURL
				n.config.OnLogin(loginURL)
			}
			interval = min(2*interval, maxBlockedPollInterval)
		} else if err := n.publishIdentity(ctx, client, state); err != nil {
			n.tracker.Set(health.StateFailed, i18n.FormatLazily(ctx, "tailnet.certificate_failed", "cause", err))
			interval = certificateRetryDelay
		} else {
			interval = n.readyPollInterval
		}
	}
	return ctx.Err()
}

// findBlockingStatus returns the first condition in state that prevents serving HTTPS.
func findBlockingStatus(ctx context.Context, state *ipnstate.Status, hasLogins bool) (_ health.Status, isBlocked bool) {
	requireAction := func(messageID, link string) (health.Status, bool) {
		return health.Status{State: health.StateFailed, Detail: i18n.Format(ctx, messageID), Link: link}, true
	}
	isRunning := state.BackendState == ipn.Running.String()
	switch {
	case !isRunning && state.AuthURL != "":
		return requireAction("tailnet.login_required", state.AuthURL)
	case state.BackendState == ipn.NeedsMachineAuth.String():
		return requireAction("tailnet.approval_required", adminMachinesURL)
	case !isRunning || state.CurrentTailnet == nil || state.Self == nil:
		detail := strings.Join(append([]string{i18n.Format(ctx, "tailnet.connecting")}, state.Health...), " ")
		return health.Status{State: health.StateWorking, Detail: detail}, true
	case !state.CurrentTailnet.MagicDNSEnabled:
		return requireAction("tailnet.magic_dns_disabled", adminDNSURL)
	case len(state.CertDomains) == 0:
		return requireAction("tailnet.https_disabled", adminDNSURL)
	case state.Self.IsTagged() && !hasLogins:
		return requireAction("tailnet.tagged_without_logins", "")
	}
	return health.Status{}, false
}

// publishIdentity marks the node ready. It obtains the certificate of a new domain
// before it calls OnReady, so that the first request succeeds.
func (n *Node) publishIdentity(ctx context.Context, client *local.Client, state *ipnstate.Status) error {
	identity := nodeIdentity{domain: state.CertDomains[0]}
	if !state.Self.IsTagged() {
		identity.ownerID = state.Self.UserID
	}
	url := "https://" + identity.domain
	isNewURL := n.URL() != url
	if isNewURL {
		n.tracker.Set(health.StateWorking, i18n.FormatLazily(ctx, "tailnet.obtaining_certificate", "domain", identity.domain))
		if _, err := n.GetCertificate(ctx, client, identity.domain); err != nil {
			return err
		}
	}
	n.identity.Store(&identity)
	n.tracker.SetLink(health.StateReady, i18n.FormatLazily(ctx, "tailnet.serving", "url", url), url)
	if isNewURL && n.config.OnReady != nil {
		n.config.OnReady(url)
	}
	return nil
}

// redactAuthKey removes Config.AuthKey from text that quotes a Tailscale error.
func (n *Node) redactAuthKey(text string) string {
	if n.config.AuthKey == "" {
		return text
	}
	return strings.ReplaceAll(text, n.config.AuthKey, "[auth key]")
}
