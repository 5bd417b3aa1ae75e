package push_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/adapter/webpush"
	"github.com/idea-leash/leash/server/adapter/webpush/webpushtest"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/testutil"
)

// fixture is an application with one subscribed browser.
type fixture struct {
	*apptest.Fixture
	browser *webpushtest.Server
}

func newFixture(t *testing.T) fixture {
	f := fixture{apptest.New(t), webpushtest.New(t)}
	for range 2 {
		testutil.RequireNoError(t, f.Push.Subscribe(t.Context(), f.browser.Subscription))
	}
	return f
}

func (f fixture) postMessage(t *testing.T, message outbox.Message) {
	f.Write(func(tx *db.Tx) error { return f.Outbox.Upsert(t.Context(), tx, message) })
	f.DrainJobs()
}

func TestPush_SendsMessageWithAppPathOnce(t *testing.T) {
	f := newFixture(t)
	f.postMessage(t, outbox.Message{Key: "reply", Text: "Saved."})
	f.postMessage(t, outbox.Message{Key: "walk:1", Text: "Dog walk\n2 km", AppPath: "/walks/1"})
	f.postMessage(t, outbox.Message{Key: "walk:1", Text: "Dog walk\n2 km, 1 idea", AppPath: "/walks/1"})
	expected := []string{`{"title":"Dog walk","body":"2 km","path":"/walks/1","tag":"walk:1"}`}
	if diff := cmp.Diff(expected, f.browser.ListPayloads()); diff != "" {
		t.Error(diff)
	}
}

func TestPush_TruncatesLongText(t *testing.T) {
	f := newFixture(t)
	line, longestID := strings.Repeat("<", 5000), strings.Repeat("x", 100)
	f.postMessage(t, outbox.Message{Key: "reminder:idea:" + longestID + ":1790000000000", Text: line + "\n" + line, AppPath: "/ideas/" + longestID})
	if actual := len(f.browser.ListPayloads()); actual != 1 {
		t.Errorf("notification count = %d, expected 1", actual)
	}
}

func TestPush_StatusSelectsRetryPolicy(t *testing.T) {
	for name, test := range map[string]struct {
		status        int
		outage        time.Duration
		expectedCount int
	}{
		"outage is retried":               {http.StatusServiceUnavailable, time.Hour, 2},
		"rate limit is retried":           {http.StatusTooManyRequests, time.Hour, 2},
		"expired message is dropped":      {http.StatusServiceUnavailable, 25 * time.Hour, 1},
		"rejected message is dropped":     {http.StatusBadRequest, time.Hour, 1},
		"expired subscription is removed": {http.StatusGone, time.Hour, 0},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.browser.SetStatus(test.status)
			f.postMessage(t, outbox.Message{Key: "first", Text: "First", AppPath: "/"})
			f.browser.SetStatus(http.StatusCreated)
			f.AdvanceClock(test.outage)
			f.postMessage(t, outbox.Message{Key: "second", Text: "Second", AppPath: "/"})
			if actual := f.browser.ListPayloads(); len(actual) != test.expectedCount {
				t.Errorf("notifications = %q, expected %d", actual, test.expectedCount)
			}
		})
	}
}

func TestSubscribe_RejectsInvalidSubscription(t *testing.T) {
	f := newFixture(t)
	for expectedMessage, subscription := range map[string]webpush.Subscription{
		"https":  {Endpoint: "http://push.invalid/1", Keys: f.browser.Subscription.Keys},
		"p256dh": {Endpoint: f.browser.Subscription.Endpoint},
	} {
		testutil.AssertError(t, f.Push.Subscribe(t.Context(), subscription), apperr.KindInvalid, expectedMessage)
	}
}
