// Package webpush sends encrypted notifications through a browser's push service (RFC 8030, 8291 and 8292).
package webpush

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/config"
)

// contactURL is the VAPID subject. It names the project, so that it discloses nothing about the owner.
const contactURL = "https://github.com/idea-leash/leash"

// recordBytes is the size to which every message is padded. RFC 8030 guarantees 4,096,
// but Mozilla's service rejects more than about 3,000 for a phone.
const recordBytes = 2800

// ErrUnsubscribed reports that the push service will never accept a subscription again.
var ErrUnsubscribed = errors.New("push subscription is no longer valid")

// An endpoint is a credential, so a redirect is not followed.
var httpClient = &http.Client{
	Timeout:       30 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Keys is the server's VAPID key pair, in base64url. It is stored as JSON.
type Keys struct {
	Public  string `json:"public"`
	Private string `json:"private"`
}

// GenerateKeys returns a new key pair.
func GenerateKeys() (keys Keys, err error) {
	keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys()
	return keys, err
}

// Subscription is the JSON form of a browser's PushSubscription. It is stored as JSON.
type Subscription struct {
	Endpoint string           `json:"endpoint"`
	Keys     SubscriptionKeys `json:"keys"`
}

// SubscriptionKeys are the browser's authentication secret and P-256 public key, in base64url.
type SubscriptionKeys struct {
	Auth   string `json:"auth"`
	P256dh string `json:"p256dh"`
}

// Validate requires an HTTPS or loopback endpoint, and well-formed keys.
func (s Subscription) Validate() error {
	endpoint, err := url.Parse(s.Endpoint)
	if err != nil || endpoint.Host == "" || endpoint.Scheme != "https" && (endpoint.Scheme != "http" || !config.IsLoopback(endpoint.Host)) {
		return apperr.Invalid("webpush.invalid_endpoint")
	}
	if _, err := ecdh.P256().NewPublicKey(decodeKey(s.Keys.P256dh)); err != nil || len(decodeKey(s.Keys.Auth)) != 16 {
		return apperr.Invalid("webpush.invalid_keys")
	}
	return nil
}

// decodeKey returns a short result for a malformed key.
func decodeKey(encoded string) []byte {
	key, _ := base64.RawURLEncoding.DecodeString(strings.TrimRight(encoded, "="))
	return key
}

// Send delivers payload, at most 2,697 bytes, which the push service holds for timeToLive
// while the browser is offline. Its errors omit the endpoint.
func Send(ctx context.Context, keys Keys, to Subscription, payload []byte, timeToLive time.Duration) error {
	response, err := webpush.SendNotificationWithContext(ctx, payload, &webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys(to.Keys)}, &webpush.Options{
		HTTPClient: httpClient, RecordSize: recordBytes, Subscriber: contactURL, VAPIDPublicKey: keys.Public, VAPIDPrivateKey: keys.Private,
		TTL: int(timeToLive.Seconds()), Urgency: webpush.UrgencyHigh, // Android defers lower urgencies while it dozes.
	})
	if requestErr, ok := errors.AsType[*url.Error](err); ok {
		return apperr.Unavailable("webpush.unreachable", "cause", requestErr.Err)
	} else if err != nil {
		return err
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status < http.StatusMultipleChoices:
		return nil
	case status == http.StatusNotFound || status == http.StatusGone:
		return ErrUnsubscribed
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return apperr.Unavailable("webpush.unreachable", "status", status)
	default:
		return apperr.Invalid("webpush.rejected", "status", status)
	}
}
