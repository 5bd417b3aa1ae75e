package conversation_test

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/ollama"
	"github.com/idea-leash/leash/server/adapter/ollama/ollamatest"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

var (
	setName    = flag.String("set", "validation", "the messages to evaluate: validation, or tuning, whose failures are listed")
	modelsName = flag.String("models", "none", "the small models to evaluate with: none, embedding or all")
	modelHost  = flag.String("host", "", "the Ollama that runs the language model; a child server by default")
)

// contextMessages puts the conversation in the state that a labelled message names.
var contextMessages = map[string]string{
	"idea": "A bench by the weir", "reminder": "Remind me tomorrow at 3 pm to call the vet, llamar al veterinario", "stats": "How far did I walk this week?",
}

// TestEvaluation sends each labelled message to an otherwise empty conversation. Only the
// uncertain ones reach the language model. No deadline applies to either model, so the
// result does not depend on the speed of the machine. See docs/conversation.md.
func TestEvaluation(t *testing.T) {
	t.Parallel()
	const minAccuracy = 0.85
	e := &evaluation{t: t}
	if *modelsName != "none" {
		e.embedder = cachedEmbedder{ollamatest.GetEmbedder(t), &sync.Map{}}
	}
	if *modelsName == "all" {
		client := ollama.New(t.Context(), ollama.Config{Model: ollama.ModelSmall, Host: *modelHost}, testutil.NewLogger(t))
		t.Cleanup(client.Close)
		testutil.RequireNoError(t, client.Prepare(t.Context()))
		e.model = client
	}
	e.sendMessages(func(text string) {
		if e.embedder != nil {
			_, err := intent.EmbedMessages(t.Context(), e.embedder, text)
			testutil.RequireNoError(t, err)
		}
	})
	t.Log(e.formatReport())
	if accuracy := float64(e.correctCount) / float64(e.messageCount); accuracy < minAccuracy || e.lostCount > 0 {
		t.Errorf("accuracy = %.3f with %d notes lost, expected at least %.2f with none", accuracy, e.lostCount, minAccuracy)
	}
}

// BenchmarkHandle reports the share of the messages that need no language model, and the time to
// their stored reply. Each embedding is computed when its message arrives.
func BenchmarkHandle(b *testing.B) {
	e := &evaluation{t: b}
	e.embedder = ollamatest.GetEmbedder(b)
	_, err := intent.EmbedMessages(b.Context(), e.embedder, "Loads the model")
	testutil.RequireNoError(b, err)
	for b.Loop() {
		e.sendMessages(func(string) {})
	}
	slices.Sort(e.latencies)
	b.ReportMetric(100*float64(len(e.latencies))/float64(e.messageCount), "%-without-llm")
	for _, percentile := range []int{50, 95} {
		b.ReportMetric(e.latencies[len(e.latencies)*percentile/100].Seconds()*1000, fmt.Sprintf("p%d-ms", percentile))
	}
	b.Log(e.formatReport())
}

// evaluation counts the outcomes of labelled messages. Its model and embedder may be nil.
type evaluation struct {
	t        testing.TB
	model    llm.Model
	embedder llm.Embedder

	messageCount, correctCount, offeredCount, unseenCount, unseenCorrectCount, noteCount, lostCount, promptCount int
	// latencies are those of the messages that needed no language model to find their intent.
	latencies []time.Duration
}

// sendMessages calls prepare with the text of each message, outside its timing.
func (e *evaluation) sendMessages(prepare func(text string)) {
	f := &fixture{apptest.New(e.t, func(deps *app.Deps) { deps.Embedder, deps.Model = e.embedder, apptest.Model(e.completeIntentPrompt) }), e.t}
	f.storeQuiz()
	f.assertReply("quiz me", intent.StartQuiz)
	f.assertReply("B", intent.AnswerQuestion)
	for line := range strings.Lines(string(testutil.ReadFile(e.t, "testdata/"+*setName+".tsv"))) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		state, expected, text := fields[0], intent.Kind(fields[1]), fields[2]
		f.resetConversation(state)
		if _, address, found := strings.Cut(text, "https://podcasts."); found {
			f.serveTranscript("podcasts." + address)
		}
		prepare(text)
		promptsBefore, start := e.promptCount, time.Now()
		reply := f.handle(conversation.Message{Text: text, IsForwarded: state == "forwarded"})
		if e.promptCount == promptsBefore {
			e.latencies = append(e.latencies, time.Since(start))
		}
		if !e.addResult(text, expected, reply, slices.Contains(f.listIdeaTexts(), text)) && *setName == "tuning" {
			e.t.Logf("%s (%s): %s, expected %s; uncertain: %t", text, state, reply.Intent, expected, e.promptCount > promptsBefore)
		}
	}
}

