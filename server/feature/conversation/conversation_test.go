package conversation_test

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

func TestHandle_RejectsInvalidMessage(t *testing.T) {
	f := newFixture(t)
	for kind, messages := range map[apperr.Kind][]conversation.Message{
		apperr.KindInvalid:  {{Text: " "}, {ID: "a/b", Text: "x"}, {Action: "turn:0:A"}, {Action: "chat:as:get_status:x"}, {Action: "chat:time:9:x"}},
		apperr.KindTooLarge: {{Text: strings.Repeat("x", idea.MaxTextRunes+1)}},
		apperr.KindNotFound: {{Action: "chat:as:help:unknown"}},
	} {
		for _, message := range messages {
			_, err := f.Conversation.Handle(t.Context(), message)
			testutil.AssertError(t, err, kind)
		}
	}
	f.assertReply("/idea", intent.SaveIdea, "needs a few more words")
	f.assertIdeas()
}

func TestHandle_NeverObeysForwardedOrQuotedText(t *testing.T) {
	f := newFixture(t)
	texts := []string{"A bench by the weir", "undo", "remind me tomorrow to pay", "search for boots", "todo: pay", "> undo", "“Quiz me”"}
	for index, text := range texts {
		reply := f.handle(conversation.Message{Text: text, IsForwarded: index < 5})
		testutil.AssertContains(t, reply.Text, "Saved: "+text)
	}
	f.assertIdeas(texts...)
	f.assertReply("my reminders", intent.ListReminders, "no reminders")
	f.assertReply("my tasks", intent.ListTasks, "no open tasks")
}

func TestWalkStats_UsesPeriodAndContext(t *testing.T) {
	f := newFixture(t)
	f.importWalk(0, 1000)
	f.importWalk(1, 500)
	f.importWalk(7, 600)
	f.assertReply("How far have I walked this week?", intent.WalkStats, "Mon 8 Jun to Sun 14 Jun: 1.50 km in 2 walks", "longest walk was 1.00 km")
	f.assertReply("more than last week?", intent.WalkStats, "Mon 1 Jun to Sun 7 Jun: 0.60 km in 1 walk", "0.90 km more")
	f.assertReply("¿y ayer?", intent.WalkStats, "Tue 9 Jun: 0.50 km")
	f.assertReply("and the day before?", intent.WalkStats, "Mon 8 Jun: no walks")
	f.assertReply("more than last month?", intent.WalkStats, "June 2026: 2.10 km", "May 2026: no walks")
	f.assertReply("how long was my last walk", intent.WalkStats, "1.00 km")
	f.assertIdeas()
}

func TestListIdeas_FiltersByDateTopicAndWalk(t *testing.T) {
	f := newFixture(t)
	f.assertReply("Plant hazel in the garden", intent.SaveIdea)
	f.AdvanceClock(24 * time.Hour)
	f.importWalk(0, 600)
	_, err := f.Ideas.AddText(t.Context(), idea.TextInput{Text: "Otters under the bridge", At: f.Now().Add(-178 * time.Minute)})
	testutil.RequireNoError(t, err)
	f.assertReply("show yesterday's ideas", intent.ListIdeas, "1 idea (Wed 10 Jun):", "hazel")
	f.assertReply("and today?", intent.ListIdeas, "1 idea (Thu 11 Jun):", "Otters")
	f.assertReply("show my ideas about the garden", intent.ListIdeas, "1 idea (about “the garden”)", "hazel")
	f.assertReply("notes from my last walk", intent.ListIdeas, "1 idea (last walk)", "Otters")
	f.assertReply("what did I say about otters?", intent.AskNotes, "under the bridge")
	f.AdvanceClock(365 * 24 * time.Hour)
	f.assertReply("show my ideas about the garden", intent.ListIdeas, "10 Jun 2026")
}

func TestReminder_IsMovedCancelledAndUndoneInOrder(t *testing.T) {
	f := newFixture(t)
	f.assertReply("Remind me on Friday at 9 am to call the vet", intent.SetReminder, "Fri 12 Jun at 09:00: call the vet")
	f.assertReply("make that 5pm", intent.MoveReminder, "Fri 12 Jun at 17:00")
	f.assertReply("Recuérdame mañana a las 8 regar las plantas", intent.SetReminder, "Thu 11 Jun at 08:00")
	f.assertReply("Move the sofa to the hall on Saturday", intent.SaveIdea)
	f.assertReply("cancel the vet reminder", intent.CancelReminder, "cancelled: call the vet")
	f.assertReply("undo", intent.Undo, "Fri 12 Jun at 17:00")
	f.assertReply("undo", intent.Undo, "Removed: Move the sofa")
	f.assertReply("deshacer", intent.Undo, "Removed: Recuérdame")
	f.assertReply("undo", intent.Undo, "Fri 12 Jun at 09:00")
	f.assertReply("what reminders do I have?", intent.ListReminders, "Fri 12 Jun at 09:00: call the vet")
}

