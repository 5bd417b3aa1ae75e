package httpapi

import (
	"context"

	"github.com/idea-leash/leash/server/adapter/webpush"
)

func (s *Server) addPushRoutes(r *router) {
	r.add("GET /api/push/key", "getPushKey", "Get the key with which a browser subscribes to notifications", bindNothing(s.getPushKey))
	r.add("POST /api/push/subscribe", "subscribeToPush", "Send notifications to a browser's push subscription", bindBody(s.subscribeToPush))
	r.add("POST /api/push/unsubscribe", "unsubscribeFromPush", "Stop notifications to a push subscription", bindBody(s.unsubscribeFromPush))
}

type pushKey struct {
	PublicKey string `json:"public_key"`
}

func (s *Server) getPushKey(ctx context.Context) (pushKey, error) {
	publicKey, err := s.deps.Push.GetPublicKey(ctx)
	return pushKey{publicKey}, err
}

func (s *Server) subscribeToPush(ctx context.Context, subscription webpush.Subscription) (noContent, error) {
	return noContent{}, s.deps.Push.Subscribe(ctx, subscription)
}

func (s *Server) unsubscribeFromPush(ctx context.Context, subscription webpush.Subscription) (noContent, error) {
	return noContent{}, s.deps.Push.Unsubscribe(ctx, subscription.Endpoint)
}