// completeIntentPrompt counts the prompts that choose an intent, and refuses all others.
func (e *evaluation) completeIntentPrompt(ctx context.Context, prompt llm.Prompt) (llm.Reply, error) {
	if strings.Contains(string(prompt.Schema), string(intent.SaveIdea)) {
		if e.promptCount++; e.model != nil {
			return e.model.Complete(context.WithoutCancel(ctx), prompt)
		}
	}
	return llm.Reply{}, apperr.Unavailable("apperr.verbatim", "message", "The evaluation has no model for this prompt.")
}

// cachedEmbedder answers a repeated request at once, so that it cannot time out.
type cachedEmbedder struct {
	llm.Embedder
	embeddings *sync.Map
}

func (c cachedEmbedder) Embed(ctx context.Context, role llm.Role, texts ...string) (llm.Embeddings, error) {
	key := fmt.Sprint(role, texts)
	if cached, found := c.embeddings.Load(key); found {
		return cached.(llm.Embeddings), nil
	}
	embeddings, err := c.Embedder.Embed(ctx, role, texts...)
	if err == nil {
		c.embeddings.Store(key, embeddings)
	}
	return embeddings, err
}

func (f *fixture) resetConversation(state string) {
	f.AdvanceClock(time.Minute)
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(f.t.Context(), `DELETE FROM conversation_exchanges; DELETE FROM ideas; DELETE FROM river_job;
			UPDATE turns SET state = iif(?1, 'open', 'skipped'), answer = NULL, asked_at = ?2 WHERE number = 2`, state == "question", db.NewTime(f.Now()))
	})
	if text, found := contextMessages[state]; found {
		f.handle(conversation.Message{Text: text})
	}
}

// addResult reports whether the message was handled as labelled. Only a capture may store its words.
func (e *evaluation) addResult(text string, expected intent.Kind, reply conversation.Reply, isStored bool) bool {
	isCorrect := reply.Intent == expected && (isStored == (expected == intent.SaveIdea) || isCapture(expected))
	_, isExample := intent.FindExample(text)
	for counter, isCounted := range map[*int]bool{
		&e.messageCount: true, &e.correctCount: isCorrect, &e.unseenCount: !isExample, &e.unseenCorrectCount: !isExample && isCorrect,
		&e.offeredCount: !isCorrect && strings.Contains(fmt.Sprint(reply.Buttons), ":"+string(expected)+":"),
		&e.noteCount:    expected == intent.SaveIdea, &e.lostCount: expected == intent.SaveIdea && !isStored,
	} {
		if isCounted {
			*counter++
		}
	}
	return isCorrect
}

func isCapture(kind intent.Kind) bool {
	return kind == intent.SetReminder || kind == intent.AddTask || kind == intent.SearchWeb
}

func (e *evaluation) formatReport() string {
	formatShare := func(count, total int) string {
		return fmt.Sprintf("%d of %d (%.1f%%)", count, total, 100*float64(count)/float64(total))
	}
	return fmt.Sprintf("set %s\nhandled as labelled: %s\nof those that are not also examples: %s\nof the rest, offered as a button: %d\nnotes not saved: %s\nwithout the language model: %s",
		*setName, formatShare(e.correctCount, e.messageCount), formatShare(e.unseenCorrectCount, e.unseenCount), e.offeredCount,
		formatShare(e.lostCount, e.noteCount), formatShare(len(e.latencies), e.messageCount))
}
