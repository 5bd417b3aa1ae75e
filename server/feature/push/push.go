// Package push sends outbox messages as Web Push notifications to the browsers that subscribed.
package push

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/webpush"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

const (
	// timeToLive is how long after its message a notification may still be delivered.
	timeToLive = 24 * time.Hour
	// maxSubscriptions bounds the jobs per message. The oldest subscription is replaced.
	maxSubscriptions = 20
	// These keep the payload within the limit of webpush.Send even if JSON escapes every character.
	maxTitleRunes = 120
	maxBodyRunes  = 260
)

// settings holds the VAPID keys, which are generated on first use, and the subscriptions made with them.
type settings struct {
	Keys          webpush.Keys           `json:"keys"`
	Subscriptions []webpush.Subscription `json:"subscriptions"`
}

var setting = db.Setting[settings]{Key: "push"}

// Deps are the dependencies of a Service.
type Deps struct {
	Store  *db.DB
	Queue  *job.Queue
	Outbox *outbox.Outbox
	Now    func() time.Time
}

// Service manages subscriptions and sends notifications.
type Service struct {
	deps    Deps
	sendJob *job.Kind[delivery]
}

// NewService returns a Service and defines its job.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps}
	s.sendJob = job.Define(deps.Queue, "push.send", job.QueueExternal, s.sendNotification)
	return s
}

// GetPublicKey returns the applicationServerKey with which a browser subscribes.
func (s *Service) GetPublicKey(ctx context.Context) (publicKey string, err error) {
	err = s.updateSettings(ctx, func(stored *settings) { publicKey = stored.Keys.Public })
	return publicKey, err
}

// Subscribe adds subscription, or replaces the one that has its endpoint.
func (s *Service) Subscribe(ctx context.Context, subscription webpush.Subscription) error {
	if err := subscription.Validate(); err != nil {
		return err
	}
	return s.updateSettings(ctx, func(stored *settings) {
		stored.removeSubscription(subscription.Endpoint)
		stored.Subscriptions = append(stored.Subscriptions[max(0, len(stored.Subscriptions)+1-maxSubscriptions):], subscription)
	})
}

// Unsubscribe removes the subscription that has endpoint, if there is one.
func (s *Service) Unsubscribe(ctx context.Context, endpoint string) error {
	return s.updateSettings(ctx, func(stored *settings) { stored.removeSubscription(endpoint) })
}

func (s *settings) removeSubscription(endpoint string) {
	s.Subscriptions = slices.DeleteFunc(s.Subscriptions, func(other webpush.Subscription) bool { return other.Endpoint == endpoint })
}

func (s *Service) updateSettings(ctx context.Context, edit func(*settings)) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		stored, err := setting.Get(ctx, tx)
		if err == nil && stored.Keys.Private == "" {
			stored.Keys, err = webpush.GenerateKeys()
		}
		if err != nil {
			return err
		}
		edit(&stored)
		return setting.Set(ctx, tx, stored)
	})
}

// delivery refers to its message by key, so that no job holds the owner's text.
type delivery struct {
	MessageKey string    `json:"message_key"`
	Endpoint   string    `json:"endpoint"`
	ExpiresAt  time.Time `json:"expires_at"`
}

// HandleMessageAdded enqueues a notification for each subscription, if message has an AppPath.
func (s *Service) HandleMessageAdded(ctx context.Context, tx *db.Tx, message outbox.Message) error {
	if message.AppPath == "" {
		return nil
	}
	stored, err := setting.Get(ctx, tx)
	for _, subscription := range stored.Subscriptions {
		err = errors.Join(err, s.sendJob.Enqueue(ctx, tx, delivery{message.Key, subscription.Endpoint, s.deps.Now().Add(timeToLive)}))
	}
	return err
}

// notification is the payload that the service worker shows. A repeated Tag replaces the earlier notification.
type notification struct {
	Title string `json:"title"`
	Body  string `json:"body"`
	Path  string `json:"path"`
	Tag   string `json:"tag"`
}

func (s *Service) sendNotification(ctx context.Context, d delivery) error {
	stored, err := setting.Get(ctx, s.deps.Store)
	index := slices.IndexFunc(stored.Subscriptions, func(other webpush.Subscription) bool { return other.Endpoint == d.Endpoint })
	remainingTime := d.ExpiresAt.Sub(s.deps.Now())
	if index < 0 || remainingTime <= 0 {
		return err
	}
	message, found, err := s.deps.Outbox.FindByKey(ctx, d.MessageKey)
	if isErased := message.Text == ""; !found || isErased {
		return err
	}
	title, body, _ := strings.Cut(message.Text, "\n")
	payload, err := json.Marshal(notification{text.Truncate(title, maxTitleRunes), text.Truncate(body, maxBodyRunes), message.AppPath, message.Key})
	if err != nil {
		return err
	}
	err = webpush.Send(ctx, stored.Keys, stored.Subscriptions[index], payload, remainingTime)
	if errors.Is(err, webpush.ErrUnsubscribed) {
		return s.Unsubscribe(ctx, d.Endpoint)
	}
	return err
}
