package conversation_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// fixture starts on Wednesday 10 June 2026 at 12:00 UTC.
type fixture struct {
	*apptest.Fixture
	t testing.TB
}

func newFixture(t *testing.T, options ...func(*app.Deps)) *fixture {
	t.Parallel()
	return &fixture{apptest.New(t, options...), t}
}

// handle returns the final reply to message, which is sent two seconds after the previous one.
func (f *fixture) handle(message conversation.Message) conversation.Reply {
	f.t.Helper()
	f.AdvanceClock(2 * time.Second)
	reply, err := f.Conversation.Handle(f.t.Context(), message)
	testutil.RequireNoError(f.t, err)
	if reply.IsPending {
		f.DrainJobs()
		reply, err = f.Conversation.GetReply(f.t.Context(), reply.ID)
		testutil.RequireNoError(f.t, err)
	}
	return reply
}

// assertReply sends text, and checks the intent and the substrings of its reply.
func (f *fixture) assertReply(text string, expected intent.Kind, substrings ...string) conversation.Reply {
	f.t.Helper()
	reply := f.handle(conversation.Message{Text: text})
	if reply.Intent != expected {
		f.t.Errorf("intent of %q = %s, expected %s; reply: %s", text, reply.Intent, expected, reply.Text)
	}
	testutil.AssertContains(f.t, reply.Text, substrings...)
	return reply
}

func (f *fixture) pressButton(reply conversation.Reply, label string) conversation.Reply {
	f.t.Helper()
	for _, button := range slices.Concat(reply.Buttons...) {
		if button.Label == label {
			return f.handle(conversation.Message{Action: button.Data})
		}
	}
	f.t.Fatalf("reply %q has buttons %v, expected %q", reply.Text, reply.Buttons, label)
	return reply
}

// listIdeaTexts returns the text of each idea, oldest first.
func (f *fixture) listIdeaTexts() (texts []string) {
	ideas, err := f.Ideas.List(f.t.Context(), idea.Filter{})
	testutil.RequireNoError(f.t, err)
	for _, saved := range slices.Backward(ideas) {
		texts = append(texts, saved.Text)
	}
	return texts
}

func (f *fixture) assertIdeas(expected ...string) {
	f.t.Helper()
	if actual := f.listIdeaTexts(); !slices.Equal(actual, expected) {
		f.t.Errorf("ideas = %q, expected %q", actual, expected)
	}
}

func (f *fixture) importWalk(daysAgo int, meters float64) {
	walker := tracktest.New(f.Now().AddDate(0, 0, -daysAgo).Add(-3 * time.Hour)).Walk(meters)
	_, err := f.Walks.Import(f.t.Context(), "walk.gpx", walker.EncodeGPX())
	testutil.RequireNoError(f.t, err)
}

func (f *fixture) serveTranscript(address string) {
	f.PodcastServer.Serve(address, strings.Repeat("Herons stand still so that the fish come near them. ", 30))
}

// storeQuiz stores an episode with one choice question, whose answer is B, and one field question.
func (f *fixture) storeQuiz() {
	const quote = "A heron stands still to catch fish."
	questions := []quiz.Question{
		{Kind: quiz.KindChoice, Prompt: "Why does a heron stand still?", Choices: []string{"To sleep", "To catch fish", "To dry off", "To hide"}, AnswerIndex: 1, Quote: quote},
		{Kind: quiz.KindField, Prompt: "“" + quote + "” Did you see anything like that on your walk?", Quote: quote},
	}
	f.Write(func(tx *db.Tx) error {
		testutil.RequireNoError(f.t, tx.Execute(f.t.Context(), `INSERT INTO episodes (id, title, stage) VALUES ('herons', 'Herons', 'ready')`))
		return review.StoreQuestions(f.t.Context(), tx, episode.QuestionsGenerated{EpisodeID: "herons", Questions: questions})
	})
}