func TestReminder_AsksForUnreadableTimeAndAmbiguousTarget(t *testing.T) {
	f := newFixture(t)
	question := f.assertReply("Remind me after the match to call Ana", intent.SetReminder, "When should I remind you?")
	f.assertReply("Friday at 6 pm", intent.MoveReminder, "Fri 12 Jun at 18:00")
	testutil.AssertContains(t, f.pressButton(question, "Tomorrow 9:00").Text, "Thu 11 Jun at 09:00")
	confirmation := f.assertReply("remind me at 7 pm to call Ben", intent.SetReminder)
	testutil.AssertContains(t, f.pressButton(f.pressButton(confirmation, "Change time"), "Monday 9:00").Text, "Mon 15 Jun at 09:00: call Ben")
	f.assertReply("cancel the reminder to call Carla", intent.CancelReminder, "Which one", "1. call Ana", "2. call Ben")
	f.assertReply("2", intent.CancelReminder, "cancelled: call Ben")
}

func TestListReminders_SelectsPeriodAsked(t *testing.T) {
	f := newFixture(t)
	f.assertReply("remind me tomorrow at 3 pm to call the vet", intent.SetReminder)
	f.assertReply("remind me every Friday at 8 am to water the ferns", intent.SetReminder)
	testutil.AssertNotContains(t, f.assertReply("what reminders do I have tomorrow?", intent.ListReminders, "vet").Text, "ferns")
	testutil.AssertNotContains(t, f.assertReply("and next week?", intent.ListReminders, "Fri 19 Jun at 08:00").Text, "vet")
	f.assertReply("mis recordatorios de hoy", intent.ListReminders, "Wed 10 Jun: no reminders")
	f.assertReply("my reminders", intent.ListReminders, "vet", "ferns")
}

func TestTask_IsAddedCompletedAndReopened(t *testing.T) {
	f := newFixture(t)
	f.assertReply("add wash the curtains to my to-do list", intent.AddTask, "Added a task: wash the curtains")
	f.assertReply("añade a mis tareas comprar clavos", intent.AddTask, "Added a task: comprar clavos")
	f.assertReply("mark the curtains task as done", intent.CompleteTask, "Done: wash the curtains")
	testutil.AssertNotContains(t, f.assertReply("mis tareas", intent.ListTasks, "clavos").Text, "curtains")
	f.assertReply("undo", intent.Undo, "open again: wash the curtains")
}

func TestUndo_AppliesOnceAndReachesIdeaSavedElsewhere(t *testing.T) {
	f := newFixture(t)
	f.assertReply("undo", intent.Undo, "nothing")
	f.assertReply("Paint the gate", intent.SaveIdea)
	f.AdvanceClock(time.Minute)
	_, err := f.Ideas.AddText(t.Context(), idea.TextInput{Text: "From the app"})
	testutil.RequireNoError(t, err)
	removal := f.handle(conversation.Message{ID: "retried", Text: "undo"})
	f.Write(func(tx *db.Tx) error { // As if the process had crashed before storing the reply.
		return tx.Execute(t.Context(), `UPDATE conversation_exchanges SET body = json_remove(body, '$.reply') WHERE id = 'retried'`)
	})
	f.handle(conversation.Message{ID: "retried", Text: "undo"})
	f.assertIdeas("Paint the gate")
	f.pressButton(removal, "Restore")
	f.assertIdeas("Paint the gate", "From the app")
}

func TestReplyToIdea_CorrectsOnlyWithNewText(t *testing.T) {
	f := newFixture(t)
	subject := conversation.IdeaSubjectPrefix + f.assertReply("Call Shivon about the hall", intent.SaveIdea).IdeaID
	for _, text := range []string{"Gracias", "👍", "mil gracias, genial", "thanks so much mate"} {
		f.handle(conversation.Message{Text: text, Subject: subject})
	}
	f.assertIdeas("Call Shivon about the hall")
	correction := f.handle(conversation.Message{Text: "Call Siobhan about the hall", Subject: subject})
	f.assertIdeas("Call Siobhan about the hall")
	f.pressButton(correction, "Undo")
	f.assertIdeas("Call Shivon about the hall")
}

func TestOpenQuestion_DoesNotConsumeNote(t *testing.T) {
	f := newFixture(t)
	f.storeQuiz()
	f.assertReply("I'm ready for the quiz", intent.StartQuiz, "Question 1")
	f.assertReply("Buy maggots to catch fish with Leo", intent.SaveIdea)
	f.assertReply("to catch fish", intent.AnswerQuestion, "Right", "Question 2")
	f.assertReply("undo", intent.Undo, "cannot be undone")
	f.assertReply("Llevar el coche al mecánico", intent.SaveIdea)
	note := f.assertReply("Order more firewood", intent.SaveIdea)
	testutil.AssertContains(t, f.pressButton(note, "That was my answer").Text, "You scored")
	f.assertIdeas("Buy maggots to catch fish with Leo", "Llevar el coche al mecánico")
}

