package idea_test

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

// fixture is also the fake transcriber and the fake model.
type fixture struct {
	*apptest.Fixture
	t              *testing.T
	transcriberErr error
	lastRequest    stt.Request
	modelReply     string
	processed      []idea.Idea
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t: t}
	f.Fixture = apptest.New(t, func(d *app.Deps) { d.Transcriber, d.Model = f, f })
	f.Ideas.Processed.Subscribe(func(_ context.Context, _ *db.Tx, e idea.Processed) error {
		f.processed = append(f.processed, e.Idea)
		return nil
	})
	return f
}

// Transcribe returns the bytes of the recording as its transcript.
func (f *fixture) Transcribe(_ context.Context, request stt.Request) (stt.Result, error) {
	f.lastRequest = request
	content, err := os.ReadFile(request.Path)
	return stt.Result{Segments: []transcript.Segment{{Text: string(content)}}}, errors.Join(err, f.transcriberErr)
}

// Complete returns modelReply, and is unavailable while that is empty.
func (f *fixture) Complete(context.Context, llm.Prompt) (llm.Reply, error) {
	if f.modelReply == "" {
		return llm.Reply{}, apperr.Unavailable("apperr.verbatim", "message", "No model yet.")
	}
	return llm.Reply{Model: "fake-model", Text: f.modelReply}, nil
}

// addClip uploads a recording whose transcript is text, and drains the jobs.
func (f *fixture) addClip(clip idea.Clip, text string) idea.Idea {
	f.t.Helper()
	_, err := f.Ideas.AddClip(f.t.Context(), clip, strings.NewReader(text))
	testutil.RequireNoError(f.t, err)
	return f.getIdea(clip.ID)
}

func (f *fixture) addText(text string) idea.Idea {
	f.t.Helper()
	added, err := f.Ideas.AddText(f.t.Context(), idea.TextInput{Text: text})
	testutil.RequireNoError(f.t, err)
	return f.getIdea(added.ID)
}

func (f *fixture) updateText(id, text string) idea.Idea {
	f.t.Helper()
	_, err := f.Ideas.UpdateText(f.t.Context(), id, text)
	testutil.RequireNoError(f.t, err)
	return f.getIdea(id)
}

// getIdea returns an idea once the jobs that are due have run.
func (f *fixture) getIdea(id string) idea.Idea {
	f.t.Helper()
	f.DrainJobs()
	actual, err := f.Ideas.Get(f.t.Context(), id)
	testutil.RequireNoError(f.t, err)
	return actual
}

// readPage returns the wiki file of an idea, or "" if it has none.
func (f *fixture) readPage(id string) string {
	f.t.Helper()
	f.DrainJobs()
	doc, err := f.Wiki.Read(context.Background(), wiki.TypeIdea.FormatID(id))
	if errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	testutil.RequireNoError(f.t, err)
	return string(testutil.ReadFile(f.t, filepath.Join(f.Home, "wiki", doc.Path)))
}

func (f *fixture) countClipFiles() int {
	files, err := filepath.Glob(filepath.Join(f.Home, "clips", "*"))
	testutil.RequireNoError(f.t, err)
	return len(files)
}

func (f *fixture) countSpoken() int {
	count, err := f.Ideas.CountSpoken(f.t.Context(), f.Store)
	testutil.RequireNoError(f.t, err)
	return count
}

func assertEqual[T comparable](t *testing.T, name string, actual, expected T) {
	t.Helper()
	if actual != expected {
		t.Errorf("%s = %v, expected %v", name, actual, expected)
	}
}
