package telegram_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/telegram"
)

// fixture runs the bot and the job queue. It is also the fake transcriber, speaker and language model.
type fixture struct {
	*apptest.Fixture
	t      *testing.T
	server *botapitest.Server
	owner  *botapitest.User
	bot    *telegram.Bot

	stopBot, stopQueue func()

	isTranscriberDown, isSpeakerDown atomic.Bool
	// modelMutex blocks every urgent model call while it is locked.
	modelMutex sync.Mutex
}

type fixtureOptions struct {
	token        string
	search       websearch.Config
	podcasts     podcast.Config
	listStatuses func() []health.Status
}

func newFixture(t *testing.T, options fixtureOptions) *fixture {
	t.Parallel()
	f := &fixture{t: t, server: botapitest.New(t)}
	f.Fixture = apptest.New(t, func(deps *app.Deps) {
		deps.Transcriber, deps.Speaker, deps.Model, deps.ListStatuses = f, f, f, options.listStatuses
		deps.WebSearch, deps.Podcasts = websearch.New(options.search), podcast.New(options.podcasts)
	})
	f.server.Now, f.owner = f.Now, f.server.GetUser(42)
	f.startServices(config.Telegram{Token: options.token, ServerURL: f.server.URL})
	return f
}

func (f *fixture) startServices(settings config.Telegram) {
	f.bot = telegram.New(f.t.Context(), settings, telegram.Deps{
		Store: f.Store, Queue: f.Queue, Outbox: f.Outbox, Now: f.Now, Log: f.Log, Home: f.Home,
		Sleep: f.server.Sleep, Transcriber: f, Speaker: f, Registry: f.Registry,
	})
	f.SubscribeBot(f.bot)
	f.stopQueue = f.runInBackground(f.Queue.Run)
	f.startBot()
}

// restartWithSettings does what the daemon does after a setting has changed.
func (f *fixture) restartWithSettings(settings config.Telegram) {
	f.stopBot()
	f.stopQueue()
	f.Restart()
	f.startServices(settings)
}

func newPairedFixture(t *testing.T, options fixtureOptions) *fixture {
	options.token = botapitest.Token
	f := newFixture(t, options)
	f.owner.OpenStartLink(f.waitForStatus("pair").Link)
	f.owner.WaitForText("Paired")
	return f
}

func (f *fixture) startBot() { f.stopBot = f.runInBackground(f.bot.Run) }

func (f *fixture) runInBackground(run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(f.t.Context())
	done := make(chan error)
	go func() { done <- run(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil && !errors.Is(err, context.Canceled) {
			f.t.Error(err)
		}
	})
	f.t.Cleanup(stop)
	return stop
}

// Transcribe returns the content of the file as its transcript, and no speech for the content "wind".
func (f *fixture) Transcribe(_ context.Context, request stt.Request) (stt.Result, error) {
	if f.isTranscriberDown.Load() {
		return stt.Result{}, apperr.Unavailable("apperr.verbatim", "message", "The speech model is still downloading.")
	}
	content, err := os.ReadFile(request.Path)
	result := stt.Result{Done: true}
	if string(content) != "wind" {
		result.Segments = []transcript.Segment{{EndSeconds: 1, Text: string(content)}}
	}
	return result, err
}

// Speak writes the Ogg magic number followed by text.
func (f *fixture) Speak(_ context.Context, text, path string) error {
	if f.isSpeakerDown.Load() {
		return apperr.Unavailable("apperr.verbatim", "message", "No voice is installed.")
	}
	return os.WriteFile(path, []byte("OggS"+text), 0o600)
}

// Complete always reports that the model is unavailable.
func (f *fixture) Complete(_ context.Context, prompt llm.Prompt) (llm.Reply, error) {
	if prompt.Urgent {
		f.modelMutex.Lock()
		defer f.modelMutex.Unlock()
	}
	return llm.Reply{}, apperr.Unavailable("apperr.verbatim", "message", "The model is unavailable.")
}

func (f *fixture) waitForStatus(detail string) (status health.Status) {
	f.t.Helper()
	testutil.WaitUntil(f.t, "the status detail contains "+detail, func() bool {
		status = f.bot.Status(context.Background())
		return strings.Contains(status.Detail, detail)
	})
	return status
}

func (f *fixture) waitForEmptyOutbox() {
	f.t.Helper()
	testutil.WaitUntil(f.t, "the outbox is empty", func() bool {
		_, hasPending, err := f.Outbox.Peek(f.t.Context())
		return !hasPending && err == nil
	})
}

// waitUntilHandled returns once every update sent so far has been answered or deferred to a job.
func (f *fixture) waitUntilHandled() {
	f.t.Helper()
	f.owner.SendText("/marker")
	f.owner.WaitForText("no command /marker")
}

// crashAfterLastUpdate restarts the bot as if it had crashed before marking the last update as done.
func (f *fixture) crashAfterLastUpdate() {
	f.waitForEmptyOutbox()
	f.stopBot()
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(f.t.Context(), `UPDATE telegram_updates SET state = 'new' WHERE seq = (SELECT max(seq) FROM telegram_updates)`)
	})
	f.startBot()
}

func (f *fixture) upsertMessages(messages ...outbox.Message) {
	f.Write(func(tx *db.Tx) error {
		for _, message := range messages {
			testutil.RequireNoError(f.t, f.Outbox.Upsert(f.t.Context(), tx, message))
		}
		return nil
	})
}

func (f *fixture) countMessages(substring string) int {
	return len(slices.DeleteFunc(f.owner.ListTexts(), func(text string) bool { return !strings.Contains(text, substring) }))
}

// joinIdeaTexts returns the text of each idea, oldest first, separated by "|".
func (f *fixture) joinIdeaTexts() string {
	ideas, err := f.Ideas.List(f.t.Context(), idea.Filter{})
	testutil.RequireNoError(f.t, err)
	var texts []string
	for _, saved := range slices.Backward(ideas) {
		texts = append(texts, saved.Text)
	}
	return strings.Join(texts, "|")
}

func assertEqual[T comparable](t *testing.T, description string, actual, expected T) {
	t.Helper()
	if actual != expected {
		t.Errorf("%s = %v, expected %v", description, actual, expected)
	}
}
