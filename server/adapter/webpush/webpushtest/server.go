// Package webpushtest is a loopback push service together with the browser that subscribed to it.
package webpushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/idea-leash/leash/server/adapter/webpush"
	"github.com/idea-leash/leash/server/testutil"
)

// maxBodyBytes is what Mozilla's service can forward to a phone, the lowest limit among the major services.
const maxBodyBytes = 3000

// Server accepts push messages for Subscription and decrypts them.
type Server struct {
	Subscription webpush.Subscription

	privateKey *ecdh.PrivateKey
	authSecret []byte

	mu       sync.Mutex
	status   int
	payloads []string
}

// New starts a Server that stops when the test ends.
func New(t testing.TB) *Server {
	t.Helper()
	privateKey, err := ecdh.P256().GenerateKey(rand.Reader)
	testutil.RequireNoError(t, err)
	s := &Server{privateKey: privateKey, authSecret: []byte(rand.Text()[:16]), status: http.StatusCreated}
	httpServer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		body, _ := io.ReadAll(r.Body)
		if !strings.HasPrefix(r.Header.Get("Authorization"), "vapid t=") || r.Header.Get("TTL") == "" {
			t.Errorf("push request has headers %v, expected VAPID and TTL", r.Header)
		}
		if len(body) > maxBodyBytes {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
			return
		}
		if w.WriteHeader(s.status); s.status == http.StatusCreated {
			payload, err := s.decryptPayload(body)
			if err != nil {
				t.Errorf("decrypt push message: %v", err)
			}
			s.payloads = append(s.payloads, payload)
		}
	}))
	t.Cleanup(httpServer.Close)
	encode := base64.RawURLEncoding.EncodeToString
	s.Subscription = webpush.Subscription{
		Endpoint: httpServer.URL + "/send/secret",
		Keys:     webpush.SubscriptionKeys{Auth: encode(s.authSecret), P256dh: encode(privateKey.PublicKey().Bytes())},
	}
	return s
}

// SetStatus sets the status of later responses. Only 201 accepts a message.
func (s *Server) SetStatus(status int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.status = status
}

// ListPayloads returns the accepted messages, decrypted.
func (s *Server) ListPayloads() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.payloads)
}

// decryptPayload decodes one aes128gcm record, as RFC 8291 specifies.
func (s *Server) decryptPayload(body []byte) (string, error) {
	salt, senderKey, ciphertext := body[:16], body[21:86], body[86:]
	sender, err := ecdh.P256().NewPublicKey(senderKey)
	if err != nil {
		return "", err
	}
	// The remaining calls fail only on key sizes other than these.
	secret, _ := s.privateKey.ECDH(sender)
	keyMaterial, _ := hkdf.Key(sha256.New, secret, s.authSecret, "WebPush: info\x00"+string(s.privateKey.PublicKey().Bytes())+string(senderKey), 32)
	key, _ := hkdf.Key(sha256.New, keyMaterial, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, keyMaterial, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	aead, _ := cipher.NewGCM(block)
	padded, err := aead.Open(nil, nonce, ciphertext, nil)
	payload, _, _ := bytes.CutLast(padded, []byte{2})
	return string(payload), err
}
