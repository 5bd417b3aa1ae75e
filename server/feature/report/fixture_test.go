package report_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/testutil"
)

// fixture has the real walks, ideas, badges and wiki, and no language model.
type fixture struct {
	*apptest.Fixture
	t *testing.T
}

// Transcribe returns the bytes of a clip as its text.
func (*fixture) Transcribe(_ context.Context, request stt.Request) (stt.Result, error) {
	words, err := os.ReadFile(request.Path)
	switch string(words) {
	case "wind":
		return stt.Result{Done: true}, err
	case "crash":
		return stt.Result{}, errors.New("the speech process died")
	}
	return stt.Result{Done: true, Segments: []transcript.Segment{{EndSeconds: 1, Text: string(words)}}}, err
}

func (*fixture) Complete(context.Context, llm.Prompt) (llm.Reply, error) {
	return llm.Reply{}, apperr.Unavailable("test.model_unavailable")
}

// leg is a northward segment. An untracked one leaves no fixes.
type leg struct {
	meters, seconds float64
	untracked       bool
}

func newTwoKilometerLeg() leg { return leg{meters: 2000, seconds: 1500} }

// uploadWalk uploads a walk that has just ended.
func (f *fixture) uploadWalk(id string, kind walk.Kind, clips int, legs ...leg) {
	f.t.Helper()
	start := f.Now()
	for _, l := range legs {
		start = start.Add(-time.Duration(l.seconds) * time.Second)
	}
	at, north := start, 0.0
	fixes := []track.Fix{{UnixMilli: at.UnixMilli(), Lat: 51.4321, Lon: 7.6543, Accuracy: 5}}
	for _, l := range legs {
		for range int(l.seconds / 5) {
			at, north = at.Add(5*time.Second), north+5*l.meters/l.seconds
			if !l.untracked {
				fixes = append(fixes, track.Fix{UnixMilli: at.UnixMilli(), Lat: 51.4321 + north/111_195, Lon: 7.6543, Accuracy: 5})
			}
		}
	}
	_, err := f.Walks.Upload(f.t.Context(), id, walk.Upload{Kind: kind, StartedAt: start, EndedAt: f.Now(), Zone: "UTC", Fixes: fixes, ClipCount: clips})
	testutil.RequireNoError(f.t, err)
	f.DrainJobs()
}

func (f *fixture) addClip(walkID, id, words string) {
	f.t.Helper()
	_, err := f.Ideas.AddClip(f.t.Context(), idea.Clip{ID: id, WalkID: walkID, At: f.Now().Add(-10 * time.Minute)}, strings.NewReader(words))
	testutil.RequireNoError(f.t, err)
	f.DrainJobs()
}

// requireOneMessage returns the only pending message.
func (f *fixture) requireOneMessage() outbox.Message {
	f.t.Helper()
	messages := f.DrainOutbox()
	if len(messages) != 1 {
		f.t.Fatalf("actual %d messages, expected 1: %+v", len(messages), messages)
	}
	return messages[0]
}

func (f *fixture) assertNoMessage(when string) {
	f.t.Helper()
	if messages := f.DrainOutbox(); len(messages) > 0 {
		f.t.Errorf("%s: actual %+v, expected nothing", when, messages)
	}
}

func newFixture(t *testing.T, searchConfig websearch.Config) *fixture {
	t.Parallel()
	f := &fixture{t: t}
	f.Fixture = apptest.New(t, func(d *app.Deps) { d.Transcriber, d.Model, d.WebSearch = f, f, websearch.New(searchConfig) })
	return f
}