func TestLink_IsEpisodeOrIdea(t *testing.T) {
	f := newFixture(t)
	f.serveTranscript("example.com/herons.txt")
	f.PodcastServer.Serve("example.com/shop", "<html><title>Shop</title></html>")
	f.assertReply("Present for Tom: this lamp (https://example.com/shop)", intent.SaveIdea)
	f.assertReply("Add this episode: https://example.com/herons.txt", intent.AddEpisode)
	f.assertReply("summarise the episode about whales", intent.EpisodeSummary, "None of your episodes")
	f.assertReply("summarise yesterday's episode", intent.EpisodeSummary, "You added no episode in that period")
	f.assertReply("weekly digest", intent.ReviewWeek, "What you heard:")
	f.assertReply("undo", intent.Undo, "Removed the episode")
	f.assertIdeas("Present for Tom: this lamp (https://example.com/shop)")
}

// uncertainText reads as a request to list ideas, but has too many other words to be certain.
const uncertainText = "show my kitchen tile notes"

func TestUncertainMessage_IsSavedBeforeModelChooses(t *testing.T) {
	for modelReply, expected := range map[string]intent.Kind{
		`{"intent": "list_ideas", "topic": "kitchen"}`: intent.ListIdeas, `{"intent": "undo"}`: intent.SaveIdea, `nonsense`: intent.SaveIdea,
	} {
		t.Run(modelReply, func(t *testing.T) {
			f := newFixture(t, func(deps *app.Deps) {
				deps.Model = apptest.Model(func(context.Context, llm.Prompt) (llm.Reply, error) { return llm.Reply{Text: modelReply}, nil })
			})
			first, err := f.Conversation.Handle(t.Context(), conversation.Message{Text: uncertainText})
			testutil.RequireNoError(t, err)
			f.assertIdeas(uncertainText)
			f.DrainJobs()
			final, err := f.Conversation.WaitForReply(t.Context(), first.ID)
			if err != nil || !first.IsPending || final.Intent != expected {
				t.Fatalf("replies = %+v, %+v, %v, expected a pending one and then %s", first, final, err, expected)
			}
			if expected != intent.SaveIdea {
				testutil.AssertContains(t, final.Text, "about “kitchen”")
				f.assertIdeas()
				f.assertReply("save that", intent.SaveIdea)
			}
			f.assertIdeas(uncertainText)
		})
	}
}

// stallingEmbedder never answers a request for uncertainText, and counts the other texts.
type stallingEmbedder struct{ textCount atomic.Int64 }

func (e *stallingEmbedder) Embed(ctx context.Context, role llm.Role, texts ...string) (llm.Embeddings, error) {
	if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, uncertainText) }) {
		<-ctx.Done()
		return llm.Embeddings{}, ctx.Err()
	}
	e.textCount.Add(int64(len(texts)))
	return apptest.Embedder(func(string) llm.Vector { return llm.Vector{1, 0} }).Embed(ctx, role, texts...)
}

func TestSemanticModel_IsTrainedOnceAndDoesNotBlockNote(t *testing.T) {
	embedder := &stallingEmbedder{}
	f := newFixture(t, func(deps *app.Deps) { deps.Embedder = embedder })
	f.RunPeriodicTasks()
	f.DrainJobs()
	trainedCount := embedder.textCount.Load()
	f.Restart()
	f.RunPeriodicTasks()
	f.DrainJobs()
	if embedCount := embedder.textCount.Load(); trainedCount < 1000 || embedCount > trainedCount+10 {
		t.Errorf("embedded %d texts, then %d after a restart, expected the examples once", trainedCount, embedCount-trainedCount)
	}
	f.assertReply(uncertainText, intent.SaveIdea)
}

func TestErase_RemovesWordsFromExchanges(t *testing.T) {
	f := newFixture(t)
	f.assertReply("Feed the quokka", intent.SaveIdea)
	f.assertReply("show my ideas", intent.ListIdeas, "quokka")
	f.assertReply("undo", intent.Undo, "quokka")
	testutil.RequireNoError(t, f.Trash.EraseAll(t.Context()))
	count, err := db.QueryOne[int](t.Context(), f.Store, `SELECT count(*) FROM conversation_exchanges WHERE body LIKE '%quokka%'`)
	if count != 0 || err != nil {
		t.Errorf("exchanges with the erased word = %d, %v, expected 0", count, err)
	}
}

func TestHandleEdit_IgnoresUnchangedTextAfterErasure(t *testing.T) {
	f := newFixture(t)
	message := conversation.Message{ID: "original", Text: "Paint the gate", At: f.Now()}
	testutil.RequireNoError(t, f.Ideas.Delete(t.Context(), f.handle(message).IdeaID))
	testutil.RequireNoError(t, f.Trash.EraseAll(t.Context()))
	testutil.RequireNoError(t, f.Conversation.HandleEdit(t.Context(), message, message.At))
	f.assertIdeas()
}
