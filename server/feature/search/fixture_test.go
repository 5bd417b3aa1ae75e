package search_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// fakeModel gives verdict to a yes-or-no prompt and reply to any other. It is unavailable if that is empty.
type fakeModel struct {
	verdict, reply string
	// requiredText makes the verdict No for a prompt that lacks it.
	requiredText string
	lastPrompt   llm.Prompt
}

func (m *fakeModel) Complete(_ context.Context, prompt llm.Prompt) (llm.Reply, error) {
	m.lastPrompt = prompt
	text := m.verdict
	if prompt.MaxTokens > 1 {
		text = m.reply
	} else if !strings.Contains(prompt.User, m.requiredText) {
		text = "No"
	}
	if text == "" {
		return llm.Reply{}, apperr.Unavailable("test.model_unavailable")
	}
	return llm.Reply{Model: "scripted", Text: text}, nil
}

type fixture struct {
	*apptest.Fixture
	*search.Service
	t     testing.TB
	model fakeModel
}

func (f *fixture) addIdea(id, text string) {
	_, err := f.Ideas.AddText(f.t.Context(), idea.TextInput{ID: id, Text: text})
	testutil.RequireNoError(f.t, err)
	f.DrainJobs()
}

// indexEpisode indexes a transcript whose segments are a minute apart.
func (f *fixture) indexEpisode(id, title string, segments ...string) {
	t := transcript.Transcript{Timed: true}
	for i, text := range segments {
		t.Segments = append(t.Segments, transcript.Segment{StartSeconds: float64(60 * i), EndSeconds: float64(60 * (i + 1)), Text: text})
	}
	f.Write(func(tx *db.Tx) error {
		return errors.Join(tx.Execute(f.t.Context(), `INSERT OR IGNORE INTO episodes (id, title, added_at, transcribed) VALUES (?, ?, ?, 1)`, id, title, db.NewTime(f.Now())),
			search.IndexTranscript(f.t.Context(), tx, episode.Transcribed{EpisodeID: id, Title: title, Transcript: t}))
	})
}

func (f *fixture) getWikiPath(name string) string { return filepath.Join(f.Home, "wiki", name) }

func (f *fixture) writeWikiFile(name, text string) {
	testutil.RequireNoError(f.t, os.WriteFile(f.getWikiPath(name), []byte(text), 0o600))
}

// assertHits checks the kinds and ids that a search returns, in order.
func (f *fixture) assertHits(query, expected string) {
	f.t.Helper()
	hits, err := f.Search(f.t.Context(), query)
	testutil.RequireNoError(f.t, err)
	var found []string
	for _, hit := range hits {
		found = append(found, string(hit.Kind)+" "+hit.ID)
	}
	if actual := strings.Join(found, ", "); actual != expected {
		f.t.Errorf("search for %q found %q, expected %q", query, actual, expected)
	}
}

func (f *fixture) ask(question string) search.Answer {
	f.t.Helper()
	answer, err := f.Ask(f.t.Context(), question)
	testutil.RequireNoError(f.t, err)
	return answer
}

func (f *fixture) setEmbedder(embedder llm.Embedder) {
	f.Restart(func(d *app.Deps) { d.Embedder = embedder })
	f.Service = f.Services.Search
}

func (f *fixture) completeIndex() { testutil.RequireNoError(f.t, f.CompleteIndex(f.t.Context())) }

func newFixture(t testing.TB) *fixture {
	f := &fixture{t: t}
	f.Fixture = apptest.New(t, func(d *app.Deps) { d.Model = &f.model })
	f.Service = f.Services.Search
	return f
}
